//! Rules and the boat's limits in one form: a ban holds where all its linear inequalities do.
//!
//! The unknowns are the counts of a party, and are fixed one group at a time.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use crate::puzzle::{Party, Puzzle, Rule};

/// `weight` times the count of `group`, which lies in `0..=most`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Term {
    group: usize,
    weight: i64,
    most: i64,
}

/// Each inequality says that the sum of its terms is at least its bound.
pub(super) struct Ban(Vec<(Vec<Term>, i64)>);

/// A place, described by how its counts follow from the unknown party.
#[derive(Clone, Copy)]
pub(super) enum Place {
    /// Those here, and the unknown party.
    Joined(Party),
    /// Those here, less the unknown party.
    Deserted(Party),
}

/// Writes bans on a party drawn from `pool`.
pub(super) struct Bans<'a> {
    pub puzzle: &'a Puzzle,
    pub pool: Party,
}

impl Bans<'_> {
    /// The party may not make `place` unsafe.
    pub fn rules(&self, place: Place) -> impl Iterator<Item = Ban> {
        let each =
            |groups: &[usize], weight| groups.iter().map(|&g| (g, weight)).collect::<Vec<_>>();
        self.puzzle.rules.iter().map(move |rule| match rule {
            Rule::Company { together, without } => {
                let present = together.iter().map(|&group| (vec![(group, 1)], 1));
                self.ban(place, present.chain([(each(without, -1), 0)]))
            }
            Rule::Majority { protect, from, margin } => {
                let excess = [each(from, 1), each(protect, -1)].concat();
                let short = (excess, 1 - i64::from(*margin));
                self.ban(place, [(each(protect, 1), 1), (each(from, 1), 1), short])
            }
        })
    }

    /// The party must be able to cross in the boat.
    pub fn boat(&self) -> Vec<Ban> {
        let (boat, aboard) = (&self.puzzle.boat, Place::Joined(Party::default()));
        let total = |weight: fn(&crate::Group) -> i64, bound| {
            let terms = self.puzzle.groups().iter().map(weight).enumerate().collect();
            self.ban(aboard, [(terms, bound)])
        };
        let crowded = total(|_| 1, i64::from(boat.capacity) + 1);
        let adrift = total(|group| -i64::from(group.rows), 0);
        let heavy = boat.max_weight.map(|limit| total(|g| g.weight.into(), i64::from(limit) + 1));
        let rules = self.rules(aboard).filter(|_| !boat.banks_only);
        [crowded, adrift].into_iter().chain(heavy).chain(rules).collect()
    }

    fn ban(
        &self,
        place: Place,
        over_place: impl IntoIterator<Item = (Vec<(usize, i64)>, i64)>,
    ) -> Ban {
        let (here, sign) = match place {
            Place::Joined(here) => (here, 1),
            Place::Deserted(here) => (here, -1),
        };
        let members = |group: usize, party| i64::from(self.puzzle.groups()[group].among(party));
        let over_party = |(mut weights, bound): (Vec<(usize, i64)>, i64)| {
            weights.sort_unstable();
            let known: i64 = weights.iter().map(|&(g, weight)| weight * members(g, here)).sum();
            let term = |(group, weight)| Term {
                group,
                weight: sign * weight,
                most: members(group, self.pool),
            };
            (weights.into_iter().map(term).collect(), bound - known)
        };
        Ban(over_place.into_iter().map(over_party).collect())
    }
}

/// An inequality over the groups that are not yet fixed.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct AtLeast<'a> {
    bound: i64,
    terms: &'a [Term],
}

impl<'a> AtLeast<'a> {
    /// The weight of `group`, the terms after it, and the range of their sum.
    fn split(self, group: usize) -> (i64, &'a [Term], RangeInclusive<i64>) {
        let (weight, rest) = match self.terms {
            [first, rest @ ..] if first.group == group => (first.weight, rest),
            rest => (0, rest),
        };
        let extremes = rest.iter().map(|term| term.weight * term.most);
        let (low, high) = extremes.fold((0, 0), |(low, high), e| (low + e.min(0), high + e.max(0)));
        (weight, rest, low..=high)
    }
}

/// What is still undecided of a ban once the earlier groups are fixed.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Pending<'a>(SmallVec<[AtLeast<'a>; 3]>);

impl<'a> Pending<'a> {
    /// `None` if the ban can never hold.
    pub fn new(ban: &'a Ban) -> Option<Self> {
        let whole =
            Self(ban.0.iter().map(|(terms, bound)| AtLeast { bound: *bound, terms }).collect());
        whole.fix(usize::MAX, 0)
    }

    pub fn involves(&self, group: usize) -> bool {
        self.0
            .iter()
            .any(|inequality| inequality.terms.first().is_some_and(|term| term.group == group))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The counts of `group` that the ban forbids whatever the later groups do.
    pub fn forbids(&self, group: usize) -> Option<(i64, i64)> {
        let (mut low, mut high) = (0, i64::MAX - 1);
        for inequality in &self.0 {
            let (weight, _, rest) = inequality.split(group);
            let needed = inequality.bound - rest.start();
            match weight {
                0 if needed > 0 => return None,
                0 => {}
                1.. => low = low.max((needed + weight - 1).div_euclid(weight)),
                _ => high = high.min((-needed).div_euclid(-weight)),
            }
        }
        (low <= high).then_some((low, high))
    }

    /// The ban once `group` has `count` members, or `None` if it can no longer hold.
    pub fn fix(&self, group: usize, count: u32) -> Option<Self> {
        let mut undecided = SmallVec::new();
        for inequality in &self.0 {
            let (weight, terms, rest) = inequality.split(group);
            let bound = inequality.bound - weight * i64::from(count);
            if bound > *rest.end() {
                return None;
            } else if bound > *rest.start() {
                undecided.push(AtLeast { bound, terms });
            }
        }
        Some(Self(undecided))
    }
}
