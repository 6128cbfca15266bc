//! The web page: the library as WebAssembly, bundled with `web/` into one file.

mod browser;
mod toolchain;

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use browser::{CHROMIUM, FIREFOX};

use crate::shell::{Result, cargo, command, root, run};

const NEEDS_NODE: &str = "Install Node.js 20 or later, with npm.";
const NEEDS_BROWSER: &str = "Install Chromium or Chrome (on Debian: `apt-get install chromium`), \
                             or set CHROMIUM to the program's path.";
const NEEDS_FIREFOX: &str = "Install Firefox (on Debian: `apt-get install firefox-esr`), or set \
                             FIREFOX to the program's path.";

/// Builds `target/web/lastmove.html`.
pub fn build() -> Result {
    build_page("release", "lastmove.html")
}

fn build_page(profile: &str, name: &str) -> Result {
    install_packages()?;
    let library = build_library(profile)?;
    run(command("node", "build.js")
        .arg(library)
        .arg(root().join("target/web").join(name))
        .current_dir(root().join("web")))
}

pub fn test() -> Result {
    if !has_node() {
        return leave_out("the web suite", NEEDS_NODE);
    }
    let mut tests = npm("test");
    match CHROMIUM.installed() {
        Some(program) => _ = tests.env(CHROMIUM.variable, program),
        None if env::var_os(CHROMIUM.variable).is_none() && download_browser().is_ok() => {}
        None => return leave_out("the web suite, for want of a browser", NEEDS_BROWSER),
    }
    match FIREFOX.installed() {
        Some(program) => _ = tests.env(FIREFOX.variable, program),
        None => leave_out("the test in Firefox", NEEDS_FIREFOX)?,
    }
    build_page("page-test", "tested.html")?;
    run(&mut tests)
}

pub fn lint() -> Result {
    if !has_node() {
        return leave_out("the web page's linters", NEEDS_NODE);
    }
    install_packages()?;
    run(&mut npm("run lint"))
}

/// A contributor may lack a tool that their change does not need. CI may not.
fn leave_out(what: &str, remedy: &str) -> Result {
    let message = format!("Left out {what}. {remedy}");
    if env::var("CI").is_ok_and(|value| !matches!(value.as_str(), "" | "0" | "false")) {
        return Err(format!("{message} With CI=true that is a failure.").into());
    }
    eprintln!("{message}");
    Ok(())
}

fn build_library(profile: &str) -> Result<PathBuf> {
    // A folder of its own, since the compiler may not be the one that fills `target/`, and so that
    // this build need not wait for the other.
    let folder = root().join("target/wasm");
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned(), "-Cstrip=symbols".to_owned()];
    // Source paths end up in the page, which should not tell who built it.
    flags.extend(env::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display())));
    run(cargo("build --locked -p lastmove-wasm")
        .args(["--profile", profile, "--target", toolchain::TARGET, "--target-dir"])
        .arg(&folder)
        .env("RUSTC", toolchain::rustc()?)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))?;
    Ok(folder.join(toolchain::TARGET).join(profile).join("lastmove_wasm.wasm"))
}

/// Installs what the lock file names, unless that is what is there.
fn install_packages() -> Result {
    if !has_node() {
        return Err(format!("the web page is bundled with Node.js. {NEEDS_NODE}").into());
    }
    let wanted = fs::read(root().join("web/package-lock.json"))?;
    let installed = root().join("web/node_modules/.installed-lock.json");
    if fs::read(&installed).is_ok_and(|lock| lock == wanted) {
        return Ok(());
    }
    run(&mut npm("ci --no-audit --no-fund"))?;
    Ok(fs::write(installed, wanted)?)
}

fn download_browser() -> Result {
    install_packages()?;
    run(&mut npm("exec -- playwright install --only-shell chromium"))
}

fn has_node() -> bool {
    npm("--version").output().is_ok_and(|output| output.status.success())
}

fn npm(arguments: &str) -> Command {
    let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" }, arguments);
    npm.current_dir(root().join("web"));
    npm
}
