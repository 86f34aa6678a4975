//! Shows what other programs wrote.

use crate::read;
use crate::sanitizer::{gist, names_a_fault};
use anyhow::Result;
use itertools::Itertools;
use judge::output::{shortened, visible};
use std::io::Write;
use std::path::Path;

const MAX_ERROR_LINES: usize = 8;

/// Shows the telling part of a failed run's stderr.
pub fn explain(errors: &Path, out: &mut impl Write) -> Result<()> {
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

pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\n").unwrap_or(line))
}

pub fn indent(lines: impl Iterator<Item = impl AsRef<[u8]>>, out: &mut impl Write) -> Result<()> {
    for line in lines {
        writeln!(out, "      {}", shortened(&visible(line.as_ref()), 160))?;
    }
    Ok(())
}
