//! Without steps, the checker judges what a program would print for a long game. The oracle is the
//! same program, printed for that long and judged as it is written.

use proptest::{property_test, sample::select};
use wumpus::{
    Game, Square,
    course::axiom_check::AxiomReport,
    textbook::{World, axioms},
    world::grid::Size,
};

use crate::{
    axiom_check::{WAYS, incomplete, is_true_in},
    command_line::run,
    support::cases,
};

/// The ways in which a loop over the times is commonly written.
#[derive(Debug, Clone, Copy)]
enum Loop {
    /// The percepts of every time, and the moves between them.
    Whole,
    /// The percepts of time t with the moves to t + 1, so that the last time has no percepts.
    PerceptsThenMoves,
}

/// A student's program, which is right until it is changed. `T` stands for a time, and `N` for the
/// next.
#[derive(Clone)]
struct Program {
    size: Size,
    once: Vec<String>,
    at_each_time: Vec<String>,
    at_each_move: Vec<String>,
}

impl Program {
    fn right(width: u8, height: u8) -> Self {
        let world = World::new(width, height).unwrap();
        let lines = |text: String| {
            let text = text.replace("^0", "^T").replace("^1", "^N").replace(['[', ']'], "");
            text.lines().filter(|line| !line.contains("Gold")).map(str::to_owned).collect()
        };
        let once = axioms::atemporal(world) + &axioms::initial_state(world);
        Self {
            size: Size::new(width.into(), height.into()).unwrap(),
            once: once.lines().filter(|line| !line.contains("Gold")).map(str::to_owned).collect(),
            at_each_time: lines(axioms::percepts_of_squares(world, 0) + &axioms::ok(world, 0)),
            at_each_move: lines(axioms::successor_state(world, 0)),
        }
    }

    /// Changes each axiom of location.
    fn with_location(mut self, change: impl Fn(&str) -> String) -> Self {
        for line in self.at_each_move.iter_mut().filter(|line| line.starts_with('L')) {
            *line = change(line);
        }
        self
    }

    fn lines(&self, steps: usize, style: Loop) -> Vec<String> {
        let mut lines = self.once.clone();
        for t in 0..=steps {
            let has_percepts = t < steps || matches!(style, Loop::Whole);
            let percepts = self.at_each_time.iter().filter(|_| has_percepts);
            let moves = self.at_each_move.iter().filter(|_| t < steps);
            lines.extend(percepts.chain(moves).map(|line| at(line, t)));
        }
        lines
    }

    fn check(&self, lines: &[String]) -> AxiomReport {
        AxiomReport::of(&lines.join("\n"), self.size, None, "").unwrap()
    }
}

fn at(line: &str, t: usize) -> String {
    line.replace("^T", &format!("^{t}")).replace("^N", &format!("^{}", t + 1))
}

fn without_west_and_south(line: &str) -> String {
    let is_kept = |way: &&str| !way.contains("West") && !way.contains("South");
    line.split(" | ").filter(is_kept).collect::<Vec<_>>().join(" | ")
}

fn without_north_and_east_walls(line: &str) -> String {
    line.replace("Bump^N", "(Bump^N & (FacingWest^T | FacingSouth^T))")
}

fn distance(Square { x, y }: Square) -> usize {
    usize::from(x + y - 2)
}

fn verdict(report: &AxiomReport) -> (usize, Vec<&'static str>, bool) {
    (report.mark, incomplete(report), report.unsound.is_empty())
}

