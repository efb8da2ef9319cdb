//! Flags that make no sense, and requests past the limits.

use crate::run::{Folder, run};

const COMMANDS: [&str; 5] = ["export", "solve", "draw", "search", "check plan.txt"];

#[test]
fn every_command_refuses_a_bad_puzzle_with_one_message() {
    let folder = Folder::new().with("plan.txt", "P01");
    for (flags, message) in [
        ("-n 0", "nobody to carry"),
        ("-k 0", "a whole number from 1"),
        ("-n -1", "a whole number from 0"),
        ("-m 2.5", "a whole number from 0"),
        ("-c 99999999999999999999999", "to 2000000000"),
        ("--margin -1", "a whole number from 0"),
        ("--max-states 5000000000", "the most that a graph can index"),
        ("-n 3 -m 2 -c 2", "-n has no effect"),
        ("-p couples -m 2", "-m applies to the missionaries puzzle"),
        ("-p couples --margin 1", "--margin applies"),
        ("-p family -n 2", "-n does not apply"),
        ("-p soldiers --banks-only", "has no rules"),
        ("-p wolf", "wolf-goat-cabbage"),
        ("-p missing.toml", "cannot read missing.toml"),
        ("-p couples -n 1001", "couples are too many"),
        ("--start (3,1)", "write one like (3,3,1) or s3_3_1"),
        ("--goal s4_0_0", "\"missionaries\" has only 3"),
        ("-p wolf-goat-cabbage --start (FW|C)", "write one like (FWGC•|)"),
        ("--start s0_0_0", "the start and the goal are both (0,0,0)"),
        ("--times 1,2", "only the built-in bridge"),
        ("-p bridge --times 1,0", "a whole number from 1"),
        ("-p bridge --times 1,1000001", "each from 1 to 1000000"),
    ] {
        for command in COMMANDS {
            folder.run(&format!("{command} {flags}")).refuses(message);
        }
    }
}

#[test]
fn every_command_refuses_a_puzzle_past_the_limits() {
    let folder = Folder::new().with("plan.txt", "P01");
    for flags in
        ["-n 100000 -k 100000", "-m 2000000000 -c 1000000000", "-n 2000000000 -k 2000000000"]
    {
        for command in COMMANDS.iter().filter(|command| !command.starts_with("check")) {
            folder.run(&format!("{command} {flags}")).refuses("more than");
        }
        folder.run(&format!("check plan.txt {flags}")).exits(1).prints("not compared");
    }
    run("solve -p couples -n 18 -k 4").refuses("--max-moves");
    run("solve -p couples -n 30 -k 4").refuses("--max-states");
    run("solve --max-moves 33").refuses("--max-moves");
    run("solve -n 100000 --table").refuses("leave out --table");
    run("search -n 1000 -k 1000").refuses("--max-moves");
}

#[cfg(target_os = "linux")]
#[test]
fn a_puzzle_within_the_limits_but_past_the_memory_is_refused() {
    // Each rule ties a group to one far away, so the diagram of safe banks is huge.
    let groups = (0..60).map(|g| format!("[[groups]]\nname = 'g{g}'\n"));
    let rules = (0..30).map(|g| format!("[[rules]]\ntogether = ['g{g}', 'g{}']\n", g + 30));
    let tangled: String =
        ["[boat]\ncapacity = 2\n".into()].into_iter().chain(groups).chain(rules).collect();
    let folder = Folder::new().with("tangled.toml", tangled);
    let unlimited = "-k 4 --max-states 4000000000 --max-moves 4000000000";
    for (arguments, kilobytes, cause) in [
        (format!("solve -n 600000000 {unlimited}"), 90_000, "the puzzle needs"),
        ("solve -p tangled.toml".into(), 100_000, "the puzzle needs"),
        (format!("solve -m 2000 -c 1000 {unlimited}"), 90_000, "the graph needs"),
        ("search -n 1000000 -k 4 --limit 0".into(), 740_000, "the search needs"),
    ] {
        let script = format!("ulimit -v {kilobytes}; '{}' {arguments}", crate::run::BINARY);
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &script]).current_dir(folder.path("")).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{message}");
        assert!(message.contains(cause) && message.contains("try a smaller puzzle"), "{message}");
    }
}

#[test]
fn a_flag_that_can_have_no_effect_gets_a_warning() {
    for (arguments, warning) in [
        ("draw --view story --states legal", "--states has no effect"),
        ("solve -n 4 --solution 2", "--solution has no effect"),
        ("solve --table --all -f csv", "--all has no effect"),
        ("solve -c 0 --margin 1", "--margin has no effect"),
        ("export --bom", "--bom has no effect"),
        ("search --bom", "--bom has no effect"),
        ("export -f json --lang zh", "--lang 不起作用"),
        ("sweep -f csv --lang zh", "--lang 不起作用"),
        ("puzzles family --lang zh", "--lang 不起作用"),
    ] {
        assert_ne!(run(arguments).tells(&format!("warning: {warning}")).stdout, "");
    }
}

#[test]
fn a_boat_larger_than_the_party_is_fine() {
    run("solve -k 2000000000").exits(0).prints("1 shortest solution of 1 crossing.");
    run("solve -m 0 -c 1 -k 1").exits(0).prints("1. P01");
    run("solve --margin 2000000000").exits(1).prints("the start is illegal");
}

#[test]
fn every_command_has_help_with_examples_and_a_short_one_for_one_screen() {
    let man = run("generate man").exits(0).stdout;
    for command in
        ["export", "solve", "draw", "search", "report", "check", "sweep", "puzzles", "generate"]
    {
        run(&format!("{command} --help"))
            .exits(0)
            .prints("Examples:")
            .prints(&format!("rivercross {command}"));
        let short = Folder::new().command(&format!("{command} -h")).env("COLUMNS", "80").output();
        let lines = String::from_utf8(short.unwrap().stdout).unwrap().lines().count();
        assert!((5..=50).contains(&lines), "{command} -h has {lines} lines");
        assert!(man.contains(&format!("RIVERCROSS {}", command.to_uppercase())));
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        run(&format!("generate {shell}")).exits(0).prints("loop-free");
    }
}

#[test]
fn an_illegal_end_is_no_solution_but_a_free_or_enormous_cost_is_refused() {
    run("solve --goal (1,2,0)")
        .exits(1)
        .prints("No solution: the goal is illegal (cannibals outnumber");
    let file = |count, key| {
        format!("boat.capacity = 2\ngroups = [{{name = 'a', count = {count}, {key}}}]")
    };
    let folder = Folder::new()
        .with("free.toml", file(2, "time = 0"))
        .with("dear.toml", file(2000, "time = 1000000"));
    folder.run("solve -p free.toml").refuses("would cost 0");
    folder.run("solve -p dear.toml").refuses("costs more than 2000000000");
}
