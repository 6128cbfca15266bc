//! Every command's shortcuts, against the general path.

use crate::base::option::Kind;
use crate::question::{Command, Detail, Field, Fields, Plain, Shortcut, Solver};
use crate::report::Format;
use crate::{COMMANDS, Control, Int};

fn general(command: &Command, shortcut: &Shortcut, numbers: &[Vec<i64>]) -> Option<String> {
    let mut fields = Fields::default();
    for &(option, text) in shortcut.fixed {
        let is_switch = matches!(option.kind, Kind::Switch);
        fields.set(option, if is_switch { Field::Switch(true) } else { Field::Text(text.into()) });
    }
    for (&option, numbers) in shortcut.numbers.iter().zip(numbers) {
        fields.set(option, Field::Numbers(numbers.iter().copied().map(Int::from).collect()));
    }
    assert!(shortcut.serves(&fields, &[]));
    let answer = Solver::from(Control::new()).ask(command, &fields, Detail::BARE).ok()?;
    Some(answer.report(Format::Plain).ok()?.into_string().ok()?.trim_end().into())
}

fn quick(shortcut: &Shortcut, numbers: &[Vec<i64>]) -> Option<String> {
    let numbers: Vec<_> = numbers.iter().map(Vec::as_slice).collect();
    Some(match (shortcut.answer)(&numbers)? {
        Plain::Number(number) => number.to_string(),
        Plain::Word(word) => word.into(),
    })
}

/// Every case of three numbers from −1 to 6, then seeded ones of every size and at the edges.
fn cases(shortcut: &Shortcut) -> impl Iterator<Item = Vec<Vec<i64>>> {
    let is_list = matches!(shortcut.numbers[0].kind, Kind::Values(_));
    let mut random = fastrand::Rng::with_seed(41);
    let small = (0..512).map(|case| [case % 8, case / 8 % 8, case / 64].map(|it| it - 1).to_vec());
    let large = (0..1500).map(move |_| {
        let len = if is_list { random.usize(0..9) } else { 3 };
        let mut number = |_| match (random.u8(..10), random.u32(..63)) {
            (0, _) => [i64::MIN, i64::MAX, -1][random.usize(..3)],
            (1, shift) => (i64::MAX >> shift).saturating_add(random.i64(0..=2)),
            (2..5, _) => random.i64(1..=4),
            (_, shift) => random.i64(0..) >> shift,
        };
        (0..len).map(&mut number).collect()
    });
    small.chain(large).map(move |numbers: Vec<i64>| match is_list {
        true => vec![numbers],
        false => numbers[..shortcut.numbers.len()].iter().map(|&it| vec![it]).collect(),
    })
}

#[test]
fn shortcuts_answer_as_the_general_path_does() {
    for command in COMMANDS {
        for shortcut in command.shortcuts {
            let mut answered = 0;
            for case in cases(shortcut) {
                let Some(answer) = quick(shortcut, &case) else { continue };
                answered += 1;
                let context = format!("{} {case:?}", command.name);
                assert_eq!(general(command, shortcut, &case).as_ref(), Some(&answer), "{context}");
                let (start, rest) = case[0].split_at(case[0].len() / 2);
                if let Some(number) = shortcut.condense.and_then(|condense| condense(start)) {
                    let condensed = [[&[number], rest].concat()];
                    assert_eq!(quick(shortcut, &condensed), Some(answer), "{context}");
                }
            }
            assert!(answered > 300, "{}: {answered}", command.name);
        }
    }
}
