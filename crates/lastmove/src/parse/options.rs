//! The options that say which file to read, and how.

use crate::base::option::{Opt, options};

options! {
    /// Read the numbers from text, CSV or xlsx; - is standard input
    FILE: Input "file" = File("FILE");
    /// In place of N: the people in seat order, from text, CSV, JSON or xlsx; - is standard input
    NAMES: Input "names" = File("FILE");
    /// Whether the first number is the count of the rest [default: detected]
    COUNTED: Input "counted" = YesNo;
    /// What the comma in 1,000 does
    COMMA: Input "comma" = Choice(&["separates", "groups"]);
    /// The column to read, by header or by number from 1 [default: detected]
    COLUMN: Input "column" = Text("NAME");
    /// Read exactly the rows on these lines, such as 2..30 or 2.. [default: detected]
    LINES: Input "lines" = Text("LIST");
    /// Whether the first row is a header [default: detected]
    HEADER: Input "header" = YesNo;
    /// The file's encoding, such as gbk or windows-1252 [default: detected]
    ENCODING: Input "encoding" = Text("NAME");
    /// The sheet of a workbook [default: the first visible one that holds anything]
    SHEET: Input "sheet" = Text("NAME");
}

/// The options of a command that reads numbers from a file.
pub(crate) const FOR_NUMBERS: &[Opt] = &[FILE, COUNTED, COMMA, COLUMN, LINES, ENCODING, SHEET];

/// The options of a command that reads names from a file.
pub(crate) const FOR_NAMES: &[Opt] = &[NAMES, COLUMN, LINES, HEADER, ENCODING, SHEET];
