//! Helpers that the tests and the benchmarks share. Each uses only some.
#![allow(dead_code)]

#[cfg(unix)]
pub mod pty;
#[cfg(unix)]
pub mod sshd;
