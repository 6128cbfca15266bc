//! Tables that take a last loop whole, against the moves one by one.

use super::*;

#[test]
fn sweeps_give_the_values_and_the_errors_of_their_moves() {
    let moves = ["a", "n - a", "(a, n - a)", "(n - a - k, a + 1)", "(a - 3, n - a + k)", "a + k"];
    let loops = ["1..n/2", "0..n-2", "n/3..n-k", "-2..n+3", "k..isqrt(n)"];
    let conditions =
        ["", "if 3*a < n + k", "if a != n - 2*a", "if 2 < a <= n/2 and n > 5", "if 2*a == n"];
    let (mut swept, mut wrong) = (0, 0);
    for (to, range) in moves.into_iter().flat_map(|to| loops.map(|range| (to, range))) {
        for condition in conditions {
            let text = format!("{to} for k in 0..1 for a in {range} {condition}");
            let rule = rule(&text);
            swept += usize::from(rule.table_plans()[0].sweep.is_some());
            let expected = (0..40).try_fold(Vec::new(), |mut values, n| {
                values.push(mex(&super::moves(&rule, n)?, &values));
                Ok::<_, crate::Error>(values)
            });
            wrong += usize::from(expected.is_err());
            let shown = |result: Result<_>| result.map_err(|error| error.to_string());
            assert_eq!(shown(table(&rule, 40)), shown(expected), "{text}");
        }
    }
    assert!(swept == 150 && (10..140).contains(&wrong), "{swept} {wrong}");
}
