use super::*;

#[test]
fn bad_input_says_what_is_wrong() {
    let cases = [
        ("wytoff | at=1 2", "did you mean 'wythoff'?"),
        ("(a, b) -> (a-1, c) | at=1 2", "unknown name 'c'"),
        ("(a, b) -> a-1 | at=1 2", "a position has 2 parts"),
        ("n -> loose if n == 1 | at=1", "did you mean 'lose'?"),
        ("n -> n-1 gain 1; win if n == 3 | at=1", "cannot have 'split', 'win'"),
        ("n -> n-d[0] for d in [[k for k in 1..n], [1]] | at=1", "cannot have loops in those rows"),
        ("wythoff | at=1", "'b' of (a, b) is missing"),
        ("wythoff | at=1 2 3", "a sum gives every part"),
        ("wythoff | at=-1 2", "no position is negative"),
        ("wythoff | at=[1] 2", "'a' is a number"),
        ("chomp | at=3", "'h' is a list"),
        ("chomp | at=[3", "has no ']'"),
        ("wythoff | at=1,000 2", "write thousands"),
        ("wythoff | at=0..3 2 | winner", "this needs one position"),
        ("wythoff | at=3 2 | where=a < b", "(3, 2) does not meet --where"),
        ("wythoff | at=3 2 | margin", "no 'gain'"),
        ("wythoff | at=3 2 | totals", "no 'gain'"),
        ("wythoff | at=3 2 | misere | grundy", "since it is misère play"),
        ("wythoff | at=0..3 0..3 | count-lost | mod=0", "must be at least 1"),
        ("wythoff | at=0..3 0..3 | table | mod=3", "it goes only with"),
        ("n -> n-player | at=3 4", "the players have different moves"),
        ("n -> (n+1) % 3 | at=0 | grundy", "positions can repeat from 0"),
        ("n -> (n+1) % 3 gain 1 | at=0", "a game with 'gain' must end"),
        ("n -> n+1 if n < 9 | at=3 | method=table", "make no part larger"),
        ("h -> h[1:] if len(h) > 0 | at=[1,2] | method=formula", "no formula is known"),
        ("h -> h[1:] if h[0] | at=[1,2]", "at position [], this has index 0 in a list of 0 items"),
        ("(a, b) -> (a-1, 6/b) | at=2 7", "at position (1, 0), this divides by zero"),
        ("n -> n-1 gain 2^62 * (1 - n%2*2) | at=5 | margin", "a margin is too large"),
        ("n -> n*n + 2 | at=1", "overflows 128 bits"),
        ("h -> h[:] * 1000 + [1] | at=[1]", "is too large"),
    ];
    for (line, message) in cases {
        assert!(plain(line).contains(message), "{line}: {}", plain(line));
    }
}

#[test]
fn endless_growth_is_refused_with_a_position_that_shows_it() {
    for control in [Control::new().max_work(1_000_000), Control::new().max_memory(200_000)] {
        let error = under(control, "(a, b) -> (a+1, b) | at=0 7 | method=search", Format::Plain)
            .unwrap_err();
        let message = error.to_string();
        let reached = message.split_once("the search had reached (").unwrap().1;
        assert!(reached.strip_suffix(", 7)").unwrap().parse::<u64>().unwrap() > 1000, "{message}");
    }
}

#[test]
fn a_long_loop_is_refused_before_its_moves_are_listed() {
    let control = Control::new().max_work(1_000_000).max_memory(1_000_000);
    let error = under(control, "n -> k gain 1 for k in 0..n-1 | at=10^8", Format::Plain);
    assert!(error.unwrap_err().to_string().contains("the limit on work is 1,000,000"));
}

#[test]
fn a_hopeless_region_is_refused_before_any_work() {
    let message = plain("h -> h[1:] if len(h) > 0 | at=[0..999]*5 | count-lost");
    assert!(message.contains("going through the region takes about"), "{message}");
}
