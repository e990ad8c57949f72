//! Classic: the book's game.

use super::{Descriptor, GameKind, exploration};
use crate::{
    reasoning::agents::Agent,
    world::{
        cave::{
            Chance, Date, Deal, Fairness, MoveKind, Numbering, Pits, Random, Rulebook, Scoring,
            Setting, Setup, Thing,
        },
        engine::Briefing,
        grid::Size,
    },
};

/// These are the rules and the default settings of the book's game.
pub const RULEBOOK: Rulebook = Rulebook {
    name: GameKind::Classic.name(),
    players: 1,
    is_explored: true,
    moves: MoveKind::Actions,
    numbering: Numbering::Book,
    sides: 2..=Size::LONGEST_SIDE as u8,
    usual_size: Size::BOOK,
    things: &[Thing::Pit, Thing::Wumpus, Thing::Gold],
    single_things: &[],
    usual_golds: 1,
    goal: Thing::Gold,
    settings: &[Setting::Scoring, Setting::Prices, Setting::Arrows, Setting::Pits, Setting::Seed],
    usual_scoring: Scoring::Book,
    usual_pits: Chance::percent(20),
    usual_walls: Chance::NEVER,
    hit_chance: Chance::ALWAYS,
    action_limit: |size| (10 * size.area()).max(1000),
    deal,
    pit_free_squares: 1,
    fair_levels: &[Fairness::Easy, Fairness::Medium, Fairness::Hard],
};

pub const CLASSIC: Descriptor = Descriptor {
    rulebook: RULEBOOK,
    best_agent: Agent::Optimal,
    measure: exploration::MEASURE,
    deal_fairly: exploration::deal_fairly,
    rate: exploration::rate,
    say_rating: exploration::say_rating,
    summary: "Find the gold in a dark cave.",
    how_to_play: &[
        "Find the gold, grab it where you see a glitter, and climb out where you came in.",
        "A breeze means a pit on one of the four squares beside you. A stench means that a \
         wumpus, a hungry beast, is beside you. Walking into either kills.",
        "You usually have one arrow for each wumpus. It flies straight ahead, and a scream tells \
         you that it killed one.",
        "By the book, every action costs a point, turning too. A bump means that you walked into the edge.",
        "Watch lets an agent, a program that reasons, play for you. Why? shows the knowledge base, \
         which is all that can be proved from what has been sensed.",
    ],
    greeting: "Keys: the arrows, or F forward, L left, R right; G grab, S or Space shoot, C climb; \
               B back, ? help, Q quit.",
    prompt: "Your move:",
};

fn deal(deal: &Deal, setup: &mut Setup, random: &mut Random) {
    let others = setup.start_in_corner();
    setup.dig_pits(&others, random);
    setup.all_mut(Thing::Wumpus).extend(random.pick_distinct(&others, deal.wumpuses));
    setup.all_mut(Thing::Gold).extend(random.pick_distinct(&others, deal.golds));
}

/// Returns the deal of a date's cave: medium, and hard on every third day of a month. Links hold
/// dates, so this never changes.
pub fn daily(date: Date) -> Deal {
    let level =
        if date.day_of_month().is_multiple_of(3) { Fairness::Hard } else { Fairness::Medium };
    let mut deal = Deal { size: Size::of_side(6), fair: Some(level), ..Deal::of(&RULEBOOK) };
    deal.rules.pits = Pits::Chance(Chance::percent(15));
    deal.rules.seed = date.seed();
    deal
}

/// Returns the briefing under the book's own rules, for which the opening table is computed.
pub fn book_briefing() -> Briefing {
    let deal = Deal::of(&RULEBOOK);
    Briefing::of(&deal.draw(&mut deal.random()).expect("the book's deal is valid"))
}
