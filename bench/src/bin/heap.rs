//! Heap questions, beside the plain loops that a contestant would write.

use lastmove::heap::Count;
use lastmove::{Control, Heap};
use lastmove_bench::{best_time, compare, heading, row, wanted};

fn main() {
    heading("Heap games, against a plain loop");
    for (name, last) in [("10^7", 10_000_000), ("10^8", 100_000_000)] {
        let ours = || game("squares").losing(last).unwrap().collect();
        compare(&format!("lost heaps of squares to {name}"), 1.5, || sieve_squares(last), ours);
    }
    let misere = || Heap::builder("take:1,3,4").misere(true).build().unwrap();
    let ours = || misere().first_wins([100, 200, 300]).unwrap();
    compare("misère take:1,3,4 on 100 200 300", 0.33, || triple_loop([100, 200, 300]), ours);

    heading("Heap games, against a smaller or simpler run of our own");
    let work = "proper divisors: 12 times 10^4 heaps to 10^9, beside 10^5";
    if wanted(work) {
        let time = |count: u64| {
            let heaps =
                || (1..=count).map(|at| at.wrapping_mul(0x9e37_79b9_7f4a_7c15) % 1_000_000_000 + 1);
            best_time(|| game("d for d in divisors(n) if d < n").solve(heaps()).unwrap()).0
        };
        row(work, 12 * time(10_000), time(100_000), 1.0);
    }
    let file = std::env::temp_dir().join(format!("lastmove-bench-{}", std::process::id()));
    let saved = || {
        let table = Heap::builder("officers").checkpoint(&file).build().unwrap().table(10_000_000);
        std::fs::remove_file(&file).unwrap();
        table.unwrap().get(10_000_000)
    };
    let unsaved = || game("officers").table(10_000_000).unwrap().get(10_000_000);
    compare("officers to 10^7, without and with a checkpoint", 0.95, unsaved, saved);

    println!(
        "\n### Heap games, with nothing to compare\n\n| Work | Time | Answer |\n|---|--:|---|"
    );
    timed("misère quotient of 0.07 to heap 33", || {
        let quotient = Heap::builder("0.07").misere(true).limit(33).build().unwrap().quotient();
        format!("order {}", quotient.unwrap().order())
    });
    timed("10^12 nim heaps of up to 10^14", || {
        let count = Count::lost([1..=10_u64.pow(14)]).heaps(10_u64.pow(12)).modulo(1_000_000_007);
        game("nim").count(&count).unwrap().to_string()
    });
    for (code, period) in [("0.104", 11_770_282), ("0.454", 60_620_715)] {
        timed(&format!("record period of {code}"), || {
            let control = Control::new().max_work(100_000_000_000_000);
            let game = Heap::builder(code).limit(450_000_000).control(control).build().unwrap();
            assert_eq!(game.pattern().unwrap().period().unwrap(), &period);
            format!("period {period}")
        });
    }
}

fn game(text: &str) -> Heap {
    Heap::new(text).unwrap()
}

fn timed(work: &str, run: impl FnMut() -> String) {
    if wanted(work) {
        let (time, answer) = best_time(run);
        println!("| {work} | {time:.2?} | {answer} |");
    }
}

/// From each lost heap, marks the heaps that move to it.
fn sieve_squares(last: u64) -> Vec<u64> {
    let (mut won, mut lost) = (vec![0_u64; last as usize / 64 + 1], Vec::new());
    for heap in 0..=last {
        if won[heap as usize / 64] >> (heap % 64) & 1 == 0 {
            lost.push(heap);
            for reached in (1..=(last - heap).isqrt()).map(|root| heap + root * root) {
                won[reached as usize / 64] |= 1 << (reached % 64);
            }
        }
    }
    lost
}

fn triple_loop(heaps: [usize; 3]) -> bool {
    let strides = [(heaps[1] + 1) * (heaps[2] + 1), heaps[2] + 1, 1];
    let mut wins = vec![true];
    for a in 0..=heaps[0] {
        for b in 0..=heaps[1] {
            for c in usize::from(a + b == 0)..=heaps[2] {
                let can_win = |(size, stride): (usize, usize)| {
                    [1, 3, 4].into_iter().any(|k| k <= size && !wins[wins.len() - k * stride])
                };
                wins.push([a, b, c].into_iter().zip(strides).any(can_win));
            }
        }
    }
    wins[wins.len() - 1]
}
