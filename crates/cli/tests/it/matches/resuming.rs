//! The file of a match's games.

use std::{fs, os::unix::fs::PermissionsExt, path::Path, process::Command, thread};

use super::{arguments, mock, own, played, tags};
use crate::{QILU, fed, qilu};

const UCI: &str = "sh -c 'while read word rest; do \
    case $word in uci) echo id name ${NAME:-Mock}; echo uciok;; \
    isready) echo readyok;; \
    go) echo bestmove e2e4;; quit) exit;; esac; done'";
const HUB: &str = "sh -c 'while read word rest; do \
    case $word in hub) echo id name=${NAME:-Mock}; echo wait;; \
    init) echo ready;; ping) echo pong;; \
    go) echo done move=32-28;; quit) exit;; esac; done'";

#[test]
#[ignore = "slow"]
fn a_file_that_was_cut_anywhere_resumes() {
    let resumes = |game| {
        let (engines, file) =
            ([own(game, 1), own(game, 2)], tempfile::NamedTempFile::new().unwrap());
        let run = || qilu(&arguments(game, &engines, "--depth 2 --max-plies 2", file.path()));
        let (result, whole) = (run().json().pop(), fs::read(file.path()).unwrap());
        let ends = whole.len() - 12..whole.len();
        for length in
            (1..whole.len()).filter(|&it| it % 59 == 0 || whole[it - 1] == b'[').chain(ends)
        {
            fs::write(file.path(), &whole[..length]).unwrap();
            let resumed = run();
            assert_eq!(resumed.json().pop(), result, "{game} at {length}: {resumed:?}");
            let records = fs::read_to_string(file.path()).unwrap();
            assert_eq!(tags(&records, "Round"), ["1.1", "1.2"], "{game} at {length}");
            assert_eq!(fed(&records, &["check", "-g", game, "-"]).status, 0, "{records}");
        }
    };
    thread::scope(|scope| {
        for game in ["chess", "english", "shuqi"] {
            scope.spawn(move || resumes(game));
        }
    });
}

#[test]
fn a_file_with_other_games_is_left_alone() {
    let (engines, file) =
        ([own("chess", 1), own("chess", 2)], tempfile::NamedTempFile::new().unwrap());
    let run = |flags| qilu(&arguments("chess", &engines, flags, file.path()));
    run("--depth 1 --max-plies 2");
    let ours = fs::read_to_string(file.path()).unwrap();
    run("--depth 2 --max-plies 2").fails(2, "something else than the games of this match");
    for (text, words) in [
        ("my notes".into(), "something else"),
        (format!("{ours}[Event \"Mine\"]\n\n1. e4"), "something else"),
        (ours.repeat(2), "stands twice"),
    ] {
        fs::write(file.path(), &text).unwrap();
        run("--depth 1 --max-plies 2").fails(2, words);
        assert_eq!(fs::read_to_string(file.path()).unwrap(), text);
    }
    fs::write(file.path(), format!("\u{feff}{}", ours.replace('\n', "\r\n"))).unwrap();
    assert_eq!(run("--depth 1 --max-plies 2 --games 3").json().len(), 2);
}

/// A stored match must be known again by every later release.
#[test]
fn the_checksum_and_the_draw_are_frozen() {
    let (_, records) =
        played("chess", &[mock("exit"), mock("exit 1")], "--tc 1+0.1 --opening-plies 2 --seed 7");
    assert_eq!(tags(&records, "Event")[0], "Qilu match ba7f927a");
    assert!(records.contains("\n1. a3 h5"), "{records}");
}

/// The files were written by the release, and are never written anew.
#[test]
fn a_released_file_resumes_unless_an_engines_name_has_changed() {
    for (game, engine, name) in [("chess", UCI, "released.pgn"), ("draughts", HUB, "released.pdn")]
    {
        let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/matches").join(name);
        let (stored, file) =
            (fs::read_to_string(stored).unwrap(), tempfile::NamedTempFile::new().unwrap());
        fs::write(file.path(), &stored).unwrap();
        let engines = [engine.into(), engine.into()];
        let flags = "--with tc=40/600+0.5 --tc 900 --max-plies 1 --games 4";
        let arguments = arguments(game, &engines, flags, file.path());

        let renamed = Command::new(QILU).env("NAME", "Other").args(&arguments).output().unwrap();
        assert_eq!(renamed.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&renamed.stderr).contains("`Other`"), "{renamed:?}");
        qilu(&[&arguments[..], &["--with", "name=new"]].concat()).fails(2, "name has changed");
        assert_eq!(fs::read_to_string(file.path()).unwrap(), stored);

        let resumed = qilu(&arguments);
        resumed.fails(0, "do not record their programs");
        assert_eq!(resumed.json()[2]["draws"], 4);
        assert!(fs::read_to_string(file.path()).unwrap().starts_with(&stored));
    }
}

#[test]
fn a_changed_program_is_not_pooled_with_the_old_one() {
    let folder = tempfile::tempdir().unwrap();
    let [script, log, file] = ["engine", "log", "games"].map(|name| folder.path().join(name));
    let build = |version: u32| {
        let text = format!("#!/bin/sh\n# {version}\necho started >>$1\nexec {UCI}\n");
        fs::write(&script, text).unwrap();
        fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
    };
    let direct = format!("{} {}", script.display(), log.display());
    for command in [format!("sh {direct}"), format!("sh -c 'sh {direct}'"), direct] {
        let engines = [command, UCI.into()];
        let run = |games: u32| {
            qilu(&arguments("chess", &engines, &format!("--max-plies 1 --games {games}"), &file))
        };
        fs::write(&file, "").unwrap();
        build(1);
        assert_eq!(run(2).status, 0);
        let stored = fs::read(&file).unwrap();
        build(2);
        run(4).fails(2, "engine has changed since this match began");
        assert_eq!(fs::read(&file).unwrap(), stored);
        // Neither the same program built again nor its growing log is a change.
        build(1);
        assert_eq!(run(4).json()[2]["draws"], 4);
    }
}

#[test]
fn the_output_is_none_of_the_inputs() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let name = file.path().display();
    for (engine, flags, text, words) in [
        (format!("sh {name}"), String::new(), "", "an engine's own files"),
        (UCI.into(), format!("--option Book={name}"), "\n", "an engine's own files"),
        (UCI.into(), format!("--openings {name}"), "e4 e5\n", "something else"),
    ] {
        fs::write(file.path(), text).unwrap();
        qilu(&arguments("chess", &[engine, UCI.into()], &flags, file.path())).fails(2, words);
        assert_eq!(fs::read_to_string(file.path()).unwrap(), text);
    }
}

#[test]
fn a_whole_game_with_an_unclosed_comment_is_not_removed() {
    let (engines, file) = ([UCI.into(), UCI.into()], tempfile::NamedTempFile::new().unwrap());
    let run = || qilu(&arguments("chess", &engines, "--max-plies 1 --games 1", file.path()));
    run();
    let edited = fs::read_to_string(file.path()).unwrap().replace('}', "");
    let (moves, result) = edited.trim_end().rsplit_once([' ', '\n']).unwrap();
    for edited in [" ", "\n"].map(|gap| format!("{moves}{gap}{result}\n\n")) {
        fs::write(file.path(), &edited).unwrap();
        run().fails(2, "cannot be counted");
        assert_eq!(fs::read_to_string(file.path()).unwrap(), edited);
    }
}
