//! The answer to a question as one value. It holds no solver, so `show` can only read it.

use std::sync::Arc;

use super::found::Found;
use super::scene::Scene;
use super::solver::Solver;
use super::working::Working;
use crate::Result;
use crate::josephus::Question;
use crate::josephus::setup::Setup;
use crate::question::Detail;

pub(in crate::josephus) struct Solved {
    pub(in crate::josephus) setup: Arc<Setup>,
    pub(in crate::josephus) found: Found,
    pub(in crate::josephus) working: Option<Working>,
    pub(in crate::josephus) scene: Option<Scene>,
}

impl Solver {
    pub(in crate::josephus) fn ask(self, question: Question, detail: Detail) -> Result<Solved> {
        let found = Found::new(&self, question, detail)?;
        let working = detail.explanation.then(|| Working::new(&self, &found)).transpose()?;
        let scene = detail.picture.then(|| Scene::new(&self, &found)).transpose()?;
        Ok(Solved { setup: self.setup, found, working, scene })
    }
}
