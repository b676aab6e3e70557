//! What a key does, and how the footer and the help offer it. All three come from the [`TABLE`].

mod table;
#[cfg(test)]
mod tests;

pub use self::table::TABLE;
use super::{Action, App, Dialog, Effect, Key, Mode};

impl App {
    pub fn press(&mut self, key: Key) -> Option<Effect> {
        match action(self, key) {
            Some(action) => return self.update(action),
            // These are pressed in passing, with nothing expected of them.
            None if matches!(key, Key::Esc | Key::WheelUp | Key::WheelDown) => {}
            // Without a remark, the program would seem dead under Caps Lock or another alphabet.
            None => self.remark(&format!(
                "{} does nothing here. ? is for help, and q or ctrl-c quits.",
                name_of(key)
            )),
        }
        None
    }
}

/// One row of the table: some keys that belong together, and what each of them does.
pub struct Binding {
    pub scope: Scope,
    /// The keys as the footer, the help screen and the manual name them.
    pub label: &'static str,
    pub help: &'static str,
    keys: &'static [(Key, Action)],
    /// Keys with no action of their own, each with the key that it stands for.
    aliases: &'static [(Key, Key)],
    works: fn(&App) -> bool,
    /// Whether it is for only some algorithms or boards, so that the help lists it only with those.
    is_special: bool,
    /// Whether it also works while the help, a menu or a prompt is open.
    works_in_dialogs: bool,
    footer: FooterWord,
    /// Whether the footer keeps it however short room is. Of the others, it keeps the earliest.
    is_essential: bool,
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

const fn bind(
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
    const fn when(self, works: fn(&App) -> bool) -> Self {
        Self { works, ..self }
    }

    /// The keys work, and the help lists them, only while this holds.
    const fn only_for(self, works: fn(&App) -> bool) -> Self {
        Self { works, is_special: true, ..self }
    }

    /// The aliases work wherever the keys that they stand for do, whatever is open.
    const fn aliases(self, aliases: &'static [(Key, Key)]) -> Self {
        Self { aliases, ..self }
    }

    const fn in_dialogs_too(self) -> Self {
        Self { works_in_dialogs: true, ..self }
    }

    const fn footer(self, word: &'static str) -> Self {
        Self { footer: FooterWord::Always(word), ..self }
    }

    /// The footer offers it only while this gives a word.
    const fn footer_by(self, word: fn(&App) -> Option<&'static str>) -> Self {
        Self { footer: FooterWord::Depending(word), ..self }
    }

    const fn essential(self) -> Self {
        Self { is_essential: true, ..self }
    }

    fn footer_word(&self, app: &App) -> Option<&'static str> {
        match self.footer {
            FooterWord::Never => None,
            FooterWord::Always(word) => Some(word),
            FooterWord::Depending(word) => word(app),
        }
    }

    fn first_key(&self) -> Option<Key> {
        self.keys.first().map(|&(key, _)| key)
    }
}

/// A key as the screen offers it, with a word for what it does.
#[derive(Clone, Copy)]
pub struct KeyOffer<'a> {
    pub label: &'a str,
    pub word: &'a str,
}

/// The keys that the footer may offer.
#[derive(Default)]
pub struct FooterKeys {
    /// These are shown as far as there is room, from the first on.
    pub wanted: Vec<KeyOffer<'static>>,
    pub essential: Vec<KeyOffer<'static>>,
}

/// The part of a mode that is on, if it has keys of its own.
fn inner_scope(app: &App) -> Option<Scope> {
    match app.mode {
        Mode::Browse if app.browse.is_in_gallery => Some(Scope::Gallery),
        Mode::Watch if app.watch.walking().is_some() => Some(Scope::Walk),
        _ => None,
    }
}

/// The bindings that work now.
fn active(app: &App) -> impl Iterator<Item = &'static Binding> {
    let is_in_scope = |binding: &Binding| match (&app.dialog, binding.scope) {
        (None, Scope::In(mode)) => mode == app.mode,
        (None, scope @ (Scope::Walk | Scope::Gallery)) => inner_scope(app) == Some(scope),
        (None, Scope::Everywhere)
        | (Some(Dialog::Help { .. }), Scope::Help)
        | (Some(Dialog::Menu(_)), Scope::Menu)
        | (Some(Dialog::Prompt(_)), Scope::Prompt) => true,
        (Some(_), Scope::Everywhere) => binding.works_in_dialogs,
        _ => false,
    };
    TABLE.iter().filter(move |binding| is_in_scope(binding) && (binding.works)(app))
}

/// What a key does now, if anything.
pub fn action(app: &App, key: Key) -> Option<Action> {
    let mut aliases = TABLE.iter().flat_map(|binding| binding.aliases);
    let key = aliases.find(|(alias, _)| *alias == key).map_or(key, |&(_, meant)| meant);
    active(app)
        .flat_map(|binding| binding.keys)
        .find(|(bound, _)| *bound == key)
        .map(|&(_, action)| action)
}

pub fn for_footer(app: &App) -> FooterKeys {
    // Where two bindings share a key, it does what the earlier says.
    let has_its_key = |binding: &&Binding| {
        binding.keys.first().is_some_and(|&(key, bound)| action(app, key) == Some(bound))
    };
    let mut keys = FooterKeys::default();
    for binding in active(app).filter(has_its_key) {
        let Some(word) = binding.footer_word(app) else { continue };
        let list = if binding.is_essential { &mut keys.essential } else { &mut keys.wanted };
        list.push(KeyOffer { label: binding.label, word });
    }
    keys
}

/// The keys of the current mode, and those that work everywhere.
/// The keys of a walk or of the gallery stand in for those that they take over.
pub fn for_help(app: &App) -> Vec<&'static Binding> {
    let is_inner =
        |binding: &&Binding| inner_scope(app) == Some(binding.scope) && (binding.works)(app);
    let inner: Vec<_> = TABLE.iter().filter(is_inner).collect();
    let is_listed = |binding: &&Binding| {
        let is_taken_over = inner.iter().any(|other| other.first_key() == binding.first_key());
        [Scope::In(app.mode), Scope::Everywhere].contains(&binding.scope)
            && (!binding.is_special || (binding.works)(app))
            && !is_taken_over
    };
    inner.iter().copied().chain(TABLE.iter().filter(is_listed)).collect()
}

/// A key as a sentence begins with it.
fn name_of(key: Key) -> String {
    let is_one_cell = |character: char| textwrap::core::display_width(&character.to_string()) == 1;
    match key {
        Key::Char(' ') => "Space".to_owned(),
        Key::Char(character) if is_one_cell(character) && !character.is_control() => {
            format!("The key {character}")
        }
        Key::Ctrl(letter) => format!("Ctrl-{letter}"),
        Key::Char(_) | Key::Other => "That key".to_owned(),
        named => format!("{named:?}"),
    }
}

#[cfg(test)]
pub fn all_keys() -> Vec<Key> {
    let bound = TABLE.iter().flat_map(|binding| binding.keys).map(|&(key, _)| key);
    let aliases = TABLE.iter().flat_map(|binding| binding.aliases).map(|&(alias, _)| alias);
    bound.chain(aliases).collect()
}
