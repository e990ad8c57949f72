//! The panel of conclusions.

use crate::{
    data::view_type,
    game::{
        narrate::knowledge as say,
        play::Game,
        scene::{Lens, Tone},
    },
    reasoning::knowledge::{CaveConclusions, Reasoner, Temper},
    world::{
        cave::Thing,
        grid::{Square, SquareSet},
    },
};

/// More conclusions of one kind than this are counted, not listed.
const LISTED: usize = 6;

view_type! {
    pub struct KnowledgePanel {
        /// A warning, if any conclusions may be missing.
        pub caveat: Option<String>,
        /// The new ones first. Empty while the knowledge is not shown.
        pub facts: Vec<Fact>,
    }

    pub struct Fact {
        pub text: String,
        pub tone: Tone,
        pub new: bool,
        /// The square to ask about for its proof. Of several squares, it is the first.
        pub square: Option<Square>,
    }
}

impl KnowledgePanel {
    pub(super) fn of(game: &Game, lens: Lens) -> Option<Self> {
        let now = game.position().knowledge()?;
        let mut facts = facts(now, game.previous().and_then(|earlier| earlier.knowledge()));
        let caveat = (!now.conclusions().complete).then(|| say::INCOMPLETE.to_owned());
        // Move the old facts to the end. A stable sort would do this too, but its code would add
        // kilobytes to the wasm that the page loads first.
        let old: Vec<Fact> = facts.extract_if(.., |fact| !fact.new).collect();
        facts.extend(old);
        facts.retain(|_| lens.knowledge);
        Some(Self { caveat, facts })
    }
}

fn facts(now: &Reasoner, before: Option<&Reasoner>) -> Vec<Fact> {
    let (history, known) = (now.history(), now.conclusions());
    let (all, none) = (SquareSet::full(history.size()), SquareSet::empty(history.size()));
    let earlier = before.map(Reasoner::conclusions);
    let mut facts = Vec::new();
    let dead = |known: &CaveConclusions| known.proved(Thing::Wumpus) - &known.may_live;
    let old_wumpuses = earlier.map_or(&none, |earlier| earlier.proved(Thing::Wumpus));
    let not_dead = known.proved(Thing::Wumpus) & &known.may_live;
    list(&mut facts, &not_dead, old_wumpuses, Tone::Bad, |squares| {
        say::fact(Thing::Wumpus, true, squares)
    });
    list(
        &mut facts,
        &dead(known),
        &earlier.map_or(none.clone(), dead),
        Tone::Plain,
        say::dead_wumpus,
    );
    for (thing, tone) in [
        (Thing::Gold, Tone::Gold),
        (Thing::Supmuw, Tone::Plain),
        (Thing::Pit, Tone::Bad),
        (Thing::Wall, Tone::Plain),
    ] {
        let old = earlier.map_or(&none, |earlier| &earlier.facts.yes[thing]);
        list(&mut facts, &known.facts.yes[thing], old, tone, |squares| {
            say::fact(thing, true, squares)
        });
    }
    if let Some(temper) = now.temper() {
        let tone = if temper == Temper::Friend { Tone::Good } else { Tone::Bad };
        let new = before.is_none_or(|before| before.temper().is_none());
        facts.push(Fact { text: say::temper(temper).to_owned(), tone, new, square: None });
    }
    let unvisited = &all - &history.visited;
    let old_safe = earlier.map_or(&none, |earlier| &earlier.safe);
    list(&mut facts, &(&known.safe & &unvisited), old_safe, Tone::Good, say::safe);
    // Ruling out one danger, such as a pit, on a square that is still undecided is worth a mention.
    // It is listed only on the move that proves it, to keep the list short.
    let settled = &known.safe
        | &known.facts.yes[Thing::Pit]
        | &known.must_live
        | &known.facts.yes[Thing::Wall];
    let undecided = unvisited - &settled;
    for thing in [Thing::Pit, Thing::Wumpus, Thing::Supmuw] {
        let was_open = earlier.map_or(&all, |earlier| &earlier.facts.open[thing]);
        let refuted = (&undecided & was_open) - &known.facts.maybe(thing);
        if !refuted.is_empty() && history.briefing.count(thing) != Some(0) {
            facts.push(Fact {
                text: say::fact(thing, false, &refuted),
                tone: Tone::Plain,
                new: true,
                square: refuted.first(),
            });
        }
    }
    for (count, what) in [(history.visited.len(), "visited"), (undecided.len(), "unknown")] {
        facts.push(Fact {
            text: format!("{count} {what}"),
            tone: Tone::Plain,
            new: false,
            square: None,
        });
    }
    facts
}

fn list(
    facts: &mut Vec<Fact>,
    squares: &SquareSet,
    old: &SquareSet,
    tone: Tone,
    say: impl Fn(&SquareSet) -> String,
) {
    for (group, new) in [(squares - old, true), (squares & old, false)] {
        let fact = |of: SquareSet| Fact { text: say(&of), tone, new, square: of.first() };
        if group.len() > LISTED {
            facts.push(fact(group));
        } else {
            facts.extend(group.iter().map(|square| fact(SquareSet::of(group.size(), [square]))));
        }
    }
}
