//! What is remembered of puzzles: the streak, the list, and the file that carries them.

use wumpus::{
    ErrorKind,
    game::puzzle::{
        Attempt, Idea, Name, Progress, PuzzleRequest, Solved, Spoiler, Streak,
        view::{PuzzleList, PuzzleTurn},
    },
};

use crate::{puzzle_play::Player, puzzles::puzzle};

fn solved(puzzle: &str, on: &str) -> Attempt {
    let solved = Some(Solved { on: on.to_owned(), ideas: vec![Idea::Cross] });
    Attempt { puzzle: puzzle.to_owned(), solved, ..Attempt::default() }
}

#[test]
fn the_streak_counts_days_that_were_solved_in_time_and_unaided() {
    let on_time = ["2027-02-27", "2027-02-28", "2027-03-01", "2027-03-04", "2027-03-05"];
    let mut attempts: Vec<_> = on_time.map(|day| solved(day, day)).into();
    attempts.push(solved("2027-03-03", "2027-03-04"));
    attempts
        .push(Attempt { spoilers: vec![Spoiler::Reveal], ..solved("2027-03-02", "2027-03-02") });
    attempts.push(solved("2027-03-09", "2027-03-05"));
    let progress = Progress::of(attempts);
    for (today, current) in
        [("2027-03-05", 2), ("2027-03-06", 2), ("2027-03-07", 0), ("2027-03-09", 1)]
    {
        assert_eq!(
            progress.streak(today.parse().unwrap()),
            Streak { current, longest: 3 },
            "{today}"
        );
    }
}

#[test]
fn the_next_cave_is_the_first_unsolved_one_after_this() {
    let progress =
        Progress::of(["1-1", "1-3", "5-7"].map(|name| solved(name, "2027-03-14")).into());
    let next = |after: Option<&str>| {
        let after = after.map(|name| name.parse().unwrap());
        progress.next_in_campaign(after.as_ref()).unwrap().to_string()
    };
    assert_eq!(
        [None, Some("1-2"), Some("5-7"), Some("d3-1")].map(next),
        ["1-2", "1-4", "6-1", "1-2"]
    );
}

#[test]
fn joining_two_devices_loses_no_fault_and_no_solution() {
    let (mut hinted, mut ahead) = (Player::at(puzzle("1-7")), Player::at(puzzle("1-7")));
    let square = hinted.request(PuzzleRequest::Hint).diagram.unwrap().target.unwrap();
    ahead.request(PuzzleRequest::Enter { square });
    let late = Attempt { spoilers: vec![Spoiler::Agent], ..solved("1-1", "2027-03-15") };
    let phone = Progress::of(vec![hinted.attempt, solved("1-1", "2027-03-14")]);
    let laptop = Progress::of(vec![ahead.attempt, late, solved("1-2", "2027-03-15")]);
    for (mut own, file) in [(phone.clone(), laptop.clone()), (laptop, phone)] {
        own.merge(file.clone()).unwrap();
        let once = own.clone();
        own.merge(file).unwrap();
        assert_eq!(own, once);
        let [unsolved, first, second] = &own.attempts[..] else { panic!("{own:?}") };
        assert_eq!((unsolved.claims.len(), unsolved.hints()), (1, 1));
        assert_eq!((first.stars(), second.stars()), (3, 3));
    }
}

#[test]
fn a_damaged_file_is_refused_whole() {
    let mut own = Progress::of(vec![solved("1-1", "2027-03-14")]);
    let before = own.clone();
    for damaged in
        [solved("9-9", "2027-03-14"), solved("01-2", "2027-03-14"), solved("1-3", "soon")]
    {
        let error =
            own.merge(Progress::of(vec![solved("1-2", "2027-03-14"), damaged])).unwrap_err();
        assert!(error.to_string().starts_with("the file is damaged") && own == before, "{error}");
    }
    let kind = |format, version| Progress::check_heading(format, version).unwrap_err().kind();
    assert_eq!(kind(None, Some(1.0)), ErrorKind::UnknownFormat);
    assert_eq!(kind(Some("wumpus-puzzles"), Some(2.0)), ErrorKind::TooNew);
    assert_eq!(kind(Some("wumpus-puzzles"), None), ErrorKind::Syntax);
}

/// Never change the sample: it is what people have saved.
#[test]
fn a_file_of_version_1_opens_whole() {
    let text = include_str!("../golden/progress.json");
    let mut progress = Progress::of(Vec::new());
    progress.merge(serde_json::from_str(text).unwrap()).unwrap();
    let list = PuzzleList::of(&progress, "2027-03-14".parse().unwrap(), None).unwrap();
    let stars: Vec<_> = list.chapters[0].caves[..4].iter().map(|cave| cave.stars).collect();
    assert_eq!(stars, [Some(3), Some(2), Some(0), None]);
    assert_eq!((list.today.stars, list.streak.as_str()), (Some(3), "1 day in a row"));

    let mut player = Player::at(puzzle(&progress.attempts[0].puzzle));
    player.attempt = progress.attempts[0].clone();
    assert_eq!(player.request(PuzzleRequest::Look).attempt, progress.attempts[0]);
    assert_eq!((player.attempt.claims.len(), player.attempt.marks.len()), (1, 1));
}

