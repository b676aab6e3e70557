//! `queens check`.

mod json;
mod report;
mod summary;
mod text;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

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
    Aim, Answers, Boards, Claim, Document, Found, Hints, Log, Origin, Purpose, Review, Symptoms,
    Verdict,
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

/// A board that is judged alone gets a fuller report.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Company {
    Alone,
    AmongOthers,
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
    let document = input::read(&args.file, hints)?;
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
    boards: usize,
    wrong: usize,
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
            boards: 0,
            wrong: 0,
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
        if self.boards == 0 && !has_sized_count {
            let Some(count) = count else { return Err(input::no_board(&self.args.file)) };
            bail!(
                "line {} counts the solutions, but nothing says of which board; give N with --size",
                count.line
            );
        }
        let counted = sections.iter().filter(|section| section.count.is_some());
        let sizes: Vec<_> = counted.filter_map(|section| section.size).collect();
        self.conclude(&sizes, claims, None)
    }

    fn mark_each(&mut self, boards: &mut Boards) -> Result<()> {
        let mut boards = (1..).zip(boards).peekable();
        while let Some((number, found)) = boards.next() {
            let found = found.with_context(|| input::name_of(&self.args.file))?;
            if self.args.last && boards.peek().is_some() {
                continue;
            }
            if number == 1 || self.args.last {
                self.coordinates = found.coordinates();
            }
            let is_alone = self.boards == 0 && boards.peek().is_none();
            let company = if is_alone { Company::Alone } else { Company::AmongOthers };
            self.mark(&found, number, company)?;
        }
        Ok(())
    }

    fn check_log(&mut self, log: Log) -> Result<bool> {
        self.args.reading.note_unused(&log.hint_use);
        let size = log.reading.size;
        self.args.check_set_size(size)?;
        let aim = if self.args.all { Aim::All } else { Aim::Any };
        let review =
            with_progress("Checking", &self.monitor, || Review::of(log, aim, &self.monitor))?;
        self.coordinates = review.coordinates;
        if self.args.last {
            self.mark(&last_board(&review), 1, Company::Alone)?;
            return self.conclude(&[], Vec::new(), None);
        }
        review.misgiving.iter().for_each(note);
        self.report.begin_log(&review);
        for (number, found) in (1..).zip(&review.answers) {
            self.mark(found, number, Company::AmongOthers)?;
        }
        for of_move in review.clashes.chunk_by(|one, next| one.second == next.second) {
            self.symptoms.see_clashes(of_move);
        }
        self.conclude(&[size], Vec::from_iter(review.claim), Some(&review))
    }

    fn mark(&mut self, found: &Found, number: u32, company: Company) -> Result<()> {
        let (position, is_alone) = (&found.position, company == Company::Alone);
        self.args.check_set_size(position.size())?;
        let verdict = Verdict::of(found, &self.monitor)?;
        let is_cheap = is_alone && position.size() <= NUMBERED_UNASKED;
        let is_numbered = verdict == Verdict::Solution && (self.args.number || is_cheap);
        let numbers = if is_numbered { numbers_of(found)? } else { None };
        let origin = Origin { board: number, line: found.line as u32 };
        let marked = Marked::new(found, origin, verdict, numbers, is_alone);
        self.report.board(&marked)?;

        self.boards += 1;
        self.wrong += usize::from(verdict != Verdict::Solution);
        self.symptoms.see_board(position, verdict);
        self.symptoms.see_clashes(&marked.clashes);
        if marked.has_more_clashes {
            self.symptoms.note_unseen_clashes();
        }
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
        let is_right = self.wrong == 0
            && is_search_right
            && claims.iter().all(Claim::holds)
            && sets.iter().all(|set| set.is_complete());
        let may_want_last =
            review.is_none() && !self.args.all && self.symptoms.end_in_their_only_solution();
        let diagnoses = match is_right || may_want_last {
            true => Vec::new(),
            false => self.symptoms.diagnose(&sets, self.coordinates),
        };
        let Self { boards, wrong, coordinates, .. } = *self;
        self.report.end(&Outcome {
            boards,
            wrong,
            sets,
            review,
            claims,
            diagnoses,
            may_want_last,
            coordinates,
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
