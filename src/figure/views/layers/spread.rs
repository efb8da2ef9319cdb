//! Places the stops across where arrows pass rows or run within them.
//!
//! The places at which an arrow passes form one *post*, so that it runs straight; a state is a post
//! by itself. Again and again, each post moves towards those it is tied to, and all are pushed apart.

use itertools::Itertools;
use petgraph::algo::toposort;
use petgraph::graph::DiGraph;

use super::layout::Layout;
use super::rows::Slot;
use super::weave::Weave;
use crate::figure::geometry::Flow;
use crate::figure::subject::Subject;
use crate::style::metrics::widest;

const ROUNDS: usize = 80;
/// The spacing shrinks by this factor until the rows fit.
const SHRINKING: f64 = 0.85;
/// How much harder a shortest path pulls itself straight than another move.
const PULL_OF_PATH: f64 = 8.0;
const PULL_OF_PASSING: f64 = 0.2;
/// The line that shows between the heads of an arrow within a row.
const LEAST_SHAFT: f64 = 3.5;

/// The second post must stand at least so far after the first.
type Distance = (usize, usize, f64);

/// `None` if the rows do not fit within `sides`.
pub fn place(
    subject: &Subject,
    weave: &Weave,
    slots: &[Slot],
    layout: Layout,
    sides: [f64; 2],
) -> Option<Vec<f64>> {
    let (posts, arrows) = (posts(weave), room_for_arrows(subject, weave, layout));
    let spacings = std::iter::successors(Some(layout.spacing), |spacing| Some(spacing * SHRINKING));
    let mut limits = [vec![sides[0]; posts.len()], vec![sides[1]; posts.len()]];
    for (slot, &post) in slots.iter().zip(&posts) {
        limits[0][post] = sides[0] + slot.reach[0] + layout.least_spacing / 2.0;
        limits[1][post] = sides[1] - slot.reach[1] - layout.least_spacing / 2.0;
    }
    let (distances, low, high) =
        spacings.take_while(|&s| s >= SHRINKING * layout.least_spacing).find_map(|spacing| {
            let distances = distances(weave, slots, &posts, &arrows, spacing);
            let (low, high) =
                (pushed_on(&limits[0], &distances), pushed_back(&limits[1], &distances));
            low.iter().zip(&high).all(|(low, high)| low <= high).then_some((distances, low, high))
        })?;

    let pulls = pulls(subject, weave, &posts);
    let mut at = vec![0.0; posts.len()];
    for _ in 0..ROUNDS {
        let mut sums = at.iter().map(|&at| (at, 1.0)).collect_vec();
        for &(post, other, pull) in &pulls {
            sums[post] = (sums[post].0 + pull * (at[post] + at[other]) / 2.0, sums[post].1 + pull);
        }
        let wished =
            (0..at.len()).map(|p| (sums[p].0 / sums[p].1).clamp(low[p], high[p])).collect_vec();
        // Both pushes keep every distance, and so does their mean.
        let both = pushed_on(&wished, &distances).into_iter().zip(pushed_back(&wished, &distances));
        at = both.map(|(on, back)| (on + back) / 2.0).collect();
    }
    let edge = |end: usize, sign: f64| {
        let edges = slots.iter().zip(&posts).map(|(slot, &post)| sign * at[post] + slot.reach[end]);
        edges.fold(f64::MIN, f64::max)
    };
    let middle = if sides[0].is_finite() { 0.0 } else { (edge(1, 1.0) - edge(0, -1.0)) / 2.0 };
    Some(posts.iter().map(|&post| at[post] - middle).collect())
}

/// Each stop's post, named by its first stop. Where two passing arrows cross, one gets a new post.
fn posts(weave: &Weave) -> Vec<usize> {
    let mut posts = (0..weave.stops.len()).collect_vec();
    for [upper, lower] in weave.rows.array_windows() {
        let mut free = &upper[..];
        for &stop in lower.iter().filter(|&&stop| !weave.is_state(stop)) {
            let continues = |&above: &usize| !weave.is_state(above) && weave.are_tied(above, stop);
            if let Some(place) = free.iter().position(continues) {
                posts[stop] = posts[free[place]];
                free = &free[place + 1..];
            }
        }
    }
    posts
}

