//! The automata against plain evaluation, on seeded random formulas.

use dashu_int::{IBig, UBig};
use fastrand::Rng;

use super::{Attempt, Automaton, Game, Graph, Ground, Logic, Numeration, Obstacle};
use crate::Control;
use crate::lang::general::Rule;
use crate::lang::syntax::Expr;
use crate::proof::guess::evaluate::value;

const NUMERATIONS: [Numeration; 6] = [
    Numeration::BINARY,
    Numeration::Base(3),
    Numeration::ZECKENDORF,
    Numeration::Quadratic(2, 1),
    Numeration::Quadratic(2, 2),
    Numeration::Quadratic(3, 2),
];

struct Bench {
    game: Game,
    logic: Logic,
}

impl Bench {
    fn new(numeration: Numeration) -> Self {
        let rule = Rule::parse("(a, b) -> (a - 1, b)", &[]).unwrap();
        let budget = Control::new().budget().attempt(30_000_000);
        Self {
            game: Game { rule, is_misere: false, is_heap: false },
            logic: Logic::new(numeration, &budget),
        }
    }

    fn expr(&self, text: &str) -> Expr {
        self.game.rule.expression(text).unwrap()
    }

    fn set(&mut self, text: &str) -> Attempt<Automaton> {
        let expr = self.expr(text);
        self.game.positions(&mut self.logic, &[expr])
    }

    /// Says whether the condition has an automaton within the work.
    fn agrees(&mut self, text: &str, pairs: impl Iterator<Item = [u64; 2]>) -> bool {
        let Some(set) = Obstacle::optional(self.set(text)).unwrap() else { return false };
        self.logic = Logic::new(self.logic.numeration, &Control::new().budget());
        let expr = self.expr(text);
        for pair in pairs {
            let found = self.logic.contains(&set, &pair.map(UBig::from)).unwrap();
            assert_eq!(
                Some(found),
                value(&expr, &pair).map(|it| it != 0),
                "{text} at {pair:?} in {:?}",
                self.logic.numeration
            );
        }
        true
    }
}

fn number(random: &mut Rng, depth: u32, has_bits: bool) -> String {
    let mut inner = || number(&mut random.fork(), depth.saturating_sub(1), has_bits);
    let (x, y) = match depth {
        0 => return ["a", "b", "a", "b", "1", "-2", "5"][random.usize(..7)].into(),
        _ => (inner(), inner()),
    };
    match random.usize(..if has_bits { 15 } else { 12 }) {
        0 | 1 => format!("({x} + {y})"),
        2 | 3 => format!("({x} - {y})"),
        4 => format!("({} * {x})", random.i8(-2..4)),
        5 => format!("({x} / {})", random.u8(1..4)),
        6 => format!("({x} % {})", random.u8(1..5)),
        7 => format!("{}({x}, {y})", ["min", "max"][random.usize(..2)]),
        8 => format!("abs({x})"),
        9 => format!("({x} if {} else {y})", condition(random, depth - 1, has_bits)),
        10 => format!("({x} {} {y})", ["and", "or", "<"][random.usize(..3)]),
        11 => format!("({x} {} 1)", ["<<", ">>"][random.usize(..2)]),
        12 => format!("xor({x}, {y})"),
        _ => format!("({x} {} {y})", ["&", "|"][random.usize(..2)]),
    }
}

fn condition(random: &mut Rng, depth: u32, has_bits: bool) -> String {
    let [x, y, z] = [depth, depth / 2, 0].map(|depth| number(random, depth, has_bits));
    let sign = ["<", "<=", ">", ">=", "==", "!="][random.usize(..6)];
    match random.usize(..8) {
        0 => format!("({x} in {{{z}..{y}, 7}})"),
        1 => format!("(not {z} < {x} {sign} {y})"),
        2 => format!("({x} {sign} {y} or {z} == 3)"),
        3 => format!("({x} {sign} {y} and {z} != 3)"),
        _ => format!("({x} {sign} {y})"),
    }
}

/// All small pairs, and large ones that are near a simple line.
fn pairs(random: &mut Rng) -> impl Iterator<Item = [u64; 2]> + use<> {
    let mut large = || {
        let a = random.u64(..1 << 50) >> random.u32(..45);
        let mut pair = [a, a * random.u64(0..4) / random.u64(1..3) + random.u64(0..4)];
        random.shuffle(&mut pair);
        pair
    };
    (0..49).map(|it| [it / 7, it % 7]).chain(Vec::from_iter((0..20).map(|_| large())))
}

#[test]
fn random_formulas_have_the_automata_of_their_values() {
    let (mut random, mut built) = (Rng::with_seed(17), 0);
    for round in 0..360 {
        let numeration = NUMERATIONS[if round % 2 == 0 { 0 } else { round / 2 % 6 }];
        let text =
            condition(&mut random, 1 + round as u32 / 12 % 2, numeration == Numeration::BINARY);
        built += usize::from(Bench::new(numeration).agrees(&text, pairs(&mut random)));
    }
    assert!(built > 330, "only {built} were built");
}

