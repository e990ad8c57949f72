use wumpus::{
    Agent,
    game::play::fair,
    world::cave::{Cave, Fairness, Thing},
};

use crate::support::{at, cave, finish, knowledge, open, played};

pub fn share(deal: &str, holds: impl Fn(&Cave) -> bool) -> f64 {
    const CAVES: u32 = 20_000;
    (0..CAVES).filter(|seed| holds(&cave(&format!("#{deal}&seed={seed}")))).count() as f64
        / f64::from(CAVES)
}

/// Within four standard errors of 20,000 caves.
#[track_caller]
pub fn assert_near(measured: f64, expected: f64) {
    let error = (expected * (1.0 - expected) / 20_000.0).sqrt();
    assert!((measured - expected).abs() <= 4.0 * error, "{measured} is not about {expected}");
}

#[test]
fn the_plain_deal_has_the_books_odds() {
    assert_near(share("", |cave| cave.has(Thing::Pit, at(4, 4))), 0.2);
    assert_near(share("", |cave| cave.wumpus() == Some(at(2, 1))), 1.0 / 15.0);
    assert_near(share("", |cave| cave.all(Thing::Gold).first() == cave.wumpus()), 1.0 / 15.0);
    assert_near(share("", |cave| cave.is_breezy(at(1, 1)) || cave.smells(at(1, 1))), 0.445);
    assert_near(share("", |cave| cave.things_on(at(1, 1)).next().is_some()), 0.0);
    assert_near(share("pit-count=3", |cave| cave.all(Thing::Pit).len() == 3), 1.0);
    assert_near(share("pit-count=3", |cave| cave.has(Thing::Pit, at(1, 2))), 0.2);
}

#[test]
fn caves_are_rated() {
    assert_eq!(fair::rate(&cave(". . W | . G . | > . .")), Some(Fairness::Easy));
    assert_eq!(fair::rate(&cave("book")), Some(Fairness::Medium));
    assert_eq!(fair::rate(&cave(". . WG | . . . | > . .")), Some(Fairness::Hard));
    assert_eq!(fair::rate(&cave(". . G | . . . | > P .")), None);
    assert_eq!(fair::rate(&cave(". . G | W . . | > . .")), None, "a speculative shot is not fair");
}

#[test]
fn a_fair_deal_has_the_difficulty_asked_for() {
    for level in [Fairness::Easy, Fairness::Medium, Fairness::Hard] {
        for seed in 0..30 {
            assert_eq!(
                fair::rate(&cave(&format!("#size=5x4&seed={seed}&fair={level}"))),
                Some(level)
            );
        }
    }
    assert_eq!(fair::rate(&cave("#")), Some(Fairness::Medium));
}

#[test]
fn impossible_settings_get_a_message() {
    let message = |link| open(link).unwrap_err().to_string();
    let hopeless = message("#pits=1&fair=easy&seed=7");
    assert!(hopeless.starts_with("no easy fair cave turned up on 4x4 with pits 1 and seed 7"));
    assert_eq!(message("#pit-count=16"), "a 4x4 cave has room for 15 pits, not 16");
    assert!(message("#size=65x4").contains("2 to 64"));
}

#[test]
fn where_drawing_gives_up_things_are_moved_until_the_cave_is_fair() {
    for (deal, level) in [
        ("size=64", Fairness::Easy),
        ("size=64", Fairness::Medium),
        ("size=64", Fairness::Hard),
        ("size=64x2", Fairness::Hard),
        ("size=9&pit-count=50", Fairness::Medium),
        ("game=wumplus&size=14&pits=0.35", Fairness::Hard),
    ] {
        let source = format!("#{deal}&fair={level}&seed=3");
        let mut game = played(&source, "");
        assert_eq!(fair::rate(game.cave()), Some(level), "{source}");
        finish(&mut game, Agent::Logic);
        assert!(knowledge(&game).history().has_all_gold(), "{source}");
    }
}
