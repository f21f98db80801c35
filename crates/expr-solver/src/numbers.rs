//! The given numbers, their subsets, and the leaves that a subset can be written as.

use arrayvec::ArrayVec;

use crate::{Error, Expr, MAX_NUMBERS, Options, Value};

/// Some of the given numbers, a bit for each. Of equal numbers it always holds the first ones, so
/// that one multiset has one mask.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Subset(u16);

impl Subset {
    pub(crate) const fn single(place: usize) -> Self {
        Self(1 << place)
    }

    /// The numbers of both. One that both hold also takes the next free place.
    #[inline(always)]
    pub(crate) const fn plus(self, other: Self) -> Self {
        let (mut all, mut twice) = (self.0 | other.0, self.0 & other.0);
        while twice != 0 {
            (all, twice) = (all | twice << 1, all & twice << 1);
        }
        Self(all)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Without POPCNT, two multiplications are the quickest way to count up to 15 bits.
    #[inline(always)]
    pub(crate) const fn len(self) -> usize {
        const NIBBLES: u64 = 0x1111_1111_1111_1111;
        let spread = (self.0 as u64).wrapping_mul(0x2000_4000_8001) & NIBBLES;
        (spread.wrapping_mul(NIBBLES) >> 60) as usize
    }

    #[inline(always)]
    pub(crate) const fn is_single(self) -> bool {
        self.0 & self.0.wrapping_sub(1) == 0
    }

    #[inline]
    pub(crate) fn places(self) -> impl Iterator<Item = usize> {
        let rests = core::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
    }
}

/// A subset cut in two. `small` has no more numbers than `rest`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Split {
    pub(crate) small: Subset,
    pub(crate) rest: Subset,
}

/// The given numbers in ascending order, with what may be done to them.
#[derive(Clone, Debug)]
pub(crate) struct Numbers {
    sorted: ArrayVec<u64, MAX_NUMBERS>,
    /// The places that hold the same number as the place before.
    repeats: u16,
    pub(crate) options: Options,
}

impl Numbers {
    #[inline]
    pub(crate) fn new(numbers: &[u64], options: Options) -> Result<Self, Error> {
        if numbers.is_empty() {
            return Err(Error::NoNumbers);
        }
        let mut sorted = ArrayVec::try_from(numbers)
            .map_err(|_| Error::TooManyNumbers { count: numbers.len() })?;
        sorted.sort_unstable();
        let repeats = (1..sorted.len())
            .map(|place| u16::from(sorted[place] == sorted[place - 1]) << place)
            .sum();
        Ok(Self { sorted, repeats, options })
    }

    #[inline]
    pub(crate) fn all(&self) -> Subset {
        Subset((1 << self.sorted.len()) - 1)
    }

    /// Whether each leaf is one given number: there are no numerals and no powers.
    #[inline]
    pub(crate) fn are_plain(&self) -> bool {
        !self.options.numerals() && !self.options.powers()
    }

    #[inline]
    pub(crate) fn sorted(&self) -> &[u64] {
        &self.sorted
    }

    #[inline]
    pub(crate) fn at(&self, place: usize) -> u64 {
        self.sorted[place]
    }

    pub(crate) fn of(&self, subset: Subset) -> impl Iterator<Item = u64> {
        subset.places().map(|place| self.sorted[place])
    }

    /// The bits of `mask` whose equal neighbour below is absent.
    fn misplaced(&self, mask: u16) -> u16 {
        mask & self.repeats & !(mask << 1)
    }

    fn subset(&self, mut mask: u16) -> Subset {
        while let misplaced @ 1.. = self.misplaced(mask) {
            mask ^= misplaced | misplaced >> 1;
        }
        Subset(mask)
    }

    /// Every way to cut the subset in two, once each, by the size and then the mask of the small part.
    pub(crate) fn splits(&self, Subset(whole): Subset, mut visit: impl FnMut(Split)) {
        let size = Subset(whole).len();
        // Of equal numbers, the first goes and the last place is left empty.
        let (mut firsts, mut lasts) =
            (whole & !self.repeats, whole & !((whole & self.repeats) >> 1));
        while firsts != 0 && size > 1 {
            let [first, last] = [firsts, lasts].map(|places| places & places.wrapping_neg());
            visit(Split { small: Subset(first), rest: Subset(whole ^ last) });
            (firsts, lasts) = if size == 2 { (0, 0) } else { (firsts ^ first, lasts ^ last) };
        }
        for small_size in 2..=size / 2 {
            let mut small = whole & whole.wrapping_neg();
            while small != whole {
                if Subset(small).len() == small_size && self.misplaced(small) == 0 {
                    let split = Split { small: Subset(small), rest: self.subset(whole ^ small) };
                    if 2 * small_size < size || split.small <= split.rest {
                        visit(split);
                    }
                }
                small = small.wrapping_sub(whole) & whole;
            }
        }
    }

