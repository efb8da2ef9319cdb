//! What frames and worksheets do to a finished scene.

use rustc_hash::FxHashMap;

use super::Figure;
use super::scene::{Scene, Stroke};
use crate::error::{Error, Result};

const MAX_FRAMES: usize = 200;

/// When frames show which path is the solution.
#[derive(Clone, Copy, PartialEq)]
pub enum PathShown {
    Throughout,
    /// So that the earlier frames do not give the answer away.
    InLastFrame,
}

/// A copy of `figure` for each step, without the parts that come later. The last copy is whole.
/// All keep the same bounds, so nothing moves from one to the next.
pub fn frames(figure: &Figure, path_shown: PathShown) -> Result<Vec<Figure>> {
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
            if path_shown == PathShown::InLastFrame {
                unmark_path(scene);
            }
        }
        figure
    };
    Ok((0..count).map(frame).collect())
}

pub fn unmark_path(scene: &mut Scene) {
    for shape in &mut scene.shapes {
        if let Some(mark) = shape.mark.as_mut().filter(|mark| mark.on_path) {
            mark.on_path = false;
            shape.look = mark.look();
        }
    }
    for arrow in scene.arrows.iter_mut().filter(|arrow| arrow.on_path) {
        arrow.on_path = false;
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
