//! What a student is told about a law: that it cannot be read, or is false, too weak or right.

use std::cell::RefCell;

use super::{
    LAWS, Law, facts_in_cave,
    mistakes::usual_mistake,
    picture::{in_words, picture_of},
    table::read_lines,
};
use crate::{
    course::axiom_check::{AxiomTopic, Counterexample, LawChecker},
    data::view_type,
    error::{Error, Place, Result},
    game::{formats::presets::Preset, narrate::Said, scene::Board},
    logic::{Notation, Sentence, conjuncts},
    reasoning::first_order::{Domain, Evaluated, Fact, FirstOrder, Pin},
    textbook::axioms,
    words::{capitalised, counted, listed},
    world::{
        engine::Action,
        grid::{Facing, Size, Square},
    },
};

const SIZE: Size = Size::BOOK;
/// "As propositions" lists this many.
const MOST_PROPOSITIONS: usize = 20;
const LONGEST_PROPOSITION: usize = 400;
const FRAME: &str = "This is the frame problem. A law must also say what stays as it was when no action changes it.";

view_type! {
    /// All that the page shows of the laws.
    pub struct LawsView {
        pub laws: Vec<LawEntry>,
        /// The index of the one on show.
        pub shown: usize,
        pub asked: String,
        pub vocabulary: Vec<String>,
        pub hints: Vec<String>,
        pub verdict: LawVerdict,
    }

    pub struct LawEntry {
        pub name: AxiomTopic,
        pub title: String,
        pub state: LawState,
    }

    /// How far a student has got with one law.
    #[derive(Copy, Eq)]
    pub enum LawState {
        Blank,
        Unread,
        False,
        Weak,
        Right,
    }

    /// What is said and drawn about one law as it was typed.
    pub struct LawVerdict {
        pub state: LawState,
        pub words: Said,
        /// Sentences that name a usual mistake.
        pub advice: Option<String>,
        /// Where a law that cannot be read goes wrong.
        pub place: Option<Place>,
        /// Each of its sentences as it was read, with all its brackets.
        pub read: Vec<String>,
        pub board: Board,
        pub pins: Vec<Pin>,
        pub path: Vec<Square>,
        /// A false sentence, opened part by part.
        pub evaluation: Option<Evaluated>,
        /// The first few of the propositional sentences that it spells out, and the number of them all.
        pub propositions: Vec<String>,
        pub proposition_count: usize,
    }
}

thread_local! {
    /// Making the checker takes longer than judging most laws.
    static CHECKER: RefCell<Option<LawChecker>> = const { RefCell::new(None) };
    /// The last text of each law, with its verdict. A student changes one law at a time.
    static LAST: RefCell<[Option<(String, LawVerdict)>; 10]> = RefCell::default();
}

impl LawsView {
    /// `text_of` gives what was typed for each law.
    pub fn of(shown: AxiomTopic, text_of: impl Fn(AxiomTopic) -> String) -> Result<Self> {
        let mut verdicts = Vec::new();
        for (index, law) in LAWS.iter().enumerate() {
            let text = text_of(law.topic);
            let known =
                LAST.with_borrow(|last| last[index].clone()).filter(|(old, _)| *old == text);
            let verdict = known
                .map_or_else(|| LawVerdict::on(law.topic, &text), |(_, verdict)| Ok(verdict))?;
            LAST.with_borrow_mut(|last| last[index] = Some((text, verdict.clone())));
            verdicts.push(verdict);
        }
        let entry = |(law, verdict): (&Law, &LawVerdict)| LawEntry {
            name: law.topic,
            title: law.title.to_owned(),
            state: verdict.state,
        };
        let shown = LAWS.iter().position(|law| law.topic == shown).expect("every topic has a law");
        let owned = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect();
        Ok(Self {
            laws: LAWS.iter().zip(&verdicts).map(entry).collect(),
            shown,
            asked: LAWS[shown].asked.to_owned(),
            vocabulary: owned(LAWS[shown].vocabulary),
            hints: owned(LAWS[shown].hints),
            verdict: verdicts.swap_remove(shown),
        })
    }
}

