//! Reading a puzzle file.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeOwned};
use toml::Spanned;

use super::names::{
    MAX_TITLE, check_name, check_symbol, check_text, complete_symbols, is_same_symbol,
};
use super::{Boat, Group, MAX_GROUPS, MAX_NUMBER, Puzzle, Rule, Title, identifier};
use crate::error::{Error, Result};

pub(super) const FORMAT: u32 = 1;
const MAX_RULES: usize = 1000;
/// Keeps the weight of any party within 64 bits.
const MAX_WEIGHT: u32 = 1_000_000;

#[derive(Deserialize)]
struct Version {
    format: Option<Spanned<Whole<MAX_NUMBER>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleTable {
    #[serde(rename = "format")]
    _format: Option<de::IgnoredAny>,
    title: Option<Spanned<String>>,
    boat: Option<BoatTable>,
    #[serde(default)]
    groups: Vec<GroupTable>,
    #[serde(default)]
    rules: Vec<Spanned<RuleTable>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [boat] table")]
struct BoatTable {
    capacity: Spanned<Whole<MAX_NUMBER>>,
    max_weight: Option<Spanned<Whole<MAX_NUMBER>>>,
    #[serde(default)]
    banks_only: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[groups]] table")]
struct GroupTable {
    name: Spanned<String>,
    symbol: Option<Spanned<String>>,
    count: Option<Whole<MAX_NUMBER>>,
    rows: Option<bool>,
    weight: Option<Whole<MAX_WEIGHT>>,
}

type Names = Option<Vec<Spanned<String>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[rules]] table")]
struct RuleTable {
    together: Names,
    without: Names,
    protect: Names,
    from: Names,
    margin: Option<Whole<MAX_NUMBER>>,
}

/// A number whose errors speak of whole numbers, not of Rust's types.
#[derive(Clone, Copy)]
struct Whole<const MOST: u32>(u32);

impl<'de, const MOST: u32> Deserialize<'de> for Whole<MOST> {
    fn deserialize<D: de::Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        input.deserialize_i64(Self(0))
    }
}

impl<const MOST: u32> de::Visitor<'_> for Whole<MOST> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number from 0 to {MOST}")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> std::result::Result<Self, E> {
        let whole = u32::try_from(number).ok().filter(|&whole| whole <= MOST);
        whole.map(Self).ok_or_else(|| E::invalid_value(de::Unexpected::Signed(number), &self))
    }
}

impl Puzzle {
    /// Reads a puzzle file. An error gives the line and column, the cause and the fix.
    ///
    /// ```
    /// let puzzle = rivercross::Puzzle::from_toml(r#"
    ///     boat = { capacity = 2 }
    ///     groups = [{ name = "cats", count = 2 }, { name = "dogs", count = 2 }]
    ///     rules = [{ protect = ["cats"], from = ["dogs"] }]
    /// "#)?;
    /// assert_eq!(puzzle.title(), "2 cats, 2 dogs, a boat for 2");
    /// # Ok::<(), rivercross::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self> {
        File(text).puzzle()
    }
}

/// What word processors and Chinese keyboards put in place of TOML's quotes, spaces and punctuation.
fn is_look_alike(c: &char) -> bool {
    matches!(
        c,
        '‘' | '’' | '“' | '”' | '\u{A0}' | '\u{3000}' | '、' | '【' | '】' | '\u{FF01}'
            ..='\u{FF5E}'
    )
}

struct File<'a>(&'a str);

