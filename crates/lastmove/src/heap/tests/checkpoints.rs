//! Tables that are saved, interrupted and resumed.

use std::fs;
use std::ops::ControlFlow;
use std::path::Path;

use super::*;
use crate::heap::{HeapBuilder, Method, PatternOf};
use crate::{Control, Error, Progress, Result};

/// Grundy's game to heap 1,029, written from the format's description. This file is never rewritten.
const VERSION_1: &[u8] = include_bytes!("version-1.checkpoint");

fn values(game: HeapBuilder, last: u64) -> Result<Vec<u64>> {
    let game = game.build()?;
    let of = if game.misere() { PatternOf::Outcome } else { PatternOf::Grundy };
    Ok(game.table_of(of, 0..=last)?.iter().collect())
}

fn saved_heaps(path: &Path) -> u64 {
    u64::from_le_bytes(fs::read(path).unwrap()[16..24].try_into().unwrap())
}

#[test]
fn every_kind_of_table_resumes() {
    for (text, misere) in games().into_iter().flat_map(|it| [(it.0, false), (it.0, true)]) {
        let file = tempfile::NamedTempFile::new().unwrap();
        let game = Heap::builder(text).misere(misere).method(Method::Table);
        let last = if misere { 16 } else { 700 };
        let expected = values(game.clone(), last).unwrap();
        for last in [last / 3, last / 4, last / 2, last] {
            let resumed = values(game.clone().checkpoint(file.path()), last).unwrap();
            assert_eq!(resumed, expected[..=last as usize], "{text} {misere}");
            assert!(saved_heaps(file.path()) > last);
        }
    }
}

#[test]
fn a_resumed_table_proves_the_same_period() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let saved = |text| Heap::builder(text).checkpoint(file.path()).build().unwrap();
    saved("kayles").table(100).unwrap();
    for text in ["0.77", ".770"] {
        let (found, fresh) = (saved(text).pattern().unwrap(), game(text).pattern().unwrap());
        assert_eq!(
            (found.description(), found.checked_to()),
            (fresh.description(), fresh.checked_to())
        );
    }
}

#[test]
fn the_file_of_version_1_is_read_and_spares_the_work() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, VERSION_1).unwrap();
    let short = Heap::builder("grundy").control(Control::new().max_work(9_000));
    assert!(values(short.clone(), 1000).is_err());
    let expected = values(Heap::builder("grundy"), 1000).unwrap();
    assert_eq!(values(short.checkpoint(file.path()), 1000).unwrap(), expected);
    assert_eq!(fs::read(&file).unwrap(), VERSION_1);
}

#[test]
fn a_wrong_file_is_refused_and_left_as_it_is() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let refused = |game: HeapBuilder, bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        let result = values(game.checkpoint(file.path()), 2000);
        matches!(result, Err(Error::Invalid { .. })) && fs::read(&file).unwrap() == bytes
    };
    assert!(refused(Heap::builder("officers"), VERSION_1));
    assert!(refused(Heap::builder("grundy").misere(true).method(Method::Table), VERSION_1));
    assert!(refused(HeapBuilder::from_fn(|n| [[n - 1]]), VERSION_1));
    for place in (1..100).chain([VERSION_1.len() - 1]) {
        let mut flipped = VERSION_1.to_vec();
        flipped[place] ^= 4;
        assert!(refused(Heap::builder("grundy"), &flipped), "{place}");
        assert!(refused(Heap::builder("grundy"), &VERSION_1[..place]), "{place}");
    }
}

#[test]
fn a_save_that_was_cut_off_leaves_the_state_before_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, [VERSION_1, &[0xff; 5000]].concat()).unwrap();
    let expected = values(Heap::builder("grundy"), 1500).unwrap();
    for _ in 0..2 {
        assert_eq!(
            values(Heap::builder("grundy").checkpoint(file.path()), 1500).unwrap(),
            expected
        );
    }
    assert!(fs::read(&file).unwrap().len() < 2000);
}

#[test]
fn an_interrupt_keeps_and_saves_the_finished_heaps() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let stop = |work| {
        let flow = move |it: &Progress| {
            if it.done > work { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        Control::new().monitor(flow)
    };
    let game = Heap::builder("m for m in 0..n/2").checkpoint(file.path()).build().unwrap();
    assert!(matches!(game.with_control(stop(0)).table(100_000), Err(Error::Interrupted)));
    let saved = saved_heaps(file.path());
    assert!(saved > 1000);
    fs::remove_file(&file).unwrap();
    assert!(game.with_control(stop(0)).table(saved - 1).is_ok());
}
