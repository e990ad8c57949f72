//! Links: the fragment of a URL, typed by hand or packed by Share.

use super::{Record, moves, packed, presets::Preset, settings};
use crate::{
    error::{Result, error, quoted, require},
    game::kinds::classic,
    reasoning::agents::Agent,
    world::cave::{Cave, Deal, Fairness, Pits, Seed, Setting},
};

/// More than any game's record needs.
const LONGEST: usize = 100_000;
const PACKED_KEY: &str = "w1";
const AGENT_KEYS: [&str; 2] = ["agent", "agent2"];
const POSITION_KEYS: [&str; 5] = ["actions", "at", "square", AGENT_KEYS[0], AGENT_KEYS[1]];
/// The overlays and the question are the page's to read. They change nothing about the game.
const PAGE_KEYS: [&str; 2] = ["show", "ask"];

/// Writes the URL fragment, with its `#`, that opens the record.
pub fn write(record: &Record) -> String {
    format!("#{PACKED_KEY}={}", packed::pack(record))
}

/// A typed link that deals a fresh cave each time.
pub fn write_deal(deal: &Deal) -> String {
    let mut pairs = vec![("game", deal.rules.game.to_string()), ("size", deal.size.to_string())];
    let usual = Deal::of(deal.rules.game);
    if deal.wumpuses != usual.wumpuses {
        pairs.push(("wumpuses", deal.wumpuses.to_string()));
    }
    if deal.golds != usual.golds {
        pairs.push(("golds", deal.golds.to_string()));
    }
    let rules = deal.rules.entries().filter(|&(key, _)| key != Setting::Seed);
    pairs.extend(rules.map(|(key, value)| match (key, deal.rules.pits) {
        (Setting::Pits, Pits::Exactly(count)) => ("pit-count", count.to_string()),
        _ => (key.name(), value),
    }));
    pairs.push(("fair", deal.fair.map_or("no", Fairness::name).to_owned()));
    format!("#{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish())
}

/// Tests whether the text is meant as a link rather than as a cave file or a name.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    let one_line = !text.contains(['\n', '\r']);
    one_line
        && (text.starts_with('#')
            || text.contains("://")
            || text.split('=').next() == Some(PACKED_KEY))
}

/// Reads a whole URL or its fragment. A link that names no seed takes `fresh_seed`. The caller
/// finds the cave of a deal, and of a puzzle's name.
pub fn read(
    text: &str,
    fresh_seed: Seed,
    deal: impl FnOnce(&Deal) -> Result<Cave>,
    puzzle: fn(&str) -> Result<Cave>,
) -> Result<Record> {
    require!(text.len() <= LONGEST, TooLarge, "the link is longer than {LONGEST} characters");
    let text = text.trim();
    require!(
        text.contains('#') || !text.contains("://"),
        Syntax,
        "the link holds no cave: it has no part after #"
    );
    let pairs = pairs(text.split_once('#').map_or(text, |(_, fragment)| fragment))?;
    let pairs: Vec<(&str, &str)> =
        pairs.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect();
    let (position, settings): (Vec<_>, Vec<_>) =
        pairs.iter().partition(|(key, _)| POSITION_KEYS.contains(key));
    let whole = settings
        .iter()
        .find(|(key, _)| matches!(*key, "preset" | "daily" | "puzzle") || is_packed_key(key));
    if let Some((whole_key, _)) = whole
        && let Some((other, _)) = settings.iter().find(|(key, _)| key != whole_key)
    {
        return Err(error!(
            Syntax,
            "the link names a whole cave, so it cannot also set {}",
            quoted(other)
        ));
    }
    let mut record = match whole {
        Some(&("preset", name)) => Preset::named(name)?.record()?,
        Some(&("daily", date)) => Record::of(deal(&classic::daily(date.parse()?))?),
        Some(&("puzzle", name)) => Record::of(puzzle(name)?),
        Some(&(key, data)) => read_packed(key, data)?,
        None => Record::of(deal(&read_deal(&settings, fresh_seed)?)?),
    };
    read_position(&mut record, &position)?;
    Ok(record)
}

/// Reads the deal that a typed link's settings ask for.
pub fn read_settings(fragment: &str, fresh_seed: Seed) -> Result<Deal> {
    let pairs = pairs(fragment.trim_start_matches('#'))?;
    read_deal(
        &pairs.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect::<Vec<_>>(),
        fresh_seed,
    )
}

pub(crate) fn read_packed(key: &str, data: &str) -> Result<Record> {
    require!(key == PACKED_KEY, TooNew, "{}", packed::TOO_NEW);
    packed::unpack(data)
}

pub(crate) fn is_packed_key(key: &str) -> bool {
    key.strip_prefix('w').is_some_and(|version| version.parse::<u32>().is_ok())
}

fn pairs(fragment: &str) -> Result<Vec<(String, String)>> {
    let mut pairs: Vec<(String, String)> = Vec::new();
    for (key, value) in form_urlencoded::parse(fragment.as_bytes()) {
        let key = key.trim().to_ascii_lowercase();
        require!(
            pairs.iter().all(|(earlier, _)| *earlier != key),
            Syntax,
            "the link gives {} twice",
            quoted(&key)
        );
        pairs.push((key, value.into_owned()));
    }
    pairs.retain(|(key, _)| !PAGE_KEYS.contains(&key.as_str()));
    Ok(pairs)
}

fn read_deal(settings: &[(&str, &str)], fresh_seed: Seed) -> Result<Deal> {
    let mut deal = settings::read(settings)?;
    if settings.iter().all(|&(key, value)| key != "seed" || value.trim().is_empty()) {
        deal.rules.seed = fresh_seed;
    }
    // A link that asks for no more than a game gets a cave worth playing.
    if settings.iter().all(|&(key, _)| key == "game") {
        deal.fair = deal.rules.game.usual_fairness();
    }
    Ok(deal)
}

fn read_position(record: &mut Record, position: &[(&str, &str)]) -> Result<()> {
    let value_of =
        |name: &str| position.iter().find(|(key, _)| *key == name).map(|&(_, value)| value);
    if let Some(actions) = value_of("actions") {
        record.moves = moves::read(actions, &record.cave)?;
        record.at = record.moves.len();
    }
    if let Some(at) = value_of("at") {
        let last = record.moves.len();
        let within = at.parse().ok().filter(|&at| at <= last);
        record.at = within.ok_or_else(|| {
            error!(Syntax, "\"at\" is a move from 0 to {last}, not {}", quoted(at))
        })?;
    }
    for (seat, key) in AGENT_KEYS.into_iter().enumerate() {
        if let Some(name) = value_of(key) {
            record.viewpoint.agents[seat] = Agent::or_person(name)?;
        }
    }
    if let Some(square) = value_of("square") {
        record.viewpoint.selected = Some(moves::read_square(square, &record.cave)?);
    }
    Ok(())
}
