//! Reads an input however it was saved, or says in one line what is wrong with it.

use crate::output::{excerpt, is_invisible};
use anyhow::{bail, ensure, Context, Result};
use proconio::source::{once::OnceSource, Source};
use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

const MAX_MIB: u64 = 256;

pub fn read_bytes(input: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes).context("cannot read the input")?;
    ensure!(bytes.len() as u64 <= MAX_MIB << 20, "the input is over {MAX_MIB} MiB");
    Ok(bytes)
}

pub fn read(input: impl Read) -> Result<String> {
    Ok(decode(&read_bytes(input)?)?.to_string())
}

/// The text, without the byte-order mark and the closing Ctrl-Z that Windows tools add.
pub fn decode(bytes: &[u8]) -> Result<&str> {
    let text = str::from_utf8(bytes).ok().context("the input is not UTF-8 text")?;
    let text = text.trim_start_matches('\u{feff}').trim_end().trim_end_matches('\u{1a}');
    if let Some(symbol) = text.chars().find(|&c| is_invisible(c) && !c.is_whitespace()) {
        bail!("U+{:04X} is an invisible character", u32::from(symbol));
    }
    Ok(text)
}

/// proconio's tokens, with an error where `input!` would panic.
pub struct Numbers<'a>(OnceSource<&'a [u8]>);

impl Numbers<'_> {
    pub fn new(text: &str) -> Numbers<'_> {
        Numbers(OnceSource::new(text.as_bytes()))
    }

    pub fn next<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let word = self.0.next_token().with_context(|| format!("the input ends before {name}"))?;
        let (min, max) = (range.start(), range.end());
        let number = word.parse().ok().filter(|number| range.contains(number));
        number.with_context(|| format!("{name} must be {min} to {max}, found {}", excerpt(word)))
    }

    pub fn end(mut self) -> Result<()> {
        match self.0.next_token() {
            Some(word) => bail!("the input should have ended before {}", excerpt(word)),
            None => Ok(()),
        }
    }
}
