//! Values that others have published.

use super::*;
use crate::heap::Basis;

#[test]
fn contest_samples() {
    let samples: [(&str, &str, bool, &[u64], bool); 11] = [
        ("LeetCode 1025", "divisor", false, &[2], true),
        ("LeetCode 1025", "divisor", false, &[3], false),
        ("LeetCode 1510", "squares", false, &[17], false),
        ("Codeforces 1537D", "n-d for d in divisors(n) if 1<d<n", false, &[12], true),
        ("Codeforces 1537D", "n-d for d in divisors(n) if 1<d<n", false, &[69], false),
        ("Codeforces 150A", "d for d in divisors(n) if 1<d<n", true, &[6], false),
        ("Codeforces 150A", "d for d in divisors(n) if 1<d<n", true, &[1], true),
        ("CSES 2207", "grundy", false, &[7], false),
        ("AtCoder ABC297 G", "take:3..14", false, &[10, 20, 30, 40, 50, 60, 70], true),
        ("AtCoder ABC368 F", "d for d in divisors(n) if d<n", false, &[2, 3, 4], true),
        ("HackerRank Misere Nim", "nim", true, &[2, 1, 3], false),
    ];
    for (source, text, misere, heaps, wins) in samples {
        let game = Heap::builder(text).misere(misere).build().unwrap();
        assert_eq!(game.first_wins(heaps.to_vec()).unwrap(), wins, "{source}");
    }
}

#[test]
fn sequences() {
    let tables = [
        ("A002186", "kayles", [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7]),
        ("A002187", "dawson-chess", [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5]),
        ("A002188", "grundy", [0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1]),
        ("A014588", "fibs", [0, 1, 2, 3, 0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 0, 1]),
        ("A046695", "officers", [0, 0, 1, 2, 0, 1, 2, 3, 1, 2, 3, 4, 0, 3, 4, 2]),
    ];
    for (source, name, values) in tables {
        assert!(game(name).table(15).unwrap().iter().eq(values), "OEIS {source}");
    }
    let losing = [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44, 52, 57, 62, 65, 67, 72, 85, 95];
    assert!(game("squares").losing(100).unwrap().eq(losing), "OEIS A030193");
    let losing = [0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270, 273, 276, 282, 285, 288];
    assert!(game("grundy").losing(300).unwrap().eq(losing), "OEIS A036685");
}

#[test]
fn periods() {
    // OEIS A002186, A002187 and A071434, then T. Czajka's tables of octal games.
    let periods = [
        ("0.77", 71, 12),
        ("0.137", 52, 34),
        ("0.1377", 141, 24),
        ("0.356", 7315, 142),
        ("4.0", 1, 2),
        ("0.51", 1, 1),
        ("0.051", 48, 48),
        ("4.005", 31, 79),
    ];
    for (code, preperiod, period) in periods {
        let pattern = game(code).pattern().unwrap();
        let found = (pattern.basis(), pattern.preperiod(), pattern.period());
        assert_eq!(found, (Basis::Proved, Some(preperiod), Some(&period.into())), "{code}");
    }
}
