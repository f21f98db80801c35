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
        let start = AnySetup::read(self.kind(), &self.start()).ok();
        let number = start.and_then(|start| start.fullmove_number()).unwrap_or(1);
        let is_second = usize::from(self.turn() != Self::new(self.kind()).turn());
        let earlier = 2 * usize::from(number - 1) + self.plies();
        let (stride, ply) = match self.is_played_alone() {
            true => (1, self.plies()),
            false => (2, earlier + (earlier + is_second) % 2),
        };
        let mut words = Vec::new();
        for (ply, text) in (ply..).zip(self.rewrite_line(moves, notation)?) {
            words.push(match (ply / stride + 1, ply % stride) {
                (number, 0) => format!("{number}. {text}"),
                (number, _) if words.is_empty() => format!("{number}... {text}"),
                _ => text,
            });
        }
        Ok(words.join(" "))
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
