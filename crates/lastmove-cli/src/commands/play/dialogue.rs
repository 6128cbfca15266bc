//! The loop that shows a match and reads its moves.

use std::io::{self, BufRead, Read, Write};

use lastmove::Error;
use lastmove::play::{Match, Side};

use crate::failure::{Failure, Result};

const WORDS: &str = "Or type hint, moves, undo, help or quit.";
const MOVES_SHOWN: usize = 30;
/// In bytes. It leaves room for any move whose numbers are within the limit on digits.
const LONGEST_LINE: u64 = 1 << 24;

/// Plays to the end of the game or of `input`. `echo` repeats what was read, as a terminal would.
pub fn run(
    mut game: Match,
    mut input: impl BufRead,
    mut out: impl Write,
    echo: bool,
) -> Result<()> {
    writeln!(out, "{}\n{}\n{WORDS}\n\n{game}", game.rules(), game.notation())?;
    while let Some(side) = game.turn() {
        if side == Side::Solver {
            out.flush()?;
            let reply = game.reply()?;
            writeln!(out, "The solver plays {}.\n\n{game}", reply.description())?;
            continue;
        }
        write!(out, "Your move: ")?;
        out.flush()?;
        let line = read_line(&mut input)
            .map_err(|error| Failure::from(error).within("cannot read the moves"))?;
        if echo || line.is_none() {
            let printable = line.iter().flat_map(|line| line.chars()).filter(|c| !c.is_control());
            writeln!(out, "{}", printable.take(200).collect::<String>())?;
        }
        let word = line.map_or("quit".into(), |line| line.to_lowercase());
        if matches!(word.as_str(), "quit" | "q" | "exit") {
            writeln!(out, "The game is left unfinished.")?;
            return Ok(out.flush()?);
        }
        match respond(&mut game, &word) {
            Ok(None) => {}
            Ok(Some(response)) => writeln!(out, "{response}")?,
            Err(Error::Invalid { message, .. }) => writeln!(out, "Try again: {message}.")?,
            Err(refusal @ Error::Limit { .. }) => writeln!(out, "Try again: {refusal}.")?,
            Err(other) => return Err(other.into()),
        }
    }
    if let Some(ending) = game.ending()? {
        writeln!(out, "{ending}")?;
    }
    Ok(out.flush()?)
}

fn respond(game: &mut Match, line: &str) -> lastmove::Result<Option<String>> {
    Ok(Some(match line {
        "" => return Ok(None),
        "hint" => game.hint()?.to_string(),
        "help" | "?" => format!("{}\n{}\n{WORDS}", game.rules(), game.notation()),
        "undo" => match game.undo() {
            Some(undone) => format!("You take back {}.\n\n{game}", undone.description()),
            None => "You have no move to take back.".into(),
        },
        "moves" => {
            let legal = game.legal_moves()?;
            let shown: Vec<_> =
                legal.moves().iter().take(MOVES_SHOWN).map(ToString::to_string).collect();
            let more = legal.more_moves() || legal.moves().len() > shown.len();
            format!("You may play {}{}", shown.join(" | "), if more { " | ..." } else { "" })
        }
        _ => format!("You play {}.", game.play(line)?.description()),
    }))
}

/// The next line, trimmed, or `None` at the end of input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let read = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    if read as u64 == LONGEST_LINE {
        return Err(io::Error::new(
            io::ErrorKind::InvalidData,
            "a line is far too long for a move",
        ));
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((read > 0).then(|| line.trim_start_matches('\u{feff}').trim().into()))
}
