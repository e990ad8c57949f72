//! The player's input: single keys in a terminal, lines from a pipe.

use std::io::{IsTerminal, Write, stdin, stdout};

use anyhow::Result;
use crossterm::{
    event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers},
    terminal,
};
use wumpus::{Facing, narrate::words::capitalised};

pub enum Input {
    Text(String),
    Arrow(Facing),
}

/// Asks for a line. `None` is the end of the input.
pub fn line(prompt: &str) -> Result<Option<String>> {
    show(&format!("{prompt} "))?;
    let mut bytes = Vec::new();
    let ended = std::io::BufRead::read_until(&mut stdin().lock(), b'\n', &mut bytes)? == 0;
    if ended || !stdin().is_terminal() {
        show("\n")?;
    }
    Ok((!ended).then(|| String::from_utf8_lossy(&bytes).trim().to_owned()))
}

/// Asks until `read` takes the answer, and says why each time it does not.
pub fn ask<T>(question: &str, read: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
    while let Some(answer) = line(question)? {
        match read(&answer) {
            Ok(value) => return Ok(Some(value)),
            Err(cause) => refuse(cause)?,
        }
    }
    Ok(None)
}

pub fn refuse(cause: impl ToString) -> Result<()> {
    show(&format!("{}.\n", capitalised(&cause.to_string())))
}

/// Asks for one key, or for a line where there is no terminal.
pub fn key(prompt: &str) -> Result<Option<Input>> {
    if !stdin().is_terminal() {
        return Ok(line(prompt)?.map(Input::Text));
    }
    show(&format!("{prompt} "))?;
    terminal::enable_raw_mode()?;
    let input = next_key();
    terminal::disable_raw_mode()?;
    show("\n")?;
    input
}

fn next_key() -> Result<Option<Input>> {
    loop {
        let Event::Key(KeyEvent { code, modifiers, kind: KeyEventKind::Press, .. }) =
            event::read()?
        else {
            continue;
        };
        return Ok(Some(match code {
            KeyCode::Esc => return Ok(None),
            KeyCode::Char('c' | 'd') if modifiers.contains(KeyModifiers::CONTROL) => {
                return Ok(None);
            }
            KeyCode::Up => Input::Arrow(Facing::North),
            KeyCode::Down => Input::Arrow(Facing::South),
            KeyCode::Left => Input::Arrow(Facing::West),
            KeyCode::Right => Input::Arrow(Facing::East),
            KeyCode::Backspace => Input::Text("b".to_owned()),
            KeyCode::Char(' ') => Input::Text("s".to_owned()),
            KeyCode::Char(character) => Input::Text(character.to_string()),
            _ => continue,
        }));
    }
}

fn show(text: &str) -> Result<()> {
    write!(stdout(), "{text}")?;
    Ok(stdout().flush()?)
}
