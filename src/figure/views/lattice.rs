//! A cell for each pair of counts, holding its two states. Arrows bend round the states in their way.

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashMap;

use super::check_limit;
use crate::error::Result;
use crate::export::marks::{Outline, leads_onward};
use crate::figure::geometry::{Curve, Point, Rect, point};
use crate::figure::labels::{self, Manner};
use crate::figure::metrics::{self, widest};
use crate::figure::page::{Body, TEXT_WIDTH};
use crate::figure::scene::{Align, STATE_SIZE, Shape, Text};
use crate::figure::subject::Subject;
use crate::language::words;
use crate::puzzle::{Bank, State};
use crate::space::{Scope, Status};

const MAX_STATES: u64 = 500;
const MAX_ARROWS: u64 = 400;
const HEADER: f64 = 14.0;
const CELL: &str = "#F7F7F7";
const ILLEGAL_CELL: &str = "#FEF6F2";
/// How far an arrow keeps from a state that it passes.
const CLEARANCE: f64 = 2.5;

pub fn draw(subject: &Subject) -> Result<Body> {
    let counts = subject.two_counts("lattice")?;
    let space = subject.space;
    check_limit("lattice", "states (try --view map)", space.census().states(), MAX_STATES)?;
    let pairs = space.graph().raw_edges().iter().map(|edge| (edge.source(), edge.target()));
    let moves: Vec<_> = pairs
        .filter(|&(a, b)| space.keeps_move(subject.scope, a, b) && leads_onward(space, a, b))
        .collect();
    check_limit("lattice", "arrows (try --view map)", moves.len() as u64, MAX_ARROWS)?;

    // Larger cells leave more room for labels, but only so much growth is worth it.
    let labelled = [1.0, 1.15, 1.4, 1.8]
        .into_iter()
        .find_map(|growth| attempt(subject, counts, &moves, growth, true));
    Ok(labelled
        .or_else(|| attempt(subject, counts, &moves, 1.15, false))
        .expect("only labels can fail"))
}

fn attempt(
    subject: &Subject,
    counts: [u32; 2],
    moves: &[(NodeIndex, NodeIndex)],
    growth: f64,
    labelled: bool,
) -> Option<Body> {
    let mut body = subject.graph_body(words::STATE_SPACE, subject.scope);
    let shapes = grid(subject, counts, growth, &mut body);
    let obstacles: Vec<_> = shapes
        .values()
        .map(|shape| shape.rect)
        .chain(body.scene.texts.iter().map(Text::rect))
        .collect();
    let area = Rect::around([point(0.0, HEADER), point(body.width, body.height)]);
    let mut arrows = Vec::new();
    for &(from, to) in moves {
        let ends = [from, to].map(|node| &shapes[&subject.space.graph()[node]]);
        arrows.extend(
            route(ends, &obstacles, area).map(|curve| subject.arrow(from, to, curve, labelled)),
        );
    }
    let blocked = moves.len() - arrows.len();
    if labelled && (blocked > 0 || !labels::place(&mut arrows, &obstacles, area, Manner::OnLine)) {
        return None;
    }
    body.left_out.extend((!labelled).then(|| subject.word(words::NO_LABELS).into()));
    body.left_out
        .extend((blocked > 0).then(|| subject.language.say(words::NO_BLOCKED_MOVES, &[&blocked])));
    arrows.sort_by(|a, b| a.stroke.width.total_cmp(&b.stroke.width));
    body.scene.arrows = arrows;
    body.scene
        .shapes
        .extend(subject.space.states_in(subject.scope).map(|(state, _)| shapes[&state].clone()));
    body.notes = subject.notes(labelled);
    body.notes.extend([words::LATTICE_CELLS, words::ARROWS].map(|note| subject.word(note).into()));
    Some(body)
}

