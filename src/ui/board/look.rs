//! How each state of a square looks, whatever the square's size.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::Scene;
use super::scene::{Mark, Role};
use crate::app::{Mode, Note};
use crate::board::{Line, Square};
use crate::ui::{Colours, Skin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Empty,
    Crown,
    Ghost,
    Glyph(char),
    Number(u64),
    Block,
    /// A line across the square, or to its middle and then down.
    Path,
    Bend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub background: Color,
    pub ink: Color,
    pub figure: Figure,
    /// A character in the corner, mostly to say without colour what the colours would.
    pub tag: Option<char>,
}

impl Look {
    fn new(background: Color, ink: Color, figure: Figure) -> Self {
        Self { background, ink, figure, tag: None }
    }

    /// The look of a square of a scene, with a mark on it or none.
    pub fn of(square: Square, mark: Option<Mark>, scene: &Scene, skin: Skin) -> Self {
        let palette = skin.palette;
        let is_attacked = scene.is_attacked(square);
        let ground = match mark {
            // A queen does not attack her own square.
            Some(Mark::Queen(role)) if role != Role::Travelling => Self::lit(square, skin),
            _ if scene.is_blocked(square) => Self::blocked(skin),
            _ if is_attacked => Self::attacked(square, skin),
            _ => Self::lit(square, skin),
        };
        let pairs = scene.landscape.as_ref().and_then(|landscape| landscape.pairs_after(square));
        let ground = match (ground.figure, pairs) {
            (Figure::Block, _) => ground,
            (_, Some(pairs)) => Self { figure: Figure::Number(pairs), ..ground },
            _ if !scene.is_lit(square) => ground,
            (Figure::Empty, _) if !is_attacked => Self { background: palette.here, ..ground },
            _ => Self::new(palette.here_in_shadow, palette.queen, Figure::Glyph('∙')),
        };
        mark.map_or(ground, |mark| ground.with(mark, skin))
    }

    /// A square of the overlay, which has `count` solutions through it where the best has `most`.
    pub fn in_overlay(square: Square, count: u64, most: u64, skin: Skin) -> Self {
        let palette = skin.palette;
        if count == 0 {
            return Self {
                figure: Figure::Number(0),
                ink: palette.mark_in_shadow,
                ..Self::attacked(square, skin)
            };
        }
        let step = (count * palette.ramp.len() as u64).div_ceil(most) as usize;
        Self::new(palette.ramp[step - 1], palette.queen, Figure::Number(count))
    }

    fn lit(square: Square, skin: Skin) -> Self {
        Self::new(skin.palette.lit.at(square), skin.palette.mark, Figure::Empty)
    }

    fn attacked(square: Square, skin: Skin) -> Self {
        let figure =
            if skin.colours == Colours::Many { Figure::Empty } else { Figure::Glyph('∙') };
        Self::new(skin.palette.shadow.at(square), skin.palette.dot.at(square), figure)
    }

    fn blocked(skin: Skin) -> Self {
        Self::new(skin.palette.blocked, skin.palette.shadow.light, Figure::Block)
    }

