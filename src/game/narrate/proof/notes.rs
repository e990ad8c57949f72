//! What a reader must know before the first step of a proof.

use super::phrases::{TURNS_WILD, named, one_of};
use crate::{
    game::narrate::symbols,
    reasoning::knowledge::{Atom, Evidence, History, Proof, Question},
    world::{cave::Thing, grid::Square},
};

/// The largest number of a question's percept symbols that are explained.
const MOST_EXPLAINED: usize = 3;

pub struct Note {
    pub words: String,
    /// The same in the book's notation.
    pub symbols: String,
}

/// What has happened that changes the meaning of a question's symbols.
pub fn events(question: &Question, history: &History) -> Vec<String> {
    let is_asked = |square| question.symbols.contains(&Atom::Thing(Thing::Gold).at(square));
    let grabs = history.grabbed.iter().filter(|&square| is_asked(square));
    let asks_safety = question.symbols.iter().any(|symbol| symbol.atom == Atom::Safe);
    let kills = history.evidence.iter().filter_map(|&evidence| match evidence {
        Evidence::Shot { from, killed: Some(creature), before } if asks_safety => {
            // While one of several wumpuses lives, the proof itself speaks of the dead.
            let was_last = usize::from(before.screams) + 1 == history.briefing.wumpuses;
            (creature == Thing::Supmuw || was_last).then(|| kill(from.square, creature, history))
        }
        _ => None,
    });
    grabs
        .map(|square| format!("You took the gold from {square}, so none lies there now."))
        .chain(kills)
        .collect()
}

fn kill(from: Square, creature: Thing, history: &History) -> String {
    let has_several = history.briefing.count(creature) > Some(1);
    let upshot = match (has_several, history.supmuw_alive) {
        (false, true) => "it cannot eat you, but its stench still turns the supmuw wild",
        (false, false) => "it no longer bears on what is safe",
        (true, true) => "none can eat you, but their stench still turns the supmuw wild",
        (true, false) => "none of them bears on what is safe",
    };
    let last = if has_several { "last " } else { "" };
    format!("Your shot from {from} killed the {last}{creature}, so {upshot}.")
}

/// What the question's symbols stand for, where the proof has that in their place.
pub fn meanings(question: &Question, proof: &Proof, history: &History) -> Vec<Note> {
    let signs = question.symbols.iter().filter_map(|symbol| match symbol.atom {
        Atom::Sign(of) => Some(sign_meaning(of, symbol.square, history)),
        _ => None,
    });
    let mut notes: Vec<Note> = signs.take(MOST_EXPLAINED).collect();
    // A conclusion that is drawn from plain facts says for itself why they make the square safe.
    if history.supmuw_alive && !(question.subject.is_some() && proof.is_of_plain_facts()) {
        let safety = question.symbols.iter().find(|symbol| symbol.atom == Atom::Safe);
        notes.extend(safety.map(|symbol| safety_meaning(symbol.square, history)));
    }
    notes
}

fn sign_meaning(of: Thing, square: Square, history: &History) -> Note {
    let sources = Evidence::sources(of, square, history.size());
    let (symbol, sign) = (symbols::symbol(Atom::Sign(of).at(square)), symbols::sign(of));
    let options = one_of(sources.iter().map(|literal| literal.symbol.square));
    Note {
        words: format!(
            "By the {sign} rule, {symbol} says that {} is in {options}.",
            named(of, history)
        ),
        symbols: format!("{symbol} ⇔ {}", symbols::clause(sources)),
    }
}

/// A note on what `OK` means for a square while the supmuw is alive.
fn safety_meaning(square: Square, history: &History) -> Note {
    let written = |atom: Atom| symbols::symbol(atom.at(square));
    let [pit, supmuw] = [Thing::Pit, Thing::Supmuw].map(|thing| written(Atom::Thing(thing)));
    let (safe, stench) = (written(Atom::Safe), written(Atom::Sign(Thing::Wumpus)));
    let (or_wumpus, or_its_symbol) = match history.background().no_living_wumpus_now(square) {
        None => Default::default(),
        Some(ways) if ways.len() == 1 => (
            format!("{}, ", named(Thing::Wumpus, history)),
            format!("{} ∨ ", symbols::clause([!ways[0]])),
        ),
        Some(ways) => ("a living wumpus, ".to_owned(), format!("¬({}) ∨ ", symbols::clause(ways))),
    };
    Note {
        words: format!(
            "A square is deadly if it holds {or_wumpus}a pit with no supmuw to catch you, or the \
             supmuw in a stench: {TURNS_WILD}."
        ),
        symbols: format!("¬{safe} ⇔ {or_its_symbol}({pit} ∧ ¬{supmuw}) ∨ ({supmuw} ∧ {stench})"),
    }
}
