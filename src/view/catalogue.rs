//! What there is to choose from, so that the page's menus and forms know no rules.

use crate::{
    agents::Agent,
    cave::{Fairness, GameKind, Rules},
    formats::presets::PRESETS,
    narrate::{manual, words::capitalised},
};

view_type! {
    pub struct Catalogue {
        pub games: Vec<GameEntry>,
    }

    pub struct GameEntry {
        pub game: GameKind,
        pub title: String,
        /// The usual choice first.
        pub agents: Vec<AgentEntry>,
        pub players: usize,
        /// Whether users' own agents can play it.
        pub takes_guests: bool,
        pub how_to_play: Vec<String>,
        pub presets: Vec<PresetEntry>,
        /// The settings of its deal, as a typed link words them, with their defaults.
        pub settings: Vec<(String, String)>,
        /// The fair deals on offer.
        pub difficulties: Vec<Fairness>,
        pub usual_difficulty: Option<Fairness>,
        pub side: u8,
        pub longest_side: u8,
    }

    pub struct AgentEntry {
        pub agent: Agent,
        /// Whether it must be asked in the worker.
        pub slow: bool,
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

fn entry(game: GameKind) -> GameEntry {
    let presets = PRESETS
        .iter()
        .filter(|preset| preset.record().is_ok_and(|record| record.cave.rules.game == game));
    GameEntry {
        game,
        title: capitalised(game.name()),
        agents: Agent::of_game(game)
            .iter()
            .map(|&agent| AgentEntry {
                agent,
                slow: agent.is_slow_in(game),
                title: manual::title(agent),
            })
            .collect(),
        presets: presets
            .map(|preset| PresetEntry {
                name: preset.name.to_owned(),
                title: preset.title.to_owned(),
            })
            .collect(),
        players: game.players(),
        takes_guests: matches!(game, GameKind::Classic | GameKind::Wumplus),
        how_to_play: manual::how_to_play(game).iter().map(|&rule| rule.to_owned()).collect(),
        settings: Rules::of(game).entries().map(|(key, value)| (key.to_owned(), value)).collect(),
        difficulties: Fairness::levels(game).to_vec(),
        usual_difficulty: Fairness::usual(game),
        side: game.default_size().width(),
        longest_side: game.longest_side(),
    }
}
