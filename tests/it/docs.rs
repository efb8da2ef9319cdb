//! Runs every `console` block of the manual and compares what it shows.
//!
//! A line `...` stands for any lines. A `toml` block that begins `# NAME` is saved as that file, and a
//! `csv` block as `roads.csv`.
//! Blocks marked `sh` or `python` need more than Rust, so the consumer suite runs those.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::run::{BINARY, Folder};

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|e| e == "md"))
        .chain([root.join("README.md")])
        .collect()
}

fn matches(shown: &[&str], actual: &[&str]) -> bool {
    match shown {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        [line, rest @ ..] => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}

#[test]
fn the_commands_in_the_manual_print_what_it_shows() {
    let path = format!("{}:/usr/bin:/bin", Path::new(BINARY).parent().unwrap().display());
    let mut commands_run = 0;
    for page in pages() {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), Folder::new());
        for block in text.split("```").skip(1).step_by(2) {
            if let Some((name, _)) =
                block.strip_prefix("toml\n# ").and_then(|rest| rest.split_once('\n'))
            {
                fs::write(folder.path(name), &block["toml\n".len()..]).unwrap();
            }
            if let Some(rows) = block.strip_prefix("csv\n") {
                fs::write(folder.path("roads.csv"), rows).unwrap();
            }
            for example in block
                .strip_prefix("console")
                .into_iter()
                .flat_map(|block| block.split("\n$ ").skip(1))
            {
                let lines: Vec<_> = example.lines().collect();
                let mut shell = Command::new("sh");
                shell
                    .args(["-c", &format!("exec 2>&1; {}", lines[0])])
                    .current_dir(folder.path(""))
                    .env("PATH", &path);
                let actual = String::from_utf8(shell.output().unwrap().stdout).unwrap();
                let agrees = matches(&lines[1..], &actual.lines().collect::<Vec<_>>())
                    && (example.contains("error:") || !actual.contains("error:"));
                assert!(agrees, "{}: $ {}\n{actual}", page.display(), lines[0]);
                commands_run += 1;
            }
        }
    }
    assert!(commands_run > 20);
}

#[test]
fn every_link_in_the_manual_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let prose: String =
            text.split("```").step_by(2).flat_map(|part| part.split('`').step_by(2)).collect();
        let targets = prose.split("](").skip(1).chain(prose.split("src=\"").skip(1));
        for target in targets
            .filter_map(|rest| rest.split([')', '#', '"']).next())
            .filter(|target| !target.starts_with("http"))
        {
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}
