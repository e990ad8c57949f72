//! What there is to choose from, so that the page's menus and forms know no rules.

use crate::{
    data::view_type,
    game::{
        formats::presets::{PRESETS, Preset},
        kinds::GameKind,
    },
    reasoning::agents::Agent,
    words::capitalised,
    world::cave::{Fairness, Field, MoveKind, Rulebook, Rules, Setting, Thing},
};

view_type! {
    /// Describes the games for the page's menus.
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
        /// Whether it has a knowledge base.
        pub is_explored: bool,
        /// Whether users' own agents play it.
        pub takes_guests: bool,
        pub moves: MoveKind,
        /// Whether it can be played with its size hidden, as in the course tournament.
        pub can_hide_size: bool,
        pub how_to_play: Vec<String>,
        pub presets: Vec<PresetEntry>,
        /// The settings of its deal, as a typed link words them, with their defaults.
        pub settings: Vec<(String, String)>,
        /// How the form asks for those that have no special controls.
        pub fields: Vec<FormField>,
        /// The fair deals on offer.
        pub difficulties: Vec<Fairness>,
        pub usual_difficulty: Option<Fairness>,
        pub side: u8,
        pub longest_side: u8,
    }

    #[derive(Default)]
    pub struct FormField {
        pub key: String,
        pub label: String,
        /// Each value that a menu offers, with its title. A box to type in has none.
        pub options: Vec<(String, String)>,
        /// What a box for text shows while it is empty. A box for a number has none.
        pub example: Option<String>,
        pub is_folded: bool,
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
    /// Builds the catalogue of every game.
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
        agents: descriptor.agents().iter().map(agent_entry).collect(),
        presets: PRESETS.iter().filter(is_of_game).map(preset_entry).collect(),
        players: game.players,
        is_explored: game.is_explored,
        takes_guests: game.takes_guests(),
        moves: game.moves,
        can_hide_size: game.can_hide_size(),
        how_to_play: descriptor.how_to_play.iter().map(|&rule| rule.to_owned()).collect(),
        settings: settings(game),
        fields: fields(game),
        difficulties: game.fair_levels.to_vec(),
        usual_difficulty: game.usual_fairness(),
        side: game.usual_size.width(),
        longest_side: *game.sides.end(),
    }
}

/// A setting that follows from the others has an empty default.
fn settings(game: &'static Rulebook) -> Vec<(String, String)> {
    let usual = |key: &Setting| (key.to_string(), key.write(&Rules::of(game)).unwrap_or_default());
    let counts = counts(game).map(|(thing, usual)| (thing.plural().to_owned(), usual.to_string()));
    game.settings.iter().map(usual).chain(counts).collect()
}

/// The things of which a deal may ask for more than one, with their usual numbers.
fn counts(game: &Rulebook) -> impl Iterator<Item = (Thing, usize)> {
    let all = [(Thing::Wumpus, 1), (Thing::Gold, game.usual_golds)];
    all.into_iter().filter(|&(thing, _)| game.most(thing) > 1)
}

fn fields(game: &'static Rulebook) -> Vec<FormField> {
    let plain = |key: &str, label: &str, is_folded| FormField {
        key: key.to_owned(),
        label: label.to_owned(),
        is_folded,
        ..FormField::default()
    };
    let field = |&setting: &Setting| {
        let key = setting.name();
        Some(match setting.field() {
            Field::Special => return None,
            Field::Number(label) => plain(key, label, false),
            Field::Folded(label, example) => {
                FormField { example: Some(example.to_owned()), ..plain(key, label, true) }
            }
            Field::Menu(label, options) => {
                let offered =
                    options.iter().filter(|(value, _)| Rules::of(game).set(setting, value).is_ok());
                let options = offered.map(|&(value, title)| (value.into(), title.into())).collect();
                FormField { options, ..plain(key, label, false) }
            }
        })
    };
    let counts =
        counts(game).map(|(thing, _)| plain(thing.plural(), &capitalised(thing.plural()), true));
    counts.chain(game.settings.iter().filter_map(field)).collect()
}
