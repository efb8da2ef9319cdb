//! Node-link JSON, one node or edge to a line.

use std::io;

use super::attributes::{self, Attribute};
use super::fields::{Fields, Quote};
use super::stream::Stream;

const MAX_PATHS: usize = 100;
const MAX_PATH_IDS: usize = 100_000;

pub(super) fn write(stream: &mut Stream) -> io::Result<()> {
    let (space, puzzle) = (stream.tables.space, stream.tables.space.puzzle());
    stream.push("{\"directed\":true,\"multigraph\":false,\n\"graph\":{");
    members(attributes::of_graph(space), "").push(&mut stream.buffer, &());

    stream.push(",\n\"nodes\":[");
    let fields = members(stream.tables.node_columns(), "\",");
    stream.nodes([",", "\n{\"id\":\""], |out, row| fields.push(out, row))?;

    stream.push("\n],\n\"edges\":[");
    let fields = members(stream.tables.edge_columns(), "\",");
    stream
        .edges([",", "\n{\"source\":\"", "\",\"target\":\""], |out, row| fields.push(out, row))?;

    stream.push("\n],\n\"paths\":[");
    let that_fit = space.crossings().map_or(0, |crossings| MAX_PATH_IDS / (crossings as usize + 1));
    for (index, path) in space.shortest_paths().take(that_fit.min(MAX_PATHS)).enumerate() {
        stream.push(if index == 0 { "\n" } else { ",\n" });
        let ids: Vec<_> = path.states().iter().map(|&state| puzzle.state_id(state)).collect();
        serde_json::to_writer(&mut stream.buffer, &ids)?;
    }
    stream.push("\n]}\n");
    Ok(())
}

fn members<'a, Row>(table: Vec<Attribute<'a, Row>>, mut separator: &str) -> Fields<'a, Row> {
    let quote: Quote =
        |out, text| serde_json::to_writer(out, text).expect("memory takes any write");
    Fields::new(table, ["", "}"], |name| {
        (format!("{}\"{name}\":", std::mem::replace(&mut separator, ",")), quote)
    })
}
