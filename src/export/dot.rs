//! DOT: one node per state and one edge per move, styled for Graphviz to lay out.

use std::io;

use rustc_hash::FxHashMap;

use super::Export;
use super::attributes::{self, Attribute, EdgeRow};

use super::fields::{Fields, Quote};

use super::stream::Stream;
use crate::language::{Language::English, words};
use crate::space::{HEADING_DIGITS, Scope, StateSpace, Status};
use crate::style::dot_syntax::{html, label, shape, value};
use crate::style::{Colour, FONTS, Look, Mark, Outline, Role, Theme};

const THEME: Theme = Theme::Light;

/// Past either of these, `dot` is slow and its picture no longer readable.
const MAX_LAID_OUT_STATES: u64 = 3000;
const MAX_LAID_OUT_MOVES: u64 = 1000;

/// Whether a graph of so many states and moves is small enough for painted labels and ranks.
pub(crate) fn suits_graphviz((states, moves): (u64, u64)) -> bool {
    states <= MAX_LAID_OUT_STATES && moves <= MAX_LAID_OUT_MOVES
}

pub(super) fn write(stream: &mut Stream, export: &Export) -> io::Result<()> {
    let (space, scope) = (stream.space, stream.scope);
    let small = suits_graphviz(space.size_of(scope));
    stream.push("digraph rivercross {\n");
    let data: Quote = |out, text| out.extend(value(text).as_bytes());
    let graph =
        Fields::new(attributes::of_graph(space), ["\n", ""], |name| (format!("{name}="), data));
    graph.push(&mut stream.buffer, &());
    stream.push(&format!(
        "fontname=\"{FONTS}\"\nfontsize=10\nnodesep=0.2\nranksep=0.32\npad=0.1\nlabelloc=t\nlabel=<{}>\n\
         node [fontname=\"{FONTS}\" fontsize=11 width=0.72 height=0.3 margin=\"0.05,0.02\"]\n\
         edge [fontname=\"{FONTS}\" fontsize=10 arrowsize=0.5 penwidth=0.5 color=\"{}\"]\n", heading(export), THEME.resolve(Colour::FaintLine)
    ));

    // The ranks come first, because Graphviz sets parts from left to right as it meets them.
    if small {
        stream.push("mclimit=10\n");
        for rank in ranks(space, scope) {
            stream.push(&format!("{{rank=same; {}}}\n", rank.join("; ")));
        }
    }

    let (fields, mut shapes) =
        (list(attributes::of_nodes(space, English), "label"), FxHashMap::default());
    stream.nodes(["", ""], |out, row| {
        fields.push(out, row);
        out.extend(shapes.entry(row.mark).or_insert_with(|| node_style(row.mark)).as_bytes());
    })?;

    let [painted, unpainted] =
        ["label", "tooltip"].map(|name| list(attributes::of_edges(space), name));
    stream.edges(["", "", " -> "], |out, row| {
        if small && row.onward { &painted } else { &unpainted }.push(out, row);
        out.extend(edge_style(row).as_bytes());
    })?;

    stream.push("}\n");
    Ok(())
}

/// An attribute list, left open for the styling, with the label under the name `label_as`.
fn list<'a, Row>(table: Vec<Attribute<'a, Row>>, label_as: &str) -> Fields<'a, Row> {
    Fields::new(table, [" ", ""], |name| match name {
        "label" => (format!(" [{label_as}="), |out, text| out.extend(label(text).as_bytes())),
        _ => (format!("{name}="), |out, text| out.extend(value(text).as_bytes())),
    })
}

fn node_style(mark: Mark) -> String {
    let look = mark.look();
    format!("{}{}]\n", shape(look, THEME), if look.doubled { " peripheries=2" } else { "" })
}

fn edge_style(row: &EdgeRow) -> String {
    let stroke = |line, width, text| {
        let [line, text] = [line, text].map(|colour| THEME.resolve(colour));
        format!("color=\"{line}\" penwidth={width} arrowsize=0.65 fontcolor=\"{text}\"")
    };
    match row {
        EdgeRow { on_path: true, .. } => stroke(Colour::Path, 1.6, Colour::Path) + "]\n",
        EdgeRow { onward: true, .. } => stroke(Colour::Line, 0.8, Colour::SoftInk) + "]\n",
        _ => "weight=0]\n".into(),
    }
}

