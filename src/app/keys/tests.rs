//! The table names all its keys, and no others work.

use super::{Binding, Scope, TABLE, action, all_keys};
use crate::app::Key::{Char, Ctrl};
use crate::app::{Action, App, Key};

/// The keys that lead to each mode, and to the gallery, the help, a prompt and a menu.
const OPENINGS: [&str; 7] = ["", "v", "\t", "\t\t", "?", "n", "\tm"];

/// The ways in which a label or a line of help may name a key.
fn names(key: Key) -> Vec<String> {
    let name = match key {
        Char(' ') => "space",
        Char(digit @ '0'..='9') => return vec![digit.to_string(), "0-9".to_owned()],
        Char(character) => &character.to_string(),
        Ctrl(letter) => &format!("ctrl-{letter}"),
        Key::Left => "←",
        Key::Right => "→",
        Key::Up => "↑",
        Key::Down => "↓",
        Key::PageUp => "pgup",
        Key::PageDown => "pgdn",
        Key::WheelUp | Key::WheelDown => "wheel",
        Key::BackTab => "shift-tab",
        named => &format!("{named:?}").to_lowercase(),
    };
    vec![name.to_owned()]
}

#[test]
fn a_row_names_each_of_its_keys() {
    let mut unnamed: Vec<&(Key, Action)> = Vec::new();
    for Binding { label, help, keys, .. } in TABLE {
        // The keys that do not fit the label are named in brackets.
        let in_brackets = help.split_once('(').map_or("", |(_, rest)| rest);
        let words: Vec<_> = in_brackets.split([' ', ',', ':', ')']).collect();
        let is_named = |name: &String| label.contains(name) || words.contains(&name.as_str());
        unnamed.extend(keys.iter().filter(|(key, _)| !names(*key).iter().any(is_named)));
    }
    assert!(unnamed.is_empty(), "{unnamed:?}");
}

#[test]
fn h_j_k_and_l_do_what_the_arrows_do() {
    let pairs = [('h', Key::Left), ('j', Key::Down), ('k', Key::Up), ('l', Key::Right)];
    for app in OPENINGS.map(|opening| App::sized(8).after(opening)) {
        for (letter, arrow) in pairs {
            assert_eq!(action(&app, Char(letter)), action(&app, arrow), "{letter}");
        }
    }
}

#[test]
fn only_the_keys_of_the_table_work() {
    let listed = all_keys();
    for opening in OPENINGS {
        let app = App::sized(8).after(opening);
        for key in (' '..='~').map(Char).filter(|key| !listed.contains(key)) {
            assert_eq!(action(&app, key), None, "{key:?} after {opening:?}");
        }
    }
}

#[test]
fn the_manual_lists_the_keys_of_what_opens_over_a_mode() {
    let manual = include_str!("../../../docs/keys.md");
    let scopes = [Scope::Gallery, Scope::Prompt, Scope::Help, Scope::Menu];
    for binding in TABLE.iter().filter(|binding| scopes.contains(&binding.scope)) {
        let row = format!("| `{}` | {} |", binding.label, binding.help);
        assert!(manual.contains(&row), "docs/keys.md should have {row}");
    }
}

#[test]
fn every_line_of_the_help_fits_its_column_at_80_by_24() {
    const COLUMN_WIDTH: usize = 30;
    for binding in TABLE {
        assert!(binding.help.chars().count() <= COLUMN_WIDTH, "{}", binding.help);
    }
}
