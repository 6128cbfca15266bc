mod code;
mod mask;
mod moves;
mod planes;
mod repeat;
mod sift;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use super::census::Census;
use super::confirm::Confirmer;
use super::guess::Guesser;
use super::keys::Keys;
use super::moves::Moves;
use super::{Code, Game, Table};
use crate::base::cpu::Isa;
use crate::heap::period::least::Period;
use crate::heap::table::values::Values;
use crate::{Control, Error, Progress};

fn game(name: &str) -> Game {
    if name == "grundy" { Game::Grundy } else { Game::Octal(Code::parse(name).unwrap()) }
}

/// Which values the moves of the heap after `values` reach. The last entry is never reached.
fn literal_options(game: &Game, values: &[u32], bound: usize) -> Vec<bool> {
    let (heap, mut reached) = (values.len(), vec![false; bound + 1]);
    for amount in 0..=game.most_taken().min(heap) {
        let rest = heap - amount;
        if game.leaves(amount, usize::from(rest > 0)) {
            reached[if rest > 0 { values[rest] as usize } else { 0 }] = true;
        }
        if game.leaves(amount, 2) {
            let most = if *game == Game::Grundy { rest.saturating_sub(1) / 2 } else { rest / 2 };
            for part in 1..most + 1 {
                reached[(values[part] ^ values[rest - part]) as usize] = true;
            }
        }
    }
    reached
}

fn literal_value(game: &Game, values: &[u32]) -> u32 {
    literal_options(game, values, 1024).iter().take_while(|&&reached| reached).count() as u32
}

fn literal(game: &Game, len: usize) -> Vec<u32> {
    let mut values = Vec::new();
    while values.len() < len {
        values.push(literal_value(game, &values));
    }
    values
}

/// Extends `table`, and gives the work.
fn extend(table: &mut Table, len: usize, threads: usize) -> u64 {
    let control = Control::new().threads(threads);
    let mut meter = control.budget().open_meter("testing");
    table.extend(len as u64, &control.budget(), &mut meter).unwrap();
    meter.done()
}

fn tabulated(name: &str, len: usize) -> Table {
    let mut table = Table::new(game(name));
    extend(&mut table, len, 2);
    table
}

fn listed(table: &Table) -> Vec<u32> {
    table.values().iter().collect()
}

fn proof(table: &Table) -> Option<Period> {
    table.proved_period(&mut Control::new().budget().open_meter("testing")).unwrap()
}

fn short_codes() -> impl Iterator<Item = String> {
    (0..1024).map(|code| format!("{}.{:03o}", code / 512 * 4, code % 512))
}

#[test]
fn every_short_code_matches_a_plain_mex() {
    for name in short_codes().chain(["grundy".into()]) {
        assert_eq!(listed(&tabulated(&name, 150)), literal(&game(&name), 150), "{name}");
    }
}

#[test]
fn random_codes_match_a_plain_mex_through_stretches_and_doubts() {
    let mut random = fastrand::Rng::with_seed(41);
    let (isas, mut rolled_back) = (Isa::available(), 0);
    for round in 0..200 {
        let digits: String = (0..random.usize(2..6)).map(|_| random.digit(8)).collect();
        let name = format!("{}.{digits}", if random.u8(..8) == 0 { 4 } else { 0 });
        let expected = literal(&game(&name), 2000);
        // Few codes are calm enough to guess so early, so each is also made to guess rashly.
        for rash in [false, true] {
            let mut table = Table::with_isa(game(&name), isas[round % isas.len()]);
            if rash {
                (table.census.sparseness, table.stretches.shortest) = (2, 2);
            }
            extend(&mut table, random.usize(..expected.len()), 1);
            extend(&mut table, expected.len(), 2);
            rolled_back += usize::from(rash && table.stretches.last_doubt > 0);
            assert_eq!(listed(&table), expected, "{name}");
        }
    }
    assert!(rolled_back >= 20, "only {rolled_back} codes rolled back");
}

#[test]
fn sparse_games_match_a_plain_mex_past_a_late_rare_heap() {
    for (name, len) in [("0.16", 14_500), ("0.354", 6000), ("0.644", 6000), ("0.104", 6000)] {
        let table = tabulated(name, len);
        assert_eq!(listed(&table), literal(&game(name), len), "{name}");
        assert!(name != "0.16" || table.stretches.last_doubt > 8192);
    }
}

