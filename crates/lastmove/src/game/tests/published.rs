//! The samples of public problems, and sizes that only the right method reaches.

use super::*;

/// A rule, and questions with their plain answers.
const SAMPLES: &[(&str, &[(&str, &str)])] = &[
    // HDU 1527.
    (
        "(a, b) -> (a-k, b) for k in 1..a; (a, b-k) for k in 1..b; (a-k, b-k) for k in 1..min(a, b)",
        &[("at=2 1", "false"), ("at=8 4", "true"), ("at=4 7", "false")],
    ),
    // HDU 2516.
    (
        "(n, most=n-1) -> (n-k, 2*k) for k in 1..min(most, n)",
        &[("at=2", "false"), ("at=13", "false")],
    ),
    // Fibonacci nim, by exhaustive play.
    ("(n, most=n-1) -> (n-k, 2*k) for k in 1..min(most, n)", &[("at=100", "true")]),
    // POJ 2348.
    (
        "(a, b) -> (a - k*b, b) if b > 0 for k in 1..a/b; (a, b - k*a) if a > 0 for k in 1..b/a",
        &[("at=34 12", "true"), ("at=15 24", "false")],
    ),
    // LeetCode 464.
    (
        "(used=0, left=T) -> lose if left <= 0 and used > 0; (used|1 << k, max(left-k, 0)) for k in 1..M if (used >> k) % 2 == 0",
        &[
            ("set=M=10 | set=T=11", "false"),
            ("set=M=10 | set=T=0", "true"),
            ("set=M=10 | set=T=1", "true"),
        ],
    ),
    // LeetCode 913.
    (
        "(m=1, c=2) -> lose if m == 0; win if m == c and player == 2; lose if m == c; (x, c) for x in G[m] if player == 1; (m, x) for x in G[c] if player == 2 and x != 0",
        &[
            ("set=G=[[2,5],[3],[0,4,5],[1,4,5],[2,3],[0,2,3]] | winner", "draw"),
            ("set=G=[[1,3],[0],[3],[0,2]] | winner", "first"),
        ],
    ),
    // LeetCode 1140.
    (
        "(i=0, m=1) -> (i+x, max(m, x)) gain sum(v[i:i+x]) for x in 1..min(2*m, len(v)-i)",
        &[("set=v=[2,7,9,4,4] | totals", "10 16"), ("set=v=[1,2,3,4,5,100] | totals", "104 11")],
    ),
    // LeetCode 1406.
    (
        "(i=0) -> i+k gain sum(v[i:i+k]) for k in 1..3 if i+k <= len(v)",
        &[
            ("set=v=[1,2,3,7] | winner", "second"),
            ("set=v=[1,2,3,-9] | winner", "first"),
            ("set=v=[1,2,3,6] | winner", "draw"),
        ],
    ),
    // LeetCode 1686.
    (
        "(used=0) -> used|1 << i gain (A[i] if player == 1 else B[i]) for i in 0..len(A)-1 if (used >> i) % 2 == 0",
        &[
            ("set=A=[1,3] | set=B=[2,1] | winner", "first"),
            ("set=A=[1,2] | set=B=[3,1] | winner", "draw"),
            ("set=A=[2,4,3] | set=B=[1,6,7] | winner", "second"),
        ],
    ),
    // LeetCode 3222.
    ("(x, y) -> (x-1, y-4)", &[("at=2 7", "true"), ("at=4 11", "false")]),
    // CSES 1099.
    (
        "h -> h[:i-1] + [h[i-1] + k, h[i] - k] + h[i+1:] for i in 1..len(h)-1 for k in 1..h[i]",
        &[("at=[0,2,1]", "true"), ("at=[1,1,1,1]", "false"), ("at=[5,3]", "true")],
    ),
    // HackerRank, A Chessboard Game.
    (
        "(x, y) -> (x+d[0], y+d[1]) for d in [[-2,1],[-2,-1],[1,-2],[-1,-2]] if 1 <= x+d[0] <= 15 and 1 <= y+d[1] <= 15",
        &[("at=5 2", "false"), ("at=5 3", "true"), ("at=8 8", "true")],
    ),
    // HackerRank, Chessboard Game Again.
    (
        "(x, y) -> (x+d[0], y+d[1]) for d in [[-2,1],[-2,-1],[1,-2],[-1,-2]] if 1 <= x+d[0] <= 15 and 1 <= y+d[1] <= 15",
        &[("at=5 4 5 8 8 2", "true"), ("at=7 1 7 2 7 3 7 4 7 4 7 4", "false")],
    ),
    // HackerRank Permutation Game.
    (
        "h -> lose if h == sorted(h); h[:i] + h[i+1:] for i in 0..len(h)-1",
        &[("at=[1,3,2]", "true"), ("at=[5,3,2,1,4]", "false")],
    ),
    // HDU 2147.
    (
        "(n, m) -> (n-1, m) if n > 1; (n, m-1) if m > 1; (n-1, m-1) if n > 1 and m > 1",
        &[("at=5 3", "false"), ("at=5 4", "true"), ("at=6 6", "true")],
    ),
    // HDU 1851.
    ("(n, most) -> (n-k, most) for k in 1..most", &[("at=5 4", "false"), ("at=1 1 2 2", "true")]),
    // POJ 2484.
    (
        "(n, ring=1) -> (n-k, 0) for k in 1..2 if ring; split((a, 0), (n-k-a, 0)) for k in 1..2 for a in 0..n-k if not ring",
        &[("at=1", "true"), ("at=2", "true"), ("at=3", "false")],
    ),
    // POJ 2505.
    (
        "(p=1) -> lose if p >= N; p*k for k in 2..9",
        &[("set=N=162", "true"), ("set=N=17", "false"), ("set=N=34012226", "true")],
    ),
    // AtCoder ABC270 D.
    (
        "n -> n-k gain k for k in S",
        &[("at=10 | set=S=[1,4] | totals", "5 5"), ("at=11 | set=S=[1,2,3,6] | totals", "8 3")],
    ),
    // Chomp, by exhaustive play.
    (
        "h -> h[:i] + [min(x, c) for x in h[i:]] for i in 0..len(h)-1 for c in 0..h[i]-1 if i + c > 0",
        &[
            ("at=[5,4]", "false"),
            ("at=[4,4,4]", "true"),
            ("at=[3,1,1]", "false"),
            ("at=[4,2,2]", "false"),
            ("at=[5,5,3]", "false"),
        ],
    ),
    // Project Euler 260.
    (
        "(x, y, z) -> (x - k*(m%2), y - k*(m/2%2), z - k*(m/4)) for m in 1..7 for k in 1..max(x, y, z)",
        &[("at=0 1 2", "false"), ("at=1 3 3", "false"), ("at=0 0 13", "true")],
    ),
    // Project Euler 325.
    (
        "(a, b) -> (a - k*b, b) if b > 0 for k in 1..a/b; (a, b - k*a) if a > 0 for k in 1..b/a",
        &[("at=1..10 1..10 | sum-lost=a+b | where=a < b", "211")],
    ),
    // Project Euler 488.
    (
        "(a, b, c) -> (x, b, c) for x in 0..a-1 if x != b and x != c; (a, x, c) for x in 0..b-1 if x != a and x != c; (a, b, x) for x in 0..c-1 if x != a and x != b",
        &[("at=1..7 1..7 1..7 | sum-lost=a+b+c | where=a < b < c", "42")],
    ),
    // Project Euler 899.
    (
        "(a, b) -> (a-k, b-min(a, b)+k) for k in 0..min(a, b) if k < a and min(a, b)-k < b",
        &[("at=1..7 1..7 | count-lost", "21")],
    ),
];

