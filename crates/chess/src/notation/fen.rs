//! FEN, X-FEN and Shredder-FEN.

use alloc::{format, string::String, vec::Vec};
use core::{fmt, str::FromStr};

use game_core::{Color, Message, SyntaxError, text};

use crate::{
    Bitboard, Board, Piece, Position, Role, Setup, Square, Wing, messages,
    regions::{FILES, back_rank},
};

/// The ways to write a FEN. All are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FenDialect {
    /// `KQkq`, with a file letter only for a rook that is not the outermost. For standard chess
    /// this is plain FEN.
    #[default]
    XFen,
    /// Always the rook's file: `HAha`.
    Shredder,
    /// X-FEN with a variant's parts as lichess has them: the pockets as a ninth rank, and the
    /// checks that have been given at the end, as in `+1+0`.
    Lichess,
}

game_core::names!(FenDialect, "name" {
    XFen => "x-fen",
    Shredder => "shredder",
    Lichess => "lichess",
});

impl Position {
    /// The position as FEN. An en passant square is written only if the capture is legal.
    ///
    /// ```
    /// # use chess::{FenDialect, Position};
    /// let position: Position = "r3k3/8/8/8/8/8/8/4K2R w Kq".parse()?;
    /// assert_eq!(position.to_fen(FenDialect::XFen), "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
    /// assert_eq!(position.to_fen(FenDialect::Shredder), "r3k3/8/8/8/8/8/8/4K2R w Ha - 0 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_fen(&self, dialect: FenDialect) -> String {
        Setup::from(self).to_fen(dialect)
    }
}

impl Setup {
    /// The set-up as FEN, whatever its faults. Castling rights off the back ranks are left out.
    pub fn to_fen(&self, dialect: FenDialect) -> String {
        let fields = self.first_four_fields(dialect);
        format!("{fields} {} {}", self.halfmove_clock, self.fullmove_number)
    }

    /// Sets the castling rights from that field of a FEN, by the pieces that are on the board.
    pub fn read_castling(&mut self, field: &str) -> Result<(), SyntaxError> {
        read_castling(&self.board, field).map(|rooks| self.castling_rooks = rooks)
    }

    /// The castling rights as that field of a FEN.
    pub fn write_castling(&self, dialect: FenDialect) -> String {
        let mut castling = String::new();
        for color in [Color::White, Color::Black] {
            for rook in Square::all_in(back_rank(color) & self.castling_rooks).rev() {
                let is_meant = |wing| file_meant(&self.board, color, wing) == rook.file();
                let letter = match dialect {
                    FenDialect::Shredder => rook.file_letter(),
                    _ if is_meant(Wing::King) => 'k',
                    _ if is_meant(Wing::Queen) => 'q',
                    _ => rook.file_letter(),
                };
                castling.push(if color == Color::White {
                    letter.to_ascii_uppercase()
                } else {
                    letter
                });
            }
        }
        if castling.is_empty() { "-".into() } else { castling }
    }

    pub(crate) fn first_four_fields(&self, dialect: FenDialect) -> String {
        let castling = self.write_castling(dialect);
        let turn = if self.turn == Color::White { 'w' } else { 'b' };
        match self.en_passant {
            Some(square) => format!("{} {turn} {castling} {square}", self.board),
            None => format!("{} {turn} {castling} -", self.board),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_fen(FenDialect::XFen))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..8).rev() {
            let pieces: [_; 8] =
                core::array::from_fn(|file| self.piece_at(Square::at(file as u8, rank)));
            for run in pieces.chunk_by(|left, right| left.is_none() && right.is_none()) {
                match run[0] {
                    Some(piece) => write!(f, "{}", piece.letter())?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_str(if rank > 0 { "/" } else { "" })?;
        }
        Ok(())
    }
}

/// Reads FEN without validating the position.
impl FromStr for Setup {
    type Err = SyntaxError;

