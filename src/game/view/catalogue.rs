//! What there is to choose from, so that the page's menus and forms know no rules.

use crate::{
    data::view_type,
    game::{
        formats::presets::{PRESETS, Preset},
        kinds::GameKind,
    },
    reasoning::agents::Agent,
    words::capitalised,
    world::cave::{Fairness, MoveKind, Rulebook, Rules, Scoring, Thing},
};

view_type! {
    pub struct Catalogue {
        pub games: Vec<GameEntry>,
    }

    pub struct GameEntry {
        pub game: GameKind,
        pub title: String,
        pub summary: String,
        /// The usual choice first.
        pub agents: Vec<AgentEntry>,
        pub players: usize,
        /// Whether it has a knowledge base. Users' own agents play only such games.
        pub is_explored: bool,
        /// Whether a move is a square, and not an action.
        pub moves_are_squares: bool,
        /// Whether it can be played with its size hidden, as in the course tournament.
        pub can_hide_size: bool,
        pub how_to_play: Vec<String>,
        pub presets: Vec<PresetEntry>,
        /// The settings of its deal, as a typed link words them, with their defaults.
        pub settings: Vec<(String, String)>,
        pub scorings: Vec<String>,
        /// The fair deals on offer.
        pub difficulties: Vec<Fairness>,
        pub usual_difficulty: Option<Fairness>,
        pub side: u8,
        pub longest_side: u8,
    }

    pub struct AgentEntry {
        pub agent: Agent,
        pub title: String,
    }

    pub struct PresetEntry {
        pub name: String,
        pub title: String,
    }
}

impl Catalogue {
    pub fn complete() -> Self {
        Self { games: GameKind::ALL.iter().copied().map(entry).collect() }
    }
}

fn entry(kind: GameKind) -> GameEntry {
    let (descriptor, game) = (kind.descriptor(), kind.rulebook());
    let is_of_game =
        |preset: &&Preset| preset.record().is_ok_and(|record| record.cave.rules.game == game);
    let preset_entry = |preset: &Preset| PresetEntry {
        name: preset.name.to_owned(),
        title: preset.title.to_owned(),
    };
    let agent_entry = |&agent: &Agent| AgentEntry { agent, title: agent.title().to_owned() };
    GameEntry {
        game: kind,
        title: capitalised(game.name),
        summary: descriptor.summary.to_owned(),
        agents: descriptor.agents.iter().map(agent_entry).collect(),
        presets: PRESETS.iter().filter(is_of_game).map(preset_entry).collect(),
        players: game.players,
        is_explored: game.is_explored,
        moves_are_squares: game.moves == MoveKind::Squares,
        can_hide_size: game.can_hide_size(),
        how_to_play: descriptor.how_to_play.iter().map(|&rule| rule.to_owned()).collect(),
        settings: settings(game),
        scorings: Scoring::ALL
            .iter()
            .map(|scoring| scoring.name())
            .filter(|name| Rules::of(game).set("scoring", name).is_ok())
            .map(str::to_owned)
            .collect(),
        difficulties: game.fair_levels.to_vec(),
        usual_difficulty: game.usual_fairness(),
        side: game.usual_size.width(),
        longest_side: *game.sides.end(),
    }
}

/// Arrows and prices have an empty default, since they follow from the other settings.
fn settings(game: &'static Rulebook) -> Vec<(String, String)> {
    let mut settings = Vec::new();
    let mut add = |key: &str, value| settings.push((key.to_owned(), value));
    Rules::of(game).entries().for_each(|(key, value)| add(key, value));
    for (thing, usual) in [(Thing::Wumpus, 1), (Thing::Gold, game.usual_golds)] {
        if game.most(thing) > 1 {
            add(thing.plural(), usual.to_string());
        }
    }
    for key in ["arrows", "prices"] {
        if game.settings.contains(&key) {
            add(key, String::new());
        }
    }
    settings
}
