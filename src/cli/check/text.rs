//! The report in words and pictures. Its last line is the verdict on the whole.

use std::io::{self, Write};

use super::report::{Marked, Outcome, Report};
use super::summary;
use crate::board::Position;
use crate::check::{AnswerSet, Claim, Diagnosis, Origin, Review, Verdict};
use crate::notation::{self, Coordinates, Look, Marks, with_aside};
use crate::stepper::{Fault, Kind, Mistake};
use crate::text::{commas, counted, harmless};

/// Boards up to this size are drawn.
const DRAWN: usize = 20;
/// Among many boards, only this many wrong ones are drawn.
const PICTURES: usize = 5;
/// On a terminal, so many faults of a kind are shown and the rest are counted.
const FEW: usize = 3;
/// Otherwise a board has all its clashes named, and at least this many faults.
const LEAST_FAULTS_SHOWN: usize = 10;
const MISSING_SHOWN: usize = 20;
/// Long sentences are wrapped on a terminal.
const WIDTH: usize = 79;
const INDENT: &str = "  ";

/// Some words that may be too long for one line.
struct Passage<'a> {
    indent: &'a str,
    text: &'a str,
    /// The same squares as the input names them, from [`Coordinates::aside`].
    aside: Option<&'a str>,
    /// The punctuation at the very end.
    stop: &'a str,
}

pub struct Text<W> {
    out: W,
    look: Look,
    is_terminal: bool,
    /// How many more boards that are no solution may be described.
    descriptions_left: usize,
    pictures_left: usize,
    /// The boards that are no solution and were not described.
    passed_over: usize,
    /// In a log with a wrong move, the wrong answers only follow from it.
    has_mistake: bool,
}

impl<W: Write> Report for Text<W> {
    fn begin_log(&mut self, review: &Review) {
        self.has_mistake = review.script.mistake.is_some();
    }

    fn board(&mut self, marked: &Marked) -> io::Result<()> {
        let &Marked { found, origin, verdict, numbers, is_alone, .. } = marked;
        let (position, size) = (&found.position, found.position.size());
        let is_solution = verdict == Verdict::Solution;
        // A solution among many gets a line only to give its number.
        if self.has_mistake || (is_solution && !is_alone && numbers.is_none()) {
            return Ok(());
        }
        if !is_solution {
            if self.descriptions_left == 0 {
                self.passed_over += 1;
                return Ok(());
            }
            self.descriptions_left -= 1;
        }
        let subject = if is_alone {
            format!("This {size}x{size} board")
        } else {
            format!("Board {}", name(origin))
        };
        let detail = match (verdict, numbers) {
            (_, Some(numbers)) => format!(": {numbers}"),
            (Verdict::Unfinished(_), _) => format!(
                ": it has {} of {}",
                commas(position.queens().len()),
                counted(size, "queen")
            ),
            _ => String::new(),
        };
        writeln!(self.out, "{subject} is {verdict}{detail}.")?;
        if verdict == Verdict::Wrong { self.faults(marked) } else { Ok(()) }
    }

    fn end(&mut self, outcome: &Outcome) -> io::Result<()> {
        if self.passed_over > 0 {
            let are = if self.passed_over == 1 { "is not a solution" } else { "are not solutions" };
            writeln!(
                self.out,
                "{} {are}; pipe the output to see them all.",
                counted(self.passed_over, "more board")
            )?;
        }
        if let Some(review) = outcome.review {
            self.search(review)?;
        }
        // A program that prints only counts has no use for a list of the boards that it lacks.
        let has_only_counts = outcome.boards == 0
            && outcome.review.is_none()
            && outcome.claims.iter().all(Claim::holds);
        if !self.has_mistake && !has_only_counts {
            for set in &outcome.sets {
                self.set_faults(set, outcome.coordinates)?;
            }
        }
        self.diagnoses(outcome)?;
        summary::lines(outcome).iter().try_for_each(|line| writeln!(self.out, "{line}"))
    }
}

impl<W: Write> Text<W> {
    pub fn new(out: W, look: Look, is_terminal: bool) -> Self {
        let descriptions_left = if is_terminal { FEW } else { usize::MAX };
        Self {
            out,
            look,
            is_terminal,
            descriptions_left,
            pictures_left: PICTURES,
            passed_over: 0,
            has_mistake: false,
        }
    }

    /// Writes a sentence, with its full stop after the aside.
    fn sentence(&mut self, text: &str, aside: Option<&str>) -> io::Result<()> {
        self.wrapped(Passage { indent: "", text, aside, stop: "." })
    }

    /// Writes one of the faults that are listed under a board.
    fn list_item(&mut self, text: &str, aside: Option<&str>) -> io::Result<()> {
        self.wrapped(Passage { indent: INDENT, text, aside, stop: "" })
    }

    /// A terminal gets the passage wrapped, and a pipe gets it on one line.
    fn wrapped(&mut self, Passage { indent, text, aside, stop }: Passage) -> io::Result<()> {
        let whole = with_aside(text, aside) + stop;
        if !self.is_terminal {
            return writeln!(self.out, "{indent}{whole}");
        }
        let hanging = format!("{indent}{INDENT}");
        let options =
            textwrap::Options::new(WIDTH).initial_indent(indent).subsequent_indent(&hanging);
        let is_too_long = indent.len() + whole.len() > WIDTH;
        match aside {
            // Since it has to be wrapped anyway, the aside gets a line to itself.
            Some(aside) if is_too_long => {
                writeln!(self.out, "{}", textwrap::fill(text, options))?;
                writeln!(self.out, "{hanging}{aside}{stop}")
            }
            _ => writeln!(self.out, "{}", textwrap::fill(&whole, options)),
        }
    }

