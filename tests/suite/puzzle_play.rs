//! Claims, slips and hints, held against brute force and against the knowledge base.

use proptest::prelude::*;
use wumpus::{
    Game, Outcome,
    game::puzzle::{Attempt, Claim, Name, Puzzle, PuzzleRequest, Slip, Solving, view::PuzzleTurn},
    reasoning::knowledge::Verdict,
    world::{
        cave::{Cave, Random, Seed, Stream, Thing},
        engine::{Engine, Environment},
    },
};

use crate::{
    oracle::Worlds,
    puzzles::{FIVE_DEEP, puzzle},
    support::{at, cases, cave},
};

/// Small enough for brute force. Their caves need not be fair, and a wumpus may share a pit.
const SMALL: &[&str] = &[
    "size=4x3&pit-count=1&wumpuses=1",
    "size=4x3&pit-count=2&wumpuses=1",
    "size=4x3&pit-count=1&wumpuses=2",
    "size=5x2&pit-count=2&wumpuses=2",
    "size=4x4&pit-count=0&wumpuses=3",
    "game=wumplus&size=4x3&pit-count=1&walls=0&golds=1",
];

/// Every claim that would be judged.
pub fn claims(solving: &Solving) -> Vec<Claim> {
    let squares = solving.history().size().squares();
    let all = squares.flat_map(|square| [false, true].map(|shoots| Claim { square, shoots }));
    all.filter(|&claim| solving.judge(claim).is_ok()).collect()
}

/// Makes proved claims in a random order, and calls `check` before each.
pub fn solve_at_random(cave: &Cave, seed: u64, mut check: impl FnMut(&Solving)) -> Solving {
    let mut random = Random::new(Seed(seed), Stream::Agent, 0);
    let mut solving = Solving::begin(cave, &mut |_, _| {});
    loop {
        check(&solving);
        let mut proved = claims(&solving);
        proved.retain(|&claim| solving.judge(claim).unwrap().is_some());
        if proved.is_empty() {
            return solving;
        }
        make(random.pick(&proved), &mut solving);
    }
}

fn is_true_in(game: &Environment, Claim { square, shoots }: Claim) -> bool {
    if shoots { game.living_wumpuses().contains(square) } else { !game.fate_on(square).is_death() }
}

