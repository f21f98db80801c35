//! The perft of each variant of chess, against shakmaty's type for it.

use qilu::{
    chess::variant::{Position, Rules},
    prelude::*,
};
use shakmaty::{CastlingMode, FromSetup, fen::Fen, variant};

use super::{Comparison, Entrant, entrant};

/// The rules, shakmaty's entrant, the depth from the start, and a middle game with its depth.
type Row = (Rules, fn(&str, u8) -> Entrant, u8, &'static str, u8);

const ROWS: [Row; 7] = [
    (
        Rules::Crazyhouse,
        peer::<variant::Crazyhouse>,
        5,
        "r1q1kb1r/pp1n1ppp/2n1p3/2p1P2b/8/2P2N2/PP2QPPP/RNBR2K1[BPP] w kq - 2 16",
        4,
    ),
    (
        Rules::Atomic,
        peer::<variant::Atomic>,
        5,
        "rnb1k2r/pp4pp/2p1pp2/3p4/1b1PP3/2N2P2/PPP3PP/R1B1KB1R w KQkq - 1 10",
        5,
    ),
    (
        Rules::Antichess,
        peer::<variant::Antichess>,
        6,
        "rnb3nr/pppp2kp/4p3/8/8/N3P3/PPPPB2P/R1B1K3 b - - 0 9",
        6,
    ),
    (
        Rules::Horde,
        peer::<variant::Horde>,
        7,
        "r7/2qbk1p1/5p2/5PPP/PrPP1PP1/1P1PPP1P/PPPP2PP/PPPP1PPP w - - 0 21",
        6,
    ),
    (
        Rules::ThreeCheck,
        peer::<variant::ThreeCheck>,
        5,
        "r1b1kb1r/pp2pp2/nqp4p/3pPnp1/3P1B2/2N2N1P/PPPQBPP1/R3K2R w KQkq - 3+3 0 10",
        5,
    ),
    (
        Rules::KingOfTheHill,
        peer::<variant::KingOfTheHill>,
        5,
        "r1b1kb1r/p1q4p/1pp1p1p1/3pNp2/2PPn1P1/2NQP3/PP1BKP1P/R6R w kq - 0 13",
        5,
    ),
    (
        Rules::RacingKings,
        peer::<variant::RacingKings>,
        5,
        "8/8/8/8/2bR4/1k3NN1/1r4RK/qrb4Q w - - 1 7",
        5,
    ),
];

pub fn comparisons() -> Vec<Comparison> {
    let pair = |(rules, peer, from_start, fen, from_middle): Row| {
        let middle = Position::read_position(rules, fen).unwrap();
        let roots =
            [("start", Position::initial(rules), from_start), ("middle game", middle, from_middle)];
        roots.map(|(name, root, depth)| {
            let work = format!("chess variant: {rules}, {name}, depth {depth}");
            let ours = entrant("qilu", &root, move |root| qilu::perft(root, depth));
            Comparison::new(work, "nodes", ours, vec![peer(&root.to_string(), depth)])
        })
    };
    ROWS.into_iter().flat_map(pair).collect()
}

fn peer<P: shakmaty::Position + FromSetup + Clone + 'static>(fen: &str, depth: u8) -> Entrant {
    let root = fen.parse::<Fen>().unwrap().into_position::<P>(CastlingMode::Standard).ok().unwrap();
    entrant("shakmaty", &root, move |root| shakmaty::perft(root, depth.into()))
}
