//! Every family's commands. A new family is one line here, and every front end then has it.

use crate::question::Command;

/// The commands, in the order of the help.
pub const COMMANDS: &[&Command] = &[
    &crate::josephus::command::JOSEPHUS,
    &crate::heap::command::DIVISOR,
    &crate::heap::command::HEAP,
    &crate::pick::command::RING,
    &crate::pick::command::ROW,
    &crate::game::command::GAME,
];
