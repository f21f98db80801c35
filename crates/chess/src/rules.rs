//! The variants, and the ways in which a game ends.

game_core::names! {
    /// Standard chess or Chess960. They differ only in the start and in castling.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Rules, "chess variant" in "chess.rules" {
        /// The FIDE Laws. Castling is the king's move of two squares: `e1g1`.
        #[default]
        Standard => "chess": "Chess", "国际象棋";
        /// FIDE Guidelines II. Castling is the king's move onto its own rook: `e1h1`.
        Chess960 => "chess960": "Chess960", "国际象棋 960";
    }
}

game_core::names! {
    /// Why a game of chess ends, or why a draw can be claimed. Articles are those of the FIDE Laws.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Reason, "reason" in "chess.ending" {
        /// 5.1.1.
        Checkmate => "checkmate": "checkmate", "将死";
        /// 5.2.1.
        Stalemate => "stalemate": "stalemate", "逼和";
        /// Neither side has the material to mate (5.2.2).
        InsufficientMaterial => "insufficient-material": "too little material", "子力不足";
        /// 75 moves each with no capture and no pawn move (9.6.2).
        SeventyFiveMoves => "seventy-five-moves": "75 moves", "七十五回合";
        /// 9.6.1.
        FivefoldRepetition => "fivefold-repetition": "fivefold repetition", "五次重复";
        /// On a claim: 50 moves each with no capture and no pawn move (9.3).
        FiftyMoves => "fifty-moves": "50 moves", "五十回合";
        /// On a claim (9.2).
        ThreefoldRepetition => "threefold-repetition": "threefold repetition", "三次重复";
        /// A standing draw: no series of legal moves leads to a mate, whatever the material (5.2.2).
        DeadPosition => "dead-position": "dead position", "死局";
        /// In atomic, a king is blown up.
        Explosion => "explosion": "the king is blown up", "王被炸毁";
        /// A side has lost every piece, and wins in antichess or loses in horde.
        NoPieces => "no-pieces": "no piece is left", "棋子已被吃光";
        /// In antichess, a side has no move, and wins.
        NoMoves => "no-moves": "no move is left", "无棋可走";
        /// In three-check, a side has given its last check.
        Checks => "checks": "the last check is given", "将军次数已满";
        /// In King of the Hill, a king has reached the centre.
        Hill => "hill": "the king is on the hill", "王到达中心";
        /// In Racing Kings, a king has reached the eighth rank, or both have.
        Race => "race": "the race is run", "王到达终点";
        /// For the goal of a variant of your own.
        Goal => "goal": "the goal is reached", "达成目标";
    }
}
