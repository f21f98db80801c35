mod commands;

use std::{env, fs, hint::black_box, ops::ControlFlow};

use pgn_reader::{RawTag, SanPlus, Visitor};
use qilu::{
    chess,
    prelude::*,
    record::{Headers, Reader, Source, Syntax},
};
use shakmaty::{CastlingMode, Chess, Position as _, fen::Fen};

use super::{Comparison, entrant, listing};

/// The file is repeated to about this size, so that a run is long enough to time.
const BYTES: usize = 16 << 20;

pub fn comparisons() -> Vec<Comparison> {
    let Some(path) = env::var_os("QILU_PGN") else {
        eprintln!("PGN is left out: set QILU_PGN to a file of legal games");
        return Vec::new();
    };
    let file = fs::read(path).expect("QILU_PGN names a file");
    let pgn: &[u8] = file.repeat(BYTES.div_ceil(file.len())).leak();
    assert_eq!(our_plies(&file), their_plies(&file));
    assert_eq!(our_tags(&file), their_tags(&file));
    let bytes_by = |work: fn(&[u8]) -> u64| {
        move |pgn: &&[u8]| {
            black_box(work(pgn));
            pgn.len() as u64
        }
    };
    let comparison = |work: &str, ours, theirs| {
        let peers = vec![entrant("pgn-reader", &pgn, bytes_by(theirs))];
        Comparison::new(work, "bytes", entrant("qilu", &pgn, bytes_by(ours)), peers)
    };
    let mut comparisons = vec![
        listing::comparison(&fens_in(&file)),
        comparison("PGN, every move validated", our_plies, their_plies),
        comparison("PGN, tags only", our_tags, their_tags),
    ];
    comparisons.extend(commands::comparisons(pgn));
    comparisons
}

/// The position before each move.
fn fens_in(pgn: &[u8]) -> Vec<String> {
    let mut fens = Vec::new();
    replay(pgn, |position| fens.push(position.to_string()));
    fens
}

fn our_tags(pgn: &[u8]) -> u64 {
    let (mut headers, mut tags) = (Headers::new(Source::new(pgn), Syntax::Pgn), 0);
    while let Some(header) = headers.next_game().unwrap() {
        for (name, value) in header.tags() {
            black_box((name.as_bytes(), value.as_bytes()));
            tags += 1;
        }
    }
    tags
}

fn their_tags(pgn: &[u8]) -> u64 {
    let (mut reader, mut skipper) = (pgn_reader::Reader::new(pgn), Skipper { tags: 0 });
    while reader.read_game(&mut skipper).unwrap().is_some() {}
    skipper.tags
}

struct Skipper {
    tags: u64,
}

impl Visitor for Skipper {
    type Tags = ();
    type Movetext = ();
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn tag(&mut self, (): &mut (), name: &[u8], value: RawTag<'_>) -> ControlFlow<()> {
        black_box((name, &*value.decode()));
        self.tags += 1;
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<()> {
        ControlFlow::Break(())
    }

    fn end_game(&mut self, (): ()) {}
}

fn our_plies(pgn: &[u8]) -> u64 {
    let mut plies = 0;
    replay(pgn, |_| plies += 1);
    plies
}

fn replay(pgn: &[u8], mut visit: impl FnMut(&chess::Position)) {
    let mut reader = Reader::new(Source::new(pgn), Syntax::Pgn);
    let start = chess::Position::default();
    while let Some(game) = reader.next_game().unwrap() {
        let mut position = game.tag("FEN").map_or(start, |fen| fen.parse().unwrap());
        for text in game.moves() {
            visit(&position);
            position.play_text(text).unwrap();
        }
        black_box(&position);
    }
}

fn their_plies(pgn: &[u8]) -> u64 {
    let (mut reader, mut validator) = (pgn_reader::Reader::new(pgn), Validator { plies: 0 });
    while reader.read_game(&mut validator).unwrap().is_some() {}
    validator.plies
}

struct Validator {
    plies: u64,
}

impl Visitor for Validator {
    type Tags = Option<Chess>;
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<(), Option<Chess>> {
        ControlFlow::Continue(None)
    }

    fn tag(
        &mut self,
        start: &mut Option<Chess>,
        name: &[u8],
        value: RawTag<'_>,
    ) -> ControlFlow<()> {
        if name == b"FEN" {
            let fen = Fen::from_ascii(value.as_bytes()).unwrap();
            *start = Some(fen.into_position(CastlingMode::Standard).unwrap());
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Option<Chess>) -> ControlFlow<(), Chess> {
        ControlFlow::Continue(start.unwrap_or_default())
    }

    fn san(&mut self, position: &mut Chess, text: SanPlus) -> ControlFlow<()> {
        position.play_unchecked(text.san.to_move(position).unwrap());
        self.plies += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, position: Chess) {
        black_box(&position);
    }
}
