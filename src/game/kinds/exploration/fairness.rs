//! Whether a cave can be won without a guess, and how hard that is.

use super::{rearrange::rearrange, survey::Survey};
use crate::{
    error::Result,
    game::narrate::Said,
    world::cave::{Cave, Deal, Effort, Fairness, Judged, Random, Stream, Thing},
};

/// The first cave of the deal's stream that is as fair as is wanted. On a large board that may be
/// too rare to find, and then things are moved until a cave is.
pub fn deal_fairly(deal: &Deal, wanted: Fairness, effort: Effort) -> Result<Option<Cave>> {
    let drawn = deal.draw_until(&mut deal.random(), effort, |cave| judge(cave, wanted))?;
    if drawn.is_some() || effort == Effort::Brief {
        return Ok(drawn);
    }
    let mut random = Random::new(deal.rules.seed, Stream::Rearranging, 0);
    deal.draw_until(&mut deal.random(), effort, |cave| match rearrange(cave, wanted, &mut random) {
        Judged { accepted: Some(moved), visits } => Judged { visits, ..judge(moved, wanted) },
        failed => failed,
    })
}

fn judge(cave: Cave, wanted: Fairness) -> Judged {
    if has_gold_in_a_pit(&cave) {
        return Judged { accepted: None, visits: 0 };
    }
    let mut survey = Survey::new(&cave);
    let rating = survey.rate();
    let will_do = rating.is_some_and(|rating| wanted == Fairness::Any || wanted == rating);
    Judged { accepted: will_do.then_some(cave), visits: survey.visited().len() }
}

/// Such a cave is not worth a survey.
fn has_gold_in_a_pit(cave: &Cave) -> bool {
    let is_lost = |gold| cave.has(Thing::Pit, gold) && cave.supmuw() != Some(gold);
    cave.all(Thing::Gold).iter().any(is_lost)
}

pub fn rate(cave: &Cave) -> Option<Fairness> {
    Survey::new(cave).rate()
}

pub fn say_rating(rating: Option<Fairness>) -> Said {
    let (lead, rest) = match rating {
        None => ("Valid, but not fair.", " Some gold cannot be reached without a guess."),
        Some(Fairness::Easy) => {
            ("Valid and fair: easy.", " Keeping away from every warning finds the gold.")
        }
        Some(Fairness::Hard) => {
            ("Valid and fair: hard.", " It takes reasoning and a shot, but no guess.")
        }
        Some(_) => ("Valid and fair: medium.", " It takes reasoning, but no guess and no shot."),
    };
    Said::new(lead, rest)
}
