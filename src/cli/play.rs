//! `play`: a person at the keyboard.

use anyhow::{Result, bail};
use clap::Args;

use super::{
    LOCAL_PAGE, ascii,
    ask_cave::ask_cave,
    say,
    source::{Source, fresh_seed},
    terminal::{self, Input},
};
use crate::{
    Agent,
    game::{
        formats::{Viewpoint, link, moves},
        kinds::Descriptor,
        play::{Game, fair, walk},
        scene::Lens,
        view::{LogRow, View},
    },
    world::{cave::MoveKind, engine::Move},
};

#[derive(Args)]
pub struct Play {
    /// Set the cave up piece by piece
    #[arg(long, conflicts_with_all = ["cave", "actions", "fair"])]
    ask: bool,
    /// In a duel, who moves first: person or an agent [default: person]
    #[arg(long, value_name = "WHO")]
    player1: Option<String>,
    /// In a duel, who moves second [default: expectiminimax]
    #[arg(long, visible_alias = "agent", value_name = "WHO")]
    player2: Option<String>,
    #[command(flatten)]
    source: Source,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let (mut game, viewpoint) = if self.ask {
            let Some(cave) = ask_cave(&self.source.deal.deal(fresh_seed()?)?)? else {
                return Ok(());
            };
            let viewpoint = Viewpoint::usual(cave.rules.game);
            (Game::new(cave), viewpoint)
        } else {
            self.source.open()?
        };
        let viewpoint = self.seats(viewpoint, game.position().descriptor())?;
        loop {
            play(&mut game, viewpoint)?;
            say!("This game: {LOCAL_PAGE}{}", link::write(&game.record(viewpoint)));
            if !game.position().outcome().is_over() {
                return Ok(());
            }
            let Some(next) = next_game(&game, viewpoint)? else { return Ok(()) };
            game = next;
        }
    }

    fn seats(&self, mut viewpoint: Viewpoint, game: &Descriptor) -> Result<Viewpoint> {
        viewpoint.agents[0] = None;
        for (seat, who) in [&self.player1, &self.player2].into_iter().enumerate() {
            let Some(who) = who else { continue };
            if game.rulebook.players == 1 {
                bail!("only a duel has players to choose: to see an agent play, use watch");
            }
            viewpoint.agents[seat] = Agent::or_person(who)?;
            viewpoint.agents[seat].map(|agent| game.check_agent(agent)).transpose()?;
        }
        Ok(viewpoint)
    }
}

fn next_game(last: &Game, viewpoint: Viewpoint) -> Result<Option<Game>> {
    let choice = loop {
        let Some(input) =
            terminal::key("Play (a)gain, a (n)ew one, (s)et one up, go (b)ack a move, or (q)uit?")?
        else {
            break None;
        };
        let text = if let Input::Text(text) = input { text.to_lowercase() } else { String::new() };
        match ["again", "new", "set one up", "setup", "back", "quit"]
            .into_iter()
            .find(|choice| !text.is_empty() && choice.starts_with(&text))
        {
            None => terminal::refuse("answer a, n, s, b or q")?,
            choice => break choice,
        }
    };
    if choice == Some("back") {
        let mut earlier = last.clone();
        earlier.back(viewpoint);
        return Ok(Some(earlier));
    }
    let mut deal = fair::deal_like(last.cave());
    deal.rules.seed = fresh_seed()?;
    let cave = match choice {
        None | Some("quit") => None,
        Some("again") => Some(last.cave().clone()),
        Some("new") => Some(fair::deal(&deal)?),
        Some(_) => ask_cave(&deal)?,
    };
    Ok(cave.map(Game::new))
}

enum Request {
    Moves(Vec<Move>),
    Back,
    Knowledge,
    Quit,
}

/// Plays until the game ends or the player quits.
fn play(game: &mut Game, viewpoint: Viewpoint) -> Result<()> {
    let mut lens = Lens::default();
    let opening = View::of(game, lens);
    let descriptor = game.position().descriptor();
    say!("{}", descriptor.greeting);
    if opening.knowledge.is_some() {
        say!("K shows or hides the knowledge base.");
    }
    say!("{} {}\n", opening.briefing, opening.goal);
    loop {
        let view = View::of(game, lens);
        if descriptor.rulebook.moves == MoveKind::Squares {
            say!("{}", ascii::chase(game, &view));
        } else {
            say!("{}{}", ascii::screen(&view), ascii::plain(&view.message));
        }
        if view.outcome.is_over() {
            return Ok(());
        }
        if viewpoint.agents[view.seat].is_some() {
            agents_reply(game, viewpoint)?;
            continue;
        }
        match ask(game)? {
            Request::Quit => return Ok(()),
            Request::Back => game.back(viewpoint),
            Request::Knowledge => lens.knowledge = !lens.knowledge,
            Request::Moves(moves) => {
                for made in moves {
                    if !game.position().outcome().is_over() {
                        game.play(made)?;
                        if descriptor.rulebook.players > 1 {
                            say!("{}", LogRow::of(game, game.at() - 1).description);
                        }
                        agents_reply(game, viewpoint)?;
                    }
                }
            }
        }
    }
}

fn agents_reply(game: &mut Game, viewpoint: Viewpoint) -> Result<()> {
    while !game.position().outcome().is_over() {
        let (position, seat) = (game.position(), game.position().seat());
        let Some(agent) = viewpoint.agents[seat] else { break };
        let advice = position.advise(agent, viewpoint.faces_person(seat))?;
        say!("Player {}: {}", seat + 1, ascii::plain(advice.reason));
        game.play(advice.choice)?;
    }
    Ok(())
}

/// Asks until the answer makes sense.
fn ask(game: &Game) -> Result<Request> {
    let (cave, position) = (game.cave(), game.position());
    let descriptor = position.descriptor();
    loop {
        let input = match cave.rules.game.moves {
            MoveKind::Squares => terminal::line(descriptor.prompt)?.map(Input::Text),
            MoveKind::Actions | MoveKind::Directions => terminal::key(descriptor.prompt)?,
        };
        let text = match input {
            None => return Ok(Request::Quit),
            Some(Input::Text(text)) => text.to_lowercase(),
            Some(Input::Arrow(facing)) => {
                let mut moves = walk::step_towards(position, facing)?;
                // In a duel the rest would be the other player's moves.
                moves.truncate(if position.players().len() > 1 { 1 } else { moves.len() });
                return Ok(Request::Moves(moves));
            }
        };
        match text.as_str() {
            "q" | "quit" | "exit" => return Ok(Request::Quit),
            "b" | "back" | "undo" => return Ok(Request::Back),
            "k" | "knowledge" => return Ok(Request::Knowledge),
            "" | "?" | "help" => say!("{}", descriptor.how_to_play.join("\n")),
            _ => {
                let one = moves::read_one(&text, cave)
                    .and_then(|made| position.clone().play(made).map(|_| vec![made]));
                let moves_are_squares = cave.rules.game.moves == MoveKind::Squares;
                match one.or_else(|cause| {
                    if moves_are_squares || text.chars().count() == 1 {
                        Err(cause)
                    } else {
                        moves::read(&text, cave)
                    }
                }) {
                    Ok(moves) => return Ok(Request::Moves(moves)),
                    Err(cause) => terminal::refuse(cause)?,
                }
            }
        }
    }
}
