//! Every tree, then a filter: the definition of the solver's answers, with no thought for speed.

use std::collections::{BTreeMap, BTreeSet};

use expr_solver::{Equation, Expr, Level, Operator, Options, Solver, Style, Value};
use proptest::prelude::*;

fn orders<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let starting_with = |at: usize| {
        let others = [&items[..at], &items[at + 1..]].concat();
        orders(&others).into_iter().map(move |rest| [&items[at..=at], &rest].concat())
    };
    if items.is_empty() { vec![vec![]] } else { (0..items.len()).flat_map(starting_with).collect() }
}

fn numeral(digits: &[u64], options: Options) -> Option<u64> {
    let may_join = digits.len() == 1 || options.numerals() && digits[0] != 0;
    (may_join && digits.iter().all(|&digit| digit < 10))
        .then(|| digits.iter().fold(0, |numeral, digit| numeral * 10 + digit))
}

/// Every valid tree that has the numbers in this order.
fn trees(numbers: &[u64], options: Options) -> Vec<Expr> {
    let (&last, before) = numbers.split_last().unwrap();
    if before.is_empty() {
        return vec![Expr::Number(last)];
    }
    let mut all: Vec<_> = numeral(numbers, options).map(Expr::Numeral).into_iter().collect();
    if options.powers() && matches!(last, 2 | 3) {
        all.extend(numeral(before, options).map(|base| Expr::Power { base, exponent: last as u8 }));
    }
    for cut in 1..numbers.len() {
        let rights = trees(&numbers[cut..], options);
        for left in trees(&numbers[..cut], options) {
            for right in &rights {
                let operators =
                    Operator::ALL.into_iter().filter(|&operator| options.allows(operator));
                let steps = operators
                    .map(|operator| Expr::operation(left.clone(), operator, right.clone()));
                all.extend(steps.filter(|step| {
                    step.value().is_ok_and(|value| value.is_whole() || options.fractions())
                }));
            }
        }
    }
    all
}

const PRIME: u128 = (1 << 61) - 1;

fn leaves(expr: &Expr) -> Vec<String> {
    match expr {
        Expr::Operation(step) => [leaves(&step.left), leaves(&step.right)].concat(),
        leaf => vec![format!("{leaf:?}")],
    }
}

/// The rational function at a point, as a fraction modulo a prime.
fn at_point(expr: &Expr, variables: &mut impl Iterator<Item = u128>) -> (u128, u128) {
    let Expr::Operation(step) = expr else { return (variables.next().unwrap(), 1) };
    let ((a, b), (c, d)) = (at_point(&step.left, variables), at_point(&step.right, variables));
    let (above, below) = match step.operator {
        Operator::Add => (a * d + c * b, b * d),
        Operator::Subtract => (a * d + (PRIME - c) * b, b * d),
        Operator::Multiply => (a * c, b * d),
        Operator::Divide => (a * d, b * c),
    };
    (above % PRIME, below % PRIME)
}

fn quotient((above, below): (u128, u128)) -> u128 {
    let bits = (0..61).rev().map(|bit| (PRIME - 2) >> bit & 1 == 1);
    let square_and_multiply =
        |power: u128, bit| power * power % PRIME * if bit { below } else { 1 } % PRIME;
    above * bits.fold(1, square_and_multiply) % PRIME
}

/// The same for two expressions just when they are one solution: the leaves, and the least value
/// at a random point over all the ways for equal leaves to trade variables.
type Formula = (Vec<String>, u128);

fn formula(expr: &Expr) -> Formula {
    let written = leaves(expr);
    let mut sorted = written.clone();
    sorted.sort();
    let variable =
        |place: &usize| (*place as u128 + 0x9e37_79b9).pow(4) % PRIME * 0x7f4a_7c15 % PRIME;
    let variable = |place: &usize| (variable(place) ^ variable(place) >> 29).pow(2) % PRIME;
    let mut trades = vec![Vec::new()];
    for leaf in &written {
        let extended = |trade: Vec<usize>| {
            let free = (0..sorted.len()).filter(|at| sorted[*at] == *leaf && !trade.contains(at));
            free.map(|at| [&trade[..], &[at]].concat()).collect::<Vec<_>>()
        };
        trades = trades.into_iter().flat_map(extended).collect();
    }
    let values =
        trades.iter().map(|trade| quotient(at_point(expr, &mut trade.iter().map(variable))));
    let least = values.min().unwrap();
    (sorted, least)
}

fn every_tree(numbers: &[u64], options: Options) -> BTreeMap<Value, Vec<Expr>> {
    let mut by_value = BTreeMap::<_, Vec<_>>::new();
    for order in BTreeSet::from_iter(orders(numbers)) {
        for tree in trees(&order, options) {
            by_value.entry(tree.value().unwrap()).or_default().push(tree);
        }
    }
    by_value
}

