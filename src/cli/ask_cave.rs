//! `play --ask`: setting a cave up by question and answer.

use anyhow::{Result, bail, ensure};

use super::terminal::ask;
use crate::{
    Facing, Square,
    game::play::editor,
    world::{
        cave::{Cave, Deal, MoveKind, Setup, Thing},
        grid::{Pose, Size},
    },
};

/// `None` is the end of the input. The deal gives the game, the rules and the usual size.
pub fn ask_cave(deal: &Deal) -> Result<Option<Cave>> {
    let game = deal.rules.game;
    let mut size = deal.size;
    if !game.has_one_size() {
        let answer = ask(&format!("Size (WxH; Enter for {size})?"), |text| {
            let size: Size = if text.is_empty() { size } else { text.parse()? };
            game.check_size(size)?;
            Ok(size)
        })?;
        let Some(answer) = answer else { return Ok(None) };
        size = answer;
    }
    let mut setup = Setup::empty(deal.rules, size);
    for seat in 0..game.players {
        let Some(start) = ask_start(&setup, seat)? else { return Ok(None) };
        setup.starts[seat] = Some(start);
    }
    for thing in [Thing::Wumpus, Thing::Gold, Thing::Pit, Thing::Supmuw, Thing::Wall] {
        if game.has(thing) {
            let Some(answer) = ask_thing(&setup, thing)? else { return Ok(None) };
            setup = answer;
        }
    }
    Ok(Some(setup.validate()?))
}

fn ask_start(setup: &Setup, seat: usize) -> Result<Option<Pose>> {
    let game = setup.rules.game;
    let who =
        if game.players > 1 { format!("player {}", seat + 1) } else { "the player".to_owned() };
    let usual = editor::blank(game).starts[seat]
        .map(|start| start.square)
        .filter(|&square| setup.size().contains(square));
    let hint = usual.map_or(String::new(), |square| format!("; Enter for {}", game.label(square)));
    let square = ask(&format!("Where does {who} start (x,y{hint})?"), |text| {
        match (usual, &read_squares(text, setup)?[..]) {
            (Some(square), []) | (_, &[square]) => Ok(square),
            _ => bail!("give one square"),
        }
    })?;
    let Some(square) = square else { return Ok(None) };
    if game.moves != MoveKind::Actions {
        return Ok(Some(Pose::new(square, Facing::East)));
    }
    let facing = ask("Facing (north, east, south or west; Enter for east)?", |text| {
        let begun = Facing::ALL
            .iter()
            .copied()
            .find(|facing| facing.name().starts_with(&text.to_lowercase()));
        Ok(begun.map_or_else(|| text.parse(), Ok)?)
    })?;
    Ok(facing.map(|facing| Pose::new(square, facing)))
}

fn ask_thing(setup: &Setup, thing: Thing) -> Result<Option<Setup>> {
    let game = setup.rules.game;
    let needed = thing == game.goal;
    let none = if needed { "" } else { "; Enter for none" };
    let question = if game.single_things.contains(&thing) {
        format!("Where is the {thing} (x,y{none})?")
    } else {
        format!("Where are the {} (x,y x,y …{none})?", thing.plural())
    };
    ask(&question, |text| {
        let squares = read_squares(text, setup)?;
        ensure!(!needed || !squares.is_empty(), "the cave needs its {thing}");
        let mut setup = setup.clone();
        setup.all_mut(thing).extend(squares);
        editor::update_settings(&mut setup);
        setup.check_so_far(thing)?;
        Ok(setup)
    })
}

fn read_squares(text: &str, setup: &Setup) -> Result<Vec<Square>> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(Vec::new());
    }
    Ok(crate::game::formats::moves::read_squares(text, setup)?)
}
