//! What a report holds: single values, and lists that are worked out as they are written.

use crate::base::text::quoted;
use crate::{Error, Int, Result};

/// Puts the next numbers of a list at the start of the slice and says how many: 0 at the end.
pub type Fill = Box<dyn FnMut(&mut [u64]) -> Result<usize> + Send>;

/// The items of a list.
pub type Items = Box<dyn Iterator<Item = Result<Value>> + Send>;

/// One value of a report.
#[allow(missing_docs, reason = "most variants are what their names say")]
pub enum Value {
    /// `null` in JSON, `none` in plain, an empty cell in CSV.
    None,
    Bool(bool),
    Int(Int),
    Text(String),
    List(Items),
    /// A long list of numbers, which is printed at a few nanoseconds each.
    Numbers(Fill),
    Object(Vec<(&'static str, Value)>),
}

impl Value {
    pub(crate) fn list<I>(items: I) -> Self
    where
        I: IntoIterator<Item: Into<Value>, IntoIter: Send + 'static>,
    {
        Self::List(Box::new(items.into_iter().map(|item| Ok(item.into()))))
    }

    pub(crate) fn try_list<T: Into<Value>>(
        items: impl Iterator<Item = Result<T>> + Send + 'static,
    ) -> Self {
        Self::List(Box::new(items.map(|item| item.map(Into::into))))
    }

    pub(crate) fn numbers(fill: impl FnMut(&mut [u64]) -> Result<usize> + Send + 'static) -> Self {
        Self::Numbers(Box::new(fill))
    }

    /// `first`, `first + 1`, … without end: an index column beside a list in CSV.
    pub(crate) fn counting(first: impl Into<Int>) -> Self {
        Self::list(std::iter::successors(Some(first.into()), |index| Some(index + 1)))
    }

    pub(super) fn is_list(&self) -> bool {
        matches!(self, Self::List(_) | Self::Numbers(_))
    }

    /// A list's items. Any other value is its own only item.
    pub fn into_items(self) -> Items {
        match self {
            Self::List(items) => items,
            Self::Numbers(mut fill) => {
                let (mut chunk, mut unread) = ([0; 256], 0..0);
                Box::new(std::iter::from_fn(move || {
                    if unread.is_empty() {
                        match fill(&mut chunk) {
                            Ok(filled) => unread = 0..filled,
                            Err(error) => return Some(Err(error)),
                        }
                    }
                    unread.next().map(|index| Ok(chunk[index].into()))
                }))
            }
            single => Box::new(std::iter::once(Ok(single))),
        }
    }

    /// The value as a b-file holds it.
    pub(super) fn into_integer(self) -> Result<Int> {
        match self {
            Self::Int(number) => Ok(number),
            Self::Bool(truth) => Ok(u8::from(truth).into()),
            other => {
                let word = quoted(&other.into_word()?);
                let problem = format!("it holds only integers, and the answer is {word}");
                Err(Error::invalid("bfile", problem))
            }
        }
    }

    /// The value as one item of a line, or one cell. Nested values are joined by spaces.
    ///
    /// # Errors
    /// The first error of a list that is worked out as it is read.
    pub fn into_word(self) -> Result<String> {
        Ok(match self {
            Self::None => "none".into(),
            Self::Bool(value) => value.to_string(),
            Self::Int(value) => value.to_string(),
            Self::Text(text) => text,
            Self::Object(fields) => {
                Self::list(fields.into_iter().map(|field| field.1)).into_word()?
            }
            list => {
                let words = list.into_items().map(|item| item?.into_word());
                words.collect::<Result<Vec<_>>>()?.join(" ")
            }
        })
    }
}

impl From<bool> for Value {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, Into::into)
    }
}

impl<T: Into<Value> + Send + 'static> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::list(items)
    }
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Value {
            fn from(value: $integer) -> Self {
                Self::Int(value.into())
            }
        }
    )*};
}
integers!(Int, &Int, u32, u64, u128, usize, i32, i64, i128);
