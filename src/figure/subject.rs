//! What every view shows the same way: states, moves, tags, the legend and the notes.

use petgraph::graph::NodeIndex;
use rustc_hash::FxHashSet;

use super::Drawing;
use super::geometry::{Curve, Point, Rect};
use super::metrics::{self, widest};
use super::page::{Body, Page, Swatch};
use super::scene::{Align, Arrow, NOTE_SIZE, SMALL_SIZE, STATE_SIZE, Shape, Stroke, Text};
use crate::error::{Error, Result};
use crate::language::{Language, Phrase, words};
use crate::puzzle::{Notation, Puzzle, State};
use crate::space::{HEADING_DIGITS, Route, Scope, StateSpace, Status};
use crate::style::{Colour, Mark, Role};

pub const ILLEGAL_SIGN: &str = "×";

pub struct Subject<'a> {
    pub space: &'a StateSpace,
    pub puzzle: &'a Puzzle,
    pub language: Language,
    pub page: Page,
    /// The states that the user asked for.
    pub scope: Scope,
    /// The solution singled out, and its number.
    pub chosen: Option<(u64, Route)>,
    chosen_states: FxHashSet<State>,
}

impl<'a> Subject<'a> {
    pub fn new(space: &'a StateSpace, drawing: &Drawing) -> Result<Self> {
        let chosen =
            drawing.solution.map(|number| Ok((number, space.solution(number)?))).transpose()?;
        let chosen_states = chosen.iter().flat_map(|(_, route)| route.states()).copied().collect();
        let Drawing { language, page, scope, .. } = *drawing;
        Ok(Self { space, puzzle: space.puzzle(), language, page, scope, chosen, chosen_states })
    }

