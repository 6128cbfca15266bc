//! The Python package, with its tools in an environment of their own under `target/python`.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::rust;
use crate::shell::{Result, command, root, run};

const TOOLS: &str = "python/requirements-dev.txt";

fn folder(name: &str) -> PathBuf {
    root().join("target/python").join(name)
}

fn interpreter() -> PathBuf {
    folder("environment").join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
}

pub fn python(arguments: &str) -> Command {
    let mut python = command(interpreter(), arguments);
    python.env("VIRTUAL_ENV", folder("environment")).env("PYTHONPYCACHEPREFIX", folder("bytecode"));
    python
}

fn install_tools() -> Result {
    let (wanted, stamp) = (fs::read(root().join(TOOLS))?, folder("environment/installed.txt"));
    if fs::read(&stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    let system = if cfg!(windows) { "python" } else { "python3" };
    run(command(system, "-m venv --clear").arg(folder("environment"))).map_err(|error| {
        format!("{error}\nThe Python suite needs Python 3.11 or later, with venv.")
    })?;
    run(python("-m pip install --quiet --no-compile --requirement").arg(TOOLS))?;
    Ok(fs::write(stamp, wanted)?)
}

/// Only one benchmark needs it, and it is large.
pub fn install_z3() -> Result {
    install_tools()?;
    run(&mut python("-m pip install --quiet z3-solver==5.5.0.0"))
}

/// Builds the package as a user's `pip install` does, and installs it.
pub fn install_wheel() -> Result {
    install_tools()?;
    let wheels = folder("wheels");
    if wheels.exists() {
        fs::remove_dir_all(&wheels)?;
    }
    let mut build = python("-m maturin build --locked --release --interpreter");
    run(build.arg(interpreter()).arg("--out").arg(&wheels))?;
    run(python(
        "-m pip install --quiet --force-reinstall --no-deps --no-index lastmove --find-links",
    )
    .arg(wheels))
}

/// Runs Python on the package's sources, with the workspace's build of its module among them.
fn run_in_place(arguments: &str) -> Result {
    let built = root().join(format!("target/debug/{DLL_PREFIX}_native{DLL_SUFFIX}"));
    let name = if cfg!(windows) { "_native.pyd" } else { "_native.abi3.so" };
    fs::copy(built, root().join("python/lastmove").join(name))?;
    run(python(arguments).env("PYTHONPATH", root().join("python")))
}

pub fn test() -> Result {
    install_tools()?;
    rust::build()?;
    run_in_place("-m pytest --quiet")?;
    run_in_place("-m mypy.stubtest --mypy-config-file pyproject.toml lastmove")?;
    run(python("-m maturin sdist --out").arg(folder("sources")))
}

pub fn lint() -> Result {
    install_tools()?;
    run(&mut python("-m ruff check --no-cache"))?;
    run(&mut python("-m ruff format --no-cache --check --exclude *.md"))?;
    run(&mut python("-m mypy python/lastmove"))?;
    let mut examples = python("-m mypy --allow-untyped-calls python/examples bench xtask");
    run(examples.env("MYPYPATH", root().join("python")))
}
