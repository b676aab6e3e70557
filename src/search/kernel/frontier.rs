//! Backtracking without a call stack, a whole vector of nodes at a time.
//!
//! # The plain search
//!
//! ```text
//! count(open columns, diagonals, antidiagonals):
//!     if no column is open: 1
//!     untried = the open columns that neither kind of diagonal attacks in this row
//!     add up, for each queen in untried:
//!         count(open columns - queen, (diagonals + queen) << 1, (antidiagonals + queen) >> 1)
//! ```
//!
//! Its time goes on branches that cannot be predicted, and it uses one lane of a processor that has
//! eight or sixteen.
//!
//! # The frontier
//!
//! A node is a partly filled board. Each open row, from the top, has a level that holds the
//! nodes about to place a queen in that row, one array for each field:
//!
//! ```text
//!                    waiting    │◄───────────── batch ─────────────►│
//!  level d     ┌────────────────┬───────────┬───────────┬───────────┐
//!   columns    │                │           │           │           │
//!   diagonals  │                │  vector   │  vector   │  vector   │
//!   untried    │                │           │           │           │
//!              └────────────────┴─────┬─────┴─────┬─────┴─────┬─────┘
//!                               ▲     └───────────┼───────────┘
//!        parents with squares   │                 │  every node plays its
//!        left, packed in place  └─────────────────┤  lowest untried square
//!                                                 │
//!  level d+1   ┌───────────┬─ ─ ─ ─ ─ ─ ┐         │  children that pass the
//!              │  waiting  │ ◄────────────────────┘  look-ahead, packed on the end
//!              └───────────┴─ ─ ─ ─ ─ ─ ┘
//! ```
//!
//! Packing keeps every lane busy, and no branch depends on a single node. A level is worked as
//! soon as it holds a batch, so none ever holds two and the busy ones stay in the L1 cache.
//!
//! Storing a node costs more than testing ten rows. So in the last ten, a child is kept only if
//! every remaining row has a free square, and every open column can still be reached. Higher up,
//! where that hardly ever fails, only the next two rows are tested.

use super::lanes::{Lanes, MAX_WIDTH};
use crate::search::grid::{Grid, MAX_SIZE, bits};

/// A shorter batch would often load what the last pass has just stored, which stalls the processor.
const BATCH: usize = 256;
/// Two batches, and room for the whole vector that a packing store writes.
const CAPACITY: usize = 2 * BATCH + MAX_WIDTH;

/// How many rows a child is tested against, far from the bottom.
const SHORT_LOOK_AHEAD: usize = 2;

// The fields of a node. The diagonals are the squares that they attack in the level's own row,
// so they reach a later row by a shift, and 32 bits are enough for any board of up to 32.
const OPEN_COLUMNS: usize = 0;
const DIAGONALS: usize = 1;
const ANTIDIAGONALS: usize = 2;
const UNTRIED: usize = 3;
/// The number of fields that counting needs.
pub const COUNTING: usize = 4;
const FIRST_PLANE: usize = COUNTING;
const PLANES: usize = 4;
/// Four more fields, the planes, say where the queens stand. Each depth has a label, and its queen's
/// bit is set in one plane for each bit of that label. Storing the number of a column instead would
/// take a bit scan, which vectors lack.
///
/// ```text
///   depth  label  queen       plane 1  plane 0
///     0     01    0 1 0 0     0 0 0 0  0 1 0 0
///     1     10    0 0 0 1     0 0 0 1  0 1 0 0
///     2     11    1 0 0 0     1 0 0 1  1 1 0 0
/// ```
pub const LISTING: usize = FIRST_PLANE + PLANES;

/// The label of a depth is the depth plus one, so that no label is zero.
#[inline(always)]
fn is_in_plane(depth: usize, plane: usize) -> bool {
    let label = depth + 1;
    debug_assert!(label < 1 << PLANES);
    (label >> plane) & 1 == 1
}

#[derive(Clone)]
#[repr(align(64))]
struct Level<const FIELDS: usize> {
    fields: [[u32; CAPACITY]; FIELDS],
    len: usize,
}

/// An open row of the grid.
#[derive(Clone, Copy, Default)]
struct OpenRow {
    index: u32,
    free: u32,
}

pub struct Frontier<const FIELDS: usize> {
    levels: Vec<Level<FIELDS>>,
    rows: Vec<OpenRow>,
    solutions: u64,
    /// Vectors of nodes worked so far.
    pub work: u64,
    /// When listing, each solution's columns as [`COLUMN_BITS`]-bit digits, top open row first.
    pub found: Vec<u64>,
}

pub const COLUMN_BITS: usize = MAX_SIZE.ilog2() as usize;