impl LawVerdict {
    /// Judges the text of one law, which has a sentence a line.
    pub fn on(topic: AxiomTopic, text: &str) -> Result<Self> {
        let cave = Preset::named("book")?.record()?.cave;
        let blank = Self {
            state: LawState::Blank,
            words: Said::new("", ""),
            advice: None,
            place: None,
            read: Vec::new(),
            board: picture_of(
                SIZE,
                &facts_in_cave(SIZE, |thing, at| cave.all(thing).contains(at)),
                None,
            ),
            pins: Vec::new(),
            path: Vec::new(),
            evaluation: None,
            propositions: Vec::new(),
            proposition_count: 0,
        };
        let judged = read_lines(text).and_then(|laws| {
            if laws.is_empty() {
                return Ok(blank.clone());
            }
            let mut checker = CHECKER.take().map_or_else(LawChecker::new, Ok)?;
            let verdict = blank.clone().judged(topic, &laws, &mut checker);
            CHECKER.set(Some(checker));
            verdict
        });
        Ok(judged.unwrap_or_else(|error| blank.unread(&error)))
    }

    fn unread(self, error: &Error) -> Self {
        let words = Said::new(
            "This cannot be read yet.",
            format!(" {}.", capitalised_unless_a_name(error.cause())),
        );
        Self { state: LawState::Unread, words, place: error.place(), ..self }
    }

    fn judged(
        mut self,
        topic: AxiomTopic,
        laws: &[FirstOrder],
        checker: &mut LawChecker,
    ) -> Result<Self> {
        self.read = laws.iter().map(FirstOrder::to_string).collect();
        for law in laws {
            let parts = conjuncts(&law.spelt_out(Domain { size: SIZE, steps: checker.steps() })?);
            self.proposition_count += parts.len();
            let shown = parts.iter().take(MOST_PROPOSITIONS - self.propositions.len());
            self.propositions.extend(shown.map(written));
        }
        for (law, number) in laws.iter().zip(1..) {
            if let Some(game) = checker.game_against(law)? {
                let subject =
                    if laws.len() > 1 { format!("Sentence {number}") } else { "It".to_owned() };
                return self.shown_false(topic, law, &subject, &game, checker);
            }
        }
        let Some(game) = checker.impossible_game(topic, laws)? else {
            let words =
                Said::new("Right.", " It is true in every game, and it leaves nothing out.");
            return Ok(Self { state: LawState::Right, words, ..self });
        };
        // A repair counts only if it is true, and rules this game out.
        let (steps, truth) = (checker.steps(), |fact: &Fact| game.truths.contains(fact));
        let mut is_better = |law: &FirstOrder| {
            Ok(!law.spelt_out(Domain { size: SIZE, steps })?.value(&truth)
                && checker.is_true_and_useful(topic, law)?)
        };
        let mistake = laws.iter().find_map(|law| usual_mistake(law, &mut is_better));
        let advice = mistake
            .or_else(|| changes_by_itself(&game).then(|| FRAME.to_owned()))
            .or(game.advice.map(str::to_owned));
        Ok(Self { advice, ..self.shown_weak(&game) })
    }

