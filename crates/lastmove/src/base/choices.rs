//! Enums whose variants have names.

/// Gives an enum of choices `ALL`, `name`, `Display` and `FromStr`, under the names that the
/// command line, JSON, Python and the page all use.
macro_rules! named_choices {
    ($choice:ident, $argument:tt: $($variant:ident = $name:literal $(| $alias:literal)?),+ $(,)?) => {
        impl $choice {
            /// Every choice.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            #[allow(dead_code, reason = "not every choice is an option")]
            pub(crate) const NAMES: &[&str] = &[$($name),+];

            /// The name on the command line and in JSON.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl std::fmt::Display for $choice {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $choice {
            type Err = $crate::Error;

            #[allow(unused_parens, reason = "an argument of several tokens comes in parentheses")]
            fn from_str(name: &str) -> $crate::Result<Self> {
                $($(if name == $alias {
                    return Ok(Self::$variant);
                })?)+
                Self::ALL.iter().copied().find(|choice| choice.name() == name).ok_or_else(|| {
                    let (name, all) = ($crate::base::text::quoted(name), $crate::base::text::joined(Self::ALL, ", "));
                    $crate::Error::invalid($argument, format!("{name} is not one of {all}"))
                })
            }
        }
    };
}
pub(crate) use named_choices;
