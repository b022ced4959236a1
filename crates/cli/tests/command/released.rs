//! Replays the command lines of `tests/released/commands.json`.
//!
//! `TROMINO_RELEASED` may name the release's own program, to record the lines that are new.

use crate::run::{Folder, Ran, TROMINO, finish, shared};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

type Facts = Map<String, Value>;

/// Runs in a folder that holds the release's exports and `files`.
#[derive(Deserialize, Serialize)]
struct Call {
    line: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    stdin: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    files: BTreeMap<String, String>,
    #[serde(default)]
    gives: Facts,
}

#[test]
fn released_command_lines_give_what_they_gave() {
    let path = shared("released/commands.json");
    let mut calls: Vec<Call> = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    if let Some(released) = std::env::var_os("TROMINO_RELEASED") {
        for call in calls.iter_mut().filter(|call| call.gives.is_empty()) {
            call.gives = call.replay(Path::new(&released));
        }
        let lines: Vec<_> = calls.iter().map(|call| serde_json::to_string(call).unwrap()).collect();
        fs::write(path, format!("[\n{}\n]\n", lines.join(",\n"))).unwrap();
    }
    let mut broken = Vec::new();
    for call in &calls {
        assert!(!call.gives.is_empty(), "`{}` has not been recorded", call.line);
        let facts = call.replay(Path::new(TROMINO));
        // A later version may add a format or a JSON field.
        for (name, was) in call.gives.iter().filter(|&(name, was)| facts.get(name) != Some(was)) {
            let now = facts.get(name).map_or("missing".into(), Value::to_string);
            broken.push(format!("tromino {}\n  {name} was {was}, and is {now}", call.line));
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

impl Call {
    fn replay(&self, program: &Path) -> Facts {
        let folder = Folder::new();
        for export in fs::read_dir(shared("released/exports")).unwrap().map(Result::unwrap) {
            fs::copy(export.path(), folder.path("").join(export.file_name())).unwrap();
        }
        self.files.iter().for_each(|(name, text)| folder.write(name, text));
        // The program that `test` tries is the command itself.
        let bin = program.parent().unwrap();
        let ran = finish(folder.command_of(program, &self.line).env("PATH", bin), &self.stdin);
        let mut facts = self.promised(&ran, &folder);
        facts.insert("code".into(), ran.code.into());
        facts
    }

    /// What a script may rely on. Sentences for people are free to improve.
    fn promised(&self, ran: &Ran, folder: &Folder) -> Facts {
        let stdout = ("stdout".into(), short(&ran.stdout));
        match self.line.split(' ').next().unwrap() {
            _ if ran.code == 2 => Facts::from_iter([stdout]),
            "check" | "test" => {
                let mut report: Facts = serde_json::from_str(&ran.stdout).unwrap_or_default();
                report.entry("message").and_modify(|text| *text = text.is_string().into());
                report
            }
            "formats" => (ran.stdout.trim_end().split("\n\n"))
                .map(|entry| {
                    let samples = entry.lines().filter_map(|line| line.strip_prefix("    "));
                    (entry.split([':', '：']).next().unwrap().into(), samples.collect())
                })
                .collect(),
            "cases" => {
                let names = (1..).flat_map(|n| ["in", "out"].map(|end| format!("data/{n}.{end}")));
                let files = names.map_while(|name| fs::read_to_string(folder.path(&name)).ok());
                let joined = files.collect::<Vec<_>>().join("--\n");
                Facts::from_iter([("data".into(), short(&joined))])
            }
            _ => Facts::from_iter([stdout]),
        }
    }
}

/// The text, or its hash if it is too long to read.
fn short(text: &str) -> Value {
    if text.len() <= 500 {
        text.into()
    } else {
        format!("sha256:{:x}", Sha256::digest(text)).into()
    }
}
