//! The options that say how plans are read.

use anyhow::Result;

use crate::frontend::Frontend;
use crate::language::words;
use crate::{CheckReport, Checker, Limits, Recipe};

#[derive(clap::Args)]
pub struct CheckOptions {
    /// What each place in a state's tuple holds, such as c,m,b; b is the boat
    #[arg(long, value_name = "ORDER")]
    columns: Option<String>,

    /// Find the plan in a longer answer, or its claim that there is no solution
    #[arg(long)]
    extract: bool,
}

impl CheckOptions {
    pub fn checker<F: Frontend>(
        &self,
        recipe: Recipe,
        limits: Limits,
        frontend: &F,
    ) -> Result<Checker> {
        let checker = Checker::new(recipe).limits(limits).language(frontend.language());
        let mut checker = checker.extract(self.extract);
        if let Some(order) = &self.columns {
            checker = checker.columns(order);
        }
        checker.hints = F::HINTS;
        checker.prepare()?;
        Ok(checker)
    }

    pub fn warn_if_idle(&self, report: &CheckReport, frontend: &impl Frontend) {
        if self.columns.is_some() && !report.has_tuples() {
            frontend.idle("columns", words::NO_TUPLES);
        }
    }
}
