//! Setting a cave up: by painting, and by question and answer.

use wumpus::{
    GameKind,
    game::{
        formats::{Draft, cave_file},
        play::editor::{self, Tool},
        view::EditorView,
    },
    world::cave::{Seed, Thing},
};

use crate::{
    command_line::run,
    support::{at, cave},
};

fn painted(text: &str, tool: Tool, x: u8, y: u8) -> String {
    let text = text.replace('|', "\n");
    let mut setup = Draft::read(&text).unwrap().setup;
    editor::paint(&mut setup, tool, at(x, y), false).unwrap();
    cave_file::rewrite(&text, &setup)
}

#[test]
fn painting_keeps_comments_under_any_line_ending() {
    let [unix, old_mac] =
        ["// mine\nW G\n> .", "// mine\rW G\r> ."].map(|text| painted(text, Tool::Erase, 1, 2));
    assert!(unix.starts_with("// mine\ngame") && unix == old_mac, "{old_mac}");
}

#[test]
fn a_cave_says_that_it_is_fair_until_an_edit_makes_it_unfair() {
    let says_fair = |text: &str| EditorView::of(text).unwrap().says_fair;
    let fair = "fair: yes|. . .|. . .|> G .";
    assert!(says_fair(&painted(fair, Tool::Place(Thing::Pit), 3, 3)));
    let unfair = painted(fair, Tool::Place(Thing::Pit), 1, 2);
    assert!(!says_fair(&unfair) && EditorView::of(&unfair).unwrap().valid);

    let without_gold = painted(fair, Tool::Erase, 2, 1);
    assert!(says_fair(&painted(&without_gold, Tool::Place(Thing::Gold), 2, 2)));
    let wider = editor::resize(&cave(fair), "4x3".parse().unwrap()).unwrap();
    assert!(wider.fair);
    assert!(!says_fair(&painted(". . .|> G .", Tool::Erase, 3, 2)));
}

#[test]
fn every_blank_cave_is_valid() {
    assert!(GameKind::ALL.iter().all(|&game| editor::blank(game.rulebook()).validate().is_ok()));
}

#[test]
fn only_a_game_of_chance_without_a_seed_is_given_one() {
    let seeded = |game: GameKind| editor::seeded(editor::blank(game.rulebook()), Seed(7));
    let seeds =
        [GameKind::Classic, GameKind::Duel, GameKind::Chase].map(|game| seeded(game).rules.seed.0);
    assert_eq!(seeds, [0, 7, 7]);
    assert_eq!(editor::seeded(seeded(GameKind::Duel), Seed(8)).rules.seed, Seed(7));
}

#[test]
fn the_editor_passes_on_the_readers_warnings() {
    let view = EditorView::of("5 3\n1 1\n2 2\n1\n7 7").unwrap();
    assert!(view.warnings[0].contains("off the board"));
}

#[test]
fn painting_toggles_moves_and_makes_room() {
    for (before, tool, x, after) in [
        ("G W | > .", Tool::Place(Thing::Wumpus), 2, "G W | > W"),
        ("G W | 1>2> .", Tool::Place(Thing::Wumpus), 2, "G . | 1>2> W"),
        (
            "arrows: 4 | G . | > .",
            Tool::Place(Thing::Gold),
            2,
            "game: classic | arrows: 4 | G . | > G",
        ),
        ("G . | > P", Tool::Place(Thing::Pit), 2, "G . | > ."),
        ("G G | > PM", Tool::Place(Thing::Wall), 2, "G G | > #"),
        ("G . | > .", Tool::Start(0), 1, "G . | v ."),
        ("G . | ^ P", Tool::Start(0), 2, "G . | . ^"),
        ("pits: exactly 0 | G . | > .", Tool::Place(Thing::Pit), 2, "pits: exactly 1 | G . | > P"),
    ] {
        assert_eq!(cave(&painted(before, tool, x, 1)), cave(after), "{before}");
    }
    assert!(painted("G . // mine | > .", Tool::Erase, 2, 1).starts_with("// mine\n"));
}

#[test]
fn the_editor_says_whether_a_cave_is_valid_and_fair() {
    let verdict =
        |text: &str| EditorView::of(&text.replace('|', "\n")).unwrap().verdict.to_string();
    assert!(verdict(". . | > .").starts_with("Not valid yet. The cave has no gold"));
    assert!(verdict(". G | > P").starts_with("Valid, but not fair."));
    assert!(verdict(". . WG | . . . | > . .").starts_with("Valid and fair: hard."));
}

#[test]
fn play_asks_for_the_cave_and_asks_again_with_the_reason() {
    let answers = "1x1\n3x2\n\nup\ne\n1,1\n9,9\n3,2\n\n2,1\n\nFGLLFC\nx\na\nC\nn\nC\ns\n";
    let run = run("play --ask", answers);
    for words in [
        "2 to 64",
        "Unknown facing \"up\"",
        "A start cannot hold a",
        "[9,9] is off the 3x2 board",
        "The cave needs its gold",
        "Final score 994",
        "Answer a, n, s, b or q",
    ] {
        assert!(run.out.contains(words), "{words}: {}", run.out);
    }
    assert_eq!(run.out.matches("climbed out alive").count(), 2);
    assert!(run.out.trim_end().ends_with("Size (WxH; Enter for 3x2)?") && run.code == 0);
}

#[test]
fn painting_keeps_a_title() {
    for (title, kept) in [("title: My cave", "title: My cave"), ("First try", "// First try")] {
        let once = painted(&format!("{title}|W G|> ."), Tool::Erase, 1, 2);
        assert!(once.starts_with(&format!("{kept}\ngame")), "{once}");
        assert_eq!(painted(&once, Tool::Erase, 1, 2), once);
    }
}
