//! Why the book's agent got an answer: the few of its sentences that settle the question.

use super::{cave_frame::rewritten, hybrid::AgentAtWork, settings::start_of};
use crate::{
    error::{Result, require},
    game::formats::{Record, Texts, link},
    logic::{Names, Notation, SentenceSolver},
    textbook::axioms,
    world::engine::Move,
};

/// The link of a lesson on the proof of the question at this time, or of its negation. If there is
/// neither, the link is to the game at that time, where two caves show that it is open.
pub fn link_to_agents_proof(record: &Record, time: usize, question: &str) -> Result<String> {
    let mut work = AgentAtWork::new(start_of(record)?)?;
    let world = work.world;
    // To keep the proof short, the agent's poses are given as facts, and are not derived again from
    // the axioms of movement. Only a question about its location gets those, for the last move.
    let (mut told, mut moves) = (axioms::atemporal(world), Vec::new());
    let is_about_place = question.starts_with('L');
    for t in 0..=time {
        let player = work.game.knowledge.history().player;
        require!(!player.outcome.is_over(), Invalid, "the game is over by time {t}");
        let percepts = work.percepts();
        told += &axioms::percept_sentence(&percepts, t).replace(" & ", "\n");
        told += &[
            axioms::percepts_of_squares(world, t),
            axioms::ok(world, t),
            axioms::survival(world, t),
        ]
        .concat();
        told += &match t {
            0 => "WumpusAlive^0\n".to_owned(),
            _ => axioms::wumpus_alive(t - 1),
        };
        if t == 0 || t < time || !is_about_place {
            told += &format!(
                "L{}^{t}\n{}^{t}\n",
                player.pose.square,
                axioms::facing_symbol(player.pose.facing)
            );
        }
        if t < time {
            let action = work.agent.step(&percepts)?;
            if t + 1 == time && is_about_place {
                told += &axioms::action_sentence(action, t).replace(" & ", "\n");
                told += &axioms::location(world, t);
            }
            work.game.act(action);
            moves.push(Move::Act(action));
        }
    }

    let mut names = Names::default();
    let (sentences, _): (Vec<_>, Vec<_>) = names.parse_lines(&told)?.into_iter().unzip();
    let (asked, written) = (names.parse(question)?, rewritten(&told, Notation::KEYBOARD)?);
    let mut solver = SentenceSolver::from_iter(sentences.iter().cloned());
    for supposition in [!asked.clone(), asked] {
        if !solver.has_model_with(&supposition)? {
            let needed = SentenceSolver::conflict_among(&[sentences, vec![supposition]].concat())?;
            let lines = needed.into_iter().filter_map(|index| written.get(index));
            let heading =
                "// What the agent needs for this answer. It proved its earlier places before.\n";
            let kb =
                heading.to_owned() + &lines.map(|line| format!("{line}\n")).collect::<String>();
            let ask = rewritten(question, Notation::KEYBOARD)?.concat();
            return Ok(Texts { kb, ask, over: String::new() }.link_to_resolution());
        }
    }
    let square: String = question
        .split('^')
        .take(1)
        .flat_map(str::chars)
        .filter(|&next| next.is_ascii_digit() || next == ',')
        .collect();
    Ok(format!("{}&square={square}", link::write(&Record::with_moves(record.cave.clone(), moves))))
}
