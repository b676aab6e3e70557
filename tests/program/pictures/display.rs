//! What a terminal with pictures shows, decoded from all that it has been sent.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use tiny_skia::Pixmap;

/// The pixels of a cell, as the scripted terminals give them.
const CELL: (usize, usize) = (10, 20);
/// The cells under a sixel hold characters from here on, one for each sixel. Text that is written
/// there replaces them, just as it erases that part of a real picture.
const FIRST_MARK: u32 = 0xe000;

#[derive(Clone)]
struct Image {
    width: usize,
    /// Row by row. `None` is transparent.
    pixels: Vec<Option<[u8; 3]>>,
}

pub struct Display {
    pub text: vt100::Parser,
    /// kitty's images by their ids, and their placements by both ids, at a pixel.
    images: HashMap<usize, Image>,
    placements: HashMap<(usize, usize), (usize, usize)>,
    /// An image that is still coming in chunks.
    unfinished: (usize, String),
    sixels: Vec<(Image, (usize, usize))>,
}

impl Display {
    pub fn of(bytes: &[u8]) -> Self {
        let (images, placements, unfinished, sixels) = Default::default();
        let mut display =
            Self { text: vt100::Parser::default(), images, placements, unfinished, sixels };
        for piece in String::from_utf8_lossy(bytes).split_inclusive('\x1b') {
            let body = piece.trim_end_matches('\x1b');
            match (body.strip_prefix("_G"), body.strip_prefix("P0;1q")) {
                (Some(command), _) => display.kitty(command),
                (_, Some(data)) => display.sixel(data),
                _ => {
                    // Clearing the screen frees kitty's images. Erasing below the cursor does not.
                    if body.starts_with("[2J") {
                        display.images.clear();
                        display.placements.clear();
                    }
                    display.text.process(piece.as_bytes());
                }
            }
        }
        display
    }

    fn cursor(&self) -> (usize, usize) {
        let (row, column) = self.text.screen().cursor_position();
        (usize::from(column) * CELL.0, usize::from(row) * CELL.1)
    }

    fn kitty(&mut self, command: &str) {
        let (keys, payload) = command.split_once(';').unwrap_or((command, ""));
        let keys: HashMap<_, _> = keys.split(',').filter_map(|pair| pair.split_once('=')).collect();
        let number = |key| keys.get(key).map_or(0, |value| value.parse().unwrap_or(0));
        let (action, id) = (keys.get("a").copied(), number("i"));
        match action {
            Some("t") | None => {
                if action.is_some() {
                    self.unfinished = (id, String::new());
                }
                self.unfinished.1 += payload;
                let png =
                    BASE64_STANDARD.decode(&self.unfinished.1).ok().filter(|_| number("m") == 0);
                if let Some(pixmap) = png.and_then(|png| Pixmap::decode_png(&png).ok()) {
                    let opaque = |pixel: &tiny_skia::PremultipliedColorU8| {
                        pixel.is_opaque().then(|| [pixel.red(), pixel.green(), pixel.blue()])
                    };
                    let pixels = pixmap.pixels().iter().map(opaque).collect();
                    self.images.insert(
                        self.unfinished.0,
                        Image { width: pixmap.width() as usize, pixels },
                    );
                }
            }
            Some("p") if self.images.contains_key(&id) => {
                let (x, y) = self.cursor();
                self.placements.insert((id, number("p")), (x + number("X"), y + number("Y")));
            }
            Some("d") => self.placements.retain(|&(image, placement), _| {
                image != id || ![0, placement].contains(&number("p"))
            }),
            _ => {}
        }
    }

