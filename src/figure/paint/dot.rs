//! A scene as DOT with every position fixed. A state is a node named by its export id.

use std::io::{self, Write};

use unicode_width::UnicodeWidthChar;

use super::round;
use crate::figure::Figure;
use crate::figure::geometry::{Point, Rect, point};
use crate::figure::scene::{Align, Arrow, Shape, Text};
use crate::style::Theme;
use crate::style::dot_syntax::{html, label, shape, value};

pub fn write(figure: &Figure, out: &mut dyn Write) -> io::Result<()> {
    let (fonts, [width, height]) = (value(&figure.fonts), figure.printed_size().map(inches));
    writeln!(
        out,
        "digraph figure {{\n\
         graph [layout=nop2 outputorder=nodesfirst pad=0 margin=0 bgcolor=white size=\"{width},{height}\" tooltip={}]\n\
         node [fontname={fonts} margin=0 label=\"\"]\n\
         edge [fontname={fonts}]",
        label(&figure.title)
    )?;
    // Lines that join no states hang on this node, which also holds the margins open.
    writeln!(out, "page [{} shape=box style=invis]", placed(figure.bounds))?;
    for (index, item) in figure.scene.shapes.iter().enumerate() {
        write_shape(out, index, item, figure.theme)?;
    }
    for (index, text) in figure.scene.texts.iter().enumerate() {
        write_text(out, &format!("text{index}"), text, figure)?;
    }
    figure.scene.arrows.iter().try_for_each(|arrow| write_arrow(out, arrow, figure.theme))?;
    writeln!(out, "}}")
}

fn inches(points: f64) -> f64 {
    (points / 72.0 * 10_000.0).round() / 10_000.0
}

/// Graphviz's y axis points up.
fn position(p: Point) -> String {
    format!("{},{}", round(p.x), round(-p.y))
}

fn placed(rect: Rect) -> String {
    format!(
        "pos=\"{}\" width={} height={}",
        position(rect.centre),
        inches(rect.width),
        inches(rect.height)
    )
}

fn write_shape(out: &mut dyn Write, index: usize, item: &Shape, theme: Theme) -> io::Result<()> {
    let outlines = item.outlines();
    for (layer, &(rect, look)) in outlines.iter().enumerate() {
        let innermost = layer + 1 == outlines.len();
        let name = item
            .id
            .clone()
            .filter(|_| innermost)
            .unwrap_or_else(|| format!("shape{index}_{layer}"));
        write!(out, "{name} [{} fixedsize=shape {}", placed(rect), shape(look, theme))?;
        if innermost && !item.lines.is_empty() {
            write!(out, " fontsize={} label={}", item.text_size, label(&item.lines.join("\n")))?;
        }
        writeln!(out, "]")?;
    }
    Ok(())
}

/// Graphviz centres a node, so a text is aligned within a box that is surely wider than it.
fn write_text(out: &mut dyn Write, name: &str, text: &Text, figure: &Figure) -> io::Result<()> {
    let bounds = figure.bounds;
    let (to_left, to_right) = (text.anchor.x - bounds.left(), bounds.right() - text.anchor.x);
    let (align, room) = match text.align {
        Align::Left => ("LEFT", to_right),
        Align::Centre => ("CENTER", 2.0 * to_left.min(to_right)),
        Align::Right => ("RIGHT", to_left),
    };
    let width = (1.3 * text.rect().width + 4.0).min(room).floor();
    // Graphviz sets a line higher when a Chinese font, with its tall ascent, takes part.
    let drop = if text.text.chars().any(|c| c.width() == Some(2)) { 0.17 } else { 0.04 };
    let content = if text.bold { format!("<B>{}</B>", html(&text.text)) } else { html(&text.text) };
    writeln!(
        out,
        "{name} [pos=\"{}\" shape=plain fontsize={} fontcolor=\"{}\" label=<<TABLE BORDER=\"0\" CELLPADDING=\"0\" \
         CELLSPACING=\"0\"><TR><TD WIDTH=\"{width}\" ALIGN=\"{align}\">{content}</TD></TR></TABLE>>]",
        position(text.rect_of_width(width).centre + point(0.0, drop * text.size)),
        text.size,
        figure.theme.resolve(text.colour),
    )
}

fn write_arrow(out: &mut dyn Write, arrow: &Arrow, theme: Theme) -> io::Result<()> {
    let (stroke, pieces) = (arrow.stroke, arrow.pieces());
    let mut splines: Vec<_> = pieces.iter().map(|piece| piece.0.map(position).join(" ")).collect();
    // Graphviz outlines the head with the edge's pen, which adds to its length.
    let outline = 1.4 * stroke.width;
    let head = match (splines.last_mut(), pieces.last()) {
        (Some(spline), Some(piece)) if stroke.head > 0.0 => {
            let tip = arrow.tip() - (arrow.tip() - piece.0[3]).unit() * stroke.width;
            *spline = format!("e,{} {spline}", position(tip));
            format!("arrowsize={}", round((stroke.head - outline) / 10.0))
        }
        _ => "dir=none".into(),
    };
    let [from, to] = arrow.ends.as_ref().map_or(["page"; 2], |[from, to]| [from, to]);
    write!(
        out,
        "{from} -> {to} [pos=\"{}\" {head} color=\"{}\" penwidth={}",
        splines.join(";"),
        theme.resolve(stroke.colour),
        stroke.width
    )?;
    if let Some(text) = &arrow.label {
        let (at, size, colour) = (position(text.anchor), text.size, theme.resolve(text.colour));
        write!(
            out,
            " lp=\"{at}\" fontsize={size} fontcolor=\"{colour}\" label={}",
            label(&text.text)
        )?;
    }
    writeln!(out, "]")
}
