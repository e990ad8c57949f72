//! `bench`, with folders of caves, users' programs and hidden sizes.

use std::{fs, path::PathBuf};

use serde_json::Value;
use wumpus::{
    Agent, Game,
    course::arena::{Caves, Contest, Message},
    reasoning::agents::Sides,
    world::{cave::Deal, grid::Size},
};

use crate::{
    command_line::{Run, json_of, run, run_with},
    dealing::assert_near,
    support::cave,
};

pub fn folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn bench(command: &str, options: &str) -> (Run, Value) {
    let agent = format!("exec:{command}");
    let run = run_with(
        &[vec!["bench", "--json", "--agent", &agent], options.split(' ').collect()].concat(),
        "",
    );
    let report = serde_json::from_str::<Value>(&run.out)
        .map_or(Value::Null, |report| report["agents"][0].clone());
    (run, report)
}

#[test]
fn the_python_starter_plays_safely_whether_or_not_it_is_told_the_size() {
    for options in ["--games 200 --size 3", "--games 200 --tournament", "--games 20 --game wumplus"]
    {
        let (run, starter) =
            bench("python3 examples/starter_agent.py", &format!("{options} --timeout 60"));
        assert_eq!(starter["death_rate"], 0.0, "{}", run.err);
        assert!(starter["win_rate"].as_f64().unwrap() > 0.1);
    }
    let watched = run_with(
        &[
            "watch",
            "--seed",
            "1",
            "--fair=easy",
            "--timeout",
            "60",
            "--agent",
            "exec:python3 examples/starter_agent.py",
        ],
        "",
    );
    assert!(watched.out.contains("Next: Grab. It glitters."));
}

#[cfg(unix)]
#[test]
fn a_misbehaving_program_forfeits_and_the_run_goes_on() {
    for (command, timeout, cause) in [
        ("read line; exit 3", 60.0, "stopped (exit status: 3)"),
        ("cat > /dev/null", 0.2, "gave no answer"),
        ("yes '\"left\"'", 60.0, "flooded its output with lines"),
        ("tr '\\0' x < /dev/zero", 60.0, "flooded its output with a line"),
        ("echo hello; cat > /dev/null", 60.0, "answered \"hello\", not JSON"),
        (
            "echo '{\"action\": \"jump\"}'; cat > /dev/null",
            60.0,
            "answered \"jump\", which is not an action",
        ),
    ] {
        let (run, report) = bench(command, &format!("--games 3 --size 2 --timeout {timeout}"));
        assert_eq!(
            (run.code, &report["forfeits"], &report["death_rate"]),
            (0, &3.into(), &0.0.into()),
            "{command}"
        );
        assert!(
            report["mean"].as_f64().unwrap() <= -1000.0 && run.err.contains(cause),
            "{command}: {}",
            run.err
        );
    }
    assert_eq!(bench("no-such-program-at-all", "--games 3 --size 2").0.code, 2);
}

#[cfg(target_os = "linux")]
#[test]
fn one_process_plays_many_games_and_nothing_is_left_behind() {
    let ids = folder("family").join("ids");
    let agent = format!(
        "setsid sleep 600 & echo $! >> '{}'; while read line; do case $line in *'\"observe\"'*) echo \
         '\"climb\"';; esac; done",
        ids.display()
    );
    assert_eq!(bench(&agent, "--games 5 --size 2 --timeout 60").1["mean"], -1.0);
    let ids = fs::read_to_string(ids).unwrap();
    assert_eq!(ids.lines().count(), 1);
    assert!(soon(|| is_gone(&ids)));
}

/// Waits for what another process is about to do.
#[cfg(target_os = "linux")]
pub fn soon(has_happened: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        has_happened()
    })
}

#[cfg(target_os = "linux")]
pub fn is_gone(id: &str) -> bool {
    fs::read_to_string(format!("/proc/{}/stat", id.trim()))
        .map_or(true, |stat| stat.contains(") Z"))
}

