//! `play`: a person at the keyboard.

use anyhow::Result;
use clap::Args;
use wumpus::{
    formats::{Viewpoint, link, moves},
    game::Move,
    play::{Session, walk},
    view::{Lens, View},
};

use crate::{
    ascii,
    convert::LOCAL_PAGE,
    keyboard::{self, Input},
    say,
    source::Source,
};

const KEYS: &str = "Keys: the arrows, or F forward, L left, R right; G grab, S or Space shoot, C climb;\n      B back, K show or hide the knowledge base, Q quit.";

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    source: Source,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let (mut session, _) = self.source.open()?;
        play(&mut session)?;
        say!("This game: {LOCAL_PAGE}{}", link::write(&session.record(Viewpoint::default())));
        Ok(())
    }
}

enum Wish {
    Moves(Vec<Move>),
    Back,
    Knowledge,
    Quit,
}

/// Plays until the game ends or the player quits.
fn play(session: &mut Session) -> Result<()> {
    let mut lens = Lens::default();
    let opening = View::of(session, lens);
    say!("{} {}\n{KEYS}\n", opening.briefing, opening.goal);
    loop {
        let view = View::of(session, lens);
        say!("{}{}", ascii::screen(&view), ascii::plain(&view.message));
        if view.outcome.is_over() {
            return Ok(());
        }
        match ask(session)? {
            Wish::Quit => return Ok(()),
            Wish::Back => session.seek(session.at().saturating_sub(1)),
            Wish::Knowledge => lens.knowledge = !lens.knowledge,
            Wish::Moves(moves) => {
                for made in moves {
                    if !session.position().outcome().is_over() {
                        session.play(made)?;
                    }
                }
            }
        }
    }
}

/// Asks until the answer makes sense.
fn ask(session: &Session) -> Result<Wish> {
    loop {
        let text = match keyboard::key("Your move: ")? {
            None => return Ok(Wish::Quit),
            Some(Input::Arrow(facing)) => {
                return Ok(Wish::Moves(walk::step_towards(session.position(), facing)));
            }
            Some(Input::Text(text)) => text.to_lowercase(),
        };
        let cave = session.cave();
        match text.as_str() {
            "q" | "quit" | "exit" => return Ok(Wish::Quit),
            "b" | "back" | "undo" => return Ok(Wish::Back),
            "k" | "knowledge" => return Ok(Wish::Knowledge),
            "" | "?" | "help" => say!("{KEYS}"),
            _ => match moves::read_one(&text, cave)
                .map(|made| vec![made])
                .or_else(|_| moves::read(&text, cave))
            {
                Ok(moves) => return Ok(Wish::Moves(moves)),
                Err(cause) => say!("{cause}"),
            },
        }
    }
}
