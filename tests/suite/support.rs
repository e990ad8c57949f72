use proptest::test_runner::{Config, RngSeed};
use wumpus::{
    Action, Agent, Square,
    course::lessons::{Lesson, Settings},
    game::{
        formats::{Record, moves},
        kinds::Exploration,
        play::{self, Game},
    },
    reasoning::{agents::logic, knowledge::Reasoner},
    world::{
        cave::{Arrows, Cave, Random, Seed, Stream},
        engine::{Engine, Step},
    },
};

/// This number of cases, the same on every run.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Deals with several wumpuses or arrows that are small enough for brute force.
pub const PACKS: &[&str] = &[
    "size=3x3&pit-count=1&wumpuses=2&arrows=4",
    "size=3x3&pits=0&wumpuses=3&arrows=4&golds=2",
    "size=4x3&pits=0&wumpuses=3&arrows=unlimited",
    "size=4x4&pits=0&wumpuses=3&arrows=4",
    "size=5x2&pit-count=1&wumpuses=3&arrows=4",
    "size=3x2&pits=0.2&wumpuses=2",
    "size=4x3&pits=0&arrows=3",
    "game=wumplus&size=3x2&pits=0.15&walls=0.4&wumpuses=2&golds=1&arrows=4",
    "game=wumplus&size=4x2&pits=0&walls=0.4&wumpuses=3&golds=1&arrows=4",
    "game=wumplus&size=3x3&pits=0&walls=0.3&wumpuses=2&golds=1&arrows=4",
    "game=wumplus&size=4x3&pits=0&walls=0&wumpuses=3&golds=1&arrows=4",
    "game=wumplus&size=4x2&pit-count=1&walls=0.3&golds=1&arrows=3",
];

pub fn at(x: u8, y: u8) -> Square {
    Square::new(x, y)
}

/// Opens a preset, a link, or a cave file in which `|` ends a line.
pub fn open(source: &str) -> Result<Record, wumpus::Error> {
    play::open(&source.replace('|', "\n"), Seed(0))
}

pub fn cave(source: &str) -> Cave {
    open(source).unwrap().cave
}

pub fn played(source: &str, actions: &str) -> Game {
    let cave = cave(source);
    let moves = moves::read(actions, &cave).unwrap();
    Game::replay(&Record::with_moves(cave, moves)).unwrap()
}

pub fn knowledge(game: &Game) -> &Reasoner {
    game.position().knowledge().unwrap()
}

/// The percepts after the last action, by name.
pub fn percepts(game: &Game) -> String {
    let player = game.steps().last().map_or(*game.position().player(), |step| step.player);
    player.percepts.iter().map(|percept| percept.name()).collect::<Vec<_>>().join(" ")
}

pub fn finish(game: &mut Game, agent: Agent) {
    while !game.position().outcome().is_over() {
        game.play(game.position().choose(agent).unwrap()).unwrap();
    }
}

/// Plays as a lucky and careless person might: stray shots, guesses that mostly turn out well,
/// gold left lying. Calls `check` at the start and after each step.
pub fn wander(
    cave: &Cave,
    seed: u64,
    actions: usize,
    mut check: impl FnMut(&Exploration, Option<&Step>),
) {
    let mut random = Random::new(Seed(seed), Stream::Agent, 0);
    let mut exploration = Exploration::new(cave.clone());
    check(&exploration, None);
    for _ in 0..actions {
        let game = &exploration.environment;
        let deadly = game
            .player()
            .pose
            .ahead(cave.size())
            .is_some_and(|ahead| game.fate_on(ahead).is_death());
        let advised = || match logic::decide(&exploration.knowledge).action {
            Action::Climb => Action::Left,
            action => action,
        };
        let action = match random.below(30) {
            0 => Action::Shoot,
            19..=23 if cave.arrows() > Arrows::Count(1) => Action::Shoot,
            1 => Action::Grab,
            2..=6 => Action::Right,
            7..=18 if !deadly || random.below(12) == 0 => Action::Forward,
            _ => advised(),
        };
        let step = exploration.act(action);
        check(&exploration, Some(&step));
        if step.player.outcome.is_over() {
            return;
        }
    }
}

/// Gives a lesson on these settings, which are written as in a link but are not escaped.
pub fn lesson_on(subject: &str, settings: &str) -> Result<Lesson, wumpus::Error> {
    let pairs = settings.split('&').filter_map(|pair| pair.split_once('='));
    let settings = Settings(pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect());
    Lesson::about(subject.parse()?, &settings)
}

/// Gives all that a lesson says at its first step, which for some is the only one that was asked for.
pub fn words_of(lesson: &Lesson) -> String {
    let all = [&lesson.steps[0].words].into_iter().chain(&lesson.notes);
    all.map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
