//! Each game's perft in this build, against the same in another.

use std::{env, process::Command};

use benches::comparisons::{Comparison, Entrant, timing_itself};
use qilu::AnyGame;

pub const FLAG: &str = "--perft-of";

const GAMES: [(&str, u8); 7] = [
    ("chess", 6),
    ("international", 10),
    ("english", 12),
    ("frisian", 9),
    ("turkish", 9),
    ("chaigou", 9),
    ("shuqi", 5),
];

/// `QILU_NATIVE` names this program, as it is built for the processor.
pub fn comparisons() -> Vec<Comparison> {
    let Some(native) = env::var_os("QILU_NATIVE") else { return Vec::new() };
    let compare = |(game, depth): (&str, u8)| {
        let entrant = |name, mut command: Command| {
            command.args([FLAG, game, &depth.to_string()]);
            timing_itself(name, command)
        };
        let ours = entrant("qilu", Command::new(env::current_exe().unwrap()));
        let peers = vec![entrant("qilu, native", Command::new(&native))];
        Comparison::new(format!("{game}, this build's perft: depth {depth}"), "nodes", ours, peers)
    };
    GAMES.map(compare).into()
}

/// Prints the nodes and the nanoseconds of a perft. A first run fills Shuqi's tables.
pub fn time_one(mut arguments: impl Iterator<Item = String>) {
    let game = AnyGame::new(arguments.next().unwrap().parse().unwrap());
    let depth = arguments.next().unwrap().parse().unwrap();
    let mut entrant = Entrant::new("qilu", move || game.perft(depth));
    (entrant.run)();
    let (nodes, time) = (entrant.run)();
    println!("{nodes} {}", time.as_nanos());
}
