//! Draws a tree as a picture in the shape of a slide.

mod fold;
mod node;
mod style;

use std::io::{self, Write};

use self::fold::write_fold;
use self::node::write_node;
use self::style::{
    CROSS, GREEN, INK, KEY_TYPE, LINE_HEIGHT, PALE_INK, RED, SMALL_TYPE, STAR, SUBTITLE_TYPE,
    TITLE_TYPE, USUAL_TYPE, Yield,
};
use super::Tree;
use super::slide::{self, HEIGHT, RIGHT, SlideSpot, Tier, WIDTH};
use crate::notation::svg_definitions;
use crate::text::counted;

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
