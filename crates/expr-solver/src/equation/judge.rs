//! Checking an equation against its numbers.

use alloc::{string::ToString, vec::Vec};

use super::mistake::{Feature, Mistake};
use super::step::{Step, Term};
use crate::{Error, Operator, Options, Signed, Value};

/// What [`Equation::judge`](crate::Equation::judge) found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    result: Option<Signed>,
    mistakes: Vec<Mistake>,
}

impl Judgement {
    /// Also requires the equation to make `target`.
    #[must_use]
    pub fn expecting(mut self, target: impl Into<Value>) -> Self {
        let target = target.into();
        let made = self.result.filter(|&made| made != target.into());
        self.mistakes.extend(made.map(|made| Mistake::WrongResult { made, target }));
        self
    }

    /// What the equation makes, if it has no mistake.
    pub fn value(&self) -> Option<Value> {
        self.result.filter(|_| self.mistakes.is_empty()).map(Signed::size)
    }

    /// Everything that is wrong: the use of the numbers first, then step by step.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }
}

pub(super) fn judge(steps: &[Step], numbers: &[u64], options: Options) -> Judgement {
    let mut judge = Judge { given: numbers, unused: numbers.to_vec(), options, ..Judge::default() };
    let mut result = None;
    for step in steps {
        judge.results.extend(result.map(|value| (judge.step, value)));
        judge.step += 1;
        result = judge.follow(step);
    }
    judge.finish(result)
}

#[derive(Default)]
struct Judge<'a> {
    given: &'a [u64],
    unused: Vec<u64>,
    /// A given number, for each use after its last.
    overused: Vec<u64>,
    /// The results that no later step has used, each with its step.
    results: Vec<(usize, Signed)>,
    options: Options,
    step: usize,
    mistakes: Vec<Mistake>,
}

