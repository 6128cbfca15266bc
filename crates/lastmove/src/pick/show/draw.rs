//! Rings and rows: how each opening ends, and who takes what in a best game.

use crate::base::text::grouped;
use crate::output::draw::kit::{
    Axis, Badge, Colour, Look, Pen, Plot, Ring, Sheet, Strip, Swatch, Token, short, signed,
};
use crate::output::draw::{ONE_BY_ONE, Picture};
use crate::pick::solved::Solved;
use crate::pick::{Openings, Opponent, Pick, Player, Question, Score, Shape, Winner};

/// Columns in a chart of many numbers.
const COLUMNS: usize = 320;

pub(super) fn draw(solved: &Solved, game: &Pick) -> Picture {
    let scene = Scene { game, openings: &solved.openings, line: solved.line.as_deref() };
    let (title, summary) = (scene.title(&solved.question), scene.summary());
    let mut sheet = match game.shape() {
        Shape::Ring if game.values().len() <= ONE_BY_ONE => scene.ring(&title, &summary),
        Shape::Ring => scene.margins(Sheet::new(&title, &summary)),
        Shape::Row => scene.row(Sheet::new(&title, &summary)),
    };
    scene.best_game(&mut sheet);
    sheet.finish()
}

struct Scene<'a> {
    game: &'a Pick,
    openings: &'a Openings,
    line: Option<&'a [u64]>,
}

fn badge(margin: i128) -> Badge {
    match Winner::of_margin(margin) {
        Winner::First => Badge::Up,
        Winner::Draw => Badge::Level,
        Winner::Second => Badge::Down,
    }
}

fn look(moves_before: usize) -> Look {
    if Player::after(moves_before) == Player::First { Look::DARK } else { Look::LIGHT }
}

