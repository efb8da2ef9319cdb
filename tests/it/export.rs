//! `rivercross export`. The real readers load these files in the consumer suite.

use serde_json::{Value, json};

use crate::run::{Folder, run};

fn count(list: &Value, key: &str, value: impl Into<Value>) -> usize {
    let value = value.into();
    list.as_array().unwrap().iter().filter(|item| item[key] == value).count()
}

#[test]
fn the_classic_carries_every_mark() {
    let graph = run("export -f json").exits(0).json();
    let (nodes, edges) = (&graph["nodes"], &graph["edges"]);
    assert_eq!(
        ["reachable", "unreachable", "illegal"].map(|status| count(nodes, "status", status)),
        [16, 4, 12]
    );
    assert_eq!([nodes, edges].map(|list| count(list, "on_shortest_path", true)), [14, 15]);
    assert_eq!(
        nodes[8],
        json!({"id": "s2_3_1", "label": "(2,3,1)", "left_missionaries": 2, "left_cannibals": 3, "boat": "left",
               "role": "other", "status": "illegal", "violation": "cannibals outnumber missionaries on the left bank",
               "violation_bank": "left", "depth": -1, "to_goal": -1, "on_shortest_path": false})
    );
    assert_eq!(
        edges[1],
        json!({"source": "s3_3_1", "target": "s2_2_0", "label": "P11", "load_missionaries": 1, "load_cannibals": 1,
               "on_shortest_path": true})
    );
    assert_eq!(graph["paths"].as_array().unwrap().len(), 4);
}

#[test]
fn a_state_can_break_a_rule_on_both_banks() {
    let graph = run("export -f json -c 5").json();
    assert_eq!(
        count(&graph["nodes"], "violation_bank", "both"),
        count(&graph["nodes"], "violation", "cannibals outnumber missionaries on both banks")
    );
    assert_eq!(count(&graph["nodes"], "violation_bank", "both"), 4);
    assert_eq!(
        (&graph["nodes"][0]["role"], &graph["nodes"][0]["status"]),
        (&"start".into(), &"illegal".into())
    );
}

#[test]
fn every_format_keeps_the_same_states_and_moves() {
    for (scope, states, moves) in
        [("all", 32, 34), ("legal", 20, 34), ("reachable", 16, 34), ("shortest", 14, 15)]
    {
        let folder = Folder::new();
        let run = folder.run(&format!("export --states {scope} -o g.dot -o g.json -o g.graphml -o g.nodes.csv -o g.edges.csv")).exits(0);
        assert_eq!(run.stdout + &run.stderr, "");
        let found = |name, needle| folder.read(name).matches(needle).count();
        assert_eq!(
            [
                found("g.dot", " role="),
                found("g.json", "\"id\""),
                found("g.graphml", "<node "),
                found("g.nodes.csv", "\ns")
            ],
            [states; 4]
        );
        assert_eq!(
            [
                found("g.dot", " -> "),
                found("g.json", "\"source\""),
                found("g.graphml", "<edge "),
                found("g.edges.csv", "\ns")
            ],
            [moves; 4]
        );
        assert!(folder.read("g.dot").contains("\nstates=32\n"));
    }
}

#[test]
fn the_list_of_paths_is_bounded() {
    let paths = |flags| {
        run(&format!("export -f json --states shortest {flags}")).json()["paths"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!([paths("-m 5"), paths("-n 1000 -k 4"), paths("-n 4")], [100, 100_000 / 1998, 0]);
}

#[test]
fn the_extension_or_the_flag_picks_the_format() {
    let folder = Folder::new();
    folder.run("export -o a.JSON -o deep/er/b.GraphML -o c.gv -o d.svg").exits(0);
    folder.run("export -f json -o e.txt -o f.dot").exits(0);
    folder.run("export -f edges-csv -o g.csv").exits(0);
    for (name, beginning) in [
        ("a.JSON", "{"),
        ("deep/er/b.GraphML", "<?xml"),
        ("c.gv", "digraph"),
        ("e.txt", "{"),
        ("f.dot", "digraph"),
        ("g.csv", "source"),
    ] {
        assert!(folder.read(name).starts_with(beginning), "{name}");
    }
    assert_eq!(folder.read("d.svg"), run("draw").stdout);
    assert_eq!(run("export -o -").stdout, folder.read("c.gv"));
    run("export -o g.txt").refuses("or give --format");
    run("export -o g.csv").refuses(".nodes.csv");
    run("export -f json -o g.dot").refuses("conflicts");
    run("export -f yaml").refuses("graphml");
}

#[test]
fn a_graph_too_big_for_dot_has_tooltips_and_a_note() {
    let big = run("export -m 40 -c 20 -k 4").exits(0).tells("--states shortest");
    assert!(
        big.stdout
            .lines()
            .filter(|line| line.contains(" -> "))
            .all(|line| line.contains("tooltip=") && !line.contains("label="))
    );
    assert_eq!(run("export -m 40 -c 20 -k 4 -f json").stderr, "");
}

#[test]
fn too_many_illegal_states_point_to_the_legal_ones() {
    run("export -n 100000").refuses("--states legal");
    let legal = run("export -n 100000 --states legal -f nodes-csv").exits(0);
    assert_eq!(legal.stdout.lines().count(), 1 + 600_002);
    run("export --max-states 31").refuses("--max-states");
    run("export --max-states 32").exits(0);
}

#[test]
fn a_chinese_diagram_keeps_its_data_in_english() {
    let [english, chinese] = ["en", "zh"].map(|lang| run(&format!("export --lang {lang}")).stdout);
    let changed: Vec<_> = chinese.lines().filter(|line| !english.contains(line)).collect();
    assert!(changed.iter().any(|line| line.contains("3 个传教士") && line.contains("不合法")));
    assert!(changed.iter().all(|line| !line.starts_with("s3") && !line.starts_with("title")));
}

#[test]
fn a_state_without_a_depth_is_in_a_box_of_its_own_kind() {
    let dot = run("export --size slide --theme dark").prints("rankdir=LR").prints("#14181F").stdout;
    let boxes = || dot.lines().filter(|line| line.starts_with("{subgraph cluster"));
    for node in run("export -f json").json()["nodes"].as_array().unwrap() {
        let holders: Vec<_> =
            boxes().filter(|line| line.contains(node["id"].as_str().unwrap())).collect();
        match node["status"].as_str().unwrap() {
            "reachable" => assert!(holders.is_empty()),
            "illegal" => assert!(matches!(holders[..], [only] if only.contains("Illegal"))),
            _ => assert!(matches!(holders[..], [only] if only.contains("no moves"))),
        }
    }
}