#[test]
fn values_and_work_are_the_same_for_any_threads_and_instruction_set() {
    for (name, len) in [("0.376", 40_000), ("0.127", 35_000), ("0.56", 90_000), ("0.007", 9000)] {
        let run = |isa, threads| {
            let mut table = Table::with_isa(game(name), isa);
            let steps = [len / 2, len - 4000, len - 1000, len];
            (steps.map(|len| extend(&mut table, len, threads)), listed(&table))
        };
        let (work, values) = run(Isa::PORTABLE, 1);
        for (isa, threads) in Isa::available().into_iter().rev().cycle().zip([2, 5]) {
            assert!(run(isa, threads) == (work, values.clone()), "{name}");
        }
        for heap in (len / 2..len).step_by(101) {
            assert_eq!(values[heap], literal_value(&game(name), &values[..heap]), "{name}");
        }
    }
}

#[test]
fn games_with_no_sparse_space_match_a_plain_mex() {
    let long = format!("0.{}", "37".repeat(70));
    for (name, len) in [("0.007", 5000), ("0.172", 4000), ("4.0045", 3000), (&long, 1500)] {
        let expected = literal(&game(name), len);
        assert!(expected[..len - 300].iter().any(|&value| value >= 64), "{name}");
        for isa in Isa::available() {
            let mut table = Table::with_isa(game(name), isa);
            table.census.sparseness = 1000;
            [len - 300, len - 299, len].into_iter().for_each(|len| _ = extend(&mut table, len, 3));
            assert_eq!(listed(&table), expected, "{name}");
        }
    }
}

#[test]
fn values_pass_255_and_511() {
    let long = format!("0.{}", "37".repeat(270));
    let values = listed(&tabulated(&long, 600));
    assert_eq!(values, literal(&game(&long), 600));
    assert!(values.iter().any(|&value| value > 511));

    // Officers goes through stretches, and 0.007 has no sparse space.
    for (name, len) in [("0.6", 30_000), ("0.007", 12_000)] {
        let values = listed(&tabulated(name, len));
        let first_wide = values.iter().position(|&value| value > 255).unwrap();
        for heap in (first_wide..first_wide + 50).chain((first_wide..len).step_by(37)) {
            assert_eq!(values[heap], literal_value(&game(name), &values[..heap]), "{name}");
        }
    }
}

#[test]
fn every_width_of_table_gives_the_same_values() {
    for largest in [256, 65_536] {
        let mut table = Table::new(game("0.16"));
        table.values.widen_for(largest, &Control::new().budget()).unwrap();
        extend(&mut table, 20_000, 2);
        assert_eq!(table.values(), tabulated("0.16", 20_000).values());
    }
}

fn census_of(values: &[u32], moves: &Moves) -> Census {
    let (mut census, control) = (Census::new(), Control::new().budget());
    let values: Values = values.iter().copied().collect();
    census.update(&values, &control).unwrap();
    census.review(&values, moves, &control).unwrap();
    census
}

