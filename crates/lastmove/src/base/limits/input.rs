//! Limits on what is read.

super::limit::declare! {
    /// Decimal digits of a number in an argument, and of every step in working it out.
    pub(crate) DIGITS: "digits" = 1_000_000;
    /// Brackets, signs and powers inside one another in a number.
    pub(crate) NESTING: "nesting in a number" = 100;
    /// Numbers in one LIST, with its ranges written out.
    pub(crate) LIST_LENGTH: "list length" = 20_000_000;
    /// Bytes of a file that is read whole: names, a workbook, or numbers in columns.
    /// A plain list of numbers is streamed, and has no such limit.
    pub FILE_SIZE: "file size" = 200_000_000;
    /// Answers in one `batch --grid`, which is held until its columns can be aligned.
    pub GRID_CELLS: "grid cells" = 10_000_000;
    /// Numbers in one list that `check` generates.
    pub CASE_LENGTH: "case length" = 1_000_000;
    /// Bytes that a program under `check` may print beyond twice the right answer's length,
    /// before its output counts as endless.
    pub EXTRA_OUTPUT: "extra output" = 1_000_000;
}
