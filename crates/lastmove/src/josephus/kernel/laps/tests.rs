use super::*;

/// Who leaves after `gone` others: the count is followed back to when its speaker first spoke.
fn leaver(people: u32, step: u32, gone: u32) -> u32 {
    let (people, step) = (u64::from(people), u64::from(step));
    let mut count = (u64::from(gone) + 1) * step - 1;
    while count >= people {
        count = count - people + (count - people) / (step - 1);
    }
    count as u32
}

#[test]
fn both_ends_of_every_lap_of_the_largest_circles() {
    for isa in Isa::available() {
        for (people, step) in [(u32::MAX, 2), (u32::MAX, 3), (u32::MAX, 8), (1 << 31, 40)] {
            let mut laps = Laps::new(people, step, isa);
            let mut out = [0; 40];
            while laps.left > 0 {
                let gone = people - laps.left;
                let len = laps.fill(&mut out);
                for (&position, gone) in out[..len].iter().zip(gone..=u32::MAX) {
                    assert_eq!(position, leaver(people, step, gone), "{people} by {step}");
                }
                let in_lap = laps.len.saturating_sub(laps.next) / u64::from(step);
                let skipped = in_lap.saturating_sub(20);
                laps.next += skipped * u64::from(step);
                laps.left -= skipped as u32;
            }
        }
    }
}

#[test]
fn whole_runs_on_both_sides_of_the_last_near_lap() {
    for (isa, step) in Isa::available()
        .into_iter()
        .flat_map(|isa| [3, 4, 5, 41, 65, 180, 512].map(|step| (isa, step)))
    {
        let (mut laps, mut out) = (Laps::new(u32::MAX, step, isa), [0; RUN]);
        while laps.offsets.len() <= laps.near_laps + 1 {
            let gone = u32::MAX - laps.left;
            laps.fill(&mut out);
            if laps.offsets.len() + 1 >= laps.near_laps {
                let expected = (gone..).map(|gone| leaver(u32::MAX, step, gone));
                assert!(expected.take(RUN).eq(out), "step {step}, {isa:?}");
            }
            let skipped = laps.len.saturating_sub(laps.next).div_ceil(step.into());
            laps.next += skipped * u64::from(step);
            laps.left -= skipped as u32;
        }
    }
}