/// The same actions in another cave, which must give the same percepts and scores.
fn replayed_in(other: &Cave, solving: &Solving) -> Environment {
    let [mut real, mut game] =
        [solving.exploration.cave(), other].map(|c| Environment::new(c.clone()));
    assert_eq!(real.player(), game.player());
    for &made in &solving.moves {
        assert_eq!(real.play(made), game.play(made));
    }
    game
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn a_claim_is_accepted_exactly_when_it_holds_in_every_cave_that_fits(
        deal in prop::sample::select(SMALL),
        seed: u64,
    ) {
        let cave = cave(&format!("#{deal}&seed={seed}"));
        let (mut worlds, mut game) = (Worlds::fitting(&cave), Environment::new(cave.clone()));
        let mut followed = 0;
        solve_at_random(&cave, seed, |solving| {
            for &made in &solving.moves[followed..] {
                worlds.follow(&game.play(made).unwrap());
            }
            followed = solving.moves.len();
            for claim in claims(solving) {
                let is_entailed = worlds.verdict(|game| is_true_in(game, claim)) == Verdict::Yes;
                assert_eq!(solving.judge(claim).unwrap().is_some(), is_entailed, "{claim:?}");
            }
        });
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn a_slip_is_answered_by_a_cave_that_fits_and_that_owes_nothing_to_the_true_one(
        depth in 1..=12_usize,
        seed: u64,
    ) {
        let cave = Puzzle::named(Name::Fresh { depth, seed: Seed(seed) }).unwrap().cave;
        let mut made: Vec<Claim> = Vec::new();
        let mut random = Random::new(Seed(seed), Stream::Agent, 0);
        let mut solving = Solving::begin(&cave, &mut |_, _| {});
        while !solving.is_solved() {
            let known = solving.exploration.knowledge.conclusions();
            let (proved, slips): (Vec<_>, Vec<_>) =
                claims(&solving).into_iter().partition(|&claim| solving.judge(claim).unwrap().is_some());
            for (claims, is_proved) in [(&proved, true), (&slips, false)] {
                for &Claim { square, shoots } in claims {
                    let by_the_base = if shoots { &known.must_live } else { &known.safe };
                    prop_assert_eq!(by_the_base.contains(square), is_proved);
                }
            }
            for &claim in &slips {
                let slip = Slip::of(claim, solving.history()).unwrap();
                let other = slip.cave.cave_like(&cave).validate().unwrap();
                prop_assert!(!is_true_in(&replayed_in(&other, &solving), claim));

                // A player whose true cave was that other one would be shown just the same.
                let mut twin = Solving::begin(&other, &mut |_, _| {});
                for &claim in &made {
                    make(claim, &mut twin);
                }
                prop_assert_eq!(&twin.moves, &solving.moves);
                prop_assert_eq!(Slip::of(claim, twin.history()).unwrap().cave, slip.cave);
            }
            // Whatever order the player takes, something is left to prove.
            made.push(random.pick(&proved));
            make(made[made.len() - 1], &mut solving);
        }
        prop_assert_eq!(solving.exploration.outcome(), Outcome::Escaped);
    }
}

/// A player at one puzzle, on 14 March 2027.
pub struct Player {
    puzzle: Puzzle,
    pub attempt: Attempt,
}

impl Player {
    pub fn at(puzzle: Puzzle) -> Self {
        Self { attempt: Attempt::at(&puzzle.name), puzzle }
    }

    fn five_deep() -> Self {
        Self::at(Puzzle::drawn(&cave(FIVE_DEEP)).unwrap())
    }

    fn ask(&self, request: PuzzleRequest) -> Result<PuzzleTurn, wumpus::Error> {
        PuzzleTurn::of(&self.puzzle, self.attempt.clone(), request, "2027-03-14".parse().unwrap())
    }

    pub fn request(&mut self, request: PuzzleRequest) -> PuzzleTurn {
        let turn = self.ask(request).unwrap();
        self.attempt = turn.attempt.clone();
        turn
    }

    /// The claim that a hint would be about, without having asked for one.
    pub fn next_claim(&self) -> Option<Claim> {
        let mut solving = Solving::begin(&self.puzzle.cave, &mut |_, _| {});
        self.attempt.claims.iter().for_each(|&claim| make(claim, &mut solving));
        solving.next_thought().map(|(claim, _)| claim)
    }

    /// Makes those claims to the end, and gives the turn of the last one.
    pub fn finish(&mut self) -> PuzzleTurn {
        while let Some(Claim { square, shoots }) = self.next_claim() {
            let turn = self.request(if shoots {
                PuzzleRequest::Shoot { square }
            } else {
                PuzzleRequest::Enter { square }
            });
            assert!(turn.other_cave.is_none() && !turn.walk.is_empty());
            if turn.view.ending.is_some() {
                return turn;
            }
        }
        self.request(PuzzleRequest::Look)
    }
}

#[test]
fn hints_solve_the_whole_campaign_by_ordinary_actions() {
    for name in Name::campaign() {
        let view = Player::at(puzzle(&name.to_string())).finish().view;
        let seen = Game::open(&view.recording).unwrap().observe();
        assert_eq!(
            (seen.outcome, seen.gold > 0, view.stars),
            (Outcome::Escaped, true, 3),
            "{name}"
        );
    }
}

#[test]
fn a_lucky_guess_is_a_slip_and_moves_nothing() {
    let mut player = Player::five_deep();
    let before = player.request(PuzzleRequest::Look).view;
    let lucky =
        claims(&Solving::begin(&player.puzzle.cave, &mut |_, _| {})).into_iter().find(|claim| {
            let request = PuzzleRequest::Enter { square: claim.square };
            player.puzzle.cave.things_on(claim.square).all(|thing| thing == Thing::Gold)
                && player.ask(request).unwrap().other_cave.is_some()
        });
    let turn = player.request(PuzzleRequest::Enter { square: lucky.unwrap().square });
    assert_eq!(turn.diagram.unwrap().words.lead, "That was a guess.");
    assert_eq!((turn.view.board, turn.view.recording), (before.board, before.recording));
    assert_eq!((before.stars, turn.view.stars), (3, 2));
}

#[test]
fn nothing_wipes_the_count_and_nothing_is_counted_twice() {
    let mut player = Player::five_deep();
    let slip = PuzzleRequest::Shoot { square: player.next_claim().unwrap().square };
    for request in [
        slip,
        slip,
        PuzzleRequest::Hint,
        PuzzleRequest::Hint,
        PuzzleRequest::Back,
        PuzzleRequest::Restart,
        PuzzleRequest::Hint,
    ] {
        player.request(request);
    }
    assert_eq!((player.attempt.slips(), player.attempt.hints(), player.attempt.stars()), (1, 1, 2));
    let result = player.finish().view.result.unwrap();
    assert!(result.contains("★★☆ 🟥🟩") && result.contains("1 slip and 1 hint, in"), "{result}");

    // Outside the campaign, playing a solved puzzle again neither costs nor earns.
    for request in
        [PuzzleRequest::Restart, PuzzleRequest::Reveal, PuzzleRequest::AsGame, PuzzleRequest::Hint]
    {
        player.request(request);
    }
    let view = player.finish().view;
    assert_eq!(
        (view.result, view.ending.unwrap().note.unwrap().as_str()),
        (Some(result), "Your first solution stands, with 1 slip and 1 hint.")
    );
}

#[test]
fn a_third_fault_leaves_one_star_and_help_leaves_none() {
    let mut player = Player::five_deep();
    let stars = [0; 3].map(|_| {
        let hint = player.request(PuzzleRequest::Hint);
        player.attempt.claims.push(player.next_claim().unwrap());
        hint.view.stars
    });
    assert_eq!(stars, [2, 2, 1]);
    for (request, words) in [
        (PuzzleRequest::Reveal, "a look at the cave"),
        (PuzzleRequest::AsGame, "the agents at hand"),
    ] {
        let mut player = Player::five_deep();
        player.request(request);
        let result = player.finish().view.result.unwrap();
        assert!(result.contains("☆☆☆ ⬜") && result.contains(words), "{result}");
    }
}

#[test]
fn a_stray_tap_costs_nothing() {
    let mut player = Player::five_deep();
    let square = player.next_claim().unwrap().square;
    for square in [at(5, 5), at(9, 9), at(0, 0)] {
        assert!(player.ask(PuzzleRequest::Enter { square }).is_err(), "{square}");
    }
    assert_eq!(player.request(PuzzleRequest::Enter { square: at(1, 1) }).view.stars, 3);
    let marked = player.request(PuzzleRequest::MarkPit { square });
    assert_eq!(marked.view.board.tile(square).caption, "pit?");
    assert!(
        player
            .ask(PuzzleRequest::Enter { square })
            .unwrap_err()
            .to_string()
            .contains("You marked a pit")
    );
    player.request(PuzzleRequest::MarkPit { square });
    assert_eq!(player.request(PuzzleRequest::Enter { square }).view.stars, 3);
}

#[test]
fn stored_claims_count_only_as_far_as_they_are_proved() {
    let mut player = Player::five_deep();
    player.finish();
    player.attempt.solved = None;
    player.attempt.claims[1].shoots = true;
    let turn = player.request(PuzzleRequest::Look);
    assert_eq!((turn.attempt.claims.len(), turn.view.result), (1, None));
}

#[test]
fn the_result_outlasts_back_and_restart() {
    let mut player = Player::five_deep();
    let solved = player.finish().view;
    assert!(solved.ending.is_some() && solved.result.is_some());
    for request in [PuzzleRequest::Back, PuzzleRequest::Restart] {
        let view = player.request(request).view;
        assert_eq!((view.ending.is_some(), &view.result), (false, &solved.result));
    }
}

fn make(claim: Claim, solving: &mut Solving) {
    let idea = solving.judge(claim).unwrap().expect("the claim is proved");
    solving.carry_out(claim, idea, &mut |_, _| {});
}

#[test]
fn a_replay_in_the_campaign_wins_stars_back_and_never_loses_them() {
    let mut player = Player::at(puzzle("2-3"));
    player.request(PuzzleRequest::Hint);
    assert_eq!(player.finish().view.stars, 2);
    assert_eq!(player.request(PuzzleRequest::Restart).view.stars, 3);
    assert_eq!(player.attempt.stars(), 2);
    let view = player.finish().view;
    assert_eq!(
        (view.ending.unwrap().headline.as_str(), player.attempt.stars()),
        ("Out with the gold, flawlessly", 3)
    );
    for request in [PuzzleRequest::Restart, PuzzleRequest::Hint, PuzzleRequest::Restart] {
        player.request(request);
    }
    let view = player.finish().view;
    assert_eq!((view.stars, player.attempt.stars()), (2, 3));
    assert_eq!(
        view.ending.unwrap().note.unwrap(),
        "Your best solution stands, with no slip and no hint."
    );
}

#[test]
fn an_old_solution_that_is_brought_back_wins_no_star() {
    let mut player = Player::at(puzzle("2-3"));
    player.request(PuzzleRequest::Hint);
    let solved = player.finish().attempt;
    player.request(PuzzleRequest::Restart);
    player.attempt.claims.clone_from(&solved.claims);
    let view = player.request(PuzzleRequest::Look).view;
    assert_eq!((view.stars, &*view.ending.unwrap().headline), (2, "Out with the gold"));
    assert_eq!(player.attempt, solved);
}

#[test]
fn a_slip_that_is_no_longer_counted_is_not_called_flawless() {
    for (name, undo) in [("2027-03-08", PuzzleRequest::Restart), ("1-2", PuzzleRequest::Back)] {
        let mut player = Player::at(puzzle(name));
        player.finish();
        player.request(undo);
        let Claim { square, shoots } = player.next_claim().unwrap();
        let slip =
            if shoots { PuzzleRequest::Enter { square } } else { PuzzleRequest::Shoot { square } };
        assert!(player.request(slip).other_cave.is_some());
        for view in [player.finish().view, player.request(PuzzleRequest::Look).view] {
            assert_eq!((view.stars, &*view.ending.unwrap().headline), (3, "Out with the gold"));
        }
    }
}

#[test]
fn a_hint_is_free_only_where_the_lesson_gives_it() {
    for (name, stars) in [("1-1", 3), ("3-1", 3), ("1-2", 2), ("5-1", 2)] {
        let turn = Player::at(puzzle(name)).request(PuzzleRequest::Hint);
        let is_taught = turn.view.lesson.iter().any(|line| line.target.is_some());
        assert_eq!((turn.view.stars, is_taught), (stars, stars == 3), "{name}");
    }
}
