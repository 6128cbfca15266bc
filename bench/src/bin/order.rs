//! The leaving order, against the Fenwick tree that contest solutions use.
//!
//! The word `sweep` asks for more steps, which take two minutes and do not run by default.

use std::hint::black_box;
use std::io::{BufWriter, Read, Write};
use std::process::Command;

use lastmove::Josephus;
use lastmove_bench::command::{lastmove, memory_row, peak_megabytes, start};
use lastmove_bench::{best_time, compare, heading, row, wanted};

const PEOPLE: usize = 10_000_000;
/// The first argument with which this program stands in for the baseline's command.
const AS_BASELINE: &str = "--print-fenwick-order";

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, people, step] = &arguments[..]
        && flag == AS_BASELINE
    {
        return print_fenwick_order(people.parse().unwrap(), step.parse().unwrap());
    }

    heading("Leaving order of 10^7 people, against a fused Fenwick tree");
    // The ratio is lowest between steps 100 and 200, where two kernels meet.
    for step in [3, 41, 150, 1000, 1_000_000_000] {
        fixed_step(&format!("Step {step}, in process"), step, 30.0);
    }
    if arguments.iter().any(|word| word.contains("sweep")) {
        for step in [2, 10, 20, 21, 64, 100, 101, 180, 181, 300, 16_384, 16_385, 1_000_000] {
            fixed_step(&format!("Step {step}, sweep"), step, 30.0);
        }
    }
    own_numbers();
    for step in [3, 41, 64, 150, 1000] {
        whole_command(step, 30.0);
    }
    for step in [3, 1000] {
        peak_memory(step);
    }
}

/// Gives `leave` each seat in turn. `leave` returns the length of the next count.
///
/// The tree is decremented during its descent. A descent without branches is slower at this size,
/// since a predicted branch starts the next read early.
fn fenwick_order(people: usize, mut step: u64, mut leave: impl FnMut(usize) -> u64) {
    let mut tree: Vec<u32> = (0..=people).map(|i| (i & i.wrapping_neg()) as u32).collect();
    let mut rank = 0;
    for left in (1..=people as u64).rev() {
        rank = (rank + step - 1) % left;
        let (mut before, mut at, mut width) = (rank as u32, 0, 1 << people.ilog2());
        while width > 0 {
            match tree.get_mut(at + width) {
                Some(count) if *count <= before => (before, at) = (before - *count, at + width),
                Some(count) => *count -= 1,
                None => {}
            }
            width /= 2;
        }
        step = leave(at + 1);
    }
}

/// A sum that depends on the order of the seats.
#[derive(Debug, Default, PartialEq)]
struct Checksum(u64, u64);

impl Checksum {
    fn add(&mut self, seat: u64) {
        self.0 = self.0.wrapping_add(seat);
        self.1 = self.1.wrapping_add(self.0);
    }

    fn of_fenwick(first_step: u64, step_after: impl Fn(usize) -> u64) -> Self {
        let mut sum = Self::default();
        fenwick_order(black_box(PEOPLE), black_box(first_step), |seat| {
            sum.add(seat as u64);
            step_after(seat)
        });
        sum
    }

    fn of_game(game: &Josephus) -> Self {
        let (mut sum, mut order, mut block) = (Self::default(), game.order().unwrap(), [0; 2048]);
        while let len @ 1.. = order.fill(&mut block).unwrap() {
            block[..len].iter().for_each(|&seat| sum.add(seat));
        }
        sum
    }
}

fn fixed_step(work: &str, step: u64, target: f64) {
    let ours = || Checksum::of_game(&Josephus::new(PEOPLE, step).unwrap());
    compare(work, target, || Checksum::of_fenwick(step, |_| step), ours);
}

/// Both sides start with the numbers already read.
fn own_numbers() {
    const WORK: &str = "Own numbers up to 10^9, in process";
    if wanted(WORK) {
        let mut random = fastrand::Rng::with_seed(41);
        let numbers: Vec<u32> = (0..PEOPLE).map(|_| random.u32(1..=1_000_000_000)).collect();
        let game = Josephus::builder(PEOPLE).step(7).own(numbers.iter().copied()).build().unwrap();
        let baseline = || Checksum::of_fenwick(7, |seat| numbers[seat - 1].into());
        compare(WORK, 12.0, baseline, || Checksum::of_game(&game));
    }
}

fn print_fenwick_order(people: usize, step: u64) {
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    let mut left = people;
    fenwick_order(people, step, |seat| {
        left -= 1;
        write!(out, "{seat}").unwrap();
        out.write_all(if left > 0 { b" " } else { b"\n" }).unwrap();
        step
    });
    out.flush().unwrap();
}

/// Both sides print into a pipe, and must print the same bytes.
fn whole_command(step: u64, target: f64) {
    let work = format!("Step {step}, whole command");
    if !wanted(&work) {
        return;
    }
    let time = |command: &mut Command| {
        // Written to beforehand, so that neither side waits for this program's page faults.
        let mut text = vec![b' '; 9 * PEOPLE];
        let (time, _) = best_time(|| {
            text.clear();
            let mut child = start(command);
            child.stdout.take().unwrap().read_to_end(&mut text).unwrap();
            assert!(child.wait().unwrap().success(), "{command:?} failed");
        });
        (time, text)
    };
    let mut ours = order_command(PEOPLE, step);
    let mut baseline = Command::new(std::env::current_exe().unwrap());
    baseline.args([AS_BASELINE, &PEOPLE.to_string(), &step.to_string()]);
    let ((baseline, expected), (ours, got)) = (time(&mut baseline), time(&mut ours));
    assert!(got == expected, "{work}: the outputs differ");
    row(&work, baseline, ours, target);
}

/// The command's peak resident memory, as Linux reports it until its last megabyte of output.
fn peak_memory(step: u64) {
    let work = format!("Step {step}, peak memory of the command for 10^8 people");
    if !wanted(&work) || !cfg!(target_os = "linux") {
        return;
    }
    let mut child = start(&mut order_command(10 * PEOPLE, step));
    let (mut output, mut peak) = (child.stdout.take().unwrap(), None);
    while std::io::copy(&mut output.by_ref().take(1 << 20), &mut std::io::sink()).unwrap() > 0 {
        peak = peak_megabytes(&child).or(peak);
    }
    assert!(child.wait().unwrap().success(), "{work}: the command failed");
    memory_row(&work, peak.expect("the command printed"), 50.0);
}

fn order_command(people: usize, step: u64) -> Command {
    lastmove(&["josephus", &people.to_string(), &step.to_string(), "--order", "--format", "plain"])
}
