//! The `qilu` command beside `pgn-extract`, each as a process with its output thrown away.

use std::{
    env, fs,
    process::{Command, Stdio},
    rc::Rc,
    time::{Duration, Instant},
};

use tempfile::NamedTempFile;

use crate::comparisons::{Comparison, Entrant};

/// Debian keeps `pgn-extract` among its games.
const PATHS: [&str; 2] = ["pgn-extract", "/usr/games/pgn-extract"];

pub fn comparisons(pgn: &[u8]) -> Vec<Comparison> {
    let runs = |path: &&str| Command::new(path).arg("--version").output().is_ok();
    let (Ok(qilu), Some(peer)) = (env::var("QILU_COMMAND"), PATHS.into_iter().find(runs)) else {
        eprintln!("check and convert are left out: they need QILU_COMMAND and pgn-extract");
        return Vec::new();
    };
    let file = Rc::new(saved(pgn));
    let entrant = |name, words: &[&str]| {
        let words: Vec<_> = words.iter().map(ToString::to_string).collect();
        let (file, bytes) = (file.clone(), pgn.len() as u64);
        Entrant { name, run: Box::new(move || (bytes, processor_time(&words, &file))) }
    };
    let comparison = |command, theirs: &[&str]| {
        let ours = entrant("qilu", &[&qilu, command, "--threads", "1"]);
        let peers = vec![entrant("pgn-extract", theirs)];
        Comparison::new(format!("PGN, qilu {command}"), "bytes", ours, peers)
    };
    // Without `-s` it would also name each game on standard error.
    let check = comparison("check", &[peer, "-s", "-r"]);
    vec![check, comparison("convert", &[peer, "-s"]), two_threads(qilu.clone(), pgn)]
}

/// One `check` with two threads against two with one, on half as much each, by the wall clock.
fn two_threads(qilu: String, pgn: &[u8]) -> Comparison {
    const COPIES: usize = 8;
    let entrant = |name, processes: usize| {
        let (qilu, file) = (qilu.clone(), saved(&pgn.repeat(COPIES / processes)));
        let (bytes, threads) = ((COPIES * pgn.len()) as u64, (2 / processes).to_string());
        let run = move || {
            let (mut command, start) = (Command::new(&qilu), Instant::now());
            command.args(["check", "--threads", &threads]).arg(file.path()).stdout(Stdio::null());
            let children: Vec<_> = (0..processes).map(|_| command.spawn().unwrap()).collect();
            children.into_iter().for_each(|mut child| assert!(child.wait().unwrap().success()));
            (bytes, start.elapsed())
        };
        Entrant { name, run: Box::new(run) }
    };
    let peers = vec![entrant("qilu, twice at once", 2)];
    Comparison::new("PGN, qilu check on two threads", "bytes", entrant("qilu", 1), peers)
}

fn saved(pgn: &[u8]) -> NamedTempFile {
    let file = NamedTempFile::with_suffix(".pgn").expect("a file can be made");
    fs::write(file.path(), pgn).expect("the file can be written");
    file
}

/// The user's and the system's time of one command on a file, as the shell counts them.
fn processor_time(words: &[String], file: &NamedTempFile) -> Duration {
    const SCRIPT: &str = r#"TIMEFORMAT='%3U %3S'; time "$@" >/dev/null 2>&1"#;
    let mut shell = Command::new("bash");
    shell.env("LC_ALL", "C").args(["-c", SCRIPT, "bash"]).args(words).arg(file.path());
    let output = shell.output().expect("bash runs");
    assert!(output.status.success(), "{words:?} failed");
    let times = String::from_utf8_lossy(&output.stderr);
    Duration::from_secs_f64(times.split_whitespace().map(|it| it.parse::<f64>().unwrap()).sum())
}
