//! What a DXP engine is told.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    sync::mpsc,
    thread,
};

use super::{arguments, own, played};
use crate::{QILU, Run, qilu};

/// A match against an engine that resigns each game, or else hangs up at each request. Gives the
/// minutes and the moves of the requests, and the records.
fn against_mock(accepts: bool, flags: &str) -> (Run, Vec<String>, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, (sender, requests)) = (listener.local_addr().unwrap(), mpsc::channel());
    thread::spawn(move || {
        for link in listener.incoming().flatten() {
            let messages = BufReader::new(&link).split(0).map_while(Result::ok);
            for request in messages.filter(|message| message.starts_with(b"R")) {
                sender.send(String::from_utf8_lossy(&request[36..42]).into_owned()).unwrap();
                if !accepts {
                    break;
                }
                write!(&link, "A{:32}0\0E10\0", "Mock").unwrap();
            }
        }
    });
    let (engines, file) =
        ([own("draughts", 1), String::new()], tempfile::NamedTempFile::new().unwrap());
    let flags = format!("--with protocol=dxp --with address={address} {flags}");
    let run = qilu(&arguments("draughts", &engines, &flags, file.path()));
    (run, requests.try_iter().collect(), fs::read_to_string(file.path()).unwrap())
}

#[test]
fn it_is_never_told_more_time_than_it_has() {
    for (clock, told) in [("", "001150"), ("--tc 40/1:30", "001040"), ("--tc 119+5", "001019")] {
        let (run, requests, records) = against_mock(true, &format!("--games 1 {clock}"));
        assert_eq!(requests, [told], "{run:?}");
        assert!(records.contains("[BlackEngine \"Mock\"]"), "{records}");
    }
    for (clock, named) in [("10+0.1", "control 60 works"), ("40/59", "control 40/60 works")] {
        let (run, requests, _) = against_mock(true, &format!("--tc {clock}"));
        run.fails(2, named);
        assert!(requests.is_empty());
    }
}

#[test]
fn an_engine_that_dies_at_the_request_stops_the_match() {
    let (run, _, records) = against_mock(false, "--games 100");
    run.fails(2, "ready 10 times in a row");
    assert_eq!(records, "");
}

#[test]
fn an_opening_is_refused_if_its_ban_cannot_be_told() {
    let folder = tempfile::tempdir().unwrap();
    let [set_up, games] = ["openings", "games"].map(|name| folder.path().join(name));
    fs::write(&set_up, "W:WK38,45:B3,6,11:+0+338").unwrap();
    let opening = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/matches/frisian-run.pdn");
    let run = |engine, protocol, openings: &str| {
        let flags = format!("--protocol {protocol} --tc 600 --max-plies 2 --openings {openings}");
        qilu(&arguments("frisian", &[own(engine, 1), own(engine, 1)], &flags, &games))
    };
    run("frisian --listen {port}", "dxp", opening).fails(2, "DXP cannot tell the engine");
    run("frisian", "hub", set_up.to_str().unwrap()).fails(2, "Hub cannot tell the engine");
    assert_eq!(run("frisian", "hub", opening).json()[2]["draws"], 2);
}

#[test]
fn an_engine_that_exits_before_it_listens_is_tried_on_three_ports() {
    for (failures, forfeits) in [(2, false), (3, true)] {
        let starts = tempfile::NamedTempFile::new().unwrap();
        let flaky = format!(
            "sh -c 'echo >>$1; [ $(wc -l <$1) -gt {failures} ] && exec $0 engine russian --depth 1 \
             --listen {{port}}' '{QILU}' '{}'",
            starts.path().display()
        );
        let engines = [own("russian --listen {port}", 1), flaky];
        let (lines, _) = played("russian", &engines, "--protocol dxp --tc 8/600 --games 1");
        assert_eq!(!lines[0]["ruling"].is_null(), forfeits, "{lines:?}");
        assert_eq!(fs::read_to_string(starts.path()).unwrap().lines().count(), 3);
    }
}
