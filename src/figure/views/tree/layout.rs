//! Places the tree's rows, and draws its branches.

use super::twig::{Twig, stroke};
use crate::figure::compose::Body;
use crate::figure::geometry::{Curve, Flow, Point, point};
use crate::figure::scene::{Align, Arrow, Scene, Text};
use crate::figure::subject::Subject;
use crate::figure::views::chart::depth_zero;
use crate::language::words;
use crate::search::Kinship;
use crate::style::metrics::widest;

/// Going down, a branch ends in an upright stub, where its label stands.
const STUB: f64 = 11.0;
/// The least and the most length of a branch's slanting part.
const SLANT: [f64; 2] = [10.0, 60.0];
const USUAL_SLANT: f64 = 14.0;

fn gutter(flow: Flow) -> f64 {
    flow.pick(24.0, 12.0)
}

/// The least and the most room between two twigs.
fn spacing(flow: Flow) -> [f64; 2] {
    flow.pick([5.0, 24.0], [2.0, 10.0])
}

fn breadth_at(rows: &[Vec<Twig>], flow: Flow, spacing: f64) -> f64 {
    let of_row = |row: &Vec<Twig>| row.iter().map(|t| t.reach[0] + t.reach[1] + spacing).sum();
    gutter(flow) + widest(rows.iter().map(of_row))
}

pub fn least_breadth(rows: &[Vec<Twig>], flow: Flow) -> f64 {
    breadth_at(rows, flow, spacing(flow)[0])
}

/// `rooms` are the best room and the most.
pub fn draw(subject: &Subject, rows: &mut [Vec<Twig>], rooms: [Point; 2], body: &mut Body) {
    let flow = subject.page.flow;
    let room = flow.pick(rooms[0].x, rooms[1].y);
    let breadth = breadth_at(rows, flow, spacing(flow)[1]).min(room).max(least_breadth(rows, flow));
    for depth in 0..rows.len() {
        let (before, row) = rows.split_at_mut(depth);
        spread(&mut row[0], before.last().map_or(&[], Vec::as_slice), breadth, flow);
    }
    let lengths: Vec<_> = rows.iter().map(|row| widest(row.iter().map(|t| t.length))).collect();
    let (first, stub) = (flow.pick(10.0, 0.0), flow.pick(STUB, 0.0));
    let fixed = first + lengths.iter().sum::<f64>() + stub * (rows.len() - 1) as f64 + 3.0;
    let slants = slants(rows, flow, flow.along(rooms[1]) - fixed);

    let (scene, mut end) = (&mut body.scene, first);
    for (depth, row) in rows.iter().enumerate() {
        let parents =
            depth.checked_sub(1).map(|before| (&rows[before], end - lengths[before] / 2.0));
        let (elbow, top) = parents
            .map_or((end, end), |_| (end + slants[depth - 1], end + slants[depth - 1] + stub));
        let middle = top + lengths[depth] / 2.0;
        for twig in row {
            let centre = twig.shape.rect.centre + flow.point(0.0, middle);
            put_twig(scene, twig, centre);
            if let Some((parents, along)) = parents {
                let parent = &parents[twig.parent];
                let exit = flow.point(0.0, along + flow.along(parent.shape.rect.size()) / 2.0);
                let way = [parent.shape.rect.centre + exit, flow.point(flow.across(centre), elbow)];
                scene.arrows.push(branch([parent, twig], way, centre, flow));
            }
        }
        let (align, inset) = flow.pick((Align::Right, 16.0), (Align::Centre, 4.0));
        let number = match (flow, depth) {
            (Flow::Right, 0) => depth_zero(subject, point(0.0, inset)),
            _ => Text::new(depth, align, flow.point(inset, middle)),
        };
        scene.texts.push(number.soft());
        end = top + lengths[depth];
    }
    if flow == Flow::Down {
        scene.texts.push(Text::new(subject.word(words::DEPTH), Align::Left, point(0.0, 4.0)));
    }
    scene.arrows.sort_by(|a, b| a.stroke.width.total_cmp(&b.stroke.width));
    Point { x: body.width, y: body.height } = flow.point(breadth, end + 3.0);
}

