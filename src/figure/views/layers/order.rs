//! Orders each row so that few arrows cross.

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;

use crate::graph::Rows;
use crate::graph::{Scope, StateGraph, Step};

const SWEEPS: usize = 8;

/// An arrow's end in a neighbouring row: its place there, and how much a crossing of it hurts.
type Link = (usize, u64);

pub fn untangle(space: &StateGraph, scope: Scope, rows: &mut Rows) {
    let links_to = |row: &[NodeIndex], other: Option<&Vec<NodeIndex>>| -> Vec<Vec<Link>> {
        let places: FxHashMap<_, _> = other.into_iter().flatten().zip(0..).collect();
        let link = |step: Step| {
            let bold = space.is_shortest(step)
                || space.reverse(step).is_some_and(|back| space.is_shortest(back));
            Some((
                *places.get(&step.to).filter(|_| bold || scope != Scope::Shortest)?,
                2 + u64::from(bold),
            ))
        };
        row.iter().map(|&node| space.steps(node).filter_map(link).collect()).collect()
    };
    let mut best = (u64::MAX, rows.clone());
    for sweep in 0..SWEEPS {
        let downward = sweep % 2 == 0;
        let order: Vec<_> =
            if downward { (0..rows.len()).collect() } else { (0..rows.len()).rev().collect() };
        let sides = |rows: &Rows, r: usize| {
            [r.wrapping_sub(1), r + 1].map(|other| links_to(&rows[r], rows.get(other)))
        };
        for &r in &order {
            let links = &sides(rows, r)[usize::from(!downward)];
            rows[r] = by_barycentre(links).into_iter().map(|place| rows[r][place]).collect();
        }
        for &r in order.iter().chain(order.iter().rev()) {
            let costs = crossing_costs(&sides(rows, r));
            rows[r] = sifted(&costs).into_iter().map(|place| rows[r][place]).collect();
        }
        let in_row = |r| {
            let costs = crossing_costs(&sides(rows, r));
            costs
                .iter()
                .enumerate()
                .map(|(a, costs)| costs[a + 1..].iter().sum::<u64>())
                .sum::<u64>()
        };
        let total = (0..rows.len()).map(in_row).sum();
        if total < best.0 {
            best = (total, rows.clone());
        }
    }
    *rows = best.1;
}

/// Sorts by the mean place of each state's neighbours. A state without any stays where it is.
fn by_barycentre(links: &[Vec<Link>]) -> Vec<usize> {
    let mean = |&place: &usize| {
        links[place].iter().map(|link| link.0 as f64).sum::<f64>() / links[place].len() as f64
    };
    let mut linked: Vec<_> = (0..links.len()).filter(|&place| !links[place].is_empty()).collect();
    linked.sort_by(|a, b| mean(b).total_cmp(&mean(a)).then(b.cmp(a)));
    (0..links.len())
        .filter_map(|place| if links[place].is_empty() { Some(place) } else { linked.pop() })
        .collect()
}

/// `costs[a][b]` weighs the crossings between the arrows of `a` and `b` when `a` stands to the left.
fn crossing_costs(sides: &[Vec<Vec<Link>>; 2]) -> Vec<Vec<u64>> {
    let crossed = |left: &[Link], right: &[Link]| -> u64 {
        left.iter().flat_map(|l| right.iter().filter(|r| l.0 > r.0).map(move |r| l.1 * r.1)).sum()
    };
    let cost = |a: usize, b: usize| sides.iter().map(|side| crossed(&side[a], &side[b])).sum();
    let places = 0..sides[0].len();
    places.clone().map(|a| places.clone().map(|b| cost(a, b)).collect()).collect()
}

/// Moves each state in turn to the place where it crosses least.
fn sifted(costs: &[Vec<u64>]) -> Vec<usize> {
    let mut order: Vec<_> = (0..costs.len()).collect();
    for (state, when_left) in costs.iter().enumerate() {
        let present = order.iter().position(|&other| other == state).unwrap_or_default();
        order.remove(present);
        let after_passing = order.iter().scan(0, |cost, &other| {
            *cost += costs[other][state] as i64 - when_left[other] as i64;
            Some(*cost)
        });
        let places = std::iter::once(0).chain(after_passing).enumerate();
        let best = places.min_by_key(|&(place, cost)| (cost, place.abs_diff(present)));
        order.insert(best.map_or(present, |(place, _)| place), state);
    }
    order
}
