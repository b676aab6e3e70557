//! `cargo bench --bench link`: what the screen sends, and how soon it answers. Needs Linux and sshd.

#[cfg(unix)]
mod relay;
#[cfg(unix)]
mod screen;
#[path = "../../tests/support/mod.rs"]
mod support;

fn main() {
    #[cfg(unix)]
    screen::measure();
}
