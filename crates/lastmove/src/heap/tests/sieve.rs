//! The sieve for lost heaps, against marking the heaps that move to each.

use super::*;
use crate::{Control, Error};

fn by_marking(amounts: &[u64], last: u64, misere: bool) -> Vec<u64> {
    let (mut won, mut lost) = (vec![false; last as usize + 1], Vec::new());
    for heap in if misere { amounts[0] } else { 0 }..=last {
        if !won[heap as usize] {
            lost.push(heap);
            let reached = amounts.iter().map(|amount| heap + amount).take_while(|&it| it <= last);
            reached.for_each(|it| won[it as usize] = true);
        }
    }
    lost
}

#[test]
fn the_sieve_agrees_with_marking_as_it_grows() {
    let primes = (2..5000).filter(|&n| divisors(n).count() == 2);
    let cases = [
        ("squares", (1..800).map(|root| root * root).collect::<Vec<_>>(), 600_000),
        ("primes", primes.collect(), 4_999),
        (
            "take:7,1023,1025,5000,262143,262150",
            vec![7, 1023, 1025, 5000, 262_143, 262_150],
            600_000,
        ),
        ("take:3000,4099", vec![3000, 4099], 20_000),
    ];
    for (text, amounts, last) in cases {
        for misere in [false, true] {
            let game = Heap::builder(text).misere(misere).build().unwrap();
            let expected = by_marking(&amounts, last, misere);
            for last in [0, 1023, 1024, last / 2, last, last / 3] {
                let wanted = expected.iter().copied().take_while(|&heap| heap <= last);
                assert!(game.losing(last).unwrap().eq(wanted), "{game:?} {last}");
            }
            assert!(!game.first_wins([expected[expected.len() - 1]]).unwrap());
        }
    }
}

#[test]
fn it_needs_a_bit_for_each_heap_and_refuses_at_once() {
    let game =
        Heap::builder("squares").control(Control::new().max_memory(150_000)).build().unwrap();
    assert!(game.losing(900_000).is_ok());
    for last in [2_000_000, 10_u64.pow(10)] {
        assert!(matches!(game.losing(last), Err(Error::Limit { .. })));
    }
}
