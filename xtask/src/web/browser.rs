//! Finds the browser that the page's tests drive.

use std::env;
use std::path::PathBuf;

const PROGRAMS: &[&str] = &["chromium", "chromium-browser", "google-chrome", "chrome"];

/// Where installers put a browser that is not on the path.
const PLACES: &[&str] = &[
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

/// The program that `CHROMIUM` names, or else an installed Chromium or Chrome.
pub fn installed() -> Option<PathBuf> {
    if let Some(chosen) = env::var_os("CHROMIUM") {
        return std::path::absolute(chosen).ok().filter(|program| program.is_file());
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path = PROGRAMS.iter().flat_map(|program| {
        env::split_paths(&path)
            .map(move |folder| folder.join(program).with_extension(env::consts::EXE_EXTENSION))
    });
    on_path.chain(PLACES.iter().map(PathBuf::from)).find(|program| program.is_file())
}
