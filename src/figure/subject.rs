//! What every view shows the same way: states, moves, tags, the legend and the notes.

use std::ops::Deref;
use std::rc::Rc;

use petgraph::graph::NodeIndex;

use super::compose::{Body, Swatch};
use super::geometry::{Curve, Flow, Point, Rect};
use super::page::Page;
use super::scene::{Align, Arrow, NOTE_SIZE, SMALL_SIZE, STATE_SIZE, Shape, Stroke, Text};
use super::{Drawing, Hidden};
use crate::error::{Error, Result};
use crate::graph::{HEADING_DIGITS, Model, Move, Route, Scope, State, StateGraph, Status, Step};
use crate::graph::{Mark, Role};
use crate::language::{Phrase, Voice, words};
use crate::overlay::{self, Paint};
use crate::puzzle::Puzzle;
use crate::style::metrics::{self, widest};
use crate::style::{Colour, Look, Theme};

pub const ILLEGAL_SIGN: &str = "×";
/// Where a worksheet has a move to be written.
pub const BLANK: &str = "____";
/// No view shows more states with their labels.
const MAX_STATES_MEASURED: usize = 2000;
const ONE_LINE_HEIGHT: f64 = 18.0;
const LINE_HEIGHT: f64 = 10.0;
const PADDING_OF_LINES: f64 = 5.0;

#[derive(Clone)]
pub struct Subject<'a> {
    pub space: &'a StateGraph,
    pub model: &'a dyn Model,
    pub drawing: &'a Drawing,
    pub voice: Voice,
    pub page: Page,
    /// The states that the user asked for.
    pub scope: Scope,
    /// The solution singled out, and its number.
    pub chosen: Option<(u64, Route)>,
    pub paint: Rc<Paint>,
    /// Whether these are folded couples, drawn in place of those who were asked for.
    pub is_stand_in: bool,
    /// Whether the title has given its room to the states.
    pub is_untitled: bool,
    /// The states that are within the greatest depth, and those of them on a shortest path.
    pub reachable: u64,
    pub on_path: u64,
    /// Every box has room for so many lines: at first, the most that a state's label has.
    lines: usize,
    /// The widest of all those lines.
    widest_line: String,
}

/// The subject of a view that only a river puzzle has.
pub struct River<'a> {
    subject: &'a Subject<'a>,
    pub puzzle: &'a Puzzle,
}

impl<'a> Deref for River<'a> {
    type Target = Subject<'a>;

    fn deref(&self) -> &Subject<'a> {
        self.subject
    }
}

impl River<'_> {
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
}

impl<'a> Subject<'a> {
    pub fn new(space: &'a StateGraph, drawing: &'a Drawing) -> Result<Self> {
        let chosen =
            drawing.solution.map(|number| Ok((number, space.solution(number)?))).transpose()?;
        let (voice, scope, page) =
            (space.voice(drawing.language), drawing.shown_scope(), drawing.page());
        let (model, reachable, on_path) = (&*space.model, 0, 0);
        let labels = model.states().take(MAX_STATES_MEASURED).map(|state| model.state_lines(state));
        let (labels, width): (Vec<_>, _) = (labels.collect(), |line| metrics::width(line, 1.0));
        let widest_line = labels.iter().flatten().max_by(|a, b| width(a).total_cmp(&width(b)));
        let this = Self {
            space,
            model,
            lines: labels.iter().map(Vec::len).max().unwrap_or(1),
            widest_line: widest_line.cloned().unwrap_or_default(),
            drawing,
            voice,
            page,
            scope,
            chosen,
            paint: Rc::default(),
            is_stand_in: false,
            is_untitled: false,
            reachable,
            on_path,
        };
        let [reachable, on_path] =
            [Scope::Reachable, Scope::Shortest].map(|scope| this.nodes(scope).count() as u64);
        let is_kept = |node| this.keeps(Scope::Legal, node);
        let paint = Paint::new(space, &drawing.overlay, (scope, is_kept), (drawing.theme, voice))?;
        // Values and routes would give a worksheet's answers away.
        let paint = if drawing.worksheet { Rc::default() } else { paint.into() };
        Ok(Self { reachable, on_path, paint, ..this })
    }