/// Writes the digits of a solution that was found into the `open_rows` of `columns`.
#[inline]
pub fn unpack(mut digits: u64, mut open_rows: u32, columns: &mut [u32]) {
    // The lowest digit is that of the bottom row, which is the highest bit.
    while let Some(row) = open_rows.checked_ilog2() {
        columns[row as usize] = (digits % (1 << COLUMN_BITS)) as u32;
        digits >>= COLUMN_BITS;
        open_rows ^= 1 << row;
    }
}

impl<const FIELDS: usize> Frontier<FIELDS> {
    pub const fn new() -> Self {
        Self { levels: Vec::new(), rows: Vec::new(), solutions: 0, work: 0, found: Vec::new() }
    }

    /// The number of ways to complete `grid`, which has at least one open row.
    pub fn search(&mut self, lanes: impl Lanes, grid: &Grid) -> u64 {
        let open =
            bits(grid.open_rows).map(|row| OpenRow { index: row as u32, free: grid.rows[row] });
        self.rows.clear();
        self.rows.extend(open);
        while self.levels.len() < self.rows.len() {
            self.levels.push(Level { fields: [[0; CAPACITY]; FIELDS], len: 0 });
        }
        (self.solutions, self.work) = (0, 0);
        self.found.clear();

        let mut root = [0; FIELDS];
        root[OPEN_COLUMNS] = grid.open_columns;
        root[UNTRIED] = self.rows[0].free;
        for (field, value) in self.levels[0].fields.iter_mut().zip(root) {
            field[0] = value;
        }
        self.levels[0].len = usize::from(root[UNTRIED] != 0);

        for depth in 0..self.rows.len() {
            self.drain(lanes, depth, 0);
        }
        self.solutions
    }

    /// Expands the nodes of a level until it holds at most `keep`.
    fn drain(&mut self, lanes: impl Lanes, depth: usize, keep: usize) {
        if depth + 1 == self.rows.len() {
            return self.harvest(depth);
        }
        while self.levels[depth].len > keep {
            self.pass(lanes, depth);
            if self.levels[depth + 1].len >= BATCH {
                self.drain(lanes, depth + 1, BATCH - 1);
            }
        }
    }

    /// Counts the nodes of the last level. Each has a free square, and so is a solution.
    fn harvest(&mut self, depth: usize) {
        let level = &mut self.levels[depth];
        let len = std::mem::take(&mut level.len);
        self.solutions += len as u64;
        if FIELDS == LISTING {
            self.found.extend((0..len).map(|node| level.solution(node, depth)));
        }
    }

    /// Fixing the length of the look-ahead at compile time keeps its masks in registers.
    fn pass(&mut self, lanes: impl Lanes, depth: usize) {
        macro_rules! by_rows_below {
            ($($rows:literal)*) => {
                match self.rows.len() - depth - 1 {
                    $($rows => self.expand::<_, $rows, true>(lanes, depth),)*
                    _ => self.expand::<_, SHORT_LOOK_AHEAD, false>(lanes, depth),
                }
            };
        }
        // With more rows below it than these, a child almost never fails on a far row or a column.
        by_rows_below!(1 2 3 4 5 6 7 8 9 10);
    }

    /// Plays one square of each node in the level's last batch, and checks the child against
    /// the next `AHEAD` rows, which are all that remain if `TO_THE_END`.
    fn expand<L: Lanes, const AHEAD: usize, const TO_THE_END: bool>(
        &mut self,
        lanes: L,
        depth: usize,
    ) {
        let (upper, lower) = self.levels.split_at_mut(depth + 1);
        let (parents, children) = (&mut upper[depth], &mut lower[0]);
        let here = self.rows[depth].index;
        let below: [OpenRow; AHEAD] = std::array::from_fn(|ahead| self.rows[depth + 1 + ahead]);
        let (start, end) = (parents.len.saturating_sub(BATCH), parents.len);
        self.work += (end - start).div_ceil(L::WIDTH) as u64;
        // Clearing the lanes past the end leaves them nothing to play, so they need no mask.
        parents.fields[UNTRIED][end..][..L::WIDTH].fill(0);

        lanes.enable(
            #[inline(always)]
            move || {
                let (mut kept, mut born) = (start, children.len);
                for at in (start..end).step_by(L::WIDTH) {
                    let mut node = parents.load(lanes, at);
                    let rest = lanes.without_lowest_bit(node[UNTRIED]);
                    let queen = node[UNTRIED] ^ rest;
                    node[UNTRIED] = rest;
                    kept += parents.store(lanes, kept, &node, rest);

                    let alive = descend::<L, FIELDS, AHEAD, TO_THE_END>(
                        lanes, &mut node, queen, here, &below,
                    );
                    mark_planes(lanes, &mut node[FIRST_PLANE..], queen, depth);
                    born += children.store(lanes, born, &node, alive);
                }
                (parents.len, children.len) = (kept, born);
            },
        );
    }
}

