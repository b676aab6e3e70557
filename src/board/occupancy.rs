//! What stands on each line of a board: whether any queen does, how many, or which.

use super::{Axis, Line, RowOrColumn, Square, WORD_BITS};

/// The lines that hold a queen. One bit a line keeps ten million queens in the cache.
pub struct LineSet {
    size: usize,
    words: Vec<u64>,
}

impl LineSet {
    pub fn new(size: usize) -> Self {
        Self { size, words: vec![0; Line::count(size).div_ceil(WORD_BITS)] }
    }

    /// The word that has a line's bit, and the place of the bit in it.
    #[inline]
    fn locate(&self, line: Line, through: Square) -> (usize, usize) {
        let id = line.id(through, self.size);
        (id / WORD_BITS, id % WORD_BITS)
    }

    #[inline]
    pub fn contains(&self, line: Line, through: Square) -> bool {
        let (word, bit) = self.locate(line, through);
        self.words[word] >> bit & 1 == 1
    }

    /// The word that has a line's bit, for a caller that only wants it brought into the cache.
    #[inline]
    pub fn word_of(&self, line: Line, through: Square) -> u64 {
        self.words[self.locate(line, through).0]
    }

    #[inline]
    pub fn insert(&mut self, line: Line, through: Square) {
        self.insert_if(true, line, through);
    }

    /// The condition is an argument because a branch on it could seldom be predicted.
    #[inline]
    pub fn insert_if(&mut self, condition: bool, line: Line, through: Square) {
        let (word, bit) = self.locate(line, through);
        self.words[word] |= u64::from(condition) << bit;
    }

    pub fn remove(&mut self, line: Line, through: Square) {
        let (word, bit) = self.locate(line, through);
        self.words[word] &= !(1 << bit);
    }
}

/// A [`LineSet`] that lives in registers, for a board whose lines of each kind fit in one word.
pub struct SmallLineSet {
    size: usize,
    words: [u64; Line::ALL.len()],
}

impl SmallLineSet {
    /// `None` if the board is too large.
    #[inline]
    pub fn new(size: usize) -> Option<Self> {
        (2 * size <= WORD_BITS).then_some(Self { size, words: [0; _] })
    }

    /// Adds the four lines of a queen. Returns false if one of them was there already.
    #[inline]
    pub fn add(&mut self, queen: Square) -> bool {
        let mut shared = 0;
        for (word, line) in self.words.iter_mut().zip(Line::ALL) {
            let bit = 1 << line.index(queen, self.size);
            shared |= *word & bit;
            *word |= bit;
        }
        shared == 0
    }
}

/// The number of queens on each line, where they may attack each other.
#[derive(Clone, Debug)]
pub struct LineCounts {
    size: usize,
    on_line: Vec<u16>,
}

impl LineCounts {
    pub fn new(size: usize) -> Self {
        Self { size, on_line: vec![0; Line::count(size)] }
    }

    pub fn add(&mut self, queen: Square) {
        for line in Line::ALL {
            self.on_line[line.id(queen, self.size)] += 1;
        }
    }

    pub fn remove(&mut self, queen: Square) {
        for line in Line::ALL {
            self.on_line[line.id(queen, self.size)] -= 1;
        }
    }

    #[inline]
    pub fn on(&self, line: Line, through: Square) -> u16 {
        self.on_line[line.id(through, self.size)]
    }
}

/// The queen on each line of a board where no two queens share one.
#[derive(Clone, Debug)]
pub struct Occupants {
    size: usize,
    on_line: Vec<Option<Square>>,
}

impl Occupants {
    pub fn new(size: usize, queens: impl IntoIterator<Item = Square>) -> Self {
        let on_line = vec![None; Line::count(size)];
        let mut occupants = Self { size, on_line };
        queens.into_iter().for_each(|queen| occupants.add(queen));
        occupants
    }

    #[inline]
    pub fn add(&mut self, queen: Square) {
        self.set(queen, Some(queen));
    }

    #[inline]
    pub fn remove(&mut self, queen: Square) {
        self.set(queen, None);
    }

    #[inline]
    fn set(&mut self, square: Square, occupant: Option<Square>) {
        for line in Line::ALL {
            self.on_line[line.id(square, self.size)] = occupant;
        }
    }

    #[inline]
    pub fn on(&self, line: Line, through: Square) -> Option<Square> {
        self.on_line[line.id(through, self.size)]
    }

    /// A queen that attacks `square`, and the line of the attack.
    #[inline]
    pub fn attacker(&self, square: Square) -> Option<(Square, Line)> {
        let on = |line| Some((self.on(line, square)?, line));
        on(Line::Column)
            .or_else(|| on(Line::Row))
            .or_else(|| on(Line::Diagonal))
            .or_else(|| on(Line::Antidiagonal))
    }

    #[inline]
    pub fn attacks(&self, square: Square) -> bool {
        self.attacker(square).is_some()
    }

    /// The rows, and the columns, that hold no queen.
    pub fn open_rows_and_columns(&self) -> [Vec<usize>; 2] {
        let is_open = |line: RowOrColumn| self.on(line.kind(), line.square(0)).is_none();
        Axis::BOTH.map(|axis| (0..self.size).filter(|&index| is_open(axis.line(index))).collect())
    }
}
