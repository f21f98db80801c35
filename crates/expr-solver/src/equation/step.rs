//! The syntax tree of one step of an equation.

use alloc::{boxed::Box, string::String, vec::Vec};

use crate::{Operator, Value};

/// A calculation, and what it is said to equal.
#[derive(Clone, Debug, Eq)]
pub struct Step {
    pub work: Term,
    pub claims: Vec<Term>,
    pub written: String,
}

/// Brackets that change nothing make no other step.
impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        (&self.work, &self.claims) == (&other.work, &other.claims)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Literal { value: Value, has_leading_zero: bool },
    Negation(Box<Term>),
    Power(Box<Term>, u8),
    Operation(Box<Term>, Operator, Box<Term>),
}
