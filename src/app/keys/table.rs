//! The one table of keys. Dispatch, the footer, the help screen and the manual all read it.

use super::{Binding, Scope, bind};
use crate::app::Key::{Char, Ctrl};
use crate::app::action::{BrowseAction, Heading, PlayAction, WatchAction};
use crate::app::view::CLOSEST_SPAN;
use crate::app::{
    Action, App, Arrows, Effect, HintStage, Key, Mode, Playback, Question, Series, Tempo, Tool,
};
use crate::board::Symmetry;
use crate::explore::{Goal, Seat};
use crate::puzzle::Difficulty;
use crate::stepper::Tuning;

const BROWSE: Scope = Scope::In(Mode::Browse);
const WATCH: Scope = Scope::In(Mode::Watch);
const PLAY: Scope = Scope::In(Mode::Play);

const fn browse(action: BrowseAction) -> Action {
    Action::Browse(action)
}

const fn watch(action: WatchAction) -> Action {
    Action::Watch(action)
}

const fn play(action: PlayAction) -> Action {
    Action::Play(action)
}

const fn go(goal: Goal) -> Action {
    watch(WatchAction::GoTo(goal))
}

const fn walk(heading: Heading) -> Action {
    watch(WatchAction::Walk(heading))
}

const fn move_cursor(heading: Heading) -> Action {
    play(PlayAction::Move(heading))
}

const fn deal(difficulty: Difficulty) -> Action {
    play(PlayAction::Deal(Some(difficulty)))
}

const fn digit(digit: char) -> (Key, Action) {
    (Char(digit), Action::Type(digit))
}

/// Boards above this size are an overview in a common window, so the footer offers zoom.
const FITS_80_BY_24: usize = 20;

