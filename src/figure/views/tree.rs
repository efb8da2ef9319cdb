//! A search as a tree. Each state hangs under the parent that it had at the end.

use super::Limit;
use crate::error::Result;
use crate::figure::geometry::{Curve, point};
use crate::figure::metrics::{self, widest};
use crate::figure::page::{Body, Swatch};
use crate::figure::scene::{Align, Arrow, SMALL_SIZE, Scene, Shape, Stroke, Text};
use crate::figure::subject::{ILLEGAL_SIGN, Subject};
use crate::hint::Setting;
use crate::language::words;
use crate::puzzle::State;
use crate::search::{Kinship, Strategy, Trace, Tree};

use crate::style::{Colour, Look, Mark, Outline};

const MAX_NODES: Limit =
    Limit { view: "tree", things: "states", most: 2000, remedy: Setting::DepthLimit };
const GUTTER: f64 = 24.0;
/// The upright end of a branch, where its label stands.
const STUB: f64 = 11.0;
const SPACING: [f64; 2] = [5.0, 24.0];
const REPEATED: Look =
    Look { text: Colour::SoftInk, ..Look::flat(Outline::Square, Colour::Ground) };
const REDIRECTED: Look = Look { dashed: true, ..REPEATED.bordered(Colour::SoftInk, 0.6) };

struct Twig {
    state: State,
    kind: Kinship,
    /// Its place in the row above.
    parent: usize,
    shape: Shape,
    /// Left of the state, when it was removed from OPEN; right of it, what it costs.
    notes: [Option<Text>; 2],
    /// The room it takes on each side of its centre.
    reach: [f64; 2],
}

/// Drops repeated and then illegal children if the tree would be wider than a page.
pub fn draw(subject: &Subject, trace: &Trace) -> Result<Body> {
    MAX_NODES.check(trace.new + 1)?;
    let width_of = |rows: &[Vec<Twig>]| {
        GUTTER
            + widest(
                rows.iter()
                    .map(|row| row.iter().map(|t| t.reach[0] + t.reach[1] + SPACING[0]).sum()),
            )
    };
    let sheddable = [
        (Kinship::Repeated, words::NO_REPEATED_CHILDREN),
        (Kinship::Illegal, words::NO_ILLEGAL_CHILDREN),
    ];
    let grow_without =
        |shed: usize| grow(subject, trace, &|kind| sheddable[..shed].iter().all(|s| s.0 != kind));
    let sizes = [trace.generated(), trace.new + trace.illegal];
    let mut candidates =
        (0..2).filter(|&shed| sizes[shed] <= MAX_NODES.most).map(|shed| (shed, grow_without(shed)));
    let (shed, mut rows) = candidates
        .find(|(_, rows)| width_of(rows) <= subject.page.max_width())
        .unwrap_or_else(|| (2, grow_without(2)));

    let (language, width) = (subject.language, width_of(&rows).max(subject.page.text_width));
    let mut body = Body { width, title: trace.title(language), ..Body::default() };
    body.scene.texts.push(Text::new(subject.word(words::DEPTH), Align::Left, point(0.0, 4.0)));
    body.height = 10.0;
    for depth in 0..rows.len() {
        let (above, row) = rows.split_at_mut(depth);
        let parents = above.last().map_or(&[][..], Vec::as_slice);
        spread(&mut row[0], parents, width);
        body.height = put_row(subject, &mut body.scene, &mut row[0], parents, body.height);
        let y = body.height - subject.state_height() / 2.0;
        body.scene.texts.push(Text::new(depth, Align::Right, point(16.0, y)).soft());
    }
    body.height += 3.0;
    body.scene.arrows.sort_by(|a, b| a.stroke.width.total_cmp(&b.stroke.width));

    let ends = [(subject.puzzle.start(), words::START), (subject.puzzle.goal(), words::GOAL)];
    let drawn =
        |state| rows.iter().flatten().find(|twig| twig.state == state && twig.shape.id.is_some());
    body.legend.extend(ends.iter().filter_map(|&(state, name)| {
        Some((Swatch::of(drawn(state)?.shape.look, ""), subject.word(name).into()))
    }));
    let kinds = [
        (Kinship::Found, Mark::ON_PATH.look(), "", words::PATH_FOUND),
        (Kinship::New, Mark::REACHABLE.look(), "", words::OTHER_NEW),
        (Kinship::Redirected, REDIRECTED, "=", words::REDIRECTED_CHILD),
        (Kinship::Repeated, REPEATED, "=", words::REPEATED_CHILD),
        (Kinship::Illegal, Mark::ILLEGAL.look(), ILLEGAL_SIGN, words::ILLEGAL),
    ];
    let present =
        kinds.into_iter().filter(|kind| rows.iter().flatten().any(|twig| twig.kind == kind.0));
    body.legend.extend(
        present.map(|(_, look, sign, name)| (Swatch::of(look, sign), subject.word(name).into())),
    );
    let failure = trace.solution().is_none().then(|| trace.failure_in_words(language));
    body.summary =
        language.join(failure.into_iter().chain([trace.effort_in_words(language)]), words::SPACE);
    body.notes.push(subject.word(words::TREE_NUMBERS).into());
    let costs = if trace.search.strategy == Strategy::AStar { "g+h" } else { "h" };
    body.notes.extend(
        trace.search.strategy.is_informed().then(|| language.say(words::TREE_COSTS, &[&costs])),
    );
    body.notes.extend(trace.settings_in_words(language).into_iter().chain(subject.notes(true)));
    body.left_out = sheddable[..shed].iter().map(|&(_, what)| subject.word(what).into()).collect();
    Ok(body)
}

