//! The travellers as tokens.

use crate::figure::geometry::{Point, Rect, point};
use crate::figure::metrics::{self, widest};
use crate::figure::scene::{Align, SMALL_SIZE, Scene, Shape, Text};
use crate::puzzle::{Group, Party, Puzzle};
use crate::style::{Colour, Look, Outline};

/// Past so many travellers, a group is one token and a number.
const MAX_TOKENS: u64 = 12;
const MAX_LINE: f64 = 130.0;
const TOKEN: f64 = 12.0;

#[derive(Clone, Copy)]
pub struct Cast<'a> {
    groups: &'a [Group],
    counted: bool,
    /// The groups take turns on so many lines.
    lines: usize,
}

impl<'a> Cast<'a> {
    pub fn aboard(puzzle: &'a Puzzle) -> Self {
        Self {
            groups: puzzle.groups(),
            counted: puzzle.headcount(puzzle.everyone()) > MAX_TOKENS,
            lines: 1,
        }
    }

    pub fn ashore(puzzle: &'a Puzzle) -> Self {
        let cast = Self::aboard(puzzle);
        Self { lines: if cast.width(puzzle.everyone()) > MAX_LINE { 2 } else { 1 }, ..cast }
    }

    /// The room for `members` of a group.
    fn slot(&self, group: &Group, members: u32) -> f64 {
        match members {
            0 => 0.0,
            2.. if self.counted => {
                token_width(group) + metrics::width(&format!("×{members}"), SMALL_SIZE) + 6.0
            }
            _ => (token_width(group) + 1.0) * f64::from(members) + 1.5,
        }
    }

    pub fn width(&self, party: Party) -> f64 {
        let line = |first| {
            self.groups
                .iter()
                .skip(first)
                .step_by(self.lines)
                .map(|g| self.slot(g, g.among(party)))
                .sum()
        };
        widest((0..self.lines).map(line)) - 2.5
    }

    /// Draws `party` in the places that `seating` would take, so that nobody shifts from row to row.
    pub fn put(&self, scene: &mut Scene, party: Party, seating: Party, centre: Point) {
        let corner = centre - point(self.width(seating), (self.lines - 1) as f64 * TOKEN) * 0.5;
        let mut pens = [corner, corner + point(0.0, TOKEN)];
        for (index, group) in self.groups.iter().enumerate() {
            let (members, width, pen) =
                (group.among(party), token_width(group), &mut pens[index % self.lines]);
            for token in 0..if self.counted { members.min(1) } else { members } {
                let centre = *pen + point((width + 1.0) * f64::from(token) + width / 2.0, 0.0);
                let rect = Rect::new(centre, width, TOKEN - (self.lines - 1) as f64);
                scene
                    .shapes
                    .push(Shape::new(rect, token_look(index)).labelled(&group.symbol, SMALL_SIZE));
            }
            if self.counted && members > 1 {
                let count =
                    Text::new(format!("×{members}"), Align::Left, *pen + point(width + 1.5, 0.0));
                scene.texts.push(count.size(SMALL_SIZE));
            }
            pen.x += self.slot(group, group.among(seating));
        }
    }
}

pub fn token_width(group: &Group) -> f64 {
    (metrics::width(&group.symbol, SMALL_SIZE) + 4.5).max(TOKEN)
}

pub fn token_look(group: usize) -> Look {
    let light = |outline, fill| Look::flat(outline, fill).bordered(Colour::Ink, 0.6);
    let dark = |outline, fill| Look { text: Colour::Ground, ..Look::flat(outline, fill) };
    let looks = [
        light(Outline::Ellipse, Colour::Ground),
        dark(Outline::Square, Colour::Illegal),
        light(Outline::Square, Colour::PathFill),
        dark(Outline::Ellipse, Colour::Path),
        light(Outline::Rounded, Colour::Sand),
        dark(Outline::Rounded, Colour::SoftInk),
    ];
    looks[group % looks.len()]
}
