//! Finds cases on the disk.

use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// The `.in` files at any depth, by name.
pub fn inputs_below(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    let paths = WalkDir::new(folder).sort_by_file_name().into_iter().map_ok(|e| e.into_path());
    let is_input = |path: &PathBuf| path.extension().is_some_and(|e| e.eq_ignore_ascii_case("in"));
    Ok(paths.filter_ok(is_input).try_collect()?)
}

/// A `.ans` comes before a `.out`, as in `run_tests.sh`.
pub fn answer_beside(input: &Path) -> Option<PathBuf> {
    let endings = ["ans", "ANS", "out", "OUT"];
    endings.into_iter().map(|ending| input.with_extension(ending)).find(|path| path.exists())
}
