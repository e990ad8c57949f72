//! A run's results are neither lost nor misleading.

use std::fs;

use crate::{
    arena::folder,
    command_line::{json_of, run, run_with},
};

#[cfg(unix)]
#[test]
fn a_failed_run_leaves_the_csv_file_as_it_was() {
    let folder = folder("failed");
    let [old, new] = ["old.csv", "new.csv"].map(|name| folder.join(name));
    fs::write(&old, "last week's results").unwrap();
    for path in [&old, &new] {
        let csv = path.to_str().unwrap();
        assert_eq!(
            run_with(&["bench", "--size=2", "--agent=exec:pyhton3", "--csv", csv], "").code,
            2
        );
    }
    assert_eq!(fs::read_to_string(old).unwrap(), "last week's results");
    assert!(!new.exists());
    assert!(run("bench --size 2 --csv no/such/folder.csv", "").err.contains("cannot write"));
}

#[test]
fn a_long_seed_is_text_in_the_csv_and_deals_its_cave_again() {
    let path = folder("seeds").join("r.csv");
    let first_row = |seed: &str| {
        let csv = path.to_str().unwrap();
        run_with(&["bench", "--size=5", "--games=1", "--seed", seed, "--csv", csv], "");
        let rows = fs::read_to_string(&path).unwrap();
        rows.lines().nth(1).unwrap().split(',').map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(first_row("42")[0], "42");
    let row = first_row("tuesday");
    let seed = row[0].strip_prefix('\'').unwrap();
    let again = json_of(&format!("replay --size 5 --seed {seed} --actions {}", row[4]));
    assert_eq!(again["score"].to_string(), row[2]);
    assert_eq!(run(&format!("new --seed {seed}"), "").out, run("new --seed tuesday", "").out);
}

#[test]
fn a_duel_is_played_from_both_seats_against_a_named_opponent() {
    let line = "bench --game duel --size 3 --games 35 --agent expectiminimax-weak --opponent \
                expectiminimax-weak";
    let report = json_of(line);
    assert_eq!(
        (&report["agents"][0]["games"], &report["agents"][0]["mean"]),
        (&36.into(), &0.0.into())
    );
    assert_eq!(report["opponent"], "expectiminimax-weak");
    assert!(run(line, "").out.starts_with("36 games each against expectiminimax-weak"));
}

#[test]
fn only_a_difference_whose_interval_holds_zero_may_be_luck() {
    let text = run("bench --size 3 --games 300 --agent logic logic random", "").out;
    let line = |start: &str| text.lines().find(|line| line.starts_with(start)).unwrap();
    assert_eq!(line("logic and logic"), "logic and logic scored the same in every cave");
    assert!(!line("logic minus random").contains("luck"));
    let close = run("bench --games 300 --no-luck-free --agent logic probabilistic", "").out;
    assert!(close.contains(", which may be luck"), "{close}");
}

#[test]
fn a_folders_warnings_of_one_kind_share_a_line() {
    let caves = folder("warnings");
    for pit in 5..55 {
        fs::write(caves.join(format!("{pit:02}.txt")), format!("2 2 1 1 1 0 1 {pit} 0")).unwrap();
    }
    fs::write(caves.join("seeded.txt"), "#size=3&seed=1").unwrap();
    fs::write(caves.join("unseeded.txt"), "#size=3&fair=easy").unwrap();
    let told = run_with(&["bench", "--caves", caves.to_str().unwrap()], "").err;
    let lines: Vec<&str> = told.lines().collect();
    assert_eq!(lines.len(), 2, "{told}");
    assert!(lines[0].ends_with("(and 49 more warnings like it)"), "{told}");
    assert!(lines[1].starts_with("warning: unseeded.txt: its link names no seed"), "{told}");
}

#[test]
fn convert_warns_of_gold_that_wsus_simulator_refuses() {
    assert!(run("convert - --to wsu", "W .\n>G .").err.contains("gold is on [1,1]"));
    assert!(!run("convert - --to wsu", "W G\n> .").err.contains("gold"));
}

#[cfg(target_os = "linux")]
mod programs {
    use std::{
        fs,
        path::Path,
        process::{Child, Command, Stdio},
    };

    use rustix::process::{Pid, Signal, kill_process};

    use crate::arena::{folder, is_gone, soon};

    const WUMPUS: &str = env!("CARGO_BIN_EXE_wumpus");
    const CLIMBER: &str =
        r#"while read line; do case $line in *'"observe"'*) echo '"climb"';; esac; done"#;

    fn bench(mut command: Command, folder: &Path, agent: &str) -> Child {
        command.args(["bench", "--size=2", "--games=2", "--timeout=60", "--agent"]);
        command.arg(format!("exec:{agent}")).current_dir(folder);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn agents_id(folder: &Path) -> String {
        let id = || fs::read_to_string(folder.join("id")).unwrap_or_default();
        assert!(soon(|| id().ends_with('\n')));
        id()
    }

    #[test]
    fn an_agent_ends_with_the_run_whatever_ends_that() {
        for signal in [Signal::TERM, Signal::KILL] {
            let folder = folder("signals");
            let mut run = bench(Command::new(WUMPUS), &folder, "sleep 600 & echo $! > id; wait");
            let id = agents_id(&folder);
            kill_process(Pid::from_child(&run), signal).unwrap();
            run.wait().unwrap();
            assert!(soon(|| is_gone(&id)));
        }
    }

    #[test]
    fn a_run_under_nohup_outlives_a_hang_up() {
        let (folder, mut nohup) = (folder("nohup"), Command::new("nohup"));
        nohup.arg(WUMPUS);
        let agent = format!("echo $$ > id; until [ -e go ]; do sleep 0.01; done; {CLIMBER}");
        let run = bench(nohup, &folder, &agent);
        agents_id(&folder);
        kill_process(Pid::from_child(&run), Signal::HUP).unwrap();
        fs::write(folder.join("go"), "").unwrap();
        assert!(run.wait_with_output().unwrap().status.success());
    }

    #[test]
    fn a_closed_standard_error_does_not_stop_the_run() {
        let folder = folder("closed");
        let mut run = bench(Command::new(WUMPUS), &folder, "until [ -e go ]; do sleep 0.01; done");
        drop(run.stderr.take());
        fs::write(folder.join("go"), "").unwrap();
        let report = run.wait_with_output().unwrap().stdout;
        assert!(String::from_utf8(report).unwrap().contains("2 forfeited"));
    }

    #[test]
    fn an_agent_has_time_to_save_its_work() {
        let folder = folder("saving");
        let agent = format!("{CLIMBER}; sleep 1.5; echo saved > table");
        bench(Command::new(WUMPUS), &folder, &agent).wait_with_output().unwrap();
        assert!(folder.join("table").exists());
    }
}
