//! Both sides of UCI, Hub and DXP.

use std::{io::Cursor, time::Duration};

use arbiter::{
    Protocol, SearchInfo, SearchLimits, Server,
    wire::{SearchOutput, dxp, hub, option, uci},
};

use crate::check_message;

pub fn uci(text: &str) {
    for line in text.lines() {
        let words = Vec::from_iter(line.split_whitespace());
        check_option(uci::read_option(&words), &uci::between(&words, "default", "min"));
        let again = |limits: &_| {
            let line = uci::write_go(limits, true, false);
            uci::read_go(&Vec::from_iter(line.split_whitespace()), true)
        };
        check_limits(&uci::read_go(&words, true), again);
        check_info(uci::read_output(line), |rank, info| {
            uci::read_output(&uci::write_info(Some(rank), info, Duration::ZERO))
        });
    }
    converse("chess", Protocol::Uci, text);
}

pub fn hub(text: &str) {
    for line in text.lines().map(hub::Line::read) {
        if let Some(declared) = hub::read_param(&line) {
            check_option(declared, line.get("value").unwrap_or_default());
        }
        let read = |line: &hub::Line| hub::read_level(line, SearchLimits::default());
        check_limits(&read(&line), |limits| read(&hub::Line::read(&hub::write_level(limits))));
        check_info(hub::read_output(&line), |rank, info| {
            hub::read_output(&hub::Line::read(&hub::write_info(Some(rank), info, Duration::ZERO)))
        });
    }
    converse("draughts", Protocol::Hub, text);
}

pub fn dxp(bytes: &[u8]) {
    for message in bytes.split(|&byte| byte == 0).filter_map(dxp::Message::read) {
        let written = message.to_string();
        let again = dxp::Message::read(written.as_bytes()).expect(&written);
        assert_eq!(again.to_string(), written);
    }
}

/// A value that is accepted is accepted again as it is sent.
fn check_option(declared: option::Declared, value: &str) {
    let (name, declared) = (declared.name.clone(), [declared]);
    if let Ok(sent) = option::spelled(&declared, &name, value) {
        assert_eq!(option::spelled(&declared, &sent[0], &sent[1]), Ok(sent.clone()));
    }
}

/// Times are rounded on the way, and the rest is kept.
fn check_limits(limits: &SearchLimits, again: impl Fn(&SearchLimits) -> SearchLimits) {
    let kept = |it: &SearchLimits| {
        (it.depth, it.nodes, it.move_time.is_some(), it.clock.map(|clock| clock.moves_to_go))
    };
    assert_eq!(kept(&again(limits)), kept(limits));
}

fn check_info(
    output: Option<SearchOutput>,
    again: impl Fn(usize, &SearchInfo) -> Option<SearchOutput>,
) {
    let Some(SearchOutput::Info { rank, info }) = output else { return };
    let Some(SearchOutput::Info { rank: same_rank, info: same }) = again(rank, &info) else {
        panic!("{info:?} does not read back");
    };
    assert_eq!(same_rank, rank);
    // Hub cannot write an estimate that would pass for a win.
    let is_huge =
        matches!(info.score, Some(qilu::search::Score::Estimate(it)) if it.unsigned_abs() > 9000);
    assert!(same.score == info.score || is_huge, "{info:?} reads back as {same:?}");
}

fn converse(game: &str, protocol: Protocol, text: &str) {
    // A table of the size that it asks for would only slow the fuzzer.
    if text.to_ascii_lowercase().contains("hash") {
        return;
    }
    let mut computer = qilu::Computer::new(0);
    computer.set_table_size(1 << 10);
    let (mut server, mut output) = (Server::new(game.parse().unwrap(), computer), Vec::new());
    (server.max_depth, server.max_nodes) = (1, 1);
    server.converse(protocol, Cursor::new(text.to_owned()), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().for_each(check_message);
}
