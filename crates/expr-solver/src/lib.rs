#![doc = include_str!("../README.md")]
// The code that `ts_rs` derives needs the prelude of `std`.
#![cfg_attr(not(feature = "typescript"), no_std)]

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
mod operator;
mod options;
mod print;
mod search;
mod solutions;
mod solver;
#[cfg(feature = "serde")]
mod storage;
mod table;
mod text;
mod value;

pub use budget::Budget;
pub use equation::{Equation, Feature, Judgement, Mistake, ParseEquationError};
pub use error::{Error, MAX_NUMBERS};
pub use expr::{Expr, Operation};
pub use messages::phrases;
pub use operator::Operator;
pub use options::{Level, Options, ParseLevelError};
pub use print::Style;
pub use solutions::Solutions;
pub use solver::{Solver, SolverOptions, common_values, higher_levels};
pub use value::{ParseValueError, Signed, Value};