fn grow(subject: &Subject, trace: &Trace, keeps: &dyn Fn(Kinship) -> bool) -> Vec<Vec<Twig>> {
    let (puzzle, tree) = (subject.puzzle, Tree::new(trace));
    let twig = |state, kind, parent: Option<(usize, State)>, depth: usize| {
        let small = |text, align| Text::new(text, align, point(0.0, 0.0)).size(SMALL_SIZE);
        let (shape, notes) = match kind {
            Kinship::Found | Kinship::New => {
                let mark = Mark { on_path: kind == Kinship::Found, ..subject.mark(state) };
                let order = match tree.removals(state) {
                    [] => None,
                    [only] => Some(only.to_string()),
                    [first, second] => Some(format!("{first},{second}")),
                    [first, .., last] => Some(format!("{first}…{last}")),
                };
                let cost =
                    trace.search.estimate(puzzle, state).map(|h| match trace.search.strategy {
                        Strategy::AStar => format!("{depth}{h:+}"),
                        _ => h.to_string(),
                    });
                let notes = [
                    order.map(|text| small(text, Align::Right).bold()),
                    cost.map(|text| small(text, Align::Left).soft()),
                ];
                (subject.shape(state, mark), notes)
            }
            Kinship::Redirected => {
                (Shape { look: REDIRECTED, ..subject.footnote("=", state) }, [None, None])
            }
            Kinship::Repeated => {
                (Shape { look: REPEATED, ..subject.footnote("=", state) }, [None, None])
            }
            Kinship::Illegal => (subject.footnote(ILLEGAL_SIGN, state), [None, None]),
        };
        let reach = [0, 1].map(|side| {
            shape.rect.width / 2.0 + notes[side].as_ref().map_or(0.0, |n| n.rect().width + 2.5)
        });
        let label = parent.map(|(_, from)| puzzle.move_label(from.move_to(state)));
        let label_width = label.map_or(0.0, |label| metrics::width(&label, SMALL_SIZE) + 1.5);
        let reach = reach.map(|reach| reach.max(label_width));
        Twig { state, kind, parent: parent.map_or(0, |parent| parent.0), shape, notes, reach }
    };

    let (start, root_kind) = tree.root();
    let (mut rows, mut row) = (Vec::new(), vec![twig(start, root_kind, None, 0)]);
    while !row.is_empty() {
        let mut next = Vec::new();
        for (place, parent) in row.iter().enumerate().filter(|(_, twig)| twig.shape.id.is_some()) {
            for (state, kind) in tree.children(parent.state) {
                next.extend(
                    keeps(kind)
                        .then(|| twig(state, kind, Some((place, parent.state)), rows.len() + 1)),
                );
            }
        }
        rows.push(std::mem::replace(&mut row, next));
    }
    rows
}

