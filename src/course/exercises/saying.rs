//! The question that asks for a sentence of English in first-order logic. Any equivalent one is right.

use super::{Correction, Task, TaskView, patterns::PATTERNS, task::Typed};
use crate::{
    course::laws::{facts_in_cave, picture_of, usual_mistake},
    error::Result,
    game::narrate::Said,
    logic::{Sentence, SentenceSolver},
    reasoning::first_order::{Domain, Fact, FirstOrder, Moments},
    words::{capitalised, listed},
    world::{
        cave::{Random, Seed, Stream, Thing},
        grid::{Size, Square, SquareSet},
    },
};

const MARKS: usize = 4;
const SIZE: Size = Size::BOOK;
const DOMAIN: Domain = Domain { size: SIZE, steps: 0 };
/// Each thing with its predicate, its name in English, and the plural of that.
const THINGS: [(Thing, &str, &str, &str); 3] = [
    (Thing::Pit, "Pit", "pit", "pits"),
    (Thing::Wumpus, "Wumpus", "wumpus", "wumpuses"),
    (Thing::Gold, "Gold", "gold bar", "gold bars"),
];

/// A sentence to translate.
pub struct Saying {
    pub english: String,
    /// This is one right answer.
    pub logic: String,
}

pub fn draw(seed: Seed, level: usize) -> Result<Box<dyn Task>> {
    let random = &mut Random::new(seed, Stream::Exercise, level);
    let (english, logic) = random.pick(&PATTERNS[level - 1]);
    let (things, number) = (random.pick_distinct(&THINGS, 2), (1 + random.below(4)).to_string());
    let ((_, first, x, xs), (_, second, y, ys)) = (things[0], things[1]);
    let slots = [
        ("{x}", x),
        ("{xs}", xs),
        ("{y}", y),
        ("{ys}", ys),
        ("{n}", &number),
        ("X(", &format!("{first}(")),
        ("Y(", &format!("{second}(")),
    ];
    let filled = |text: &str| {
        slots.iter().fold(text.to_owned(), |text, (slot, word)| text.replace(slot, word))
    };
    Ok(Box::new(Saying { english: filled(english), logic: filled(logic) }))
}

impl Saying {
    /// Finds a cave in which just one of the two sentences holds, with nothing in it to spare. It
    /// gives the squares of each of the [`THINGS`].
    fn cave_between(&self, answer: &FirstOrder) -> Result<Option<[SquareSet; 3]>> {
        let right = FirstOrder::read(&self.logic, Moments::Present)?;
        let differ = in_things(&right)?.xor(in_things(answer)?);
        let mut solver = SentenceSolver::from_iter([differ]);
        if !solver.has_model_with(&Sentence::Constant(true))? {
            return Ok(None);
        }
        let empty = (0..THINGS.len() * SIZE.area()).map(|symbol| !Sentence::Symbol(symbol));
        solver.find_model_preferring(Sentence::Constant(true), empty.collect())?;
        Ok(Some([0, 1, 2].map(|thing| {
            SquareSet::full(SIZE).filter(|square| solver.value(symbol(thing, square)))
        })))
    }
}

