//! Dealing a cave of any game, fair or plain.

use crate::{
    error::{Result, error, require},
    game::kinds::Descriptor,
    world::cave::{Cave, Deal, Effort, Fairness, Thing},
};

/// Generates the deal's cave, which is fair if the deal asks for that.
pub fn deal(deal: &Deal) -> Result<Cave> {
    deal_with(deal, Effort::Full)
}

/// Generates the deal's cave, or fails with `TooHard` if this effort finds no fair cave.
pub fn deal_with(deal: &Deal, effort: Effort) -> Result<Cave> {
    let Some(wanted) = deal.fair else { return deal.draw(&mut deal.random()) };
    deal.check()?;
    let found = (Descriptor::of(deal.rules.game).deal_fairly)(deal, wanted, effort)?;
    let level = if wanted == Fairness::Any { String::new() } else { format!("{wanted} ") };
    let dangers = if deal.wumpuses == 0 { "add a wumpus, or " } else { "" };
    found.map(Cave::promised_fair).ok_or_else(|| {
        error!(
            TooHard,
            "no {level}fair cave turned up on {} with pits {} and seed {}: {dangers}change the pits, the size or the \
             difficulty",
            deal.size,
            deal.rules.pits, deal.rules.seed
        )
    })
}

pub fn check_promise(cave: &Cave) -> Result<()> {
    require!(
        !cave.fair || rate(cave).is_some(),
        Invalid,
        "the cave says \"fair: yes\", but it is not fair: remove that line"
    );
    Ok(())
}

/// Returns a deal that generates caves like this cave.
pub fn deal_like(cave: &Cave) -> Deal {
    let (game, size) = (cave.rules.game, cave.size());
    // A cave from the editor may have gold on every square. A deal never puts any on the start, so
    // the count is capped at one less than the area.
    let dealt = |thing| match game.most(thing) {
        most @ ..=1 => most,
        _ => cave.all(thing).len().min(size.area() - 1),
    };
    let (wumpuses, golds) = (dealt(Thing::Wumpus), dealt(Thing::Gold));
    Deal { rules: cave.rules, size, wumpuses, golds, fair: cave.fair.then(|| rate(cave)).flatten() }
}

/// Returns the cave's difficulty, or `None` if it is not fair.
pub fn rate(cave: &Cave) -> Option<Fairness> {
    (Descriptor::of(cave.rules.game).rate)(cave)
}
