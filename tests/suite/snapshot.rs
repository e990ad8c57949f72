//! What the page is told of a game: recordings, offers and the daily cave.

use wumpus::{
    Action, Game,
    game::{
        formats::{Commentary, Record, cave_file, link, moves, presets::PRESETS},
        play::{daily, walk},
        scene::Lens,
        view::{About, Snapshot},
    },
};

use crate::support::{at, cave, open, played};

fn snapshot(game: &Game, record: &Record) -> Snapshot {
    Snapshot::of(game, record.viewpoint, Lens::default(), false)
}

fn at_end_of(link: &str) -> Snapshot {
    let record = open(link).unwrap();
    snapshot(&Game::replay(&record).unwrap(), &record)
}

fn guest_record(reasons: &[&str], forfeit: Option<&str>) -> Record {
    let reasons: Vec<String> = reasons.iter().map(|&reason| reason.to_owned()).collect();
    let guest = Some(Commentary::new(&reasons, forfeit));
    Record { guest, ..open("#preset=book&actions=FL").unwrap() }.watched()
}

#[test]
fn a_guests_game_keeps_its_reasons_and_its_forfeit_in_the_link() {
    let written = link::write(&guest_record(&["It looks\nfine.", ""], Some("threw an error")));
    assert_eq!(written, GOLDEN_GUEST);
    let record = open(GOLDEN_GUEST).unwrap();
    let mut game = Game::replay(&record).unwrap();
    let mut said = Vec::new();
    while let Some(next) = snapshot(&game, &record).recorded {
        said.push(next.reason.to_string());
        game.play(next.choice).unwrap();
    }
    assert_eq!(said, ["Forward. It looks fine.", "Turn left, as recorded."]);
    let end = at_end_of(&snapshot(&game, &record).link);
    assert!(end.has_ended && end.is_guest && end.advice.is_none());
    assert_eq!(
        end.view.message.to_string(),
        "Your agent forfeits. Threw an error. That counts as a death, for a score of −1002."
    );
}

const GOLDEN_GUEST: &str = "#w1=KHS0Gf4vjoCgNMlgnaSCRoym9zlELnUOf9HfvHjtD5v2Y2fDfFbvAQPLrIFq0-MHmpG6dYjRSmvT8NLybvCfXRhf0y8";

#[test]
fn another_move_makes_it_no_longer_the_guests_game() {
    let record = guest_record(&["a", "b"], Some("crashed"));
    let mut game = Game::replay(&record).unwrap();
    game.play(Action::Right.into()).unwrap();
    let now = snapshot(&game, &record);
    assert!(!now.is_guest && !now.has_ended);
}

#[test]
fn a_talkative_guests_link_still_opens() {
    let speech = "é".repeat(20_000);
    let record = open(&link::write(&guest_record(&[&speech, &speech], Some(&speech)))).unwrap();
    let guest = record.guest.unwrap();
    assert_eq!((guest.reason(0), guest.reason(1)), (speech.as_str(), ""));
}

#[test]
fn the_moment_offers_a_grab_and_then_the_way_home() {
    let offers = |actions| {
        let offers = at_end_of(&format!("#preset=book&actions={actions}")).offers;
        (offers.grab, offers.go_home, offers.shoot)
    };
    assert_eq!(offers("F"), (false, false, true));
    assert_eq!(offers("FLFF"), (true, false, true));
    assert_eq!(offers("FLFFGS"), (false, true, false));
    let climbs = |actions| at_end_of(&format!("#preset=book&actions={actions}")).offers.climb;
    assert_eq!((climbs("F"), climbs("FLLF")), (false, true));
    let home = walk::go_home(played("book", "FLFFG").position(), false).unwrap();
    assert_eq!(moves::write(&home), "LLFFRFC");
    assert!(at_end_of("#preset=book&actions=FLFFGLLFFRFC").is_won);
    assert!(!at_end_of("#preset=book&actions=C").is_won);
}

#[test]
fn only_a_deliberate_tap_steps_into_danger() {
    let game = played("book", "F");
    let walk = |x, y| walk::walk_to(game.position(), at(x, y), false, false).unwrap();
    assert_eq!((moves::write(&walk(2, 2).moves), walk(2, 2).stops_short), ("L".into(), true));
    assert_eq!((moves::write(&walk(1, 1).moves), walk(1, 1).stops_short), ("LLF".into(), false));
}

#[test]
fn a_shot_goes_towards_a_square_in_line() {
    let game = played("book", "");
    let facing = walk::direction_of(game.position(), at(1, 3)).unwrap();
    assert_eq!(moves::write(&walk::shoot_towards(game.position(), facing)), "LS");
    assert!(walk::direction_of(game.position(), at(2, 2)).is_err());
}

#[test]
fn only_the_days_own_cave_is_the_daily() {
    let daily = |link| About::of(&Game::new(cave(link))).daily;
    assert_eq!(daily("#daily=2026-12-25").as_deref(), Some("2026-12-25"));
    assert_eq!(daily("#size=4x4&fair&seed=7020261225"), None);
}

#[test]
fn the_days_result_owns_up_to_help() {
    let game = played("#daily=2026-12-25", "C");
    let result =
        |helps| daily::result("2026-12-25".parse().unwrap(), game.position().player(), 9, helps);
    assert!(!result(&[]).contains("Helped"));
    let helped = result(&[daily::Help::Reveal, daily::Help::Undo]);
    assert!(helped.contains("Helped by moves taken back and a look at the cave."), "{helped}");
}

#[test]
fn the_cave_after_any_other_is_fair() {
    assert!(cave(&About::of(&played("book", "")).another).fair);
}

#[test]
fn the_pages_keys_change_nothing_about_a_game() {
    assert_eq!(open("#preset=book&show=odds&ask=P22"), open("#preset=book"));
}

#[test]
fn a_preset_is_what_the_general_reader_makes_of_its_file() {
    for preset in PRESETS {
        assert_eq!(preset.record().map(|record| record.cave), cave_file::read(preset.text));
    }
}

#[test]
fn nothing_is_offered_to_grab_on_the_agents_turn() {
    let duel = "game: duel\n. . W .\n. . . .\n. . . .\n1> G 2< .";
    let grabs = |actions| at_end_of(&played(duel, actions).link()).offers.grab;
    assert_eq!((grabs("FF"), grabs("FFL")), (true, false));
}

#[test]
fn the_guide_remembers_a_pit_that_it_has_proved() {
    let tip = at_end_of("#preset=book&actions=FLLFRFRFF").tip.unwrap().words.to_string();
    assert!(tip.contains("One is in [3,1], and there may be another."), "{tip}");
}

#[test]
fn gold_is_lost_with_its_carrier() {
    let duel = "game: duel\n. . W 2<\n. . . .\n. . . .\n1> G P .";
    assert!(at_end_of(&played(duel, "FLGL").link()).view.goal.contains("Player 1 took the gold"));
    assert!(at_end_of(&played(duel, "FLGLF").link()).view.goal.contains("lost with player 1"));
}

#[test]
fn the_goal_says_when_a_shot_has_cut_the_way_home() {
    let goal = |actions| {
        let game = crate::support::played(
            "game: wumplus | . . # . | > . PM G | . . # # | W . . .",
            actions,
        );
        wumpus::game::view::View::of(&game, Lens::default()).goal
    };
    assert!(goal("FFFGLL").starts_with("Go back to the ladder"));
    assert!(goal("FFFGLLS").starts_with("The way that you came is deadly now"));
}
