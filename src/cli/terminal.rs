//! Talking to the player: single keys and wrapped lines in a terminal, plain lines over a pipe.

use std::io::{IsTerminal, Write, stdin, stdout};

use crate::{Facing, words::capitalised};
use anyhow::Result;
use crossterm::{
    event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers},
    terminal,
};

pub enum Input {
    Text(String),
    Arrow(Facing),
}

/// The terminal's columns and rows, if the output goes to one.
pub fn size() -> Option<(usize, usize)> {
    let (columns, rows) =
        stdout().is_terminal().then(terminal::size)?.ok().filter(|&(columns, _)| columns > 0)?;
    Some((columns.into(), rows.into()))
}

/// Sentences wrap between words. A link or a line of JSON stays whole, to be copied.
pub fn print_line(text: &str) -> std::io::Result<()> {
    let width =
        size().filter(|_| !text.starts_with('{')).map_or(usize::MAX, |(columns, _)| columns);
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    if width == usize::MAX {
        writeln!(stdout(), "{text}")
    } else {
        writeln!(stdout(), "{}", textwrap::fill(text, options))
    }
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

/// Goes on to show the formula around the error's place, with a caret under it.
pub fn with_caret(error: &crate::Error, formula: &str) -> anyhow::Error {
    const AROUND: usize = 20;
    let Some(before) = error.place().map(|place| place.column - 1) else {
        return error.clone().into();
    };
    let shown = formula.chars().skip(before.saturating_sub(AROUND)).take(2 * AROUND);
    let shown: String = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
    anyhow::anyhow!("{error}\n{shown}\n{}^", " ".repeat(before.min(AROUND)))
}
