//! The variants, and the ways in which a game ends.

/// Standard chess or Chess960. They differ only in the start and in castling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The FIDE Laws. Castling is the king's move of two squares: `e1g1`.
    #[default]
    Standard,
    /// FIDE Guidelines II. Castling is the king's move onto its own rook: `e1h1`.
    Chess960,
}

game_core::names!(Rules, "chess variant" in "chess.rules" {
    Standard => "chess": "Chess", "国际象棋";
    Chess960 => "chess960": "Chess960", "国际象棋 960";
});

/// Why a game of chess ends, or why a draw can be claimed. Articles are those of the FIDE Laws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// 5.1.1.
    Checkmate,
    /// 5.2.1.
    Stalemate,
    /// Neither side has the material to mate (5.2.2). Other dead positions are not detected.
    InsufficientMaterial,
    /// 75 moves each with no capture and no pawn move (9.6.2).
    SeventyFiveMoves,
    /// 9.6.1.
    FivefoldRepetition,
    /// On a claim: 50 moves each with no capture and no pawn move (9.3).
    FiftyMoves,
    /// On a claim (9.2).
    ThreefoldRepetition,
}

game_core::names!(Reason, "reason" in "chess.ending" {
    Checkmate => "checkmate": "checkmate", "将死";
    Stalemate => "stalemate": "stalemate", "逼和";
    InsufficientMaterial => "insufficient-material": "too little material", "子力不足";
    SeventyFiveMoves => "seventy-five-moves": "75 moves", "七十五回合";
    FivefoldRepetition => "fivefold-repetition": "fivefold repetition", "五次重复";
    FiftyMoves => "fifty-moves": "50 moves", "五十回合";
    ThreefoldRepetition => "threefold-repetition": "threefold repetition", "三次重复";
});
