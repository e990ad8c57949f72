//! The question that asks in which order A* expands the squares of a small cave.

use super::{Correction, Task, TaskView, task::Typed};
use crate::{
    course::lessons::{Heuristic, Map, Run, Settings, WayToGold},
    error::Result,
    game::{narrate::Said, scene::Label},
    textbook::search::{Node, Strategy},
    words::{counted, ordinal},
    world::{
        cave::{Random, Seed, Stream},
        grid::{Size, Square},
    },
};

const MARKS: usize = 4;
/// Every cave takes this number of expansions, of which the path has this number.
const EXPANSIONS: usize = 11;
const PATH: std::ops::RangeInclusive<usize> = 7..=8;

struct Expansions {
    map: Map,
    /// The floor's squares, which are lettered in this order.
    floor: Vec<Square>,
}

pub fn draw(seed: Seed) -> Result<Box<dyn Task>> {
    let (random, size) = (&mut Random::new(seed, Stream::Exercise, 0), Size::new(5, 4)?);
    let squares: Vec<Square> = size.squares().collect();
    loop {
        let picked = random.pick_distinct(&squares, 6);
        let place = |square| picked.iter().position(|&other| other == square);
        let map = Map::new(size, |square| {
            place(square).map_or('.', |place| ['>', 'G', '#'][place.min(2)])
        });
        let problem = WayToGold::new(&map, 1.0)?.guessing(Heuristic::Manhattan, 1.0);
        let done = Run::of(&problem, Strategy::AStar).done;
        if done.taken.len() == EXPANSIONS
            && done.solution().is_some_and(|steps| PATH.contains(&(steps.len() + 1)))
        {
            let mut floor: Vec<_> =
                squares.iter().copied().filter(|&square| map.at(square) != '#').collect();
            floor.sort_by_key(|square| (u8::MAX - square.y, square.x));
            return Ok(Box::new(Expansions { map, floor }));
        }
    }
}

impl Expansions {
    fn problem(&self) -> Result<WayToGold<'_>> {
        Ok(WayToGold::new(&self.map, 1.0)?.guessing(Heuristic::Manhattan, 1.0))
    }

    fn letter(&self, square: Square) -> char {
        self.floor
            .iter()
            .zip('A'..)
            .find(|(other, _)| **other == square)
            .map_or('?', |(_, letter)| letter)
    }

    /// Gives the right letters, the student's, and how many agree from the beginning.
    fn compare(&self, answer: &str) -> Result<(Vec<char>, Vec<char>, usize)> {
        let done = Run::of(&self.problem()?, Strategy::AStar).done;
        let right: Vec<char> =
            done.taken.iter().map(|&index| self.letter(done.nodes[index].state)).collect();
        let mut given = letters_in(answer);
        // Courses differ on whether the start and the goal are listed, so either may be left out.
        if given.first().is_some_and(|first| *first != right[0]) {
            given.insert(0, right[0]);
        }
        if given == right[..EXPANSIONS - 1] {
            given.clone_from(&right);
        }
        let agreed = right.iter().zip(&given).take_while(|(right, given)| right == given).count();
        Ok((right, given, agreed))
    }
}

fn letters_in(answer: &str) -> Vec<char> {
    answer.to_uppercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}

impl Task for Expansions {
    fn topic(&self) -> &'static str {
        "The order of A*"
    }

    fn worth(&self) -> usize {
        MARKS
    }

    fn mark(&self, answer: &str) -> Result<usize> {
        let (right, given, agreed) = self.compare(answer)?;
        Ok(if right == given { MARKS } else { (agreed / 3).min(MARKS - 1) })
    }

    fn show(&self, answer: &str) -> Result<(TaskView, bool)> {
        let (problem, given) = (self.problem()?, letters_in(answer));
        let last = self.letter(self.floor[self.floor.len() - 1]);
        let is_read = given.iter().all(|letter| ('A'..=last).contains(letter));
        let typed = Typed {
            lead: format!("In which order does A* expand the squares, from {} to the gold on {}?", self.letter(problem.start), self.letter(problem.gold)),
            words: "A step to an adjacent square costs 1, and h is the Manhattan distance. A* takes the lowest g + h, among equals the lowest h, and then the one that joined the frontier first. Children join in the order east, north, west, south. A square joins again only by a cheaper path.".to_owned(),
            board: Some(self.map.board(false)),
            labels: self.floor.iter().map(|&square| Label { square, text: self.letter(square).into() }).collect(),
            label: "The letters, in order".to_owned(),
            problem: (!is_read).then(|| format!("Write only the letters of squares, from A to {last}.")),
            ..Typed::default()
        };
        Ok((typed.into(), is_read && !given.is_empty()))
    }

    fn correct(&self, answer: &str) -> Result<Correction> {
        let (right, given, agreed) = self.compare(answer)?;
        let problem = self.problem()?;
        let run = Run::of(&problem, Strategy::AStar);
        let note = match (right.get(agreed), given.get(agreed)) {
            (None, None) => Said::new("Right.", ""),
            (None, Some(_)) => {
                Said::new("You went on too long.", " A* stops when it takes the gold’s square.")
            }
            (Some(next), given) => {
                let entry = |node: &&Node<Square, _>| {
                    format!("{} {} + {}", self.letter(node.state), node.g, node.h)
                };
                let frontier: Vec<_> = run.frontier(agreed).iter().map(entry).collect();
                let lead = match given {
                    Some(given) => {
                        format!("The {} expansion is {next}, and not {given}.", ordinal(agreed + 1))
                    }
                    None => format!(
                        "You stopped after {}, but {next} comes next.",
                        counted(agreed, "expansion")
                    ),
                };
                Said::new(
                    lead,
                    format!(
                        " {} By then the frontier holds {}.",
                        run.reason(agreed + 1),
                        frontier.join(", ")
                    ),
                )
            }
        };
        let step = (agreed + 2).to_string();
        let lesson = Settings::link("search", &[("map", &self.map.to_string()), ("step", &step)]);
        let answer = Some(right.iter().map(char::to_string).collect::<Vec<_>>().join(" "));
        Ok(Correction { notes: vec![note], answer, lesson: Some(lesson), ..Correction::default() })
    }
}
