//! Which file of a crate imports which. A re-export is followed to the file that defines the item.

use std::collections::{BTreeMap, BTreeSet};

use super::source::Source;

/// A crate's files, by their paths below `src/`.
pub type Files = BTreeMap<String, Source>;

/// For each file, the files that it imports from.
pub type Graph<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

/// Longer chains of re-exports are names that shadow a crate, as in `use csv::csv`.
const LONGEST_CHAIN: usize = 8;

#[derive(Clone, Copy)]
enum Target<'a> {
    Module(&'a str),
    ItemIn(&'a str),
}

pub fn is_test(file: &str) -> bool {
    file.split(['/', '.']).any(|part| part == "tests" || part == "testing")
}

/// The imports of every file but the tests. Passing a name on is not importing it.
pub fn graph(files: &Files) -> Graph<'_> {
    let sources = files.iter().filter(|(file, _)| !is_test(file));
    sources.map(|(file, source)| (file.as_str(), imported(files, file, source))).collect()
}

/// The sets of files that all reach one another.
pub fn circles<'a>(graph: &Graph<'a>) -> BTreeSet<Vec<&'a str>> {
    let reach: Graph<'a> = graph.keys().map(|&file| (file, reachable(graph, file))).collect();
    let circle = |(file, reached): (&&str, &BTreeSet<&'a str>)| -> Vec<&'a str> {
        let leads_back = |other: &&str| reach.get(other).is_some_and(|back| back.contains(file));
        reached.iter().copied().filter(leads_back).collect()
    };
    reach.iter().map(circle).filter(|circle| !circle.is_empty()).collect()
}

fn reachable<'a>(graph: &Graph<'a>, start: &'a str) -> BTreeSet<&'a str> {
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![start]);
    while let Some(file) = waiting.pop() {
        waiting.extend(graph.get(file).into_iter().flatten().filter(|&&next| seen.insert(next)));
    }
    seen
}

fn imported<'a>(files: &'a Files, file: &'a str, source: &Source) -> BTreeSet<&'a str> {
    let is_used = |name: &String| source.paths.iter().any(|path| path[0] == *name);
    let named = source.imports.iter().filter(|it| !it.is_reexport || is_used(&it.name));
    let named = named.map(|import| (&import.path, import.name == "*"));
    let spelled_out = source.paths.iter().filter(|path| path.len() > 1).map(|path| (path, false));
    let origins = named.chain(spelled_out).filter_map(|(path, is_glob)| {
        match resolve(files, file, path, LONGEST_CHAIN)? {
            Target::ItemIn(origin) => Some(origin),
            Target::Module(origin) => is_glob.then_some(origin),
        }
    });
    origins.filter(|&origin| origin != file).collect()
}

/// What `path` means in `file`. A path into another crate gives `file` itself.
fn resolve<'a>(
    files: &'a Files,
    file: &'a str,
    path: &[String],
    hops: usize,
) -> Option<Target<'a>> {
    path.iter().try_fold(Target::Module(file), |target, segment| match target {
        Target::Module(within) => member(files, within, segment, hops.checked_sub(1)?),
        item => Some(item),
    })
}

fn member<'a>(files: &'a Files, file: &'a str, name: &str, hops: usize) -> Option<Target<'a>> {
    let own = module_of(file);
    let module = match name {
        "crate" => String::new(),
        "self" => own.to_owned(),
        "super" => own.rsplit_once('/').map_or("", |(parent, _)| parent).to_owned(),
        _ => format!("{own}/{name}").trim_start_matches('/').to_owned(),
    };
    if let Some(found) = files.keys().find(|other| module_of(other) == module) {
        return Some(Target::Module(found));
    }
    let source = &files[file];
    if let Some(import) = source.imports.iter().find(|import| import.name == name) {
        return resolve(files, file, &import.path, hops).or(Some(Target::ItemIn(file)));
    }
    let globs = source.imports.iter().filter(|import| import.name == "*");
    let mut through_globs =
        globs.filter_map(|glob| match resolve(files, file, &glob.path, hops.min(2))? {
            Target::Module(other) => member(files, other, name, hops.checked_sub(1)?),
            Target::ItemIn(_) => None,
        });
    let is_defined = |target: &Target<'_>| match target {
        Target::ItemIn(origin) => files[*origin].defined.contains(name),
        Target::Module(_) => true,
    };
    let found = if source.defined.contains(name) { None } else { through_globs.find(is_defined) };
    found.or(Some(Target::ItemIn(file)))
}

fn module_of(file: &str) -> &str {
    match file {
        "lib.rs" | "main.rs" => "",
        _ => file.strip_suffix("/mod.rs").or(file.strip_suffix(".rs")).unwrap_or(file),
    }
}
