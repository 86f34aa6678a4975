//! Keeps a sanitizer's own habits out of the verdict, and reads its reports.

use judge::problems::Limits;
use std::env;
use std::ffi::OsString;
use std::process::Command;

/// Under AddressSanitizer, a program that does nothing but allocate is over ten times slower.
const SLOWDOWN: f64 = 20.0;
/// A sanitizer pads each variable, so a small frame grows to several times its size.
const EXTRA_STACK_MIB: u32 = 512;
/// This holds that stack, the freed blocks that are kept back, and the symbolizer.
const EXTRA_MIB: u32 = 1024;

/// Padding can also double the size of the heap.
pub fn widened(limits: Limits) -> Limits {
    Limits { seconds: SLOWDOWN * limits.seconds, mib: 2 * limits.mib + EXTRA_MIB }
}

pub fn widened_stack_mib(mib: u32) -> u32 {
    mib + EXTRA_STACK_MIB
}

/// Contest code never frees memory, so a leak is no fault. AddressSanitizer would also keep back
/// up to a gigabyte of freed blocks. The user's own options follow ours, and so win.
pub fn set_options(command: &mut Command) {
    let ours = [("LSAN_OPTIONS", "detect_leaks=0:"), ("ASAN_OPTIONS", "quarantine_size_mb=64:")];
    for (name, options) in ours {
        let mut options = OsString::from(options);
        options.extend(env::var_os(name));
        command.env(name, options);
    }
}

/// The forms are `AddressSanitizer: KIND` and `main.c:2:7: runtime error: KIND`.
pub fn names_a_fault(text: &str) -> bool {
    let follows_a_number = |(at, _)| text[..at].ends_with(|symbol: char| symbol.is_ascii_digit());
    text.contains("Sanitizer: ") || text.match_indices(": runtime error: ").any(follows_a_number)
}

/// A report ends in a long legend. What helps is the fault and the source's own lines.
pub fn gist(line: &str) -> Option<String> {
    if names_a_fault(line) {
        return Some(line.to_string());
    }
    // A frame is `#1 0x4011 in f /tmp/build/main.cpp:54`. On macOS it has no folder.
    let frame = line.split_whitespace().next().filter(|word| word.starts_with('#'))?;
    let place = line.rsplit([' ', '/']).next().filter(|place| place.starts_with("main."))?;
    Some(format!("{frame} {place}"))
}
