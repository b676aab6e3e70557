//! The jobs of the frontier. Stored records name them by number, so they must never change.

use crate::board::{Line, Square, Symmetry};
use crate::search::grid::Grid;

/// The queens on the two rows and two columns beside the centre, sorted. A queen where two of
/// those lines meet is listed twice.
///
/// ```text
///    . . . | | . . .      The symmetries map these four lines onto each other, so one cross
///    . . . | Q . . .      of each class is enough, which divides the work by eight.
///    . . . | | . . .
///    - Q - + + - - -      Queens near the centre attack the most squares. Fixing them leaves
///    - - - + + - - Q      less than half the nodes that fixing the four edges does.
///    . . . | | . . .
///    . . . | | . . .
///    . . . Q | . . .
/// ```
type Cross = [Square; 4];

/// The crosses that the symmetries map onto each other.
#[derive(Clone, Copy)]
struct CrossClass {
    /// The cross that represents the class.
    cross: Cross,
    members: u8,
}

pub struct Crosses {
    size: usize,
    classes: Vec<CrossClass>,
    /// How many of the top open rows a job fixes as well.
    prefix_rows: u32,
}

impl Crosses {
    pub fn new(size: usize) -> Self {
        /// Up to this size, a cross alone makes a job that is short enough.
        const BASE_SIZE: usize = 19;
        // Two prefix rows for every three further rows keep a job well under a second, on any board
        // that can be counted within years. The first prefix row comes at N = 21.
        let further_rows = size.saturating_sub(BASE_SIZE) as u32;
        Self::with_prefix_rows(size, further_rows * 2 / 3)
    }

    /// Tests give a small board a prefix, because the boards that have one take too long to count.
    pub fn with_prefix_rows(size: usize, prefix_rows: u32) -> Self {
        Self { size, classes: crosses(size), prefix_rows }
    }

    pub fn len(&self) -> u64 {
        self.classes.len() as u64 * (self.size as u64).pow(self.prefix_rows)
    }

    /// A grid, and how many solutions each of its completions stands for.
    /// There is none if the prefix puts a queen under attack.
    pub fn get(&self, slot: u64) -> Option<(Grid, u8)> {
        let classes = self.classes.len() as u64;
        let CrossClass { cross, members } = self.classes[(slot % classes) as usize];
        let mut grid = cross.into_iter().fold(Grid::empty(self.size), Grid::with);
        // The digits of the quotient, in base N, are the columns of the prefix rows.
        let mut prefix = slot / classes;
        for _ in 0..self.prefix_rows {
            let queen = Square::new(grid.top_open_row()?, (prefix % self.size as u64) as usize);
            grid = grid.is_free(queen).then(|| grid.with(queen))?;
            prefix /= self.size as u64;
        }
        Some((grid, members))
    }
}

fn crosses(size: usize) -> Vec<CrossClass> {
    let near = (size / 2).saturating_sub(1);
    let far = size - 1 - near;
    let in_row = |row| (0..size).map(move |column| Square::new(row, column));
    let in_column = |column| in_row(column).map(Square::transposed);
    let fits = |queen: Square, others: &[Square]| {
        others.iter().all(|&other| other == queen || Line::between(other, queen).is_none())
    };
    let mut crosses = Vec::new();
    for a in in_row(near) {
        for b in in_row(far).filter(|&b| fits(b, &[a])) {
            for c in in_column(near).filter(|&c| fits(c, &[a, b])) {
                let last = in_column(far).filter(|&d| fits(d, &[a, b, c]));
                crosses.extend(last.filter_map(|d| representative([a, b, c, d], size)));
            }
        }
    }
    crosses
}

/// The class of a cross, if it is the one that stands for the class.
fn representative(mut cross: Cross, size: usize) -> Option<CrossClass> {
    // The kernel fills rows from the top, and queens near the top prune it earliest. So the image
    // with the least sum of rows represents the class.
    let depth = |cross: &Cross| cross.iter().map(|queen| queen.row).sum::<usize>();
    let images = Symmetry::ALL.map(|symmetry| cross.map(|queen| symmetry.apply(queen, size)));
    if images.iter().any(|image| depth(image) < depth(&cross)) {
        return None;
    }
    cross.sort_unstable();
    let mut fixed_by = 0;
    for mut image in images.into_iter().filter(|image| depth(image) == depth(&cross)) {
        image.sort_unstable();
        if image < cross {
            return None;
        }
        fixed_by += u8::from(image == cross);
    }
    Some(CrossClass { cross, members: Symmetry::ALL.len() as u8 / fixed_by })
}
