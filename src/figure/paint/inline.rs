//! A scene as SVG elements for a web page, whose script must be able to find them.

use rustc_hash::FxHashMap;

use super::round;
use super::svg::{self, Palette, flowing_text};
use crate::figure::Figure;
use crate::figure::geometry::Rect;

/// The left, the top, the width and the height.
pub(crate) type Area = [f64; 4];

#[derive(Default)]
pub(crate) struct Picture {
    pub elements: String,
    pub bounds: Area,
    /// Where each state is, by its id.
    pub areas: FxHashMap<String, Area>,
}

fn area(rect: Rect) -> Area {
    [rect.left(), rect.top(), rect.width, rect.height].map(round)
}

impl Figure {
    /// Each part is a group that gives its first frame, and the states that it shows or joins.
    pub(crate) fn picture(&self, palette: Palette) -> Picture {
        let (scene, setter) = (&self.scene, &flowing_text);
        let group = |frame: usize, ids: &[String], content: String| {
            format!("<g data-frame=\"{frame}\" data-states=\"{}\">{content}</g>\n", ids.join(" "))
        };
        let mut elements = format!("<g font-family=\"{}\">", svg::families(self));
        elements.extend(scene.patches.iter().map(|patch| svg::patch(patch, palette)));
        for shape in &scene.shapes {
            elements +=
                &group(shape.frame, shape.id.as_slice(), svg::shape(shape, palette, setter));
        }
        for arrow in &scene.arrows {
            let ends = arrow.ends.as_slice().as_flattened();
            elements += &group(arrow.frame, ends, svg::arrow(arrow, palette, setter));
        }
        elements.extend(
            scene.texts.iter().map(|text| group(text.frame, &[], svg::text(text, palette, setter))),
        );
        let areas =
            scene.shapes.iter().filter_map(|shape| Some((shape.id.clone()?, area(shape.rect))));
        Picture { elements: elements + "</g>", bounds: area(self.bounds), areas: areas.collect() }
    }
}
