//! Compares other programs' output, and makes it safe to show.

use itertools::Itertools;

/// Control characters, blanks that are not a plain space, and Unicode's default-ignorable ones.
pub fn is_invisible(symbol: char) -> bool {
    symbol.is_control()
        || (symbol.is_whitespace() && symbol != ' ')
        || matches!(u32::from(symbol),
            0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0f
            | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a
            | 0xe0000..=0xe0fff)
}

/// Spells out invisible characters and invalid bytes, ASCII and bytes as `cat -vt` does.
pub fn visible(line: &[u8]) -> String {
    let caret = |byte: u8| match byte.is_ascii_control() {
        true => format!("^{}", char::from(byte ^ 0x40)),
        false => char::from(byte).to_string(),
    };
    let mut text = String::new();
    for chunk in line.utf8_chunks() {
        for symbol in chunk.valid().chars() {
            match symbol {
                _ if !is_invisible(symbol) => text.push(symbol),
                '\0'..='\x7f' => text += &caret(symbol as u8),
                _ => text.extend(symbol.escape_unicode()),
            }
        }
        text.extend(chunk.invalid().iter().map(|byte| format!("M-{}", caret(byte & 0x7f))));
    }
    text
}

/// At most `width` characters, and three dots if there were more.
pub fn shortened(text: &str, width: usize) -> String {
    match text.char_indices().nth(width) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_string(),
    }
}

pub fn excerpt(text: &str) -> String {
    format!("\"{}\"", shortened(text, 40))
}

/// An answer file may close with the Ctrl-Z of a Windows tool.
pub fn without_ctrl_z(answer: &[u8]) -> &[u8] {
    answer.trim_ascii_end().strip_suffix(b"\x1a").unwrap_or(answer)
}

fn trimmed(output: &[u8]) -> &[u8] {
    output.strip_prefix("\u{feff}".as_bytes()).unwrap_or(output).trim_ascii_end()
}

/// The lines that count: no BOM, trailing blanks or final blank lines.
pub fn lines(output: &[u8]) -> Vec<&[u8]> {
    trimmed(output).split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end).collect()
}

/// What stands between white space of any kind.
pub fn tokens(output: &[u8]) -> Vec<&[u8]> {
    trimmed(output).split(u8::is_ascii_whitespace).filter(|piece| !piece.is_empty()).collect()
}

/// `unit` says what the pieces are, such as "line".
pub fn first_difference(unit: &str, expected: &[&[u8]], output: &[&[u8]]) -> Option<String> {
    let pairs = expected.iter().copied().zip_longest(output.iter().copied());
    let mut pairs = (1..).zip(pairs.map(|pair| pair.left_and_right()));
    let (number, (expected, got)) = pairs.find(|(_, (expected, got))| expected != got)?;
    let show = |piece: Option<&[u8]>| piece.map_or("nothing".into(), |p| excerpt(&visible(p)));
    let mut why = format!("{unit} {number}: expected {}, got {}", show(expected), show(got));
    // A tab is shown as `^I`, and a long piece is cut short, so two pieces can look alike.
    if show(expected) == show(got) {
        let shared = expected?.iter().zip(got?).take_while(|(a, b)| a == b).count();
        why += &format!(", which differs at byte {}", shared + 1);
    }
    Some(why)
}
