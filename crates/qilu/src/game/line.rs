//! A line of moves as text.

use alloc::{format, string::String, vec::Vec};

use game_core::{DrawPolicy, Settings};

use crate::{AnyGame, AnySetup, Error};

impl AnyGame {
    /// Moves that follow each other from the present position, numbered as in a record. The line
    /// may go on past a draw or a resignation, as an engine's does.
    ///
    /// ```
    /// let mut game = qilu::AnyGame::new("chess".parse()?);
    /// game.play("e4")?;
    /// assert_eq!(game.write_line(&["e7e5", "g1f3", "b8c6"], "san")?, "1... e5 2. Nf3 Nc6");
    /// # Ok::<(), qilu::Error>(())
    /// ```
    pub fn write_line(&self, moves: &[impl AsRef<str>], notation: &str) -> Result<String, Error> {
        let (mut number, mut is_second) = self.move_number();
        let mut words = Vec::new();
        for text in self.rewrite_line(moves, notation)? {
            words.push(match is_second {
                false => format!("{number}. {text}"),
                true if words.is_empty() => format!("{number}... {text}"),
                true => text,
            });
            is_second = !is_second && !self.is_played_alone();
            number += usize::from(!is_second);
        }
        Ok(words.join(" "))
    }

    /// The number of the next move on a score sheet, and whether it is the second of its pair. Where
    /// one side plays alone, each move has its own.
    pub fn move_number(&self) -> (usize, bool) {
        if self.is_played_alone() {
            return (self.plies() + 1, false);
        }
        let start = AnySetup::read(self.kind(), &self.start()).ok();
        let first = start.and_then(|start| start.fullmove_number()).unwrap_or(1);
        let is_second = self.turn() != Self::new(self.kind()).turn();
        (usize::from(first) + (self.plies() + usize::from(!is_second)) / 2, is_second)
    }

    /// The same moves, one by one.
    pub(super) fn rewrite_line(
        &self,
        moves: &[impl AsRef<str>],
        notation: &str,
    ) -> Result<Vec<String>, Error> {
        let mut game = self.restarted(Settings::default().with_draws(DrawPolicy::None));
        let rewrite = |text: &str| {
            let written = game.write_move(text, notation)?;
            game.play(text).map(|_| written)
        };
        moves.iter().map(AsRef::as_ref).map(rewrite).collect()
    }
}
