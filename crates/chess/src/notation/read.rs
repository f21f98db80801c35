//! Reading moves.
//!
//! Every notation is one pattern: a piece, some of its origin, a target and a promotion. Text in
//! clean ASCII is matched directly. Other text is first rewritten to that.

use alloc::{format, string::String, vec::Vec};

use game_core::{Color, Named, SyntaxError, text};

use super::{
    letters, usual,
    write::{CHINESE_NAMES, write},
};
use crate::{
    Bitboard, Move, MoveError, Piece, Promotion, Refusal, Role, Square, Style, Wing, attacks,
    chesslike::Chesslike,
    messages,
    regions::{FILES, RANKS, back_rank, own_rank},
};

#[derive(Clone, Copy)]
struct Pattern {
    role: Option<Role>,
    /// The squares that fit what is written of the origin.
    origins: Bitboard,
    to: Square,
    promotion: Option<Promotion>,
}

/// What a text in clean ASCII comes to, unless it has no form of a move.
fn read_clean(position: &dyn Chesslike, text: &str) -> Option<Result<Move, MoveError>> {
    Some(match text.strip_suffix(['+', '#']).unwrap_or(text) {
        "O-O" => castle(position, Wing::King),
        "O-O-O" => castle(position, Wing::Queen),
        text if let Some(drop) = parse_drop(text) => {
            judged(position, drop).map_err(MoveError::Illegal)
        }
        text => parse(text.as_bytes())?.resolve(position),
    })
}

fn parse_drop(text: &str) -> Option<Move> {
    let [ref letter @ .., b'@', file @ b'a'..=b'h', rank] = *text.as_bytes() else { return None };
    let role = match *letter {
        [] => Role::Pawn,
        [letter @ b'A'..=b'Z'] => Role::from_letter(letter.into())?,
        _ => return None,
    };
    Move::dropping(role, Square::from_ascii(file, rank)?)
}

fn judged(position: &dyn Chesslike, mv: Move) -> Result<Move, Refusal> {
    position.judge(mv).map(|()| mv)
}

/// Reads from the end, where every notation has its target.
fn parse(mut text: &[u8]) -> Option<Pattern> {
    let mut promotion = None;
    if let [before @ .., letter @ b'A'..=b'z'] = text {
        promotion = Some(Promotion::to(Role::from_letter(char::from(*letter))?)?);
        text = before.strip_suffix(b"=").unwrap_or(before);
    }
    let [before @ .., file @ b'a'..=b'h', rank @ b'1'..=b'8'] = text else { return None };
    let to = Square::at(file - b'a', rank - b'1');
    text = before;

    let (mut role, mut origins) = (None, Bitboard::FULL);
    if let [letter @ b'A'..=b'Z', after @ ..] = text {
        (role, text) = (Some(Role::from_letter(char::from(*letter))?), after);
    }
    if let [file @ b'a'..=b'h', after @ ..] = text {
        // No pawn names the file that it stays on: `ff4` is a French bishop.
        if role.is_none() && file - b'a' == to.file() && matches!(after, [] | [b'x' | b'-']) {
            return None;
        }
        (origins, text) = (FILES[usize::from(file - b'a')], after);
    }
    if let [rank @ b'1'..=b'8', after @ ..] = text {
        (origins, text) = (origins & RANKS[usize::from(rank - b'1')], after);
    }
    matches!(text, [] | [b'x' | b'-']).then_some(Pattern { role, origins, to, promotion })
}

impl Pattern {
    /// Whether the text has both squares and no piece, as UCI does.
    #[inline(always)]
    fn is_coordinates(self) -> bool {
        self.role.is_none() && !self.origins.has_many()
    }