    fn diagnosis(&mut self, Diagnosis { observation, cause }: &Diagnosis) -> io::Result<()> {
        let between = if self.is_terminal { '\n' } else { ' ' };
        self.sentence(&format!("{observation}.{between}Usual cause: {cause}"), None)
    }

    /// The likely causes of what is wrong.
    fn diagnoses(&mut self, outcome: &Outcome) -> io::Result<()> {
        let follows_picture =
            outcome.boards == 1 && outcome.sets.is_empty() && outcome.review.is_none();
        let is_set_off = follows_picture || (self.is_terminal && !self.has_mistake);
        if is_set_off && !outcome.diagnoses.is_empty() {
            writeln!(self.out)?;
        }
        outcome.diagnoses.iter().try_for_each(|diagnosis| self.diagnosis(diagnosis))?;
        if outcome.may_want_last {
            self.sentence("The last board is a solution. If the others are only steps on the way, --last judges it alone", None)?;
        }
        Ok(())
    }

    fn faults(&mut self, marked: &Marked) -> io::Result<()> {
        let position = &marked.found.position;
        let coordinates = marked.found.coordinates();
        let clashes = marked
            .clashes
            .iter()
            .map(|clash| (clash.to_string(), coordinates.aside(&[clash.first, clash.second])));
        let on_blocks =
            position.queens_on_blocks().map(|queen| (Position::fault_on_block(queen), None));
        let defect = marked.found.defect.iter().map(|defect| (defect.clone(), None));
        let mut faults = defect.chain(clashes).chain(on_blocks);
        let most = if self.is_terminal && !marked.is_alone {
            FEW
        } else {
            let room_for_defect = 1;
            marked.clashes.len().max(LEAST_FAULTS_SHOWN) + room_for_defect
        };
        for (fault, aside) in faults.by_ref().take(most) {
            self.list_item(&fault, aside.as_deref())?;
        }
        if marked.has_more_clashes || faults.next().is_some() {
            self.list_item("and more", None)?;
        }
        let is_drawn = self.picture(position, Marks { clashes: &marked.clashes, square: None })?;
        if is_drawn && !marked.is_alone {
            writeln!(self.out)?;
        }
        Ok(())
    }

    /// False if the board is too large, or there have been enough pictures.
    fn picture(&mut self, board: &Position, marks: Marks) -> io::Result<bool> {
        let is_drawn = board.size() <= DRAWN && self.pictures_left > 0;
        if is_drawn {
            self.pictures_left -= 1;
            writeln!(self.out)?;
            notation::picture(&mut self.out, board, marks, self.look)?;
        }
        Ok(is_drawn)
    }

    fn search(&mut self, review: &Review) -> io::Result<()> {
        if let Some(mistake) = &review.script.mistake {
            return self.mistake(mistake, review);
        }
        let Some(solution) = &review.unreached else { return Ok(()) };
        let aside = review.coordinates.aside_list(solution);
        self.sentence(
            &format!("The search stops before it comes to the solution {solution}"),
            aside.as_deref(),
        )
    }

    /// Names the first wrong move of a log, quotes its line and draws the board.
    fn mistake(&mut self, mistake: &Mistake, review: &Review) -> io::Result<()> {
        let Mistake { fault, step, line, square, reason, aside } = mistake;
        let which = if review.is_first_mistake { "the first" } else { "a" };
        let accusation = format!("Line {line} is {which} wrong move: it {reason}");
        self.sentence(&accusation, aside.as_deref())?;
        if let Some(text) = review.script.transcript.get(line - 1) {
            writeln!(self.out, "\n  {line} | {}", harmless(text.trim()))?;
        }
        // Where a queen is withdrawn too soon, the picture still has it.
        let is_withdrawal = review.script.cues[step - 1].kind == Kind::Withdraw;
        let board = review.board_after(step - usize::from(is_withdrawal));
        let clashes: Vec<_> = board.clashes().collect();
        // An attack is marked by its clash, and any other fault by its square.
        let square = (*fault != Fault::Attacked).then_some(*square);
        self.picture(&board, Marks { clashes: &clashes, square })?;
        if self.is_terminal {
            writeln!(self.out, "\nTo watch it, give the same log to `queens replay` and press f.")?;
        }
        writeln!(self.out)
    }

    fn set_faults(&mut self, set: &AnswerSet, coordinates: Coordinates) -> io::Result<()> {
        let size = set.size;
        let most = if self.is_terminal { FEW } else { usize::MAX };
        for answer in set.repeated.iter().take(most) {
            let (origin, first) = (answer.origin, answer.first);
            writeln!(self.out, "Board {} repeats board {}.", name(origin), name(first))?;
        }
        if set.repeated.len() > most {
            writeln!(
                self.out,
                "And {}; pipe the output to see them all.",
                counted(set.repeated.len() - most, "more repeat")
            )?;
        }
        let shown = most.min(MISSING_SHOWN);
        for answer in set.missing.iter().take(shown) {
            let (number, solution) = (answer.number, &answer.solution);
            let text = format!("Missing solution {}: {solution}", commas(number));
            let aside = coordinates.aside_list(solution);
            writeln!(self.out, "{}", with_aside(&text, aside.as_deref()))?;
        }
        if set.missing.len() > shown {
            writeln!(self.out, "More are missing; `queens list {size}` prints them all.")?;
        }
        Ok(())
    }
}

/// `3 (line 12)`, to follow the word "board".
fn name(Origin { board, line }: Origin) -> String {
    format!("{board} (line {line})")
}
