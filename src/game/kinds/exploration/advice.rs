//! An explorer's decision, made ready to show.

use crate::{
    game::{
        narrate,
        scene::{Advice, WeighedMove, Weighing},
    },
    reasoning::{
        agents::{Decision, Reason, hybrid::HybridPlan},
        knowledge::{History, Reasoner},
    },
    words::decimal,
    world::{
        engine::Action,
        grid::{Motion, Size, Square},
    },
};

pub fn advice(decision: &Decision, knowledge: &Reasoner) -> Advice {
    let history = knowledge.history();
    Advice {
        path: [&[history.player.pose.square], &decision.path[..]].concat(),
        focus: focus(decision, history.size()),
        weighing: weighing(decision),
        ..Advice::plain(decision.action.into(), narrate::decision::decision(decision, knowledge))
    }
}

pub fn of_hybrid(plan: &HybridPlan, history: &History) -> Advice {
    let mut end = history.player.pose;
    let mut path = vec![end.square];
    for &action in &plan.actions {
        let motions = [Motion::Forward, Motion::Left, Motion::Right];
        if let Some(motion) = motions.into_iter().find(|&motion| action == motion.into()) {
            end = end.after(motion, history.size());
            path.extend((motion == Motion::Forward).then_some(end.square));
        }
    }
    let reason = narrate::hybrid::reason(plan, end, history);
    Advice { path, ..Advice::plain(plan.actions[0].into(), reason) }
}

/// The square that it means to shoot at, or else to reach.
fn focus(decision: &Decision, size: Size) -> Option<Square> {
    match &decision.reason {
        Reason::Shoot(shot) => {
            shot.route.end.line(size).find(|&square| shot.lairs.contains(square))
        }
        Reason::Solved(solved) if solved.plan.action == Action::Shoot => {
            solved.plan.from.ahead(size)
        }
        _ => decision.path.last().copied(),
    }
}

fn weighing(decision: &Decision) -> Option<Weighing> {
    let Reason::Solved(valuation) = &decision.reason else { return None };
    let weighed = |(&action, value)| WeighedMove::of(action, decimal(value), decision.action);
    Some(Weighing {
        measure: super::MEASURE.title.to_owned(),
        moves: Action::ALL.iter().zip(valuation.actions).map(weighed).collect(),
        lesson: None,
        notes: Vec::new(),
    })
}
