//! Puzzle files, good and bad.

use crate::run::{Folder, run};

const GOOD: &str = r#"title = "Farm"
[boat]
capacity = 2
[[groups]]
name = "farmer"
[[groups]]
name = "fox"
rows = false
[[groups]]
name = "goose"
rows = false
[[rules]]
together = ["fox", "goose"]
without = ["farmer"]
"#;

#[test]
fn every_built_in_puzzle_prints_as_a_file_with_the_same_graph() {
    let listing = run("puzzles").exits(0).stdout;
    let names: Vec<_> =
        listing.lines().skip(2).map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(
        names,
        ["missionaries", "couples", "wolf-goat-cabbage", "family", "monkeys", "soldiers"]
    );
    for name in names {
        let folder = Folder::new().with("p.toml", run(&format!("puzzles {name}")).exits(0).stdout);
        assert_eq!(
            folder.run("export -f json -p p.toml").json(),
            run(&format!("export -f json -p {name}")).json()
        );
        for command in
            ["solve --table", "draw", "draw --view story", "search --strategy astar --tree t.svg"]
        {
            folder.run(&format!("{command} -p p.toml")).exits(0);
        }
    }
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let windows = format!("\u{FEFF}{}", GOOD.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = Folder::new().with("a.toml", GOOD).with("b.toml", windows).with("c.toml", utf16);
    let [plain, windows, utf16] =
        ["a", "b", "c"].map(|name| folder.run(&format!("solve -p {name}.toml")).exits(0).stdout);
    assert!(plain.contains("Fa = farmer, Fo = fox, G = goose"));
    assert_eq!([&windows, &utf16], [&plain; 2]);
}

#[test]
fn flags_that_change_a_file_show_in_its_title() {
    let folder = Folder::new().with("p.toml", GOOD);
    folder
        .run("solve -p p.toml -k 3 --banks-only")
        .prints("Farm, a boat for 3, rules on the banks only\n")
        .prints("of 1 crossing.");
}

#[test]
fn a_bad_file_gives_its_name_the_line_and_the_fix() {
    for (from, to, line, fix) in [
        ("capacity", "seats", 3, "unknown key `seats`, expected one of `capacity`"),
        ("capacity = 2", "capacity = 0", 3, "at least 1"),
        ("capacity = 2", "capacity = -2", 3, "a whole number from 0"),
        ("capacity = 2", "capacity = 2.5", 3, "a whole number from 0"),
        ("capacity = 2", "", 2, "add the missing key `capacity`"),
        ("[boat]\ncapacity = 2", "", 1, "add a [boat] table"),
        ("title = \"Farm\"", "format = 2\nislands = 1", 1, "upgrade rivercross"),
        ("\"Farm\"", "\"Fa\\u0007rm\"", 1, "U+0007"),
        ("\"Farm\"", "“Farm”", 1, "retype '“' as plain ASCII"),
        ("title =", "```toml\ntitle =", 1, "Markdown fence"),
        ("capacity = 2", "capacity\u{A0}= 2", 3, "retype '\\u{a0}'"),
        ("\"fox\", ", "\"fox\"，", 13, "retype '，'"),
        ("[\"fox\", \"goose\"]", "[\"fox\", \"gose\"]", 13, "did you mean \"goose\"?"),
        ("[\"fox\", \"goose\"]", "[\"fox\", \"farmer\"]", 14, "twice"),
        ("[\"farmer\"]", "\"farmer\"", 14, "a list in [brackets]"),
        ("together = [\"fox\", \"goose\"]\nwithout = [\"farmer\"]", "", 12, "the rule is empty"),
        ("together = [\"fox\", \"goose\"]", "together = []", 12, "incomplete"),
        ("without", "from", 12, "mixes the two kinds"),
        ("name = \"goose\"", "name = \"Fox\"", 10, "rename one"),
        ("name = \"goose\"", "name = \"=goose\"", 10, "formula"),
        ("name = \"goose\"", "name = \"\"", 10, "empty"),
        ("name = \"goose\"", "name = \"goose\"\nsymbol = \"@G\"", 11, "formula"),
        ("name = \"goose\"", "name = \"goose\"\nsymbol = \"G,\"", 11, "use letters"),
        ("rows = false", "symbol = \"X\"", 11, "already stands for \"fox\""),
        ("name = \"farmer\"", "name = \"farmer\"\nrows = false", 5, "nobody can row"),
        ("rows = false", "count = 2000000000", 5, "63 bits"),
    ] {
        let folder = Folder::new().with("farm.toml", GOOD.replace(from, to));
        folder.run("solve -p farm.toml").refuses(fix).tells(&format!("farm.toml: line {line},"));
    }
}

#[test]
fn a_file_past_the_limits_refuses() {
    let groups: String = (0..61).map(|n| format!("[[groups]]\nname = \"g{n}\"\n")).collect();
    let rules = "[[rules]]\ntogether = [\"fox\"]\n".repeat(1000);
    for (extra, message) in [
        (groups, "the limit is 60"),
        (rules, "the limit is 1000"),
        ("#".repeat(1_000_000), "the limit is 1 MB"),
    ] {
        Folder::new()
            .with("p.toml", format!("{GOOD}{extra}"))
            .run("solve -p p.toml")
            .refuses(message);
    }
}

#[test]
fn names_in_any_script_give_readable_labels_and_plans() {
    let chinese = GOOD.replace("farmer", "农夫").replace("fox", "狐狸").replace("goose", "鹅");
    let folder = Folder::new().with("p.toml", chinese);
    folder.run("export -p p.toml -f nodes-csv").prints("left_狐狸").prints("(农夫 狐狸 鹅•|)");
    folder.feed("check - -p p.toml", "农夫狐狸、农夫、农夫+鹅").exits(0).prints("Optimal");
}

#[test]
fn a_printed_title_follows_a_new_boat() {
    let folder = Folder::new().with("p.toml", run("puzzles couples").stdout);
    assert_eq!(
        folder.run("solve -p p.toml -k 3 -f json").json()["title"],
        "3 couples, a boat for 3"
    );
}

#[test]
fn markup_in_a_title_or_name_is_escaped_in_markdown() {
    let text = GOOD.replace("\"Farm\"", "'<b>*A* & [x](y)'").replace("\"fox\"", "'f|o_x'");
    let markdown = Folder::new().with("p.toml", text).run("solve -p p.toml -f markdown");
    markdown.prints(r"# &lt;b\>\*A\* &amp; \[x\](y)").prints(r"| farmer, f\|o\_x, goose |");
}
