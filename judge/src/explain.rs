//! Shows what a failed run read, and what it wrote to stderr.

use crate::read;
use anyhow::Result;
use itertools::Itertools;
use judge::output::{shortened, visible};
use std::fs;
use std::io::Write;
use std::path::Path;

const MAX_INPUT_BYTES: u64 = 400;
const MAX_ERROR_LINES: usize = 8;

pub fn explain(input: &Path, errors: &Path, out: &mut impl Write) -> Result<()> {
    if fs::metadata(input)?.len() <= MAX_INPUT_BYTES {
        writeln!(out, "    input:")?;
        indent(lines(&read(input)?), out)?;
    }
    // There may be millions of lines, so we keep only those that we show.
    let errors = read(errors)?;
    if names_a_fault(&String::from_utf8_lossy(&errors)) {
        writeln!(out, "    the sanitizer's report:")?;
        let telling = lines(&errors).filter_map(|line| gist(&visible(line)));
        indent(telling.take(MAX_ERROR_LINES), out)?;
    } else if !errors.is_empty() {
        writeln!(out, "    the end of stderr:")?;
        indent(lines(&errors).tail(MAX_ERROR_LINES), out)?;
    }
    Ok(())
}

fn names_a_fault(text: &str) -> bool {
    text.contains("Sanitizer: ") || text.contains(": runtime error: ")
}

/// A sanitizer's report ends in a long legend. What helps is the fault and the source's own lines.
fn gist(line: &str) -> Option<String> {
    if names_a_fault(line) {
        return Some(line.to_string());
    }
    let frame = line.split_whitespace().next().filter(|word| word.starts_with('#'))?;
    let (_, ending_and_line) = line.rsplit_once("/main.")?;
    Some(format!("{frame} main.{ending_and_line}"))
}

pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\n").unwrap_or(line))
}

pub fn indent(lines: impl Iterator<Item = impl AsRef<[u8]>>, out: &mut impl Write) -> Result<()> {
    for line in lines {
        writeln!(out, "      {}", shortened(&visible(line.as_ref()), 160))?;
    }
    Ok(())
}
