//! `rivercross draw`. The geometry is tested on the scenes, beside the code that builds them.

use crate::run::run;

fn states_drawn(flags: &str) -> usize {
    run(&format!("draw {flags}")).exits(0).stdout.matches("<g id=\"s").count()
}

#[test]
fn states_thins_every_graph_view() {
    for view in ["layers", "lattice", "map"] {
        let drawn = ["all", "legal", "reachable", "shortest"]
            .map(|scope| states_drawn(&format!("--view {view} --states {scope}")));
        assert_eq!(drawn, [32, 20, 16, 14], "{view}");
    }
}

#[test]
fn a_bare_figure_keeps_its_legend_and_its_description() {
    let svg = run("draw --bare --font Georgia")
        .prints("font-family=\"'Georgia', ")
        .prints("illegal (12)")
        .stdout;
    assert!(
        svg.contains("<title id=\"title\">State space")
            && svg.contains("<desc id=\"desc\">32 states")
    );
    assert!(!svg.lines().any(|line| line.starts_with("<text")
        && (line.contains("State space") || line.contains("carries"))));
}

#[test]
fn a_chinese_figure_has_no_english_words() {
    for flags in [
        "",
        "-n 4",
        "-c 4",
        "-n 6 -k 4",
        "-n 20 -k 4",
        "--view lattice --solution 1",
        "--view story",
        "-p family",
    ] {
        let svg = run(&format!("draw --lang zh {flags}")).exits(0).prints("岸").stdout;
        let texts = svg.split('<').filter_map(|element| Some(element.split_once('>')?.1));
        let words = texts.flat_map(|text| text.split(|c: char| !c.is_ascii_lowercase()));
        assert_eq!(words.filter(|word| word.len() > 2).collect::<Vec<_>>(), [""; 0], "{flags}");
    }
}

#[test]
fn what_is_shed_is_said_in_the_figure_and_on_standard_error() {
    for (flags, left_out) in [
        ("-n 6 -k 4", "the labels of moves"),
        ("-n 8 -k 4", "112 illegal states"),
        ("-n 20 -k 4", "the moves"),
        ("-n 25 -k 12", "other reachable states"),
        ("-p couples -n 5 -k 3", "all but one solution"),
    ] {
        run(&format!("draw {flags}")).exits(0).prints(left_out).tells(left_out);
    }
    assert_eq!(states_drawn("-n 20 -k 4 --view layers"), 882);
}

#[test]
fn what_cannot_be_drawn_refuses_with_the_reason() {
    for (flags, message) in [
        ("-n 100 -k 4", "choose its view with --view"),
        ("-n 100 -k 4 --view layers", "at most 2000 states"),
        ("-n 100 -k 4 --view lattice", "at most 500 states"),
        ("-n 200 -k 4 --view map", "at most 25000 states"),
        ("-n 300 -k 4 --view story", "at most 500 crossings"),
        ("--solution 5", "from 1 to 4"),
        ("--solution 0", "from 1"),
        ("-n 4 --view story", "no solution"),
        ("-n 4 --states shortest", "no state is left"),
        ("-p family --view map", "exactly two groups"),
        ("-p family --view lattice", "exactly two groups"),
        ("-o a.png", "SVG, which needs nothing"),
        ("-o a.json", "rivercross export"),
        ("--dpi 600 -o a.svg", "only to PNG"),
    ] {
        run(&format!("draw {flags}")).refuses(message);
    }
}

#[test]
fn a_late_solution_is_found_without_listing_the_earlier_ones() {
    run("draw -m 100 -c 50 -k 4 --view story --solution 18446744073709551615")
        .exits(0)
        .prints("99 crossings");
}
