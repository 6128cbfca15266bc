//! The benchmarks in `bench/`.

use std::fs;

use crate::python;
use crate::shell::{self, Result, cargo, root};

/// Runs the named benchmarks, or all. Everything is built first, so that nothing else runs then.
pub fn run(names: &[String]) -> Result {
    let mut names = names.to_vec();
    if names.is_empty() {
        for entry in fs::read_dir(root().join("bench/src/bin"))? {
            names.extend(entry?.path().file_stem().map(|name| name.to_string_lossy().into_owned()));
        }
        names.sort();
        names.extend(["python".into(), "z3".into()]);
    }
    shell::run(&mut cargo("build --locked --release -p lastmove-cli"))?;
    shell::run(&mut cargo("build --locked --profile bench -p lastmove-bench"))?;
    names.iter().try_for_each(|name| match name.as_str() {
        "python" => python::install_wheel()
            .and_then(|()| shell::run(&mut python::python("bench/sympy_order.py")))
            .and_then(|()| shell::run(&mut python::python("bench/cached_games.py"))),
        "z3" => python::install_z3()
            .and_then(|()| shell::run(&mut python::python("bench/z3_patterns.py"))),
        _ => shell::run(cargo("run --quiet --profile bench -p lastmove-bench --bin").arg(name)),
    })
}