#[test]
fn samples() {
    for (rule, questions) in SAMPLES {
        for (question, answer) in *questions {
            assert_eq!(plain(&format!("{rule} | {question}")), *answer, "{rule} | {question}");
        }
    }
}

#[test]
fn a_long_loop_is_tried_at_its_ends_first() {
    let euclid =
        "(a, b) -> (a - k*b, b) if b > 0 for k in 1..a/b; (a, b - k*a) if a > 0 for k in 1..b/a";
    assert_eq!(plain(&format!("{euclid} | at=2147483647 3 | method=search")), "true");
    // The only winning move is in the middle.
    assert_eq!(
        plain(
            "n -> lose if n == 5000; win if n < 10000; k for k in 0..n-1 | at=10000 | method=search"
        ),
        "true"
    );
    assert_eq!(
        plain("n -> win if n < 10000; k for k in 0..n-1 | at=10000 | method=search"),
        "false"
    );
}

#[test]
fn equal_halves_settle_a_ring_of_coins() {
    // POJ 2484: the second player wins from three coins on.
    let rule = "(n, ring=1) -> (n-k, 0) for k in 1..2 if ring; split((a, 0), (n-k-a, 0)) for k in 1..2 for a in 0..n-k if not ring";
    let line = format!("{rule} | at=20000");
    assert_eq!(under(Control::new().max_work(300_000_000), &line, Format::Plain).unwrap(), "false");
}

#[test]
fn a_million_moves_do_not_overflow_the_stack() {
    assert_eq!(plain("n -> n-1 gain n%3 | at=10^6 | margin"), "2");
}

#[test]
fn margins_past_32_bits_stay_exact() {
    assert_eq!(plain("n -> n-1 gain n * 10^15 | at=101 | margin"), "51000000000000000");
}
