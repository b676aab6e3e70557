//! `queens check`.

mod early;
mod json;
mod report;
mod summary;
mod text;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use self::early::Watched;
use self::json::Json;
use self::report::{Marked, Outcome, Report};
use self::text::Text;
use super::Status;
use super::format::LookArgs;
use super::input::{self, ReadingArgs};
use super::output::{IgnoringClosedPipe, note};
use super::progress::with_progress;
use super::timeout::JudgingTimeoutArgs;
use crate::board::Limit;
use crate::check::{
    self, Aim, Answers, Boards, Claim, Count, Document, Found, Hints, Log, Origin, Purpose, Review,
    Symptoms, Verdict,
};
use crate::notation::Coordinates;
use crate::search::{Monitor, Numbers};

/// Up to this size, finding a solution's number takes well under a second.
const NUMBERED_UNASKED: usize = 15;

/// Check boards, or the log of a search, and say what is wrong
///
/// Exits with 0 only if every board is a solution, or the search has no wrong move.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  echo 1 5 8 6 3 7 2 4 | queens check
  queens list 6 --format leetcode | queens check --all
  printf '1 2 3 4\\n2 4 1 3' | queens check --last
  python3 my_solver.py | queens check --all")]
pub struct Args {
    /// The file to read; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Require every solution, once each, in any order
    #[arg(long)]
    all: bool,
    /// Judge the last board alone, as for a program that prints its way to an answer
    #[arg(long, conflicts_with = "all")]
    last: bool,
    /// Give each solution's number, however long that takes [default: for one board, up to N = 15]
    #[arg(long)]
    number: bool,
    /// Print one JSON object for each board, and with --all one for the set
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    timeout: JudgingTimeoutArgs,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    reading: ReadingArgs,
}

impl Args {
    /// Refuses `--all` for a board whose solutions cannot be listed.
    fn check_set_size(&self, size: usize) -> Result<()> {
        if self.all {
            Limit::ORDERED.check(size).context("--all")?;
        }
        Ok(())
    }
}

pub fn run(args: &Args) -> Result<Status> {
    if args.json {
        args.look.note_no_effect("with --json");
    }
    if let Some(size) = args.reading.size {
        args.check_set_size(size)?;
    }
    let hints = Hints {
        keeps_defects: args.all || args.last,
        purpose: if args.last { Purpose::JudgeLast } else { Purpose::Judge },
        ..args.reading.hints()
    };
    let source = input::open(&args.file)?;
    let document = match args.last || args.file.is_file() {
        true => check::read(source, hints),
        false => check::read(Watched::new(source, hints), hints),
    };
    let document = document.with_context(|| input::name_of(&args.file))?;
    let mut out = IgnoringClosedPipe::stdout();
    let mut report: Box<dyn Report> = match args.json {
        true => Box::new(Json(&mut out)),
        false => Box::new(Text::new(&mut out, args.look.look(), io::stdout().is_terminal())),
    };
    let mut marker = Marker::new(args, &mut *report);
    let is_right = match document {
        Document::Boards(boards) => marker.check_boards(*boards)?,
        Document::Log(log) => marker.check_log(*log)?,
    };
    drop(report);
    out.flush()?;
    Ok(if is_right { Status::Done } else { Status::No })
}

/// Judges boards one at a time, and keeps only what the end of the report needs.
struct Marker<'a> {
    args: &'a Args,
    report: &'a mut dyn Report,
    monitor: Monitor,
    answers: Answers,
    symptoms: Symptoms,
    coordinates: Coordinates,
    /// The numbers that were passed over and may count the solutions.
    possible_counts: Vec<Count>,
}

impl<'a> Marker<'a> {
    fn new(args: &'a Args, report: &'a mut dyn Report) -> Self {
        Self {
            args,
            report,
            monitor: args.timeout.monitor(),
            answers: Answers::default(),
            symptoms: Symptoms::default(),
            coordinates: Coordinates::default(),
            possible_counts: Vec::new(),
        }
    }

    fn check_boards(&mut self, mut boards: Boards) -> Result<bool> {
        let monitor = self.monitor.clone();
        let outcome = with_progress("Checking", &monitor, || self.mark_each(&mut boards));
        boards.notes().iter().for_each(note);
        outcome?;
        self.args.reading.note_unused(&boards.hint_use);
        let sections = if self.args.last { Vec::new() } else { boards.sections() };
        let claims = Claim::of_sections(&sections, self.args.all, &self.monitor)?;
        let count = sections.iter().find_map(|section| section.count);
        let has_sized_count =
            sections.iter().any(|section| section.count.is_some() && section.size.is_some());
        if self.symptoms.boards == 0 && !has_sized_count {
            let Some(count) = count else {
                let no_board = input::no_board(&self.args.file);
                bail!("{no_board}; a count looks like `N = 4: 2 solutions`");
            };
            bail!(
                "line {} counts the solutions, but nothing says of which board; give N with --size",
                count.line
            );
        }
        if count.is_none() {
            self.possible_counts = boards.possible_counts().collect();
        }
        let counted = sections.iter().filter(|section| section.count.is_some());
        let sizes: Vec<_> = counted.filter_map(|section| section.size).collect();
        self.conclude(&sizes, claims, None)
    }

