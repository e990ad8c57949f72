//! The contests of the page's arena.

use wumpus::{
    Agent,
    course::arena::{Caves, PageContest},
    game::{
        formats::{Commentary, Record, link},
        play,
    },
    world::cave::Seed,
};

use crate::support::cave;

fn opened(link: &str) -> Record {
    play::open(link, Seed(0)).unwrap()
}

fn dealt(settings: &str, games: u64) -> Caves {
    Caves::Dealt { deal: link::read_settings(settings, Seed(1)).unwrap(), games }
}

#[test]
fn a_duel_names_its_agents_as_the_menus_do_and_seats_them_in_its_links() {
    let (weak, perfect) = (Agent::ExpectiminimaxWeak, Agent::Expectiminimax);
    let caves = dealt("game=duel&size=3x3", 2);
    let mut contest = PageContest::new(caves, vec![weak, Agent::Random], false, perfect).unwrap();
    (0..2).for_each(|index| contest.play(index, None).unwrap());
    let worded = contest.worded().unwrap();
    assert!(worded.introduction.starts_with("2 games each against Perfect,"));
    assert!(worded.differences[0].starts_with("Weak minus Random"));
    let records: Vec<_> = worded.agents[0].worst.iter().map(|game| opened(&game.link)).collect();
    for seats in [[Some(weak), Some(perfect)], [Some(perfect), Some(weak)]] {
        assert!(records.iter().any(|record| record.viewpoint.agents == seats && record.at == 0));
    }
    assert_eq!(contest.report("").unwrap().agents[0].name, "expectiminimax-weak");
}

#[test]
fn a_guests_worst_game_keeps_its_reasons_and_its_forfeit() {
    let mut contest = PageContest::new(dealt("size=4x4", 1), vec![], true, Agent::Random).unwrap();
    let mut game = contest.contest.guest_game(&contest.contest.fixture(0).unwrap()).unwrap();
    game.answer("left", "Looking round.");
    game.forfeit("crashed");
    contest.play(0, Some(game.result())).unwrap();
    let record = opened(&contest.worded().unwrap().agents[0].worst[0].link);
    let said = Commentary::new(&["Looking round.".to_owned()], Some("at move 2 it crashed"));
    assert_eq!((record.at, record.moves.len(), record.guest), (0, 1, Some(said)));
}

#[test]
fn forfeits_are_counted_by_their_cause() {
    let mut page = PageContest::new(dealt("size=4x4", 3), vec![], true, Agent::Random).unwrap();
    for (number, cause) in ["crashed", "hung", "crashed"].into_iter().enumerate() {
        let mut game =
            page.contest.guest_game(&page.contest.fixture(number as _).unwrap()).unwrap();
        game.forfeit(cause);
        page.play(number as _, Some(game.result())).unwrap();
    }
    let report = page.report("").unwrap();
    let causes = &report.agents[0].forfeit_causes;
    assert_eq!(causes.iter().map(|(_, count)| *count).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn a_file_that_an_agent_declines_is_named_and_left_out() {
    let tall =
        ("tall.txt".to_owned(), cave(&format!("W G . . {}| > . . .", "| . . . . ".repeat(5))));
    let small = ("small.txt".to_owned(), cave("W G | > ."));
    let enter =
        |files| PageContest::new(Caves::Given(files), vec![Agent::Optimal], false, Agent::Random);
    let mut contest = enter(vec![tall.clone(), small]).unwrap();
    let why = "tall.txt is left out for every agent while Optimal is ticked: only caves of up to";
    assert!(contest.skipped[0].starts_with(why), "{:?}", contest.skipped);
    assert_eq!(contest.contest.games(), 1);
    contest.play(0, None).unwrap();
    assert!(enter(vec![tall]).err().unwrap().to_string().contains("tall.txt"));
}

#[test]
fn an_agent_that_declines_the_deal_is_named() {
    let agents = vec![Agent::Logic, Agent::Optimal];
    let refusal =
        PageContest::new(dealt("size=7x7", 2), agents, false, Agent::Random).err().unwrap();
    assert!(refusal.to_string().contains("while Optimal is ticked"), "{refusal}");
}

#[test]
fn each_belief_is_checked_or_counted_as_unread() {
    for (beliefs, checked, unread, is_sound) in [
        (r#""safe": [[1, 2], "2,1", "[1, 1]", {"x": 1, "y": 1}, [0, 1]]"#, 4, 0, true),
        (r#""safe": ["3,3"], "pit": [null]"#, 1, 1, false),
        (r#""safe": [[1.5, 1], [1], "one", 7, [1, 2]], "wumpus": true"#, 1, 5, true),
        (r#""safe": "1,2", "pit": null, "wumpus": {}"#, 0, 2, true),
    ] {
        let mut contest = PageContest::new(
            Caves::Given(vec![("book".to_owned(), cave("book"))]),
            vec![],
            true,
            Agent::Random,
        )
        .unwrap();
        let mut game = contest.contest.guest_game(&contest.contest.fixture(0).unwrap()).unwrap();
        game.answer_line(format!(r#"{{"action": "climb", {beliefs}}}"#).as_bytes());
        contest.play(0, Some(game.result())).unwrap();
        let agent = &contest.report("").unwrap().agents[0];
        let found = (agent.beliefs, agent.unread_beliefs, agent.unsound == 0, agent.forfeits);
        assert_eq!(found, (checked, unread, is_sound, 0), "{beliefs}");
        let worded = &contest.worded().unwrap().agents[0];
        let count = if checked == 0 { "No belief".to_owned() } else { format!("{checked} belief") };
        assert!(worded.beliefs.as_ref().unwrap().contains(&count), "{beliefs}");
        assert_eq!(worded.unread_beliefs.is_some(), unread > 0, "{beliefs}");
    }
}

#[test]
fn a_large_saving_is_rounded() {
    let agents = vec![Agent::Logic, Agent::Probabilistic];
    let mut contest =
        PageContest::new(dealt("size=4x4", 300), agents, false, Agent::Random).unwrap();
    (0..300).for_each(|index| contest.play(index, None).unwrap());
    let rounded = regex_lite::Regex::new(r"needs (about \d\.?\d0?|over 1000) times").unwrap();
    for agent in contest.worded().unwrap().agents {
        assert!(rounded.is_match(agent.saving.as_ref().unwrap()), "{:?}", agent.saving);
    }
}
