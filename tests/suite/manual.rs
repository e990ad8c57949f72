//! The examples in the manual work.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use regex_lite::Regex;
use walkdir::WalkDir;
use wumpus::Game;

/// Every page of the manual, with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let files = ["docs", "examples"]
        .into_iter()
        .flat_map(WalkDir::new)
        .map(|file| file.unwrap().into_path());
    let pages = files.filter(|file| file.extension().is_some_and(|extension| extension == "md"));
    let read = |page: PathBuf| (page.clone(), fs::read_to_string(page).unwrap());
    pages.chain(["README.md".into()]).map(read).collect()
}

/// The code blocks of one language, in all the pages.
fn blocks(language: &str) -> Vec<String> {
    let pages = pages().into_iter().map(|(_, text)| text);
    let of_page = |page: String| {
        page.split("```")
            .filter_map(|block| block.strip_prefix(&format!("{language}\n")))
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let blocks: Vec<String> = pages.flat_map(of_page).collect();
    assert!(!blocks.is_empty());
    blocks
}

#[test]
fn its_caves_and_links_open() {
    let links = blocks("link").concat();
    for source in blocks("cave").iter().map(String::as_str).chain(links.lines()) {
        assert!(Game::open(source).is_ok(), "{source}");
    }
}

#[test]
fn its_pages_lead_to_files_and_headings_that_are_there() {
    let (link, mut count) = (Regex::new(r"\]\(([^):#]*)(?:#([^)]*))?\)").unwrap(), 0);
    let anchor = |line: &str| {
        let words = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for (page, text) in pages() {
        for found in link.captures_iter(&text) {
            let target =
                if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            let has_heading = |wanted: regex_lite::Match| {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted.as_str())
            };
            assert!(
                target.exists() && found.get(2).is_none_or(has_heading),
                "{page:?}: {}",
                &found[0]
            );
            count += 1;
        }
    }
    assert!(count > 100);
}

#[cfg(unix)]
#[test]
fn its_commands_run() {
    let folder = Path::new(env!("CARGO_BIN_EXE_wumpus")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    for line in blocks("sh").concat().lines().filter(|line| line.starts_with("wumpus")) {
        let run = Command::new("sh")
            .args(["-c", line])
            .env("PATH", &path)
            .stdin(Stdio::null())
            .output()
            .unwrap();
        assert!(
            run.status.success() && !run.stdout.is_empty(),
            "{line}: {}",
            String::from_utf8_lossy(&run.stderr)
        );
    }
}
