//! Options, declared once, and how a message mentions one.
//!
//! A message never spells an option. It holds the option's identity between marks, and whoever
//! shows the message spells it: `--max-work`, `max_work=`, or the label of a box.

use std::fmt;

/// One option of a command.
#[derive(Clone, Copy, Debug)]
pub struct Opt {
    /// Its identity, in lower case with hyphens.
    pub name: &'static str,
    /// Its mention in a message, for functions that take the name of an argument.
    pub mention: &'static str,
    /// What it decides.
    pub role: Role,
    /// What it takes.
    pub kind: Kind,
    /// Whether a command line gives it by its place.
    pub is_operand: bool,
    /// Whether a command line gives it by its name.
    pub is_flag: bool,
    pub(crate) help: &'static str,
}

/// What an option decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Which game it is.
    Setup,
    /// The position that is asked about, or played from.
    Position,
    /// What is asked. A question has at most one of these.
    Question,
    /// A detail of what is asked.
    Modifier,
    /// Which file to read, and how.
    Input,
    /// What the answer may cost.
    Limit,
}

/// What an option takes. The text is the value's name in the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Nothing: it is on or off.
    Switch,
    /// Yes or no, where the default is to work it out.
    YesNo,
    /// One of these names.
    Choice(&'static [&'static str]),
    /// A whole number.
    Number(&'static str),
    /// Numbers and ranges, with commas between them.
    List(&'static str),
    /// Any number of words, each of which holds numbers.
    Values(&'static str),
    /// Text.
    Text(&'static str),
    /// Text, any number of times.
    Texts(&'static str),
    /// A file.
    File(&'static str),
}

impl Opt {
    /// The option set to `value`, for a message.
    pub(crate) fn with(self, value: impl fmt::Display) -> String {
        format!("{}{VALUE}{value}{CLOSE}", self.mention.trim_end_matches(CLOSE))
    }

    /// What it means, with the options that it mentions spelled.
    pub fn help(self, spelling: Spelling<'_>) -> String {
        spell(&mentioning(self.help.trim()), spelling)
    }

    /// An operand that may also be given by name.
    pub(crate) const fn or_flag(self) -> Self {
        Self { is_flag: true, ..self }
    }

    /// A flag whose spelling is the word after `as`, because another option already has that word
    /// as its name.
    pub(crate) const fn renamed_flag(self) -> Self {
        Self { is_flag: true, is_operand: false, ..self }
    }

    /// Its flag, without the hyphens.
    pub fn long(self) -> &'static str {
        let renamed =
            self.mention.split_once(OPERAND).map(|(_, rest)| rest.trim_end_matches(CLOSE));
        renamed.filter(|word| is_flag(word)).unwrap_or(self.name)
    }

    /// An option that only programs give, such as the page.
    pub(crate) const fn hidden(self) -> Self {
        Self { is_flag: false, is_operand: false, ..self }
    }
}

impl PartialEq for Opt {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Display for Opt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.mention)
    }
}

impl From<Opt> for String {
    fn from(option: Opt) -> Self {
        option.mention.into()
    }
}

/// Declares options as constants, and lists them in `ALL`. An option's doc comment is its help, in
/// which `{start}` mentions another.
///
/// ```text
/// /// How many people
/// PEOPLE: Setup "people" as "N" = Number("N");
/// /// In place of {start}: this seat leaves on turn 1
/// FIRST_OUT: Setup "first-out" = Number("SEAT");
/// /// Every turn of the count, for the page
/// ROUNDS: Question "rounds" = Switch, hidden;
/// ```
macro_rules! options {
    ($(
        $(#[doc = $help:literal])+
        $constant:ident: $role:ident $name:literal $(as $operand:literal)?
            = $kind:ident $(($takes:expr))? $(, $change:ident)*;
    )*) => {
        $(
            $(#[doc = $help])+
            pub const $constant: $crate::base::option::Opt = $crate::base::option::Opt {
                name: $name,
                mention: concat!('\u{fdd0}', $name, $('\u{fdd1}', $operand,)? '\u{fdd3}'),
                role: $crate::base::option::Role::$role,
                kind: $crate::base::option::Kind::$kind $(($takes))?,
                is_operand: !concat!($($operand)?).is_empty(),
                is_flag: concat!($($operand)?).is_empty(),
                help: concat!($($help),+),
            }$(.$change())*;
        )*
        /// The options above, in order.
        #[allow(dead_code, reason = "a command may list them one by one")]
        pub const ALL: &[$crate::base::option::Opt] = &[$($constant),*];
    };
}
pub(crate) use options;

// Unicode keeps these code points for a program's own use, and `printable` escapes them in users'
// text. A mention is OPEN name [OPERAND N] [VALUE value] CLOSE.
const OPEN: char = '\u{fdd0}';
const OPERAND: char = '\u{fdd1}';
const VALUE: char = '\u{fdd2}';
const CLOSE: char = '\u{fdd3}';

/// An option as a message mentions it. `Display` spells it for the command line.
#[derive(Clone, Copy, Debug)]
pub struct Mention<'a> {
    /// The option's [name](Opt::name).
    pub name: &'a str,
    /// The value that it is mentioned with.
    pub value: Option<&'a str>,
    operand: Option<&'a str>,
}

impl fmt::Display for Mention<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.operand {
            Some(flag) if is_flag(flag) => write!(f, "--{flag}")?,
            Some(operand) => f.write_str(operand)?,
            None => write!(f, "--{}", self.name)?,
        }
        self.value.map_or(Ok(()), |value| write!(f, " {value}"))
    }
}

/// Operands are spelled in capitals.
fn is_flag(spelled: &str) -> bool {
    spelled.starts_with(char::is_lowercase)
}

/// A front end's words for options.
pub type Spelling<'a> = &'a dyn Fn(Mention<'_>) -> String;

/// The command line's words, which are also those of the Rust interface.
pub const FLAGS: Spelling<'static> = &|mention| mention.to_string();

/// The text with each mention of an option spelled.
pub(crate) fn spell(text: &str, spelling: Spelling<'_>) -> String {
    fn split(text: &str, mark: char) -> (&str, Option<&str>) {
        text.split_once(mark).map_or((text, None), |(before, after)| (before, Some(after)))
    }
    replace_between(text, OPEN, CLOSE, |inside| {
        let (inside, value) = split(inside, VALUE);
        let (name, operand) = split(inside, OPERAND);
        Some(spelling(Mention { name, value, operand }))
    })
}

/// Turns each `{start}` of a constant text into a mention of that option.
pub(crate) fn mentioning(text: &str) -> String {
    replace_between(text, '{', '}', |name| {
        let is_name = name.len() > 1 && name.bytes().all(|c| c.is_ascii_lowercase() || c == b'-');
        is_name.then(|| format!("{OPEN}{name}{CLOSE}"))
    })
}

fn replace_between(
    text: &str,
    open: char,
    close: char,
    replacement: impl Fn(&str) -> Option<String>,
) -> String {
    let mut pieces = text.split(open);
    let mut replaced = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(close).and_then(|(inside, rest)| Some((replacement(inside)?, rest)))
        {
            Some((words, rest)) => replaced.extend([&words, rest]),
            None => replaced.extend(std::iter::once(open).chain(piece.chars())),
        }
    }
    replaced
}
