//! Drawing a view with characters.

use std::fmt::Write;

use super::terminal;
use crate::{
    Facing, Square,
    game::{
        narrate::Said,
        play::Game,
        scene::{Advice, Art, Board, Ground, Piece, Tile, WeighedMove, Weighing},
        view::{LogRow, View},
    },
    words::capitalised,
    world::cave::Rulebook,
};

const CELL_WIDTH: usize = 12;
/// Ten squares of this width fit in a line.
const NARROW_CELL_WIDTH: usize = 6;
/// The length of a line where no terminal sets one.
const LINE: usize = 80;
/// The most rows to draw where no terminal sets a limit.
const WINDOW: usize = 12;

/// The board, with the state of the game under it, as much as fits the terminal.
pub fn screen(view: &View) -> String {
    screen_within(view, terminal::size())
}

/// The same for a terminal of this number of columns and rows, or for none.
pub fn screen_within(view: &View, terminal: Option<(usize, usize)>) -> String {
    let mut text = String::new();
    if let Some(last) = view.log.first() {
        let _ =
            writeln!(text, "Move {}: {} ({})", last.number, last.description, plain(&last.reward));
    }
    text += &board(&view.board, terminal);
    let status = &view.status;
    let _ = writeln!(
        text,
        "{}: {}   {}",
        capitalised(&status.unit),
        plain(&status.score),
        plain(
            status
                .standing
                .iter()
                .map(|line| line.pose.clone() + &line.rest)
                .collect::<Vec<_>>()
                .join("   ")
        )
    );
    let sensed: Vec<&str> = status
        .percepts
        .iter()
        .filter(|sense| sense.sensed)
        .map(|sense| sense.percept.name())
        .collect();
    if !status.percepts.is_empty() {
        let _ = writeln!(
            text,
            "Percepts: {}",
            if sensed.is_empty() { "none".to_owned() } else { sensed.join(", ") }
        );
    }
    let facts = view.knowledge.iter().flat_map(|panel| &panel.facts);
    let news: Vec<&str> = facts.filter(|fact| fact.new).map(|fact| fact.text.as_str()).collect();
    if !news.is_empty() {
        let _ = writeln!(text, "New: {}", news.join("; "));
    }
    text
}

/// A chase as its tradition has it: the jump, the numbered grid, the ending.
pub fn chase(game: &Game, view: &View) -> String {
    let Said { lead, rest } = &view.message;
    let mut lines = Vec::new();
    if view.outcome.is_over() && game.cave().rules.hides_wumpus() {
        lines.extend((0..game.at()).map(|index| LogRow::of(game, index).description));
    }
    let jump = if view.outcome.is_over() { rest.trim() } else { lead };
    lines.extend((game.at() > 0 && !jump.is_empty()).then(|| jump.to_owned()));
    lines.push(board(&view.board, terminal::size()).trim_end().to_owned());
    lines.extend(view.outcome.is_over().then(|| lead.clone()));
    lines.join("\n")
}

/// The next move, with what the agent weighed.
pub fn advice(advice: &Advice, game: &Rulebook) -> String {
    let mut text = format!("Next: {}\n", advice.reason);
    for label in advice.labels.iter().filter(|_| advice.weighing.is_none()) {
        let _ = writeln!(text, "  {} wins {}", game.label(label.square), label.text);
    }
    if let Some(Weighing { measure, moves, notes, .. }) = &advice.weighing {
        let _ = writeln!(text, "  {measure}");
        for WeighedMove { name, value, chosen, outcomes } in moves {
            let row = format!(
                "{} {name:<11} {value:>10}  {}",
                if *chosen { '*' } else { ' ' },
                outcomes.as_deref().unwrap_or("")
            );
            let _ = writeln!(text, "  {}", row.trim_end());
        }
        notes.iter().for_each(|note| text += &format!("  {note}\n"));
    }
    plain(text)
}

pub fn log_row(row: &LogRow) -> String {
    let LogRow { number, description, percepts, reward, score } = row;
    format!(
        "{number:>4}  {description:<32} {percepts:<24} {:>6} {:>6}",
        plain(reward),
        plain(score)
    )
}

