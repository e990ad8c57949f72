//! How a square of a cave looks, given what is to be shown of it.

use super::{Art, Certainty, Figure, Ground, Tile, Tone};
use crate::{
    reasoning::knowledge::History,
    world::{cave::Thing, grid::Square},
};

/// In the order that they catch the eye.
const THINGS: [Thing; 5] = [Thing::Wall, Thing::Wumpus, Thing::Supmuw, Thing::Gold, Thing::Pit];

/// Says what the viewer is shown of one thing on one square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum Shown {
    #[default]
    Nothing,
    Seen,
    Proved,
    Refuted,
    Suspected,
    Marked,
    Revealed,
}

/// Collects all that the viewer is shown of one square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Appearance {
    pub lit: bool,
    pub uncovered: bool,
    pub exit: bool,
    pub safe: bool,
    pub stench: bool,
    pub breeze: bool,
    pub moo: bool,
    pub wumpus_dead: bool,
    /// Whether the wumpus that is proved to be here may be either dead or alive.
    pub wumpus_perhaps_dead: bool,
    pub supmuw_dead: bool,
    /// Whether a supmuw here is known to be in the stench.
    pub supmuw_wild: bool,
    /// By [`Thing`].
    pub things: [Shown; 5],
}

impl Shown {
    /// An appearance's `things`: this for each that is there, and nothing for the others.
    pub fn wherever(self, is_there: impl Fn(Thing) -> bool) -> [Self; 5] {
        std::array::from_fn(|thing| if is_there(Thing::ALL[thing]) { self } else { Self::Nothing })
    }
}

impl Appearance {
    /// Makes an appearance that shows only what was sensed on the square.
    pub fn sensed(square: Square, history: &History) -> Self {
        Self {
            lit: history.visited.contains(square),
            exit: history.briefing.start.square == square,
            stench: history.stenches.contains(square),
            breeze: history.breezes.contains(square),
            moo: history.moos.contains(square),
            supmuw_dead: !history.supmuw_alive,
            ..Self::default()
        }
    }

    /// Builds the tile that draws this appearance.
    pub fn tile(self) -> Tile {
        let ground = match self {
            Self { lit: true, .. } => Ground::Lit,
            Self { uncovered: true, .. } => Ground::Uncovered,
            _ => Ground::Dark,
        };
        let mut parts = self.parts(&[Shown::Seen, Shown::Revealed, Shown::Proved]);
        let has_things = !parts.is_empty();
        for (shown, art, word) in [
            (self.safe && !self.lit, Art::Safe, "safe"),
            (self.exit, Art::Exit, "exit"),
            (self.stench, Art::Stench, "stench"),
            (self.breeze, Art::Breeze, "breeze"),
            (self.moo, Art::Moo, "moo"),
        ] {
            let certainty = match art {
                Art::Safe => Certainty::Proved,
                _ if self.lit => Certainty::Seen,
                _ => Certainty::Revealed,
            };
            parts.extend(shown.then(|| (Figure { art, certainty }, word.to_owned())));
        }
        parts.extend(self.parts(&[Shown::Suspected, Shown::Marked]));
        let (figures, words): (Vec<Figure>, Vec<String>) = parts.into_iter().unzip();
        let first = figures.first().copied();
        let proved_thing =
            has_things && first.is_some_and(|figure| figure.certainty == Certainty::Proved);
        let caption = match &words[..] {
            [only] if proved_thing => format!("{only}, proved"),
            _ => words[..words.len().min(4)].join(" · "),
        };
        Tile {
            ground,
            caption,
            tone: first.map_or(Tone::Plain, tone),
            notes: self.notes(),
            description: self.describe(&figures, &words),
            figures,
        }
    }

    fn is_dead(self, thing: Thing) -> bool {
        (thing == Thing::Wumpus && self.wumpus_dead) || (thing == Thing::Supmuw && self.supmuw_dead)
    }

    fn parts(self, kinds: &[Shown]) -> Vec<(Figure, String)> {
        let part = |thing: Thing| {
            let shown = self.things[thing as usize];
            let (certainty, mark) = match shown {
                _ if !kinds.contains(&shown) => return None,
                Shown::Seen => (Certainty::Seen, ""),
                Shown::Proved => (Certainty::Proved, ""),
                Shown::Suspected => (Certainty::Suspected, "?"),
                Shown::Marked => (Certainty::Marked, "?"),
                _ => (Certainty::Revealed, ""),
            };
            let (art, state) = match thing {
                _ if self.is_dead(thing) => (Art::of(thing, true), "dead "),
                Thing::Supmuw if self.supmuw_wild => (Art::WildSupmuw, "wild "),
                _ => (Art::of(thing, false), ""),
            };
            let doubt =
                if thing == Thing::Wumpus && self.wumpus_perhaps_dead { " (dead?)" } else { "" };
            Some((Figure { art, certainty }, format!("{state}{thing}{mark}{doubt}")))
        };
        THINGS.into_iter().filter_map(part).collect()
    }

    fn notes(self) -> Vec<String> {
        let signs = [
            (self.exit, "exit"),
            (self.stench, "stench"),
            (self.breeze, "breeze"),
            (self.moo, "moo"),
            (self.safe && !self.lit, "safe"),
        ];
        let mut notes: Vec<String> =
            signs.iter().filter(|(shown, _)| *shown).map(|(_, word)| (*word).to_owned()).collect();
        for (&thing, word) in Thing::ALL.iter().zip(["pit", "wump", "gold", "supm", "wall"]) {
            match self.things[thing as usize] {
                Shown::Nothing => {}
                Shown::Refuted => notes.push(format!("~{word}")),
                Shown::Suspected | Shown::Marked => notes.push(format!("{word}?")),
                _ if self.is_dead(thing) => notes.push(format!("{word}(x)")),
                _ if thing == Thing::Wumpus && self.wumpus_perhaps_dead => {
                    notes.push(format!("{word}(?)"))
                }
                _ => notes.push(word.to_owned()),
            }
        }
        notes
    }

    fn describe(self, figures: &[Figure], words: &[String]) -> String {
        let said = figures.iter().zip(words).map(|(figure, word)| match figure.certainty {
            Certainty::Proved => format!("{word} (proved)"),
            Certainty::Suspected | Certainty::Marked => {
                format!("perhaps {}", word.trim_end_matches('?'))
            }
            _ => word.clone(),
        });
        let ground = if self.lit { "lit" } else { "unvisited" };
        std::iter::once(ground.to_owned()).chain(said).collect::<Vec<_>>().join(", ")
    }
}

fn tone(figure: Figure) -> Tone {
    match figure.art {
        _ if matches!(figure.certainty, Certainty::Suspected | Certainty::Marked) => Tone::Plain,
        Art::Pit | Art::Wumpus | Art::WildSupmuw => Tone::Bad,
        Art::Gold => Tone::Gold,
        Art::Safe => Tone::Good,
        _ => Tone::Plain,
    }
}