/// Where two bindings that work share a key, the earlier one has it.
#[rustfmt::skip]
pub const TABLE: &[Binding] = &[
    bind(Scope::Prompt, "0-9", "type a digit", &[
        digit('0'), digit('1'), digit('2'), digit('3'), digit('4'), digit('5'), digit('6'), digit('7'), digit('8'), digit('9'),
    ]),
    bind(Scope::Prompt, "enter", "go", &[(Key::Enter, Action::Submit)]).footer("go"),
    bind(Scope::Prompt, "backspace", "erase a digit", &[(Key::Backspace, Action::Erase)]),
    bind(Scope::Prompt, "esc", "close the prompt", &[(Key::Esc, Action::Close)]).footer("close").essential(),
    bind(Scope::Help, "esc", "close the help (or ?, enter)", &[(Key::Esc, Action::Close), (Char('?'), Action::Close), (Key::Enter, Action::Close)])
        .footer("close").essential(),
    bind(Scope::Help, "↑↓", "scroll (or wheel)", &[
        (Key::Up, Action::ScrollHelp(-1)), (Key::Down, Action::ScrollHelp(1)), (Key::WheelUp, Action::ScrollHelp(-1)), (Key::WheelDown, Action::ScrollHelp(1)),
    ]),
    bind(Scope::Menu, "enter", "choose (or space, click)", &[(Key::Enter, Action::Submit), (Char(' '), Action::Submit)]).footer("choose"),
    bind(Scope::Menu, "↑↓", "move", &[(Key::Up, Action::MoveInMenu(-1)), (Key::Down, Action::MoveInMenu(1))]).footer("move"),
    bind(Scope::Menu, "esc", "close the menu (or m, v)", &[(Key::Esc, Action::Close), (Char('m'), Action::Close), (Char('v'), Action::Close)]).footer("close").essential(),

    bind(Scope::Everywhere, "esc", "cancel a long search", &[(Key::Esc, Action::Cancel)])
        .when(|app| app.progress().is_some()).footer("cancel"),
    bind(Scope::Everywhere, "F", "the board alone, and back", &[(Char('F'), Action::ToggleFull)]).footer_by(|app| app.is_full.then_some("back")),

    bind(Scope::Gallery, "↑↓", "row above, below (or wheel)", &[
        (Key::Up, browse(BrowseAction::Rows(-1))), (Key::Down, browse(BrowseAction::Rows(1))),
        (Key::WheelUp, browse(BrowseAction::Rows(-1))), (Key::WheelDown, browse(BrowseAction::Rows(1))),
    ]).footer("row"),
    bind(Scope::Gallery, "pgdn", "next page (pgup: previous)", &[(Key::PageDown, browse(BrowseAction::Pages(1))), (Key::PageUp, browse(BrowseAction::Pages(-1)))]).footer("page"),
    bind(Scope::Gallery, "enter", "open it (or esc, click again)", &[(Key::Enter, browse(BrowseAction::ToggleGallery)), (Key::Esc, browse(BrowseAction::ToggleGallery))]).footer("open"),

    bind(BROWSE, "←→", "previous, next (or wheel)", &[
        (Key::Left, browse(BrowseAction::Step(-1))), (Key::Right, browse(BrowseAction::Step(1))),
        (Key::WheelUp, browse(BrowseAction::Step(-1))), (Key::WheelDown, browse(BrowseAction::Step(1))),
    ])
        .when(|app| !app.browse.is_unsolvable()).footer_by(|app| Some(if is_sampling(app) { "sample" } else { "solution" })),
    bind(BROWSE, "a", "watch the search from here", &[(Char('a'), Action::ToggleAnimation)])
        .footer_by(|app| Some(if app.browse.is_unsolvable() { "show why" } else { "animate" })),
    bind(BROWSE, "c", "count the solutions", &[(Char('c'), Action::Count)]).when(App::can_count).footer("count"),
    bind(BROWSE, "↑↓", "larger, smaller board", &[(Key::Up, Action::Resize(1)), (Key::Down, Action::Resize(-1))]).footer("size"),
    bind(BROWSE, "v", "the gallery, and back", &[(Char('v'), browse(BrowseAction::ToggleGallery))])
        .when(|app| !app.browse.is_unsolvable()).footer_by(|app| (!is_in_gallery(app)).then_some("gallery")),
    bind(BROWSE, "home", "first solution", &[(Key::Home, browse(BrowseAction::First))]),
    bind(BROWSE, "end", "last solution", &[(Key::End, browse(BrowseAction::Last))]).when(|app| !is_sampling(app)),
    bind(BROWSE, "r m", "rotate, mirror", &[
        (Char('r'), browse(BrowseAction::Transform(Symmetry::QuarterTurn))), (Char('m'), browse(BrowseAction::Transform(Symmetry::Mirror))),
    ]).when(has_family),
    bind(BROWSE, "g", "go to a solution by number", &[(Char('g'), Action::Ask(Question::Number))])
        .when(|app| !app.browse.is_unsolvable()).footer("go to"),
    bind(BROWSE, "u", "unique solutions only", &[(Char('u'), browse(BrowseAction::ToggleUnique))])
        .when(|app| app.problem.position().is_empty() && !is_sampling(app) && !app.browse.is_unsolvable())
        .footer_by(|app| Some(if app.browse.series() == Series::Unique { "all" } else { "families" })),
    bind(BROWSE, "f", "show the family", &[(Char('f'), browse(BrowseAction::ToggleFamily))]).when(|app| has_family(app) && !is_in_gallery(app)).footer("family"),
    bind(BROWSE, "o", "solutions through each square", &[(Char('o'), browse(BrowseAction::ToggleOverlay))])
        .when(|app| !is_in_gallery(app)).footer("overlay"),
    bind(BROWSE, "click", "pin a queen there, or let go", &[]),

    bind(Scope::Walk, "↑↓", "parent, first child", &[(Key::Up, walk(Heading::Up)), (Key::Down, walk(Heading::Down))]).footer("parent, child"),
    bind(Scope::Walk, "←→", "previous, next branch", &[(Key::Left, walk(Heading::Left)), (Key::Right, walk(Heading::Right))]).when(has_all_arrows).footer("branch"),
    bind(Scope::Walk, "enter", "stop at this node (or esc)", &[(Key::Enter, watch(WatchAction::EndWalk)), (Key::Esc, watch(WatchAction::EndWalk))])
        .footer("stop here"),

    bind(WATCH, "space", "pause, go on", &[(Char(' '), watch(WatchAction::TogglePause))])
        .footer_by(pause_word),
    bind(WATCH, "f", "replay: the first wrong move", &[(Char('f'), watch(WatchAction::GoToMistake))])
        .only_for(can_go_wrong).footer_by(|app| has_mistake_elsewhere(app).then_some("wrong move")),
    bind(WATCH, "←→", "one step back, forward", &[(Key::Left, go(Goal::Steps(-1))), (Key::Right, go(Goal::Steps(1)))])
        .footer_by(|app| Some(if is_alone(app) { "step" } else { "move" })),
    bind(WATCH, "enter", "next solution, or race's end", &[(Key::Enter, watch(WatchAction::RunToSolution))])
        .when(|app| !is_finished(app)).footer_by(|app| Some(if is_alone(app) { "next solution" } else { "finish" })),
    bind(WATCH, "+-", "faster (or =), slower", &[
        (Char('+'), watch(WatchAction::Faster)), (Char('='), watch(WatchAction::Faster)), (Char('-'), watch(WatchAction::Slower)),
    ]).footer_by(|app| (app.watch.tempo() != Tempo::Still).then_some("speed")),
    bind(WATCH, ", .", "line: change the slope", &[(Char(','), watch(WatchAction::Slope(-1))), (Char('.'), watch(WatchAction::Slope(1)))])
        .only_for(is_line).footer("slope"),
    bind(WATCH, "< >", "line: change the offset", &[(Char('<'), watch(WatchAction::Offset(-1))), (Char('>'), watch(WatchAction::Offset(1)))])
        .only_for(is_line).footer("offset"),
    bind(WATCH, "m", "menu of algorithms", &[(Char('m'), Action::OpenMenu(Seat::Own))]).footer("menu"),
    bind(WATCH, "v", "race another algorithm", &[(Char('v'), Action::OpenMenu(Seat::Rival))]).footer_by(|app| Some(if is_alone(app) { "race" } else { "rival" })),
    bind(WATCH, "e", "explain: next lesson page", &[(Char('e'), watch(WatchAction::CyclePage))]).only_for(is_alone).footer("explain"),
    bind(WATCH, "g", "go to step (or click the bar)", &[(Char('g'), Action::Ask(Question::Step))]).footer("go to"),
    bind(WATCH, "w", "walk the tree (or click it)", &[(Char('w'), watch(WatchAction::ToggleWalk))])
        .only_for(has_tree).footer_by(|app| (!has_all_arrows(app)).then_some("walk")),
    bind(WATCH, "s", "next algorithm (S: previous)", &[(Char('s'), watch(WatchAction::CycleAlgorithm(1))), (Char('S'), watch(WatchAction::CycleAlgorithm(-1)))]),
    bind(WATCH, "a", "browse the last solution found", &[(Char('a'), Action::ToggleAnimation)]).footer("browse"),
    bind(WATCH, "[ ]", "previous, next dead end", &[(Char('['), go(Goal::PreviousDeadEnd)), (Char(']'), go(Goal::NextDeadEnd))])
        .only_for(has_tree).footer("dead end"),
    bind(WATCH, "{ }", "previous, next solution", &[(Char('{'), go(Goal::PreviousSolution)), (Char('}'), watch(WatchAction::RunToSolution))]).only_for(is_alone),
    bind(WATCH, "home", "back to the start (or r)", &[(Key::Home, watch(WatchAction::Restart)), (Char('r'), watch(WatchAction::Restart))]),
    bind(WATCH, "end", "on to the end", &[(Key::End, go(Goal::End))]),
    bind(WATCH, "d", "local search: another seed", &[(Char('d'), watch(WatchAction::Reseed))])
        .only_for(|app| app.watch.lineup().takes(Tuning::Seed)).footer("new seed"),
    bind(WATCH, "c", "count the solutions", &[(Char('c'), Action::Count)]).when(App::can_count).footer("count"),
    bind(WATCH, "↑↓", "larger, smaller board", &[(Key::Up, Action::Resize(1)), (Key::Down, Action::Resize(-1))]).footer("size"),

    bind(PLAY, "s", "share: copy your result", &[(Char('s'), Action::Share)]).only_for(|app| is_puzzle(app) && is_solved(app)).footer("copy result"),
    bind(PLAY, "enter", "open a solved board in Browse", &[(Key::Enter, Action::OpenSolution)]).when(is_solved).footer("browse it"),
    bind(PLAY, "space", "place, lift (or enter, click)", &[(Char(' '), play(PlayAction::Use(Tool::Queen))), (Key::Enter, play(PlayAction::Use(Tool::Queen)))])
        .footer_by(queen_word),
    bind(PLAY, "i", "hint; again for more", &[(Char('i'), play(PlayAction::Hint))]).when(|app| !is_solved(app)).footer_by(hint_word),
    bind(PLAY, "←↑↓→", "move the cursor", &[
        (Key::Left, move_cursor(Heading::Left)), (Key::Right, move_cursor(Heading::Right)),
        (Key::Up, move_cursor(Heading::Up)), (Key::Down, move_cursor(Heading::Down)),
    ]).footer_by(|app| (!is_solved(app)).then_some("move")),
    bind(PLAY, "m", "pencil mark: cross, ring, none", &[(Char('m'), play(PlayAction::Use(Tool::Pencil)))]).footer_by(|app| is_puzzling(app).then_some("mark")),
    bind(PLAY, "u", "undo", &[(Char('u'), play(PlayAction::Undo))]).when(|app| app.play.can_undo()).footer("undo"),
    bind(PLAY, "r", "redo", &[(Char('r'), play(PlayAction::Redo))]).when(|app| app.play.can_redo()).footer("redo"),
    bind(PLAY, "#", "count the ways to finish", &[(Char('#'), Action::Count)]).only_for(App::can_count).footer("count"),
    bind(PLAY, "v", "verdict: right so far? (or #)", &[(Char('v'), play(PlayAction::Verdict)), (Char('#'), play(PlayAction::Verdict))])
        .only_for(is_puzzling).footer("verdict"),
    bind(PLAY, "d", "deal a puzzle", &[(Char('d'), play(PlayAction::Deal(None)))]).footer_by(|app| Some(if is_puzzle(app) { "another" } else { "deal" })),
    bind(PLAY, "1 2 3", "deal easy, medium, hard", &[(Char('1'), deal(Difficulty::Easy)), (Char('2'), deal(Difficulty::Medium)), (Char('3'), deal(Difficulty::Hard))]),
    bind(PLAY, "p", "pencil: let clicks make marks", &[(Char('p'), play(PlayAction::TogglePencil))]),
    bind(PLAY, "o", "solutions through each square", &[(Char('o'), play(PlayAction::ToggleOverlay))]).footer_by(|app| (!is_puzzle(app)).then_some("overlay")),
    bind(PLAY, "x", "block (or right-click)", &[(Char('x'), play(PlayAction::Use(Tool::Block)))]).footer_by(|app| (!is_puzzle(app)).then_some("block")),
    bind(PLAY, "a", "watch it completed, or mended", &[(Char('a'), Action::ToggleAnimation)])
        .footer_by(|app| (!is_puzzle(app)).then(|| if app.play.can_be_mended() { "mend" } else { "animate" })),
    bind(PLAY, "b", "browse the ways to finish", &[(Char('b'), Action::BrowseWays)]).footer_by(|app| (!is_puzzle(app) && !is_solved(app)).then_some("browse")),
    bind(PLAY, "c", "clear the board", &[(Char('c'), play(PlayAction::Clear))]).when(|app| !app.play.is_empty()).footer("clear"),
    bind(PLAY, "+-", "larger (or =), smaller board", &[(Char('+'), Action::Resize(1)), (Char('='), Action::Resize(1)), (Char('-'), Action::Resize(-1))])
        .footer("size"),

    bind(Scope::Everywhere, "tab", "next mode (shift-tab: back)", &[(Key::Tab, Action::CycleMode(1)), (Key::BackTab, Action::CycleMode(-1))]).footer("mode"),
    bind(Scope::Everywhere, "hjkl", "the same as the arrows", &[])
        .aliases(&[(Char('h'), Key::Left), (Char('j'), Key::Down), (Char('k'), Key::Up), (Char('l'), Key::Right)]),
    bind(Scope::Everywhere, "n", "type a board size", &[(Char('n'), Action::Ask(Question::Size))]),
    bind(Scope::Everywhere, "p", "drop given queens and blocks", &[(Char('p'), Action::Unpin)])
        .only_for(has_something_to_drop).footer("unpin"),
    bind(Scope::Everywhere, "z Z", "zoom in, out", &[(Char('z'), Action::Zoom(1)), (Char('Z'), Action::Zoom(-1))])
        .when(|app| app.size() > CLOSEST_SPAN).footer_by(|app| (app.size() > FITS_80_BY_24).then_some("zoom")),
    bind(Scope::Everywhere, "HJKL", "pan (or shift-arrows)", &[
        (Char('H'), Action::Pan(Heading::Left)), (Char('J'), Action::Pan(Heading::Down)), (Char('K'), Action::Pan(Heading::Up)), (Char('L'), Action::Pan(Heading::Right)),
    ]).when(|app| app.view.is_zoomed()).footer("pan"),
    bind(Scope::Everywhere, "0", "follow the action again", &[(Char('0'), Action::Follow)]).when(|app| app.view.is_panned()).footer("follow"),
    bind(Scope::Everywhere, "y", "copy the board", &[(Char('y'), Action::Copy)]),
    bind(Scope::Everywhere, "t", "next theme", &[(Char('t'), Action::CycleTheme)]),
    bind(Scope::Everywhere, "T", "queens as pictures, or text", &[(Char('T'), Action::Terminal(Effect::TogglePictures))]),
    bind(Scope::Everywhere, "ctrl-l", "repaint (ctrl-z: suspend)", &[(Ctrl('l'), Action::Terminal(Effect::Repaint)), (Ctrl('z'), Action::Terminal(Effect::Suspend))])
        .in_dialogs_too(),
    bind(Scope::Everywhere, "?", "help", &[(Char('?'), Action::Help)]).footer("help").essential(),
    bind(Scope::Everywhere, "q", "quit (or ctrl-c)", &[(Char('q'), Action::Terminal(Effect::Quit)), (Ctrl('c'), Action::Terminal(Effect::Interrupt))])
        .in_dialogs_too().footer("quit").essential(),
];