/// Turns nodes into their children, given the queen that each plays in the row `here`. The result
/// is zero in the lanes where the rows `below` show that the child is a dead end.
#[inline(always)]
fn descend<L: Lanes, const FIELDS: usize, const AHEAD: usize, const TO_THE_END: bool>(
    lanes: L,
    node: &mut [L::Vector; FIELDS],
    queen: L::Vector,
    here: u32,
    below: &[OpenRow; AHEAD],
) -> L::Vector {
    let columns = node[OPEN_COLUMNS] ^ queen;
    let diagonals = node[DIAGONALS] | queen;
    let antidiagonals = node[ANTIDIAGONALS] | queen;

    // A lane of `alive` becomes zero if any later row has no free square.
    let (mut alive, mut next, mut reached_later) = (queen, lanes.splat(0), lanes.splat(0));
    for (ahead, row) in below.iter().enumerate() {
        // The remainder changes no value, but lets the compiler drop the check of each shift.
        let distance = (row.index - here) % u32::BITS;
        let attacked = diagonals << distance | antidiagonals >> distance;
        let free = lanes.splat(row.free) & columns & !attacked;
        if ahead == 0 {
            next = free;
            node[DIAGONALS] = diagonals << distance;
            node[ANTIDIAGONALS] = antidiagonals >> distance;
        } else {
            alive = lanes.both(alive, free);
            reached_later = reached_later | free;
        }
    }
    if TO_THE_END && AHEAD > 1 {
        next = narrowed_to_stranded(lanes, next, columns & !reached_later);
    }
    (node[OPEN_COLUMNS], node[UNTRIED]) = (columns, next);
    lanes.both(alive, next)
}

/// The squares of the next row that are worth trying. A `stranded` column is one that no later row
/// reaches, so the next row must take it, and it cannot take two.
#[inline(always)]
fn narrowed_to_stranded<L: Lanes>(lanes: L, free: L::Vector, stranded: L::Vector) -> L::Vector {
    let forced = lanes.if_zero(stranded, free, free & stranded);
    lanes.if_zero(lanes.without_lowest_bit(stranded), forced, lanes.splat(0))
}

/// Records the queens of one depth. There are no planes when solutions are only counted.
#[inline(always)]
fn mark_planes<L: Lanes>(lanes: L, planes: &mut [L::Vector], queen: L::Vector, depth: usize) {
    for (index, plane) in planes.iter_mut().enumerate() {
        let marked = if is_in_plane(depth, index) { u32::MAX } else { 0 };
        *plane = *plane | queen & lanes.splat(marked);
    }
}

impl<const FIELDS: usize> Level<FIELDS> {
    /// The columns of a node on the last level, as digits. The lowest is that of this `depth`.
    #[inline]
    fn solution(&self, node: usize, depth: usize) -> u64 {
        let last_queen = self.fields[UNTRIED][node];
        let mut unread_columns = !last_queen;
        let mut digits = u64::from(last_queen.trailing_zeros());
        // A column that is in further planes besides those of a label has a higher label. It has
        // been read already, because the deepest rows come first.
        for above in (0..depth).rev() {
            let planes = (0..FIELDS - FIRST_PLANE).filter(|&plane| is_in_plane(above, plane));
            let queen = planes.fold(unread_columns, |columns, plane| {
                columns & self.fields[FIRST_PLANE + plane][node]
            });
            debug_assert!(queen.is_power_of_two());
            unread_columns ^= queen;
            digits |= u64::from(queen.trailing_zeros()) << (COLUMN_BITS * (depth - above));
        }
        digits
    }

    /// A vector of nodes, from `at` on.
    #[inline(always)]
    fn load<L: Lanes>(&self, lanes: L, at: usize) -> [L::Vector; FIELDS] {
        let mut node = [lanes.splat(0); FIELDS];
        for (vector, field) in node.iter_mut().zip(&self.fields) {
            *vector = lanes.load(&field[at..]);
        }
        node
    }

    /// Writes the nodes whose lane of `keep` is not zero from `at` on, and counts them.
    #[inline(always)]
    fn store<L: Lanes>(
        &mut self,
        lanes: L,
        at: usize,
        node: &[L::Vector; FIELDS],
        keep: L::Vector,
    ) -> usize {
        // This never changes `at`, but lets the compiler drop a bounds check for each field.
        let at = at.min(CAPACITY - L::WIDTH);
        for (field, &vector) in self.fields.iter_mut().zip(node) {
            lanes.store_kept(vector, keep, &mut field[at..]);
        }
        lanes.count_nonzero(keep)
    }
}
