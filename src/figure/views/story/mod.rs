//! One solution, a row per crossing, with everyone drawn where they are in midstream.

mod cast;

use self::cast::{Cast, token_look, token_width};
use super::Limit;
use crate::error::Result;
use crate::figure::geometry::{Curve, Rect, point};
use crate::figure::metrics::{self, widest};
use crate::figure::page::{Body, Swatch};
use crate::figure::scene::{Align, Arrow, STATE_SIZE, Scene, Shape, Stroke, Text};
use crate::figure::subject::Subject;
use crate::hint::Setting;
use crate::language::words;
use crate::puzzle::{Bank, Group, State};
use crate::style::{Colour, Look, Outline};

const MAX_CROSSINGS: Limit =
    Limit { view: "story", things: "crossings", most: 500, remedy: Setting::View };
const HEADER: f64 = 14.0;
const ROW: f64 = 26.0;
const ARROW: f64 = 26.0;

pub fn draw(subject: &Subject) -> Result<Body> {
    let (puzzle, language) = (subject.puzzle, subject.language);
    let (number, route) = subject
        .chosen
        .clone()
        .map_or_else(|| subject.space.solution(1).map(|route| (1, route)), Ok)?;
    let crossings = route.moves().len();
    MAX_CROSSINGS.check(crossings as u64)?;

    let everyone = puzzle.everyone();
    let (ashore, aboard) = (Cast::ashore(puzzle), Cast::aboard(puzzle));
    // Where states and moves are written in symbols, the tokens already say all that they would.
    let has_notation = !puzzle.notation.uses_symbols();
    let column = |labels: &mut dyn Iterator<Item = String>, least: f64| {
        widest(labels.map(|label| metrics::width(&label, STATE_SIZE) + 8.0)).max(least)
    };
    let move_width =
        column(&mut route.moves().filter(|_| has_notation).map(|m| puzzle.move_label(m)), 34.0);
    let state_width = if has_notation {
        column(&mut route.states().iter().map(|&s| puzzle.state_label(s)), 50.0)
    } else {
        0.0
    };
    let hull = widest(route.moves().map(|crossing| aboard.width(crossing.load()))) + 18.0;
    let (bank, river) = ((ashore.width(everyone) + 10.0).max(50.0), hull + 2.0 * (ARROW + 7.0));
    let spare =
        (subject.page.text_width - (22.0 + move_width + 2.0 * bank + river + state_width)).max(0.0);
    let (bank, river) = (bank + spare / 4.0, river + spare / 2.0);
    let water = Rect::new(point(22.0 + move_width + bank + river / 2.0, 0.0), river, 0.0);
    let (width, height) =
        (water.right() + bank + state_width, HEADER + ROW * (crossings + 2) as f64);
    let (move_x, state_x) = (22.0 + move_width / 2.0, width - state_width / 2.0);
    let bank_x =
        |side| water.centre.x + (river + bank) / 2.0 * if side == Bank::Left { -1.0 } else { 1.0 };

    let mut scene = Scene::default();
    scene.area(
        Rect::around([point(water.left(), HEADER), point(water.right(), height + 4.0)]),
        Colour::Water,
    );
    let mut titles = vec![(words::STEP, 10.0), (words::RIVER, water.centre.x)];
    titles
        .extend([(words::LEFT_BANK, bank_x(Bank::Left)), (words::RIGHT_BANK, bank_x(Bank::Right))]);
    titles.extend(
        [(words::MOVE, move_x), (words::STATE_AFTER, state_x)].into_iter().filter(|_| has_notation),
    );
    scene.texts.extend(
        titles
            .into_iter()
            .map(|(title, x)| Text::new(subject.word(title), Align::Centre, point(x, 5.0))),
    );

    let ends = [puzzle.start(), puzzle.goal()].map(|state| [state; 2]);
    let rows = std::iter::once(ends[0])
        .chain(route.states().windows(2).map(|pair| [pair[0], pair[1]]))
        .chain([ends[1]]);
    for (step, [before, after]) in rows.enumerate() {
        let y = HEADER + ROW * (step as f64 + 0.5);
        scene.rule(y - ROW / 2.0, width, if step == 0 { Colour::Line } else { Colour::Hairline });
        for side in [Bank::Left, Bank::Right] {
            let staying = puzzle.party_on(before, side).min(puzzle.party_on(after, side));
            ashore.put(&mut scene, staying, everyone, point(bank_x(side), y));
        }
        boat(
            &mut scene,
            &aboard,
            [before, after],
            Rect { centre: point(water.centre.x, y), ..water },
            hull,
        );
        if before == after {
            scene.texts.extend(subject.tag(before, Align::Centre, point(move_x, y)));
        } else {
            scene.texts.push(Text::new(step, Align::Right, point(16.0, y)).soft());
            let label = Text {
                anchor: point(move_x, y),
                ..subject.move_label(before, after, Stroke::ON_PATH)
            };
            scene.texts.extend(has_notation.then(|| label.size(STATE_SIZE)));
        }
        let state =
            Text::new(puzzle.state_label(after), Align::Centre, point(state_x, y)).size(STATE_SIZE);
        scene.texts.extend(has_notation.then_some(state));
    }

    let entry = |(index, group): (usize, &Group)| {
        (
            Swatch::Shape(token_look(index), group.symbol.clone(), token_width(group)),
            puzzle.member_in(group, language),
        )
    };
    Ok(Body {
        scene,
        width,
        height,
        title: subject.title(&language.say(words::SOLUTION_NUMBER, &[&number])),
        summary: language.say(words::STORY_SUMMARY, &[&crossings]),
        legend: puzzle
            .groups()
            .iter()
            .enumerate()
            .filter(|(_, group)| group.count > 0)
            .map(entry)
            .collect(),
        notes: if has_notation { subject.notes(true) } else { puzzle.rules_in_words(language) },
        left_out: Vec::new(),
    })
}

/// The boat in midstream, or moored if the two states are one.
fn boat(scene: &mut Scene, cast: &Cast, [before, after]: [State; 2], water: Rect, hull: f64) {
    let onward = if before.boat() == Bank::Left { 1.0 } else { -1.0 };
    let moored = if before == after { -onward * (water.width - hull - 2.0) / 2.0 } else { 0.0 };
    let keel = water.centre + point(moored, 7.0);
    scene.shapes.push(Shape::new(
        Rect::new(keel, hull, 5.0),
        Look::flat(Outline::Trapezium, Colour::SoftInk),
    ));
    if before != after {
        let load = before.move_to(after).load();
        cast.put(scene, load, load, water.centre - point(0.0, 2.5));
        let [tail, tip] =
            [3.0, 3.0 + ARROW].map(|gap| water.centre + point(onward * (hull / 2.0 + gap), 2.0));
        scene.arrows.push(Arrow::new(Curve::line(tail, tip), Stroke::ON_PATH));
    }
}
