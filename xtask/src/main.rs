//! The workspace's chores: `cargo xtask test`, `lint`, `ci`, `layout`, `bench` and `web`.

mod bench;
mod layout;
mod python;
mod rust;
mod shell;
mod web;

use std::process::ExitCode;
use std::thread;

use shell::Result;

const USAGE: &str = "usage: cargo xtask TASK

  test [SUITE...]   set up and run the tests
  lint [SUITE...]   formatters, linters, type checkers and rustdoc
  ci [SUITE...]     both
  layout [WORD...]  the layers, imports and folders of the Rust sources
  bench [NAME...]   the benchmarks, as Markdown tables
  web               the web page, as target/web/lastmove.html";

/// One part of the project, with its own tools.
struct Suite {
    name: &'static str,
    test: fn() -> Result,
    lint: fn() -> Result,
}

const SUITES: &[Suite] = &[
    Suite { name: "rust", test: rust::test, lint: rust::lint },
    Suite { name: "python", test: python::test, lint: python::lint },
    Suite { name: "web", test: web::test, lint: web::lint },
];

/// Does the task for the named suites, or all, side by side.
fn for_suites(names: &[String], task: fn(&Suite) -> Result) -> Result {
    if let Some(name) = names.iter().find(|name| SUITES.iter().all(|suite| suite.name != *name)) {
        let known: Vec<_> = SUITES.iter().map(|suite| suite.name).collect();
        return Err(format!("there is no suite {name}; there are {}", known.join(", ")).into());
    }
    let is_chosen = |suite: &&Suite| names.is_empty() || names.iter().any(|it| it == suite.name);
    let failures: Vec<_> = thread::scope(|scope| {
        let chosen = SUITES.iter().filter(is_chosen);
        let running: Vec<_> = chosen.map(|suite| scope.spawn(move || task(suite))).collect();
        let outcomes = running.into_iter().map(|it| it.join().expect("a suite panicked"));
        outcomes.filter_map(|outcome| Some(outcome.err()?.to_string())).collect()
    });
    if failures.is_empty() { Ok(()) } else { Err(failures.join("\n").into()) }
}

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match words.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("test", names)) => for_suites(names, |suite| (suite.test)()),
        Some(("lint", names)) => for_suites(names, |suite| (suite.lint)()),
        Some(("ci", names)) => {
            for_suites(names, |suite| (suite.lint)().and_then(|()| (suite.test)()))
        }
        Some(("layout", words)) => layout::check(words),
        Some(("bench", names)) => bench::run(names),
        Some(("web", [])) => web::build(),
        _ => Err(USAGE.into()),
    };
    if let Err(error) = outcome {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