impl File<'_> {
    fn fault<T>(&self, place: &Spanned<T>, message: impl Into<String>) -> Error {
        Error::invalid(message).at(self.0, place.span().start)
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(self.0).map_err(|error| {
            let message = error.message().replace("unknown field", "unknown key");
            let message = message.replace("missing field", "add the missing key");
            let message = message.replace("expected a sequence", "expected a list in [brackets]");
            let mut message = message.replace(char::is_control, " ");
            let place = error.span().unwrap_or_default();
            let nearby = self.0.get(place.start..).unwrap_or_default().split(['\n', '"']).next();
            if let Some(c) = nearby.and_then(|text| text.chars().find(is_look_alike)) {
                message += &format!("; retype {c:?} as plain ASCII");
            }
            let line = self.0.get(..place.start).and_then(|before| before.rsplit('\n').next());
            if line.is_some_and(|line| line.starts_with("```")) {
                message = "this is a Markdown fence; delete the lines that begin with ```".into();
            }
            Error::invalid(message).at(self.0, place.start)
        })
    }

    fn puzzle(&self) -> Result<Puzzle> {
        // The version comes first: a later format's new keys are not the user's mistake.
        if let Some(format) = self.parse::<Version>()?.format.filter(|f| f.get_ref().0 != FORMAT) {
            let message = format!(
                "this file is in format {}, and this version reads format {FORMAT}; \
                 upgrade rivercross, or write `format = {FORMAT}`",
                format.get_ref().0
            );
            return Err(self.fault(&format, message));
        }
        let table: PuzzleTable = self.parse()?;
        let missing = |fix| Error::invalid(fix).at(self.0, 0);
        let Some(boat) = &table.boat else {
            return Err(missing("there is no boat; add a [boat] table with `capacity = 2`"));
        };
        let Some(first_group) = table.groups.first() else {
            return Err(missing("there is nobody to carry; add a [[groups]] table with a `name`"));
        };
        let groups = self.groups(&table.groups)?;
        if groups.iter().any(|g| g.count > 0) && !groups.iter().any(|g| g.rows && g.count > 0) {
            let message = "nobody can row; set `rows = true` for at least one group";
            return Err(self.fault(&first_group.name, message));
        }
        let boat = self.boat(boat)?;
        if let Some(extra) = table.rules.get(MAX_RULES) {
            return Err(self.fault(extra, format!("too many rules; the limit is {MAX_RULES}")));
        }
        let rules = table.rules.iter().map(|rule| self.rule(rule, &groups));
        let rules = rules.collect::<Result<Vec<_>>>()?;
        let title = match &table.title {
            Some(title) => {
                check_text("title", title.get_ref(), MAX_TITLE)
                    .map_err(|m| self.fault(title, m))?;
                Title::Given(title.get_ref().clone(), boat.clone(), rules.clone())
            }
            None => Title::Travellers,
        };
        Puzzle::new(title, groups, boat, rules)
            .map_err(|error| error.at(self.0, first_group.name.span().start))
    }

    fn boat(&self, table: &BoatTable) -> Result<Boat> {
        let limits =
            [("capacity", Some(&table.capacity)), ("max_weight", table.max_weight.as_ref())];
        for (key, limit) in limits {
            if let Some(zero) = limit.filter(|limit| limit.get_ref().0 == 0) {
                return Err(self.fault(zero, format!("`{key}` is 0; make it at least 1")));
            }
        }
        Ok(Boat {
            capacity: table.capacity.get_ref().0,
            max_weight: table.max_weight.as_ref().map(|limit| limit.get_ref().0),
            banks_only: table.banks_only,
        })
    }

    fn groups(&self, tables: &[GroupTable]) -> Result<Vec<Group>> {
        if let Some(extra) = tables.get(MAX_GROUPS) {
            return Err(
                self.fault(&extra.name, format!("too many groups; the limit is {MAX_GROUPS}"))
            );
        }
        // Some readers of the exports take column names without regard to case.
        let column = |table: &GroupTable| identifier(table.name.get_ref().trim()).to_lowercase();
        for (index, table) in tables.iter().enumerate() {
            let (name, earlier) = (table.name.get_ref(), &tables[..index]);
            check_name(name).map_err(|message| self.fault(&table.name, message))?;
            if let Some(twin) = earlier.iter().find(|other| column(other) == column(table)) {
                let message = format!(
                    "the names {name:?} and {:?} collide as the attribute left_{}; rename one",
                    twin.name.get_ref(),
                    column(table)
                );
                return Err(self.fault(&table.name, message));
            }
            let Some(symbol) = &table.symbol else { continue };
            check_symbol(symbol.get_ref()).map_err(|message| self.fault(symbol, message))?;
            let is_twin =
                |other: &Spanned<String>| is_same_symbol(other.get_ref(), symbol.get_ref());
            if let Some(twin) =
                earlier.iter().find(|other| other.symbol.as_ref().is_some_and(is_twin))
            {
                let (sign, owner) = (symbol.get_ref(), twin.name.get_ref());
                let message =
                    format!("the symbol {sign:?} already stands for {owner:?}; choose another");
                return Err(self.fault(symbol, message));
            }
        }
        let names: Vec<_> = tables.iter().map(|table| table.name.get_ref().trim()).collect();
        let given = tables.iter().map(|table| table.symbol.clone().map(Spanned::into_inner));
        let symbols = complete_symbols(&names, given.collect());
        let group = |((table, name), symbol): ((&GroupTable, &str), String)| Group {
            rows: table.rows.unwrap_or(true),
            weight: table.weight.map_or(0, |weight| weight.0),
            ..Group::new(name, symbol, table.count.map_or(1, |count| count.0))
        };
        Ok(tables.iter().zip(names).zip(symbols).map(group).collect())
    }

    fn rule(&self, table: &Spanned<RuleTable>, groups: &[Group]) -> Result<Rule> {
        let RuleTable { together, without, protect, from, margin } = table.get_ref();
        let mut named = Vec::new();
        let mut find = |names: &Names| -> Result<Vec<usize>> {
            let first = named.len();
            for name in names.iter().flatten() {
                let group = self.find_group(name, groups)?;
                if named.contains(&group) {
                    let message = format!("the rule names {:?} twice; remove one", name.get_ref());
                    return Err(self.fault(name, message));
                }
                named.push(group);
            }
            Ok(named[first..].to_vec())
        };
        let (together, without, protect, from) =
            (find(together)?, find(without)?, find(protect)?, find(from)?);
        let is_company = !together.is_empty() || !without.is_empty();
        let is_majority = !protect.is_empty() || !from.is_empty() || margin.is_some();
        let problem = match (is_company, is_majority) {
            (true, false) if !together.is_empty() => {
                return Ok(Rule::Company { together, without });
            }
            (false, true) if !protect.is_empty() && !from.is_empty() => {
                return Ok(Rule::Majority { protect, from, margin: margin.map_or(0, |m| m.0) });
            }
            (true, true) => "the rule mixes the two kinds",
            (false, false) => "the rule is empty",
            _ => "the rule is incomplete",
        };
        let fix =
            "name groups in `together` (and perhaps `without`), or in both `protect` and `from`";
        Err(self.fault(table, format!("{problem}; {fix}")))
    }

    fn find_group(&self, name: &Spanned<String>, groups: &[Group]) -> Result<usize> {
        let wanted = name.get_ref().trim();
        groups.iter().position(|group| group.name == wanted).ok_or_else(|| {
            let lower = wanted.to_lowercase();
            let distance = |g: &&Group| strsim::damerau_levenshtein(&g.name.to_lowercase(), &lower);
            let by_symbol = groups.iter().find(|group| group.symbol == wanted);
            let nearest = by_symbol.or_else(|| groups.iter().min_by_key(distance));
            let nearest = nearest.map_or("", Group::name);
            self.fault(name, format!("no group is called {wanted:?}; did you mean {nearest:?}?"))
        })
    }
}
