//! The rules that `docs/architecture.md` states. Each fault is one line.

use super::imports::{Files, Graph, circles, graph, is_test};

/// The library's layers. Each imports only earlier ones, and those side by side not one another.
const LAYERS: &[&[&str]] = &[
    &["base"],
    &["parse"],
    &["lang"],
    &["search"],
    &["proof"],
    &["output"],
    &["question"],
    FAMILIES,
    &["api"],
    &["lib.rs"],
];
const FAMILIES: &[&str] = &["josephus", "heap", "pick", "game"];

/// The one file that turns an option into a flag.
const SPELLER: &str = "base/option.rs";

/// What is wrong with any crate.
pub fn faults(files: &Files, is_library: bool) -> Vec<String> {
    let graph = graph(files);
    let mut faults: Vec<_> = circles(&graph).iter().map(|it| describe_circle(&graph, it)).collect();
    for (file, source) in files.iter().filter(|(file, _)| !is_test(file)) {
        if source.has_tests {
            faults.push(format!("{file} holds tests, which go in tests.rs or tests/"));
        }
        if is_library {
            faults.extend(misplaced_imports(&graph, file));
            let flags = source.literals.iter().filter(|text| file != SPELLER && names_a_flag(text));
            faults.extend(flags.map(|text| format!("{file} names a flag in {text:.70}")));
        }
    }
    faults
}

fn describe_circle(graph: &Graph<'_>, circle: &[&str]) -> String {
    let lines = circle.iter().map(|file| {
        let within: Vec<_> = graph[file].iter().copied().filter(|it| circle.contains(it)).collect();
        format!("\n    {file} imports {}", within.join(", "))
    });
    format!("an import circle of {} files:{}", circle.len(), lines.collect::<String>())
}

fn misplaced_imports(graph: &Graph<'_>, file: &str) -> Vec<String> {
    let layer = |file: &str| LAYERS.iter().position(|folders| folders.contains(&folder(file)));
    if layer(file).is_none() {
        return vec![format!("{file} is in no layer")];
    }
    let fault = |origin: &&str| {
        let reason = if folder(origin) != folder(file) {
            (layer(origin) >= layer(file)).then_some("which is not in an earlier layer")?
        } else {
            (is_shown(origin) && is_solver(graph, file)).then_some("though it is a solver")?
        };
        Some(format!("{file} imports {origin}, {reason}"))
    };
    graph[file].iter().filter_map(fault).collect()
}

/// A family's front is its `command.rs`, its `mod.rs`, and the files beside them that only those
/// two import. The rest, apart from `show/`, solves.
fn is_solver(graph: &Graph<'_>, file: &str) -> bool {
    let is_entry = |file: &str| matches!(file.split_once('/'), Some((_, "command.rs" | "mod.rs")));
    let mut users = graph.iter().filter(|(user, _)| folder(user) == folder(file));
    let serves_others = users.any(|(user, origins)| origins.contains(file) && !is_entry(user));
    !is_shown(file) && !is_entry(file) && (file.matches('/').count() > 1 || serves_others)
}

fn is_shown(file: &str) -> bool {
    FAMILIES.contains(&folder(file)) && file.split('/').nth(1) == Some("show")
}

fn folder(file: &str) -> &str {
    file.split_once('/').map_or(file, |(top, _)| top)
}

fn names_a_flag(text: &str) -> bool {
    text.match_indices("--").any(|(at, _)| {
        let is_word = text[at + 2..].starts_with(|c: char| c.is_ascii_lowercase() || c == '{');
        is_word && !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '-')
    })
}
