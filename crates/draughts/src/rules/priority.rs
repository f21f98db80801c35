//! Which of several captures must be made.

/// One thing that can make a capture compulsory before another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Criterion {
    /// It takes more pieces.
    MostPieces,
    /// It takes more value: `n` kings are worth more than `2n - 1` men, and less than `2n`.
    GreatestValue,
    /// A king makes it.
    ByKing,
    /// It takes more kings.
    MostKings,
    /// It takes a king sooner, among its first 32 victims.
    KingsEarliest,
}

impl Criterion {
    /// The weight of each field of a [`CaptureScore`], and the bits that the sum needs.
    const fn weights(self) -> ([Rank; 4], u32) {
        match self {
            Self::MostPieces => ([1, 0, 0, 0], 6),
            // A king is two men, less a part too small to add up to one.
            Self::GreatestValue => ([64, 63, 0, 0], 13),
            Self::ByKing => ([0, 0, 1, 0], 1),
            Self::MostKings => ([0, 1, 0, 0], 6),
            Self::KingsEarliest => ([0, 0, 0, 1], 32),
        }
    }
}

/// What a capture takes, and who takes it.
#[derive(Clone, Copy)]
pub(crate) struct CaptureScore {
    /// Fewer than 64, on any board.
    pub pieces: u32,
    pub kings: u32,
    pub is_by_king: bool,
    /// A bit for each victim, from the highest, that says whether it is a king.
    pub king_order: u32,
}

impl CaptureScore {
    /// The bit in `king_order` of a king that is taken after so many pieces.
    #[inline(always)]
    pub const fn king_after(earlier: u32) -> u32 {
        (1u32 << 31).unbounded_shr(earlier)
    }

    #[inline(always)]
    fn weighed(self, weights: [Rank; 4]) -> Rank {
        let measures = [self.pieces, self.kings, self.is_by_king.into(), self.king_order];
        measures
            .into_iter()
            .zip(weights)
            .map(|(measure, weight)| Rank::from(measure) * weight)
            .sum()
    }
}

/// A capture's key. Only the captures of the highest rank are legal.
pub(crate) type Rank = u64;

/// The criteria that choose among captures. Each settles the ties of those before it, and the
/// player settles the rest.
///
/// ```
/// use draughts::{Criterion::*, Priority, Rules};
///
/// assert_eq!(Rules::Spanish.row().movement.priority, Priority::new(&[MostPieces, MostKings]));
/// assert_eq!(Rules::Pool.row().movement.priority.criteria(), []);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Priority {
    criteria: &'static [Criterion],
    /// All the criteria's, each shifted above those that follow it.
    weights: [Rank; 4],
    weighs_kings: bool,
}

impl Priority {
    /// The priority of these criteria, the weightiest first. With none, the choice is free.
    pub const fn new(criteria: &'static [Criterion]) -> Self {
        let (mut weights, mut seen, mut index) = ([0; 4], 0u8, 0);
        while index < criteria.len() {
            let (flag, (own, bits)) = (1 << criteria[index] as u8, criteria[index].weights());
            let mut measure = 0;
            // A criterion that comes again has no tie left to settle.
            while seen & flag == 0 && measure < weights.len() {
                weights[measure] = (weights[measure] << bits) + own[measure];
                measure += 1;
            }
            (seen, index) = (seen | flag, index + 1);
        }
        Self { criteria, weights, weighs_kings: weights[1] | weights[3] != 0 }
    }

    /// The criteria, the weightiest first.
    pub const fn criteria(&self) -> &'static [Criterion] {
        self.criteria
    }

    /// Whether taking one more man always ranks higher.
    #[inline(always)]
    pub(crate) const fn counts_pieces(&self) -> bool {
        self.weights[0] != 0
    }

    /// Whether taking a king can rank otherwise than taking a man.
    #[inline(always)]
    pub(crate) const fn weighs_kings(&self) -> bool {
        self.weighs_kings
    }

    /// Whether two routes of one move can rank differently.
    #[inline(always)]
    pub(crate) const fn weighs_order(&self) -> bool {
        self.weights[3] != 0
    }

    #[inline(always)]
    pub(crate) fn rank(&self, score: CaptureScore) -> Rank {
        score.weighed(self.weights)
    }

    /// The first criterion by which `better` ranks higher.
    pub(crate) fn deciding(&self, better: CaptureScore, worse: CaptureScore) -> Option<Criterion> {
        let prefers =
            |it: &Criterion| better.weighed(it.weights().0) > worse.weighed(it.weights().0);
        self.criteria.iter().copied().find(prefers)
    }
}
