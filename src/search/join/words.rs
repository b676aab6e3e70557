//! Lists of 64-bit words, kept as two arrays of 32 bits.
//!
//! The sieve works from the highest bit down. Once 32 bits are left it stops copying the high
//! array, and so moves twice as many words with each instruction. The high parts of such a list are
//! stale, and must not be used.

use std::ops::Range;

use crate::search::kernel::{Lanes, MAX_WIDTH};

/// How many words the table takes at a time.
pub const BATCH: usize = 8;
/// Padding that takes no diagonal, and so clashes with nothing.
pub const ZERO_PADDING: u64 = 0;

/// The low and the high 32 bits of one word, or of a vector of words.
#[derive(Clone, Copy, Default)]
pub struct Parts<T> {
    pub low: T,
    pub high: T,
}

impl From<u64> for Parts<u32> {
    #[inline(always)]
    fn from(word: u64) -> Self {
        Self { low: word as u32, high: (word >> 32) as u32 }
    }
}

/// Where one list lies among [`Words`]. Any padding follows it.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub start: usize,
    pub len: usize,
}

impl Extent {
    #[inline(always)]
    pub fn range(self) -> Range<usize> {
        self.start..self.start + self.len
    }

    /// The list, and as much padding as makes its length a multiple of `step`.
    #[inline(always)]
    pub fn padded_to(self, step: usize) -> Range<usize> {
        self.start..self.start + self.len.next_multiple_of(step)
    }
}

/// A stack of lists. The arrays have spare room, since vectors are loaded and stored whole.
#[derive(Default)]
pub struct Words {
    low: Vec<u32>,
    high: Vec<u32>,
    len: usize,
}

impl Words {
    /// How many words there are, which is where the next list will start.
    #[inline(always)]
    pub fn height(&self) -> usize {
        self.len
    }

    /// Drops the words from `height` on.
    #[inline(always)]
    pub fn truncate(&mut self, height: usize) {
        debug_assert!(height <= self.len);
        self.len = height;
    }

    /// Adds to the stack the words that a [`Packer`] has written.
    #[inline(always)]
    pub fn commit(&mut self, written: usize) {
        debug_assert!(self.len + written <= self.low.len());
        self.len += written;
    }

    #[inline(always)]
    pub fn slice(&self, range: Range<usize>) -> Slice<'_> {
        Slice { low: &self.low[range.clone()], high: &self.high[range] }
    }

    /// The words so far, and a packer with room for `most` more words after it.
    /// What it writes counts only after [`Self::commit`].
    #[inline(always)]
    pub fn packer(&mut self, most: usize) -> (Slice<'_>, Packer<'_>) {
        // The saturating sum proves to the compiler that there is room for a vector.
        let (len, room) = (self.len, most.saturating_add(MAX_WIDTH));
        self.make_room(room);
        let (low, low_room) = self.low.split_at_mut(len);
        let (high, high_room) = self.high.split_at_mut(len);
        let packer = Packer { low: &mut low_room[..room], high: &mut high_room[..room], len: 0 };
        (Slice { low, high }, packer)
    }

    #[inline(always)]
    fn make_room(&mut self, room: usize) {
        if self.low.len() < self.len + room {
            self.grow(self.len + room);
        }
    }

    #[cold]
    fn grow(&mut self, len: usize) {
        self.low.resize(len, 0);
        self.high.resize(len, 0);
    }

    pub fn push(&mut self, word: u64) {
        let Parts { low, high } = Parts::from(word);
        let (_, packer) = self.packer(1);
        (packer.low[0], packer.high[0]) = (low, high);
        self.len += 1;
    }

    /// Appends words whose high parts will not be read.
    pub fn extend_low(&mut self, low: &[u32]) {
        self.make_room(low.len());
        self.low[self.len..][..low.len()].copy_from_slice(low);
        self.len += low.len();
    }

    /// Makes a list of the words from `start` on, and pads it to whole vectors and [`BATCH`]es.
    /// Even an empty list gets one of each.
    #[inline(always)]
    pub fn close<L: Lanes>(&mut self, start: usize, padding: u64) -> Extent {
        let list = Extent { start, len: self.len - start };
        let Parts { low, high } = Parts::from(padding);
        let (_, packer) = self.packer(0);
        let step = L::WIDTH.max(BATCH);
        packer.low[..step].fill(low);
        packer.high[..step].fill(high);
        self.len = start + list.len.max(1).next_multiple_of(step);
        list
    }

    /// Keeps only the bits of `mask` in the words from `start` on.
    #[inline(always)]
    pub fn mask_from(&mut self, start: usize, mask: u64) {
        let mask = Parts::from(mask);
        self.low[start..self.len].iter_mut().for_each(|low| *low &= mask.low);
        self.high[start..self.len].iter_mut().for_each(|high| *high &= mask.high);
    }
}

