//! Many plans, as JSON Lines in and out.

use std::io::{self, BufRead, Read, Write};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::{CheckReport, Checker};
use crate::error::{Error, Result};
use crate::language::{Language, words};
use crate::plan::{MAX_PLAN_BYTES, Settings, Verdict};
use crate::puzzle::MAX_NUMBER;
use crate::report::json::Record;
use crate::space::Progress;

/// A hundred couples can have thousands of possible moves, which would swamp the verdicts.
const MAX_POSSIBLE_MOVES: u64 = 100;

#[derive(Deserialize)]
struct Line<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    #[serde(borrow)]
    plan: Option<&'a RawValue>,
    n: Option<Value>,
    k: Option<Value>,
}

#[derive(Serialize)]
struct Answer<'a> {
    id: Option<&'a RawValue>,
    #[serde(flatten)]
    record: Record,
}

/// How many plans of a batch got each verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    judged: [u64; 4],
    unreadable: u64,
}

impl Tally {
    /// The plans that got `verdict`.
    pub fn count(&self, verdict: Verdict) -> u64 {
        self.judged[verdict as usize]
    }

    /// The lines that could not be read.
    pub fn unreadable(&self) -> u64 {
        self.unreadable
    }

    /// All the counts in one sentence.
    pub fn in_words(&self, language: Language) -> String {
        let ([optimal, solved, unfinished, illegal], unreadable) = (self.judged, self.unreadable);
        let all = self.judged.iter().sum::<u64>() + unreadable;
        language.say(words::TALLY, &[&all, &optimal, &solved, &unfinished, &illegal, &unreadable])
    }
}

impl Checker {
    /// Judges JSON Lines, each with a `plan` and perhaps an `id`, `n` and `k`. Each gets a line of
    /// JSON at once, even if it cannot be read. Blank lines are passed over.
    ///
    /// ```
    /// use rivercross::{Checker, Recipe, Verdict};
    ///
    /// let lines = r#"{"id": 1, "n": 1, "plan": [["M", "C"]]}
    ///                {"id": 2, "plan": "I cannot solve this."}"#;
    /// let tally = Checker::new(Recipe::built_in("missionaries")?).check_batch(lines.as_bytes(), Vec::new())?;
    /// assert_eq!((tally.count(Verdict::Optimal), tally.unreadable()), (1, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check_batch(
        &mut self,
        mut lines: impl BufRead,
        mut out: impl Write,
    ) -> io::Result<Tally> {
        let (mut tally, mut line) = (Tally::default(), Vec::new());
        while lines.by_ref().take(MAX_PLAN_BYTES + 1).read_until(b'\n', &mut line)? > 0 {
            if line.len() as u64 > MAX_PLAN_BYTES && !line.ends_with(b"\n") {
                lines.skip_until(b'\n')?;
            }
            if !line.trim_ascii().is_empty() {
                let (verdict, answer) = self.check_line(&line, &|_, _| {});
                match verdict {
                    Some(verdict) => tally.judged[verdict as usize] += 1,
                    None => tally.unreadable += 1,
                }
                out.write_all((answer + "\n").as_bytes())?;
                out.flush()?;
            }
            line.clear();
        }
        Ok(tally)
    }

    /// The verdict, unless the line is unreadable, and the JSON that answers it.
    pub(crate) fn check_line(
        &mut self,
        line: &[u8],
        progress: Progress,
    ) -> (Option<Verdict>, String) {
        let line = parse(line);
        let id = line.as_ref().ok().and_then(|line| line.id);
        let (verdict, record) = match line.and_then(|line| self.judge_line(&line, progress)) {
            Ok(report) => (Some(report.verdict()), report.record()),
            Err(error) => (
                None,
                Record::default().with("verdict", "unreadable").with("reason", error.to_string()),
            ),
        };
        (verdict, serde_json::to_string(&Answer { id, record }).expect("its keys are strings"))
    }

    fn judge_line(&mut self, line: &Line, progress: Progress) -> Result<CheckReport> {
        let json = line
            .plan
            .ok_or_else(|| Error::invalid("the line has no plan; give one under the key \"plan\""))?
            .get();
        let text = serde_json::from_str::<String>(json).ok();
        let extract = self.settings.extract && text.is_some();
        let settings =
            Settings { extract, most_moves: MAX_POSSIBLE_MOVES, ..self.settings.clone() };
        let sizes = [size("n", &line.n)?, size("k", &line.k)?];
        self.judge(text.as_deref().unwrap_or(json), sizes, &settings, progress)
    }
}

fn parse(line: &[u8]) -> Result<Line<'_>> {
    let malformed = |cause: &dyn std::fmt::Display| {
        Error::invalid(format!(
            "the line is no JSON object in UTF-8 ({cause}); write one to a line, as {{\"plan\": \"...\"}}"
        ))
    };
    match line.trim_ascii_start() {
        _ if line.len() as u64 > MAX_PLAN_BYTES => {
            Err(Error::too_large(format!("a line may have at most {MAX_PLAN_BYTES} bytes")))
        }
        [b'{', ..] => {
            serde_json::from_slice(line.trim_ascii_end()).map_err(|error| malformed(&error))
        }
        _ => Err(malformed(&"it does not begin with {")),
    }
}

/// pandas writes 5 as `5.0` in a column with gaps, and a CSV converter as `"5"`.
fn size(key: &str, value: &Option<Value>) -> Result<Option<u32>> {
    let read = |value: &Value| {
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        let whole = number
            .filter(|number| number.fract() == 0.0 && (0.0..=MAX_NUMBER.into()).contains(number));
        whole.map(|whole| whole as u32).ok_or_else(|| {
            Error::invalid(format!("{key} must be a whole number from 0 to {MAX_NUMBER}"))
        })
    };
    value.as_ref().map(read).transpose()
}
