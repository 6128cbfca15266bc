//! `octal-peer METHOD CODE HEAPS PATIENCE` works out Grundy values with one method of `ogs`.
//!
//! It prints the nanoseconds that took and then the values, or nothing if it took more than
//! PATIENCE nanoseconds. It is a program of its own so that it alone is built for the native
//! processor.

use std::error::Error;
use std::io::{BufWriter, Write, stdout};
use std::time::{Duration, Instant};

use ogs::{Game, NaiveSolver, RC2Solver, RCSolver, Solver};

fn run<S: Solver + Iterator<Item = u16>>(
    game: Game,
    heaps: usize,
    patience: Duration,
) -> Option<(Duration, Vec<u16>)>
where
    S::Stats: Default,
{
    let mut values = Vec::with_capacity(heaps);
    let started = Instant::now();
    let mut solver = S::with_capacity(game, heaps);
    while values.len() < heaps {
        values.extend(solver.by_ref().take(1024.min(heaps - values.len())));
        if started.elapsed() > patience {
            return None;
        }
    }
    Some((started.elapsed(), values))
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [method, code, heaps, patience] = &arguments[..] else {
        return Err("usage: octal-peer METHOD CODE HEAPS PATIENCE".into());
    };
    let game = Game::from_ascii(code.as_bytes()).ok_or("not an octal code")?;
    let run = match method.as_str() {
        "naive" => run::<NaiveSolver>,
        "rc" => run::<RCSolver<true>>,
        "rc-static" => run::<RCSolver<false>>,
        "rc2" => run::<RC2Solver<true>>,
        "rc2-static" => run::<RC2Solver<false>>,
        _ => return Err("METHOD is naive, rc, rc-static, rc2 or rc2-static".into()),
    };
    if let Some((time, values)) = run(game, heaps.parse()?, Duration::from_nanos(patience.parse()?))
    {
        let mut out = BufWriter::new(stdout().lock());
        writeln!(out, "{}", time.as_nanos())?;
        values.iter().try_for_each(|value| writeln!(out, "{value}"))?;
        out.flush()?;
    }
    Ok(())
}
