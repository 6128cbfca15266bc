//! Finds the browsers that the page's tests drive.

use std::env;
use std::path::PathBuf;

pub struct Browser {
    /// The environment variable that may name its program, and that tells the tests.
    pub variable: &'static str,
    programs: &'static [&'static str],
    /// Where installers put it, if that is not on the path.
    places: &'static [&'static str],
}

pub const CHROMIUM: Browser = Browser {
    variable: "CHROMIUM",
    programs: &["chromium", "chromium-browser", "google-chrome", "chrome"],
    places: &[
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ],
};

pub const FIREFOX: Browser = Browser {
    variable: "FIREFOX",
    programs: &["firefox-esr", "firefox"],
    places: &[
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ],
};

impl Browser {
    /// The program that its variable names, or else an installed one.
    pub fn installed(&self) -> Option<PathBuf> {
        if let Some(chosen) = env::var_os(self.variable) {
            return std::path::absolute(chosen).ok().filter(|program| program.is_file());
        }
        let path = env::var_os("PATH").unwrap_or_default();
        let on_path = self.programs.iter().flat_map(|program| {
            env::split_paths(&path)
                .map(move |folder| folder.join(program).with_extension(env::consts::EXE_EXTENSION))
        });
        on_path.chain(self.places.iter().map(PathBuf::from)).find(|program| program.is_file())
    }
}
