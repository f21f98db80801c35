use std::{env, process::Command};

use qilu::{
    draughts::{Position, Rules},
    prelude::*,
};

use super::{Comparison, Entrant, entrant, outside};
use crate::positions::{INTERNATIONAL, Root};

/// One call into the peer's native code, timed without Python's start.
const DAME_PERFT: &str = "
import sys, time, dame
board, start = dame.Board(sys.argv[1]), time.process_time_ns()
print(dame.perft(board, int(sys.argv[2])), time.process_time_ns() - start)";

pub fn comparisons() -> Vec<Comparison> {
    let perft =
        |root: Position, depth| entrant("qilu", &root, move |root| qilu::perft(root, depth));
    let large = INTERNATIONAL.map(|root @ (name, fen, depth)| {
        let work = format!("International perft: {name}, depth {depth}");
        let mut peers = vec![dame(root)];
        peers.extend(outside::perft("Moby Dam", "QILU_MOBY_DAM", root));
        peers.extend(outside::perft("Scan", "QILU_SCAN", root));
        Comparison::new(work, "nodes", perft(fen.parse().unwrap(), depth), peers)
    });
    let small =
        [("Russian", Rules::Russian), ("Brazilian", Rules::Brazilian), ("English", Rules::English)];
    let small = small.map(|(name, rules)| {
        let work = format!("{name} perft: start, depth 11");
        Comparison::beside(
            work,
            "nodes",
            perft(Position::initial(rules), 11),
            dame(INTERNATIONAL[0]),
        )
    });
    large.into_iter().chain(small).collect()
}

fn dame((_, fen, depth): Root) -> Entrant {
    let mut python = Command::new(env::var("QILU_PYTHON").unwrap_or("python3".into()));
    python.args(["-c", DAME_PERFT, fen, &depth.to_string()]);
    outside::timing_itself("dame-rs", python)
}
