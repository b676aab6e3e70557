//! The outline of the queen, on a square of 100 units. SVG pictures and the screen's both draw it.

/// The corners of the crown.
pub const CROWN: [(u8, u8); 11] = [
    (28, 70),
    (15, 31),
    (32, 53),
    (32, 22),
    (44, 51),
    (50, 18),
    (56, 51),
    (68, 22),
    (68, 53),
    (85, 31),
    (72, 70),
];

/// The left, top, width and height of each part that has round ends: the five pearls on the
/// crown's points, and the two bands below it.
pub const ROUNDED: [[u8; 4]; 7] = [
    [9, 23, 10, 10],
    [27, 14, 10, 10],
    [45, 10, 10, 10],
    [63, 14, 10, 10],
    [81, 23, 10, 10],
    [27, 73, 46, 5],
    [22, 81, 56, 7],
];