    fn shown_false(
        self,
        topic: AxiomTopic,
        law: &FirstOrder,
        subject: &str,
        game: &Counterexample,
        checker: &mut LawChecker,
    ) -> Result<Self> {
        let truth = |fact: &Fact| game.truths.contains(fact);
        let mut steps = game.steps;
        let mut evaluation = law.evaluated(Domain { size: SIZE, steps }, &truth)?;
        // A law may need a time to be said of, though what breaks it has none.
        while evaluation.holds && steps < checker.steps() {
            steps += 1;
            evaluation = law.evaluated(Domain { size: SIZE, steps }, &truth)?;
        }
        let is_timed = game.broken.symbols().iter().any(|fact| fact.time.is_some());
        let taken = (0..steps).flat_map(|t| {
            let words = Action::ALL.iter().map(|&action| axioms::action_symbol(action));
            words.filter(move |&word| truth(&Fact { word, square: None, time: Some(t) })).map(
                move |word| {
                    let follows = |word| truth(&Fact { word, square: None, time: Some(t + 1) });
                    let effect = if follows("Bump") {
                        " (it bumps)"
                    } else if follows("Scream") {
                        " (the wumpus dies)"
                    } else {
                        ""
                    };
                    format!("{word} at time {t}{effect}")
                },
            )
        });
        let time = is_timed.then(|| evaluation.time.unwrap_or(steps));
        let words = match time {
            None => Said::new(format!("{subject} is false in this cave."), ""),
            Some(_) if steps == 0 => {
                Said::new(format!("{subject} is false at the start of this game."), "")
            }
            Some(time) => Said::new(
                format!("{subject} is false in this game."),
                format!(
                    " The explorer starts in [1,1], facing east, and does {}. It is drawn as it stands at time {time}.",
                    listed(taken, "and")
                ),
            ),
        };
        let mistake =
            usual_mistake(law, &mut |repaired| checker.is_true_and_useful(topic, repaired));
        let forgets_frame = || forgets_what_stays(game).then(|| FRAME.to_owned());
        let mut pins = Vec::new();
        gather_pins(&evaluation, &mut pins);
        Ok(Self {
            state: LawState::False,
            words,
            advice: game.advice.map(str::to_owned).or(mistake).or_else(forgets_frame),
            board: picture(game, time),
            path: if is_timed { path(game, steps) } else { Vec::new() },
            pins,
            evaluation: Some(evaluation),
            ..self
        })
    }

    fn shown_weak(self, game: &Counterexample) -> Self {
        let (mut facts, mut sentences) = (game.deciding.clone(), String::new());
        // Of a move or a turn, what the explorer did tells more than all that it did not do.
        let is_of_pose = |fact: &Fact| fact.word == "L" || fact.word.starts_with("Facing");
        if before_and_after(game).is_some() && facts.iter().any(is_of_pose) {
            let before = Some(game.steps - 1);
            let words = Facing::ALL
                .iter()
                .map(|&it| axioms::facing_symbol(it))
                .chain(Action::ALL.iter().map(|&it| axioms::action_symbol(it)));
            let places =
                SIZE.squares().map(|square| Fact { word: "L", square: Some(square), time: before });
            facts.retain(|fact| fact.time != before);
            facts.extend(
                places
                    .chain(words.map(|word| Fact { word, square: None, time: before }))
                    .filter(|fact| game.truths.contains(fact)),
            );
            // It may be in two places afterwards, or face two ways, and that is what is impossible.
            let is_alike = |fact: &Fact| {
                facts
                    .iter()
                    .any(|it| it.time == fact.time && it.word.get(..1) == fact.word.get(..1))
            };
            let is_after = |fact: &&Fact| fact.time == Some(game.steps) && is_of_pose(fact);
            let mut others: Vec<_> = game
                .truths
                .iter()
                .filter(is_after)
                .filter(|fact| is_alike(fact) && !facts.contains(fact))
                .copied()
                .collect();
            others.sort_by_key(|fact| (fact.word, fact.square));
            facts.extend(others);
        }
        facts.sort_by_key(|fact| fact.time);
        for alike in facts.chunk_by(|one, other| one.time == other.time) {
            let mut phrases: Vec<_> =
                alike.iter().map(|fact| in_words(*fact, game.truths.contains(fact))).collect();
            if alike.len() == SIZE.area() && alike.iter().all(|fact| fact.word == "W") {
                phrases = vec!["no square has a wumpus".to_owned()];
            }
            // After its first mention the explorer is "it".
            let said = listed(phrases, "and")
                .replacen("the explorer", "§", 1)
                .replace("the explorer", "it")
                .replace('§', "the explorer");
            sentences += &match alike[0].time {
                Some(time) => format!(" At time {time} {said}."),
                None => format!(" {}.", capitalised(&said)),
            };
        }
        let time = facts.last().and_then(|fact| fact.time);
        let main = game.broken.symbols().first().and_then(|fact| fact.square);
        Self {
            state: LawState::Weak,
            words: Said::new(
                "It is true, but too weak.",
                format!(" It allows this, which cannot happen.{sentences}"),
            ),
            board: picture(game, time),
            pins: Vec::from_iter(
                main.filter(|_| facts.len() < SIZE.area())
                    .map(|square| Pin { square, text: "!".to_owned() }),
            ),
            ..self
        }
    }
}

