use lastmove::Int;

use super::*;
use crate::template::Variable;

fn space(definitions: &[&str]) -> Space {
    let definitions: Vec<_> = definitions.iter().map(ToString::to_string).collect();
    Space::new(Variable::parse_all(&definitions).unwrap()).unwrap()
}

#[test]
fn ranks_run_outward_from_zero_over_the_whole_range() {
    for first in -4_i64..=4 {
        for last in first..=4 {
            let domain = space(&[&format!("n={first}..{last}")]).domain(&[]).unwrap().unwrap();
            let mut expected: Vec<_> = (first..=last).collect();
            expected.sort_by_key(|value| (value.abs(), *value < 0));
            for (rank, value) in expected.into_iter().enumerate() {
                assert_eq!(domain.value(&rank.into()), value);
                assert_eq!(domain.rank(&value.into()), Some(rank.into()));
            }
            assert_eq!(domain.rank(&5.into()), None);
        }
    }
}

#[test]
fn ranges_that_overlap_give_each_number_once() {
    let domain = space(&["n=3..5,1..10,10..11,20"]).domain(&[]).unwrap().unwrap();
    assert_eq!(domain.size, 12);
    assert_eq!([10, 11].map(|rank| domain.value(&rank.into())), [11, 20]);
}

#[test]
fn a_changed_case_keeps_its_other_numbers_or_is_refused() {
    let space = space(&["a=1..9", "b=a..9"]);
    let case = vec![vec![Int::from(4)], vec![Int::from(2)]];
    let changed = |a: u32| {
        let case = space.changed(&case, &[((0, 0), a.into())]).unwrap()?;
        Some(space.words(&case).unwrap().0.all().joined(" "))
    };
    assert_eq!([2, 5, 8, 0].map(changed), [Some("2 7".into()), None, None, None]);
}

#[test]
fn the_stream_is_splitmix64() {
    assert_eq!(Random(0).word(), 0xe220_a839_7b1d_cdaf);
}