/// With the minus sign that scripts expect.
pub fn plain(text: impl ToString) -> String {
    text.to_string().replace('−', "-")
}

/// The grid, or of a large one the part around the player.
fn board(whole: &Board, terminal: Option<(usize, usize)>) -> String {
    let is_bare = whole.tiles.iter().all(|tile| tile.notes.is_empty());
    let room = |width: usize| {
        terminal.map_or(LINE, |(columns, _)| columns).saturating_sub(4) / (width + 1)
    };
    let (width, height) = match (is_bare, whole.pieces.len()) {
        (true, _) => (3, 1),
        (_, 1) if whole.columns.len() <= room(CELL_WIDTH) => (CELL_WIDTH, 2),
        (_, 1) => (NARROW_CELL_WIDTH, 2),
        // A duel has few notes, and must be seen whole.
        _ => (8, 1),
    };
    let columns = room(width).max(4);
    let rows = terminal.map_or(WINDOW, |(_, rows)| (rows.saturating_sub(8) / (height + 1)).max(5));
    let (board, _) = whole.part(
        whole.pieces[0].square,
        columns,
        if whole.pieces.len() > 1 { WINDOW } else { rows },
    );
    let rule = format!("   {}+\n", format!("+{}", "-".repeat(width)).repeat(board.columns.len()));
    let mut text = rule.clone();
    for (row, y) in board.rows.iter().zip(1..=board.size().height()).rev() {
        let cells: Vec<Vec<String>> =
            (1..=board.size().width()).map(|x| cell(&board, Square::new(x, y), width)).collect();
        for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0).max(height) {
            let label = if line == 0 { row.to_string() } else { String::new() };
            let words = cells.iter().map(|cell| cell.get(line).map_or("", String::as_str));
            let row: String = words.map(|words| format!("|{words:^width$}")).collect();
            let _ = writeln!(text, "{label:>2} {row}|");
        }
        text += &rule;
    }
    let labels: String = board.columns.iter().map(|column| format!(" {column:^width$}")).collect();
    let _ = writeln!(text, "   {}", labels.trim_end());
    if board.size() != whole.size() {
        let _ = writeln!(text, "   (the part of the {} cave around the player)", whole.size());
    }
    text
}

/// The lines of one square.
fn cell(board: &Board, square: Square, width: usize) -> Vec<String> {
    let tile = board.tile(square);
    let pieces = board.pieces.iter().filter(|piece| piece.square == square);
    let mut lines: Vec<String> =
        pieces.map(piece).reduce(|both, next| format!("{both} {next}")).into_iter().collect();
    if lines.is_empty() && tile.ground == Ground::Lit {
        lines.push(".".to_owned());
    }
    let own_lines = lines.len();
    for note in if width == NARROW_CELL_WIDTH { brief_notes(tile) } else { tile.notes.clone() } {
        match lines[own_lines..].last_mut() {
            Some(line) if line.len() + 1 + note.len() <= width => *line += &format!(" {note}"),
            _ => lines.push(note),
        }
    }
    lines
}

/// A narrow square has one word to a line. So it lists what is refuted only while it is undecided.
fn brief_notes(tile: &Tile) -> Vec<String> {
    let decides = |note: &String| ["safe", "wall", "pit", "wump"].contains(&note.as_str());
    let is_decided = tile.ground == Ground::Lit || tile.notes.iter().any(decides);
    let notes = tile.notes.iter().filter(|note| !(is_decided && note.starts_with('~')));
    // "wump(x)" is too long for one line.
    let notes = notes.map(|note| note.replace('(', " ("));
    notes.flat_map(|note| note.split(' ').map(str::to_owned).collect::<Vec<_>>()).collect()
}

fn piece(piece: &Piece) -> String {
    let badge = piece.badge.map_or(String::new(), |number| number.to_string());
    let letter = if piece.art == Art::Hero { 'P' } else { 'W' };
    format!("{badge}{}", piece.facing.map_or(letter, Facing::arrow))
}
