//! `cargo bench --bench link [-- PART...]`: what the screen sends, and how soon it answers.
//! Needs Linux, sshd and tmux.

#[cfg(unix)]
mod class;
#[cfg(unix)]
mod keys;
#[cfg(unix)]
mod links;
#[cfg(unix)]
mod relay;
#[cfg(unix)]
mod screen;
#[path = "../../tests/support/mod.rs"]
mod support;

#[cfg(unix)]
fn main() {
    let parts: [(&str, fn()); 5] = [
        ("screen", screen::measure),
        ("links", links::measure),
        ("tmux", links::inside_tmux),
        ("keys", keys::measure),
        ("class", class::measure),
    ];
    let asked: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    for (name, measure) in parts {
        if asked.is_empty() || asked.iter().any(|part| part == name) {
            measure();
        }
    }
}

#[cfg(not(unix))]
fn main() {}