    pub fn word(&self, phrase: Phrase) -> &'static str {
        self.language.word(phrase)
    }

    pub fn mark(&self, state: State) -> Mark {
        Mark::of(self.space, state, self.space.node(state))
    }

    pub fn is_chosen(&self, state: State) -> bool {
        self.chosen_states.contains(&state)
    }

    /// The counts of the two groups, for a view that has an axis for each.
    pub fn two_counts(&self, view: &str) -> Result<[u32; 2]> {
        match self.puzzle.groups() {
            [first, second] => Ok([first.count(), second.count()]),
            groups => Err(Error::invalid(format!(
                "the {view} view needs exactly two groups, and this puzzle has {}; use layers or story",
                groups.len()
            ))),
        }
    }

    /// A state's label without its brackets. Long symbols get a line for each bank.
    fn lines(&self, state: State) -> Vec<String> {
        let banks = || self.puzzle.banks_in_symbols(state);
        match self.puzzle.notation {
            Notation::Words => {
                banks().map(|bank| if bank.is_empty() { "–".into() } else { bank }).into()
            }
            Notation::Letters => vec![banks().join(" | ").trim().into()],
            Notation::Digits | Notation::Numbers => vec![self.puzzle.state_in_numbers(state)],
        }
    }

    /// A state at the origin, as small as its label allows.
    pub fn state(&self, state: State) -> Shape {
        self.shape(state, self.mark(state))
    }

    pub fn shape(&self, state: State, mark: Mark) -> Shape {
        let id = Some(self.puzzle.state_id(state));
        if mark.status == Status::Illegal && mark.role == Role::Other {
            return Shape { id, look: mark.look(), ..self.footnote(ILLEGAL_SIGN, state) };
        }
        let mut lines = self.lines(state);
        if mark.status == Status::Illegal {
            lines[0] = format!("{ILLEGAL_SIGN} {}", lines[0]);
        }
        let text_size = if lines.len() > 1 { NOTE_SIZE } else { STATE_SIZE };
        let text_width = widest(lines.iter().map(|line| metrics::width(line, text_size)));
        let padding = if mark.status == Status::Unreachable {
            8.0 + 0.2 * text_width * lines.len() as f64
        } else {
            11.0
        };
        let rect =
            Rect::new(Point::default(), (text_width + padding).max(38.0), self.state_height());
        Shape { id, rect, look: mark.look(), lines, text_size }
    }

    /// A state in smaller print, after a sign that says why.
    pub fn footnote(&self, sign: &str, state: State) -> Shape {
        let mut lines = self.lines(state);
        lines[0] = format!("{sign} {}", lines[0]);
        let width = widest(lines.iter().map(|line| metrics::width(line, NOTE_SIZE))) + 7.0;
        let rect = Rect::new(Point::default(), width, self.state_height() - 5.0);
        Shape { lines, ..Shape::new(rect, Mark::ILLEGAL.look()) }
    }

    pub fn state_height(&self) -> f64 {
        if self.puzzle.notation == Notation::Words { 27.0 } else { 18.0 }
    }

    /// The word "start" or "goal", for those two states.
    pub fn tag(&self, state: State, align: Align, anchor: Point) -> Option<Text> {
        let mark = self.mark(state);
        let word = match mark.role {
            Role::Start => words::START,
            Role::Goal => words::GOAL,
            Role::Other => return None,
        };
        let colour = if mark.status == Status::Reachable { Colour::Path } else { Colour::Ink };
        Some(Text::new(self.word(word), align, anchor).size(STATE_SIZE).colour(colour).bold())
    }

    /// The arrow for a move. Its label, if it has one, is still to be placed.
    pub fn arrow(&self, from: NodeIndex, to: NodeIndex, curve: Curve, labelled: bool) -> Arrow {
        let states @ [before, after] = [from, to].map(|node| self.space.graph()[node]);
        let stroke = match self.space.is_shortest_step(from, to) {
            true if self.is_chosen(before) && self.is_chosen(after) => Stroke::CHOSEN,
            true => Stroke::ON_PATH,
            false => Stroke::PLAIN,
        };
        let label = labelled.then(|| self.move_label(before, after, stroke));
        Arrow {
            ends: Some(states.map(|state| self.puzzle.state_id(state))),
            label,
            ..Arrow::new(curve, stroke)
        }
    }

    pub fn move_label(&self, before: State, after: State, stroke: Stroke) -> Text {
        let label = self.puzzle.move_label(before.move_to(after));
        Text::new(label, Align::Centre, Point::default()).size(SMALL_SIZE).colour(stroke.text)
    }

    /// How to read states and, if they are labelled, moves; then the rules.
    pub fn notes(&self, labelled_moves: bool) -> Vec<String> {
        let stacked = self.puzzle.notation == Notation::Words;
        let [states, moves] = self.puzzle.notation_in_words(stacked, self.language);
        let notation = std::iter::once(states).chain(labelled_moves.then_some(moves));
        notation.chain(self.puzzle.rules_in_words(self.language)).collect()
    }

    pub fn title(&self, what: &str) -> String {
        self.language.say(words::HEADED, &[&what, &self.puzzle.title_in(self.language)])
    }

    /// An empty body for a view of the graph that draws the states in `drawn`.
    pub fn graph_body(&self, title: Phrase, drawn: Scope) -> Body {
        let (space, language, census) = (self.space, self.language, self.space.census());
        let on_path = space.states_in(Scope::Shortest).count() as u64;
        let others = if on_path > 0 { words::OTHER_REACHABLE } else { words::REACHABLE };
        let kinds = [
            (Scope::Shortest, Mark::ON_PATH, words::ON_SHORTEST_PATH, on_path),
            (Scope::Reachable, Mark::REACHABLE, others, census.reachable() - on_path),
            (Scope::Legal, Mark::UNREACHABLE, words::UNREACHABLE, census.unreachable()),
            (Scope::All, Mark::ILLEGAL, words::ILLEGAL, census.illegal()),
        ];
        let mut body = Body::default();
        for (scope, mark, name, count) in
            kinds.into_iter().filter(|kind| kind.0 >= self.scope && kind.3 > 0)
        {
            let name = self.word(name);
            if scope >= drawn {
                let sign = if mark == Mark::ILLEGAL { ILLEGAL_SIGN } else { "" };
                body.legend.push((
                    Swatch::of(mark.look(), sign),
                    language.say(words::ASIDE, &[&name, &count]),
                ));
            } else {
                body.left_out.push(language.say(words::SO_MANY_STATES, &[&count, &name]));
            }
        }
        if let Some((number, _)) = self.chosen {
            body.legend.push((
                Swatch::Line(Stroke::CHOSEN),
                language.say(words::CHOSEN_SOLUTION, &[&number]),
            ));
        }
        let size = language.say(words::SIZE, &[&census.states(), &census.reachable()]);
        let summary =
            language.join([size, space.outcome_in_words(HEADING_DIGITS, language)], words::SPACE);
        Body { title: self.title(self.word(title)), summary, ..body }
    }
}
