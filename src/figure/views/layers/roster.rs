//! The states by depth without their moves, so that a row may run over several lines.

use super::Layers;
use super::sheet::{Sheet, Tray};
use super::weave::Weave;
use crate::figure::compose::Body;
use crate::figure::geometry::{Flow, point};
use crate::figure::scene::{Align, Text};
use crate::graph::Scope;
use crate::language::words;

const GUTTER: f64 = 20.0;
const BETWEEN_ROWS: f64 = 3.0;

impl Layers<'_> {
    pub fn roster(&self) -> Body {
        let (subject, graph) = (&self.subject, self.subject.space.graph());
        let lost = vec![subject.word(words::NO_MOVES).into()];
        let mut body = subject.graph_body(words::STATE_SPACE, self.scope, lost);
        let (mut sheet, mut previous) = (Sheet::new(subject.page.most_room().x), None);
        for &Weave { part, ref levels, .. } in &self.weaves {
            if previous.replace(part) != Some(part) {
                sheet.heading(&self.heading(part, Flow::Right), 0.0);
            }
            for level in levels.iter().filter(|level| !level.nodes.is_empty()) {
                let place = point(
                    GUTTER - 8.0,
                    sheet.y + subject.state(graph[level.nodes[0]]).rect.height / 2.0 + 1.0,
                );
                sheet
                    .scene
                    .texts
                    .extend(level.distance.map(|n| Text::new(n, Align::Right, place).soft()));
                let states: Vec<_> = level.nodes.iter().map(|&node| graph[node]).collect();
                let mut grid = Tray::new(subject, words::DEPTH, &states).expect("no row is empty");
                grid.indent = GUTTER;
                sheet.add_grid(subject, &grid, 0);
                sheet.y += BETWEEN_ROWS;
            }
        }
        let goal_is_elsewhere =
            subject.space.crossings().is_none() && self.scope == Scope::Reachable;
        let goal = Tray::new(subject, words::TRAY_CUT_OFF, subject.space.goals())
            .filter(|_| goal_is_elsewhere && subject.scope < Scope::Reachable);
        let isolated = Tray::new(subject, words::TRAY_UNREACHABLE, &self.blocks.isolated);
        isolated.iter().chain(&goal).for_each(|tray| sheet.add_tray(subject, tray));
        sheet.finish(&mut body);
        Body { notes: subject.notes(false), ..body }
    }
}
