//! The examples in the manual work.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use wumpus::Game;

/// The code blocks of one language, in all the pages.
fn blocks(language: &str) -> Vec<String> {
    let pages = fs::read_dir("docs")
        .unwrap()
        .filter_map(|page| fs::read_to_string(page.unwrap().path()).ok());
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
