use crate::Error;

/// How much work one call may do before it gives up with [`Error::BudgetSpent`].
///
/// A step is about one arithmetic operation. Remembering a value costs several steps, so a
/// budget bounds memory too, at about four bytes a step. The count does not depend on the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Budget(u64);

impl Budget {
    /// 200 million steps: a few seconds.
    pub const DEFAULT: Self = Self(200_000_000);
    /// No limit that a call could live to reach.
    pub const UNLIMITED: Self = Self(u64::MAX);

    /// A budget of this many steps.
    pub const fn steps(steps: u64) -> Self {
        Self(steps)
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// What is left of a budget during a call.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meter {
    budget: Budget,
    left: u64,
}

impl Meter {
    /// The steps charged for keeping one value in memory.
    pub(crate) const STORING: usize = 16;

    pub(crate) const fn new(budget: Budget) -> Self {
        Self { budget, left: budget.0 }
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), Error> {
        let spent = Error::BudgetSpent { steps: self.budget.0 };
        self.left = self.left.checked_sub(steps as u64).ok_or(spent)?;
        Ok(())
    }
}
