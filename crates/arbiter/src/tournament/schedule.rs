//! The order of the games.

/// A game's place. In each round, every pairing plays one opening with both colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub round: u32,
    pub pairing: usize,
    /// Whether the pairing's second engine has the first side.
    pub is_return: bool,
}

impl Slot {
    /// The games of a round, in a tournament of `games` for each of `pairings`.
    pub fn of_round(round: u32, pairings: usize, games: u32) -> impl Iterator<Item = Self> {
        let all = (0..2 * pairings).map(move |index| Self::at(round, index));
        all.filter(move |slot| 2 * u64::from(slot.round) + u64::from(slot.is_return) < games.into())
    }

    fn at(round: u32, index: usize) -> Self {
        Self { round, pairing: index / 2, is_return: index % 2 == 1 }
    }

    /// The other game of its pair.
    pub fn partner(self) -> Self {
        Self { is_return: !self.is_return, ..self }
    }

    /// The two in their order, or in a return game swapped. That seats a pairing's engines by side.
    pub fn seat<T>(self, [first, second]: [T; 2]) -> [T; 2] {
        if self.is_return { [second, first] } else { [first, second] }
    }

    /// The value of the `Round` tag.
    pub fn label(self) -> String {
        format!("{}.{}", self.round + 1, 2 * self.pairing + usize::from(self.is_return) + 1)
    }

    pub fn from_label(label: &str) -> Option<Self> {
        let (round, index) = label.split_once('.')?;
        Some(Self::at(
            round.parse::<u32>().ok()?.checked_sub(1)?,
            index.parse::<usize>().ok()?.checked_sub(1)?,
        ))
    }
}
