//! The order of the wings, and of the folders within each; and the tables that they keep.

use std::{fs, path::Path};
use wumpus::{Agent, Game, world::cave::Setting};

use regex_lite::Regex;

/// A folder may name only those that stand before it.
const ORDER: &str = "logic world/grid world/cave world/engine textbook \
    reasoning/first_order reasoning/knowledge reasoning/solver reasoning/agents \
    game/narrate game/scene game/kinds game/formats game/puzzle game/play game/view game/api \
    course/axiom_check course/laws course/lessons course/exercises course/homework course/arena cli wasm";

/// Every path that begins with `crate::`, with the braces of a `use` spelt out.
fn paths_in(source: &str) -> Vec<String> {
    let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let token = Regex::new(r"\w+::|\w+|\S").unwrap();
    let mut paths = Vec::new();
    for (start, _) in code.match_indices("crate::") {
        let (mut path, mut outer) = (String::new(), Vec::new());
        for token in token.find_iter(&code[start + "crate::".len()..]) {
            match token.as_str() {
                "{" => outer.push(path.clone()),
                "}" => _ = outer.pop(),
                "," => path = outer.last().cloned().unwrap_or_default(),
                step if step.ends_with("::") => {
                    path += &step.replace("::", "/");
                    continue;
                }
                last => paths.push(format!("{path}{last}/")),
            }
            if outer.is_empty() {
                break;
            }
        }
    }
    paths
}

fn place_of(path: &str) -> Option<usize> {
    ORDER.split_whitespace().position(|folder| path.starts_with(&format!("{folder}/")))
}

#[test]
fn the_paths_of_a_use_are_spelt_out() {
    let source = "use crate::{a::{B, c::D}, E};\nfn f() { crate::g::h(i) }";
    assert_eq!(paths_in(source), ["a/B/", "a/c/D/", "E/", "g/h/"]);
}

#[test]
fn each_folder_uses_only_those_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let hosts = place_of("cli/");
    for entry in walkdir::WalkDir::new(&root).min_depth(2) {
        let file = entry.unwrap().into_path();
        let name = file.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        let is_a_wings_own = name.matches('/').count() == 1 && name.ends_with("/mod.rs");
        if !name.ends_with(".rs") || name.starts_with("bin/") {
            continue;
        }
        let own = place_of(&name);
        assert!(own.is_some() || is_a_wings_own, "{name} has no place in the order");
        for path in paths_in(&fs::read_to_string(&file).unwrap()) {
            assert!(place_of(&path) <= own, "{name} uses {path}");
            // The root's re-exports would hide where a name comes from.
            assert!(own >= hosts || !path.starts_with(char::is_uppercase), "{name} uses {path}");
        }
    }
}

#[test]
fn every_agent_in_the_table_plays_each_of_its_games() {
    for &agent in Agent::ALL {
        for name in agent.games() {
            let game = Game::open(&format!("#game={name}&seed=1")).unwrap();
            assert!(game.suggest(agent).is_ok(), "{agent} in {name}");
        }
    }
}

#[test]
fn the_settings_take_the_tags_of_a_link_in_turn() {
    let mut tags: Vec<u8> = Setting::ALL.iter().filter_map(|setting| setting.tag()).collect();
    tags.sort_unstable();
    // Six are packed as numbers. Any other would be lost from a link without its tag.
    assert_eq!(tags, Vec::from_iter((22..).take(Setting::ALL.len() - 6)));
}