    fn resolve(self, position: &dyn Chesslike) -> Result<Move, MoveError> {
        let judge = |from| judged(position, Move::with(from, self.to, self.promotion));
        let chess = position.chess();
        let role = self.role.unwrap_or(Role::Pawn);
        let own = chess.board.pieces(chess.turn, role) & self.origins;
        if self.is_coordinates() || (own.any() && !self.origins.has_many()) {
            let from = Square::first_of(self.origins);
            // Programs that also play Chess960 write standard castling as the king taking its rook.
            let rights = chess.castling_rooks & back_rank(chess.turn);
            if from == chess.king(chess.turn)
                && self.to.is_in(rights)
                && self.is_coordinates()
                && self.promotion.is_none()
            {
                return castle(position, Wing::of(from, self.to));
            }
            return judge(from).map_err(MoveError::Illegal);
        }

        // In horde, a pawn may also go two squares from its first rank.
        let passable = own_rank(chess.turn, 1) | own_rank(chess.turn, 2);
        let reaching =
            |occupied| usual::candidates(chess, role, self.origins, self.to, occupied, passable);
        let mut candidates = reaching(chess.board.occupied());
        if candidates.is_empty() {
            // A piece that is only blocked tells more than none at all.
            candidates = reaching(Bitboard::EMPTY);
        }
        if role == Role::King && self.to.is_in(chess.board.by_color(chess.turn)) {
            return Err(MoveError::Illegal(Refusal::OwnPiece { to: self.to }));
        }
        let refusal = Square::all_in(candidates).find_map(|from| judge(from).err());
        let refusal = refusal.unwrap_or(Refusal::NoSuchMove { role, to: self.to });
        only_one(position, Square::all_in(candidates).flat_map(judge), MoveError::Illegal(refusal))
    }
}

fn only_one(
    position: &dyn Chesslike,
    mut moves: impl Iterator<Item = Move>,
    if_none: MoveError,
) -> Result<Move, MoveError> {
    let first = moves.next().ok_or(if_none)?;
    let Some(second) = moves.find(|&other| other != first) else { return Ok(first) };
    let all = [first, second].into_iter().chain(moves);
    Err(MoveError::Ambiguous {
        candidates: all.map(|mv| write(position, mv, Style::San)).collect(),
    })
}

fn castle(position: &dyn Chesslike, wing: Wing) -> Result<Move, MoveError> {
    let mv = position.chess().castling_move(wing).ok_or(Refusal::NoCastlingRight { wing });
    mv.and_then(|mv| judged(position, mv)).map_err(MoveError::Illegal)
}

pub fn read(position: &dyn Chesslike, text: &str) -> Result<Move, MoveError> {
    if let Some(Ok(mv)) = read_clean(position, text) {
        return Ok(mv);
    }
    let text = text::tidy("move", text)?;
    let ascii = to_ascii(&text);
    if let [from @ b'a'..=b'h', to @ b'a'..=b'h'] | [from @ b'a'..=b'h', b'x', to @ b'a'..=b'h'] =
        ascii.as_bytes()
        && from.abs_diff(*to) == 1
    {
        return capture_by_files(position, from - b'a', to - b'a', &text);
    }
    let exact = read_clean(position, &ascii);
    let spellings = other_spellings(&ascii);
    let others: Vec<_> = (spellings.iter().skip(may_be_foreign(position, &ascii).into()))
        .filter_map(|spelling| read_clean(position, spelling))
        .collect();
    match exact {
        // `bc4` is a pawn's capture if a pawn fits, and else a bishop's move.
        Some(Err(error @ MoveError::Illegal(Refusal::NoSuchMove { .. })))
            if ascii.starts_with('b') =>
        {
            only_one(position, others.into_iter().flatten(), error)
        }
        Some(result) => result,
        None => {
            let error = others.iter().find_map(|result| result.clone().err());
            let error = error.unwrap_or_else(|| {
                SyntaxError::expecting("move", &text, messages::a_move()).into()
            });
            only_one(position, others.into_iter().flatten(), error)
        }
    }
}

