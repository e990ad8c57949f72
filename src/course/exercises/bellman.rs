//! The question that asks for one Bellman update, and for the best move.

use super::{Correction, Task, TaskView, task::Typed};
use crate::{
    course::lessons::{Floor, Map},
    error::Result,
    game::{kinds::slippery::words::sum, narrate::Said, scene::Label},
    textbook::mdp,
    words::{capitalised, decimal},
    world::{
        cave::{Random, Seed, Stream},
        grid::{Facing, Pose, Size, Square},
    },
};

/// The value and the move each earn this number of marks.
const HALF: usize = 2;
const TOLERANCE: f64 = 0.5;
const MIDDLE: Square = Square::new(2, 2);

struct Update {
    floor: Floor,
    values: Vec<f64>,
}

/// The asked square has a pit and a wall beside it. Each of the three moves that is not towards the
/// pit is as likely to be the best, so that no glance gives the answer.
pub fn draw(seed: Seed) -> Result<Box<dyn Task>> {
    let (random, size) = (&mut Random::new(seed, Stream::Exercise, 0), Size::of_side(3));
    let beside: Vec<Square> = size.beside(MIDDLE).collect();
    let corners: Vec<Square> =
        size.squares().filter(|square| square.distance(MIDDLE) == 2).collect();
    let (picked, gold) = (random.pick_distinct(&beside, 2), random.pick(&corners));
    let towards_pit = |&action: &usize| Pose::new(MIDDLE, Facing::ALL[action]).faces(picked[0]);
    let wanted = random.pick(&Vec::from_iter((0..4).filter(|action| !towards_pit(action))));
    loop {
        let letters = [(MIDDLE, '>'), (picked[0], 'P'), (picked[1], '#'), (gold, 'G')];
        let map = Map::new(size, |square| {
            letters.iter().find(|it| it.0 == square).map_or('.', |it| it.1)
        });
        let floor = Floor::new(map, -10.0 * (1 + random.below(5)) as f64, "0.2")?;
        let mut values = vec![0.0; size.area()];
        floor.open_states().for_each(|state| values[state] = 10.0 * (20 + random.below(70)) as f64);
        let task = Update { floor, values };
        let (best, worth) = task.best();
        let is_clear = (0..4).all(|action| action == best || task.worth_of(action) < worth - 10.0);
        let is_close = (0..4).any(|action| action != best && task.worth_of(action) > worth - 150.0);
        if best == wanted && is_clear && is_close {
            return Ok(Box::new(task));
        }
    }
}

impl Update {
    fn best(&self) -> (usize, f64) {
        mdp::best(&self.floor.model, &self.values, self.floor.model.start)
    }

    fn worth_of(&self, action: usize) -> f64 {
        mdp::q_value(&self.floor.model, &self.values, self.floor.model.start, action)
    }

    fn note(&self, lead: String, action: usize) -> Said {
        let Floor { cave, model, .. } = &self.floor;
        let way = capitalised(Facing::ALL[action].name());
        Said::new(
            lead,
            format!(" {way} is worth {}.", sum(cave, model, &self.values, model.start, action)),
        )
    }
}

/// Reads one number and one direction, in either order. Either is missing if there are several.
fn read(answer: &str) -> (Option<f64>, Option<usize>) {
    fn only<T: Copy>(all: impl Iterator<Item = T>) -> Option<T> {
        if let [only] = all.collect::<Vec<_>>()[..] { Some(only) } else { None }
    }
    // The square's own name, as in V(2,2) = 610, is no answer.
    let names = ["[2,2]", "[2, 2]", "(2,2)", "(2, 2)"];
    let answer = names.iter().fold(answer.to_lowercase(), |text, name| text.replace(name, " "));
    let answer = answer.replace('−', "-");
    let numbers = answer.split(|next: char| !next.is_ascii_digit() && !"-.,".contains(next));
    let numbers =
        numbers.filter_map(|word| word.trim_matches(['.', ',']).replace(',', ".").parse().ok());
    let names = [
        ["east", "e", "right"],
        ["north", "n", "up"],
        ["west", "w", "left"],
        ["south", "s", "down"],
    ];
    let words = answer.split(|next: char| !next.is_alphabetic());
    (
        only(numbers),
        only(words.filter_map(|word| names.iter().position(|names| names.contains(&word)))),
    )
}

impl Task for Update {
    fn topic(&self) -> &'static str {
        "A Bellman update"
    }

    fn worth(&self) -> usize {
        2 * HALF
    }

    fn mark(&self, answer: &str) -> Result<usize> {
        let ((value, action), (best, worth)) = (read(answer), self.best());
        let is_near = value.is_some_and(|value| (value - worth).abs() <= TOLERANCE);
        Ok(HALF * (usize::from(is_near) + usize::from(action == Some(best))))
    }

    fn show(&self, answer: &str) -> Result<(TaskView, bool)> {
        let (map, is_finished) = (&self.floor.map, matches!(read(answer), (Some(_), Some(_))));
        let label =
            |state| Label { square: map.size.square(state), text: decimal(self.values[state]) };
        let mut board = map.board(false);
        board.pieces.clear();
        let typed = Typed {
            lead: format!(
                "After one Bellman update, what is {MIDDLE} worth, and which move is best?"
            ),
            words: format!(
                "The board shows the values before the update. A move goes as meant with chance 0.8, and to each side with 0.1. At the wall you stay. Every move earns {}, and entering the pit adds −1000 and ends the game. There is no discount, and north is up.",
                decimal(self.floor.model.price)
            ),
            board: Some(board),
            labels: self.floor.open_states().map(label).collect(),
            square: Some(MIDDLE),
            label: "The value and the move".to_owned(),
            problem: (!is_finished && !answer.trim().is_empty())
                .then(|| "Write one number and one direction, such as 120 north.".to_owned()),
            ..Typed::default()
        };
        Ok((typed.into(), is_finished))
    }

    fn correct(&self, answer: &str) -> Result<Correction> {
        let ((_, given), (best, worth)) = (read(answer), self.best());
        let notes = match given.filter(|&given| given != best) {
            _ if self.mark(answer)? == self.worth() => vec![self.note("Right.".to_owned(), best)],
            Some(given) => vec![
                self.note("Another move is better.".to_owned(), given),
                self.note(format!("The best is {}.", Facing::ALL[best]), best),
            ],
            None => vec![self.note(format!("The new value is {}.", decimal(worth)), best)],
        };
        Ok(Correction {
            notes,
            answer: Some(format!("{} {}", decimal(worth), Facing::ALL[best])),
            ..Correction::default()
        })
    }
}