impl Task for Saying {
    fn topic(&self) -> &'static str {
        "Say it in logic"
    }

    fn worth(&self) -> usize {
        MARKS
    }

    fn mark(&self, answer: &str) -> Result<usize> {
        let Ok(answer) = read(answer) else { return Ok(0) };
        Ok(if self.cave_between(&answer)?.is_none() { MARKS } else { 0 })
    }

    fn show(&self, answer: &str) -> Result<(TaskView, bool)> {
        let sentence = read(answer);
        let typed = Typed {
            lead: self.english.clone(),
            words: "Say that in first-order logic. The cave is 4×4, and here any square may hold any \
                    of a pit, a wumpus and a gold bar, one of each at most. [x,y] is in column x, from \
                    the west, and row y, from the south."
                .to_owned(),
            board: Some(picture_of(SIZE, &|_| false, None)),
            label: "Your sentence".to_owned(),
            vocabulary: ["Pit(s)", "Wumpus(s)", "Gold(s)", "Adjacent(r, s)"].map(str::to_owned).into(),
            read_as: sentence.as_ref().ok().map(FirstOrder::to_string),
            problem: sentence.as_ref().err().filter(|_| !answer.trim().is_empty()).map(|error| format!("{}.", capitalised(&error.to_string()))),
            ..Typed::default()
        };
        Ok((typed.into(), sentence.is_ok()))
    }

    fn correct(&self, answer: &str) -> Result<Correction> {
        let mut correction =
            Correction { answer: Some(self.logic.clone()), ..Correction::default() };
        let answer = match read(answer) {
            Ok(answer) => answer,
            Err(error) => {
                correction.notes.push(Said::new(
                    "This cannot be read.",
                    format!(" {}.", capitalised(&error.to_string())),
                ));
                return Ok(correction);
            }
        };
        let Some(squares) = self.cave_between(&answer)? else {
            correction
                .notes
                .push(Said::new("Right.", " It is true in just the same caves as the English."));
            return Ok(correction);
        };
        let holds = |thing, square| {
            THINGS.iter().zip(&squares).any(|(it, all)| it.0 == thing && all.contains(square))
        };
        let truth = facts_in_cave(SIZE, holds);
        let evaluation = answer.evaluated(DOMAIN, &truth)?;
        let there = THINGS.iter().zip(&squares).filter(|(_, all)| !all.is_empty()).map(
            |(&(_, _, one, several), all)| match all.len() {
                1 => format!("a {one} in {}", listed(all.iter(), "and")),
                _ => format!("{several} in {}", listed(all.iter(), "and")),
            },
        );
        let cave = match Vec::from_iter(there) {
            things if things.is_empty() => "an empty cave".to_owned(),
            things => format!("a cave with only {}", things.join(", and ")),
        };
        let rest = format!(
            " In {cave}, the English is {}, but your sentence is {}.",
            !evaluation.holds, evaluation.holds
        );
        correction.notes.push(Said::new("That says something else.", rest));
        let mistake =
            usual_mistake(&answer, &mut |repaired| Ok(self.cave_between(repaired)?.is_none()));
        correction.notes.extend(mistake.map(|words| Said::new("", words)));
        // Breezes and stenches would only clutter a cave that is about things.
        let board = picture_of(SIZE, &|fact| !["B", "S"].contains(&fact.word) && truth(fact), None);
        Ok(Correction { board: Some(board), evaluation: Some(evaluation), ..correction })
    }
}

/// A sentence that is too large to spell out is refused while it is typed, and not when it is marked.
fn read(answer: &str) -> Result<FirstOrder> {
    let sentence = FirstOrder::read(answer, Moments::Present)?;
    sentence.spelt_out(DOMAIN).map(|_| sentence)
}

fn symbol(thing: usize, square: Square) -> usize {
    thing * SIZE.area() + SIZE.index(square)
}

/// Spells a sentence out over the places of the three things, which decide all else.
fn in_things(sentence: &FirstOrder) -> Result<Sentence<usize>> {
    let on = |thing, square| Sentence::Symbol(symbol(thing, square));
    Ok(sentence.spelt_out(DOMAIN)?.substitute(&|&Fact { word, square, .. }| match (word, square) {
        ("P", Some(square)) => on(0, square),
        ("W", Some(square)) => on(1, square),
        ("Gold", Some(square)) => on(2, square),
        ("B", Some(square)) => Sentence::Or(SIZE.beside(square).map(|near| on(0, near)).collect()),
        ("S", Some(square)) => {
            Sentence::Or(SIZE.on_or_beside(square).map(|near| on(1, near)).collect())
        }
        ("OK", Some(square)) => !Sentence::Or(vec![on(0, square), on(1, square)]),
        _ => Sentence::Constant(false),
    }))
}
