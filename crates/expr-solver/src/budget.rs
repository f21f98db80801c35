use crate::Error;

/// How much work one call may do before it gives up with [`Error::BudgetSpent`].
///
/// A step is about one arithmetic operation, and remembering a value costs several. The count does
/// not depend on the machine. A call that needs more than the budget's memory gives up with
/// [`Error::MemorySpent`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "Limits")]
#[allow(unpredictable_function_pointer_comparisons, reason = "at worst, like budgets differ")]
pub struct Budget {
    steps: u64,
    bytes: usize,
    should_stop: Option<fn() -> bool>,
}

impl Budget {
    /// 200 million steps: a few seconds.
    pub const DEFAULT: Self = Self::steps(200_000_000);
    /// No limit that a call could live to reach.
    pub const UNLIMITED: Self = Self::steps(u64::MAX).with_memory(usize::MAX);

    /// A budget of this many steps, and 640 MiB of memory.
    pub const fn steps(steps: u64) -> Self {
        Self { steps, bytes: 640 << 20, should_stop: None }
    }

    /// Sets the memory that a search's tables may take. Small ones are not all counted.
    #[must_use]
    pub const fn with_memory(self, bytes: usize) -> Self {
        Self { bytes, ..self }
    }

    /// Asks `should_stop` about every million steps, and gives up with [`Error::Interrupted`] if it
    /// says so.
    #[must_use]
    pub const fn with_interruption(self, should_stop: fn() -> bool) -> Self {
        Self { should_stop: Some(should_stop), ..self }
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
    /// The steps until the next pause.
    left: u64,
    /// Those after it.
    reserve: u64,
}

impl Meter {
    /// The steps charged for keeping one value in memory.
    pub(crate) const STORING: usize = 16;

    const BETWEEN_PAUSES: u64 = 1 << 20;

    pub(crate) const fn new(budget: Budget) -> Self {
        Self::with_steps(budget, budget.steps)
    }

    const fn with_steps(budget: Budget, steps: u64) -> Self {
        let reserve = steps.saturating_sub(Self::BETWEEN_PAUSES);
        Self { budget, left: steps - reserve, reserve }
    }

    /// Whether a search may hold this much memory.
    pub(crate) fn fit(&self, bytes: usize) -> Result<(), Error> {
        let limit = self.budget.bytes;
        if bytes <= limit { Ok(()) } else { Err(Error::MemorySpent { bytes: limit }) }
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), Error> {
        let Some(left) = self.left.checked_sub(steps as u64) else { return self.pause(steps) };
        self.left = left;
        Ok(())
    }

    #[cold]
    fn pause(&mut self, steps: usize) -> Result<(), Error> {
        let spent = Error::BudgetSpent { steps: self.budget.steps };
        let left = (self.left + self.reserve).checked_sub(steps as u64).ok_or(spent)?;
        if self.budget.should_stop.is_some_and(|should_stop| should_stop()) {
            return Err(Error::Interrupted);
        }
        *self = Self::with_steps(self.budget, left);
        Ok(())
    }
}

/// How many items to add to a full list. A long one does not double, which would waste the budget.
pub(crate) fn growth(length: usize) -> usize {
    if length < 1 << 16 { length.max(4) } else { length / 8 }
}