#[derive(Clone, Copy)]
pub struct Slice<'a> {
    pub low: &'a [u32],
    pub high: &'a [u32],
}

impl Slice<'_> {
    #[inline(always)]
    pub fn slice(self, range: Range<usize>) -> Self {
        Self { low: &self.low[range.clone()], high: &self.high[range] }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.low.len()
    }

    #[inline(always)]
    pub fn words(self) -> impl Iterator<Item = Parts<u32>> {
        self.low.iter().zip(self.high).map(|(&low, &high)| Parts { low, high })
    }

    #[inline(always)]
    pub fn vector_at<L: Lanes>(self, lanes: L, start: usize) -> Parts<L::Vector> {
        let range = start..start + L::WIDTH;
        Parts { low: lanes.load(&self.low[range.clone()]), high: lanes.load(&self.high[range]) }
    }

    /// The slice in steps of one vector. Its length must be a multiple of that.
    #[inline(always)]
    pub fn chunks<L: Lanes>(self) -> impl Iterator<Item = Self> {
        debug_assert!(self.len().is_multiple_of(L::WIDTH));
        let chunks = self.low.chunks_exact(L::WIDTH).zip(self.high.chunks_exact(L::WIDTH));
        chunks.map(|(low, high)| Self { low, high })
    }
}

/// Appends words to a list. It is separate from [`Words`] so that its fields stay in registers.
pub struct Packer<'a> {
    low: &'a mut [u32],
    high: &'a mut [u32],
    pub len: usize,
}

impl Packer<'_> {
    /// Appends the words whose lane of `test` is zero, each with the bits of `extra` added.
    #[inline(always)]
    pub fn push<L: Lanes>(
        &mut self,
        lanes: L,
        words: Parts<L::Vector>,
        test: L::Vector,
        extra: Parts<u32>,
    ) {
        let to = self.next::<L>();
        lanes.store_where_zero(words.high, test, extra.high, &mut self.high[to.clone()]);
        self.len += lanes.store_where_zero(words.low, test, extra.low, &mut self.low[to]);
    }

    /// Appends a whole vector of words.
    #[inline(always)]
    pub fn push_all<L: Lanes>(&mut self, lanes: L, words: Parts<L::Vector>) {
        let to = self.next::<L>();
        lanes.store(words.high, &mut self.high[to.clone()]);
        lanes.store(words.low, &mut self.low[to]);
        self.len += L::WIDTH;
    }

    /// Like [`Self::push`], for a list whose high parts will not be read.
    #[inline(always)]
    pub fn push_low<L: Lanes>(&mut self, lanes: L, low: L::Vector, test: L::Vector, extra: u32) {
        let to = self.next::<L>();
        self.len += lanes.store_where_zero(low, test, extra, &mut self.low[to]);
    }

    #[inline(always)]
    fn next<L: Lanes>(&self) -> Range<usize> {
        // This one comparison lets the compiler drop the bounds checks of both arrays.
        assert!(self.len <= self.low.len() - MAX_WIDTH);
        self.len..self.len + L::WIDTH
    }
}
