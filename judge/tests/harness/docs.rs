//! Keeps the documents true: every `console` transcript is run, and every relative link followed.

use crate::{root, Desk};
use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use regex_lite::Regex;
use snapbox::IntoData;
use std::fs;
use std::path::{Path, PathBuf};

/// The project's pages are the README and those that it leads to. A user's notes are left alone.
fn pages(root: &Path) -> Vec<(PathBuf, String)> {
    let mut pages: Vec<(PathBuf, String)> = Vec::new();
    let mut to_visit = vec![root.join("README.md")];
    while let Some(path) = to_visit.pop() {
        let path = path.canonicalize().unwrap_or_else(|error| panic!("{path:?}: {error}"));
        if path.extension() == Some("md".as_ref()) && pages.iter().all(|page| page.0 != path) {
            let text = fs::read_to_string(&path).unwrap();
            to_visit.extend(links(&path, &text).into_iter().map(|(file, _)| file));
            pages.push((path, text));
        }
    }
    pages
}

/// The file and the section, which may be empty, of each relative link.
fn links(page: &Path, text: &str) -> Vec<(PathBuf, String)> {
    let link = |event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url),
        _ => None,
    };
    let relative = Parser::new(text).filter_map(link).filter(|url| !url.starts_with("https://"));
    let resolve = |url: pulldown_cmark::CowStr| {
        let (file, section) = url.split_once('#').unwrap_or((&url, ""));
        let file = if file.is_empty() { page.to_path_buf() } else { page.with_file_name(file) };
        (file, section.to_string())
    };
    relative.map(resolve).collect()
}

#[test]
fn a_users_notes_are_not_among_the_pages() {
    let desk = Desk::new();
    desk.write("README.md", "[a](docs/a.md)").write("docs/a.md", "[back](../README.md)");
    desk.write("notes.md", "").write("docs/notes.md", "");
    let names =
        pages(&desk.path("")).into_iter().map(|page| page.0.file_name().unwrap().to_owned());
    assert_eq!(names.collect_vec(), ["README.md", "a.md"]);
}

fn transcripts(text: &str) -> Vec<String> {
    Parser::new(text)
        .tuple_windows()
        .filter_map(|pair| match pair {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))), Event::Text(code))
                if &*kind == "console" =>
            {
                Some(code.to_string())
            }
            _ => None,
        })
        .collect()
}

/// Without what differs from run to run: times, memory and the folder of a stress find.
fn steady(output: &str) -> String {
    let varying = Regex::new(r" +\d+\.\d+ (ms|MiB)|[^ \n]*(\\ [^ \n]*)*target/stress/\w+").unwrap();
    varying.replace_all(output, " [varies]").into_owned()
}

#[test]
fn every_transcript_is_what_its_commands_print() {
    let desk = Desk::checkout();
    let shell = |line: &str| desk.shell(&format!("exec 2>&1; {line}")).text;
    let mut commands = 0;
    for (path, text) in pages(root()) {
        for transcript in transcripts(&text) {
            assert!(transcript.starts_with("$ "), "{path:?}: {transcript}");
            for step in format!("\n{}", transcript.trim_end()).split("\n$ ").skip(1) {
                let (line, shown) = step.split_once('\n').unwrap_or((step, ""));
                println!("{path:?}: {line}");
                snapbox::assert_data_eq!(steady(shell(line).trim_end()), steady(shown).raw());
                commands += 1;
            }
        }
    }
    assert!(commands >= 10);
}

/// As GitHub makes it from a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&c| c.is_alphanumeric() || " -_".contains(c));
    kept.collect::<String>().trim().to_lowercase().replace(' ', "-")
}

#[test]
fn every_relative_link_resolves() {
    // `pages` has found every file, which leaves the sections.
    let links = pages(root()).iter().flat_map(|(path, text)| links(path, text)).collect_vec();
    assert!(links.len() >= 50);
    for (file, section) in links.iter().filter(|(_, section)| !section.is_empty()) {
        let page = fs::read_to_string(file).unwrap();
        let mut anchors = page.lines().filter(|line| line.starts_with('#')).map(anchor);
        assert!(anchors.contains(section), "{file:?} has no #{section}");
    }
}
