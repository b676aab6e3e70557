//! The `queens` program. Its code is in the library's private modules, starting from `cli`.

fn main() -> std::process::ExitCode {
    queens::main()
}
