#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod budget;
mod cost;
mod equation;
mod error;
mod expr;
mod messages;
mod numbers;
mod options;
mod print;
mod search;
mod solutions;
mod solver;
#[cfg(feature = "serde")]
mod storage;
mod table;
mod value;

pub use budget::Budget;
pub use equation::{Equation, Feature, Mistake, ParseEquationError, Verdict};
pub use error::Error;
pub use expr::{Expr, Operation, Operator};
pub use messages::phrases;
pub use numbers::MAX_NUMBERS;
pub use options::{Level, Options, ParseLevelError};
pub use print::{Printed, Style};
pub use solutions::Solutions;
pub use solver::{Solver, common_values, higher_levels};
pub use value::{ParseValueError, Signed, Value};