// These decide whether a key works, and what the footer calls it.

/// Whether Watch has one search, and not a race.
fn is_alone(app: &App) -> bool {
    app.watch.race().is_none()
}

fn is_line(app: &App) -> bool {
    app.watch.lineup().own.info().takes(Tuning::Slope) && is_alone(app)
}

fn is_finished(app: &App) -> bool {
    app.watch.is_finished()
}

fn has_tree(app: &App) -> bool {
    app.watch.run().is_some_and(|run| run.navigator().has_tree())
}

fn has_something_to_drop(app: &App) -> bool {
    let has_start_board = app.mode == Mode::Watch && app.watch.lineup().settings.start.is_some();
    has_start_board || (app.mode != Mode::Play && !app.problem.position().is_empty())
}

fn can_go_wrong(app: &App) -> bool {
    app.watch.lineup().own.info().can_go_wrong && is_alone(app)
}

fn has_mistake_elsewhere(app: &App) -> bool {
    app.watch.search().stepper().wrong_step().is_some_and(|step| step != app.watch.step())
}

fn has_all_arrows(app: &App) -> bool {
    app.watch.walking() == Some(Arrows::All)
}

fn has_family(app: &App) -> bool {
    app.browse.has_family(&app.problem)
}

fn is_in_gallery(app: &App) -> bool {
    app.mode == Mode::Browse && app.browse.is_in_gallery
}

fn is_sampling(app: &App) -> bool {
    app.browse.series() == Series::Samples
}

fn is_solved(app: &App) -> bool {
    app.play.is_solved()
}

fn is_puzzle(app: &App) -> bool {
    app.play.attempt().is_some()
}

fn is_puzzling(app: &App) -> bool {
    is_puzzle(app) && !is_solved(app)
}

fn pause_word(app: &App) -> Option<&'static str> {
    Some(match app.watch.pace().playback() {
        _ if is_finished(app) => "again",
        Playback::Paused => "go on",
        Playback::Running | Playback::ToSolution => "pause",
    })
}

fn queen_word(app: &App) -> Option<&'static str> {
    let cursor = app.play.cursor();
    let can_lift = app.play.position().has_queen(cursor) && !app.play.is_clue(cursor);
    (!is_solved(app)).then_some(if can_lift { "lift" } else { "place" })
}

fn hint_word(app: &App) -> Option<&'static str> {
    Some(match app.play.hint().map(|hint| hint.stage) {
        None => "hint",
        Some(HintStage::Where) => "why",
        Some(HintStage::Why) => "do it",
    })
}
