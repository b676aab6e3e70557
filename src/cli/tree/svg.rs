//! Draws a tree as a picture in the shape of a slide.

use std::io::{self, Write};

use super::slide::{self, BOTTOM, HEIGHT, RIGHT, SlideSpot, Tier, WIDTH};
use super::{PathEnd, Tree};
use crate::board::{Board, Square};
use crate::explore::Node;
use crate::notation::svg_definitions;
use crate::text::{abbreviated, commas, counted};

/// The sizes of type.
const TITLE_TYPE: u32 = 34;
const KEY_TYPE: u32 = 24;
const SUBTITLE_TYPE: u32 = 22;
const USUAL_TYPE: u32 = 18;
const SMALL_TYPE: u32 = 16;
/// From one line of small text to the next.
const LINE_HEIGHT: f64 = 20.0;

const INK: &str = "#1f1a17";
const PALE_INK: &str = "#6f665c";
const GREY: &str = "#a39a90";
const GREEN: &str = "#1e8a4c";
const RED: &str = "#c8402f";
const YELLOW: &str = "#ffd84d";
const CROSS: &str = "&#215;";
const STAR: &str = "&#9733;";

/// With more levels than this, there is no room for the size of each below its name.
const MOST_COUNTED_LEVELS: usize = 17;

/// Where the title and the names of the levels begin.
const TEXT_LEFT: u32 = 30;
const TITLE_BASELINE: u32 = 54;
const SUBTITLE_BASELINE: u32 = 86;

pub fn write(out: &mut impl Write, tree: &Tree) -> io::Result<()> {
    let (mut spots, tiers) = slide::arrange(tree);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="{USUAL_TYPE}" fill="{INK}">"#
    )?;
    write_frame(out, tree, &tiers)?;
    // The paths to solutions come last, so that they lie on top.
    spots.sort_by_key(|spot| spot.node.solutions > 0);
    for kind in [Yield::Barren, Yield::Fruitful] {
        spots.iter().try_for_each(|spot| write_edges(out, spot, &tiers, kind))?;
    }
    let most_folded =
        spots.iter().filter(|spot| spot.node.is_folded()).map(|spot| spot.node.nodes).max();
    for spot in &spots {
        let tier = &tiers[spot.level];
        if let Some(most) = most_folded.filter(|_| spot.node.is_folded()) {
            write_fold(out, spot, tier, most)?;
        }
        write_node(out, tree, spot, tier)?;
    }
    writeln!(out, "</svg>")
}