/// The title and the legend. They are the graph's label, so that they add no nodes.
fn heading(&Export { space, scope, language }: &Export) -> String {
    let puzzle = space.puzzle();
    let [start, goal] = [puzzle.start(), puzzle.goal()].map(|s| Mark::of(space, s, space.node(s)));
    let solvable = space.crossings().is_some();
    let entries = [
        (start, words::START, true),
        (goal, words::GOAL, true),
        (Mark::ON_PATH, words::ON_SHORTEST_PATH, solvable),
        (Mark::REACHABLE, words::REACHABLE, scope < Scope::Shortest),
        (Mark::UNREACHABLE, words::UNREACHABLE, scope < Scope::Reachable),
        (Mark::ILLEGAL, words::ILLEGAL, scope < Scope::Legal),
    ];
    let shown = entries.iter().filter(|entry| entry.2);
    let legend: String =
        shown.map(|&(mark, name, _)| swatch(mark.look(), language.word(name))).collect();
    let ink = THEME.resolve(Colour::Ink);
    let (title, outcome) =
        (html(&puzzle.title_in(language)), html(&space.outcome_in_words(HEADING_DIGITS, language)));
    format!(
        "<TABLE BORDER=\"0\" CELLSPACING=\"0\" CELLPADDING=\"2\">\
         <TR><TD><FONT POINT-SIZE=\"13\"><B>{title}</B></FONT></TD></TR>\
         <TR><TD><FONT COLOR=\"{ink}\">{outcome}</FONT></TD></TR>\
         <TR><TD><TABLE BORDER=\"0\" CELLSPACING=\"2\" CELLPADDING=\"1\"><TR>{legend}</TR></TABLE></TD></TR>\
         </TABLE>"
    )
}

fn swatch(look: Look, name: &str) -> String {
    let [fill, border, text] = [look.fill, look.border, look.text].map(|c| THEME.resolve(c));
    let style = match look.outline {
        _ if look.dashed => " STYLE=\"rounded,dashed\"",
        Outline::Square => "",
        _ => " STYLE=\"rounded\"",
    };
    let frame = |width: f64, fill: &str, padding: u32, content: &str| {
        format!(
            "<TABLE{style} BORDER=\"{}\" COLOR=\"{border}\" BGCOLOR=\"{fill}\" CELLBORDER=\"0\" \
             CELLSPACING=\"0\" CELLPADDING=\"{padding}\"><TR><TD>{content}</TD></TR></TABLE>",
            width.ceil()
        )
    };
    let plain = frame(look.border_width, fill, 3, &format!("<FONT COLOR=\"{text}\">{name}</FONT>"));
    format!("<TD>{}</TD>", if look.doubled { frame(1.0, "white", 2, &plain) } else { plain })
}

/// One rank per depth. A goal that is cut off gets the last rank, with its part of the graph above
/// it. States without moves are dealt out over the ranks; left alone they pile up beside the start.
fn ranks(space: &StateSpace, scope: Scope) -> Vec<Vec<String>> {
    let states: Vec<_> = space.states_in(scope).collect();
    let deepest = states.iter().filter_map(|&(_, node)| space.node_depth(node?)).max().unwrap_or(0);
    let (mut ranks, mut loose) = (vec![Vec::new(); deepest as usize + 1], Vec::new());
    for (state, node) in states {
        let by_goal = |node| Some(deepest - space.node_to_goal(node)?);
        let id = space.puzzle().state_id(state);
        match node.and_then(|node| space.node_depth(node).or_else(|| by_goal(node))) {
            Some(rank) => ranks[rank as usize].push(id),
            None if node.is_some_and(|node| space.successors(node).next().is_some()) => {}
            None => {
                let mark = Mark::of(space, state, node);
                loose.push((mark.role == Role::Other, mark.status == Status::Unreachable, id));
            }
        }
    }
    loose.sort_by_key(|&(ordinary, legal, _)| (ordinary, legal));
    let per_rank = loose.len().div_ceil(ranks.len()).max(1);
    for (place, (.., id)) in loose.into_iter().enumerate() {
        ranks[place / per_rank].push(id);
    }
    ranks.retain(|rank| !rank.is_empty());
    ranks
}
