//! Sorts the states into rows: the start's part of the graph, the parts cut off, and the rest.
//!
//! The boat changes banks with every move, so all moves join neighbouring rows.

use rustc_hash::FxHashSet;

use crate::figure::subject::Subject;
use crate::graph::{Rows, Scope, StateGraph, in_rows};
use crate::puzzle::{Bank, State};

/// Small parts stand side by side until a row would hold more states than this.
const SHARED_ROW: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// Rows by depth.
    Start,
    CutOff,
    /// Rows by distance to the goal, which comes last.
    Goal,
}

impl Part {
    /// The number beside row `index` of `rows`.
    pub fn number(self, index: usize, rows: usize) -> Option<usize> {
        match self {
            Self::Start => Some(index),
            Self::CutOff => None,
            Self::Goal => Some(rows - 1 - index),
        }
    }
}

pub struct Blocks {
    pub parts: Vec<(Part, Rows)>,
    /// Legal states without moves.
    pub isolated: Vec<State>,
    /// For each depth, the illegal states that a move first meets there.
    pub met: Vec<Vec<State>>,
    pub never_met: Vec<State>,
}

impl Blocks {
    pub fn new(subject: &Subject, scope: Scope) -> Self {
        let space = subject.space;
        let (graph, mut seen) = (space.graph(), FxHashSet::default());
        let mut part_from = |root| -> Rows {
            space
                .rows_from([root], |node| subject.keeps(scope, node) && seen.insert(node))
                .collect()
        };
        let start = by_depth(space, space.start_node().map(&mut part_from).unwrap_or_default());
        // Rows from one of several goals would not be by distance to the nearest.
        let mut goal = space
            .main_goal()
            .filter(|_| space.goals().len() == 1)
            .and_then(|goal| space.node(goal))
            .map(&mut part_from)
            .unwrap_or_default();
        goal.reverse();

        let (mut cut_off, mut isolated) = (Vec::<Rows>::new(), Vec::new());
        for node in subject.nodes(scope) {
            let is_isolated = space.is_isolated(node);
            // Starting every part with the boat on the left gives each row one bank.
            let rows = if is_isolated || graph[node].boat() == Bank::Left {
                part_from(node)
            } else {
                continue;
            };
            let has_room = |block: &&mut Rows| {
                block.iter().zip(&rows).all(|(a, b)| a.len() + b.len() <= SHARED_ROW)
            };
            match cut_off.last_mut().filter(has_room) {
                _ if rows.is_empty() => {}
                _ if is_isolated => isolated.push(graph[node]),
                Some(block) => {
                    block.resize(block.len().max(rows.len()), Vec::new());
                    block.iter_mut().zip(rows).for_each(|(row, more)| row.extend(more));
                }
                None => cut_off.push(rows),
            }
        }

        let (met, never_met) =
            if scope == Scope::All { illegal_states(subject, &start) } else { Default::default() };
        let mut parts = vec![(Part::Start, start)];
        parts.extend(
            cut_off.into_iter().map(|rows| (Part::CutOff, rows)).chain([(Part::Goal, goal)]),
        );
        parts.retain(|(_, rows)| !rows.is_empty());
        Self { parts, isolated, met, never_met }
    }
}

/// Among the cheapest paths alone, a state may lie further from the start than its depth.
fn by_depth(space: &StateGraph, rows: Rows) -> Rows {
    let mut rows = in_rows(rows.concat(), |node| space.node_depth(node));
    rows.retain(|row| !row.is_empty());
    rows
}

fn illegal_states(subject: &Subject, by_depth: &Rows) -> (Vec<Vec<State>>, Vec<State>) {
    let expanded = subject.drawing.max_depth.map_or(usize::MAX, |depth| depth as usize);
    let met = subject.space.illegal_where_met(&by_depth[..expanded.min(by_depth.len())]);
    let seen: FxHashSet<_> = met.iter().flatten().collect();
    let illegal = subject.states(Scope::All).filter(|(_, node)| node.is_none());
    let never_met = illegal.map(|(state, _)| state).filter(|state| !seen.contains(state)).collect();
    (met, never_met)
}
