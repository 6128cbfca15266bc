//! The option that gives a rule its data.

crate::base::option::options! {
    /// Give a name in the rule its value, as L=3 or 'S={2,3}'. A general game also takes a list, a
    /// list of lists, or @FILE to read either
    SET: Setup "set" = Texts("NAME=VALUE");
}
