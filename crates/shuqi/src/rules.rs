//! The four levels of play.

use expr_solver::Level;

game_core::names! {
    /// The level: what arithmetic a jump may use, and how the end is scored.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Rules, "rules" in "shuqi.rules" {
        /// `shuqi`: `+ − × ÷` on whole numbers, and the product score.
        #[default]
        Standard => "shuqi": "Shuqi", "国际数棋";
        /// `shuqi-grade1`: `+ −` alone, and the difference score.
        Grade1 => "shuqi-grade1": "Shuqi, grade 1 (+ −)", "国际数棋 一年级（加减）";
        /// `shuqi-grade3`: as `Standard`, and digits may be joined into a numeral (组大数).
        Grade3 => "shuqi-grade3": "Shuqi, grade 3 (numerals)", "国际数棋 三年级（组大数）";
        /// `shuqi-grade4`: as `Grade3`, with fractions (组分数), squares and cubes (组乘方).
        Grade4 => "shuqi-grade4": "Shuqi, grade 4 (fractions, powers)", "国际数棋 四年级（分数、乘方）";
    }
}

impl Rules {
    /// The arithmetic of these rules.
    pub const fn level(self) -> Level {
        match self {
            Self::Standard => Level::Standard,
            Self::Grade1 => Level::Grade1,
            Self::Grade3 => Level::Grade3,
            Self::Grade4 => Level::Grade4,
        }
    }

    /// The rules with this arithmetic. Shuqi is not played at [`Level::Rational`].
    pub fn from_level(level: Level) -> Option<Self> {
        <Self as game_core::Named>::ALL.iter().copied().find(|rules| rules.level() == level)
    }
}
