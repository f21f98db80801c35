//! The ways in which a game ends.

game_core::names! {
    /// Why a game ends, or why a draw can be claimed.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Reason, "reason" in "draughts.ending" {
        /// The side to move has no piece left. It loses, except in antidraughts.
        NoPieces => "no-pieces": "no pieces are left", "棋子被吃光";
        /// The side to move has pieces but no move. It loses, except in antidraughts.
        Blocked => "blocked": "no move is left", "无棋可走";
        /// A position stands for the third time.
        Repetition => "threefold-repetition": "threefold repetition", "三次重复";
        /// Only kings have moved, and nothing was taken, for too long.
        KingMoves => "king-moves": "only kings have moved", "只走王的回合数已满";
        /// Three pieces or more have not beaten a lone king in time.
        LoneKing => "lone-king": "the lone king held out", "单王守和";
        /// A lone king has held the long diagonal against three pieces for five moves.
        LongDiagonal => "long-diagonal": "the king held the long diagonal", "单王占据大道";
        /// An ending with very few pieces has lasted too long.
        SmallEnding => "small-ending": "the ending's moves ran out", "残局限着已满";
        /// Both sides have kings, and nothing was taken or crowned for too long.
        UnchangedMaterial => "unchanged-material": "the material has not changed", "子力长期不变";
        /// A position stands for the fourth time.
        FourfoldRepetition => "fourfold-repetition": "fourfold repetition", "四次重复";
        /// Each side has one piece left.
        OnePieceEach => "one-piece-each": "each side has one piece left", "双方各剩一子";
        /// A side has crowned a man, and wins.
        FirstKing => "first-king": "a man was crowned", "率先升王";
    }
}
