//! Every flag that a command names is one that it takes.

use std::collections::BTreeSet;

use crate::run::{Folder, run};

/// Each puzzle is tried with every command, and then each command with its own cases.
const PUZZLES: &[&str] = &[
    "-n 4",
    "-c 4",
    "--max-states 3",
    "--max-moves 3",
    "-p couples -n 40",
    "-p couples -n 6 -k 4 --max-states 9",
    "-p bridge -n 3",
    "-p bridge --banks-only",
    "-p family --margin 1",
    "--times 1,2",
    "--fold",
    "-p nothing",
    "-p roads.csv",
    "-p roads.csv --start A",
    "-p roads.csv --start A --goal B",
    "-p roads.csv --start A --goal B --fold",
    "--two-way",
];
const COMMANDS: &[(&str, &[&str])] = &[
    ("solve", &["-n 8 -k 4", "-m 300 -c 0", "--solution 99", "--table -f csv --loop-free"]),
    (
        "export",
        &[
            "-n 200 -k 4 -o a.html",
            "-n 30 -k 4 -o a.dot",
            "-n 200 -k 4 -o a.svg",
            "-n 4 --states shortest -o a.svg",
            "-p couples -n 5 -k 3 -o a.svg",
            "-n 8 -k 4 -o a.svg",
            "-o a.svg --size 2x2cm",
            "-o a.what",
        ],
    ),
    (
        "draw",
        &[
            "-n 200 -k 4 -o a.html",
            "-n 50 -k 4 --view layers",
            "-n 50 -k 4 --view lattice",
            "-n 50 -k 4 --worksheet",
            "-n 8 -k 4",
            "-p couples -n 5 -k 3",
            "--frames",
            "--view story -o a.html",
            "--view layers --size 7x7cm",
            "--dpi 90",
        ],
    ),
    (
        "search",
        &[
            "-n 200 -k 4 --limit 9 --tree a.html",
            "-m 400 -c 200 -k 4 --tree a.html",
            "--check-repeats none --limit 5000 --tree a.html",
            "-n 20 -k 4 --tree a.svg",
            "--size 7x7cm --tree a.svg",
            "--limit 2",
            "--size slide",
            "--worksheet --tree a.html",
            "--heuristic m",
            "-p roads.csv --start A --goal B --strategy astar",
            "--frames --tree a.html",
            "--compact -f json",
        ],
    ),
    ("report", &["-n 8 -k 4 -o a.md", "-p couples -n 4 -k 3 -o a.md", "--heuristic m -o a.md"]),
    ("check", &["plan.txt", "columns.txt", "--columns x plan.txt"]),
    ("sweep", &["-n 1..3 --max-states 9", "-p couples -n 39..40", "-n 1..99999999"]),
];

fn flags_in(text: &str) -> BTreeSet<&str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let is_flag = |word: &&str| match word.as_bytes() {
        [b'-', b'-', first, ..] | [b'-', first] => first.is_ascii_lowercase(),
        _ => false,
    };
    words.filter(is_flag).collect()
}

#[test]
fn every_flag_in_a_message_or_in_the_help_belongs_to_that_command() {
    let folder = Folder::new()
        .with("roads.csv", "source,target\nA,B")
        .with("plan.txt", "P11 P11")
        .with("columns.txt", "(1,3,3) (0,2,2)");
    let (mut strays, mut advised) = (Vec::new(), BTreeSet::new());
    for &(command, cases) in COMMANDS {
        let help = run(&format!("{command} --help")).stdout;
        let declarations = help
            .lines()
            .filter(|line| line.trim_start().starts_with('-') && !line.starts_with("       "));
        let own: BTreeSet<_> = declarations.flat_map(flags_in).collect();
        strays.extend(
            flags_in(&help).difference(&own).map(|flag| format!("{command} --help: {flag}")),
        );

        let needed = match command {
            "report" => "-o a.md",
            "check" => "plan.txt",
            _ => "",
        };
        let of_puzzles = PUZZLES.iter().map(|puzzle| format!("{puzzle} {needed}"));
        for case in of_puzzles.chain(cases.iter().map(|case| case.to_string())) {
            let answer = folder.run(&format!("{command} {case}"));
            let report = std::fs::read_to_string(folder.path("a.md")).unwrap_or_default();
            let _ = std::fs::remove_file(folder.path("a.md"));
            let said = [answer.stderr, answer.stdout, report].join("\n");
            for flag in flags_in(&said).difference(&flags_in(&case)) {
                advised.insert(flag.to_string());
                strays.extend((!own.contains(flag)).then(|| format!("{command} {case}: {flag}")));
            }
        }
    }
    assert_eq!(strays, [""; 0]);
    for flag in
        ["--states", "--max-depth", "--limit", "--fold", "--max-moves", "--start", "--heuristic"]
    {
        assert!(advised.contains(flag), "no case advises {flag}");
    }
}
