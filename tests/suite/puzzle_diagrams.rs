//! What the pictures of hints, slips and lit squares claim is true of the cave.

use wumpus::{
    Square,
    game::{
        puzzle::{
            Absence, Argument, Claim, Name, Presence, Slip, Solving, diagram::Diagram, teaching,
            view::LessonPage,
        },
        scene::Art,
    },
    reasoning::knowledge::Verdict,
    world::{
        cave::{Cave, Thing},
        engine::Engine,
        grid::SquareSet,
    },
};

use crate::{
    puzzle_play::{claims, solve_at_random},
    puzzles::puzzle,
};

fn thing_of(art: Art) -> Thing {
    [(Art::Pit, Thing::Pit), (Art::Wumpus, Thing::Wumpus), (Art::Supmuw, Thing::Supmuw)]
        .into_iter()
        .find(|pair| pair.0 == art)
        .unwrap()
        .1
}

/// Every position of every cave of the campaign, in one order of play.
fn in_each_position(mut check: impl FnMut(&Solving, &Cave)) {
    for (name, seed) in Name::campaign().zip(0..) {
        let cave = puzzle(&name.to_string()).cave;
        assert!(
            solve_at_random(&cave, seed, |solving| check(solving, &cave)).is_solved(),
            "{name}"
        );
    }
}

#[test]
fn a_counts_groups_share_no_square_and_need_every_danger_that_is_left() {
    let mut counts = 0;
    in_each_position(|solving, cave| {
        let is_safe = |claim: &Claim| !claim.shoots && solving.judge(*claim).unwrap().is_some();
        for Claim { square, .. } in claims(solving).into_iter().filter(is_safe) {
            let Argument { pit, wumpus, .. } = Argument::for_square(square, solving);
            assert!(pit.is_some() || cave.supmuw() == Some(square));
            for (thing, absence) in [(Thing::Pit, pit), (Thing::Wumpus, Some(wumpus))] {
                let Some(Absence::Counted(groups)) = absence else { continue };
                let left = cave.all(thing) - &solving.found(thing);
                let mut all: Vec<Square> =
                    groups.iter().flat_map(|group| group.squares.iter()).collect();
                all.sort();
                assert!(all.windows(2).all(|pair| pair[0] != pair[1]) && !all.contains(&square));
                assert!(groups.iter().all(|group| (&group.squares & &left).len() == group.needs));
                assert_eq!(groups.iter().map(|group| group.needs).sum::<usize>(), left.len());
                counts += usize::from(groups.len() > 1);
            }
        }
    });
    assert!(counts > 20, "{counts}");
}

#[test]
fn no_picture_outlines_a_lit_square_or_crosses_out_what_may_be_there() {
    let mut certain_slips = 0;
    in_each_position(|solving, _| {
        let (history, known) = (solving.history(), solving.exploration.knowledge.conclusions());
        let mut diagrams: Vec<_> =
            history.visited.iter().map(|square| Diagram::of_lit_square(square, solving)).collect();
        for group in diagrams.iter().flat_map(|diagram| &diagram.groups) {
            assert!(
                group
                    .squares
                    .iter()
                    .any(|&square| solving.exploration.cave().has(thing_of(group.art), square))
            );
        }
        for claim in claims(solving) {
            if solving.judge(claim).unwrap().is_some() {
                assert!(
                    !claim.shoots || Presence::of(Thing::Wumpus, claim.square, solving).is_some()
                );
                diagrams.push(Diagram::of_claim(claim, solving));
            } else if !claim.shoots {
                let slip = Slip::of(claim, history).unwrap();
                if slip.is_certain && slip.thing != Thing::Supmuw {
                    assert!(Presence::of(slip.thing, claim.square, solving).is_some());
                    certain_slips += 1;
                }
                diagrams.push(Diagram::of_slip(claim, &slip, solving));
            }
        }
        for Diagram { groups, ruled_out, evidence, words, .. } in diagrams {
            assert!(
                groups
                    .iter()
                    .flat_map(|group| &group.squares)
                    .all(|&square| !history.visited.contains(square)),
                "{words}"
            );
            assert!(evidence.iter().all(|&square| history.visited.contains(square)), "{words}");
            assert!(
                ruled_out
                    .iter()
                    .all(|out| known.verdict(thing_of(out.art), out.square) == Verdict::No),
                "{words}"
            );
            assert!(words.to_string().chars().count() < 260, "{words}");
        }
    });
    assert!(certain_slips > 20, "{certain_slips}");
}

#[test]
fn the_first_cave_of_each_chapter_works_its_idea_through() {
    for chapter in 1..=6 {
        let puzzle = puzzle(&format!("{chapter}-1"));
        let (mut solving, mut examples) = (Solving::begin(&puzzle.cave, &mut |_, _| {}), 0);
        assert!(!teaching::lines(&puzzle.name, &solving).is_empty());
        while let Some((claim, idea)) = solving.next_thought() {
            let lines = teaching::lines(&puzzle.name, &solving);
            examples += lines.iter().filter(|line| line.target == Some(claim.square)).count();
            solving.carry_out(claim, idea, &mut |_, _| {});
        }
        assert_eq!(examples, 1, "chapter {chapter}");
    }
}

#[test]
fn the_one_danger_that_is_left_is_drawn_only_beside_all_its_warnings() {
    let mut pictures = 0;
    in_each_position(|solving, cave| {
        let is_safe = |claim: &Claim| !claim.shoots && solving.judge(*claim).unwrap().is_some();
        for claim in claims(solving).into_iter().filter(is_safe) {
            let Diagram { groups, words, .. } = Diagram::of_claim(claim, solving);
            for group in groups.iter().filter(|group| group.art != Art::Supmuw) {
                let thing = thing_of(group.art);
                let left = cave.all(thing) - &solving.found(thing);
                assert!(group.squares.iter().any(|&square| left.contains(square)), "{words}");
                for warning in solving.unexplained(thing).iter().filter(|_| left.len() == 1) {
                    let at_the_warning = SquareSet::of(cave.size(), [warning]);
                    assert!(group.squares.iter().all(|&square| at_the_warning.borders(square)));
                    assert!(words.rest.contains(&warning.to_string()), "{words}");
                    pictures += 1;
                }
            }
        }
    });
    assert!(pictures > 20, "{pictures}");
}

#[test]
fn a_lit_square_says_what_it_lacks_before_what_follows() {
    let solving = Solving::begin(&puzzle("1-1").cave, &mut |_, _| {});
    assert_eq!(
        Diagram::of_lit_square(Square::new(2, 1), &solving).words.rest,
        " It has no breeze, so no pit is beside it. The stench means a wumpus in an outlined square."
    );
}

#[test]
fn what_a_chapter_says_of_its_caves_is_true() {
    for name in Name::campaign() {
        let Name::Campaign { chapter, .. } = name else { unreachable!() };
        let wumpuses = puzzle(&name.to_string()).cave.all(Thing::Wumpus).len();
        assert_eq!(wumpuses > 1, chapter == 5, "{name}");
    }
    let with_a_wild_one = puzzle("6-3").cave;
    assert!(with_a_wild_one.smells(with_a_wild_one.supmuw().unwrap()));
}

#[test]
fn each_lesson_can_be_read_from_a_later_cave_and_asks_for_no_tap() {
    for chapter in 1..=6 {
        let pages = LessonPage::all_for(&Name::Campaign { chapter, cave: 4 }).unwrap();
        let (example, rules) = pages.split_last().unwrap();
        assert!(!rules.is_empty() && example.diagram.target.is_some());
        assert!(pages.iter().all(|page| !page.diagram.words.to_string().contains("tap")));
    }
}