    fn from_str(fen: &str) -> Result<Self, SyntaxError> {
        let fen = text::tidy("FEN", fen)?;
        // Underscores stand for spaces in links.
        let mut fields = fen.split([' ', '_']).filter(|field| !field.is_empty());
        let mut field = |default| fields.next().unwrap_or(default);
        let board = read_board(field(""))?;
        let setup = Self {
            board,
            turn: read_turn(field(""))?,
            castling_rooks: read_castling(&board, field("-"))?,
            en_passant: read_en_passant(field("-"))?,
            halfmove_clock: read_counter(messages::halfmove_clock(), field("0"))?,
            fullmove_number: read_counter(messages::move_number(), field("1"))?,
        };
        match field("") {
            "" => Ok(setup),
            extra => Err(SyntaxError::expecting("FEN", extra, messages::six_fields())),
        }
    }
}

fn read_turn(field: &str) -> Result<Color, SyntaxError> {
    match field {
        "w" | "W" => Ok(Color::White),
        "b" | "B" => Ok(Color::Black),
        _ => Err(SyntaxError::expecting("side to move", field, messages::a_side())),
    }
}

fn read_en_passant(field: &str) -> Result<Option<Square>, SyntaxError> {
    let malformed =
        |_| SyntaxError::in_field(messages::en_passant_field(), field, messages::square_or_dash());
    (field != "-").then(|| field.parse().map_err(malformed)).transpose()
}

fn read_board(field: &str) -> Result<Board, SyntaxError> {
    let rows: Vec<_> = field.split('/').collect();
    if rows.len() != 8 {
        return Err(SyntaxError::expecting("board", field, messages::eight_ranks(rows.len())));
    }
    let mut board = Board::default();
    for (rank, row) in (0..8).rev().zip(rows) {
        let bad_row =
            |expected: fn(u8) -> Message| SyntaxError::expecting("board", row, expected(rank + 1));
        let mut file = 0u8;
        for symbol in row.chars() {
            if let '1'..='8' = symbol {
                file = file.saturating_add(symbol as u8 - b'0');
                continue;
            }
            let piece =
                Piece::from_letter(symbol).ok_or_else(|| bad_row(messages::piece_letters))?;
            let square =
                Square::from_coords(file, rank).ok_or_else(|| bad_row(messages::eight_squares))?;
            board.set(square, Some(piece));
            file += 1;
        }
        if file != 8 {
            return Err(bad_row(messages::eight_squares));
        }
    }
    Ok(board)
}

/// The file that `K` or `Q` names. Without a rook it is the corner, for validation to refuse.
fn file_meant(board: &Board, color: Color, wing: Wing) -> u8 {
    let at_home = |role| board.pieces(color, role) & back_rank(color);
    let king = Square::all_in(at_home(Role::King)).next();
    let rook = king.and_then(|king| wing.outermost(king, at_home(Role::Rook)));
    rook.map_or(if wing == Wing::King { 7 } else { 0 }, Square::file)
}

/// The rooks that the letters name.
fn read_castling(board: &Board, field: &str) -> Result<Bitboard, SyntaxError> {
    let malformed =
        || SyntaxError::in_field(messages::castling_field(), field, messages::castling_letters());
    let mut rights = Bitboard::EMPTY;
    for letter in field.bytes().filter(|_| field != "-") {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        let file = match letter.to_ascii_lowercase() {
            b'k' => file_meant(board, color, Wing::King),
            b'q' => file_meant(board, color, Wing::Queen),
            file @ b'a'..=b'h' => file - b'a',
            _ => return Err(malformed()),
        };
        let rook = FILES[usize::from(file)] & back_rank(color);
        if rights.intersects(rook) {
            return Err(malformed());
        }
        rights |= rook;
    }
    Ok(rights)
}

pub(super) fn read_counter(field: Message, digits: &str) -> Result<u16, SyntaxError> {
    let number = digits.parse().ok().filter(|_| !digits.starts_with('+'));
    number.ok_or_else(|| SyntaxError::in_field(field, digits, messages::counter()))
}
