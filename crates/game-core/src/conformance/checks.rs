//! The checks on one position or one game.

use alloc::{collections::BTreeSet, format, string::ToString, vec::Vec};
use core::ops::ControlFlow;

use super::{Failure, same_moves};
use crate::{Compact, Game, History, Move, Named, Notation, Position, Rng, Symmetric};

macro_rules! require {
    ($position:expr, $holds:expr, $($words:tt)+) => {
        if !$holds {
            let position = format!("{:?}", $position);
            return Err(Failure { requirement: format!($($words)+), position });
        }
    };
}

pub fn generation<P: Position>(position: &P) -> Result<(), Failure> {
    let moves = position.legal_moves();
    require!(position, position.count_moves() == moves.len(), "the count is the list's length");
    require!(position, position.has_moves() != moves.is_empty(), "has_moves agrees with the list");
    let packed: BTreeSet<u64> = moves.iter().map(|mv| mv.pack().into()).collect();
    require!(position, packed.len() == moves.len(), "moves differ, and pack differently");
    match position.outcome() {
        None => require!(position, !moves.is_empty(), "an unfinished position has a move"),
        Some(end) => require!(position, end.is_draw() || moves.is_empty(), "a win ends the moves"),
    }

    let mut visited = Vec::new();
    let _ = position.for_each_move::<()>(|mv| {
        visited.push(mv);
        ControlFlow::Continue(())
    });
    same_moves(position, &visited)?;
    let mut visits = 0;
    let first = position.for_each_move(|mv| {
        visits += 1;
        ControlFlow::Break(mv)
    });
    let stopped = visits <= 1 && first.break_value() == visited.first().copied();
    require!(position, stopped, "for_each_move stops at a break");

    let mut children = Vec::new();
    position.for_each_child(|mv, child| children.push((mv, child.clone())));
    same_moves(position, &children.iter().map(|(mv, _)| *mv).collect::<Vec<_>>())?;
    for (mv, child) in &children {
        require!(position, position.is_legal(*mv), "the listed move {mv:?} is legal");
        require!(position, Move::unpack(mv.pack()) == Some(*mv), "{mv:?} unpacks as itself");
        let after = position.after(*mv);
        let same = after.is_ok_and(|after| after == *child && after.hash64() == child.hash64());
        require!(position, same, "for_each_child and play agree on {mv:?}");
        let mut alike = children.iter().filter(|(_, other)| other.hash64() == child.hash64());
        require!(position, alike.all(|(_, other)| other == child), "siblings hash differently");
    }
    let replies: u64 = children.iter().map(|(_, child)| child.count_moves() as u64).sum();
    require!(position, position.count_replies() == replies, "the replies are the children's moves");
    stopping_children(position, &children)
}

/// Tests `try_for_each_child` against the `children` that `for_each_child` gave.
fn stopping_children<P: Position>(position: &P, children: &[(P::Move, P)]) -> Result<(), Failure> {
    let mut visited = Vec::new();
    let _ = position.try_for_each_child::<()>(|mv, child| {
        visited.push((mv, child.clone()));
        ControlFlow::Continue(())
    });
    let same = visited.len() == children.len() && children.iter().all(|c| visited.contains(c));
    require!(position, same, "try_for_each_child and for_each_child agree");

    // Each kind of move has its own way out of a generator, so the place of the break varies.
    let place = position.hash64() as usize % visited.len().max(1);
    let mut visits = 0;
    let flow = position.try_for_each_child(|mv, _| {
        visits += 1;
        if visits > place { ControlFlow::Break(mv) } else { ControlFlow::Continue(()) }
    });
    let stopped = visits <= place + 1 && flow.break_value() == visited.get(place).map(|c| c.0);
    require!(position, stopped, "try_for_each_child stops at a break");
    Ok(())
}

/// Offers moves from another position, and legal moves with one bit of their packing changed.
pub fn foreign_moves<P: Position>(
    position: &P,
    stale: &[P::Move],
    rng: &mut Rng,
) -> Result<(), Failure> {
    let moves = position.legal_moves();
    let bits = 8 * size_of::<<P::Move as Move>::Packed>();
    let damaged = moves.iter().filter_map(|mv| {
        let packed: u64 = mv.pack().into() ^ 1 << rng.below(bits.min(64));
        P::Move::unpack(packed.try_into().ok()?)
    });
    for mv in damaged.chain(stale.iter().copied()) {
        let is_listed = moves.contains(&mv);
        require!(position, position.is_legal(mv) == is_listed, "is_legal({mv:?}) is {is_listed}");
        let mut played = position.clone();
        let is_played = played.play(mv).is_ok();
        require!(position, is_played == is_listed, "play takes {mv:?} only if it is listed");
        require!(position, is_played || played == *position, "refusing {mv:?} changes nothing");
    }
    Ok(())
}

