use std::{
    hint::black_box,
    ops::ControlFlow::{self, Continue},
};

use qilu::chess;
use shakmaty::{CastlingMode, Position as _, fen::Fen};

use super::{Comparison, entrant, outside};
use crate::{
    positions::CHESS,
    walks::{self, seeking_in_vain, stop_if},
};

pub fn comparisons() -> Vec<Comparison> {
    let mut groups: [Vec<Comparison>; 3] = Default::default();
    for root @ (name, fen, depth) in CHESS {
        let ours: chess::Position = fen.parse().unwrap();
        let giga = gigachess::fen::parse_fen(fen).unwrap();
        let cozy: cozy_chess::Board = fen.parse().unwrap();
        let shak: shakmaty::Chess =
            fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap();
        let comparison = |work: &str, ours, peers| {
            Comparison::new(format!("chess, {work}: {name}, depth {depth}"), "nodes", ours, peers)
        };

        groups[0].push(comparison(
            "bulk perft",
            entrant("qilu", &ours, move |root| qilu::perft(root, depth)),
            vec![
                entrant("gigachess", &giga, move |root| root.perft(depth.into())),
                entrant("gigachess", &giga, move |root| root.perft_visitor(depth.into())),
                entrant("cozy-chess", &cozy, move |root| cozy_perft(root, depth)),
                entrant("shakmaty", &shak, move |root| shakmaty::perft(root, depth.into())),
            ]
            .into_iter()
            .chain(outside::perft("Gigantua", "QILU_GIGANTUA", root))
            .collect(),
        ));
        groups[1].push(comparison(
            "every leaf made",
            entrant("qilu", &ours, move |root| {
                walks::every_leaf(root, depth, &|leaf| _ = black_box(leaf))
            }),
            vec![
                entrant("shakmaty", &shak, move |root| shakmaty_leaves(root, depth)),
                entrant("gigachess", &giga, move |root| gigachess_copying(root, depth)),
                entrant("gigachess", &giga, move |root| gigachess_unmaking(&mut { *root }, depth)),
                entrant("cozy-chess", &cozy, move |root| cozy_leaves(root, depth)),
            ],
        ));
        groups[2].push(comparison(
            "play and hash",
            entrant("qilu", &ours, move |root| {
                seeking_in_vain(|hash| walks::play_and_hash(root, depth, hash))
            }),
            vec![
                entrant("cozy-chess", &cozy, move |root| {
                    seeking_in_vain(|hash| cozy_hashing(root, depth, hash))
                }),
                entrant("gigachess", &giga, move |root| {
                    seeking_in_vain(|hash| gigachess_hashing(root, depth, hash))
                }),
            ],
        ));
    }
    groups.into_iter().flatten().collect()
}

pub fn cozy_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut leaves = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            leaves += moves.len() as u64;
            false
        });
    } else {
        cozy_children(board, |child| leaves += cozy_perft(child, depth - 1));
    }
    leaves
}

fn cozy_leaves(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut leaves = 0;
    cozy_children(board, |child| leaves += leaf_or(child, depth, cozy_leaves));
    leaves
}

fn cozy_hashing(board: &cozy_chess::Board, depth: u8, sought: u64) -> ControlFlow<(), u64> {
    #[inline(always)]
    fn ply(
        board: &cozy_chess::Board,
        sought: u64,
        below: impl Fn(&cozy_chess::Board) -> ControlFlow<(), u64>,
    ) -> ControlFlow<(), u64> {
        let mut leaves = 0;
        let mut visit = |moves: cozy_chess::PieceMoves| {
            for mv in moves {
                let mut child = board.clone();
                child.play_unchecked(mv);
                stop_if(child.hash() == sought)?;
                leaves += below(&child)?;
            }
            Continue::<()>(())
        };
        stop_if(board.generate_moves(|moves| visit(moves).is_break()))?;
        Continue(leaves)
    }
    match depth {
        1 => ply(board, sought, leaf),
        _ => ply(board, sought, |child| cozy_hashing(child, depth - 1, sought)),
    }
}

#[inline(always)]
fn cozy_children(board: &cozy_chess::Board, mut visit: impl FnMut(&cozy_chess::Board)) {
    board.generate_moves(|moves| {
        for mv in moves {
            let mut child = board.clone();
            child.play_unchecked(mv);
            visit(&child);
        }
        false
    });
}

fn shakmaty_leaves(position: &shakmaty::Chess, depth: u8) -> u64 {
    let leaves = |&mv| {
        let mut child = position.clone();
        child.play_unchecked(mv);
        leaf_or(&child, depth, shakmaty_leaves)
    };
    position.legal_moves().iter().map(leaves).sum()
}

/// Its quickest move that leaves a whole position. Only a board that will list moves needs checkers.
#[inline(always)]
fn gigachess_make(board: &mut gigachess::Board, mv: gigachess::Move, depth: u8) -> gigachess::Undo {
    if depth > 1 { board.make_move_checkered(mv) } else { board.make_move_fast(mv) }
}

fn gigachess_copying(board: &gigachess::Board, depth: u8) -> u64 {
    let leaves = |&mv| {
        let mut child = *board;
        gigachess_make(&mut child, mv, depth);
        leaf_or(&child, depth, gigachess_copying)
    };
    board.legal_moves().iter().map(leaves).sum()
}

fn gigachess_unmaking(board: &mut gigachess::Board, depth: u8) -> u64 {
    let mut leaves = 0;
    for &mv in &board.legal_moves() {
        let undo = gigachess_make(board, mv, depth);
        leaves += leaf_or(&mut *board, depth, gigachess_unmaking);
        if depth > 1 {
            board.unmake_move(mv, undo);
        } else {
            board.unmake_move_fast(mv, undo);
        }
    }
    leaves
}

/// Its sink cannot stop, so the moves are listed.
fn gigachess_hashing(board: &gigachess::Board, depth: u8, sought: u64) -> ControlFlow<(), u64> {
    let (mut moves, mut leaves) = (gigachess::movegen::MoveList::new(), 0);
    board.generate_moves_into(&mut moves);
    if depth == 1 {
        for &mv in moves.as_slice() {
            let mut child = *board;
            child.make_move_hashed(mv);
            stop_if(child.zobrist() == sought)?;
            leaves += leaf(&child)?;
        }
        return Continue(leaves);
    }
    for &mv in moves.as_slice() {
        let mut child = *board;
        child.make_move_unchecked(mv);
        stop_if(child.zobrist() == sought)?;
        leaves += gigachess_hashing(&child, depth - 1, sought)?;
    }
    Continue(leaves)
}

#[inline(always)]
fn leaf<B>(child: &B) -> ControlFlow<(), u64> {
    black_box(child);
    Continue(1)
}

#[inline(always)]
fn leaf_or<R>(child: R, depth: u8, below: impl FnOnce(R, u8) -> u64) -> u64 {
    if depth > 1 {
        return below(child, depth - 1);
    }
    black_box(child);
    1
}
