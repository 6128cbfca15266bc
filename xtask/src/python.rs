//! The Python package, in an environment of its own under `target/python`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::shell::{Result, cargo, command, root, run};

const TOOLS: &str = "python/requirements-dev.txt";

fn environment() -> PathBuf {
    root().join("target/python/environment")
}

fn interpreter() -> PathBuf {
    environment().join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
}

pub fn python(arguments: &str) -> Command {
    let mut python = command(interpreter(), arguments);
    python.env("VIRTUAL_ENV", environment()).env("PYTHONDONTWRITEBYTECODE", "1");
    python
}

/// Builds the package, and installs it with the tools. `profile` is Cargo's.
pub fn install(profile: &str) -> Result {
    let (wanted, stamp) = (fs::read(root().join(TOOLS))?, environment().join("installed.txt"));
    if fs::read(&stamp).ok().as_ref() != Some(&wanted) {
        let system = if cfg!(windows) { "python" } else { "python3" };
        run(command(system, "-m venv --clear").arg(environment())).map_err(|error| {
            format!("{error}\nThe Python suite needs Python 3.11 or later, with venv.")
        })?;
        run(python("-m pip install --quiet --requirement").arg(TOOLS))?;
        fs::write(stamp, wanted)?;
    }
    let wheels = root().join("target/python/wheels");
    if wheels.exists() {
        fs::remove_dir_all(&wheels)?;
    }
    run(python("-m maturin build --locked --profile")
        .arg(profile)
        .arg("--interpreter")
        .arg(interpreter())
        .arg("--out")
        .arg(&wheels))?;
    run(python(
        "-m pip install --quiet --force-reinstall --no-deps --no-index lastmove --find-links",
    )
    .arg(wheels))
}

pub fn test() -> Result {
    install("dev")?;
    run(&mut python("-m pytest --quiet"))
}

pub fn lint() -> Result {
    install("dev")?;
    run(cargo("clippy --locked -p lastmove-py -- -D warnings").env("PYO3_PYTHON", interpreter()))?;
    run(&mut python("-m ruff check --no-cache"))?;
    run(&mut python("-m ruff format --no-cache --check --exclude *.md"))?;
    run(&mut python("-m mypy python/lastmove"))?;
    run(&mut python("-m mypy --allow-untyped-calls python/examples bench/sympy_order.py"))?;
    run(&mut python("-m mypy.stubtest --mypy-config-file pyproject.toml lastmove"))
}