    /// A bound on the [height](Value::height) of every value of the subset, even left unreduced.
    #[inline]
    pub(crate) fn height(&self, subset: Subset) -> u128 {
        let times = |product: u64, number: u64| product.checked_mul(number.checked_add(1)?);
        match self.are_plain().then(|| self.of(subset).try_fold(1, times)) {
            Some(Some(product)) => product.into(),
            _ => self.any_height(subset),
        }
    }

    fn any_height(&self, subset: Subset) -> u128 {
        let joined = |number: u64| {
            if self.options.numerals() && number < 10 { 10 } else { u128::from(number) + 1 }
        };
        let product = |subset: Subset| self.of(subset).map(joined).fold(1, u128::saturating_mul);
        if !self.options.powers() {
            return product(subset);
        }
        let powers = self
            .exponents(subset)
            .map(|(exponent, base)| product(base).saturating_pow(exponent.into()));
        powers.fold(product(subset), u128::max)
    }

    /// Each exponent that the subset can spend, with the numbers that it leaves.
    fn exponents(&self, subset: Subset) -> impl Iterator<Item = (u8, Subset)> {
        [2u8, 3].into_iter().filter(|_| self.options.powers()).filter_map(move |exponent| {
            let place = subset.places().find(|&place| self.sorted[place] == u64::from(exponent))?;
            Some((exponent, self.subset(subset.0 ^ 1 << place)))
        })
    }

    /// Every way to write all of the subset without an operator.
    pub(crate) fn leaves(&self, subset: Subset, mut visit: impl FnMut(Expr, Value)) {
        if subset.len() == 1 {
            return self.of(subset).for_each(|number| visit(Expr::Number(number), number.into()));
        }
        self.numerals(subset, 0, &mut |numeral| visit(Expr::Numeral(numeral), numeral.into()));
        for (exponent, digits) in self.exponents(subset) {
            let power = |base: u64| Value::whole(u128::from(base).pow(exponent.into()));
            self.numerals(digits, 0, &mut |base| {
                visit(Expr::Power { base, exponent }, power(base))
            });
        }
    }

    /// Appends the digits to `prefix` in every order. A lone digit counts as a numeral here.
    fn numerals(&self, digits: Subset, prefix: u64, visit: &mut impl FnMut(u64)) {
        if digits.len() == 0 {
            return visit(prefix);
        }
        if digits.len() > 1 && !self.options.numerals() {
            return;
        }
        for place in digits.places().filter(|place| self.repeats >> place & 1 == 0) {
            let digit = self.sorted[place];
            if digit < 10 && (prefix + digit > 0 || digits.len() == 1) {
                self.numerals(self.subset(digits.0 ^ 1 << place), prefix * 10 + digit, visit);
            }
        }
    }

    /// The leaves that use all of the subset and have this value.
    pub(crate) fn leaves_worth(&self, subset: Subset, value: Value) -> ArrayVec<Expr, 3> {
        let mut leaves = ArrayVec::new();
        let number = u64::try_from(value.numerator()).ok();
        if !value.is_whole() {
            return leaves;
        }
        if subset.len() == 1 {
            leaves.extend(self.of(subset).filter(|&given| Some(given) == number).map(Expr::Number));
            return leaves;
        }
        leaves.extend(number.filter(|&numeral| self.spells(subset, numeral)).map(Expr::Numeral));
        for (exponent, digits) in self.exponents(subset) {
            let base = root(value.numerator(), exponent, digits.len())
                .filter(|&base| self.spells(digits, base));
            leaves.extend(base.map(|base| Expr::Power { base, exponent }));
        }
        leaves
    }

    /// Whether the numeral's digits are exactly the subset.
    fn spells(&self, digits: Subset, numeral: u64) -> bool {
        // Four bits count each digit, and anything larger is counted in an eleventh place.
        let count = |digit: u64| 1u64 << (4 * digit.min(10));
        (self.options.numerals() || digits.len() == 1)
            && numeral.checked_ilog10().unwrap_or(0) as usize + 1 == digits.len()
            && crate::expr::digits(numeral).map(count).sum::<u64>()
                == self.of(digits).map(count).sum()
    }
}

/// The base of so many digits whose power is exactly `power`.
fn root(power: u128, exponent: u8, digits: usize) -> Option<u64> {
    let raised = |base: u64| u128::from(base).pow(exponent.into());
    let mut high = 10u64.pow(digits as u32);
    let mut low = if digits == 1 { 0 } else { high / 10 };
    while high - low > 1 && raised(low) < power {
        let middle = low.midpoint(high);
        if raised(middle) <= power { low = middle } else { high = middle }
    }
    (raised(low) == power).then_some(low)
}
