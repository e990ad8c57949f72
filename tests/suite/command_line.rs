use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn run_with(arguments: &[&str], input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wumpus"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that fails early does not read its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(line: &str, input: &str) -> Run {
    run_with(&line.split(' ').collect::<Vec<_>>(), input)
}

pub fn json_of(line: &str) -> Value {
    let run = run(&format!("{line} --json"), "");
    assert_eq!(run.code, 0, "{}", run.err);
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn replay_gives_each_step_and_leaves_out_actions_after_the_end() {
    let steps = json!([
        {"action": "F", "score": -1, "percepts": ["breeze"]},
        {"action": "F", "score": -1002, "percepts": []},
    ]);
    assert_eq!(
        json_of("replay book --actions f,F,L"),
        json!({"score": -1002, "outcome": "fell", "actions": "FF", "steps": steps})
    );
    assert!(run("replay book --actions FFL", "").err.starts_with("warning:"));
    assert_eq!(json_of("replay book --scoring wsu --actions LSFFRFGLLFLFFC")["score"], 977);
}

#[test]
fn new_convert_and_links_agree() {
    let dealt = run("new --seed 42", "").out;
    assert_eq!(run("convert #seed=42 --to cave", "").out, dealt);
    let link = run("convert - --to link", &dealt).out;
    assert_eq!(run(&format!("convert {} --to cave", link.trim()), "").out, dealt);
}

#[test]
fn explain_gives_verdicts() {
    let explained = json_of("explain book --actions FLLFRF");
    assert_eq!(explained["squares"].as_array().unwrap().len(), 16);
    let square = &json_of("explain book --actions FLLFRF --square 1,3")["squares"][0];
    assert_eq!([&square["pit"], &square["wumpus"], &square["gold"]], ["no", "yes", "unknown"]);
}

#[test]
fn watch_draws_what_is_known_and_its_json_replays() {
    let shown = run("watch book --agent logic", "").out;
    for word in ["stench", "~wump", "pit", "gold", " > ", "Next: Forward, to explore [2,1]"] {
        assert!(shown.contains(word), "{word}");
    }
    let game = json_of("watch book --agent logic");
    assert_eq!(
        json_of(&format!("replay book --actions {}", game["actions"].as_str().unwrap()))["score"],
        game["score"]
    );
}

#[test]
fn play_asks_again_after_a_wrong_answer_and_quits_at_the_end_of_input() {
    let won = run("play book", "x\nflff\ngrab\nLLFFRFC\n");
    assert!(
        won.out.contains("Unknown action")
            && won.out.contains("You escaped with the gold! Final score 988")
    );
    assert_eq!(run("play book", "f\n").code, 0);
}

#[test]
fn bench_does_not_depend_on_threads() {
    let csv = |threads: usize| format!("{}/bench-{threads}.csv", env!("CARGO_TARGET_TMPDIR"));
    let bench = |threads: usize| {
        let line = format!(
            "bench --json --agent logic --agent random --games 9000 --threads {threads} --csv"
        );
        let out =
            run_with(&[line.split(' ').collect(), vec![csv(threads).as_str()]].concat(), "").out;
        (out, std::fs::read_to_string(csv(threads)).unwrap())
    };
    let (summary, rows) = bench(1);
    assert_eq!((summary.clone(), rows.clone()), bench(3));
    let logic = &serde_json::from_str::<Value>(&summary).unwrap()["agents"][0];
    let scores = rows
        .lines()
        .filter(|row| row.contains("logic"))
        .map(|row| row.split(',').nth(2).unwrap().parse::<f64>().unwrap());
    assert_eq!(logic["mean"], scores.sum::<f64>() / 9000.0);
    assert_eq!(logic["death_rate"], 0.0);
    assert!(rows.starts_with("cave,agent,score,outcome,actions\n1,logic,"));
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (line, input, cause) in [
        ("replay -", "G .\n> X\n", "standard input: line 2, column 3"),
        ("replay nowhere.cave", "", "no such file"),
        ("replay book --actions FX", "", "\"X\", at place 2"),
        ("replay #w1=AAAA", "", "cut short or altered"),
        ("replay book --size 5", "", "--size is for dealing"),
        ("explain", "", "give a CAVE"),
        ("new --size 1x4", "", "2 to 64"),
        ("new --pits -1", "", "not a probability"),
        ("watch book --tries 3", "", "--tries is for your own agent"),
        ("bench --agent oracle", "", "unknown agent"),
    ] {
        let run = run(line, input);
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{line}");
        assert!(run.err.contains(cause), "{line}: {}", run.err);
    }
}

#[test]
fn one_cave_is_too_few_however_often_it_is_tried() {
    let caution = |options| json_of(&format!("bench --no-luck-free {options}"))["caution"].clone();
    assert!(caution("--games 1 --tries 30").is_string());
    assert!(caution("--games 30 --tries 2").is_null());
}

#[test]
fn a_board_fits_eighty_columns_and_wumplus_is_seen_whole() {
    for deal in ["--game wumplus", "--size 6", "--size 20 --pits 0.1", "--size 7 --wumpuses 4"] {
        let out = run(&format!("watch --agent logic --seed 1 {deal}"), "").out;
        let mut board = out.lines().filter(|line| line.ends_with(['|', '+']));
        let width = board.next().unwrap().len();
        assert!(width <= 80 && board.all(|line| line.len() == width), "{deal}");
        assert_eq!(out.contains("the part of the"), deal.contains("20"), "{deal}");
    }
}
