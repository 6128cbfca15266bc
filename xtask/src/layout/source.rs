//! What one Rust file defines, imports and says, read from its tokens.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// The segments of a path, such as `crate`, `base`, `Int`.
pub type Path = Vec<String>;

const DEFINING_WORDS: &[&str] =
    &["const", "enum", "fn", "macro_rules", "static", "struct", "trait", "type"];

/// One leaf of a `use` tree.
pub struct Import {
    pub path: Path,
    /// The name that it gets here, or `*`.
    pub name: String,
    pub is_reexport: bool,
}

#[derive(Default)]
pub struct Source {
    pub imports: Vec<Import>,
    /// The paths outside `use` trees. A lone word is a path of one segment.
    pub paths: BTreeSet<Path>,
    pub defined: BTreeSet<String>,
    /// Its literals, without doc comments.
    pub literals: Vec<String>,
    pub has_tests: bool,
}

impl Source {
    pub fn read(text: &str) -> Result<Self, proc_macro2::LexError> {
        let mut source = Self::default();
        source.scan(text.parse()?);
        Ok(source)
    }

    fn scan(&mut self, stream: TokenStream) {
        let tokens: Vec<_> = stream.into_iter().collect();
        let (mut rest, mut is_public) = (&tokens[..], false);
        while let [token, after @ ..] = rest {
            match (token, after) {
                (TokenTree::Ident(word), [next, ..]) if word == "use" && !is_mark(next, '<') => {
                    let end = after.iter().position(|token| is_mark(token, ';'));
                    let (tree, later) = after.split_at(end.unwrap_or(after.len()));
                    self.import(tree, Path::new(), is_public);
                    rest = later;
                    continue;
                }
                (TokenTree::Ident(word), _) => {
                    is_public = word == "pub";
                    if DEFINING_WORDS.iter().any(|defining| word == defining) {
                        let name = after.iter().find(|token| !is_mark(token, '!'));
                        self.defined.extend(name.map(TokenTree::to_string));
                    }
                    let (path, later) = leading_path(rest);
                    self.paths.insert(path);
                    rest = later;
                    continue;
                }
                (TokenTree::Punct(mark), [TokenTree::Group(attribute), ..])
                    if mark.as_char() == '#' && attribute.to_string() == "[test]" =>
                {
                    self.has_tests = true;
                }
                (TokenTree::Group(group), _) => {
                    let first = group.stream().into_iter().next().map(|first| first.to_string());
                    if group.delimiter() != Delimiter::Bracket || first.as_deref() != Some("doc") {
                        self.scan(group.stream());
                    }
                }
                (TokenTree::Literal(literal), _) => self.literals.push(literal.to_string()),
                (TokenTree::Punct(_), _) => {}
            }
            rest = after;
        }
    }

    fn import(&mut self, tree: &[TokenTree], mut path: Path, is_reexport: bool) {
        let (more, rest) = leading_path(tree);
        let is_below = !path.is_empty();
        path.extend(more.into_iter().filter(|segment| !is_below || segment != "self"));
        let name = match rest.last() {
            Some(TokenTree::Group(branches)) => {
                let tokens: Vec<_> = branches.stream().into_iter().collect();
                for branch in tokens.split(|token| is_mark(token, ',')).filter(|it| !it.is_empty())
                {
                    self.import(branch, path.clone(), is_reexport);
                }
                return;
            }
            Some(alias_or_star) => alias_or_star.to_string(),
            None => path.last().cloned().unwrap_or_default(),
        };
        self.imports.push(Import { path, name, is_reexport });
    }
}

/// The path that the tokens start with, and the tokens after it.
fn leading_path(mut tokens: &[TokenTree]) -> (Path, &[TokenTree]) {
    let mut path = Path::new();
    while let [TokenTree::Ident(segment), rest @ ..] = tokens {
        path.push(segment.to_string());
        match rest {
            [TokenTree::Punct(first), second, later @ ..]
                if first.as_char() == ':'
                    && first.spacing() == Spacing::Joint
                    && is_mark(second, ':') =>
            {
                tokens = later;
            }
            _ => return (path, rest),
        }
    }
    (path, tokens)
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}
