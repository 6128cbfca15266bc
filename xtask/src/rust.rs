//! The library and the command.

use crate::shell::{Result, cargo, root, run};

pub fn test() -> Result {
    run(&mut cargo("test --locked -p lastmove -p lastmove-cli -p xtask"))
}

pub fn lint() -> Result {
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo(
        "clippy --locked --all-targets -p lastmove -p lastmove-cli -p xtask -- -D warnings",
    ))?;
    run(&mut cargo("clippy --locked -p lastmove --no-default-features -- -D warnings"))?;
    run(cargo("doc --locked --no-deps -p lastmove").env("RUSTDOCFLAGS", "-D warnings"))?;
    let bench = root().join("bench");
    run(cargo("fmt --all --check").current_dir(&bench))?;
    run(cargo("clippy --locked --all-targets -- -D warnings").current_dir(&bench))
}
