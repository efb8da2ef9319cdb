//! `rivercross solve`

use serde_json::json;

use crate::run::{run, strings};

#[test]
fn the_classic_has_its_four_solutions_in_operator_order() {
    let result = run("solve -f json").exits(0).json();
    let solutions = result["solutions"].as_array().unwrap().iter();
    assert_eq!(
        solutions.map(|solution| strings(&solution["moves"]).join(" ")).collect::<Vec<_>>(),
        [
            "P11 Q10 P02 Q01 P20 Q11 P20 Q01 P02 Q10 P11",
            "P11 Q10 P02 Q01 P20 Q11 P20 Q01 P02 Q01 P02",
            "P02 Q01 P02 Q01 P20 Q11 P20 Q01 P02 Q10 P11",
            "P02 Q01 P02 Q01 P20 Q11 P20 Q01 P02 Q01 P02",
        ]
    );
    let summary = ["solvable", "crossings", "shortest_paths", "complete"].map(|key| &result[key]);
    assert_eq!(json!(summary), json!([true, 11, "4", true]));
}

#[test]
fn no_solution_is_an_answer_with_a_reason() {
    run("solve -n 4").exits(1).prints("only 11 states can be reached");
    run("solve -c 4")
        .exits(1)
        .prints("the start is illegal (cannibals outnumber missionaries on the left bank)");
    let result = run("solve -n 4 --loop-free -f json").exits(1).json();
    let summary = ["solvable", "crossings", "shortest_paths", "solutions", "complete"]
        .map(|key| &result[key]);
    assert_eq!(json!(summary), json!([false, -1, "0", [], true]));
}

#[test]
fn it_says_when_more_solutions_exist() {
    for (flags, listed, complete) in [
        ("-n 5 -k 3", 10, false),
        ("-n 5 -k 3 --limit 25", 25, true),
        ("-n 5 -k 3 --limit 0", 0, false),
        ("-n 5 -k 3 --all", 25, true),
        ("-k 3 --loop-free", 10, false),
        ("-k 3 --loop-free --all", 94, true),
    ] {
        let result = run(&format!("solve -f json {flags}")).json();
        assert_eq!(
            (result["solutions"].as_array().unwrap().len(), &result["complete"]),
            (listed, &complete.into()),
            "{flags}"
        );
        assert_eq!(
            run(&format!("solve {flags}")).stdout.contains("more exist"),
            !complete,
            "{flags}"
        );
    }
}

#[test]
fn a_very_long_solution_is_printed_only_when_asked_for() {
    assert!(
        run("solve -n 10000 -k 4")
            .exits(0)
            .prints("19997 crossings")
            .prints("--limit 1")
            .stdout
            .len()
            < 1000
    );
    assert!(run("solve -n 10000 -k 4 --limit 1").stdout.len() > 4 * 19_997);
}

#[test]
fn the_table_gives_every_state_and_why_it_is_illegal() {
    let text = run("solve --table -f markdown").exits(0).stdout;
    assert_eq!(text.lines().filter(|line| line.starts_with("| (")).count(), 32);
    assert!(text.contains(
        "| (2,1,1) | illegal |  |  | cannibals outnumber missionaries on the right bank |"
    ));
    let table = run("solve --table -f json").json()["table"].as_array().unwrap().clone();
    let unreachable: Vec<_> = table
        .iter()
        .filter(|row| row["status"] == "unreachable")
        .map(|row| &row["state"])
        .collect();
    assert_eq!(unreachable, ["(3,3,0)", "(3,0,1)", "(0,3,0)", "(0,0,1)"]);
}

#[test]
fn large_loads_and_other_orders_change_the_operators() {
    run("solve -n 12 -k 10").prints("P(10,0)").prints("P(1,0)");
    run("solve -n 9 -k 100").prints("1. P99");
    run("solve --order 02,11,20,01,10").prints("1. P02 Q01 P02 Q01 P20 Q11 P20 Q01 P02 Q01 P02");
    run("solve --solution 3").prints("Solution 3, step by step").prints("1  P02");
    run("solve --solution 5").refuses("from 1 to 4");
}

#[test]
fn the_chinese_report_has_no_english_words() {
    for flags in [
        "--table",
        "-n 4",
        "-c 4",
        "-p family",
        "-p couples",
        "-p soldiers",
        "-m 8 --margin 1 --banks-only",
    ] {
        let text = run(&format!("solve --lang zh {flags}")).prints("状态").stdout;
        let english = text
            .split(|c: char| !c.is_ascii_lowercase())
            .filter(|word| word.len() > 2 && !["limit", "all"].contains(word));
        assert_eq!(english.collect::<Vec<_>>(), [""; 0], "{flags}");
    }
}
