use std::ops::ControlFlow;

use crate::base::budget::Meter;
use crate::{Control, Error, Progress, limits};

#[test]
fn known_work_is_refused_before_it_starts() {
    let control = Control::new().max_work(1000);
    assert!(control.budget().meter("counting", 1000).is_ok());
    assert_eq!(
        control.budget().meter("counting", 1001).unwrap_err().to_string(),
        "counting takes about 1,001 operations (the limit on work is 1,000); --max-work raises it"
    );
}

#[test]
fn the_tasks_of_a_question_count_together() {
    let budget = Control::new().max_work(1000).budget();
    budget.meter("counting", 400).unwrap().tick(400).unwrap();
    budget.open_meter("searching").tick(400).unwrap();
    assert!(budget.meter("counting", 201).unwrap_err().to_string().contains("on top of 800"));
    let mut last = budget.open_meter("searching");
    assert!(last.tick(200).is_ok());
    assert!(matches!(last.tick(1), Err(Error::Limit { limit: limits::WORK, .. })));
}

#[test]
fn an_attempt_ends_at_its_own_limit_and_the_question_pays() {
    let budget = Control::new().max_work(1000).budget();
    assert!(budget.attempt(100).open_meter("trying").tick(101).is_err());
    assert_eq!(budget.work_left(), 899);
    assert_eq!(budget.attempt(5000).work_left(), 899);
}

#[test]
fn a_monitor_stops_one_long_task_or_many_short_ones() {
    let budget = Control::new().monitor(|_: &Progress| ControlFlow::Break(())).budget();
    let short = || budget.open_meter("searching").tick(Meter::POLL_INTERVAL / 3 + 1);
    assert!(short().is_ok() && short().is_ok());
    assert!(matches!(short(), Err(Error::Interrupted)));
    assert!(budget.open_meter("searching").tick(Meter::POLL_INTERVAL + 1).is_err());
}

#[test]
fn tables_count_together_until_their_scratch_is_dropped() {
    let budget = Control::new().max_memory(40).budget();
    assert_eq!(budget.filled("a table", 4, 7_u32).unwrap(), [7; 4]);
    let scratch = budget.scratch();
    assert!(scratch.filled("a table", 6, 7_u32).is_ok());
    let refused = budget.filled("a table", 1, 7_u32);
    assert!(matches!(refused, Err(Error::Limit { limit: limits::MEMORY, .. })));
    drop(scratch);
    assert_eq!(budget.memory_left(), 24);
}

#[test]
fn memory_that_the_system_lacks_is_refused_too() {
    let refused = Control::new().max_memory(u64::MAX).budget().filled("a table", 1 << 62, 0_u8);
    assert!(refused.unwrap_err().to_string().contains("system's limit"));
}