impl Scene<'_> {
    fn title(&self, question: &Question) -> String {
        let (best, totals) = (self.openings.best(), self.openings.totals());
        let answer = match (question, self.game.shape()) {
            (Question::Summary | Question::Openings, Shape::Ring) => {
                match self.openings.winning().count() {
                    0 => "no opening wins".into(),
                    1 => "1 opening wins".into(),
                    count => format!("{} openings win", grouped(count)),
                }
            }
            (Question::Margin | Question::Openings, _) => {
                format!("the best margin is {}", signed(best.margin, 30))
            }
            (Question::Summary, _) => {
                format!("the first player scores {}", short(totals.first, 30))
            }
            (Question::Winner, _) => match best.winner() {
                Winner::Draw => "a draw".into(),
                winner => format!("the {winner} player wins"),
            },
            _ => format!(
                "a best game ends {} to {}",
                short(totals.first, 30),
                short(totals.second, 30)
            ),
        };
        let count = self.game.values().len();
        let noun = if count == 1 { "number" } else { "numbers" };
        format!("A {} of {} {noun}: {answer}", self.game.shape(), grouped(count))
    }

    fn summary(&self) -> String {
        let taking = match self.game.shape() {
            Shape::Ring => {
                "The first player opens anywhere, and every later number touches one already taken."
            }
            Shape::Row => "The players take turns to take either end.",
        };
        let scoring = match self.game.score() {
            Score::Odd => "An odd number scores one point.",
            Score::Sum => "A number scores its value.",
        };
        let opponent = match self.game.opponent() {
            Opponent::Perfect => "plays perfectly",
            Opponent::Cooperative => "helps the first",
            Opponent::Greedy => "takes the end worth more",
        };
        format!(
            "{taking} {scoring} The second player {opponent}. A margin is the first player's score \
             less the second's."
        )
    }

    fn token(&self, seat: u64, look: Look) -> Token {
        let value = self.game.values()[seat as usize - 1];
        let tip = format!("seat {seat}: {value}");
        Token { note: short(seat, 9), tip, ..Token::new(short(value, 6), look) }
    }

    /// The numbers by seat, less the middle of a long row, with the openings marked.
    fn seats(&self, most: usize) -> Vec<Token> {
        let count = self.game.values().len();
        Token::abridged(count, most, |index| {
            let seat = index as u64 + 1;
            let turn = self.line.into_iter().flatten().position(|&taken| taken == seat);
            let mut token = self.token(seat, turn.map_or(Look::shade(0.0), look));
            if let Some(opening) = self.openings.iter().find(|opening| opening.seat == seat) {
                (token.badge, token.label) =
                    (Some(badge(opening.margin)), signed(opening.margin, 6));
                token.tip += &format!("; opening here ends with margin {}", opening.margin);
            }
            token.marked = seat == self.opening();
            token
        })
    }

    fn opening(&self) -> u64 {
        self.line.map_or_else(|| self.openings.best().seat, |line| line[0])
    }

    fn opening_keys(&self, sheet: &mut Sheet) {
        for (badge, verb) in [(Badge::Up, "wins"), (Badge::Level, "draws"), (Badge::Down, "loses")]
        {
            sheet.key(Swatch::Badge(badge), format!("opening here {verb}"));
        }
        sheet.key(Swatch::Marked, "best opening");
    }

    fn ring(&self, title: &str, summary: &str) -> Sheet {
        let ring = Ring::new(self.seats(ONE_BY_ONE));
        let mut sheet = Sheet::with_room(ring.width(), title, summary);
        let share = format!("{} of {}", self.openings.winning().count(), self.game.values().len());
        ring.paint(&mut sheet).caption([
            "winning openings",
            &share,
            &format!("best: seat {}", self.opening()),
        ]);
        sheet.note("Inside the ring: the seat. Outside: the margin that opening there leads to.");
        self.opening_keys(&mut sheet);
        sheet
    }

    fn row(&self, mut sheet: Sheet) -> Sheet {
        sheet.heading("The row, with seats above and each opening's margin below");
        let most = if self.game.values().len() <= ONE_BY_ONE { ONE_BY_ONE } else { 20 };
        Strip::discs(self.seats(most)).paint(&mut sheet);
        self.opening_keys(&mut sheet);
        sheet
    }

    /// Every opening of a large ring, as the range of margins in each run of seats.
    fn margins(&self, mut sheet: Sheet) -> Sheet {
        let (margins, best) = (self.openings.margins(), self.openings.best());
        let count =
            |wanted| grouped(margins.iter().filter(|&&margin| badge(margin) == wanted).count());
        let [win, draw, lose] = [Badge::Up, Badge::Level, Badge::Down].map(count);
        sheet.heading(&format!("Openings that win: {win}. That draw: {draw}. That lose: {lose}."));
        let run = margins.len().div_ceil(COLUMNS);
        let ranges = ranges(margins.iter().copied(), run);
        let mut plot = chart(&mut sheet, ["seat of the opening", "margin"], margins.len(), &ranges);
        let weight = (0.8 * plot.pitch() * run as f64).max(1.0);
        // Each side of 0 in its own colour, and from 0, so that a level run of margins shows.
        let wins =
            ranges.iter().filter(|range| range.2 > 0).map(|&(x, _, high)| (x, 0.0, high as f64));
        plot.strokes(wins, Pen::line(Colour::GREEN, weight));
        let losses =
            ranges.iter().filter(|range| range.1 < 0).map(|&(x, low, _)| (x, low as f64, 0.0));
        plot.strokes(losses, Pen::line(Colour::RED, weight));
        plot.badge(best.seat as f64, best.margin as f64, Badge::Star);
        if run > 1 {
            sheet.note(&format!(
                "Each bar reaches from 0 to the best and the worst of {} neighbouring openings.",
                grouped(run)
            ));
        }
        sheet.key(Swatch::Block(Pen::fill(Colour::GREEN)), "above 0: wins");
        sheet.key(Swatch::Block(Pen::fill(Colour::RED)), "below 0: loses");
        sheet.key(Swatch::Badge(Badge::Star), format!("best opening: seat {}", grouped(best.seat)));
        sheet
    }

    fn best_game(&self, sheet: &mut Sheet) {
        let totals = self.openings.totals();
        let score = format!("{} to {}", short(totals.first, 30), short(totals.second, 30));
        let Some(line) = self.line else {
            return sheet.note(&format!(
                "A best game ends {score}. It is drawn when the line is asked for."
            ));
        };
        sheet.heading(&format!("A best game, move by move, with seats above: it ends {score}"));
        let most = if line.len() <= 60 { 60 } else { 15 };
        let moves = Token::abridged(line.len(), most, |index| self.token(line[index], look(index)));
        Strip::discs(moves).small().paint(sheet);
        sheet.key(Swatch::Token(Look::DARK), "taken by the first player");
        sheet.key(Swatch::Token(Look::LIGHT), "taken by the second");
        if line.len() > most {
            self.lead(sheet, line);
        }
    }

    /// The first player's lead as a long game goes on.
    fn lead(&self, sheet: &mut Sheet, line: &[u64]) {
        let leads = line.iter().enumerate().scan(0, |lead, (index, &seat)| {
            *lead += Player::after(index).signed(self.game.points()[seat as usize - 1].into());
            Some(*lead)
        });
        let run = line.len().div_ceil(COLUMNS);
        let ranges = ranges(leads, run);
        let mut plot = chart(sheet, ["move", "first player's lead"], line.len(), &ranges);
        let pen = Pen::line(Colour::BLUE, 1.4);
        plot.line(
            ranges.iter().flat_map(|&(x, low, high)| [(x, low as f64), (x, high as f64)]),
            pen,
        );
        sheet.key(Swatch::Line(pen), "the lead so far");
    }
}

/// For each `run` of values, counted from 1: where it starts, its least and its greatest.
fn ranges(values: impl Iterator<Item = i128>, run: usize) -> Vec<(f64, i128, i128)> {
    let mut ranges: Vec<(f64, i128, i128)> = Vec::new();
    for (index, value) in values.enumerate() {
        match ranges.get_mut(index / run) {
            Some((_, low, high)) => (*low, *high) = (value.min(*low), value.max(*high)),
            None => ranges.push((index as f64 + 1.0, value, value)),
        }
    }
    ranges
}

fn chart<'a>(
    sheet: &'a mut Sheet,
    names: [&'a str; 2],
    count: usize,
    ranges: &[(f64, i128, i128)],
) -> Plot<'a> {
    let (low, high) =
        ranges.iter().fold((0, 0), |(low, high), range| (range.1.min(low), range.2.max(high)));
    let mut plot = Plot::new(
        sheet,
        170.0,
        Axis::new(names[0], 1, count as u64),
        Axis::new(names[1], low, high),
    );
    plot.axes();
    plot
}
