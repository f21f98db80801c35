//! What only chess has: checks, null moves, EPD and Polyglot's key.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString, PyType};
use qilu::{AnyGame, chess::Operation};

use super::Game;
use crate::{data::Object, error::Result};

#[pymethods]
impl Game {
    /// Whether a move that can be played now gives check.
    fn gives_check(&self, r#move: &str) -> Result<bool> {
        Ok(self.0.gives_check(r#move)?)
    }

    /// Whether a side has too little material to win, in chess and its variants.
    fn has_insufficient_material(&self, side: &str) -> Result<bool> {
        Ok(self.0.has_insufficient_material(side)?)
    }

    /// A new game from the position in which the side to move has passed. In check it cannot.
    fn after_null_move(&self) -> Result<Self> {
        Ok(Self(self.0.after_null_move()?))
    }

    /// The key that Polyglot books file the present position under.
    fn polyglot_key(&self) -> Result<u64> {
        Ok(self.0.polyglot_key()?)
    }

    /// The game of a line of EPD, and the operands of each opcode. Moves are checked, and given in
    /// plain form. `hmvc` and `fmvn` become the position's counters.
    #[classmethod]
    #[pyo3(signature = (line, name = "chess", *, lenient = false))]
    fn from_epd<'py>(
        class: &Bound<'py, PyType>,
        line: &str,
        name: &str,
        lenient: bool,
    ) -> Result<(Self, Bound<'py, PyDict>)> {
        let (game, operations) = AnyGame::from_epd(name.parse()?, line, lenient)?;
        let dict = PyDict::new(class.py());
        for operation in operations {
            if !dict.contains(operation.opcode())? {
                dict.set_item(operation.opcode(), operation.operands())?;
            }
        }
        Ok((Self(game), dict))
    }

    /// The position as a line of EPD. Each opcode has a text, a number, a list of those or `None`.
    #[pyo3(signature = (operations = None))]
    fn epd(&self, operations: Option<Bound<'_, PyMapping>>) -> Result<String> {
        let mut all = Vec::new();
        for item in operations.map(|it| it.items()).transpose()?.into_iter().flatten() {
            let (opcode, value): (String, Object<'_>) = item.extract()?;
            all.push(Operation::new(&opcode, operands(&value)?)?);
        }
        Ok(self.0.to_epd(&all)?)
    }
}

fn operands(value: &Object<'_>) -> PyResult<Vec<String>> {
    let text = |operand: &Object<'_>| operand.str()?.extract();
    match value.try_iter() {
        _ if value.is_none() => Ok(Vec::new()),
        Ok(items) if !value.is_instance_of::<PyString>() => items.map(|it| text(&it?)).collect(),
        _ => Ok(vec![text(value)?]),
    }
}
