//! The one search loop. A strategy only decides where a state stands in OPEN.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use super::{Child, Fate, Removal, Search, Strategy, Trace};
use crate::error::Result;
use crate::memory::check_memory;
use crate::puzzle::{Party, State};
use crate::space::{Progress, Route, StateSpace};

/// Each recorded removal repeats OPEN and CLOSED, so the record grows quadratically.
const MAX_STATES_RECORDED: usize = 1_000_000;
const SEARCH: &str = "the search";
/// A state's parent, standing and depth.
const BYTES_PER_STATE: usize = size_of::<(NodeIndex, Standing, u32)>();
const BYTES_PER_REMOVAL: usize = size_of::<(NodeIndex, bool)>();
/// A place in OPEN or in a record, in collections that may be half empty.
const BYTES_PER_ENTRY: usize = 2 * size_of::<(Rank, NodeIndex)>();
const REMOVALS_PER_PROGRESS_REPORT: usize = 1024;

/// A place in OPEN, lowest first: the strategy's two criteria, then the order of arrival.
type Rank = (i64, i64, u64);

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Unseen,
    /// With the number of its arrival.
    Open(u64),
    Closed,
}

struct Lists<'a> {
    trace: Trace<'a>,
    open: BTreeMap<Rank, NodeIndex>,
    standings: Vec<Standing>,
    depths: Vec<u32>,
    arrivals: u64,
    moves_tried: u64,
}

pub(super) fn run<'a>(
    search: Search,
    space: &'a StateSpace,
    loads: Vec<Party>,
    progress: Progress,
) -> Result<Trace<'a>> {
    let (graph, nodes) = (space.graph(), space.graph().node_count());
    let reachable = space.census().reachable() as usize;
    check_memory(nodes * BYTES_PER_STATE + reachable * BYTES_PER_REMOVAL, SEARCH)?;
    let trace = Trace {
        space,
        search,
        loads: Vec::new(),
        removals: Vec::new(),
        solution: None,
        order: Vec::with_capacity(reachable),
        parents: vec![NodeIndex::end(); nodes],
        former_parents: Vec::new(),
        new: 0,
        repeated: 0,
        illegal: 0,
    };
    let (standings, depths) = (vec![Standing::Unseen; nodes], vec![0; nodes]);
    let mut lists =
        Lists { trace, open: BTreeMap::new(), standings, depths, arrivals: 0, moves_tried: 0 };
    if let Some(start) = space.start() {
        lists.join_open(start);
    }
    let (mut children, mut states_recorded) = (Vec::new(), 0);
    while let Some((_, node)) = lists.open.pop_first() {
        lists.standings[node.index()] = Standing::Closed;
        let is_goal = graph[node] == space.puzzle().goal();
        let expands = !is_goal && search.depth_limit != Some(lists.depths[node.index()]);
        lists.trace.order.push((node, expands));
        children.clear();
        if expands {
            lists.expand(node, &loads, &mut children)?;
        }
        if lists.trace.removals.len() < search.trace_limit && states_recorded < MAX_STATES_RECORDED
        {
            check_memory((lists.open.len() + children.len()) * BYTES_PER_ENTRY, SEARCH)?;
            states_recorded += lists.record(node, &children);
        }
        if is_goal {
            lists.trace.solution = Some(lists.route_to(node)?);
            break;
        }
        if lists.trace.order.len().is_multiple_of(REMOVALS_PER_PROGRESS_REPORT) {
            check_memory(lists.open.len() * BYTES_PER_ENTRY, SEARCH)?;
            progress(lists.trace.new, space.census().reachable());
        }
    }
    Ok(Trace { loads, ..lists.trace })
}

