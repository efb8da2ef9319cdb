//! A user's own estimate, against the definitions of admissible and consistent.

use proptest::prelude::*;
use rivercross::{Search, Strategy};

use crate::graphs::{TO_BUCHAREST, any_moves, floyd_warshall, graph_of, with_roads};
use crate::oracle::{any_model, position, seeded};
use crate::run::{run, strings};

pub const STRAIGHT_LINES: &str =
    "label,line\nArad,366\nBucharest,0\nCraiova,160\nDrobeta,242\nFagaras,176\nLugoj,244
Mehadia,241\nOradea,380\nPitesti,100\nRimnicu,193\nSibiu,253\nTimisoara,329\nZerind,374\n";

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_formula_is_judged_as_the_definitions_say(model in any_model(), [all, boat, plus] in [-1..3_i64, -2..3_i64, -2..2_i64]) {
        let space = model.space();
        let guided = space.with_heuristic(&format!("({all} * all + {boat} * boat + {plus}) / 2")).unwrap();
        let trace = Search::new(Strategy::AStar).run(&guided).unwrap();
        let (estimate, graph) = (trace.estimate().unwrap(), model.graph());
        let [from_start, to_goal] = model.least_costs(&graph);
        let twice_h = |(left, is_home): &(Vec<u32>, bool)| all * i64::from(left.iter().sum::<u32>()) + boat * i64::from(*is_home) + plus;
        let is_too_high = |place: &_| to_goal.get(place).is_some_and(|&(truth, _)| twice_h(place) > 2 * truth as i64);
        let falls_too_fast = |from: &_, to: &_| twice_h(from) - twice_h(to) > 2 * model.cost(from, to) as i64;
        let is_bad_goal = |place: &_| to_goal.get(place).is_some_and(|way| way.0 == 0) && twice_h(place) != 0;

        let named = estimate.overestimates_at().map(|state| position(space.puzzle(), state));
        prop_assert_eq!(named.is_some(), from_start.keys().any(is_too_high));
        prop_assert!(named.iter().all(is_too_high));
        let is_consistent = from_start.keys().all(|from| !is_bad_goal(from) && !graph.0[from].iter().any(|to| falls_too_fast(from, to)));
        match &Vec::from_iter(estimate.inconsistent_at().iter().map(|&state| position(space.puzzle(), state)))[..] {
            [goal] => prop_assert!(is_bad_goal(goal) && from_start.contains_key(goal)),
            [from, to] => prop_assert!(falls_too_fast(from, to) && graph.0[from].contains(to)),
            _ => prop_assert!(is_consistent),
        }
    }

    #[test]
    fn a_star_finds_the_least_cost_with_any_admissible_estimate(moves in any_moves(), shares in prop::collection::vec(0.0..1.0_f64, 7)) {
        let (graph, [_, least]) = (graph_of(&moves), floyd_warshall(&moves));
        let truth = |state: usize| least[state][5].min(least[state][6]).min(50) as f64;
        let h = |state| (graph.read_state(&format!("n{state}")).unwrap(), (truth(state) + 3.0) * shares[state] - 3.0);
        let guided = graph.with_state_values("h", (0..7).map(h)).unwrap().with_heuristic("h").unwrap();
        let trace = Search::new(Strategy::AStar).run(&guided).unwrap();
        prop_assert_eq!(trace.estimate().unwrap().overestimates_at(), None);
        prop_assert_eq!(trace.solution().map(|route| graph.route_cost(route)), graph.least_cost());
    }
}

#[test]
fn romania_has_the_costs_of_the_textbook() {
    let folder = with_roads().with("line.csv", STRAIGHT_LINES);
    let compared = folder.run(&format!("search {TO_BUCHAREST} --values line.csv --compare --heuristic line --heuristic 2*line -f json")).json();
    let rows = &compared["strategies"].as_array().unwrap()[4..];
    let column = |key: &str| Vec::from_iter(rows.iter().map(|row| row[key].to_string()));
    assert_eq!(column("cost"), ["450", "418", "450", "450"]);
    assert_eq!(column("admissible"), ["true", "true", "false", "false"]);
    assert_eq!(rows[3]["heuristic"], "2*line");
    assert_eq!(strings(&rows[3]["inconsistent_at"]), ["Arad", "Sibiu"]);
    let astar = folder
        .run(&format!(
            "search {TO_BUCHAREST} --values line.csv --strategy astar --heuristic line -f json"
        ))
        .json();
    let f = Vec::from_iter(
        astar["steps"].as_array().unwrap().iter().map(|step| step["f"].as_i64().unwrap()),
    );
    assert_eq!(f, [366, 393, 413, 415, 417, 418]);
}

#[test]
fn the_verdict_on_an_estimate_has_its_numbers() {
    run("search -n 5 -k 4 --strategy astar --heuristic m+c-2b")
        .prints("h is not admissible: h = 8 at (5,5,1), where the least cost to a goal is 7.");
    run("search --strategy astar --heuristic all/3 --lang zh")
        .prints("h 是可采纳的")
        .prints("(3,2,0):2.67");
    run("search --compare --heuristic m -f csv").prints("stopped,heuristic,admissible,consistent");
    run("search --strategy astar --heuristic 1").prints("it is 1 at the goal (0,0,0)");
    run("search -n 4 --strategy astar --heuristic to_goal").exits(1).prints("∞");
    run("search --strategy greedy --heuristic 1/m").refuses("divides by zero at (0,3,1)");
    run("search --strategy greedy --heuristic tirps").refuses("did you mean trips?");
    run("search --strategy greedy --heuristic dept").refuses("did you mean \"depth\"?");
    with_roads()
        .with("h.csv", "label,h\nArad,1")
        .run(&format!("search {TO_BUCHAREST} --values h.csv --strategy astar --heuristic h"))
        .refuses("no value at Zerind");
}
