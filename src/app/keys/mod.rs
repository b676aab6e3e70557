//! Looks keys up in the [`table`]: for what they do, for the footer, and for the help.

mod binding;
mod conditions;
mod table;
#[cfg(test)]
mod tests;

pub use self::binding::{Binding, Scope};
pub use self::table::TABLE;
use super::{Action, App, Dialog, Key, Mode};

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

#[cfg(test)]
pub fn all_keys() -> Vec<Key> {
    let bound = TABLE.iter().flat_map(|binding| binding.keys).map(|&(key, _)| key);
    let aliases = TABLE.iter().flat_map(|binding| binding.aliases).map(|&(alias, _)| alias);
    bound.chain(aliases).collect()
}