/// Never change the sample.
#[test]
fn a_file_keeps_a_replay_and_a_day_that_was_begun_in_time() {
    let text = include_str!("../golden/progress-replayed.json");
    let mut progress = Progress::of(Vec::new());
    progress.merge(serde_json::from_str(text).unwrap()).unwrap();
    assert_eq!(progress.streak("2027-03-14".parse().unwrap()).longest, 1);
    let mut player = Player::at(puzzle("1-1"));
    player.attempt = progress.attempts[0].clone();
    assert_eq!((player.request(PuzzleRequest::Look).view.stars, player.attempt.stars()), (3, 2));
}

#[test]
fn joining_keeps_the_most_stars_and_the_streak() {
    let mut helped = Player::at(puzzle("1-7"));
    helped.request(PuzzleRequest::Hint);
    let in_time = Attempt { faults: helped.attempt.faults, ..solved("2027-03-14", "2027-03-14") };
    let flawless = solved("2027-03-14", "2027-03-20");
    for (own, file) in [(&in_time, &flawless), (&flawless, &in_time)] {
        let mut progress = Progress::of(vec![own.clone()]);
        progress.merge(Progress::of(vec![file.clone()])).unwrap();
        let streak = progress.streak("2027-03-20".parse().unwrap());
        assert_eq!((progress.attempts[0].stars(), streak.longest), (3, 1));
    }
}

#[test]
fn a_daily_that_was_begun_on_its_day_counts_for_the_streak() {
    let daily = puzzle("2027-03-13");
    for (opened_on, streak) in [("2027-03-13", 1), ("2027-03-14", 0)] {
        let mut player = Player::at(daily.clone());
        player.attempt = PuzzleTurn::of(
            &daily,
            player.attempt.clone(),
            PuzzleRequest::Look,
            opened_on.parse().unwrap(),
        )
        .unwrap()
        .attempt;
        player.finish();
        assert_eq!(
            Progress::of(vec![player.attempt]).streak("2027-03-14".parse().unwrap()).current,
            streak
        );
    }
}

#[test]
fn three_flawless_caves_offer_the_next_chapter_and_the_last_ends_it() {
    let list = |caves: usize| {
        let attempts = (1..=caves).map(|cave| solved(&format!("1-{cave}"), "2027-03-14")).collect();
        let latest = format!("1-{caves}").parse().unwrap();
        let list =
            PuzzleList::of(&Progress::of(attempts), "2027-03-08".parse().unwrap(), Some(&latest))
                .unwrap();
        (list.shortcut.map(|cave| cave.name), list.news)
    };
    assert_eq!([list(2), list(3)], [(None, None), (Some("2-1".to_owned()), None)]);
    assert_eq!(list(7), (None, Some("Chapter 1 is complete, with 21 of 21 stars.".to_owned())));
}

fn list_on(today: &str, attempts: &[Attempt], latest: &str) -> PuzzleList {
    let (progress, latest) = (Progress::of(attempts.into()), latest.parse().unwrap());
    PuzzleList::of(&progress, today.parse().unwrap(), Some(&latest)).unwrap()
}

#[test]
fn a_sunday_that_was_begun_stays_in_sight_once_monday_is_solved() {
    let [saturday, sunday, monday] = ["2027-03-13", "2027-03-14", "2027-03-15"];
    let begun = Attempt { puzzle: sunday.into(), is_begun_on_its_day: true, ..Attempt::default() };
    let mut attempts = [solved(monday, monday), begun, solved(saturday, saturday)];
    let list = list_on(monday, &attempts, monday);
    let [left] = &list.unfinished[..] else { panic!("{:?}", list.unfinished) };
    assert_eq!((&*left.puzzle.name, &*left.why), (sunday, "Finish it for a streak of 3."));
    assert_eq!(list.week.last(), Some(&left.puzzle));
    assert!(list.news.unwrap().contains("1 day. Finish Sunday 2027-03-14 for a streak of 3."));

    // With its stars given up, it could not lengthen the streak.
    attempts[1].spoilers.push(Spoiler::Reveal);
    assert_eq!(list_on(monday, &attempts, monday).unfinished[0].why, "You left it unfinished.");
    attempts[1] = Attempt { is_begun_on_its_day: true, ..solved(sunday, monday) };
    let list = list_on(monday, &attempts, sunday);
    assert_eq!((&*list.streak, list.unfinished.len()), ("3 days in a row", 0));
}

#[test]
fn a_player_is_told_to_wait_only_when_todays_puzzle_is_solved() {
    let [sunday, monday] = ["2027-03-14", "2027-03-15"];
    let late = solved(sunday, monday);
    for (attempts, news) in [
        (
            vec![Attempt { is_begun_on_its_day: true, ..late.clone() }],
            "Your streak is 1 day. Today’s puzzle is waiting for you.",
        ),
        (
            vec![late, solved(monday, monday)],
            "This puzzle does not count for a streak. Your streak is 1 day. \
             The next puzzle opens at midnight.",
        ),
    ] {
        assert_eq!(list_on(monday, &attempts, sunday).news.unwrap(), news);
    }
}

#[test]
fn the_finale_waits_for_every_cave() {
    let today = "2027-03-08";
    let mut all: Vec<_> = Name::campaign().map(|name| solved(&name.to_string(), today)).collect();
    assert_eq!(list_on(today, &all[1..], "6-7").finale, None);
    let finale = |all: &[Attempt]| list_on(today, all, "1-1").finale.unwrap().to_string();
    assert!(finale(&all).ends_with("You have 126 of 126 stars."));
    all[3].spoilers.push(Spoiler::Reveal);
    assert!(finale(&all).ends_with("123 of 126 stars. Play a cave again to win more."));
}
