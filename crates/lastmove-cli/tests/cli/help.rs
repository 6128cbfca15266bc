use crate::run::{run, stdout};

const COMMANDS: [&str; 10] =
    ["josephus", "divisor", "heap", "ring", "row", "batch", "check", "play", "completions", "man"];

#[test]
fn every_help_leads_with_examples() {
    let helps = COMMANDS.map(|command| stdout(&format!("{command} --help"), ""));
    for help in helps.into_iter().chain([run("", "").stderr, stdout("--help", "")]) {
        let (before_usage, _) = help.split_once("Usage:").unwrap();
        assert!(before_usage.contains("Examples:\n  lastmove "), "{help}");
    }
}

#[test]
fn the_man_page_and_completions_cover_every_command() {
    let page = stdout("man", "");
    assert!(page.is_ascii() && page.contains(".TH lastmove 1") && page.contains(r"\-\-first\-out"));
    for command in COMMANDS {
        assert!(page.contains(&format!(".SH \"LASTMOVE {}\"", command.to_uppercase())));
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = stdout(&format!("completions {shell}"), "");
        assert!(COMMANDS.iter().chain(&["first-out"]).all(|word| script.contains(word)), "{shell}");
    }
}
