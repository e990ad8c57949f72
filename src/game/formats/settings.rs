//! A deal as links and flags word it.

use crate::{
    error::{Result, error, quoted},
    game::kinds::GameKind,
    world::cave::{Deal, Fairness, Pits, Setting, Thing, yes_or_no},
};

/// Reads a deal from its settings, each of which is a key and a value.
pub fn read(settings: &[(&str, &str)]) -> Result<Deal> {
    let name = settings.iter().find(|(key, _)| *key == "game").map(|&(_, name)| name);
    let mut deal = Deal::of(name.map_or(Ok(GameKind::Classic), str::parse)?.rulebook());
    for &(key, value) in settings {
        match key {
            "game" => {}
            "size" => deal.size = value.parse()?,
            "wumpuses" => deal.wumpuses = number_of(Thing::Wumpus, value)?,
            "golds" => deal.golds = number_of(Thing::Gold, value)?,
            "pit-count" | "pit_count" => {
                deal.rules.set(Setting::Pits, &Pits::parse_count(value)?.to_string())?
            }
            "fair" => {
                deal.fair = match yes_or_no(value) {
                    Ok(fair) => fair.then_some(Fairness::Any),
                    Err(_) => Some(value.parse()?),
                }
            }
            _ => {
                let names: Vec<_> = Setting::ALL.iter().map(|setting| setting.name()).collect();
                let place = names.iter().position(|&name| name == key).ok_or_else(|| {
                    let (key, rules) = (quoted(key), names.join(", "));
                    let known = "game, size, wumpuses, golds, pit-count, fair";
                    error!(Syntax, "there is no setting {key}: choose from {known}, {rules}")
                })?;
                deal.rules.set(Setting::ALL[place], value)?;
            }
        }
    }
    deal.check()?;
    Ok(deal)
}

fn number_of(thing: Thing, text: &str) -> Result<usize> {
    let number = text.trim().parse::<u32>().map(|number| number as usize);
    number.map_err(|_| error!(Syntax, "{} is not a number of {}", quoted(text), thing.plural()))
}
