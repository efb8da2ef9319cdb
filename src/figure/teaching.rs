//! What frames and worksheets do to a finished scene.

use rustc_hash::FxHashMap;

use super::Figure;
use super::scene::{Scene, Stroke};
use crate::error::{Error, Result};
use crate::style::{Colour, Mark};

const MAX_FRAMES: usize = 200;

/// The figure at each step. The last is the whole of it, and all have its bounds. With
/// `path_comes_last`, the others do not give the solution away.
pub fn frames(figure: &Figure, path_comes_last: bool) -> Result<Vec<Figure>> {
    let count = figure.frames.max(1);
    if count > MAX_FRAMES {
        return Err(Error::too_large(format!(
            "that would be {count} frames, and the limit is {MAX_FRAMES}; choose a smaller puzzle or depth"
        )));
    }
    let frame = |number: usize| {
        let mut figure = figure.clone();
        let scene = &mut figure.scene;
        if number + 1 < count {
            scene.shapes.retain(|shape| shape.frame <= number);
            scene.arrows.retain(|arrow| arrow.frame <= number);
            scene.texts.retain(|text| text.frame <= number);
            if path_comes_last {
                unmark_path(scene);
            }
        }
        figure
    };
    Ok((0..count).map(frame).collect())
}

pub fn unmark_path(scene: &mut Scene) {
    for state in scene.shapes.iter_mut().filter(|shape| shape.id.is_some()) {
        if state.look == Mark::ON_PATH.look() {
            state.look = Mark::REACHABLE.look();
        }
    }
    for arrow in scene.arrows.iter_mut().filter(|arrow| arrow.stroke.colour == Colour::Path) {
        arrow.stroke = Stroke { head: arrow.stroke.head, ..Stroke::BRANCH };
        arrow.label.iter_mut().for_each(|label| label.colour = Stroke::BRANCH.text);
    }
}

/// A state's id spells it out, which would put the answers in a worksheet's file.
pub fn hide_ids(scene: &mut Scene) {
    let mut numbers = FxHashMap::default();
    let of_shapes = scene.shapes.iter_mut().flat_map(|shape| &mut shape.id);
    let of_arrows = scene.arrows.iter_mut().flat_map(|arrow| arrow.ends.iter_mut().flatten());
    for id in of_shapes.chain(of_arrows) {
        let next = numbers.len();
        *id = format!("state{}", numbers.entry(id.clone()).or_insert(next));
    }
}