#[test]
fn location_that_is_right_for_only_three_steps_loses_its_topic() {
    for change in [without_west_and_south, without_north_and_east_walls] {
        let program = Program::right(4, 4).with_location(change);
        let lines = program.lines(3, Loop::Whole);
        let report = program.check(&lines);
        assert_eq!(verdict(&report), (90, vec!["location"], false), "{report}");
        assert!(report.to_string().contains("when it is continued to time 4"), "{report}");
        // Each link is a real game, whose last action breaks the law of that line.
        for unsound in &report.unsound {
            let written = &lines[unsound.line - 1];
            let law = program.at_each_move.iter().find(|law| at(law, 0) == *written).unwrap();
            let steps = Game::open(&unsound.link).unwrap().moves().len();
            assert!(!is_true_in(&unsound.link, &at(law, steps - 1)), "{law}");
        }
        let as_written = run("axioms - --steps 3", &lines.join("\n")).out;
        assert!(as_written.contains("Mark: 100") && !as_written.contains("continued"));
    }
}

#[test]
fn the_last_case_of_all_is_reached() {
    let south_from_the_corner = " | (L4,4^T & FacingSouth^T & Forward^T)";
    let program =
        Program::right(4, 4).with_location(|line| line.replace(south_from_the_corner, ""));
    let report = program.check(&program.lines(3, Loop::Whole));
    let [unsound] = &report.unsound[..] else { panic!("{report}") };
    assert_eq!(Game::open(&unsound.link).unwrap().moves().len(), 10);
    let text = report.to_string();
    assert!(text.contains("L4,4^9 & FacingSouth^9 & Forward^9") && !text.contains("falls short"));
}

#[test]
fn the_verdict_is_the_same_however_the_file_is_printed() {
    let right = Program::right(3, 2);
    for (program, mark) in [(right.clone(), 100), (right.with_location(without_west_and_south), 90)]
    {
        for steps in [1, 2, 3, 12, 20] {
            for style in [Loop::Whole, Loop::PerceptsThenMoves] {
                let report = program.check(&program.lines(steps, style));
                assert_eq!(report.mark, mark, "{steps} {style:?} {report}");
                assert_eq!(report.unsound.is_empty(), mark == 100, "{steps} {style:?} {report}");
            }
        }
        let mut lines = program.lines(3, Loop::Whole);
        // The parts of a sentence may come in another order at each time, as from a Python set.
        for line in lines.iter_mut().filter(|line| line.contains("^2 <=> (L")) {
            let (square, ways) = line.split_once(" <=> ").unwrap();
            let (stays, walks) = ways.split_once("))").unwrap();
            *line = format!("(False{walks}) | {stays})) <=> {square}").replace("False | ", "");
            *line = line.replace("(False) | ", "");
        }
        lines.reverse();
        assert_eq!(program.check(&lines).mark, mark);
        assert_eq!(program.check(&[format!("({})", lines.join(") & ("))]).mark, mark);
        // Neither a remark about a late time nor an action at the last time makes the file longer.
        lines.push("L1,1^6 => ~L2,1^6".to_owned());
        lines.extend((0..=3).map(|t| format!("~Forward^{t} | ~Shoot^{t}")));
        assert_eq!(program.check(&lines).mark, mark);
    }
}

#[test]
fn what_is_true_only_early_costs_nothing() {
    let program = Program::right(3, 3);
    for steps in [1, 2, 3] {
        let mut lines = program.lines(steps, Loop::Whole);
        let early = ["Forward^0 <=> L2,1^1", "~Bump^0", "~Bump^1", "~FacingWest^1", "~Scream^0"];
        lines.extend(early.map(str::to_owned));
        for square @ Square { x, y } in program.size.squares() {
            lines.extend((0..distance(square).min(steps + 1)).map(|t| format!("~L{x},{y}^{t}")));
        }
        let report = program.check(&lines);
        assert_eq!(report.mark, 100, "{steps} {report}");
    }
}

