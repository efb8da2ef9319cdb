//! The start and the goal.

use super::{Bank, Party, Puzzle, State};
use crate::error::{Error, Result};

/// From everyone on the left to everyone on the right.
pub(super) fn usual(everyone: Party) -> [State; 2] {
    [State::new(everyone, Bank::Left), State::new(Party::default(), Bank::Right)]
}

impl Puzzle {
    /// Everyone and the boat on the left bank, unless the puzzle has another start.
    pub fn start(&self) -> State {
        self.start
    }

    /// Everyone and the boat on the right bank, unless the puzzle has another goal.
    pub fn goal(&self) -> State {
        self.goal
    }

    /// The same puzzle with another start, another goal or both, each as
    /// [`read_state`](Self::read_state) takes it. They need not be legal, but they must differ.
    ///
    /// ```
    /// use rivercross::{Puzzle, StateSpace};
    ///
    /// let puzzle = Puzzle::missionaries(3, 3, 2)?.with_ends(Some("(3,1,1)"), None)?;
    /// assert_eq!(StateSpace::new(puzzle)?.crossings(), Some(7));
    /// # Ok::<(), rivercross::Error>(())
    /// ```
    pub fn with_ends(self, start: Option<&str>, goal: Option<&str>) -> Result<Self> {
        let read = |text: Option<&str>, name, present| {
            text.map_or(Ok(present), |text| {
                self.read_state(text).map_err(|error| error.after(name))
            })
        };
        let (start, goal) =
            (read(start, "the start", self.start)?, read(goal, "the goal", self.goal)?);
        if start == goal {
            let state = self.state_label(start);
            return Err(Error::invalid(format!(
                "the start and the goal are both {state}; change one"
            )));
        }
        Ok(Self { start, goal, ..self })
    }

    pub(crate) fn has_usual_ends(&self) -> bool {
        [self.start, self.goal] == usual(self.everyone)
    }
}
