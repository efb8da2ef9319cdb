//! The puzzles that come with the crate.

use super::{Boat, Group, MAX_GROUPS, Puzzle, Rule, Title};
use crate::error::{Error, Result};

pub(crate) struct BuiltIn {
    pub name: &'static str,
    pub summary: &'static str,
    pub definition: Definition,
}

pub(crate) enum Definition {
    Sized(fn(u32) -> Result<Puzzle>),
    File(&'static str),
}

pub(crate) const DEFAULT_SIZE: u32 = 3;
pub(crate) const DEFAULT_CAPACITY: u32 = 2;

pub(crate) const BUILT_IN: &[BuiltIn] = &[
    BuiltIn {
        name: "missionaries",
        summary: "cannibals may never outnumber missionaries; -n of each, or -m and -c",
        definition: Definition::Sized(|n| Puzzle::missionaries(n, n, DEFAULT_CAPACITY)),
    },
    BuiltIn {
        name: "couples",
        summary: "jealous husbands, or actors and agents; -n pairs",
        definition: Definition::Sized(|n| Puzzle::couples(n, DEFAULT_CAPACITY)),
    },
    BuiltIn {
        name: "wolf-goat-cabbage",
        summary: "a farmer ferries them one at a time",
        definition: Definition::File(include_str!("builtin/wolf-goat-cabbage.toml")),
    },
    BuiltIn {
        name: "family",
        summary: "two parents, four children, a police officer and a thief",
        definition: Definition::File(include_str!("builtin/family.toml")),
    },
    BuiltIn {
        name: "monkeys",
        summary: "three humans and three monkeys, of which only one rows",
        definition: Definition::File(include_str!("builtin/monkeys.toml")),
    },
    BuiltIn {
        name: "soldiers",
        summary: "-n soldiers and two boys; the boat bears one soldier or both boys",
        definition: Definition::Sized(Puzzle::soldiers),
    },
];

impl BuiltIn {
    pub(crate) fn find(name: &str) -> Result<&'static Self> {
        BUILT_IN.iter().find(|puzzle| puzzle.name == name).ok_or_else(|| {
            let names: Vec<_> = BUILT_IN.iter().map(|puzzle| puzzle.name).collect();
            Error::invalid(format!(
                "no built-in puzzle is called {name:?}; there are {}",
                names.join(", ")
            ))
        })
    }
}

impl Puzzle {
    /// Missionaries and Cannibals. The classic puzzle is `missionaries(3, 3, 2)`.
    pub fn missionaries(missionaries: u32, cannibals: u32, capacity: u32) -> Result<Self> {
        let groups = vec![
            Group::new("missionaries", "M", missionaries),
            Group::new("cannibals", "C", cannibals),
        ];
        let rule = Rule::Majority { protect: vec![0], from: vec![1], margin: 0 };
        Self::new(Title::Travellers, groups, plain_boat(capacity), vec![rule])
    }

    /// Jealous husbands, also known as actors and agents: no wife is with another husband unless
    /// her own is there. At most 30 pairs.
    pub fn couples(pairs: u32, capacity: u32) -> Result<Self> {
        let (count, most) = (pairs as usize, MAX_GROUPS / 2);
        if count > most {
            return Err(Error::too_large(format!(
                "{pairs} couples are too many; the limit is {most}"
            )));
        }
        let couple = |i| {
            [("husband", 'A'), ("wife", 'a')]
                .map(|(name, letter)| Group::new(format!("{name} {i}"), format!("{letter}{i}"), 1))
        };
        let jealousy = |own: usize| {
            (0..count).filter(move |&other| other != own).map(move |other| Rule::Company {
                together: vec![2 * own + 1, 2 * other],
                without: vec![2 * own],
            })
        };
        let (groups, rules) = ((1..=count).flat_map(couple), (0..count).flat_map(jealousy));
        Self::new(Title::Couples(pairs), groups.collect(), plain_boat(capacity), rules.collect())
    }

    /// Soldiers and two boys, with a boat that bears one soldier or both boys.
    pub fn soldiers(soldiers: u32) -> Result<Self> {
        let groups = vec![
            Group { weight: 2, ..Group::new("soldiers", "S", soldiers) },
            Group { weight: 1, ..Group::new("boys", "B", 2) },
        ];
        let boat = Boat { max_weight: Some(2), ..plain_boat(DEFAULT_CAPACITY) };
        Self::new(Title::Travellers, groups, boat, vec![])
    }

    /// A built-in puzzle at its usual size: `missionaries`, `couples`, `wolf-goat-cabbage`,
    /// `family`, `monkeys` or `soldiers`.
    pub fn built_in(name: &str) -> Result<Self> {
        match BuiltIn::find(name)?.definition {
            Definition::Sized(make) => make(DEFAULT_SIZE),
            Definition::File(text) => Self::from_toml(text),
        }
    }
}

fn plain_boat(capacity: u32) -> Boat {
    Boat { capacity, max_weight: None, banks_only: false }
}