/// Tables that follow no game, with few rare heaps: they reach every size of set, and make
/// options that only one split shows.
#[test]
fn guesses_and_doubts_are_exact_on_made_up_tables() {
    let mut random = fastrand::Rng::with_seed(41);
    let (mut doubts, mut passes) = (0, 0);
    for round in 0..160 {
        let game = game(["0.6", "0.127", "4.2053", "0.77", "grundy"][round % 5]);
        let (moves, bound) = (Moves::of(&game), 8 << (round / 5 % 8));
        let by_parity = random.bool() && moves.leaving_two.len() == 1;
        let mut values = vec![0];
        for heap in 1..random.usize(1500..2500) {
            let rare = heap < 700 && random.usize(..heap / 8 + 2) == 0;
            let swapped = by_parity && (heap + moves.leaving_two[0]) % 2 == 1;
            let value = random.u32(..bound);
            values.push(value ^ (value ^ value >> 2 ^ u32::from(rare == swapped)) & 1);
        }
        let (census, start) = (census_of(&values, &moves), values.len());
        let (space, isas) = (census.space().unwrap(), Isa::available());
        let (isa, mut keys) = (isas[round % isas.len()], Keys::default());
        keys.catch_up(&values, space.mask, isa);
        let guesser = Guesser::new(&moves, space, (census.bound(), census.bound()), isa);
        guesser.extend(&mut keys, start + 300, &|| false);
        let guesses = (start..).zip(keys.range(start..keys.end()));
        values.extend(guesses.map(|(heap, key)| space.mask.value(key.rank() as u16, true, heap)));

        let mut first_wrong = None;
        for heap in start..(values.len() + 1).min(start + 300) {
            let reached = literal_options(&game, &values[..heap], bound as usize);
            let mut missing = (0..bound).filter(|&value| !reached[value as usize]);
            let least = missing.clone().next();
            let guess = missing.find(|&value| space.mask.is_common(value, heap));
            assert_eq!(values.get(heap).copied(), guess, "round {round}");
            first_wrong = first_wrong.or((guess.is_some() && least != guess).then_some(heap));
        }
        if values.len() > start {
            let confirmer = Confirmer::new(&moves, &census, space, isa);
            assert_eq!(confirmer.confirm(&values, start..values.len()).doubt, first_wrong);
            *(if first_wrong.is_some() { &mut doubts } else { &mut passes }) += 1;
        }
    }
    assert!(doubts >= 10 && passes >= 10, "{doubts} doubts, {passes} passes");
}

#[test]
fn a_table_goes_on_rightly_after_interruptions_and_refusals() {
    let (len, polls) = (50_000, AtomicU64::new(0));
    let interrupting = Control::new().threads(2).monitor(move |_: &Progress| {
        let stop = polls.fetch_add(1, Ordering::Relaxed).is_multiple_of(2);
        if stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let expected = tabulated("0.376", len);
    for control in [interrupting, Control::new().max_work(300_000)] {
        let (mut table, mut stops) = (Table::new(game("0.376")), 0);
        while let Err(error) =
            table.extend(len as u64, &control.budget(), &mut control.budget().open_meter("testing"))
        {
            assert!(matches!(error, Error::Interrupted | Error::Limit { .. }));
            stops += 1;
        }
        assert!(stops > 1 && table.values() == expected.values());
    }
    for bytes in (3000..20_000).step_by(1700) {
        let (mut table, small) = (Table::new(game("0.376")), Control::new().max_memory(bytes));
        let _ = table.extend(3000, &small.budget(), &mut small.budget().open_meter("testing"));
        extend(&mut table, 5000, 1);
        assert!(table.values().iter().eq(expected.values().iter().take(5000)));
    }
}

/// Kayles and Dawson's chess are from Guy and Smith; the rest from T. Czajka's tables.
#[test]
fn published_periods_are_proved_as_soon_as_the_theorem_allows() {
    let published = [
        ("0.77", 71, 12),
        ("0.137", 52, 34),
        ("4.766", 19, 20),
        ("0.356", 7315, 142),
        ("0.127", 46_578, 4),
        ("0.16", 105_351, 149_459),
        ("0.56", 326_640, 144),
    ];
    for (name, preperiod, period) in published {
        let period = Period { preperiod, period };
        let len = Code::parse(name).unwrap().proof_length(period) as usize;
        let mut table = tabulated(name, len - 1);
        assert_eq!(proof(&table), None, "{name}");
        extend(&mut table, len, 1);
        assert_eq!(proof(&table), Some(period), "{name}");
    }
}

/// 0.001 with 7 values is the first to fail if a preperiod of 0 may count as 0.
#[test]
fn no_short_table_proves_a_false_period() {
    for name in short_codes() {
        let (values, mut table) = (literal(&game(&name), 200), Table::new(game(&name)));
        for len in 0..50 {
            extend(&mut table, len, 1);
            if let Some(Period { preperiod, period }) = proof(&table) {
                assert_eq!(values[preperiod..200 - period], values[preperiod + period..], "{name}");
            }
        }
    }
}

/// OEIS A036685.
#[test]
fn grundys_game_has_its_published_losing_heaps_and_no_proof() {
    let table = tabulated("grundy", 3000);
    let losing: Vec<_> = (0..3000).filter(|&heap| table.values().get(heap) == 0).collect();
    assert_eq!(losing[..12], [0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270]);
    assert_eq!((losing.len(), losing.last()), (42, Some(&1222)));
    assert_eq!(proof(&tabulated("grundy", 3)), None);
}