impl Judge<'_> {
    /// The result that later steps go on with: the one claimed, even if it is false.
    fn follow(&mut self, step: &Step) -> Option<Signed> {
        let mut result = self.work(&step.work);
        for claim in &step.claims {
            if let Some(made) = result.filter(|&made| self.runs_on(made, claim)) {
                self.note(Mistake::RunOn { step: self.step, made });
                self.results.push((self.step, made));
                result = self.work(claim);
                continue;
            }
            let claimed = self.checked(value_of(claim));
            if let Some((actual, claimed)) = result.zip(claimed).filter(|(a, b)| a != b) {
                self.note(Mistake::FalseStep { step: self.step, actual, claimed });
            }
            result = claimed;
        }
        result
    }

    /// Whether a claim does not restate what was made, but works on with it and an unused number.
    fn runs_on(&self, made: Signed, claim: &Term) -> bool {
        let Term::Operation(left, _, right) = claim else { return false };
        let pair = [(left, right), (right, left)];
        let is_unused = |term: &Term| match *term {
            Term::Literal { value, .. } => self.unused.iter().any(|&it| value == it.into()),
            _ => value_of(claim) != Ok(made),
        };
        let is_made =
            |term: &Term| matches!(*term, Term::Literal { value, .. } if made == value.into());
        pair.iter().any(|(one, other)| is_made(one) && is_unused(other) || self.runs_on(made, one))
    }

    fn finish(mut self, result: Option<Signed>) -> Judgement {
        let count = |numbers: &[u64], number| numbers.iter().filter(|&&n| n == number).count();
        for number in self.overused.clone() {
            let used = count(self.given, number) + count(&self.overused, number);
            self.note(Mistake::Reused { number, used });
        }
        self.mistakes.extend(self.unused.iter().map(|&number| Mistake::Missing { number }));
        let left_over = self.results.iter().map(|&(step, value)| Mistake::LeftOver { step, value });
        self.mistakes.extend(left_over);
        let negative = result.filter(|made| made.is_negative());
        self.mistakes.extend(negative.map(|made| Mistake::NegativeResult { made }));
        self.mistakes.sort_by_key(|mistake| !mistake.is_about_numbers());
        Judgement { result, mistakes: self.mistakes }
    }

    fn note(&mut self, mistake: Mistake) {
        if !self.mistakes.contains(&mistake) {
            self.mistakes.push(mistake);
        }
    }

    fn require(&mut self, is_allowed: bool, feature: Feature) {
        if !is_allowed {
            self.note(Mistake::NotAllowed { step: self.step, feature });
        }
    }

    fn checked(&mut self, value: Result<Signed, Error>) -> Option<Signed> {
        match value {
            Ok(_) => {}
            Err(Error::DivisionByZero) => self.note(Mistake::DivisionByZero { step: self.step }),
            Err(_) => self.note(Mistake::TooLarge { step: self.step }),
        }
        value.ok()
    }

    /// Spends the numbers of a term, and works it out.
    fn work(&mut self, term: &Term) -> Option<Signed> {
        // An earlier result goes first: a given number can do whatever a result can, and more.
        if let Some(at) = self.earlier_result(term) {
            return Some(self.results.remove(at).1);
        }
        match term {
            &Term::Literal { value, has_leading_zero } => {
                self.spend_literal(value, has_leading_zero);
                Some(value.into())
            }
            Term::Negation(inner) => {
                self.require(false, Feature::UnaryMinus);
                self.work(inner).map(Signed::negated)
            }
            Term::Power(base, exponent) => {
                let given = match **base {
                    Term::Literal { value, has_leading_zero } if self.spells(value) => {
                        self.spend_digits(value, has_leading_zero);
                        Some(value.into())
                    }
                    _ => None,
                };
                self.require(self.options.powers(), Feature::Power);
                let is_result = match **base {
                    Term::Literal { value, .. } => {
                        self.earlier_result(base).is_some() || value > Value::from(9)
                    }
                    _ => true,
                };
                let is_plain = matches!(exponent, 2 | 3) && (given.is_some() || !is_result);
                self.require(is_plain, Feature::OtherPower);
                let base = given.or_else(|| self.work(base));
                self.spend((*exponent).into());
                self.checked(power(base?, *exponent))
            }
            Term::Operation(left, operator, right) => {
                let (left, right) = (self.work(left), self.work(right));
                self.require(self.options.allows(*operator), Feature::Operator(*operator));
                let value = self.checked(left?.apply(*operator, right?))?;
                self.require(
                    self.options.fractions() || value.size().is_whole(),
                    Feature::Fraction,
                );
                Some(value)
            }
        }
    }

    /// The unused result that the term names, as `5`, `0.5`, `-3` or `8/3`.
    fn earlier_result(&self, term: &Term) -> Option<usize> {
        fn is_name(term: &Term) -> bool {
            match term {
                Term::Literal { has_leading_zero, .. } => !has_leading_zero,
                Term::Negation(inner) => is_name(inner),
                Term::Operation(above, Operator::Divide, below) => {
                    let value = value_of(term).map(|value| value.size().denominator());
                    let is_lowest =
                        |below: Value| value == Ok(below.numerator()) && below > Value::ONE;
                    matches!(**below, Term::Literal { value, .. } if is_lowest(value))
                        && is_name(above)
                }
                _ => false,
            }
        }
        let value = (!self.results.is_empty() && is_name(term)).then(|| value_of(term).ok())??;
        self.results.iter().position(|&(_, result)| result == value)
    }

    fn spend_literal(&mut self, value: Value, has_leading_zero: bool) {
        let number = u64::try_from(value.numerator()).ok().filter(|_| value.is_whole());
        match number {
            Some(number) if !has_leading_zero && self.unused.contains(&number) => {
                self.spend(number)
            }
            Some(_) if has_leading_zero || self.spells(value) => {
                self.spend_digits(value, has_leading_zero);
            }
            Some(number) => self.spend(number),
            None => self.note(Mistake::Extra { number: value }),
        }
    }

    /// Whether the value's digits are among the unused numbers.
    fn spells(&self, value: Value) -> bool {
        let mut unused = self.unused.clone();
        value.is_whole() && digits(value).into_iter().all(|digit| take(&mut unused, digit))
    }

    fn spend_digits(&mut self, value: Value, has_leading_zero: bool) {
        let mut digits = digits(value);
        digits.extend(has_leading_zero.then_some(0));
        self.require(self.options.numerals() || digits.len() == 1, Feature::Numeral);
        self.require(!has_leading_zero, Feature::LeadingZero);
        digits.into_iter().for_each(|digit| self.spend(digit));
    }

    fn spend(&mut self, number: u64) {
        if take(&mut self.unused, number) {
        } else if self.given.contains(&number) {
            self.overused.push(number);
        } else {
            self.note(Mistake::Extra { number: number.into() });
        }
    }
}

fn take(numbers: &mut Vec<u64>, number: u64) -> bool {
    numbers.iter().position(|&other| other == number).map(|at| numbers.remove(at)).is_some()
}

fn digits(whole: Value) -> Vec<u64> {
    whole.numerator().to_string().bytes().map(|digit| u64::from(digit - b'0')).collect()
}

fn power(base: Signed, exponent: u8) -> Result<Signed, Error> {
    (0..exponent)
        .try_fold(Value::ONE.into(), |power: Signed, _| power.apply(Operator::Multiply, base))
}

fn value_of(term: &Term) -> Result<Signed, Error> {
    match term {
        Term::Literal { value, .. } => Ok((*value).into()),
        Term::Negation(inner) => value_of(inner).map(Signed::negated),
        Term::Power(base, exponent) => power(value_of(base)?, *exponent),
        Term::Operation(left, operator, right) => {
            value_of(left)?.apply(*operator, value_of(right)?)
        }
    }
}
