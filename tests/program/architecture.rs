//! The rules of docs/architecture.md.

use std::path::{Path, PathBuf};

/// From the bottom up. A folder may use only those before it.
const LAYERS: [&str; 12] = [
    "text", "board", "search", "puzzle", "stepper", "explore", "notation", "check", "app", "ui",
    "terminal", "cli",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(folder) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![folder.to_owned()],
    }
}

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name)
}

/// The names that follow `root::` anywhere in the code, in a `use` with braces too.
fn named_under(root: &str, code: &str) -> Vec<String> {
    let first_word = |path: &str| {
        path.trim_start().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect()
    };
    let mut names = Vec::new();
    for rest in code.split(&format!("{root}::")).skip(1) {
        names.push(first_word(rest));
        let mut depth = 0;
        for (at, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (..=0, _) => break,
                (1, '{' | ',') => names.push(first_word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name: &String| !name.is_empty());
    names
}

#[test]
fn grouped_imports_are_seen() {
    let code = "use crate::{board::{Line, Square},\n ui}; fn f() { crate::cli::main(a, b) }";
    assert_eq!(named_under("crate", code), ["board", "ui", "cli"]);
}

#[test]
fn imports_point_one_way() {
    for (index, layer) in LAYERS.iter().enumerate() {
        let path = if *layer == "text" { folder("text.rs") } else { folder(layer) };
        for file in sources(&path) {
            let code = std::fs::read_to_string(&file).unwrap();
            let mut used = named_under("crate", &code);
            // From the top of a folder, `super` is the crate.
            if file == folder(layer).join("mod.rs") {
                used.extend(named_under("super", &code));
            }
            let higher = used.iter().find(|name| LAYERS[index + 1..].contains(&name.as_str()));
            assert_eq!(higher, None, "{file:?}");
        }
    }
}

#[test]
fn only_the_steppers_name_an_algorithm_and_only_the_crate_root_names_the_feature() {
    let root = folder("");
    let is_test =
        |file: &PathBuf| file.strip_prefix(&root).unwrap().to_string_lossy().contains("test");
    for file in sources(&root).into_iter().filter(|file| !is_test(file)) {
        let code = std::fs::read_to_string(&file).unwrap();
        let is_variant =
            |name: &String| name.starts_with(char::is_uppercase) && *name != name.to_uppercase();
        let names_one = named_under("Algorithm", &code).iter().any(is_variant);
        let is_root = file == folder("lib.rs");
        assert!(!names_one || is_root || file.starts_with(folder("stepper")), "{file:?}");
        assert_eq!(code.contains("feature = \"cli\""), is_root, "{file:?}");
    }
}

#[test]
fn the_app_and_its_widgets_have_no_clock_and_no_io() {
    for file in ["app", "ui"].map(folder).iter().flat_map(|folder| sources(folder)) {
        let code = std::fs::read_to_string(&file).unwrap();
        let has_io =
            named_under("std", &code).iter().any(|name| ["io", "fs"].contains(&name.as_str()));
        assert!(!has_io && !code.contains("Instant") && !code.contains("SystemTime"), "{file:?}");
    }
}

#[test]
fn panels_are_given_what_they_draw_and_not_the_app() {
    let is_no_test = |file: &PathBuf| !file.starts_with(folder("ui/tests"));
    for file in sources(&folder("ui")).into_iter().filter(is_no_test) {
        let code = std::fs::read_to_string(&file).unwrap();
        let names_the_app = code.split(|c: char| !c.is_alphanumeric()).any(|word| word == "App");
        assert_eq!(names_the_app, file.ends_with("screen.rs"), "{file:?}");
    }
}