#[test]
fn in_a_folder_a_bad_file_is_named_and_users_text_stays_text() {
    let caves = folder("caves");
    for (name, text) in [
        ("=SUM(1,2).txt", "2 2 1 1 1 0 0"),
        ("b.txt", "size 2\nwumpus 2 2\ngold 1 2"),
        ("bad.txt", "G .\n> X"),
        ("0-duel.txt", "1> G\nW 2v"),
        ("z-chase.txt", &run("new --game chase", "").out),
    ] {
        fs::write(caves.join(name), text).unwrap();
    }
    let csv = caves.with_extension("csv");
    let run = run_with(
        &["bench", "--caves", caves.to_str().unwrap(), "--csv", csv.to_str().unwrap()],
        "",
    );
    assert!(run.code == 0 && run.err.contains("skipped bad.txt: line 2, column 3"), "{}", run.err);
    for skipped in ["0-duel.txt: it is a cave of duel", "z-chase.txt: it is a cave of chase"] {
        assert!(run.err.contains(skipped), "{}", run.err);
    }
    let rows = fs::read_to_string(csv).unwrap();
    assert!(rows.contains("\n\"'=SUM(1,2).txt\",logic,994,escaped,FGLLFC\nb.txt,logic,"), "{rows}");
}

#[test]
fn the_comparison_is_paired_and_its_worst_games_replay() {
    let report = json_of("bench --size 3 --games 4000 --agent optimal logic random");
    let number = |value: &Value| value.as_f64().unwrap();
    let [optimal, logic, random] = [0, 1, 2].map(|index| &report["agents"][index]);
    assert!((number(&optimal["luck_free"]["mean"]) - 434.566246).abs() < 1e-6);
    for agent in [logic, random] {
        assert!(
            (number(&agent["luck_free"]["mean"]) - number(&agent["mean"])).abs()
                < 4.0 * number(&agent["standard_error"])
        );
        let worst = &agent["worst"][0];
        assert_eq!(
            Game::open(worst["link"].as_str().unwrap()).unwrap().observe().score,
            worst["score"]
        );
    }
    assert!(number(&logic["luck_free_saving"]) > 10.0);
    let lead = &report["differences"][0]["lead"];
    assert!(
        (number(&lead["mean"]) - (number(&optimal["mean"]) - number(&logic["mean"]))).abs() < 1e-9
    );
    assert!(number(&lead["standard_error"]) < number(&logic["standard_error"]));
}

#[test]
fn the_tournament_deals_the_courses_mix_and_hides_the_size() {
    let contest = Contest::new(
        Caves::Tournament { deal: Deal::of(wumpus::GameKind::Classic.rulebook()), games: 1 },
        None,
        Agent::Random,
    )
    .unwrap();
    let sizes: Vec<Size> =
        (0..20_000).map(|index| contest.fixture(index).unwrap().cave.size()).collect();
    for size in Sides::COURSE.sizes() {
        assert_near(
            sizes.iter().filter(|&&dealt| dealt == size).count() as f64 / 20_000.0,
            if size == Size::BOOK { 0.25 } else { 0.05 },
        );
    }
    let starts: Vec<Message> = (0..30)
        .map(|index| contest.guest_game(&contest.fixture(index).unwrap()).unwrap().start())
        .collect();
    assert!(starts.iter().all(|start| *start == starts[0]));
    assert!(run("bench --tournament --agent logic", "").err.contains("logic declines"));
    assert!(run("bench --hide-size 5-7", "").err.contains("the cave is 4x4"));
}

#[test]
fn with_the_size_hidden_the_agent_plays_caves_that_feel_the_same_alike() {
    let moves = |grid: &str| {
        let contest = Contest::new(
            Caves::Given(vec![(String::new(), cave(grid))]),
            Some(Sides::COURSE),
            Agent::Random,
        )
        .unwrap();
        wumpus::game::formats::moves::write(
            &contest.play(&contest.fixture(0).unwrap(), Agent::Probabilistic).unwrap().moves,
        )
    };
    let (narrow, wide) = (
        moves("W . . . | . . . . | . . . G | > . . ."),
        moves("W . . . . | . . . . . | . . . . . | > . . . G"),
    );
    assert!(narrow.starts_with("FFFFLFG") && wide.starts_with("FFFFG"), "{narrow} {wide}");
}
