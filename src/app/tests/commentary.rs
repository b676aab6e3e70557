//! The sentences of a running search.

use crate::app::App;
use crate::stepper::Algorithm;

/// Each kind of sentence that is shown while a search runs, and when it first comes.
#[test]
fn a_running_search_is_reported_in_whole_sentences() {
    let mut text = String::new();
    for (size, keys) in [(4, "a"), (3, "a"), (8, "a"), (8, "av\n")] {
        let (mut app, mut kinds) = (App::sized(size).after(keys), Vec::new());
        for tenths in 0..600 {
            let sentence = app.watch.caption().text;
            let kind = sentence.replace(char::is_numeric, "");
            if !kinds.contains(&kind) {
                kinds.push(kind);
                text += &format!(
                    "N = {size}, {tenths:>3} tenths, step {:>4}: {sentence}\n",
                    app.step()
                );
            }
            app.pass(100);
            app = app.settled();
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn a_search_that_goes_on_from_a_solution_still_speaks_of_it() {
    let app = App::paused(8, Algorithm::Rows, 982).after(" ");
    assert!(app.watch.caption().text.starts_with("A solution!"));
}

#[test]
fn the_opening_is_told_the_first_time_that_a_search_is_watched_wherever_it_begins() {
    let told = |app: &mut App| {
        let sentence = |_| {
            app.pass(100);
            app.rest().watch.caption().text
        };
        (0..300).map(sentence).collect::<String>()
    };
    let mut app = App::sized(8).after("→a");
    let first_time = told(&mut app);
    let [gist, lesson] =
        ["Each row in turn", "That is backtracking"].map(|words| first_time.find(words));
    assert!(gist.is_some() && gist < lesson, "{first_time}");
    assert!(!told(app.keys("ag50\na").rest()).contains("That is backtracking"));
}
