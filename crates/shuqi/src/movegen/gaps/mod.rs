//! The listed values that a long segment cannot make.
//!
//! Six digits or more make nearly every listed value, but the solver needs milliseconds to be sure
//! of a gap, and one position can hold dozens of such segments. So its answers are kept in the files
//! beside this one, and a test works them all out again.
//!
//! A line is a multiset that has gaps, and a hexadecimal digit for each four listed values, with a
//! bit for each gap from the lowest up. Zeros at the end are left out.

use alloc::{format, string::String, vec::Vec};

use expr_solver::Level;

use super::digits::Digits;

/// The fewest digits that the files cover.
const LONG: usize = 6;

/// By place among the listed values, whether each is a gap. It may end early, where none is left.
/// `None` where the solver is quick.
pub(super) fn of(level: Level, digits: Digits) -> Option<Vec<bool>> {
    if level == Level::Grade1 {
        return Some(of_sums(digits));
    }
    let file = file(level).filter(|_| digits.len() >= LONG)?;
    let rest = file.split_once(&format!("\n{} ", name(digits))).map_or("", |(_, rest)| rest);
    let fours = rest.chars().map_while(|digit| digit.to_digit(16));
    Some(fours.flat_map(|four| (0..4).map(move |bit| four >> bit & 1 != 0)).collect())
}

/// With `+` and `-` alone, a value is the total less twice the sum of some of the digits.
fn of_sums(digits: Digits) -> Vec<bool> {
    let sums = digits.iter().fold(1u128, |sums, digit| sums | sums << digit);
    let total: u64 = digits.iter().sum();
    let is_made =
        |value| value <= total && value % 2 == total % 2 && sums >> ((total - value) / 2) & 1 != 0;
    (0..u64::BITS.into()).map(|value| !is_made(value)).collect()
}

fn file(level: Level) -> Option<&'static str> {
    match level {
        Level::Standard => Some(include_str!("standard.txt")),
        Level::Grade3 => Some(include_str!("grade3.txt")),
        Level::Grade4 => Some(include_str!("grade4.txt")),
        _ => None,
    }
}

fn name(digits: Digits) -> String {
    digits.iter().map(|digit| char::from(b'0' + digit as u8)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;
    use crate::movegen::values::{ValueTable, reaches};

    const FILED: [Rules; 3] = [Rules::Standard, Rules::Grade3, Rules::Grade4];

    fn by_solver(rules: Rules, digits: Digits) -> Vec<bool> {
        let table = ValueTable::of(rules);
        let mut solver = table.solver(digits);
        table.listed().map(|value| !reaches(&mut solver, value)).collect()
    }

    fn worked_out(rules: Rules) -> String {
        let line = |digits| {
            let gaps = by_solver(rules, digits);
            let hex = |four: &[bool]| {
                char::from_digit(four.iter().rfold(0, |high, &bit| 2 * high + u32::from(bit)), 16)
            };
            let hex: String = gaps.chunks(4).filter_map(hex).collect();
            gaps.contains(&true)
                .then(|| format!("{} {}\n", name(digits), hex.trim_end_matches('0')))
        };
        let long = (0..3u16.pow(10)).map(Digits).filter(|it| (LONG..=9).contains(&it.len()));
        let mut lines: Vec<_> = long.filter_map(line).collect();
        lines.sort();
        format!("# Written by the test in mod.rs.\n{}", lines.concat())
    }

    #[test]
    fn sums_have_the_solvers_gaps() {
        for digits in (1..3u16.pow(10)).step_by(97).map(Digits).filter(|it| it.len() <= 9) {
            let values = ValueTable::of(Rules::Grade1).solver(digits).values().unwrap();
            let gaps: Vec<_> = (0..64).map(|value: u64| !values.contains(&value.into())).collect();
            assert_eq!(of_sums(digits), gaps, "{}", name(digits));
        }
    }

    #[test]
    fn the_files_are_read_as_they_were_written() {
        for rules in FILED {
            for digits in [[0, 0, 1, 1, 2, 2], [0, 0, 2, 4, 8, 8], [4, 5, 6, 7, 8, 9]] {
                let digits = Digits::of(&digits.map(crate::Digit));
                let (mut read, right) =
                    (of(rules.level(), digits).unwrap(), by_solver(rules, digits));
                read.resize(right.len(), false);
                assert_eq!(read, right, "{} at {rules}", name(digits));
            }
        }
    }

    #[test]
    #[ignore = "deep"]
    fn the_files_hold_the_solvers_answers() {
        let is_stale = |rules: &Rules| {
            let (level, right) = (rules.level(), worked_out(*rules));
            let is_stale = !file(level).unwrap().lines().eq(right.lines());
            if is_stale {
                std::fs::write(std::env::temp_dir().join(format!("{level}.txt")), right).unwrap();
            }
            is_stale
        };
        let stale: Vec<_> = FILED.into_iter().filter(is_stale).collect();
        assert_eq!(stale, [], "the right files are now in {:?}", std::env::temp_dir());
    }
}