/// Draws the cells, axes and tags, and returns the states in their places.
fn grid(
    subject: &Subject,
    [rows, columns]: [u32; 2],
    growth: f64,
    body: &mut Body,
) -> FxHashMap<State, Shape> {
    let (puzzle, [row_name, column_name]) = (subject.puzzle, subject.puzzle.variables());
    let axis = |name: &str, count, align, at| {
        Text::new(format!("{name} = {count}"), align, at).size(STATE_SIZE)
    };
    let gutter = metrics::width(&format!("{row_name} = {rows}"), STATE_SIZE) + 6.0;
    let state_width =
        widest(puzzle.states().map(|state| subject.shape(state, subject.mark(state)).rect.width));
    let width =
        ((TEXT_WIDTH - gutter) / f64::from(columns + 1)).clamp(state_width + 34.0, 120.0) * growth;
    let height = (470.0 / f64::from(rows + 1)).clamp(88.0, 100.0) * growth;
    (body.width, body.height) =
        (gutter + width * f64::from(columns + 1), HEADER + height * f64::from(rows + 1));
    let centre = |first: u32, second: u32| {
        point(
            gutter + width * (f64::from(second) + 0.5),
            HEADER + height * (f64::from(rows - first) + 0.5),
        )
    };
    let scene = &mut body.scene;
    scene
        .texts
        .extend((0..=rows).map(|n| axis(&row_name, n, Align::Left, point(0.0, centre(n, 0).y))));
    scene.texts.extend(
        (0..=columns).map(|n| axis(&column_name, n, Align::Centre, point(centre(0, n).x, 5.0))),
    );

    let mut shapes = FxHashMap::default();
    for (state, node) in subject.space.states_in(Scope::All) {
        let (left, mark) = (puzzle.on_bank(state, Bank::Left), subject.mark(state));
        let (cell, is_illegal) = (centre(left[0], left[1]), mark.status == Status::Illegal);
        let side = if state.boat() == Bank::Left { -1.0 } else { 1.0 };
        if side < 0.0 {
            scene.area(
                Rect::new(cell, width, height).grown(-1.0),
                if is_illegal { ILLEGAL_CELL } else { CELL },
            );
        }
        if !node.map_or(subject.scope == Scope::All, |node| {
            subject.space.keeps_node(subject.scope, node)
        }) {
            continue;
        }
        let mut shape = subject.shape(state, mark);
        let tag_at =
            |shape: &Shape| shape.rect.centre + point(0.0, side * (shape.rect.height / 2.0 + 6.5));
        // Illegal states keep to the corners, out of the arrows' way.
        let offset = match subject.tag(state, Align::Centre, cell) {
            None if is_illegal => {
                point(width - shape.rect.width - 6.0, height - shape.rect.height - 6.0) * 0.5
            }
            _ => point(0.1 * width, height / 2.0 - 22.0 * growth),
        };
        shape.rect.centre = cell + offset * side;
        scene.texts.extend(subject.tag(state, Align::Centre, tag_at(&shape)));
        shapes.insert(state, shape);
    }
    shapes
}

/// The least bent curve between two states that passes no other; `None` if there is none.
fn route([from, to]: [&Shape; 2], obstacles: &[Rect], area: Rect) -> Option<Curve> {
    const STEP: f64 = 9.0;
    const MOST_STEPS: i32 = 14;
    let (start, end) = (from.rect.centre, to.rect.centre);
    let reach = Rect::around([start, end]).grown(STEP * f64::from(MOST_STEPS));
    let others = obstacles
        .iter()
        .filter(|other| other.overlaps(reach) && ![from.rect, to.rect].contains(other));
    let others: Vec<_> = others.map(|other| other.grown(CLEARANCE)).collect();
    let steps = || -MOST_STEPS..=MOST_STEPS;
    let mut bends: Vec<_> = steps().flat_map(|a| steps().map(move |b| [a, b])).collect();
    // An even arc reads better than an S.
    bends.sort_by_key(|[a, b]| a.abs() + b.abs() + (a - b).abs());
    let curve = bends
        .into_iter()
        .map(|bend| Curve::bent(start, end, bend.map(|n| STEP * f64::from(n))))
        .find(|curve| {
            let line = curve.polyline();
            let bounds = Rect::around(line.iter().copied());
            area.encloses(bounds)
                && !others.iter().any(|other| other.overlaps(bounds) && other.is_crossed_by(&line))
        })?;
    let tail = curve.exit(0.0, 0.5, |p| covers(from, 0.0, p));
    Some(curve.between(tail, curve.exit(1.0, 0.5, |p| covers(to, 1.0, p))))
}

fn covers(shape: &Shape, margin: f64, p: Point) -> bool {
    let rect = shape.rect.grown(margin);
    let (dx, dy) = ((p.x - rect.centre.x).abs(), (p.y - rect.centre.y).abs());
    let radius = rect.height / 3.0;
    match shape.look.outline {
        Outline::Ellipse => point(dx / rect.width, dy / rect.height).length() < 0.5,
        _ => {
            point(
                (dx - rect.width / 2.0 + radius).max(0.0),
                (dy - rect.height / 2.0 + radius).max(0.0),
            )
            .length()
                < radius
        }
    }
}