    /// The same square with a mark on it.
    fn with(self, mark: Mark, skin: Skin) -> Self {
        let palette = skin.palette;
        let over = |ink, figure| Self::new(self.background, ink, figure);
        let tagged = |look, tag| Self { tag: (!skin.has_colour()).then_some(tag), ..look };
        let ghost_on =
            |background| Self::new(background, palette.ghost_on(background), Figure::Ghost);
        let is_lit = palette.lit.has(self.background) || self.background == palette.here;
        let (faint, bold) = if is_lit {
            (palette.mark, palette.queen)
        } else {
            (palette.mark_in_shadow, palette.mark_in_shadow)
        };
        match mark {
            Mark::Queen(Role::Plain) => over(palette.queen, Figure::Crown),
            Mark::Queen(Role::Pinned) => {
                tagged(Self::new(palette.pinned, palette.pale, Figure::Crown), '=')
            }
            Mark::Queen(Role::JustPlaced) => {
                tagged(Self::new(palette.here, palette.queen, Figure::Crown), '+')
            }
            Mark::Queen(Role::Attacking) => {
                tagged(Self::new(palette.ray, palette.queen_on_ray, Figure::Crown), '!')
            }
            Mark::Queen(Role::Solved) => {
                tagged(Self::new(palette.solved, palette.queen_on_solved, Figure::Crown), '★')
            }
            Mark::Queen(Role::Travelling) => ghost_on(self.background),
            Mark::Queen(Role::TurnedAway) => tagged(ghost_on(palette.ray), '!'),
            Mark::Queen(Role::Withdrawn) => tagged(ghost_on(self.background), '-'),
            Mark::Queen(Role::Proposed) => tagged(ghost_on(palette.here), '+'),
            Mark::Queen(Role::Supposed(number)) => {
                let digit = char::from_digit(number as u32, 36).filter(|_| number > 0);
                Self { tag: Some(digit.unwrap_or('?')), ..over(palette.pointer, Figure::Ghost) }
            }
            // A blocked square stays one after it has been tried.
            Mark::Rejected | Mark::RuledOut if self.figure == Figure::Block => self,
            // Among squares in shadow, a lit one needs no mark.
            Mark::Safe if skin.has_shades() => self,
            Mark::Safe => over(palette.pointer, Figure::Glyph('●')),
            Mark::Tried => over(faint, Figure::Glyph('○')),
            Mark::Rejected => over(faint, Figure::Glyph('×')),
            Mark::RuledOut => {
                tagged(Self::new(palette.ray, palette.queen_on_ray, Figure::Glyph('×')), '!')
            }
            Mark::Pencilled(Note::Cross) => over(bold, Figure::Glyph('×')),
            Mark::Pencilled(Note::Ring) => over(bold, Figure::Glyph('○')),
            Mark::Ray(_) if skin.has_colour() => {
                Self::new(palette.ray, palette.queen, Figure::Empty)
            }
            Mark::Ray(Line::Row) => over(faint, Figure::Path),
            Mark::Ray(Line::Column) => over(faint, Figure::Glyph('│')),
            Mark::Ray(Line::Diagonal) => over(faint, Figure::Glyph('╲')),
            Mark::Ray(Line::Antidiagonal) => over(faint, Figure::Glyph('╱')),
            Mark::Path => over(palette.pointer, Figure::Path),
            Mark::Bend => over(palette.pointer, Figure::Bend),
            Mark::Best(pairs) => {
                tagged(Self::new(palette.here, palette.queen, Figure::Number(pairs)), '*')
            }
            Mark::Vacated(pairs) => over(palette.pointer, Figure::Number(pairs)),
        }
    }
}

