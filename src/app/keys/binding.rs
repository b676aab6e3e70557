//! What a row of the key table can say.

use crate::app::{Action, App, Key, Mode};

/// One row of the table: some keys that belong together, and what each of them does.
pub struct Binding {
    pub scope: Scope,
    /// The keys as the footer, the help screen and the manual name them.
    pub label: &'static str,
    pub help: &'static str,
    pub(super) keys: &'static [(Key, Action)],
    /// Keys with no action of their own, each with the key that it stands for.
    pub(super) aliases: &'static [(Key, Key)],
    pub(super) works: fn(&App) -> bool,
    /// Whether it is for only some algorithms or boards, so that the help lists it only with those.
    pub(super) is_special: bool,
    /// Whether it also works while the help, a menu or a prompt is open.
    pub(super) works_in_dialogs: bool,
    footer: FooterWord,
    /// Whether the footer keeps it however short room is. Of the others, it keeps the earliest.
    pub(super) is_essential: bool,
}

/// What the footer calls a binding.
enum FooterWord {
    Never,
    Always(&'static str),
    Depending(fn(&App) -> Option<&'static str>),
}

/// Where a binding applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    In(Mode),
    /// While the search tree is being walked. The other keys of Watch still work.
    Walk,
    /// In the gallery. The other keys of Browse still work.
    Gallery,
    Everywhere,
    Help,
    Menu,
    Prompt,
}

pub(super) const fn bind(
    scope: Scope,
    label: &'static str,
    help: &'static str,
    keys: &'static [(Key, Action)],
) -> Binding {
    Binding {
        scope,
        label,
        help,
        keys,
        aliases: &[],
        works: |_| true,
        is_special: false,
        works_in_dialogs: false,
        footer: FooterWord::Never,
        is_essential: false,
    }
}

impl Binding {
    /// The keys work only while this holds. The help lists them all the same.
    pub(super) const fn when(self, works: fn(&App) -> bool) -> Self {
        Self { works, ..self }
    }

    /// The keys work, and the help lists them, only while this holds.
    pub(super) const fn only_for(self, works: fn(&App) -> bool) -> Self {
        Self { works, is_special: true, ..self }
    }

    /// The aliases work wherever the keys that they stand for do, whatever is open.
    pub(super) const fn aliases(self, aliases: &'static [(Key, Key)]) -> Self {
        Self { aliases, ..self }
    }

    pub(super) const fn in_dialogs_too(self) -> Self {
        Self { works_in_dialogs: true, ..self }
    }

    pub(super) const fn footer(self, word: &'static str) -> Self {
        Self { footer: FooterWord::Always(word), ..self }
    }

    /// The footer offers it only while this gives a word.
    pub(super) const fn footer_by(self, word: fn(&App) -> Option<&'static str>) -> Self {
        Self { footer: FooterWord::Depending(word), ..self }
    }

    pub(super) const fn essential(self) -> Self {
        Self { is_essential: true, ..self }
    }

    pub(super) fn footer_word(&self, app: &App) -> Option<&'static str> {
        match self.footer {
            FooterWord::Never => None,
            FooterWord::Always(word) => Some(word),
            FooterWord::Depending(word) => word(app),
        }
    }

    pub(super) fn first_key(&self) -> Option<Key> {
        self.keys.first().map(|&(key, _)| key)
    }
}