impl Lists<'_> {
    fn rank(&self, node: NodeIndex, arrival: u64) -> Rank {
        let Trace { space, search, .. } = self.trace;
        let h = search.estimate(space.puzzle(), space.graph()[node]).unwrap_or(0);
        match search.strategy {
            Strategy::BreadthFirst => (0, 0, arrival),
            Strategy::DepthFirst => (-(self.trace.order.len() as i64), 0, arrival),
            Strategy::Greedy => (h, 0, arrival),
            Strategy::AStar => (i64::from(self.depths[node.index()]) + h, h, arrival),
        }
    }

    fn join_open(&mut self, node: NodeIndex) {
        self.arrivals += 1;
        self.standings[node.index()] = Standing::Open(self.arrivals);
        self.open.insert(self.rank(node, self.arrivals), node);
    }

    fn expand(
        &mut self,
        node: NodeIndex,
        loads: &[Party],
        children: &mut Vec<Child>,
    ) -> Result<()> {
        let space = self.trace.space;
        self.moves_tried += loads.len() as u64;
        for (state, legal) in space.attempts(node, loads) {
            let fate = legal.map_or(Fate::Illegal, |child| self.offer(node, child));
            match fate {
                Fate::New => self.trace.new += 1,
                Fate::Illegal => self.trace.illegal += 1,
                _ => self.trace.repeated += 1,
            }
            children.push(Child { crossing: space.graph()[node].move_to(state), state, fate });
        }
        // Reopening and correcting can visit a state many times.
        if self.moves_tried > space.limits.moves {
            return Err(space.limits.too_many_moves("the search tries"));
        }
        Ok(())
    }

    /// Offers `child` the way through `parent`, which it takes if it knows none shorter.
    fn offer(&mut self, parent: NodeIndex, child: NodeIndex) -> Fate {
        let (depth, standing) = (self.depths[parent.index()] + 1, self.standings[child.index()]);
        if standing != Standing::Unseen && self.depths[child.index()] <= depth {
            return Fate::Repeated;
        }
        let is_a_star = self.trace.search.strategy == Strategy::AStar;
        let former = std::mem::replace(&mut self.trace.parents[child.index()], parent);
        if standing != Standing::Unseen && former != parent {
            self.trace.former_parents.push((former, child));
        }
        // Only in A* does a state's rank in OPEN depend on its depth.
        let moves_up = match standing {
            Standing::Open(arrival) if is_a_star => Some((self.rank(child, arrival), arrival)),
            _ => None,
        };
        self.depths[child.index()] = depth;
        if let Some((old_rank, arrival)) = moves_up {
            self.open.remove(&old_rank);
            self.open.insert(self.rank(child, arrival), child);
        }
        match standing {
            Standing::Unseen => {
                self.join_open(child);
                Fate::New
            }
            Standing::Open(_) => Fate::RedirectedInOpen,
            Standing::Closed if is_a_star || self.trace.search.depth_limit.is_some() => {
                self.join_open(child);
                Fate::Reopened
            }
            Standing::Closed => {
                self.correct_descendants(child);
                Fate::RedirectedInClosed
            }
        }
    }

    fn correct_descendants(&mut self, ancestor: NodeIndex) {
        let mut corrected = vec![ancestor];
        while let Some(node) = corrected.pop() {
            for next in self.trace.space.successors(node) {
                self.moves_tried += 1;
                if self.trace.parents[next.index()] == node {
                    self.depths[next.index()] = self.depths[node.index()] + 1;
                    corrected.push(next);
                }
            }
        }
    }

    /// Records a removal, and returns how many states the record lists.
    fn record(&mut self, node: NodeIndex, children: &[Child]) -> usize {
        let Trace { space, search, .. } = self.trace;
        let (graph, state) = (space.graph(), space.graph()[node]);
        let mut closed =
            self.trace.removals.last().map_or_else(Vec::new, |last| last.closed.clone());
        for reopened in children.iter().filter(|child| child.fate == Fate::Reopened) {
            closed.retain(|&other| other != reopened.state);
        }
        closed.push(state);
        let listed = children.len() + self.open.len() + closed.len();
        self.trace.removals.push(Removal {
            state,
            g: self.depths[node.index()],
            h: search.estimate(space.puzzle(), state),
            children: children.to_vec(),
            open: self.open.values().map(|&node| graph[node]).collect(),
            open_values: self.open.keys().map(|rank| rank.0).collect(),
            closed,
        });
        listed
    }

    fn route_to(&self, goal: NodeIndex) -> Result<Route> {
        check_memory(2 * self.depths[goal.index()] as usize * size_of::<State>(), SEARCH)?;
        let parent = |node: &NodeIndex| {
            Some(self.trace.parents[node.index()]).filter(|&p| p != NodeIndex::end())
        };
        let mut states: Vec<_> = std::iter::successors(Some(goal), parent)
            .map(|node| self.trace.space.graph()[node])
            .collect();
        states.reverse();
        Ok(Route(states))
    }
}
