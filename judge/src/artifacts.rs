//! Reads Cargo's report of a build, since the layout of its folders is its own affair.

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Deserializer, Value};
use std::io::{Read, Write};
use std::path::Path;

/// The crates that an attempt may use.
const OFFERED: [&str; 2] = ["proconio", "itertools"];

#[derive(Clone, clap::ValueEnum)]
pub enum Wanted {
    /// The path of each program
    Programs,
    /// The arguments that let rustc find proconio and itertools
    Crates,
}

impl Wanted {
    /// `report` is the output of `cargo build --message-format=json`. Prints one item a line.
    pub fn print(self, report: impl Read, out: &mut impl Write) -> Result<()> {
        let messages: Vec<Value> = Deserializer::from_reader(report).into_iter().try_collect()?;
        let lines = messages.iter().flat_map(|message| match self {
            Wanted::Programs => Vec::from_iter(message["executable"].as_str().map(String::from)),
            Wanted::Crates => rustc_arguments(message),
        });
        Ok(writeln!(out, "{}", lines.unique().format("\n"))?)
    }
}

fn rustc_arguments(message: &Value) -> Vec<String> {
    let name = message["target"]["name"].as_str().unwrap_or_default();
    let mut arguments = Vec::new();
    for file in message["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str) {
        let folder = Path::new(file).parent();
        arguments.extend(folder.map(|folder| format!("-Ldependency={}", folder.display())));
        if OFFERED.contains(&name) {
            arguments.push(format!("--extern={name}={file}"));
        }
    }
    arguments
}
