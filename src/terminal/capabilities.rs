//! What the environment says about the terminal. The first frame never waits for the terminal's
//! own word, because that can take a round trip or not come at all.

use super::encoder::GlyphWidths;
use super::pacer::Replier;
use crate::ui::Colours;

/// The value of an environment variable in lower case, unless it is empty.
fn variable(name: &str) -> Option<String> {
    std::env::var_os(name)
        .map(|value| value.to_string_lossy().to_lowercase())
        .filter(|value| !value.is_empty())
}

fn term() -> String {
    variable("TERM").unwrap_or_default()
}

fn locale() -> String {
    ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default()
}

/// Whether it cannot even move the cursor.
pub fn is_dumb() -> bool {
    term() == "dumb"
}

/// Who would reply to the pacer's queries.
pub(super) fn replier() -> Replier {
    replier_of(&term(), |name| variable(name).is_some())
}

fn replier_of(term: &str, is_set: impl Fn(&str) -> bool) -> Replier {
    let is_remote = is_set("SSH_CONNECTION");
    let is_in_multiplexer = is_set("TMUX") || is_set("STY");
    // Of all these variables, only `TERM` gets through `ssh` and `sudo`.
    let is_named_multiplexer = term.starts_with("screen") || term.starts_with("tmux");
    if cfg!(not(unix)) {
        // crossterm's reader would take the replies for keys.
        Replier::Nobody { is_remote }
    } else if is_in_multiplexer && is_remote {
        Replier::Multiplexer
    } else if is_named_multiplexer && !is_in_multiplexer {
        Replier::Unknown
    } else {
        Replier::Terminal { is_remote }
    }
}

pub(super) fn is_in_multiplexer() -> bool {
    ["TMUX", "STY", "ZELLIJ"].into_iter().any(|name| variable(name).is_some())
}

/// Whether the program runs inside GNU screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GnuScreen {
    Yes,
    /// tmux goes by the same `TERM`.
    Perhaps,
    No,
}

pub(super) fn gnu_screen() -> GnuScreen {
    if !term().starts_with("screen") || variable("TMUX").is_some() {
        GnuScreen::No
    } else if variable("STY").is_some() {
        GnuScreen::Yes
    } else {
        GnuScreen::Perhaps
    }
}

pub fn has_unicode() -> bool {
    let term = term();
    // The Linux console speaks UTF-8, but its font has no chess pieces.
    let is_basic = ["linux", "vt", "cons", "dumb"].iter().any(|name| term.starts_with(name));
    // VTE is a modern terminal, whose name only begins like those of DEC's.
    let has_glyphs = !is_basic || term.starts_with("vte");
    let speaks_utf8 = cfg!(windows) || locale().replace('-', "").contains("utf8");
    has_glyphs && speaks_utf8
}

/// In East Asian locales a terminal may draw box lines and blocks two cells wide.
pub fn glyph_widths() -> GlyphWidths {
    let is_east_asian = ["ja", "ko", "zh"].iter().any(|language| locale().starts_with(language));
    if is_east_asian { GlyphWidths::Unsure } else { GlyphWidths::OneCell }
}

pub fn colours() -> Colours {
    colours_of(&term())
}

fn colours_of(term: &str) -> Colours {
    let is_dec = term
        .strip_prefix("vt")
        .is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()));
    let ends_with = |endings: &[&str]| endings.iter().any(|ending| term.ends_with(ending));
    if is_dec || term == "dumb" || ends_with(&["-m", "-mono", "-old"]) {
        Colours::None
    } else if term.starts_with("linux")
        || ["ansi", "cons25", "rxvt", "rxvt-unicode"].contains(&term)
        || ends_with(&["-color", "-8color", "-16color", "-88color"])
    {
        Colours::Eight
    } else if term.starts_with("screen") || term.starts_with("tmux") {
        Colours::Multiplexed
    } else {
        Colours::Many
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_multiplexer_is_trusted_only_where_no_link_lies_beyond_it() {
        for (term, variables, replier) in [
            ("xterm", &["SSH_CONNECTION"][..], Replier::Terminal { is_remote: true }),
            ("xterm", &[], Replier::Terminal { is_remote: false }),
            ("tmux-256color", &["TMUX"], Replier::Terminal { is_remote: false }),
            ("screen", &["STY", "SSH_CONNECTION"], Replier::Multiplexer),
            ("screen", &["SSH_CONNECTION"], Replier::Unknown),
            ("tmux-256color", &[], Replier::Unknown),
        ] {
            assert_eq!(replier_of(term, |name| variables.contains(&name)), replier);
        }
    }

    #[test]
    fn terminals_get_the_colours_they_have() {
        for (terms, colours) in [
            (&["xterm", "xterm-256color", "vte-256color", ""][..], Colours::Many),
            (&["screen", "tmux-256color"], Colours::Multiplexed),
            (&["linux", "ansi", "xterm-color", "xterm-16color"], Colours::Eight),
            (&["xterm-88color", "rxvt-88color", "rxvt-unicode"], Colours::Eight),
            (&["vt100", "vt220", "xterm-mono", "linux-m", "dumb"], Colours::None),
        ] {
            assert!(terms.iter().all(|term| colours_of(term) == colours), "{terms:?}");
        }
    }
}
