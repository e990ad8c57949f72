//! The command line: all that needs a host, such as files, threads and a terminal.

// These macros panic on a closed pipe; `say!` and `say_aside!` stand in for them.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod answer;
pub mod ascii;
mod ask;
mod ask_cave;
mod axioms;
mod bench;
mod contest_options;
mod convert;
mod csv_file;
mod deal_options;
mod explain;
mod folder;
mod grading;
mod logic;
mod new;
mod play;
mod programs;
mod replay;
mod report;
mod review;
mod solve;
mod source;
mod terminal;
mod watch;

use std::{ffi::OsString, io::ErrorKind};

use clap::Parser;

/// Where `npm start` serves the page.
const LOCAL_PAGE: &str = "http://127.0.0.1:8080/";

/// The Wumpus World: play it, watch an agent reason, and measure agents.
#[derive(Parser)]
#[command(
    name = "wumpus",
    version,
    after_help = "CAVE is a file, - for standard input, a preset such as book, or a link."
)]
enum Command {
    /// Print a dealt cave, or write many to a folder
    New(new::New),
    /// Play from the keyboard
    Play(play::Play),
    /// Watch an agent play, with what it knows and why it moves
    Watch(watch::Watch),
    /// Apply actions to a cave, and print each step
    Replay(replay::Replay),
    /// Print what is known about each square, and why
    Explain(explain::Explain),
    /// Ask the knowledge base whether a formula follows
    Ask(ask::Ask),
    /// Work one of the book's methods of inference, on any sentences
    Logic(logic::Logic),
    /// Check axioms of the cave: whether each is true, and whether they say enough
    Axioms(axioms::Axioms),
    /// Print the exact value of a position, or of a whole deal
    Solve(solve::Solve),
    /// Grade each decision of a game
    Review(review::ReviewCommand),
    /// Rewrite a cave in another format
    Convert(convert::Convert),
    /// Let agents play many games, and print their statistics
    Bench(bench::Bench),
    /// Grade a class's agents and axioms, from the download to the gradebook
    Grade(grading::GradeCommand),
}

/// Like `println!`, but a closed pipe is an error to return and not a panic.
macro_rules! say {
    ($($line:tt)*) => {
        $crate::cli::terminal::print_line(&format!($($line)*))?
    };
}

/// Like `eprintln!`, but the work goes on if nobody is listening.
macro_rules! say_aside {
    ($($line:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stderr(), $($line)*);
    }};
}
pub(crate) use {say, say_aside};

/// Runs the command line, and gives its exit code. The first argument is the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let result = match Command::parse_from(arguments) {
        Command::New(command) => command.run(),
        Command::Play(command) => command.run(),
        Command::Watch(command) => command.run(),
        Command::Replay(command) => command.run(),
        Command::Explain(command) => command.run(),
        Command::Ask(command) => command.run(),
        Command::Logic(command) => command.run(),
        Command::Axioms(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Review(command) => command.run(),
        Command::Convert(command) => command.run(),
        Command::Bench(command) => command.run(),
        Command::Grade(command) => command.run(),
    };
    let Err(error) = result else { return 0 };
    if error.downcast_ref::<std::io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) {
        return 0;
    }
    say_aside!("error: {error:#}");
    2
}
