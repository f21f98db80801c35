//! A toy in which a flaw can be planted: two heaps, and who takes the last stone wins.

use std::{fmt, ops::ControlFlow};

use game_core::{
    ByteReader, Color, Compact, Fault, History, Move, MoveError, Named, Notation, Outcome,
    PlainStyle, Position, PositionError, Symmetric, SyntaxError, names,
};

/// The toy's rules are the flaw that it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Flaw {
    #[default]
    None,
    CountsOneTooMany,
    AcceptsAnyMove,
    VisitsPastABreak,
    SkipsAChild,
    WritesTheOtherHeap,
    ReadsWhiteToMove,
    RepeatsWithAnotherHash,
    LeavesMovesUnmirrored,
    HasTooFewIndices,
    StoresWhiteToMove,
    IgnoresExtraBytes,
}
names!(Flaw, "flaw" {
    None => "none",
    CountsOneTooMany => "counts-one-too-many",
    AcceptsAnyMove => "accepts-any-move",
    VisitsPastABreak => "visits-past-a-break",
    SkipsAChild => "skips-a-child",
    WritesTheOtherHeap => "writes-the-other-heap",
    ReadsWhiteToMove => "reads-white-to-move",
    RepeatsWithAnotherHash => "repeats-with-another-hash",
    LeavesMovesUnmirrored => "leaves-moves-unmirrored",
    HasTooFewIndices => "has-too-few-indices",
    StoresWhiteToMove => "stores-white-to-move",
    IgnoresExtraBytes => "ignores-extra-bytes",
});

/// The toy's only ending, refusal and fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    NoStone,
}
names!(Reason, "reason" { NoStone => "no-stone" });

impl std::error::Error for Reason {}

impl Fault for Reason {
    fn is_waivable(&self) -> bool {
        false
    }
}

/// Takes one stone from a heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Take {
    Left,
    Right,
}
names!(Take, "move" { Left => "left", Right => "right" });

impl Take {
    fn mirrored_if(self, mirrors: bool) -> Self {
        Self::ALL[self as usize ^ usize::from(mirrors)]
    }
}

impl Move for Take {
    type Packed = u8;

    fn pack(self) -> u8 {
        self as u8
    }

    fn unpack(packed: u8) -> Option<Self> {
        Self::ALL.get(usize::from(packed)).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Heaps {
    flaw: Flaw,
    heaps: [u8; 2],
    turn: Color,
}

impl Position for Heaps {
    type Side = Color;
    type Move = Take;
    type MoveList = Vec<Take>;
    type Rules = Flaw;
    type Reason = Reason;
    type Refusal = Reason;

    fn initial(flaw: Flaw) -> Self {
        Self { flaw, heaps: [2, 3], turn: Color::White }
    }

    fn rules(&self) -> Flaw {
        self.flaw
    }

    fn turn(&self) -> Color {
        self.turn
    }

    fn for_each_move<B>(&self, visit: impl FnMut(Take) -> ControlFlow<B>) -> ControlFlow<B> {
        Take::ALL.iter().copied().filter(|&mv| self.heaps[mv as usize] > 0).try_for_each(visit)
    }

    fn for_each_child(&self, mut visit: impl FnMut(Take, &Self)) {
        self.legal_moves().into_iter().for_each(|mv| visit(mv, &self.after(mv).unwrap()));
    }

    fn try_for_each_child<B>(
        &self,
        mut visit: impl FnMut(Take, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let moves = self.legal_moves().into_iter().skip((self.flaw == Flaw::SkipsAChild).into());
        let mut flows = moves.map(|mv| visit(mv, &self.after(mv).unwrap()));
        let flow = flows.try_for_each(|flow| flow);
        if self.flaw == Flaw::VisitsPastABreak {
            flows.for_each(drop);
        }
        flow
    }

    fn count_moves(&self) -> usize {
        self.legal_moves().len() + usize::from(self.flaw == Flaw::CountsOneTooMany)
    }

    fn check_move(&self, mv: Take) -> Result<(), Reason> {
        let is_accepted = self.heaps[mv as usize] > 0 || self.flaw == Flaw::AcceptsAnyMove;
        is_accepted.then_some(()).ok_or(Reason::NoStone)
    }

    fn play_unchecked(&mut self, mv: Take) {
        self.heaps[mv as usize] -= 1;
        self.turn = !self.turn;
    }

    fn outcome(&self) -> Option<Outcome<Color, Reason>> {
        (self.heaps == [0, 0]).then_some(Outcome::win(!self.turn, Reason::NoStone))
    }

    fn hash64(&self) -> u64 {
        game_core::hash_words([self.heaps[0], self.heaps[1], self.turn as u8].map(u64::from))
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.heaps[0], self.heaps[1], self.turn)
    }
}

impl Notation for Heaps {
    type Fault = Reason;
    type Style = PlainStyle;

    fn read_position_waiving(
        flaw: Flaw,
        text: &str,
        _: impl FnMut(&Reason) -> bool,
    ) -> Result<Self, PositionError<Reason>> {
        let malformed = || SyntaxError::new("position", text, "two heaps and a side");
        let [left, right, turn] = text.split(' ').collect::<Vec<_>>()[..] else {
            return Err(malformed().into());
        };
        let heap = |stones: &str| stones.parse().map_err(|_| malformed());
        let turn = if flaw == Flaw::ReadsWhiteToMove { Color::White } else { turn.parse()? };
        Ok(Self { flaw, heaps: [heap(left)?, heap(right)?], turn })
    }

    fn read_move(&self, text: &str) -> Result<Take, MoveError<Reason>> {
        let mv = text.parse()?;
        self.check_move(mv).map(|()| mv).map_err(MoveError::Illegal)
    }

    fn write_move_as(&self, mv: Take, _: PlainStyle) -> String {
        mv.mirrored_if(self.flaw == Flaw::WritesTheOtherHeap).to_string()
    }

    fn board_text(&self) -> String {
        format!("{self}\n")
    }
}

impl History for Heaps {
    type Tally = ();

    fn repeats(&self, other: &Self) -> bool {
        self == other || self.flaw == Flaw::RepeatsWithAnotherHash
    }
}

impl Symmetric for Heaps {
    /// Whether the heaps change places.
    type Symmetry = bool;

    fn symmetries(&self) -> &'static [bool] {
        &[false, true]
    }

    fn transformed(&self, mirrors: bool) -> Option<Self> {
        let [left, right] = self.heaps;
        Some(if mirrors { Self { heaps: [right, left], ..*self } } else { *self })
    }

    fn transform_move(&self, mv: Take, mirrors: bool) -> Take {
        mv.mirrored_if(mirrors && self.flaw != Flaw::LeavesMovesUnmirrored)
    }

    fn move_index_count(&self) -> usize {
        Take::ALL.len() - usize::from(self.flaw == Flaw::HasTooFewIndices)
    }

    fn move_index(&self, mv: Take) -> usize {
        mv as usize
    }
}

impl Compact for Heaps {
    fn to_bytes(&self) -> Vec<u8> {
        let turn = if self.flaw == Flaw::StoresWhiteToMove { Color::White } else { self.turn };
        vec![self.heaps[0], self.heaps[1], turn as u8]
    }

    fn from_bytes(flaw: Flaw, bytes: &[u8]) -> Result<Self, PositionError<Reason>> {
        let mut reader = ByteReader::new(bytes);
        let [left, right, turn] = reader.take()?;
        if flaw != Flaw::IgnoresExtraBytes {
            reader.finish()?;
        }
        Ok(Self { flaw, heaps: [left, right], turn: Color::ALL[usize::from(turn != 0)] })
    }
}
