//! What all three kinds of game do alike: report, explain and draw a question.

use lastmove::Error;
use pyo3::PyErr;

use crate::released::exception;

pub fn unknown_question(name: &str, known: &str) -> PyErr {
    exception(Error::invalid("question", format!("{name:?} is not one of {known}")))
}

/// The body of a game's `show` method: `how` is `explanation`, `picture` or a format's name.
macro_rules! show {
    ($py:expr, $game:expr, $question:expr, $how:expr) => {{
        let (game, question) = (&$game, $question);
        $crate::released::released($py, || match $how {
            "explanation" => game
                .explain(&question)
                .map(|explanation| (explanation.to_string(), explanation.conclusion().to_owned())),
            "picture" => game
                .draw(&question)
                .map(|picture| (picture.svg().to_owned(), picture.title().to_owned())),
            format => Ok((game.report(&question, format.parse()?)?.into_string()?, String::new())),
        })
    }};
}
pub(crate) use show;