/// Sets a row as near under its parents as its order allows, by pooling neighbours that collide.
fn spread(row: &mut [Twig], parents: &[Twig], width: f64) {
    let taken: f64 = row.iter().map(|twig| twig.reach[0] + twig.reach[1]).sum();
    let spacing = ((width - GUTTER - taken) / row.len() as f64).min(SPACING[1]);
    let (mut pools, mut packed, mut end) = (Vec::<(f64, usize)>::new(), Vec::new(), 0.0);
    for twig in &*row {
        let x = end + twig.reach[0];
        packed.push(x);
        end = x + twig.reach[1] + spacing;
        // A pull to the middle keeps a long branch from drifting into the margin.
        let middle = (GUTTER + width) / 2.0;
        let wanted = parents
            .get(twig.parent)
            .map_or(middle, |parent| 0.6 * parent.shape.rect.centre.x + 0.4 * middle);
        let (mut shifts, mut members) = (wanted - x, 1);
        while let Some((more, others)) =
            pools.pop_if(|pool| pool.0 / pool.1 as f64 > shifts / members as f64)
        {
            (shifts, members) = (shifts + more, members + others);
        }
        pools.push((shifts, members));
    }
    let shifts = pools
        .into_iter()
        .flat_map(|(sum, members)| std::iter::repeat_n(sum / members as f64, members));
    for ((twig, x), shift) in row.iter_mut().zip(packed).zip(shifts) {
        twig.shape.rect.centre.x = x + shift.min(width - end + spacing).max(GUTTER);
    }
}

/// Draws a row and its branches below `top`, and returns where it ends.
fn put_row(
    subject: &Subject,
    scene: &mut Scene,
    row: &mut [Twig],
    parents: &[Twig],
    top: f64,
) -> f64 {
    let run = |twig: &Twig| {
        Some((parents.get(twig.parent)?.shape.rect.centre.x - twig.shape.rect.centre.x).abs())
    };
    let elbow = top + (0.085 * widest(row.iter().filter_map(run))).clamp(14.0, 60.0);
    let row_top = if parents.is_empty() { top } else { elbow + STUB };
    for twig in row {
        let rect = &mut twig.shape.rect;
        rect.centre.y = row_top + subject.state_height() / 2.0;
        let (rect, x) = (*rect, rect.centre.x);
        for (note, x) in twig.notes.iter().zip([rect.left() - 2.5, rect.right() + 2.5]) {
            scene
                .texts
                .extend(note.clone().map(|note| Text { anchor: point(x, rect.centre.y), ..note }));
        }
        scene.shapes.push(twig.shape.clone());
        let Some(parent) = parents.get(twig.parent) else { continue };
        let stroke = match twig.kind {
            Kinship::Found => Stroke::ON_PATH,
            Kinship::New => Stroke { colour: Colour::SoftInk, ..Stroke::PLAIN },
            _ => Stroke { colour: Colour::FaintLine, ..Stroke::PLAIN },
        };
        let mut label = subject.move_label(parent.state, twig.state, stroke);
        let outward = (x + 0.5 - parent.shape.rect.centre.x).signum();
        label.anchor =
            point(x + outward * (2.5 + label.rect().width / 2.0), elbow + STUB / 2.0 - 0.5);
        let branch = Curve::line(point(parent.shape.rect.centre.x, top), point(x, elbow));
        scene.arrows.push(Arrow {
            ends: parent.shape.id.clone().zip(twig.shape.id.clone()).map(Into::into),
            onward_to: Some(point(x, rect.top())),
            label: Some(label),
            ..Arrow::new(branch, Stroke { head: 0.0, ..stroke })
        });
    }
    row_top + subject.state_height()
}
