//! The title and the legend. They are the graph's label, so that they add no nodes.

use crate::export::Export;
use crate::graph::{HEADING_DIGITS, Mark, Scope};
use crate::language::words;
use crate::style::dot_syntax::html;
use crate::style::{Colour, Look, Outline, Theme, metrics};

const TITLE_SIZE: f64 = 13.0;
const TEXT_SIZE: f64 = 10.0;

pub fn label(&Export { space, scope, voice, theme, .. }: &Export) -> String {
    let mark = |state| Mark::of(space, state, space.node(state));
    let goal = space.main_goal();
    let solvable = space.crossings().is_some();
    let entries = [
        (mark(space.start()), words::START, true),
        (mark(goal.unwrap_or(space.start())), words::GOAL, goal.is_some()),
        (Mark::ON_PATH, words::ON_SHORTEST_PATH, solvable),
        (Mark::REACHABLE, words::REACHABLE, scope < Scope::Shortest),
        (Mark::UNREACHABLE, words::UNREACHABLE, scope < Scope::Reachable),
        (Mark::ILLEGAL, words::ILLEGAL, scope < Scope::Legal),
    ];
    let shown = entries.iter().filter(|entry| entry.2);
    let legend: String =
        shown.map(|&(mark, name, _)| swatch(mark.look(), voice.word(name), theme)).collect();
    let (title, outcome) =
        (space.model.title_in(voice), space.outcome_in_words(HEADING_DIGITS, voice));
    let bold = format!("<FONT POINT-SIZE=\"{TITLE_SIZE}\"><B>{}</B></FONT>", html(&title));
    format!(
        "<TABLE BORDER=\"0\" CELLSPACING=\"0\" CELLPADDING=\"2\"><TR>{}</TR><TR>{}</TR>\
         <TR><TD><TABLE BORDER=\"0\" CELLSPACING=\"2\" CELLPADDING=\"1\"><TR>{legend}</TR></TABLE></TD></TR>\
         </TABLE>",
        cell(&title, TITLE_SIZE * metrics::BOLD_WIDENING, &bold),
        cell(&outcome, TEXT_SIZE, &html(&outcome)),
    )
}

fn swatch(look: Look, name: &str, theme: Theme) -> String {
    let [fill, border, text] = [look.fill, look.border, look.text].map(|c| theme.resolve(c));
    let style = match look.outline {
        _ if look.dashed => " STYLE=\"rounded,dashed\"",
        Outline::Square => "",
        _ => " STYLE=\"rounded\"",
    };
    let frame = |width: f64, fill: &str, padding: u32, content: &str| {
        format!(
            "<TABLE{style} BORDER=\"{}\" COLOR=\"{border}\" BGCOLOR=\"{fill}\" CELLBORDER=\"0\" \
             CELLSPACING=\"0\" CELLPADDING=\"{padding}\"><TR>{content}</TR></TABLE>",
            width.ceil()
        )
    };
    let words = cell(name, TEXT_SIZE, &format!("<FONT COLOR=\"{text}\">{name}</FONT>"));
    let plain = format!("<TD>{}</TD>", frame(look.border_width, fill, 3, &words));
    match look.doubled {
        true => format!("<TD>{}</TD>", frame(1.0, theme.resolve(Colour::Ground), 2, &plain)),
        false => plain,
    }
}

/// Graphviz for the web has no metrics for Chinese, so a cell says how wide it must be.
fn cell(text: &str, size: f64, content: &str) -> String {
    format!("<TD WIDTH=\"{}\">{content}</TD>", (metrics::width(text, size) + 6.0).ceil())
}
