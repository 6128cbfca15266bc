//! The verdict on a claim.

use super::report::convention;
use crate::heap::solve::solver::Solver;
use crate::output::draw::Picture;
use crate::output::explain::{Draft, Explanation};
use crate::output::proof::Tested;
use crate::output::report::{Format, Report};
use crate::question::{Answer, no_picture};
use crate::{Int, Result};

pub(crate) struct Claimed(pub(crate) Tested<Int>, pub(crate) Solver);

impl Answer for Claimed {
    fn explain(&self) -> Result<Explanation> {
        let mut draft = Draft::default();
        draft.paragraph(convention(&self.1));
        self.0.explain(&mut draft);
        Ok(draft.conclude(self.0.headline()))
    }

    fn draw(&self) -> Result<Picture> {
        Err(no_picture())
    }

    fn report(self: Box<Self>, format: Format) -> Result<Report> {
        let report = self.0.report(Report::new(format), |heap| vec![heap.clone()].into());
        Ok(report.line(convention(&self.1)))
    }

    fn refutes(&self) -> bool {
        self.0.is_false()
    }
}