/// The room between two states that the arrow from one to the other needs, with its labels.
fn room_for_arrows(subject: &Subject, weave: &Weave, layout: Layout) -> Vec<Distance> {
    let pieces = weave.pieces.iter().flatten().filter(|&&piece| weave.joins_neighbours(piece));
    let needs = pieces.map(|piece| {
        let arrow =
            weave.links[piece.link].sample(subject, |step| layout.labels.include(subject, step));
        let heads =
            arrow.stroke.head + arrow.back.as_ref().map_or(LEAST_SHAFT, |back| back.stroke.head);
        let labels = arrow.labels().filter(|_| layout.flow == Flow::Down);
        let labels =
            widest(labels.map(|label| arrow.label_box(label).width + 10.0 + 2.0 * layout.air));
        let room = (heads + LEAST_SHAFT + 3.0 * layout.air).max(labels);
        let is_onward = weave.next_state(piece.from) == Some(piece.to);
        if is_onward { (piece.from, piece.to, room) } else { (piece.to, piece.from, room) }
    });
    needs.collect()
}

/// Sorted so that all the distances that end at a post come before those that begin there.
fn distances(
    weave: &Weave,
    slots: &[Slot],
    posts: &[usize],
    arrows: &[Distance],
    spacing: f64,
) -> Vec<Distance> {
    let room = |a, b| match [a, b].map(|stop| weave.is_state(stop)) {
        [true, true] => spacing,
        [false, false] => (0.3 * spacing).max(3.5),
        _ => (0.6 * spacing).max(4.0),
    };
    let neighbours = weave.rows.iter().flat_map(|row| row.array_windows());
    let rooms = neighbours.map(|&[a, b]| (a, b, room(a, b))).chain(arrows.iter().copied());
    let apart =
        |(a, b, room): Distance| (posts[a], posts[b], slots[a].reach[1] + room + slots[b].reach[0]);
    let mut distances = rooms.map(apart).collect_vec();
    let graph = DiGraph::<(), (), usize>::from_edges(distances.iter().map(|&(a, b, _)| (a, b)));
    let mut ranks = vec![0; posts.len()];
    let order = toposort(&graph, None).expect("posts never cross");
    order.into_iter().enumerate().for_each(|(rank, post)| ranks[post.index()] = rank);
    distances.sort_by_key(|distance| ranks[distance.0]);
    distances
}

/// How hard each post is drawn towards another.
fn pulls(subject: &Subject, weave: &Weave, posts: &[usize]) -> Vec<(usize, usize, f64)> {
    let mut pulls = Vec::new();
    for piece in weave.pieces.iter().flatten().filter(|&&piece| !weave.is_within_row(piece)) {
        let link = &weave.links[piece.link];
        let pull = match link.stops.len() {
            3.. if link.back.is_none() => PULL_OF_PASSING,
            _ if link.sample(subject, |_| false).on_path => PULL_OF_PATH,
            _ => 1.0,
        };
        let (a, b) = (posts[piece.from], posts[piece.to]);
        pulls.extend([(a, b, pull), (b, a, pull)].into_iter().filter(|_| a != b));
    }
    pulls
}

fn pushed_on(at: &[f64], distances: &[Distance]) -> Vec<f64> {
    let mut at = at.to_vec();
    distances.iter().for_each(|&(a, b, least)| at[b] = at[b].max(at[a] + least));
    at
}

fn pushed_back(at: &[f64], distances: &[Distance]) -> Vec<f64> {
    let mut at = at.to_vec();
    distances.iter().rev().for_each(|&(a, b, least)| at[a] = at[a].min(at[b] - least));
    at
}
