//! Finds or installs a Rust compiler that can build for WebAssembly.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::shell::{Result, command, run};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// The compiler and its standard library must match, and conda-forge has both in this version.
const CONDA_VERSION: &str = "1.96.0";

/// The compiler to build with.
pub fn rustc() -> Result<PathBuf> {
    let own = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
    if has_target(&own) {
        return Ok(own);
    }
    let prefix = cache_folder()?.join(format!("lastmove/rust-wasm-{CONDA_VERSION}"));
    let cached = prefix.join(if cfg!(windows) { "Library/bin/rustc.exe" } else { "bin/rustc" });
    if has_target(&cached) {
        return Ok(cached);
    }
    if run(command("rustup", "target add").arg(TARGET)).is_ok() && has_target(&own) {
        return Ok(own);
    }
    eprintln!("rustup could not add {TARGET}: trying conda-forge's Rust {CONDA_VERSION}");
    let mut create = command("micromamba", "create --yes --override-channels -c conda-forge -p");
    create.arg(&prefix).arg(format!("rust={CONDA_VERSION}"));
    if run(create.arg(format!("rust-std-{TARGET}={CONDA_VERSION}"))).is_ok() && has_target(&cached)
    {
        return Ok(cached);
    }
    Err(format!(
        "the web page needs Rust's {TARGET} target, and neither rustup nor micromamba could add \
         it.\nInstall rustup and run `rustup target add {TARGET}`, or install micromamba and run \
         this again."
    )
    .into())
}

fn has_target(rustc: &Path) -> bool {
    let asked = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    asked.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

/// Outside the checkout, so that every clone shares one download.
fn cache_folder() -> Result<PathBuf> {
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"].into_iter().filter_map(env::var_os);
    let usual = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
    let mut folders = named.map(PathBuf::from).chain(env::home_dir().map(|home| home.join(usual)));
    Ok(folders.find(|folder| folder.is_absolute()).ok_or("no cache folder: set XDG_CACHE_HOME")?)
}
