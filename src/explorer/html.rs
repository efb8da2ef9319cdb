//! Fills in the page, and puts its style and script inside it.

use quick_xml::escape::escape;
use serde_json::{Value, json};

use super::MAX_SOLUTIONS;
use super::looks::{self, KINDS, Looks};
use crate::figure::{Drawing, Picture};
use crate::graph::{HEADING_DIGITS, Mark, Scope, StateGraph, Status};
use crate::language::{Phrase, Scenery, Voice, in_written_order, words};
use crate::report::SearchReport;
use crate::search::Trace;

const TEMPLATE: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/style.css");
/// Each comes after those that it imports, so that together they make one module.
const SCRIPTS: [&str; 9] = [
    include_str!("page/data.js"),
    include_str!("page/dom.js"),
    include_str!("page/camera.js"),
    include_str!("page/plot.js"),
    include_str!("page/stage.js"),
    include_str!("page/card.js"),
    include_str!("page/player.js"),
    include_str!("page/search.js"),
    include_str!("page/main.js"),
];
/// The slots of the template that hold a fixed word. The script gets them too.
const WORDS: &[(&str, Phrase)] = &[
    ("lang", words::LANGUAGE_TAG),
    ("colours", words::COLOURS),
    ("find", words::FIND),
    ("notFound", words::NOT_FOUND),
    ("noScript", words::NO_SCRIPT),
    ("zoomIn", words::ZOOM_IN),
    ("zoomOut", words::ZOOM_OUT),
    ("fit", words::SHOW_ALL),
    ("stageKeys", words::STAGE_KEYS),
    ("graph", words::STATE_SPACE),
    ("tree", words::SEARCH_TREE),
    ("solution", words::SOLUTION),
    ("ownWalk", words::OWN_WALK),
    ("step", words::STEP),
    ("back", words::BACK),
    ("next", words::FORWARD),
    ("play", words::PLAY),
    ("pause", words::PAUSE),
    ("undo", words::UNDO),
    ("leftBank", words::LEFT_BANK),
    ("rightBank", words::RIGHT_BANK),
    ("boat", words::BOAT),
    ("moves", words::MOVES),
    ("noMoves", words::NO_MOVES_HERE),
    ("noWay", words::NO_WAY),
    ("onTrack", words::ON_TRACK),
    ("offTrack", words::OFF_TRACK),
    ("backOnTrack", words::BACK_ON_TRACK),
    ("arrived", words::ARRIVED),
    ("arrivedLate", words::ARRIVED_LATE),
    ("children", words::CHILDREN),
    ("howToRead", words::HOW_TO_READ),
];

pub struct Page<'a> {
    pub space: &'a StateGraph,
    pub trace: Option<&'a Trace<'a>>,
    pub drawing: &'a Drawing,
    pub voice: Voice,
    pub looks: &'a Looks,
    pub pictures: &'a [Picture],
}

impl Page<'_> {
    /// What goes into a slot is never scanned for more slots, so a user's braces stay text.
    pub fn filled(&self, mut data: Value) -> String {
        data["words"] =
            WORDS.iter().map(|&(name, phrase)| (name, self.voice.word(phrase))).collect();
        data["words"]["measure"] = json!(self.space.model.measure_in(self.voice));
        let mut pieces = TEMPLATE.split("{{");
        let mut html = pieces.next().unwrap_or_default().to_string();
        for (slot, following) in pieces.filter_map(|piece| piece.split_once("}}")) {
            html += &self.markup(slot, &data).unwrap_or_else(|| escape(self.text(slot)).into());
            html += following;
        }
        html
    }

    fn markup(&self, slot: &str, data: &Value) -> Option<String> {
        Some(match slot {
            "style" => self.looks.css() + STYLE,
            "script" => SCRIPTS
                .iter()
                .flat_map(|script| script.split_inclusive('\n'))
                .filter(|line| !line.starts_with("import "))
                .collect(),
            // Only a `<` can end a script early.
            "data" => data.to_string().replace('<', "\\u003c"),
            "pictures" => {
                self.pictures.iter().map(|picture| format!("<g>{}</g>", picture.elements)).collect()
            }
            "legend" => {
                KINDS.iter().filter_map(|&(mark, name)| self.legend_entry(mark, name)).collect()
            }
            "notes" => paragraphs(self.notes()),
            "conclusion" => {
                paragraphs(self.trace.map(|trace| self.conclusion(trace)).unwrap_or_default())
            }
            _ => return None,
        })
    }

    fn text(&self, slot: &str) -> String {
        let (space, model, voice) = (self.space, &*self.space.model, self.voice);
        match slot {
            "title" => self.trace.map_or_else(|| model.title_in(voice), |trace| trace.title(voice)),
            "summary" => voice.join(
                [space.census().in_words(voice), space.outcome_in_words(HEADING_DIGITS, voice)],
                words::SPACE,
            ),
            "findHint" => voice.say(
                words::FIND_A_STATE,
                &[&in_written_order(
                    &space.state_label(space.main_goal().unwrap_or(space.start())),
                )],
            ),
            "vessel" => if voice.scenery == Scenery::Bridge { "torch" } else { "boat" }.into(),
            "someSolutions" => match space.shortest_path_count().to_u64() {
                Some(count) if count <= MAX_SOLUTIONS as u64 => String::new(),
                _ => voice.say(words::FIRST_SOLUTIONS, &[&MAX_SOLUTIONS]),
            },
            _ => voice
                .word(
                    WORDS
                        .iter()
                        .find(|word| word.0 == slot)
                        .expect("the template has no other slot")
                        .1,
                )
                .into(),
        }
    }

    /// The kinds that can be hidden have a box to tick.
    fn legend_entry(&self, mark: Mark, name: Phrase) -> Option<String> {
        let (census, kind) = (self.space.census(), looks::kind(mark));
        let (count, widest_scope) = match mark.status {
            Status::Illegal => (census.illegal(), Scope::All),
            Status::Unreachable => (census.unreachable(), Scope::Legal),
            _ if mark.on_path => (self.space.crossings().map_or(0, u64::from), Scope::Shortest),
            _ => (census.reachable(), Scope::Reachable),
        };
        let (tag, tick) = match mark.status {
            Status::Reachable => ("span", String::new()),
            _ => ("label", format!(r#"<input type="checkbox" value="{kind}" checked>"#)),
        };
        let entry = format!(
            r#"<{tag}>{tick}<i class="swatch kind-{kind}"></i>{}</{tag}>"#,
            self.voice.word(name)
        );
        (count > 0 && self.drawing.scope <= widest_scope).then_some(entry)
    }

    fn notes(&self) -> Vec<String> {
        let (model, voice) = (&*self.space.model, self.voice);
        let mut notes = Vec::from_iter(model.notation(false, voice).into_iter().flatten());
        notes.extend(model.rules_in_words(voice));
        notes.push(voice.word(words::ARROWS).into());
        if let Some(trace) = self.trace {
            notes.push(voice.word(words::TREE_NUMBERS).into());
            notes.extend(trace.settings_in_words(voice));
        }
        notes
    }

    fn conclusion(&self, trace: &Trace) -> Vec<String> {
        SearchReport::new(trace).language(self.drawing.language).conclusion()
    }
}

fn paragraphs(sentences: Vec<String>) -> String {
    sentences.iter().map(|sentence| format!("<p>{}</p>", escape(sentence))).collect()
}