#[test]
fn large_constants_are_exact() {
    let near = (0..25).map(|it| [10_u64.pow(15) - 2 + it / 5, it % 5]);
    for numeration in &NUMERATIONS[..3] {
        for text in ["a > 10^15", "a - b == 10^15", "b - a <= -10^15", "(a + 10^15) % 3 == b"] {
            assert!(Bench::new(*numeration).agrees(text, near.clone()), "{text}");
        }
    }
}

#[test]
fn bits_and_named_sets_need_their_own_digits() {
    let small = || (0..300).map(|it| [it, it % 3]);
    let cases = [
        ("a - b in powers(4)", 0),
        ("xor(a, b) == 5", 0),
        ("a + b in powers(3)", 1),
        ("a - b in fibs", 2),
    ];
    for (text, own) in cases {
        for (place, numeration) in NUMERATIONS.into_iter().enumerate() {
            assert_eq!(Bench::new(numeration).agrees(text, small()), place == own, "{text}");
        }
    }
    for text in
        ["a * b == 6", "a % b == 0", "a / 0 == 1", "a in squares", "a^2 == b", "isqrt(6*a^2) == b"]
    {
        assert!(NUMERATIONS.into_iter().all(|it| !Bench::new(it).agrees(text, small())), "{text}");
    }
}

#[test]
fn bits_of_negative_numbers_are_in_twos_complement() {
    for term in ["xor(a - 4, b - 3)", "(a - 4) & (b - 3)", "(a - 4) | (b - 3)"] {
        for test in ["< 0", "> 0", "== -3", "% 3 == 1"] {
            let (text, small) = (format!("({term}) {test}"), (0..81).map(|it| [it / 9, it % 9]));
            assert!(Bench::new(Numeration::BINARY).agrees(&text, small), "{text}");
        }
    }
}

#[test]
fn a_proof_stands_only_on_positions_that_no_move_leaves() {
    for (condition, is_closed) in [("a <= 5", true), ("a >= 5", false), ("a != 10^15", false)] {
        let mut bench = Bench::new(Numeration::BINARY);
        let (conditions, measures) = (vec![bench.expr(condition)], [bench.expr("a")]);
        let graph = Graph::of(&bench.game, &mut bench.logic).unwrap();
        let ground =
            Ground::establish((&bench.game, &graph), conditions, &measures, &mut bench.logic);
        assert_eq!(Obstacle::unless_unfit(ground).unwrap().is_some(), is_closed, "{condition}");
    }
}

#[test]
fn roots_are_exact_in_the_digits_of_their_surd() {
    let mut random = Rng::with_seed(3);
    for p in 1..=4 {
        let mut bench = Bench::new(Numeration::Quadratic(p, 1));
        bench.logic = Logic::new(bench.logic.numeration, &Control::new().budget());
        let factor = u128::from(p * p + 4);
        let near = |a: u64| {
            let root = (factor * u128::from(a.abs_diff(2)).pow(2)).isqrt() as u64;
            [[a, root.saturating_sub(1)], [a, root], [a, root + 1]]
        };
        let sizes = (0..100).chain((0..40).map(|_| random.u64(..1 << 55)));
        assert!(bench.agrees(&format!("isqrt({factor} * (a - 2)^2) == b"), sizes.flat_map(near)));
    }
}

#[test]
fn members_sums_and_least_values_are_those_of_a_loop() {
    let mut random = Rng::with_seed(9);
    for round in 0..60 {
        let mut bench = Bench::new(NUMERATIONS[round % 4]);
        bench.logic = Logic::new(bench.logic.numeration, &Control::new().budget());
        let (text, term) = (condition(&mut random, 1, false), number(&mut random, 1, false));
        let (set, holds, term) = (bench.set(&text).unwrap(), bench.expr(&text), bench.expr(&term));
        let ends = [0; 2].map(|_| [random.u64(..9), random.u64(9..30)]);
        let all =
            (ends[0][0]..=ends[0][1]).flat_map(|a| (ends[1][0]..=ends[1][1]).map(move |b| [a, b]));
        let members: Vec<_> = all.filter(|pair| value(&holds, pair) != Some(0)).collect();
        let sum: i128 = members.iter().map(|pair| value(&term, pair).unwrap()).sum();
        let found = bench.logic.tally(&set, &ends.map(|it| it.map(UBig::from)), &term).unwrap();
        assert_eq!(found, IBig::from(sum), "{text}");

        let [[a, last_a], [b, last_b]] = ends;
        let boxed = bench
            .set(&format!("{text} and {a} <= a <= {last_a} and {b} <= b <= {last_b}"))
            .unwrap();
        let big = |pair: &[u64; 2]| pair.map(UBig::from).to_vec();
        assert_eq!(
            bench.logic.members(&boxed, &[], usize::MAX).unwrap(),
            Vec::from_iter(members.iter().map(big))
        );
        let lowest =
            bench.logic.lowest(&boxed, &bench.game.rule.expression("a + b").unwrap()).unwrap();
        let least = members.iter().min_by_key(|pair| pair[0] + pair[1]).map(big);
        assert_eq!(bench.logic.members(&lowest, &[], 1).unwrap().pop(), least, "{text}");
    }
}