pub fn notation<P: Notation>(position: &P) -> Result<(), Failure> {
    let text = position.to_string();
    let read = P::read_position(position.rules(), &text);
    let same =
        read.as_ref().is_ok_and(|read| read == position && read.hash64() == position.hash64());
    require!(position, same, "`{text}` reads back as itself, not as {read:?}");
    require!(position, position.board_text().ends_with('\n'), "the board ends in a newline");
    for mv in position.legal_moves() {
        for &style in P::Style::ALL {
            let text = position.write_move_as(mv, style);
            let read = position.read_move(&text);
            require!(position, read == Ok(mv), "`{text}` reads back as {mv:?}, not as {read:?}");
        }
    }
    Ok(())
}

pub fn history<P: History>(start: &P, plies: usize, rng: &mut Rng) -> Result<(), Failure> {
    let state = |game: &Game<P>| {
        let moves = game.legal_moves().to_vec();
        (game.position().clone(), game.repetitions(), game.outcome(), game.claims(), moves)
    };
    let mut game = Game::new(start.clone());
    let mut states = Vec::new();
    for _ in 0..plies {
        let position = game.position().clone();
        let repeats = game.positions().filter(|earlier| earlier.repeats(&position)).count();
        require!(position, game.repetitions() == repeats, "repeated positions hash alike");
        let moves = game.legal_moves();
        let is_over = game.outcome().is_some();
        require!(position, moves.is_empty() == is_over, "only a finished game has no move");
        for mv in position.legal_moves() {
            let agrees = game.check_move(mv).is_ok() == moves.contains(&mv);
            require!(position, agrees, "the game takes {mv:?} only if it lists it");
        }
        let Some(&mv) = rng.pick(&moves) else { break };
        states.push(state(&game));
        require!(position, game.play(mv).is_ok(), "the game plays its listed move {mv:?}");
    }
    while let Some(before) = states.pop() {
        game.undo();
        require!(before.0, state(&game) == before, "undo restores the game");
    }
    Ok(())
}

pub fn symmetries<P: Symmetric>(position: &P) -> Result<(), Failure> {
    let moves = position.legal_moves();
    let identity = position.symmetries().first().and_then(|&first| position.transformed(first));
    require!(position, identity.as_ref() == Some(position), "the first symmetry is the identity");
    for &symmetry in position.symmetries() {
        let image = position.transformed(symmetry);
        require!(position, image.is_some(), "its own symmetry {symmetry:?} applies");
        let Some(image) = image else { continue };
        let images: Vec<_> =
            moves.iter().map(|&mv| position.transform_move(mv, symmetry)).collect();
        same_moves(&image, &images)?;
        let ending = |position: &P| position.outcome().map(|end| (end.is_draw(), end.reason));
        require!(position, ending(&image) == ending(position), "{symmetry:?} keeps the ending");
        for (&mv, &image_move) in moves.iter().zip(&images) {
            let after = position.after(mv).ok().and_then(|after| after.transformed(symmetry));
            // Exchanging sides may shift a move number, which the hash leaves out.
            let played = image.after(image_move).ok().map(|after| after.hash64());
            let commutes = after.is_none_or(|after| played == Some(after.hash64()));
            require!(position, commutes, "{symmetry:?} commutes with {mv:?}");
        }
    }
    let in_range = moves.iter().all(|&mv| position.move_index(mv) < position.move_index_count());
    require!(position, in_range, "move indices are below their count");
    Ok(())
}

pub fn storage<P: Compact>(position: &P) -> Result<(), Failure> {
    let mut bytes = position.to_bytes();
    let read = |bytes: &[u8]| P::from_bytes(position.rules(), bytes);
    require!(position, read(&bytes).as_ref() == Ok(position), "bytes read back as the position");
    // Counters may be an optional tail. Without it, the bytes are those of the bare position.
    let is_bare = |cut: &[u8], it: P| it.hash64() == position.hash64() && it.to_bytes() == cut;
    let mut cuts = (0..bytes.len()).map(|length| &bytes[..length]);
    let refuses_cuts = cuts.all(|cut| read(cut).ok().is_none_or(|it| is_bare(cut, it)));
    require!(position, refuses_cuts, "cut bytes are refused");
    bytes.push(0);
    require!(position, read(&bytes).is_err(), "an extra byte is refused");
    Ok(())
}