    fn sixel(&mut self, data: &str) {
        let (mut image, mut palette) = (Image { width: 0, pixels: Vec::new() }, HashMap::new());
        let (mut x, mut top, mut colour, mut repeat) = (0, 0, None, 1);
        let mut rest = data;
        while let Some(command) = rest.chars().next() {
            let length =
                rest[1..].find(|c: char| !c.is_ascii_digit() && c != ';').unwrap_or(rest.len() - 1);
            let numbers: Vec<usize> = rest[1..=length].split(';').flat_map(str::parse).collect();
            rest = &rest[1 + length..];
            match (command, &numbers[..]) {
                ('"', &[_, _, width, height]) => {
                    image = Image { width, pixels: vec![None; width * height] }
                }
                ('#', &[index, 2, red, green, blue]) => drop(palette.insert(
                    index,
                    [red, green, blue].map(|percent| ((percent * 255 + 50) / 100) as u8),
                )),
                ('#', &[index]) => colour = palette.get(&index).copied(),
                ('!', &[times]) => repeat = times,
                ('$', _) => x = 0,
                ('-', _) => (x, top) = (0, top + 6),
                ('?'..='~', _) => {
                    for _ in 0..std::mem::replace(&mut repeat, 1) {
                        for row in (0..6).filter(|row| (command as u8 - b'?') >> row & 1 == 1) {
                            image.pixels[(top + row) * image.width + x] = colour;
                        }
                        x += 1;
                    }
                }
                // The rest of it is still to come.
                _ => return,
            }
        }
        let (corner, (row, column)) = (self.cursor(), self.text.screen().cursor_position());
        let mark = char::from_u32(FIRST_MARK + self.sixels.len() as u32).unwrap().to_string();
        let lines = image.pixels.len() / image.width.max(1) / CELL.1;
        assert!(usize::from(row) + lines < 24, "a sixel on the last line scrolls the screen");
        // The emulator has been given the escape character that began the sixel.
        for line in 1..=lines {
            let marks = mark.repeat(image.width / CELL.0);
            self.text.process(
                format!("[{};{}H{marks}\x1b", usize::from(row) + line, column + 1).as_bytes(),
            );
        }
        self.sixels.push((image, corner));
    }

    /// The colour that a picture gives a pixel of the window, if one does.
    pub fn pixel(&self, x: usize, y: usize) -> Option<[u8; 3]> {
        let within = |image: &Image, (left, top): (usize, usize)| {
            let (x, y) = (x.checked_sub(left).filter(|&x| x < image.width)?, y.checked_sub(top)?);
            *image.pixels.get(y * image.width + x)?
        };
        let cell = self.text.screen().cell((y / CELL.1) as u16, (x / CELL.0) as u16)?;
        let mark =
            cell.contents().chars().next().and_then(|mark| u32::from(mark).checked_sub(FIRST_MARK));
        let sixel = mark.and_then(|index| self.sixels.get(index as usize));
        let placed = self
            .placements
            .iter()
            .find_map(|(&(id, _), &corner)| within(&self.images[&id], corner));
        placed.or_else(|| sixel.and_then(|(image, corner)| within(image, *corner)))
    }

    pub fn has_pictures(&self) -> bool {
        let is_mark = |glyph: char| (FIRST_MARK..0xf900).contains(&glyph.into());
        !self.placements.is_empty() || self.text.screen().contents().contains(is_mark)
    }

    /// The row, the column and the colour of each queen that is a picture, on a board of N = 8 at
    /// 80×24. Her lowest band is at this pixel of her square, and nothing is in its corner.
    pub fn queens(&self) -> Vec<(usize, usize, [u8; 3])> {
        let squares = (0..8).flat_map(|row| (0..8).map(move |column| (row, column)));
        let queen = |(row, column): (usize, usize)| {
            let (x, y) = ((3 + 5 * column) * CELL.0, (3 + 2 * row) * CELL.1);
            let band = self.pixel(x + 25, y + 35).filter(|&band| Some(band) != self.pixel(x, y))?;
            Some((row + 1, column + 1, band))
        };
        squares.filter_map(queen).collect()
    }

    pub fn columns(&self) -> Vec<usize> {
        self.queens().into_iter().map(|(_, column, _)| column).collect()
    }
}
