//! EPD: a position of chess or of a variant, with operations.

use alloc::{format, string::String, vec::Vec};

use chess::Operation;

use crate::{AnyGame, AnySetup, Error, GameKind};

impl AnyGame {
    /// The game and the operations of a line of EPD. The moves of `am`, `bm`, `pm`, `pv` and `sm`
    /// are checked, and given in plain form. `hmvc` and `fmvn` become the position's counters.
    ///
    /// ```
    /// let line = r#"k7/8/1K6/8/8/8/8/7R w - - bm Rh8#; id "mate in 1";"#;
    /// let (game, operations) = qilu::AnyGame::from_epd("chess".parse()?, line, false)?;
    /// assert_eq!(operations[0].operands(), ["h1h8"]);
    /// assert_eq!(game.to_epd(&operations)?, line);
    /// # Ok::<(), qilu::Error>(())
    /// ```
    pub fn from_epd(
        kind: GameKind,
        line: &str,
        lenient: bool,
    ) -> Result<(Self, Vec<Operation>), Error> {
        let mut setup = AnySetup::new(kind)?;
        setup.chess().ok_or_else(|| Error::not_chess(kind))?;
        let operations = Operation::all_in(line)?;
        // A semicolon tells EPD from FEN, and the last one is often left out.
        setup.set_position(&format!("{line} ;"))?;
        let game = setup.to_game(lenient)?;
        let operations = game.respell(&operations, "plain")?;
        Ok((game, operations))
    }

    /// The present position as a line of EPD, with the operations' moves in SAN. Counters that are
    /// not those of a new game follow as `hmvc` and `fmvn`.
    pub fn to_epd(&self, operations: &[Operation]) -> Result<String, Error> {
        let setup = self.setup()?;
        let counters = setup.chess().ok_or_else(|| Error::not_chess(self.kind()))?;
        Ok(Operation::write_line(&self.position(), &self.respell(operations, "san")?, counters))
    }

    fn respell(&self, operations: &[Operation], notation: &str) -> Result<Vec<Operation>, Error> {
        let respell = |operation: &Operation| {
            if !operation.takes_moves() {
                return Ok(operation.clone());
            }
            let is_line = operation.opcode().eq_ignore_ascii_case("pv");
            let mut moves = Vec::new();
            for line in operation.operands().chunks(if is_line { usize::MAX } else { 1 }) {
                moves.extend(self.rewrite_line(line, notation)?);
            }
            Ok(Operation::new(operation.opcode(), moves)?)
        };
        operations.iter().map(respell).collect()
    }
}