/// The title, the key, and the name and size of each level.
fn write_frame(out: &mut impl Write, tree: &Tree, tiers: &[Tier]) -> io::Result<()> {
    let Tree { root, position, algorithm, .. } = tree;
    let title = format!("The search tree of {}", counted(position.size(), "queen"));
    let totals =
        format!("{}, {}", counted(root.nodes, "node"), counted(root.solutions, "solution"));
    writeln!(out, "<title>{title}</title>\n{}", svg_definitions())?;
    writeln!(out, r##"<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>"##)?;
    writeln!(
        out,
        r#"<text x="{TEXT_LEFT}" y="{TITLE_BASELINE}" font-size="{TITLE_TYPE}" font-weight="bold">{title}</text>"#
    )?;
    writeln!(
        out,
        r#"<text x="{TEXT_LEFT}" y="{SUBTITLE_BASELINE}" font-size="{SUBTITLE_TYPE}">{}: {totals}</text>"#,
        algorithm.info().full_name()
    )?;
    let key = format!(
        r#"<tspan fill="{RED}">{CROSS} dead end</tspan>&#160;&#160;&#160;<tspan fill="{GREEN}">{STAR} solution</tspan>"#
    );
    writeln!(
        out,
        r#"<text x="{RIGHT}" y="{TITLE_BASELINE}" font-size="{KEY_TYPE}" text-anchor="end">{key}</text>"#
    )?;
    let info = algorithm.info();
    let is_plain = info.fills_in_order && position.queens().len() == 0;
    let name = info.fills.filter(|_| is_plain).map_or("queen", |axis| axis.line(0).kind().name());
    let is_crowded = tiers.len() > MOST_COUNTED_LEVELS;
    for (depth, Tier { nodes, y, .. }) in tiers.iter().enumerate().skip(1) {
        writeln!(
            out,
            r#"<text x="{TEXT_LEFT}" y="{y:.1}" font-weight="bold">{name} {depth}</text>"#
        )?;
        if !is_crowded {
            let nodes = counted(nodes, "node");
            writeln!(
                out,
                r#"<text x="{TEXT_LEFT}" y="{:.1}" font-size="{SMALL_TYPE}" fill="{PALE_INK}">{nodes}</text>"#,
                y + LINE_HEIGHT
            )?;
        }
    }
    Ok(())
}

/// The edges to those children whose subtrees are of one kind.
fn write_edges(
    out: &mut impl Write,
    spot: &SlideSpot,
    tiers: &[Tier],
    kind: Yield,
) -> io::Result<()> {
    /// Edges grow thinner as their nodes stand closer together, within these bounds.
    const GAP_OVER_WIDTH: f64 = 8.0;
    const THINNEST: f64 = 0.5;
    const THICKEST: f64 = 2.0;
    let Some(below) = tiers.get(spot.level + 1) else { return Ok(()) };
    let tier = &tiers[spot.level];
    let (top, bottom) = (tier.y + tier.side / 2.0, below.y - below.side / 2.0);
    let colour = kind.colour();
    let width = kind.boldness() * (below.gap / GAP_OVER_WIDTH).clamp(THINNEST, THICKEST);
    for (child, x) in spot.node.children.iter().zip(&spot.children) {
        if Yield::of(child) == kind {
            writeln!(
                out,
                r#"<path d="M{:.1} {top:.1}L{x:.1} {bottom:.1}" stroke="{colour}" stroke-width="{width:.1}"/>"#,
                spot.x
            )?;
        }
    }
    Ok(())
}

/// Queens are drawn in full on squares this large, and as dots on smaller ones.
const QUEEN_SQUARE: f64 = 9.0;
/// A dead end is a cross from this size, and a dot below it.
const SMALLEST_SIGN: f64 = 8.0;
/// In a tree of more nodes than this, each first queen has its subtree's totals beside it.
const LABELLED_TREE: u64 = 100;
/// Those totals need the boards to be this many times their own width apart.
const LABELLED_GAP: f64 = 2.3;

/// Draws one node, as a small board or as a dot.
fn write_node(out: &mut impl Write, tree: &Tree, spot: &SlideSpot, tier: &Tier) -> io::Result<()> {
    if !tier.has_boards {
        return write_dot(out, spot, tier);
    }
    let is_labelled = spot.level == 1
        && tier.gap >= LABELLED_GAP * tier.side
        && tree.root.nodes > LABELLED_TREE
        && !spot.node.is_folded();
    if is_labelled {
        write_totals(out, spot, tier)?;
    }
    write_board(out, tree, spot, tier)?;
    write_border(out, spot, tier)?;
    writeln!(out)
}

/// The nodes and the solutions of a subtree, to the right of its board.
fn write_totals(out: &mut impl Write, spot: &SlideSpot, tier: &Tier) -> io::Result<()> {
    const MARGIN: f64 = 8.0;
    let left = spot.x + tier.side / 2.0 + MARGIN;
    let (first_line, second_line) = (tier.y, tier.y + LINE_HEIGHT);
    let (nodes, solutions) = (commas(spot.node.nodes), commas(spot.node.solutions));
    writeln!(
        out,
        r#"<text x="{left:.1}" y="{first_line:.1}" font-size="{SMALL_TYPE}">{nodes}</text>"#
    )?;
    writeln!(
        out,
        r#"<text x="{left:.1}" y="{second_line:.1}" font-size="{SMALL_TYPE}" fill="{GREEN}">{STAR}{solutions}</text>"#
    )
}

/// A small board, with the square of the node's own queen lit.
fn write_board(out: &mut impl Write, tree: &Tree, spot: &SlideSpot, tier: &Tier) -> io::Result<()> {
    let SlideSpot { node, x, .. } = *spot;
    let Tier { y, side, .. } = *tier;
    let size = tree.position.size();
    let square = side / size as f64;
    let (left, top) = (x - side / 2.0, y - side / 2.0);
    write!(out, r#"<g transform="translate({left:.1} {top:.1}) scale({square:.3})">"#)?;
    write!(out, r#"<rect width="{size}" height="{size}" fill="url(#squares)"/>"#)?;
    if let Some(Square { row, column }) = node.queen {
        write!(out, r#"<rect x="{column}" y="{row}" width="1" height="1" fill="{YELLOW}"/>"#)?;
    }
    for Square { row, column } in tree.position.blocks() {
        write!(out, r##"<use xlink:href="#block" x="{column}" y="{row}"/>"##)?;
    }
    for Square { row, column } in tree.position.queens().chain(spot.queens.iter().copied()) {
        if square >= QUEEN_SQUARE {
            write!(out, r##"<use xlink:href="#queen" x="{column}" y="{row}"/>"##)?
        } else {
            write!(out, r#"<circle cx="{column}.5" cy="{row}.5" r=".45"/>"#)?
        }
    }
    write!(out, "</g>")
}

/// The border of a board. At the end of a path it is bold and coloured, and has a sign below it.
fn write_border(out: &mut impl Write, spot: &SlideSpot, tier: &Tier) -> io::Result<()> {
    const THIN_FRAME: f64 = 1.0;
    /// A bold frame and its sign grow with the board, within these bounds.
    const SIDE_OVER_FRAME: f64 = 18.0;
    const THINNEST_BOLD_FRAME: f64 = 2.0;
    const SIDE_OVER_TYPE: f64 = 3.0;
    const SMALLEST_TYPE: f64 = 18.0;
    const LARGEST_TYPE: f64 = 28.0;
    /// The share of the type's size that lies above its baseline.
    const ASCENT: f64 = 0.85;
    let SlideSpot { node, x, .. } = *spot;
    let Tier { y, side, .. } = *tier;
    let end = PathEnd::at(node);
    let bold_frame = (side / SIDE_OVER_FRAME).max(THINNEST_BOLD_FRAME);
    let frame = if end.is_some() { bold_frame } else { THIN_FRAME };
    let colour = end.map_or(GREY, PathEnd::colour);
    let outside = side + frame;
    let left = x - side / 2.0 - frame / 2.0;
    let top = y - side / 2.0 - frame / 2.0;
    write!(
        out,
        r#"<rect x="{left:.1}" y="{top:.1}" width="{outside:.1}" height="{outside:.1}" fill="none" stroke="{colour}" stroke-width="{frame:.1}"/>"#
    )?;
    if let Some(sign) = end.map(PathEnd::sign) {
        let type_size = (side / SIDE_OVER_TYPE).clamp(SMALLEST_TYPE, LARGEST_TYPE);
        let baseline = y + side / 2.0 + frame + ASCENT * type_size;
        write!(
            out,
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{type_size:.0}" font-weight="bold" text-anchor="middle" fill="{colour}">{sign}</text>"#
        )?;
    }
    Ok(())
}

/// A node without a board.
fn write_dot(out: &mut impl Write, spot: &SlideSpot, tier: &Tier) -> io::Result<()> {
    /// A star hangs from its edge when its baseline is this much below the node's middle.
    const STAR_DROP: f64 = 8.0;
    const CROSS_STROKE: u32 = 3;
    let SlideSpot { node, x, .. } = *spot;
    let Tier { y, side, .. } = *tier;
    let radius = side / 2.0;
    let path_colour = Yield::of(node).colour();
    match PathEnd::at(node) {
        Some(PathEnd::Solution) => writeln!(
            out,
            r#"<text x="{x:.1}" y="{:.1}" font-size="{SMALL_TYPE}" text-anchor="middle" fill="{GREEN}">{STAR}</text>"#,
            y + STAR_DROP
        ),
        Some(PathEnd::DeadEnd) if side >= SMALLEST_SIGN => {
            let (left, top) = (x - radius, y - radius);
            let strokes = format!(
                "M{left:.1} {top:.1}l{side:.1} {side:.1}m0 -{side:.1}l-{side:.1} {side:.1}"
            );
            writeln!(out, r#"<path d="{strokes}" stroke="{RED}" stroke-width="{CROSS_STROKE}"/>"#)
        }
        end => writeln!(
            out,
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{}"/>"#,
            end.map_or(path_colour, PathEnd::colour)
        ),
    }
}

/// A folded subtree as a triangle, with its totals where they fit. Its height is in proportion to
/// its nodes, and one of `most_nodes` takes all the room.
fn write_fold(
    out: &mut impl Write,
    spot: &SlideSpot,
    tier: &Tier,
    most_nodes: u64,
) -> io::Result<()> {
    /// Half a triangle's base is this share of the distance to the next, so that they never touch.
    const HALF_BASE_SHARE: f64 = 0.44;
    const WIDEST_HALF_BASE: f64 = 90.0;
    /// The room below the tallest triangle, and the baselines of the two labels within it.
    const LABELS_HEIGHT: f64 = 56.0;
    const NODES_BASELINE: f64 = 26.0;
    const SOLUTIONS_BASELINE: f64 = 50.0;
    let SlideSpot { node, x, .. } = *spot;
    let Tier { y, side, gap, .. } = *tier;
    let top = y + side / 2.0;
    let room = BOTTOM - LABELS_HEIGHT - top;
    let half = (HALF_BASE_SHARE * gap).min(WIDEST_HALF_BASE);
    let height = room * node.nodes as f64 / most_nodes as f64;
    let colour = Yield::of(node).colour();
    writeln!(
        out,
        r#"<path d="M{x:.1} {top:.1}l{half:.1} {height:.1}h-{:.1}z" fill="{colour}" fill-opacity=".35"/>"#,
        2.0 * half
    )?;
    let Some(FoldTotals { type_size, nodes, solutions }) = FoldTotals::of(node, gap) else {
        return Ok(());
    };
    for (below, text, colour) in
        [(NODES_BASELINE, nodes, INK), (SOLUTIONS_BASELINE, solutions, colour)]
    {
        let baseline = top + room + below;
        writeln!(
            out,
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{type_size}" text-anchor="middle" fill="{colour}">{text}</text>"#
        )?;
    }
    Ok(())
}

/// The totals below a folded subtree.
struct FoldTotals {
    type_size: u32,
    nodes: String,
    solutions: String,
}

impl FoldTotals {
    /// The closer the triangles stand, the smaller and shorter their labels are. `None` where not
    /// even the shortest would fit.
    fn of(node: &Node, gap: f64) -> Option<Self> {
        const ROOM_FOR_WORDS: f64 = 150.0;
        const ROOM_FOR_NUMBERS: f64 = 90.0;
        const ROOM_FOR_ABBREVIATIONS: f64 = 30.0;
        const WORDS_TYPE: u32 = 20;
        const ABBREVIATIONS_TYPE: u32 = 13;
        /// The characters of an abbreviation, with any star.
        const ABBREVIATION_WIDTH: usize = 4;
        match gap {
            ROOM_FOR_WORDS.. => Some(Self {
                type_size: WORDS_TYPE,
                nodes: counted(node.nodes, "node"),
                solutions: counted(node.solutions, "solution"),
            }),
            ROOM_FOR_NUMBERS.. => Some(Self {
                type_size: USUAL_TYPE,
                nodes: commas(node.nodes),
                solutions: format!("{STAR}{}", commas(node.solutions)),
            }),
            ROOM_FOR_ABBREVIATIONS.. => Some(Self {
                type_size: ABBREVIATIONS_TYPE,
                nodes: abbreviated(node.nodes, ABBREVIATION_WIDTH),
                solutions: format!("{STAR}{}", abbreviated(node.solutions, ABBREVIATION_WIDTH - 1)),
            }),
            _ => None,
        }
    }
}

impl PathEnd {
    fn colour(self) -> &'static str {
        match self {
            Self::DeadEnd => RED,
            Self::Solution => GREEN,
        }
    }

    /// Red and green alone would not tell the two ends apart for everyone.
    fn sign(self) -> &'static str {
        match self {
            Self::DeadEnd => CROSS,
            Self::Solution => STAR,
        }
    }
}

/// Whether a subtree has a solution.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Yield {
    Barren,
    Fruitful,
}

impl Yield {
    fn of(node: &Node) -> Self {
        if node.solutions > 0 { Self::Fruitful } else { Self::Barren }
    }

    fn colour(self) -> &'static str {
        match self {
            Self::Barren => GREY,
            Self::Fruitful => GREEN,
        }
    }

    /// The width of an edge, against the usual one.
    fn boldness(self) -> f64 {
        match self {
            Self::Barren => 1.0,
            Self::Fruitful => 1.6,
        }
    }
}
