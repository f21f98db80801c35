//! The course's openings, its ending and its four solitaires.

use alloc::vec::Vec;

use game_core::{Message, Notation};

use crate::{Game, Position, Proof, Rules, messages};

game_core::names! {
    /// What a [`Lesson`] teaches.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Phase, "phase" in "shuqi.phase" {
        /// The first moves.
        Opening => "opening": "opening", "开局";
        /// The last moves.
        Ending => "ending": "ending", "收局";
        /// A whole solitaire, to 285.
        Solitaire => "solitaire": "solitaire", "归位法";
    }
}

/// A named line from the course, with its misprints corrected. Red plays it alone.
///
/// ```
/// use shuqi::{Lesson, Side};
///
/// let lesson = Lesson::named("猛龙过江").unwrap();
/// assert_eq!(lesson.game().position().score(Side::Red), 285);
/// assert_eq!(lesson.proofs()[1].to_string(), "④右平跨②③（3－2＝1），右斜进跨①");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    name: &'static str,
    chinese: &'static str,
    phase: Phase,
    rules: Rules,
    start: &'static str,
    moves: &'static str,
}

/// Where the course's ending starts.
pub(crate) const ZERO_NINE: &str = "./8./765/1324/.........../........../........./......../.......9./........../.........../..../.../../0 r";

const fn opening(name: &'static str, chinese: &'static str, moves: &'static str) -> Lesson {
    Lesson { name, chinese, phase: Phase::Opening, rules: Rules::Standard, start: "solo", moves }
}

const fn solitaire(
    name: &'static str,
    chinese: &'static str,
    rules: Rules,
    moves: &'static str,
) -> Lesson {
    Lesson { phase: Phase::Solitaire, rules, ..opening(name, chinese, moves) }
}

impl Lesson {
    /// Every lesson, in the order of the course.
    pub const ALL: &'static [Self] = &[
        opening("left-line", "左侧直线", "◎左斜进跨⑨⑤④ ①左斜退跨⑦⑧，左斜进跨⑨⑤④◎"),
        opening("right-line", "右侧直线", "◎右斜进跨⑧⑦① ①右斜进邻◎ ⑧右斜进跨⑦◎①"),
        opening(
            "centre",
            "中锋",
            "①左斜进移 ◎右斜进跨⑧⑦，左斜进跨① ④右平跨②③，左斜进跨①◎ \
             ⑧左斜进跨⑥②，右斜进跨④ ⑨右斜进跨⑥③①，左斜进跨⑧",
        ),
        opening("left-wing", "抢占左锋", "④左斜进移 ⑧左斜进跨⑥②，左平跨④"),
        opening("right-wing", "抢占右锋", "①右斜进移 ⑨左斜进跨⑤④，右平跨① ⑧左斜进跨⑥②，右平跨①⑨"),
        opening(
            "great-wall",
            "横长城",
            "①右斜进移 ⑨左斜进跨⑤④，右平跨① ⑧左斜进跨⑥②，右平跨①⑨ ④左斜进移 \
             ⑤右斜进跨②，右平跨①⑨⑧，左平跨⑧⑨①④ ⑥左斜进跨②，右平跨①⑨⑧，左平跨⑧⑨①④⑤ \
             ②左斜进移 ⑦左斜进邻③ ③右斜进移",
        ),
        Self {
            phase: Phase::Ending,
            start: ZERO_NINE,
            ..opening(
                "zero-nine",
                "0、9收局",
                "◎右斜进跨⑨，左斜进跨④⑤，右斜退跨⑤④ ⑨右斜进移 ⑨左斜进跨◎④⑤ ◎左斜进跨④⑤⑨",
            )
        },
        solitaire(
            "dragon",
            "猛龙过江",
            Rules::Grade3,
            "d4-e8 d1-f8 d2-g8 a1-h8 h8-i8 e8-h8 h8-j8 b2-k8 c1-l4 c2-b2 b2-m3 m3-m2 \
             c3-m1 d3-c3 b1-b2 l4-m3 c3-l2 f8-l4 b2-n2 j8-l1 g8-l3 k8-n1 i8-o1",
        ),
        solitaire(
            "bridge",
            "过河拆桥",
            Rules::Grade3,
            "d4-e8 d1-f8 d2-g8 b2-h8 h8-i8 e8-j8 a1-k8 f8-l4 c2-b2 b2-m3 m3-m2 d3-d4 \
             c3-m1 c1-a1 a1-m3 d4-n2 j8-l1 b1-b2 n2-l2 b2-n2 g8-l3 i8-n1 k8-o1",
        ),
        solitaire(
            "twenty-four",
            "24步归位法",
            Rules::Standard,
            "d4-e8 d1-f8 b2-g8 a1-h8 h8-i8 b1-b2 b2-j8 d3-d4 c3-k8 f8-l4 d2-m3 m3-l3 \
             c1-m3 c2-c3 c3-n2 n2-m2 d4-n2 n2-l2 e8-h8 g8-n1 j8-n2 k8-m1 h8-l1 i8-o1",
        ),
        solitaire(
            "tiger",
            "猛虎下山",
            Rules::Standard,
            "d4-e8 d1-f8 d2-g8 c3-h8 h8-i8 b2-j8 a1-k8 f8-l4 d3-d4 c1-m3 c2-c3 c3-n2 \
             n2-m2 d4-n2 n2-l2 e8-k5 k5-l1 b1-b2 b2-n2 i8-m1 g8-l3 j8-n1 k8-o1",
        ),
    ];

    /// The lesson with this [`name`](Self::name) or [`chinese`](Self::chinese) name.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.trim();
        Self::ALL.iter().find(|it| it.name.eq_ignore_ascii_case(name) || it.chinese == name)
    }

    /// A stable kebab-case name.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The course's name.
    pub const fn chinese(&self) -> &'static str {
        self.chinese
    }

    /// What people call it: the course's name, and in English the words of the stable one too.
    pub fn title(&self) -> Message {
        messages::lesson(self.name.replace('-', " "), self.chinese)
    }

    /// What it teaches.
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// The position before its first move.
    pub fn start(&self) -> Position {
        Position::read_position(self.rules, self.start).expect("every lesson is replayed by a test")
    }

    /// The line, played to its end.
    pub fn game(&self) -> Game {
        let mut game = Game::new(self.start());
        for text in self.moves.split(' ') {
            game.play_text(text).expect("every lesson is replayed by a test");
        }
        game
    }

    /// A proof of each move: by the course's route in an opening or an ending, and by the shortest
    /// in a solitaire.
    pub fn proofs(&self) -> Vec<Proof> {
        let prove = |(position, text): (&Position, &str)| {
            let reading = position.read_spoken(text).ok()?;
            let spoken = reading.route().map(|route| route.clone().into_proof());
            spoken.or_else(|| position.proof(reading.to_move()))
        };
        self.game().positions().zip(self.moves.split(' ')).filter_map(prove).collect()
    }
}