/// The gold is drawn only where it matters.
fn picture(game: &Counterexample, time: Option<usize>) -> Board {
    let has_gold = game
        .broken
        .symbols()
        .iter()
        .any(|fact| ["Gold", "Glitter", "HaveGold"].contains(&fact.word));
    picture_of(SIZE, &|fact| game.truths.contains(fact) && (has_gold || fact.word != "Gold"), time)
}

fn path(game: &Counterexample, steps: usize) -> Vec<Square> {
    let is_at =
        |square, t| game.truths.contains(&Fact { word: "L", square: Some(square), time: Some(t) });
    let mut path: Vec<_> =
        (0..=steps).filter_map(|t| SIZE.squares().find(|&square| is_at(square, t))).collect();
    path.dedup();
    path
}

/// Of two pins on one square, both texts are kept. Those of a second witness would only confuse.
fn gather_pins(node: &Evaluated, pins: &mut Vec<Pin>) {
    for pin in &node.pins {
        match pins.iter_mut().find(|known| known.square == pin.square) {
            Some(known) if known.text.split(' ').any(|text| text == pin.text) => {}
            Some(known) => known.text += &format!(" {}", pin.text),
            None => pins.push(pin.clone()),
        }
    }
    node.parts.iter().for_each(|part| gather_pins(part, pins));
}

/// If the broken sentence is a successor-state axiom, gives its fluent's values before and after.
fn before_and_after(game: &Counterexample) -> Option<[bool; 2]> {
    let Sentence::Iff(left, right) = &game.broken else { return None };
    let fluent = [left, right].into_iter().find_map(|side| match **side {
        Sentence::Symbol(fact) if fact.time == Some(game.steps) => Some(fact),
        _ => None,
    })?;
    let is_fluent = ["L", "HaveArrow", "WumpusAlive"].contains(&fluent.word)
        || fluent.word.starts_with("Facing");
    let before = Fact { time: Some(game.steps.checked_sub(1).filter(|_| is_fluent)?), ..fluent };
    Some([before, fluent].map(|fact| game.truths.contains(&fact)))
}

/// In an impossible game, the fluent changes where it should have stayed.
fn changes_by_itself(game: &Counterexample) -> bool {
    before_and_after(game).is_some_and(|[before, after]| before != after)
}

/// In a real game, the fluent stays true where the law would have it false.
fn forgets_what_stays(game: &Counterexample) -> bool {
    before_and_after(game) == Some([true, true])
}

fn written(sentence: &Sentence<Fact>) -> String {
    let text = Notation::BOOK.sentence(sentence, &Fact::to_string);
    match text.char_indices().nth(LONGEST_PROPOSITION) {
        Some((cut, _)) => {
            format!("{} … ({} in all)", &text[..cut], counted(sentence.symbols().len(), "symbol"))
        }
        None => text,
    }
}

/// A cause may begin with a variable, which a capital would turn into something else.
fn capitalised_unless_a_name(cause: &str) -> String {
    if cause.contains(" stands for a ") { cause.to_owned() } else { capitalised(cause) }
}
