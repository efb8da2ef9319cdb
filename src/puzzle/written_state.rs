//! Reads one state, as a label or an export id writes it.

use super::{
    BOAT_SIGN, Bank, Counts, Puzzle, Spelling, State, is_number, number, plain_characters,
};
use crate::error::{Error, Result, quoted};

const MAX_BYTES: usize = 10_000;
const SEPARATORS: [char; 6] = [',', '，', '、', ' ', '\t', ';'];

impl Puzzle {
    /// Reads a state such as `(3,1,1)`, `(3,1,L)`, `s3_1_1` or `(WC|•FG)`. It need not be legal.
    ///
    /// ```
    /// let puzzle = rivercross::Puzzle::built_in("wolf-goat-cabbage")?;
    /// assert_eq!(puzzle.state_id(puzzle.read_state("(WC|*FG)")?), "s0_1_0_1_0");
    /// # Ok::<(), rivercross::Error>(())
    /// ```
    pub fn read_state(&self, text: &str) -> Result<State> {
        let text = &text[..text.floor_char_boundary(MAX_BYTES)];
        let plain: String = plain_characters(text).collect();
        let inner = plain.trim_matches(|c: char| c.is_whitespace() || "()[]（）".contains(c));
        let state = match inner.split_once(['|', '｜']) {
            Some((left, right)) => self.state_from_banks(left, right),
            None => self.state_from_numbers(inner),
        };
        state.map_err(|problem| {
            let example = State::new(self.everyone, Bank::Left);
            let (text, label, id) =
                (quoted(text), self.state_label(example), self.state_id(example));
            Error::invalid(format!(
                "{text} is no state of this puzzle: {problem}; write one like {label} or {id}"
            ))
        })
    }

    fn state_from_numbers(&self, text: &str) -> std::result::Result<State, String> {
        let places =
            text.strip_prefix('s').unwrap_or(text).split(|c| c == '_' || SEPARATORS.contains(&c));
        let mut places: Vec<_> = places.filter(|place| !place.is_empty()).collect();
        let are_counts = |counts: &[&str]| {
            counts.len() == self.groups.len() && counts.iter().all(|count| is_number(count))
        };
        let Some(boat) = places.pop().and_then(Bank::from_word).filter(|_| are_counts(&places))
        else {
            return Err(format!(
                "it needs {} counts, and then 1 or 0 for the boat",
                self.groups.len()
            ));
        };
        let left: Counts = places.into_iter().map(number).collect();
        match self
            .groups
            .iter()
            .enumerate()
            .find(|&(index, group)| left.of(index) > group.count.into())
        {
            Some((_, group)) => Err(format!("{} has only {}", quoted(&group.name), group.count)),
            None => Ok(State::new(left.party(self).unwrap_or_default(), boat)),
        }
    }

    fn state_from_banks(&self, left: &str, right: &str) -> std::result::Result<State, String> {
        let is_boat = |c| c == BOAT_SIGN || c == '*';
        let boat = match (left.contains(is_boat), right.contains(is_boat)) {
            (true, false) => Bank::Left,
            (false, true) => Bank::Right,
            _ => return Err("it needs the boat, as • or *, on one bank".into()),
        };
        let spelling = Spelling::new(self);
        let travellers = |bank: &str| {
            let mut counts = Counts::default();
            for word in bank
                .split(|c| is_boat(c) || SEPARATORS.contains(&c))
                .filter(|word| !word.is_empty())
            {
                let members =
                    spelling.read(word).map_err(|problem| format!("{} {problem}", quoted(word)))?;
                counts.add_all(&members);
            }
            Ok::<_, String>(counts)
        };
        let (left, mut everyone) = (travellers(left)?, travellers(right)?);
        everyone.add_all(&left);
        let left = left.party(self).filter(|_| everyone.party(self) == Some(self.everyone));
        Ok(State::new(left.ok_or("it must name everyone exactly once")?, boat))
    }
}
