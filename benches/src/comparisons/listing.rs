//! The legal moves of positions from real games, each into a list.

use std::hint::black_box;

use qilu::{chess, prelude::*};
use shakmaty::{CastlingMode, Position as _, fen::Fen};

use super::{Comparison, Entrant};

/// About this many lists are made in one run.
const LISTS: usize = 2_000_000;

pub fn comparison(fens: &[String]) -> Comparison {
    let giga = |fen: &str| gigachess::fen::parse_fen(fen).unwrap();
    let shak = |fen: &str| -> shakmaty::Chess {
        fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap()
    };
    let ours = listing(
        "qilu",
        fens,
        |fen| fen.parse::<chess::Position>().unwrap(),
        |position| black_box(&position.legal_moves()[..]).len(),
    );
    let mut cozy_list = Vec::new();
    let peers = vec![
        listing("gigachess", fens, giga, |board| black_box(&board.legal_moves()[..]).len()),
        listing("gigachess", fens, giga, |board| {
            let mut moves = gigachess::movegen::MoveList::new();
            board.generate_moves_into(&mut moves);
            black_box(moves.as_slice()).len()
        }),
        listing("shakmaty", fens, shak, |position| black_box(&position.legal_moves()[..]).len()),
        listing(
            "cozy-chess",
            fens,
            |fen| fen.parse::<cozy_chess::Board>().unwrap(),
            move |board| {
                cozy_list.clear();
                board.generate_moves(|moves| {
                    cozy_list.extend(moves);
                    false
                });
                black_box(&cozy_list[..]).len()
            },
        ),
    ];
    Comparison::new("chess, moves into a list: real games", "moves", ours, peers)
}

fn listing<B: 'static>(
    name: &'static str,
    fens: &[String],
    read: impl Fn(&str) -> B,
    mut list: impl FnMut(&B) -> usize + 'static,
) -> Entrant {
    let boards: Vec<_> = fens.iter().map(|fen| read(fen)).collect();
    Entrant::new(name, move || {
        let mut pass = || black_box(&boards).iter().map(&mut list).sum::<usize>() as u64;
        (0..LISTS.div_ceil(boards.len())).map(|_| pass()).sum()
    })
}
