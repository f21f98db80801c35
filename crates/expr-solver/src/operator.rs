//! The four operators.

/// One of the four operators.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operator {
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*` or `×`
    Multiply,
    /// `/` or `÷`
    Divide,
}

impl Operator {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub(crate) const fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    pub(crate) const fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }

    /// The operator that undoes this one.
    pub(crate) const fn inverse(self) -> Self {
        match self {
            Self::Add => Self::Subtract,
            Self::Subtract => Self::Add,
            Self::Multiply => Self::Divide,
            Self::Divide => Self::Multiply,
        }
    }
}
