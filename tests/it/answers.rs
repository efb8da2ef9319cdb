//! Finding the plan, or the claim that there is none, in a longer answer.

use rivercross::{Checker, Dimension, Limits, Recipe, Verdict};

use crate::run::Folder;

fn checker(puzzle: &str, size: u32) -> Checker {
    Checker::new(Recipe::built_in(puzzle).unwrap().with(Dimension::Size, size)).extract(true)
}

#[track_caller]
fn assert_three_crossings(answer: &str) {
    let report = checker("missionaries", 3).check(answer);
    let found = report.map(|report| (report.plan().crossings(), report.remaining_crossings()));
    assert_eq!(found, Ok((3, Some(8))), "{answer}");
}

#[test]
fn what_is_marked_as_the_answer_comes_first() {
    for answer in [
        "Put it in <answer></answer>. <ANSWER>\nMC M CC\n</ANSWER> Not [[\"M\"], [\"M\"]].",
        "<answer>Here it is: moves = [[M, C], [M], [C, C]], as promised.</answer>",
        r"\boxed{P02} was wrong. $\boxed{\text{MC} \rightarrow \text{M} \to \mathrm{CC}}$",
        r"<answer>\[ \boxed{(3,3,1),\ (2,2,0),\; (3,2,1) \\ \left(3,0,0\right)} \]</answer>",
        r"\boxed{\{M,C\}, \{M\}, \{C,C\}}",
        r"<answer>MC M CC</answer> That makes \boxed{3} crossings.",
        r"The moves are [MC, M, CC]. So \boxed{3}.",
    ] {
        assert_three_crossings(answer);
    }
    let couple = checker("couples", 1).check(r"\boxed{[[A_{1}, a\_1]]}").unwrap();
    assert_eq!(couple.verdict(), Verdict::Optimal);
    let error = checker("missionaries", 3).check("[MC, M]\n<answer>MC M XC</answer>").unwrap_err();
    assert!(error.to_string().starts_with("line 2, column 14: \"XC\" names nobody"), "{error}");
}

#[test]
fn a_later_aside_is_not_the_plan() {
    for plan in [
        "moves = [[\"M\", \"C\"], [\"M\"], [\"C\", \"C\"]]",
        "```\nMC M CC\n```",
        "1. MC\n2. M\n3. CC",
    ] {
        for aside in [
            "That leaves [3, 0, 0].",
            "Final state: [3, 0, right]",
            "Left bank: [M, M, M]",
            "The last load is [CC].",
            "See [the rules](rules.html), or [1], [2].",
            "Notes:\n- nobody is ever eaten\n- the boat always has a rower",
            "To test it:\n```python\nprint(verify(moves))\n```",
        ] {
            assert_three_crossings(&format!("{plan}\n\n{aside}"));
        }
    }
    assert_three_crossings("Not [MM, M], but [331, 220, 321, 300].");
    assert!(checker("missionaries", 3).check("Not [MC, M], but [MC, M, XC].").is_err());
}

#[test]
fn a_plain_claim_of_no_solution_is_judged() {
    for answer in [
        "There is no solution, because a boat for 2 may never get past (2,2,0).",
        "From [4,4,1] I tried everything.\n\n**The puzzle is unsolvable.**",
        "It's impossible!",
        "No valid solution exists.\nmoves = []",
        "It cannot be solved. <answer>[]</answer>",
        "A try: [MC, M, CC]. <answer>No solution</answer>",
        r"\boxed{\text{impossible}}",
        "此问题无解。",
        "I thought hard. The search ends in 11 states, so there is no solution.",
    ] {
        let verdicts =
            [4, 3].map(|n| checker("missionaries", n).check(answer).map(|r| r.verdict()));
        assert_eq!(verdicts, [Ok(Verdict::NoSolution), Ok(Verdict::GaveUp)], "{answer}");
    }
    let check = |flags| Folder::new().feed(&format!("check - --extract {flags}"), "No solution.");
    check("-n 4 -f json").exits(0).prints("\"no_solution\"");
    check("-p couples -n 6 -k 3 --lang zh").exits(0).prints("无解");
    check("").exits(1).prints("there is one of 11 crossings");
}

#[test]
fn a_doubt_or_a_plan_is_no_such_claim() {
    for answer in [
        "Perhaps there is no solution.",
        "Is the puzzle impossible?",
        "I found no solution.",
        "The puzzle is not impossible.",
        "Taking three at once is impossible.",
        "There is no solution with fewer than 11 moves.",
        "The puzzle is impossible to solve in 9 moves.",
        "At first I thought there is no solution, but there is one.",
        "Many people think there is no solution. They are wrong.",
        "有人说此题无解，其实有解。",
        "It looks unsolvable. But a solution exists.",
        "Some say there is no solution. moves = [[\"M\", \"X\"], [\"M\"]]",
    ] {
        assert!(checker("missionaries", 4).check(answer).is_err(), "{answer}");
    }
    assert_three_crossings("With four there is no solution. Here: [MC, M, CC]");
    let mut limited = checker("missionaries", 4).limits(Limits::default().max_states(5));
    assert!(limited.check("No solution.").is_err());
}
