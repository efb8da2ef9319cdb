//! A place for every state, so that a program opens the graph laid out.
//!
//! The start's part has a row for each depth. The other parts stand to its right, and then come the
//! states without moves, in a grid.

use petgraph::graph::NodeIndex;

use crate::puzzle::State;
use crate::space::StateSpace;

/// Gephi draws a node 20 wide.
const SPACING: f64 = 50.0;

pub struct Positions {
    /// Each legal state's column and row.
    places: Vec<[f32; 2]>,
    grid: Grid,
    /// The legal states in the grid. The illegal ones follow them.
    isolated: u64,
}

#[derive(Clone, Copy)]
struct Grid {
    first_column: f32,
    rows: u64,
}

impl Grid {
    fn place(self, number: u64) -> [f32; 2] {
        [self.first_column + (number / self.rows) as f32, (number % self.rows) as f32]
    }
}

impl Positions {
    /// `parts` gives each node's connected part.
    pub fn new(space: &StateSpace, parts: &[u32]) -> Self {
        let (mut places, mut isolated) = (vec![[0.0; 2]; parts.len()], Vec::new());
        // For each part, its longest row and how many rows it has.
        let mut extents = Vec::<[usize; 2]>::new();
        space.for_each_row(|part, row| {
            extents.resize(part as usize + 1, [0, 0]);
            if Some(row[0]) != space.start() && space.successors(row[0]).next().is_none() {
                return isolated.push(row[0]);
            }
            let [width, rows] = &mut extents[part as usize];
            for (column, node) in row.iter().enumerate() {
                places[node.index()] = [column as f32 - (row.len() - 1) as f32 / 2.0, *rows as f32];
            }
            (*width, *rows) = (row.len().max(*width), *rows + 1);
        });

        let (mut axes, mut edge) = (Vec::new(), 0.0);
        for &[width, _] in &extents {
            axes.push(edge + width as f32 / 2.0);
            edge += if width > 0 { width as f32 + 1.0 } else { 0.0 };
        }
        places.iter_mut().zip(parts).for_each(|(place, &part)| place[0] += axes[part as usize]);

        let in_grid = isolated.len() as u64 + space.census().illegal();
        let deepest = extents.iter().map(|&[_, rows]| rows as u64).max().unwrap_or(0);
        let grid = Grid { first_column: edge + 0.5, rows: deepest.max(in_grid.isqrt()).max(1) };
        (0..).zip(&isolated).for_each(|(number, node)| places[node.index()] = grid.place(number));
        Self { places, grid, isolated: isolated.len() as u64 }
    }

    /// The y axis points up, so depth runs down.
    pub fn of(&self, space: &StateSpace, state: State, node: Option<NodeIndex>) -> [f64; 2] {
        let [column, row] = self.cell(space, state, node);
        [SPACING * f64::from(column), 0.0 - SPACING * f64::from(row)]
    }

    /// The column and the row.
    pub fn cell(&self, space: &StateSpace, state: State, node: Option<NodeIndex>) -> [f32; 2] {
        node.map_or_else(
            || {
                let legal_before =
                    space.graph().raw_nodes().partition_point(|node| node.weight > state);
                self.grid.place(
                    self.isolated + space.puzzle().states_before(state) - legal_before as u64,
                )
            },
            |node| self.places[node.index()],
        )
    }
}
