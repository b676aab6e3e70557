//! `queens tree`.

mod lines;
mod slide;
mod svg;

use std::io::Write;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};

use super::position::PositionArgs;
use super::progress::with_progress;
use super::timeout::TimeoutArgs;
use super::{Status, output, status, values};
use crate::board::{Limit, Position};
use crate::explore::{Navigator, Node, deepest_within};
use crate::search::Monitor;
use crate::stepper::{Algorithm, Approach, Settings, Stepper};
use crate::terminal::capabilities;
use crate::text::{commas, listed};

/// Enough for the whole tree of N = 12.
const MOST_LINES: u64 = 1_000_000;
/// Enough for N = 9. More would only be a grey area.
const MOST_DRAWN: u64 = 10_000;

/// With more open rows, the whole search takes over a minute.
const MOST_ROWS_OF_A_QUICK_TREE: usize = 16;

/// Print the tree of a backtracking search
///
/// It has a node for each queen placed.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  queens tree 4
  queens tree 12 --depth 1
  queens tree 6 --format svg > tree.svg
  queens tree 8 --algorithm constrained --json")]
pub struct Args {
    /// How to search: rows, columns, forward, mrv or constrained
    #[arg(long, value_name = "A", default_value_t, hide_possible_values = true)]
    algorithm: Algorithm,
    /// Stop this many queens down, and give the totals of each subtree there
    #[arg(long, value_name = "D", value_parser = values::depth, allow_negative_numbers = true)]
    depth: Option<usize>,
    /// How to write the tree
    #[arg(long, value_name = "F", value_enum, default_value_t)]
    format: TreeFormat,
    /// Print one JSON object for each queen placed
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Draw the text with ASCII only
    #[arg(long, conflicts_with = "json")]
    ascii: bool,
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    timeout: TimeoutArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
enum TreeFormat {
    /// a line for each node
    #[default]
    Text,
    /// a picture for a slide
    Svg,
}

pub fn run(args: &Args) -> Result<Status> {
    let is_svg = args.format == TreeFormat::Svg;
    ensure!(!(is_svg && args.ascii), "--ascii goes with --format text");
    let has_tree = |algorithm: &Algorithm| algorithm.info().approach == Approach::Backtracking;
    if !has_tree(&args.algorithm) {
        let others = listed(Algorithm::ALL.into_iter().filter(has_tree));
        bail!("`{}` does not backtrack, so it has no tree; {others} do", args.algorithm);
    }
    let position = Arc::new(args.position.load()?);
    Limit::TREE.check(position.size())?;
    if !position.is_legal() {
        return Ok(status::no_solution(&position));
    }

    let monitor = args.timeout.monitor();
    let stepper = Stepper::start(args.algorithm, &position, &Settings::default())?;
    let depth = args.depth.unwrap_or(usize::MAX).min(position.open_rows());
    let most_nodes = if is_svg { MOST_DRAWN } else { MOST_LINES };
    check_size(&stepper, depth, most_nodes, &monitor)?;
    let mut navigator = Navigator::new(stepper);
    let root = with_progress("Counting", &monitor, || Node::grow(&mut navigator, depth, &monitor))?;

    let tree = Tree { root, position: &position, algorithm: args.algorithm, depth };
    let mut out = output::stdout();
    match args.format {
        TreeFormat::Svg => svg::write(&mut out, &tree)?,
        TreeFormat::Text if args.json => lines::json(&mut out, &tree.root, 0)?,
        TreeFormat::Text => {
            let has_unicode = !args.ascii && capabilities::has_unicode();
            let strokes = if has_unicode { lines::UNICODE } else { lines::ASCII };
            lines::text(&mut out, &tree, strokes)?
        }
    }
    out.flush()?;
    Ok(Status::Done)
}

/// Refuses a tree of more than `most_nodes` down to `depth`, and warns of one that will take long.
fn check_size(start: &Stepper, depth: usize, most_nodes: u64, monitor: &Monitor) -> Result<()> {
    const COST: &str =
        "the totals of its subtrees take the whole search, which here is minutes or far more";
    let printable = deepest_within(start, most_nodes, depth, monitor)?;
    let open_rows = start.position().open_rows();
    let is_long = open_rows > MOST_ROWS_OF_A_QUICK_TREE;
    if printable < depth {
        let caveat = if is_long { format!(", but {COST}") } else { String::new() };
        bail!(
            "this tree has more than {} nodes, too many to print; --depth {printable} or less prints its top{caveat}",
            commas(most_nodes)
        );
    }
    if is_long && depth < open_rows {
        output::note(format_args!("only the top of the tree is printed, but {COST}"));
    }
    Ok(())
}

/// How a path through the tree ends.
#[derive(Clone, Copy)]
enum PathEnd {
    DeadEnd,
    Solution,
}

impl PathEnd {
    /// `None` for a node with others below it, even if they are folded.
    fn at(node: &Node) -> Option<Self> {
        let end = if node.solutions > 0 { Self::Solution } else { Self::DeadEnd };
        (node.nodes == 1).then_some(end)
    }
}

/// What is printed.
struct Tree<'a> {
    root: Node,
    position: &'a Position,
    algorithm: Algorithm,
    /// The levels below the root. Nodes on the last may be folded.
    depth: usize,
}
