//! The marks that a state bears.

use petgraph::graph::NodeIndex;

use super::{State, StateGraph, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Start,
    Goal,
    Other,
}

/// All that decides how a state looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    pub role: Role,
    pub status: Status,
    pub on_path: bool,
}

impl Mark {
    pub const ON_PATH: Self = Self { on_path: true, ..Self::REACHABLE };
    pub const REACHABLE: Self =
        Self { role: Role::Other, status: Status::Reachable, on_path: false };
    pub const UNREACHABLE: Self = Self { status: Status::Unreachable, ..Self::REACHABLE };
    pub const ILLEGAL: Self = Self { status: Status::Illegal, ..Self::REACHABLE };

    pub fn of(space: &StateGraph, state: State, node: Option<NodeIndex>) -> Self {
        let on_path = node.is_some_and(|node| space.is_on_path(node));
        Self { role: space.role(state), status: space.node_status(node), on_path }
    }
}

impl StateGraph {
    #[inline]
    pub(crate) fn role(&self, state: State) -> Role {
        match state {
            _ if state == self.start => Role::Start,
            _ if self.is_goal(state) => Role::Goal,
            _ => Role::Other,
        }
    }
}
