//! Times a formula over a million states, beside the same expression compiled.

use std::hint::black_box;
use std::time::{Duration, Instant};

use rivercross::{Bank, Error, Puzzle, StateSpace};

fn median(job: impl Fn() -> Vec<f64>) -> Duration {
    let time = |_| {
        let began = Instant::now();
        black_box(job());
        began.elapsed()
    };
    let mut times = Vec::from_iter((0..9).map(time));
    times.sort();
    times[times.len() / 2]
}

fn main() -> Result<(), Error> {
    let size = if std::env::args().any(|flag| flag == "--tiny") { 8 } else { 700 };
    let space = StateSpace::new(Puzzle::missionaries(2 * size, size, 2)?)?;
    let states = || space.graph().node_weights().copied();
    let of_groups = || {
        let value = |state| {
            let left = space.puzzle().on_bank(state, Bank::Left);
            f64::from(left[0] + left[1]) - 2.0 * f64::from(state.boat() == Bank::Left)
        };
        states().map(value).collect()
    };
    let of_attributes = || {
        let value = |state| Some(f64::from(space.depth(state)? + space.to_goal(state)?));
        states().map(|state| value(state).unwrap_or(f64::NAN)).collect()
    };
    println!("\n| Over {} states | The formula | Compiled |\n|---|--:|--:|", states().count());
    let jobs: [(_, &dyn Fn() -> Vec<f64>); 2] =
        [("m + c - 2b", &of_groups), ("depth + to_goal", &of_attributes)];
    for (formula, compiled) in jobs {
        let evaluated = || space.evaluate(formula).expect("the formula is sound");
        assert_eq!(format!("{:?}", evaluated()), format!("{:?}", compiled()));
        println!("| `{formula}` | {:.1?} | {:.1?} |", median(evaluated), median(compiled));
    }
    Ok(())
}