/// Compares the `most` least values and the largest.
fn agrees(numbers: &[u64], options: Options, most: usize) {
    let reference = every_tree(numbers, options);
    let solver = || Solver::new(numbers, options).unwrap();
    assert!(solver().values().unwrap().iter().eq(reference.keys()), "{numbers:?} {options:?}");
    for target in (0..12).map(Value::from).filter(|target| !reference.contains_key(target)) {
        assert_eq!((solver().reaches(target), solver().count(target)), (Ok(false), Ok(0)));
    }
    for (&target, trees) in reference.iter().take(most).chain(reference.last_key_value()) {
        let case = format!("{target} from {numbers:?} with {options:?}");
        let solutions: Vec<_> = solver().solutions(target).map(Result::unwrap).collect();
        let mut found: Vec<_> = solutions.iter().map(formula).collect();
        found.sort();
        let expected: BTreeSet<_> = trees.iter().map(formula).collect();
        assert!(found.iter().eq(&expected), "{case}: {} for {}", found.len(), expected.len());
        assert_eq!(solver().count(target), Ok(found.len() as u64), "{case}");

        let simplest = solver().simplest(target).unwrap().unwrap();
        assert_eq!(Some(simplest.difficulty()), trees.iter().map(Expr::difficulty).min(), "{case}");
        let valid: std::collections::HashSet<_> = trees.iter().collect();
        for solution in solutions.iter().chain([&simplest]) {
            assert!(valid.contains(solution), "{case}: {solution}");
        }
        if Level::ALL.iter().any(|level| level.options() == options) {
            solutions.iter().take(20).chain([&simplest]).for_each(|solution| {
                reads_back(solution, numbers, options);
            });
        }
    }
}

fn reads_back(solution: &Expr, numbers: &[u64], options: Options) {
    for style in [Style::Ascii, Style::School, Style::Steps] {
        let text = solution.display(style).to_string();
        let judgement = text.parse::<Equation>().unwrap().judge(numbers, options);
        assert_eq!(judgement.value(), solution.value().ok(), "{text}: {judgement:?}");
    }
}

fn any_options() -> impl Strategy<Value = Options> {
    let mixes = (prop::sample::subsequence(&Operator::ALL[..], 1..=4), any::<[bool; 3]>());
    mixes.prop_map(|(operators, [fractions, numerals, powers])| {
        Options::new(&operators)
            .with_fractions(fractions)
            .with_numerals(numerals)
            .with_powers(powers)
    })
}

proptest! {
    #![proptest_config(crate::seeded::config(24, 100))]

    #[test]
    fn the_reference_agrees_at_every_level(
        level in prop::sample::select(&Level::ALL[..]),
        numbers in prop::collection::vec(0..10u64, 1..=4),
    ) {
        agrees(&numbers, level.options(), 40);
    }

    #[test]
    fn the_reference_agrees_on_any_mix_of_options(
        options in any_options(),
        numbers in prop::collection::vec(0..5u64, 3..=4),
    ) {
        agrees(&numbers, options, 40);
    }

    #[test]
    fn the_reference_agrees_on_large_numbers(
        level in prop::sample::select(&Level::ALL[..]),
        numbers in prop::collection::vec(prop::sample::select(&[0, 2, 3, 75, 1 << 20, 1 << 30][..]), 2..=4),
    ) {
        agrees(&numbers, level.options(), 10);
    }

    #[test]
    #[ignore = "takes half a minute"]
    fn the_reference_agrees_on_five_numbers(
        options in any_options(),
        numbers in prop::collection::vec(0..5u64, 5),
    ) {
        agrees(&numbers, options, 8);
    }
}

#[test]
fn the_reference_agrees_where_zeros_multiply() {
    let [add, subtract, multiply, _] = Operator::ALL;
    agrees(&[0, 0, 0, 0], Level::Standard.options(), 1);
    agrees(&[1, 1, 2, 3, 1], Options::new(&[add, subtract, multiply]), 2);
    agrees(&[1, 2, 3, 1, 2], Options::new(&[subtract, multiply]), 2);
}

#[test]
#[ignore = "takes half a minute"]
fn the_reference_agrees_where_two_signed_zeros_multiply() {
    let [add, subtract, multiply, _] = Operator::ALL;
    agrees(&[1, 2, 3, 1, 2, 3], Options::new(&[add, subtract, multiply]), 1);
    agrees(&[1, 1, 2, 1, 3, 4], Options::new(&[subtract, multiply]), 1);
}