/// The slanting length between each two rows: more for a wide fan, and less if `room` is short.
fn slants(rows: &[Vec<Twig>], flow: Flow, room: f64) -> Vec<f64> {
    let across = |twig: &Twig| flow.across(twig.shape.rect.centre);
    let wanted = |pair: &[Vec<Twig>]| {
        let runs = pair[1].iter().map(|twig| (across(&pair[0][twig.parent]) - across(twig)).abs());
        (flow.pick(0.085, 0.6) * widest(runs)).clamp(flow.pick(1.0, 2.0) * USUAL_SLANT, SLANT[1])
    };
    let wanted: Vec<_> = rows.windows(2).map(wanted).collect();
    let least = SLANT[0] * wanted.len() as f64;
    // If even the least does not fit, nothing is gained by squeezing.
    let kept = match (room - least) / (wanted.iter().sum::<f64>() - least) {
        share @ 0.0..1.0 => share,
        _ => 1.0,
    };
    wanted.iter().map(|slant| SLANT[0] + kept * (slant - SLANT[0]) - 0.01).collect()
}

/// Sets a row as near its parents as its order allows, by pooling neighbours that collide.
fn spread(row: &mut [Twig], parents: &[Twig], breadth: f64, flow: Flow) {
    let (gutter, taken): (_, f64) =
        (gutter(flow), row.iter().map(|t| t.reach[0] + t.reach[1]).sum());
    let spacing = ((breadth - gutter - taken) / row.len() as f64).min(spacing(flow)[1]);
    let (mut pools, mut packed, mut end) = (Vec::<(f64, usize)>::new(), Vec::new(), 0.0);
    for twig in &*row {
        let place = end + twig.reach[0];
        packed.push(place);
        end = place + twig.reach[1] + spacing;
        // A pull to the middle keeps a long branch from drifting into the margin.
        let middle = (gutter + breadth) / 2.0;
        let pulled = |parent: &Twig| 0.6 * flow.across(parent.shape.rect.centre) + 0.4 * middle;
        let (mut shifts, mut members) =
            (parents.get(twig.parent).map_or(middle, pulled) - place, 1);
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
    for ((twig, place), shift) in row.iter_mut().zip(packed).zip(shifts) {
        twig.shape.rect.centre =
            flow.point(place + shift.min(breadth - end + spacing).max(gutter), 0.0);
    }
}

fn put_twig(scene: &mut Scene, twig: &Twig, centre: Point) {
    let mut shape = twig.shape.clone();
    shape.rect.centre = centre;
    scene.shapes.push(shape);
    let notes = twig.notes.iter().map(|note| Text { anchor: note.anchor + centre, ..note.clone() });
    scene.texts.extend(notes);
}

/// From the parent to the elbow, and straight on to the twig at `centre`.
fn branch(
    [parent, twig]: [&Twig; 2],
    [exit, elbow]: [Point; 2],
    centre: Point,
    flow: Flow,
) -> Arrow {
    let placed = |label: &Text| {
        let outward = (centre.x + 0.5 - exit.x).signum();
        let by_stub = elbow + point(outward * (2.5 + label.rect().width / 2.0), STUB / 2.0 - 0.5);
        Text { anchor: flow.pick(by_stub, label.anchor + centre), ..label.clone() }
    };
    Arrow {
        ends: parent.shape.id.clone().zip(twig.shape.id.clone()).map(Into::into),
        on_path: twig.kind == Kinship::Found,
        onward_to: Some(centre - flow.point(0.0, flow.along(twig.shape.rect.size()) / 2.0)),
        label: twig.label.as_ref().map(placed),
        frame: twig.shape.frame,
        ..Arrow::new(Curve::line(exit, elbow), stroke(twig.kind))
    }
}