    fn mark_each(&mut self, boards: &mut Boards) -> Result<()> {
        let boards = boards.filter(|found| !found.as_ref().is_ok_and(|found| found.is_redrawn));
        let mut boards = (1..).zip(boards).peekable();
        while let Some((number, found)) = boards.next() {
            let found = found.with_context(|| input::name_of(&self.args.file))?;
            if self.args.last && boards.peek().is_some() {
                continue;
            }
            if number == 1 || self.args.last {
                self.coordinates = found.coordinates();
            }
            let is_alone = self.symptoms.boards == 0 && boards.peek().is_none();
            self.mark(&found, number, is_alone)?;
        }
        Ok(())
    }

    fn check_log(&mut self, mut log: Log) -> Result<bool> {
        log.notes().iter().for_each(note);
        self.possible_counts = std::mem::take(&mut log.possible_counts);
        self.args.reading.note_unused(&log.hint_use);
        let size = log.reading.size;
        self.args.check_set_size(size)?;
        let aim = if self.args.all { Aim::All } else { Aim::Any };
        let review =
            with_progress("Checking", &self.monitor, || Review::of(log, aim, &self.monitor))?;
        self.coordinates = review.coordinates;
        if self.args.last {
            self.mark(&last_board(&review), 1, true)?;
            return self.conclude(&[], Vec::new(), None);
        }
        review.misgiving.iter().for_each(note);
        self.report.begin_log(&review);
        for (number, found) in (1..).zip(&review.answers) {
            self.mark(found, number, false)?;
        }
        for of_move in review.clashes.chunk_by(|one, next| one.second == next.second) {
            self.symptoms.see_clashes(of_move);
        }
        self.conclude(&[size], Vec::from_iter(review.claim), Some(&review))
    }

    /// A board that `is_alone` in the input gets a fuller report.
    fn mark(&mut self, found: &Found, number: u32, is_alone: bool) -> Result<()> {
        let position = &found.position;
        let verdict = Verdict::of(found, &self.monitor)?;
        self.args.check_set_size(position.size())?;
        let is_cheap = is_alone && position.size() <= NUMBERED_UNASKED;
        let is_numbered = verdict == Verdict::Solution && (self.args.number || is_cheap);
        let numbers = if is_numbered { numbers_of(found)? } else { None };
        let origin = Origin { board: number, line: found.line as u32 };
        let marked = Marked::new(found, origin, verdict, numbers, is_alone);
        self.report.board(&marked)?;

        self.symptoms.see_board(position, verdict);
        self.symptoms.see_clashes(&marked.clashes);
        self.symptoms.has_unseen_clashes |= marked.has_more_clashes;
        if self.args.all {
            self.answers.add(found, verdict, origin);
        }
        Ok(())
    }

    /// Ends the report. With `--all`, each of `sizes` owes its solutions even if it has no board.
    /// True if nothing is wrong.
    fn conclude(
        &mut self,
        sizes: &[usize],
        claims: Vec<Claim>,
        review: Option<&Review>,
    ) -> Result<bool> {
        let sets = match self.args.all {
            true => {
                std::mem::take(&mut self.answers).mark(sizes.iter().copied()).context("--all")?
            }
            false => Vec::new(),
        };
        let is_search_right = review.is_none_or(Review::is_right);
        let Symptoms { boards, wrong, .. } = self.symptoms;
        let is_right = wrong == 0
            && is_search_right
            && claims.iter().all(Claim::holds)
            && sets.iter().all(|set| set.is_complete());
        let is_total =
            |count: &Count| sets.iter().any(|set| set.correct == count.solutions as usize);
        if let (Some(count), Some(set)) =
            (self.possible_counts.iter().min_by_key(|count| count.line), sets.last())
            && is_right
            && !self.possible_counts.iter().any(is_total)
        {
            bail!(
                "the boards are complete, but line {} may count them as {}; if it counts something \
                 else, leave it out, or also print `Total solutions: {}`",
                count.line,
                count.solutions,
                set.correct
            );
        }
        let may_want_last =
            review.is_none() && !self.args.all && self.symptoms.end_in_their_only_solution();
        let diagnoses = match is_right || may_want_last {
            true => Vec::new(),
            false => self.symptoms.diagnose(&sets, self.coordinates),
        };
        self.report.end(&Outcome {
            boards,
            wrong,
            sets,
            review,
            claims,
            diagnoses,
            may_want_last,
            coordinates: self.coordinates,
        })?;
        Ok(is_right)
    }
}

/// The last answer of a log, or if it has none, the board that it ends with.
fn last_board(review: &Review) -> Found {
    if let Some(answer) = review.answers.last() {
        return answer.clone();
    }
    let cues = &review.script.cues;
    let line = cues.last().map_or(1, |cue| cue.line());
    Found::reached(review.board_after(cues.len()), line)
}

/// `None` if the board is no solution. The timeout does not apply to this search.
fn numbers_of(found: &Found) -> Result<Option<Numbers>> {
    let Some(solution) = found.position.solution() else { return Ok(None) };
    let monitor = Monitor::default();
    Ok(Some(with_progress("Numbering", &monitor, || Numbers::of(&solution, &monitor))?))
}