#[test]
fn a_file_may_leave_out_the_squares_that_are_out_of_reach() {
    let program = Program::right(4, 4);
    let mut lines = Program { at_each_time: Vec::new(), ..program.clone() }
        .with_location(|_| String::new())
        .lines(3, Loop::Whole);
    for t in 0..=3 {
        for square @ Square { x, y } in program.size.squares() {
            lines.push(format!("OK{x},{y}^{t} <=> ~P{x},{y} & ~(W{x},{y} & WumpusAlive^{t})"));
            if distance(square) > t {
                lines.push(format!("~L{x},{y}^{t}"));
                continue;
            }
            lines.push(format!(
                "L{x},{y}^{t} => (Breeze^{t} <=> B{x},{y}) & (Stench^{t} <=> S{x},{y})"
            ));
            let Some(before) = t.checked_sub(1) else { continue };
            let mut law = format!("L{x},{y}^N <=> (L{x},{y}^T & (~Forward^T | Bump^N))");
            for (way, i, j) in WAYS {
                let from = Square::new(x.wrapping_add_signed(-i), y.wrapping_add_signed(-j));
                if program.size.check(from).is_ok() && distance(from) < t {
                    law += &format!(" | (L{},{}^T & Facing{way}^T & Forward^T)", from.x, from.y);
                }
            }
            lines.push(at(&law, before));
        }
    }
    let report = program.check(&lines);
    assert_eq!(report.mark, 100, "{report}");
    assert_eq!(report.to_string().matches("judged only up to time 3").count(), 2, "{report}");

    lines.retain(|line| !line.starts_with("L2,1^2 =>"));
    assert_eq!(verdict(&program.check(&lines)), (90, vec!["percepts"], true));
}

#[test]
fn a_law_that_is_not_repeated_is_not_continued() {
    let mut program = Program::right(3, 2);
    program.at_each_move.retain(|line| !line.starts_with("HaveArrow"));
    program.once.push("HaveArrow^1 <=> HaveArrow^0 & ~Shoot^0".to_owned());
    assert_eq!(verdict(&program.check(&program.lines(3, Loop::Whole))), (90, vec!["arrow"], true));
}

#[test]
fn a_false_law_beside_the_right_ones_rules_out_full_marks() {
    let mut program = Program::right(4, 4);
    program.at_each_move.push("Bump^N => FacingWest^T | FacingSouth^T".to_owned());
    assert_eq!(verdict(&program.check(&program.lines(3, Loop::Whole))), (90, vec![], false));
}

#[test]
fn the_report_says_what_was_out_of_reach() {
    let text = run("axioms - --size 7x2", "~P1,1").out;
    assert!(text.contains("The games had 11 actions") && !text.contains("falls short"), "{text}");
    let text = run("axioms - --size 9x2", "~P1,1").out;
    assert!(text.contains("The games had 12 actions") && text.contains("it takes 13"), "{text}");
    assert!(run("axioms -", "~Bump^13").err.contains("Times run from 0 to 12"));
}

#[property_test(config = cases(40))]
fn three_steps_get_the_verdict_of_the_whole_game(
    #[strategy = proptest::collection::vec((0..1000_usize, 0..1000_usize, 0..4_usize), 1..3)]
    slips: Vec<(usize, usize, usize)>,
    #[strategy = select(&[Loop::Whole, Loop::PerceptsThenMoves])] style: Loop,
    #[strategy = 2..=4_usize] steps: usize,
) {
    let mut program = Program::right(3, 3);
    for (line, place, slip) in slips {
        let lines =
            if line % 4 == 0 { &mut program.at_each_time } else { &mut program.at_each_move };
        let count = lines.len();
        let line = &mut lines[line / 4 % count];
        let (old, new) = [(" | ", " & "), (" & ", " | "), ("<=>", "=>"), ("", "")][slip];
        let places: Vec<_> = line.match_indices(old).map(|(start, _)| start).collect();
        match places.get(place % places.len().max(1)) {
            _ if old.is_empty() => line.clear(),
            Some(&start) => line.replace_range(start..start + old.len(), new),
            None => {}
        }
    }
    let whole = program.lines(8, Loop::Whole).join("\n");
    let oracle = AxiomReport::of(&whole, program.size, Some(8), "").unwrap();
    let report = program.check(&program.lines(steps, style));
    assert_eq!(verdict(&report), verdict(&oracle), "{report}");
}
