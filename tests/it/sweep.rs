//! `rivercross sweep`

use serde_json::Value;

use crate::run::run;

fn column(flags: &str, key: &str) -> Vec<Value> {
    let rows = run(&format!("sweep -f json {flags}")).exits(0).json();
    rows.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn the_smallest_boat_that_works_follows_oeis_a356480() {
    let crossings = column("-n 1..30 -k 2..4", "crossings");
    let smallest: Vec<_> = crossings
        .chunks(3)
        .map(|boats| boats.iter().find(|&found| found != -1).unwrap().clone())
        .collect();
    let published: Vec<_> =
        [1, 5, 11, 9, 11].into_iter().chain((6..=30).map(|n| 2 * n - 3)).collect();
    assert_eq!(smallest, published);
}

#[test]
fn couples_with_a_boat_for_three_cross_up_to_five() {
    assert_eq!(column("-p couples -n 2..7 -k 3", "crossings"), [3, 5, 9, 11, -1, -1]);
}

#[test]
fn a_size_past_the_limits_is_never_called_unsolvable() {
    let flags = "-n 3..5 --max-states 26";
    assert_eq!(column(flags, "status"), ["solvable", "unsolvable", "too_large"]);
    assert_eq!(column(flags, "solvable"), [true.into(), false.into(), Value::Null]);
    run(&format!("sweep {flags} -f csv"))
        .prints("\n3,2,solvable,true,11,4,32,16,4,12,3,3\n")
        .prints("\n5,2,too_large,,,,,,,,5,5\n");
    run(&format!("sweep {flags} -f markdown")).prints("| 4 | none |\n| 5 | too large |");
    assert_eq!(column("-p couples -n 30..31", "status"), ["too_large"; 2]);
}

#[test]
fn a_size_is_too_large_in_a_sweep_only_if_it_is_so_alone() {
    // With four missionaries, a fifth cannibal leaves fewer legal states.
    for flags in ["--max-moves 70", "-p couples --max-moves 600", "-m 4 --max-states 26"] {
        let sizes = (2..=6).flat_map(|n| (1..=4).map(move |k| format!("-n {n} -k {k} {flags}")));
        let alone: Vec<_> = sizes.flat_map(|size| column(&size, "status")).collect();
        assert!(alone.contains(&"too_large".into()));
        assert_eq!(column(&format!("-n 2..6 -k 1..4 {flags}"), "status"), alone);
    }
}

#[test]
fn a_bad_sweep_refuses() {
    for (flags, message) in [
        ("-n 5..1", "write 1..5"),
        ("-n 1..x", "such as 2..5"),
        ("-k 0..2", "from 1"),
        ("-n 0..2", "nobody to carry"),
        ("-n 1..2000000000 -k 1..2000000000", "at most 10000"),
        ("-p family -n 2..3", "-n does not apply"),
        ("-n 1..2 -m 3 -c 2", "-n has no effect"),
        ("-m 2000..2100 -c 1000 -k 4", "states and moves in all"),
        ("-m 2000..2024 -c 1000 -k 4", "allow more with --max-moves"),
        ("-n 1..6202 -k 4", "states and moves in all"),
        ("-p famly", "no built-in puzzle"),
    ] {
        run(&format!("sweep {flags}")).refuses(message);
    }
}

#[test]
fn any_size_takes_a_range_and_each_row_says_which_it_is() {
    let flags = "-m 3..4 -c 2..3 -k 2..3";
    let [m, c, k, crossings] =
        ["missionaries", "cannibals", "capacity", "crossings"].map(|key| column(flags, key));
    assert_eq!(m, [3, 3, 3, 3, 4, 4, 4, 4]);
    for (row, crossings) in crossings.iter().enumerate() {
        let alone = run(&format!("solve -f json -m {} -c {} -k {}", m[row], c[row], k[row]));
        assert_eq!(*crossings, alone.json()["crossings"]);
    }
    run(&format!("sweep {flags} -f md"))
        .prints("| m | c | k = 2 | k = 3 |")
        .prints("| 3 | 3 | 11 (4) |");
    run("sweep -m 4 -n 2..3 -f md").prints("| n | m | k = 2 |");
    run("sweep -n 4 --lang zh").prints("按规模 n 和船的容量 k 列出").prints("无解");
}

#[test]
fn a_puzzle_file_is_swept_by_its_seats() {
    let folder = crate::run::Folder::new();
    folder.run("puzzles wolf-goat-cabbage -o p.toml").exits(0);
    folder
        .run("sweep -p p.toml -k 1..4 -f md")
        .prints("| 1 | none |\n| 2 | 7 (2) |")
        .prints("| 4 | 1 (1) |");
    assert_eq!(folder.run("sweep -p p.toml -f json").json()[0]["capacity"], 2);
}
