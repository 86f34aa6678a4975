//! Shows what a failed run read, and what it wrote to stderr.

use crate::read;
use anyhow::Result;
use itertools::Itertools;
use judge::output::{shortened, visible};
use std::fs;
use std::io::{BufRead, Write};
use std::path::Path;

const MAX_INPUT_BYTES: u64 = 400;
const MAX_ERROR_LINES: usize = 8;

pub fn explain(input: &Path, errors: &Path, out: &mut impl Write) -> Result<()> {
    if fs::metadata(input)?.len() <= MAX_INPUT_BYTES {
        writeln!(out, "    input:")?;
        indent(&visible_lines(&read(input)?[..])?, out)?;
    }
    let errors = visible_lines(&read(errors)?[..])?;
    if errors.iter().any(|line| names_a_fault(line)) {
        writeln!(out, "    the sanitizer's report:")?;
        let telling = errors.iter().filter_map(|line| gist(line)).take(MAX_ERROR_LINES);
        indent(&telling.collect_vec(), out)?;
    } else if !errors.is_empty() {
        writeln!(out, "    the end of stderr:")?;
        indent(&errors[errors.len().saturating_sub(MAX_ERROR_LINES)..], out)?;
    }
    Ok(())
}

fn names_a_fault(line: &str) -> bool {
    line.contains("Sanitizer: ") || line.contains(": runtime error: ")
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

pub fn visible_lines(text: impl BufRead) -> Result<Vec<String>> {
    Ok(text.split(b'\n').map_ok(|line| visible(&line)).try_collect()?)
}

pub fn indent(lines: &[String], out: &mut impl Write) -> Result<()> {
    Ok(lines.iter().try_for_each(|line| writeln!(out, "      {}", shortened(line, 160)))?)
}
