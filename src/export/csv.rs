//! The node table and the edge table as CSV, under the headers that Gephi joins on.

use std::io;

use super::attributes::Attribute;
use super::fields::Fields;
use super::stream::Stream;

pub(super) fn write_nodes(stream: &mut Stream) -> io::Result<()> {
    let fields = header(stream, "id", stream.tables.node_columns());
    stream.nodes(["", ""], |out, row| fields.push(out, row))
}

pub(super) fn write_edges(stream: &mut Stream) -> io::Result<()> {
    let fields = header(stream, "source,target", stream.tables.edge_columns());
    stream.edges(["", "", ","], |out, row| fields.push(out, row))
}

fn header<'a, Row>(
    stream: &mut Stream,
    ids: &str,
    table: Vec<Attribute<'a, Row>>,
) -> Fields<'a, Row> {
    let names: Vec<_> = table.iter().map(|attribute| attribute.name.as_str()).collect();
    stream.push(&format!("{ids},{}\n", names.join(",")));
    Fields::new(table, ["", "\n"], |_| (",".into(), push_cell))
}

/// No text of ours holds a line break: puzzles refuse control characters.
pub(crate) fn push_cell(out: &mut Vec<u8>, text: &str) {
    if text.contains([',', '"']) {
        out.push(b'"');
        out.extend(text.replace('"', "\"\"").as_bytes());
        out.push(b'"');
    } else {
        out.extend(text.as_bytes());
    }
}