/// A sample, three cells wide, of each state that a square can have in a mode, with its meaning.
pub fn legend(mode: Mode, has_best_moves: bool, skin: Skin) -> Vec<(Span<'static>, &'static str)> {
    let lit = Look::lit(Square::default(), skin);
    let attacked = Look::attacked(Square::default(), skin);
    let queen = |role| lit.with(Mark::Queen(role), skin);
    let mut looks = match mode {
        Mode::Browse => Vec::new(),
        Mode::Watch => vec![
            (queen(Role::JustPlaced), "just placed"),
            (queen(Role::Withdrawn), "withdrawn"),
            (queen(Role::Attacking), "attacking"),
            (attacked, "attacked"),
            (attacked.with(Mark::Rejected, skin), "rejected"),
            (lit.with(Mark::Tried, skin), "tried"),
        ],
        Mode::Play => vec![
            (queen(Role::Attacking), "attacking"),
            (attacked, "attacked"),
            (lit.with(Mark::Pencilled(Note::Cross), skin), "not here"),
            (lit.with(Mark::Pencilled(Note::Ring), skin), "maybe here"),
            (queen(Role::Supposed(0)), "what if here?"),
            (queen(Role::Supposed(1)), "then forced"),
        ],
    };
    looks.extend([(queen(Role::Pinned), "pinned"), (Look::blocked(skin), "blocked")]);
    if has_best_moves {
        looks.push((lit.with(Mark::Best(3), skin), "best move"));
    }
    let swatch = |Look { background, ink, figure, tag }| {
        let glyph = match figure {
            Figure::Crown => '♛'.to_string(),
            Figure::Ghost => '♕'.to_string(),
            Figure::Block => '#'.to_string(),
            Figure::Glyph(glyph) => glyph.to_string(),
            Figure::Number(number) => number.to_string(),
            Figure::Empty | Figure::Path | Figure::Bend => ' '.to_string(),
        };
        Span::styled(format!(" {glyph}{}", tag.unwrap_or(' ')), Style::new().fg(ink).bg(background))
    };
    looks.into_iter().map(|(look, meaning)| (swatch(look), meaning)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::app::Theme;
    use crate::ui::Capabilities;

    /// Which of eight colours tmux and screen show, as bits for red, green and blue. Of sixteen
    /// they pick the same hue, plain or bright, so what is apart here is apart there too.
    fn hue(colour: Color) -> u8 {
        const WHITE: u8 = 7;
        let Color::Indexed(index) = colour else { panic!("{colour} is not indexed") };
        let cube = index.saturating_sub(16);
        let channels = [cube / 36, cube / 6 % 6, cube % 6];
        let strongest = channels.into_iter().max().unwrap();
        match index {
            ..16 => index % 8,
            232.. => WHITE * u8::from(index >= 244),
            _ if channels == [strongest; 3] => WHITE * u8::from(strongest >= 3),
            _ => (0..3).map(|bit| u8::from(channels[bit] == strongest) << bit).sum(),
        }
    }

    #[test]
    fn every_state_of_a_square_stays_apart_with_eight_colours_or_none() {
        let observed_in_tmux =
            [(223, 1), (180, 1), (160, 1), (187, 3), (144, 3), (188, 7), (253, 7)];
        assert!(observed_in_tmux.iter().all(|&(index, seen)| hue(Color::Indexed(index)) == seen));

        use Role::*;
        let roles = [
            Plain,
            Pinned,
            JustPlaced,
            Attacking,
            Solved,
            TurnedAway,
            Withdrawn,
            Proposed,
            Supposed(0),
            Supposed(1),
        ];
        let others = [
            Mark::Tried,
            Mark::Rejected,
            Mark::RuledOut,
            Mark::Ray(Line::Column),
            Mark::Path,
            Mark::Best(0),
            Mark::Vacated(0),
        ];
        let squares = [Square::new(0, 0), Square::new(0, 1)];
        for (theme, colours) in Theme::ALL.into_iter().flat_map(|theme| {
            [Colours::Multiplexed, Colours::Eight, Colours::None].map(|colours| (theme, colours))
        }) {
            let skin = Skin::new(theme, Capabilities { unicode: true, colours });
            let seen = |colour| skin.has_colour().then(|| hue(colour));
            for square in squares {
                let (lit, attacked) = (Look::lit(square, skin), Look::attacked(square, skin));
                let marked = roles
                    .map(Mark::Queen)
                    .into_iter()
                    .chain(others)
                    .map(|mark| lit.with(mark, skin));
                let looks: Vec<_> = marked.chain([lit, attacked, Look::blocked(skin)]).collect();
                let apart: HashSet<_> = looks
                    .iter()
                    .map(|look| {
                        (
                            seen(look.background),
                            seen(look.ink),
                            format!("{:?}", look.figure),
                            look.tag,
                        )
                    })
                    .collect();
                assert_eq!(apart.len(), looks.len(), "{theme:?}, {colours:?}");

                let in_shadow =
                    [Mark::Rejected, Mark::Queen(Travelling)].map(|mark| attacked.with(mark, skin));
                for look in looks.into_iter().chain(in_shadow).filter(|_| skin.has_colour()) {
                    let is_visible =
                        look.figure == Figure::Empty || seen(look.ink) != seen(look.background);
                    assert!(is_visible, "{theme:?}, {colours:?}: {look:?}");
                }
            }
            let [light, dark] = squares.map(|square| seen(Look::lit(square, skin).background));
            assert!(light != dark || !skin.has_colour(), "{theme:?}, {colours:?}");
        }
    }
}
