//! Many plans at once.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::couples::shuttle;
use crate::run::Folder;

fn answers(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_line_gets_its_verdict_in_order_whatever_it_holds() {
    let cases = [
        (json!({"n": 40, "plan": shuttle(40)}), "optimal"),
        (
            json!({"n": 40.0, "k": "6", "plan": format!("Easy!\n```\n{:?}\n```", shuttle(40))}),
            "solved",
        ),
        (json!({"n": 41, "plan": shuttle(40), "model": "x"}), "unfinished"),
        (json!({"k": 2, "plan": shuttle(3)}), "illegal"),
        (json!({"plan": []}), "unreadable"),
        (json!({"plan": shuttle(4)}), "unreadable"),
        (json!({"plan": "I cannot solve this."}), "unreadable"),
        (json!({"plan": null}), "unreadable"),
        (json!({"n": 5000, "plan": "a1"}), "unreadable"),
        (json!({"k": -1, "plan": "a1"}), "unreadable"),
    ];
    let mut lines = String::new();
    for (id, (mut line, _)) in cases.clone().into_iter().enumerate() {
        line["id"] = json!([id]);
        lines += &format!("{line}\r\n\n");
    }
    lines += "[1, 2, 3, 4]\n{\"plan\": ";
    let utf16: Vec<u8> =
        format!("\u{FEFF}{lines}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [lines.clone().into_bytes(), format!("\u{FEFF}{lines}").into_bytes(), utf16] {
        let folder = Folder::new().with("in.jsonl", bytes);
        let run =
            folder.run("check -p couples -k 4 --batch --extract in.jsonl -o out.jsonl").exits(0);
        run.tells("12 plans: 1 optimal, 1 solved, 1 unfinished, 1 illegal, 8 unreadable.");
        let answers = answers(&folder.read("out.jsonl"));
        for (id, (answer, (_, verdict))) in answers.iter().zip(&cases).enumerate() {
            assert_eq!([&answer["id"], &answer["verdict"]], [&json!([id]), &json!(verdict)]);
        }
        assert_eq!((answers.len(), &answers[3]["code"]), (12, &json!("too_many")));
        assert!(answers[5]["reason"].as_str().unwrap().contains("\"A_4\" names nobody"));
        assert!(answers[10]["reason"].as_str().unwrap().contains("no JSON object"));
    }
}

#[test]
fn an_answer_comes_before_the_next_line_is_written() {
    let folder = Folder::new();
    let mut child = folder.command("check --batch -").spawn().unwrap();
    let (mut input, mut answer) = (child.stdin.take().unwrap(), String::new());
    writeln!(input, r#"{{"id": 123456789012345678901234567890, "plan": "P11"}}"#).unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert!(answer.starts_with(r#"{"id":123456789012345678901234567890,"verdict":"unfinished""#));
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_batch_refuses_another_format_and_its_own_input() {
    let folder = Folder::new().with("in.jsonl", "");
    folder.run("check --batch in.jsonl -o out.csv").refuses("JSON Lines");
    folder.run("check --batch in.jsonl -o in.jsonl").refuses("would destroy");
}
