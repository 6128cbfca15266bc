//! Every Rust crate of the workspace.
//!
//! Cargo builds the library anew for each set of packages whose dependencies differ in a feature.
//! So every command here names the same set, and the Python suite uses this build too.

use std::process::Command;

use crate::shell::{Result, cargo, run};

/// A Cargo command on the whole workspace, which needs no Python to build Python's module.
fn on_workspace(task: &str, arguments: &str) -> Command {
    let mut command = cargo(&format!("{task} --locked --workspace {arguments}"));
    command.env("PYO3_NO_PYTHON", "1").env("PYO3_BUILD_EXTENSION_MODULE", "1");
    command
}

/// Builds the tests and Python's module.
pub fn build() -> Result {
    run(&mut on_workspace("build", "--exclude lastmove-bench --lib --tests"))
}

pub fn test() -> Result {
    build()?;
    run(&mut on_workspace("test", "--exclude lastmove-bench --no-fail-fast"))
}

pub fn lint() -> Result {
    run(&mut cargo("fmt --all --check"))?;
    crate::layout::check(&[])?;
    run(&mut on_workspace("clippy", "--all-targets -- -D warnings"))?;
    // The library without threads, and its documentation from the same check of its dependencies.
    run(&mut cargo("clippy --locked -p lastmove --no-default-features -- -D warnings"))?;
    run(cargo("doc --locked --no-deps -p lastmove").env("RUSTDOCFLAGS", "-D warnings"))
}
