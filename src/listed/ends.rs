//! The same moves, with another start or goal.

use std::any::Any;
use std::sync::Arc;

use super::model::Listed;
use crate::error::{Error, Result, quoted};
use crate::graph::{StateGraph, Symmetry};

impl StateGraph {
    /// A user's graph with the ends that are named in place of its own.
    pub(crate) fn with_ends(&self, start: Option<&str>, goal: Option<&str>) -> Result<Self> {
        let model = (&*self.model as &dyn Any).downcast_ref::<Listed>();
        let mut model = model.expect("a river changes its ends through its recipe").clone();
        if let Some(start) = start {
            model.start = self.read_state(start).map_err(|error| error.after("the start"))?;
        }
        if let Some(goal) = goal {
            model.goals = vec![self.read_state(goal).map_err(|error| error.after("the goal"))?];
        }
        if model.goals.contains(&model.start) {
            return Err(start_is_goal(&self.state_label(model.start)));
        }
        Self::mark(Arc::new(model), self.graph().clone(), Symmetry::None, self.limits, &|_, _| {})
    }
}

pub(super) fn start_is_goal(start: &str) -> Error {
    Error::invalid(format!("the start, {}, is a goal already; choose another goal", quoted(start)))
}
