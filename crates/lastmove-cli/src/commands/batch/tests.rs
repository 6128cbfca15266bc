use std::io::{self, Read};

use lastmove::Control;

use super::cases::{CaseSource, Cases};
use super::frame::Frame;
use super::lines::Lines;
use super::shaped::{Shaped, Steps};
use crate::template::parse_shape;

/// Hands its bytes over a few at a time, as a pipe may.
struct Trickle(io::Cursor<String>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = self.1.min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

/// Each case as its line and its words.
fn read_all(mut source: impl CaseSource, stride: usize) -> Vec<(u64, String)> {
    let (mut all, mut cases) = (Vec::new(), Cases::default());
    loop {
        cases.reset(stride, 7);
        let has_more = source.fill(&mut cases).unwrap();
        for index in 0..cases.len() {
            let words: Vec<_> = cases.values(index).variables().map(|it| it.joined(" ")).collect();
            all.push((cases.line(index), words.join(" ")));
        }
        if !has_more {
            return all;
        }
    }
}

#[test]
fn words_are_the_same_however_the_input_arrives() {
    let mut words: Vec<String> =
        ["-", "-0", "007", "1e9", "1-1", "é", "9:", "/1"].map(Into::into).into();
    for digits in 1..=25 {
        let number = "9876543210".chars().cycle().take(digits).collect::<String>();
        words.extend([format!("-{number}"), number, format!("1{}", "0".repeat(digits))]);
    }
    words.extend([i64::MIN.to_string(), i64::MAX.to_string(), (1_u64 << 63).to_string()]);
    let (gaps, ends) = ([" ", "\t ", "\u{a0}", "\u{3000}", " "], ["\n", "\r\n", " \r"]);
    let (mut text, mut expected) = (String::new(), Vec::new());
    for (index, word) in words.iter().enumerate() {
        text.extend(["2", gaps[index % 5], word, " 0", ends[index % 3]]);
        expected.push((index as u64 + 1, format!("2 {word} 0")));
    }
    text += "2 0 1\nrest";
    for most in [1, 2, 3, 17, 64, 1 << 20] {
        let source = || Box::new(Trickle(io::Cursor::new(text.clone()), most));
        let frame = || Frame::new(false, Some(["2", "0", "1"].into_iter().collect()));
        assert_eq!(read_all(Lines::new(source(), frame(), None), 1), expected, "{most}");
        let steps = Steps::new(&parse_shape("{n} {v*n}").unwrap()).unwrap();
        assert_eq!(
            read_all(Shaped::new(source(), steps, frame(), Control::new()), 2),
            expected,
            "{most}"
        );
    }
}