    /// The same subject under a drawing that differs only in its size.
    pub fn redrawn(&self, drawing: &'a Drawing) -> Self {
        Self { drawing, page: drawing.page(), ..self.clone() }
    }

    /// The same subject with its depth running in the other direction.
    pub fn turned(&self) -> Self {
        let flow = self.page.flow.pick(Flow::Right, Flow::Down);
        Self { page: Page { flow, ..self.page }, ..self.clone() }
    }

    /// The same subject with each box as low as its own label allows. Blanks stay alike.
    pub fn with_own_heights(&self) -> Self {
        Self { lines: if self.drawing.worksheet { self.lines } else { 1 }, ..self.clone() }
    }

    pub fn word(&self, phrase: Phrase) -> &'static str {
        self.voice.word(phrase)
    }

    pub fn is_mono(&self) -> bool {
        self.drawing.theme == Theme::Mono
    }

    pub fn keeps(&self, scope: Scope, node: NodeIndex) -> bool {
        let is_within = |most| self.space.node_depth(node).is_some_and(|depth| depth <= most);
        let is_walked =
            || self.paint.walk.as_ref().is_some_and(|walk| walk.visits(self.space.graph()[node]));
        (self.space.keeps_node(self.of_legal_states(scope), node) || is_walked())
            && self.drawing.max_depth.is_none_or(is_within)
    }

    /// A route's moves are kept in any scope.
    pub fn keeps_move(&self, scope: Scope, step: Step) -> bool {
        self.space.keeps_move(scope, step) || self.is_walked(step)
    }

    pub fn is_walked(&self, step: Step) -> bool {
        let ends = [step.from, step.to].map(|node| self.space.graph()[node]);
        self.paint.walk.as_ref().is_some_and(|walk| walk.makes(ends))
    }

    pub fn nodes(&self, scope: Scope) -> impl Iterator<Item = NodeIndex> {
        self.space.graph().node_indices().filter(move |&node| self.keeps(scope, node))
    }

    /// An illegal state has no depth, so with a greatest depth there are none.
    pub fn states(&self, scope: Scope) -> impl Iterator<Item = (State, Option<NodeIndex>)> {
        let scope = self.narrowed(scope);
        let is_kept = move |node| self.keeps(scope, node);
        self.space.states_in(scope).filter(move |(_, node)| node.is_none_or(is_kept))
    }

    fn narrowed(&self, scope: Scope) -> Scope {
        if self.drawing.max_depth.is_some() { scope.max(Scope::Reachable) } else { scope }
    }

    /// Illegal states may be shown while unreachable ones are hidden.
    fn of_legal_states(&self, scope: Scope) -> Scope {
        if self.drawing.hides(Hidden::Unreachable) { scope.max(Scope::Reachable) } else { scope }
    }

    /// How many [`states`](Self::states) there are.
    pub fn count(&self, scope: Scope) -> u64 {
        match self.narrowed(scope) {
            Scope::All => self.space.census().illegal() + self.count(Scope::Legal),
            Scope::Legal if self.drawing.hides(Hidden::Unreachable) => self.reachable,
            Scope::Legal => self.space.graph().node_count() as u64,
            Scope::Reachable => self.reachable,
            Scope::Shortest => self.on_path,
        }
    }

    /// The moves to draw: of a move and its reverse, only one.
    pub fn links(&self, scope: Scope) -> impl Iterator<Item = Step> {
        let space = self.space;
        self.nodes(scope).flat_map(|node| space.steps(node)).filter(move |&step| {
            (self.keeps_move(scope, step)
                || space.reverse(step).is_some_and(|back| self.is_walked(back)))
                && space.leads_onward(step)
                && self.keeps(scope, step.to)
        })
    }

    /// A worksheet marks no path, no goal and nothing as unreachable, which would give the answer away.
    pub fn mark(&self, state: State) -> Mark {
        let mark = Mark::of(self.space, state, self.space.node(state));
        let role = if mark.role == Role::Start { Role::Start } else { Role::Other };
        let status = if mark.status == Status::Illegal { mark.status } else { Status::Reachable };
        if self.drawing.worksheet { Mark { on_path: false, role, status } } else { mark }
    }

    /// Where the solution that is singled out passes `state`. Its cost rises with every step.
    pub fn place_in_chosen(&self, state: State) -> Option<usize> {
        let (states, cost) =
            (self.chosen.as_ref()?.1.states(), |&state: &State| self.space.cost_from_start(state));
        states
            .binary_search_by_key(&cost(&state), cost)
            .ok()
            .filter(|&place| states[place] == state)
    }

    pub fn river(&'a self, view: &str) -> Result<River<'a>> {
        let puzzle = self.space.river_for(&format!("the {view} view"), "use layers or profile")?;
        Ok(River { subject: self, puzzle })
    }

    /// A state at the origin, as small as its label allows.
    pub fn state(&self, state: State) -> Shape {
        self.shape(state, self.mark(state))
    }

    pub fn shape(&self, state: State, mark: Mark) -> Shape {
        let id = Some(self.model.state_id(state));
        if mark.status == Status::Illegal && mark.role == Role::Other {
            return Shape { id, ..self.illegal_state(state) };
        }
        let mut lines = self.model.state_lines(state);
        if mark.status == Status::Illegal {
            lines[0] = format!("{ILLEGAL_SIGN} {}", lines[0]);
        }
        let text_size = if lines.len() > 1 { NOTE_SIZE } else { STATE_SIZE };
        let node = self.space.node(state);
        let mut remarks = self.paint.remarks(state, node);
        // Where depth runs down the page, height is what is scarce.
        if self.page.flow == Flow::Down
            && let Some(last) = lines.last_mut()
        {
            last.extend(remarks.drain(..).map(|remark| overlay::beside(&remark)));
        }
        let remarks_width = widest(remarks.iter().map(|line| metrics::width(line, text_size)));
        let text_width = self.width_of(&lines, text_size).max(remarks_width);
        let padding = match (mark.status, self.page.is_snug()) {
            (Status::Unreachable, _) => {
                8.0 + 0.2 * text_width * (lines.len() + remarks.len()) as f64
            }
            (_, true) if mark.role == Role::Goal => 8.5,
            (_, true) => 5.0,
            (_, false) => 11.0,
        };
        let width = (text_width + padding).max(if self.page.is_snug() { 15.0 } else { 38.0 });
        let height = self.height_of(lines.len() + remarks.len()).max(self.state_height());
        let rect = Rect::new(Point::default(), width, height);
        let mut look = self.paint.look(mark, node);
        if self.drawing.worksheet && mark.role != Role::Start {
            (lines, look) = (Vec::new(), Look { fill: Colour::Ground, ..look });
        } else {
            lines.extend_from_slice(&remarks);
        }
        Shape {
            id,
            mark: Some(mark),
            lines,
            remarks: remarks.len(),
            text_size,
            ..Shape::new(rect, look)
        }
    }

    /// One where a route ends has a border.
    fn illegal_state(&self, state: State) -> Shape {
        let mut shape = self.footnote(ILLEGAL_SIGN, state);
        if self.paint.walk.as_ref().is_some_and(|walk| walk.visits(state)) {
            shape.look = shape.look.bordered(Colour::Chosen, Stroke::ON_PATH.width);
        }
        shape
    }

    /// A state in smaller print, after a sign that says why.
    pub fn footnote(&self, sign: &str, state: State) -> Shape {
        let mut lines = self.model.state_lines(state);
        lines[0] = format!("{sign} {}", lines[0]);
        let width = self.width_of(&lines, NOTE_SIZE) + if self.page.is_snug() { 4.0 } else { 7.0 };
        let lower_by = if self.page.handwriting > 1.0 { 2.0 } else { 5.0 };
        let rect = Rect::new(
            Point::default(),
            width,
            self.height_of(self.lines.max(lines.len())) - lower_by,
        );
        if self.drawing.worksheet {
            lines = vec![format!("{sign} {BLANK}")];
        }
        Shape { lines, ..Shape::new(rect, Mark::ILLEGAL.look()) }
    }

    /// A blank has room for any state, so that its width gives nothing away.
    fn width_of(&self, lines: &[String], size: f64) -> f64 {
        match self.drawing.worksheet {
            true => metrics::width(&self.widest_line, size * self.page.handwriting) + size,
            false => widest(lines.iter().map(|line| metrics::width(line, size))),
        }
    }

    pub fn state_height(&self) -> f64 {
        self.height_of(self.lines + self.page.flow.pick(0, self.paint.lines()))
    }

    fn height_of(&self, lines: usize) -> f64 {
        let least = if self.page.is_tight { 0.0 } else { ONE_LINE_HEIGHT };
        least.max(lines as f64 * LINE_HEIGHT * self.page.handwriting + PADDING_OF_LINES)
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
    pub fn arrow(&self, step: Step, curve: Curve, labelled: bool) -> Arrow {
        let states @ [before, after] = [step.from, step.to].map(|node| self.space.graph()[node]);
        let on_path = self.space.is_shortest(step) && !self.drawing.worksheet;
        let stroke = match on_path {
            true if self
                .place_in_chosen(before)
                .is_some_and(|place| self.place_in_chosen(after) == Some(place + 1)) =>
            {
                Stroke::CHOSEN
            }
            true => Stroke::ON_PATH,
            false => Stroke::PLAIN,
        };
        let label = self.move_label(step.by, stroke).filter(|_| labelled);
        let arrow = Arrow {
            ends: Some(states.map(|state| self.model.state_id(state))),
            on_path,
            label,
            ..Arrow::new(curve, stroke)
        };
        super::overlay::on_arrow(arrow, step, self)
    }

    /// The move's name and its cost, as far as it has them.
    pub fn move_text(&self, by: Move) -> String {
        let cost = self.space.has_costs().then(|| self.space.cost(by).to_string());
        itertools::join(self.model.move_caption(by).into_iter().chain(cost), " ")
    }

    /// `None` if labels are hidden, and for a move with neither a name nor a cost.
    pub fn move_label(&self, by: Move, stroke: Stroke) -> Option<Text> {
        let label = self.move_text(by);
        let is_blank = self.drawing.worksheet;
        let text =
            Text::new(if is_blank { BLANK } else { &label }, Align::Centre, Point::default());
        let is_operator = !is_blank && self.model.operator_subscript().is_some();
        let text = Text {
            is_operator,
            ..text.size(SMALL_SIZE * self.page.handwriting).colour(stroke.text)
        };
        (!label.is_empty() && !self.drawing.hides(Hidden::Labels)).then_some(text)
    }

    /// How to read states and, if they are labelled, moves; then the rules.
    pub fn notes(&self, labelled_moves: bool) -> Vec<String> {
        let labelled_moves = labelled_moves && !self.drawing.hides(Hidden::Labels);
        let [states, moves] = self.model.notation(true, self.voice);
        let costs = self.voice.say(words::MOVE_COSTS, &[&self.model.measure_in(self.voice)]);
        let of_moves = moves.into_iter().chain(self.space.has_costs().then_some(costs));
        let notation = states.into_iter().chain(of_moves.filter(|_| labelled_moves));
        notation.chain(self.model.rules_in_words(self.voice)).collect()
    }

    /// For a view without those notes: which states are goals, if a condition says so.
    pub fn goal_note(&self) -> Option<String> {
        let puzzle = self.space.river().filter(|puzzle| puzzle.goal_condition().is_some())?;
        Some(puzzle.ends_in_words(self.voice))
    }

    /// The legend's entry for goals, if there are several.
    pub fn goals_entry(&self, look: Look) -> Option<(Swatch, String)> {
        let goals = self.space.goals().len() as u64;
        (goals > 1).then(|| (Swatch::of(look, ""), self.counted(self.word(words::GOAL), goals)))
    }

    pub fn title(&self, what: &str) -> String {
        self.voice.say(words::HEADED, &[&what, &self.model.title_in(self.voice)])
    }

    /// The kinds of state that the user asked for and the puzzle has, each with the narrowest
    /// scope that has it, its name and its count.
    pub fn kinds(&self) -> impl Iterator<Item = (Scope, Mark, Phrase, u64)> {
        let on_path = if self.drawing.worksheet { 0 } else { self.on_path };
        let others = if on_path > 0 { words::OTHER_REACHABLE } else { words::REACHABLE };
        let beyond = |wider, narrower| self.count(wider) - self.count(narrower);
        let kinds = [
            (Scope::Shortest, Mark::ON_PATH, words::ON_SHORTEST_PATH, on_path),
            (Scope::Reachable, Mark::REACHABLE, others, self.reachable - on_path),
            (
                Scope::Legal,
                Mark::UNREACHABLE,
                words::UNREACHABLE,
                beyond(Scope::Legal, Scope::Reachable),
            ),
            (Scope::All, Mark::ILLEGAL, words::ILLEGAL, beyond(Scope::All, Scope::Legal)),
        ];
        kinds.into_iter().filter(|&(scope, .., count)| scope >= self.scope && count > 0)
    }

    /// Counts are among the answers to a worksheet.
    pub fn counted(&self, name: &str, count: u64) -> String {
        if self.drawing.worksheet {
            return name.into();
        }
        self.voice.say(words::ASIDE, &[&name, &count])
    }

    /// An empty body for a view of the graph that draws the states in `drawn`.
    pub fn graph_body(&self, title: Phrase, drawn: Scope, left_out: Vec<String>) -> Body {
        let (space, voice, census) = (self.space, self.voice, self.space.census());
        let mut body = Body { title: self.title(self.word(title)), left_out, ..Body::default() };
        for (scope, mark, name, count) in self.kinds() {
            let is_blank = self.drawing.worksheet && mark != Mark::ILLEGAL;
            if scope >= drawn && is_blank {
                body.legend = vec![(
                    Swatch::of(Mark::REACHABLE.look(), ""),
                    self.word(words::LEGAL_BLANK).into(),
                )];
            } else if scope >= drawn {
                let sign = if mark == Mark::ILLEGAL { ILLEGAL_SIGN } else { "" };
                body.legend.push((
                    Swatch::of(self.paint.unfilled(mark), sign),
                    self.counted(self.word(name), count),
                ));
            } else {
                let states =
                    if self.drawing.worksheet { words::SUCH_STATES } else { words::SO_MANY_STATES };
                body.left_out.push(voice.say(states, &[&count, &self.word(name)]));
            }
        }
        if self.drawing.worksheet {
            return Body { summary: self.word(words::FILL_IN_GRAPH).into(), ..body };
        }
        body.legend.extend(self.chosen_name().map(|name| (Swatch::Line(Stroke::CHOSEN), name)));
        let size = voice.say(words::SIZE, &[&census.states(), &census.reachable()]);
        let outcome = space.outcome_in_words(HEADING_DIGITS, voice);
        Body { summary: voice.join([size, outcome], words::SPACE), ..body }
    }

    pub fn chosen_name(&self) -> Option<String> {
        self.chosen.as_ref().map(|(number, _)| self.voice.say(words::CHOSEN_SOLUTION, &[number]))
    }
}
