//! The rules of chess, written to be read: an array of squares, no tables and no bitboards.
//!
//! A move is legal if the piece moves that way and the mover's king is not attacked afterwards.

use chess::{Color, Move, Piece, Position, Promotion, Role, Rules, Setup, Square, prelude::*};

type Place = (i8, i8);

const STRAIGHT: [Place; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const DIAGONAL: [Place; 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];
const LEAPS: [Place; 8] = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

#[derive(Clone)]
pub struct Reference {
    pieces: [[Option<Piece>; 8]; 8],
    turn: Color,
    castling_rooks: Vec<Place>,
    /// The square that a pawn has just passed, whether or not it can be taken.
    passed: Option<Place>,
    halfmoves: u16,
    fullmoves: u16,
    rules: Rules,
}

fn place(square: Square) -> Place {
    (square.file() as i8, square.rank() as i8)
}

fn square((file, rank): Place) -> Square {
    Square::from_coords(file as u8, rank as u8).unwrap()
}

fn places() -> impl Iterator<Item = Place> {
    (0..8).flat_map(|file| (0..8).map(move |rank| (file, rank)))
}

fn on_board(&(file, rank): &Place) -> bool {
    (0..8).contains(&file) && (0..8).contains(&rank)
}

fn forward(color: Color) -> i8 {
    if color == Color::White { 1 } else { -1 }
}

fn home_rank(color: Color) -> i8 {
    if color == Color::White { 0 } else { 7 }
}

impl Reference {
    pub fn of(position: &Position) -> Self {
        let mut reference = Self {
            pieces: [[None; 8]; 8],
            turn: position.turn(),
            castling_rooks: Square::all_in(position.castling_rooks()).map(place).collect(),
            passed: position.en_passant().map(place),
            halfmoves: position.halfmove_clock(),
            fullmoves: position.fullmove_number(),
            rules: position.rules(),
        };
        position
            .board()
            .iter()
            .for_each(|(square, piece)| reference.put(place(square), Some(piece)));
        reference
    }

    pub fn to_position(&self) -> Position {
        let mut setup = Setup::empty();
        places().for_each(|place| setup.board.set(square(place), self.at(place)));
        setup.turn = self.turn;
        setup.castling_rooks =
            self.castling_rooks.iter().map(|&rook| square(rook).index()).collect();
        setup.en_passant = self.passed.map(square);
        (setup.halfmove_clock, setup.fullmove_number) = (self.halfmoves, self.fullmoves);
        setup.validate_waiving(self.rules, |_| true).unwrap()
    }

    /// Each legal move, with the state after it.
    pub fn moves(&self) -> Vec<(Move, Reference)> {
        let mut moves = self.castlings();
        for from in places() {
            let Some(piece) = self.at(from).filter(|piece| piece.color == self.turn) else {
                continue;
            };
            for to in self.destinations(from, piece) {
                let (origin, target) = (square(from), square(to));
                if piece.role == Role::Pawn && to.1 == home_rank(!self.turn) {
                    moves.extend(Promotion::ALL.map(|promotion| {
                        let after = self.after(from, to, piece, promotion.role());
                        (Move::promoting(origin, target, promotion), after)
                    }));
                } else {
                    moves
                        .push((Move::new(origin, target), self.after(from, to, piece, piece.role)));
                }
            }
        }
        moves.retain(|(_, after)| !after.is_in_check(self.turn));
        moves
    }

    pub fn is_in_check(&self, color: Color) -> bool {
        self.is_attacked(self.king(color), !color)
    }

    pub fn piece_count(&self) -> usize {
        places().filter_map(|place| self.at(place)).count()
    }

    fn at(&self, (file, rank): Place) -> Option<Piece> {
        self.pieces[file as usize][rank as usize]
    }

    fn put(&mut self, (file, rank): Place, piece: Option<Piece>) {
        self.pieces[file as usize][rank as usize] = piece;
    }

    fn king(&self, color: Color) -> Place {
        places().find(|&place| self.at(place) == Some(Piece { color, role: Role::King })).unwrap()
    }

    fn attacks(&self, (file, rank): Place, piece: Piece) -> Vec<Place> {
        let ahead = forward(piece.color);
        let (steps, range) = match piece.role {
            Role::Pawn => (vec![(-1, ahead), (1, ahead)], 1),
            Role::Knight => (LEAPS.to_vec(), 1),
            Role::Bishop => (DIAGONAL.to_vec(), 7),
            Role::Rook => (STRAIGHT.to_vec(), 7),
            Role::Queen => ([STRAIGHT, DIAGONAL].concat(), 7),
            Role::King => ([STRAIGHT, DIAGONAL].concat(), 1),
        };
        let mut attacked = Vec::new();
        for (across, up) in steps {
            for place in
                (1..=range).map(|n| (file + n * across, rank + n * up)).take_while(on_board)
            {
                attacked.push(place);
                if self.at(place).is_some() {
                    break;
                }
            }
        }
        attacked
    }

    fn is_attacked(&self, target: Place, by: Color) -> bool {
        places().any(|from| {
            self.at(from).is_some_and(|piece| {
                piece.color == by && self.attacks(from, piece).contains(&target)
            })
        })
    }

    fn destinations(&self, from: Place, piece: Piece) -> Vec<Place> {
        let mut destinations = self.attacks(from, piece);
        destinations.retain(|&to| match self.at(to) {
            Some(other) => other.color != piece.color,
            None => piece.role != Role::Pawn || self.passed == Some(to),
        });
        if piece.role == Role::Pawn {
            let ahead = forward(piece.color);
            let range = if from.1 == home_rank(piece.color) + ahead { 2 } else { 1 };
            let file = (1..=range).map(|n| (from.0, from.1 + n * ahead));
            destinations.extend(file.take_while(|to| on_board(to) && self.at(*to).is_none()));
        }
        destinations
    }

    fn after(&self, from: Place, to: Place, piece: Piece, becomes: Role) -> Reference {
        let is_pawn = piece.role == Role::Pawn;
        let mut after = self.next_turn(is_pawn || self.at(to).is_some());
        if is_pawn && self.passed == Some(to) {
            after.put((to.0, from.1), None);
        }
        if is_pawn && (to.1 - from.1).abs() == 2 {
            after.passed = Some((from.0, (from.1 + to.1) / 2));
        }
        after.put(from, None);
        after.put(to, Some(Piece { role: becomes, ..piece }));
        let loses_both = |rook: Place| piece.role == Role::King && rook.1 == home_rank(piece.color);
        after.castling_rooks.retain(|&rook| rook != from && rook != to && !loses_both(rook));
        after
    }

    /// The king ends on the g or c file with the rook inside it. Both ways must be clear, and the
    /// king may not start on, cross or reach an attacked square.
    fn castlings(&self) -> Vec<(Move, Reference)> {
        let (king, rank) = (self.king(self.turn), home_rank(self.turn));
        let span = |from: i8, to: i8| (from.min(to)..=from.max(to)).map(move |file| (file, rank));
        let mut castlings = Vec::new();
        for &rook in self.castling_rooks.iter().filter(|rook| rook.1 == rank) {
            let (king_file, rook_file) = if rook.0 > king.0 { (6, 5) } else { (2, 3) };
            let mut ways = span(king.0, king_file).chain(span(rook.0, rook_file));
            let is_clear =
                ways.all(|place| place == king || place == rook || self.at(place).is_none());
            if !is_clear || span(king.0, king_file).any(|place| self.is_attacked(place, !self.turn))
            {
                continue;
            }
            let mut after = self.next_turn(false);
            after.put(king, None);
            after.put(rook, None);
            after.put((king_file, rank), self.at(king));
            after.put((rook_file, rank), self.at(rook));
            after.castling_rooks.retain(|rook| rook.1 != rank);
            let target = if self.rules == Rules::Standard { (king_file, rank) } else { rook };
            castlings.push((Move::new(square(king), square(target)), after));
        }
        castlings
    }

    fn next_turn(&self, resets_clock: bool) -> Reference {
        Reference {
            turn: !self.turn,
            passed: None,
            halfmoves: if resets_clock { 0 } else { self.halfmoves + 1 },
            fullmoves: self.fullmoves + u16::from(self.turn == Color::Black),
            ..self.clone()
        }
    }
}