/// Whether a capital that could be a pawn's file names, in some language, a piece that has the
/// move: `Dxe5` in German.
fn may_be_foreign(position: &dyn Chesslike, ascii: &str) -> bool {
    let Some((letter, rest)) = ascii.split_at_checked(1) else { return false };
    let mut roles = letters::ALL.iter().filter_map(|letters| letters.role(letter));
    roles.any(|role| {
        let english = read_clean(position, &format!("{}{rest}", role.letter()));
        english.is_some_and(|read| !matches!(read, Err(MoveError::Illegal(_))))
    })
}

/// The old short form of a pawn's capture: `ed` or `exd`.
fn capture_by_files(
    position: &dyn Chesslike,
    from: u8,
    to: u8,
    text: &str,
) -> Result<Move, MoveError> {
    let chess = position.chess();
    let pawns = chess.board.pieces(chess.turn, Role::Pawn) & FILES[usize::from(from)];
    let captures = Square::all_in(pawns).flat_map(|from| {
        let targets = Square::all_in(attacks::pawn(chess.turn, from) & FILES[usize::from(to)]);
        let promotions = || Role::ALL.iter().rev().map(|&role| Promotion::to(role));
        targets.flat_map(move |to| promotions().map(move |it| Move::with(from, to, it)))
    });
    let error = SyntaxError::expecting("move", text, messages::pawn_files());
    only_one(position, captures.filter(|&mv| position.allows(mv)), error.into())
}

/// Rewrites figurines, Chinese, and the habits of typists, in the form that [`read_clean`] takes.
fn to_ascii(text: &str) -> String {
    let mut ascii = String::new();
    for character in text.chars() {
        match character {
            ' ' | '(' | ')' | '变' | '變' | '为' | '為' => {}
            '×' | 'X' | ':' | '吃' => ascii.push('x'),
            '升' | '/' => ascii.push('='),
            _ => ascii.push(role_named(character).map_or(character, Role::letter)),
        }
    }
    let mut core = ascii.as_str();
    while let Some(shorter) = ["+", "#", "!", "?", "e.p.", "e.p", "ep", "E.P.", "EP", "x", "."]
        .iter()
        .find_map(|suffix| core.strip_suffix(suffix))
    {
        core = shorter;
    }
    match core.to_ascii_uppercase().replace('0', "O").as_str() {
        "O-O" | "OO" | "短易位" => "O-O".into(),
        "O-O-O" | "OOO" | "长易位" | "長易位" => "O-O-O".into(),
        _ => from_digits(core).unwrap_or_else(|| core.into()),
    }
}

/// The numeric notation of correspondence chess: `5254` is `e2e4`, and a fifth digit promotes.
fn from_digits(text: &str) -> Option<String> {
    let (squares, promotion) = text.as_bytes().split_first_chunk::<4>()?;
    let promotion = match promotion {
        [] => None,
        [digit @ b'1'..=b'4'] => Some(b"qrbn"[usize::from(digit - b'1')]),
        _ => return None,
    };
    squares.iter().all(|digit| (b'1'..=b'8').contains(digit)).then(|| {
        let file = |digit| digit - b'1' + b'a';
        let squares = [file(squares[0]), squares[1], file(squares[2]), squares[3]];
        squares.into_iter().chain(promotion).map(char::from).collect()
    })
}

fn role_named(symbol: char) -> Option<Role> {
    let symbol = match symbol {
        '車' => '车',
        '馬' => '马',
        '後' => '后',
        other => other,
    };
    Role::ALL.iter().copied().find(|&role| {
        let figurines = [Color::White, Color::Black].map(|color| Piece { color, role }.figurine());
        CHINESE_NAMES[role as usize] == symbol || figurines.contains(&symbol)
    })
}

/// The text in lower case, and again with its first letter as a piece.
fn other_spellings(ascii: &str) -> [String; 2] {
    let lower = ascii.to_ascii_lowercase();
    let mut with_piece = lower.clone();
    if let Some(first) = with_piece.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    [lower, with_piece]
}
