use expr_solver::Level::{self, Grade1, Grade3, Grade4, Rational, Standard};
use expr_solver::{Equation, ParseEquationError};

use crate::numbers;

/// The value, or the mistakes.
fn judged(level: Level, given: &str, text: &str) -> String {
    let judgement = text.parse::<Equation>().unwrap().judge(&numbers(given), level);
    let mistakes: Vec<_> = judgement.mistakes().iter().map(ToString::to_string).collect();
    judgement.value().map_or(mistakes.join("; "), |value| value.to_string())
}

#[test]
fn right_equations_are_accepted_as_people_write_them() {
    for (level, given, text, value) in [
        (Standard, "7 1 2 4", "（7＋1）÷2＋4＝8", "8"),
        (Standard, "7 1 2 4", " “[7+1] / 2 + 4” ", "8"),
        (Standard, "7 1", "8=7+1", "8"),
        (Standard, "2 8 9", "2x8—9=16-9=7。", "7"),
        (Standard, "2 5 7", "2-5+7=4", "4"),
        (Standard, "2 5 7", "2-5=-3, -3+7=4", "4"),
        (Standard, "1 2 3", "（1＋2=3，3×3=9）", "9"),
        (Standard, "1 2 3", "1+2=3 3*3=9", "9"),
        (Standard, "7 8", "⑧－⑦＝①", "1"),
        (Standard, "8", "8=8", "8"),
        (Standard, "25 75", "75/25", "3"),
        (Grade3, "0 1 8 4 5", "10-8=2，5-4=1，1*2=2", "2"),
        (Grade3, "3 4 1 2", "3×4=12; 12÷12=1", "1"),
        (Grade4, "1 2 2", "12²=144", "144"),
        (Grade4, "1 2 3 3", "1+2=3, 3^3=27, 27-3=24", "24"),
        (Rational, "1 2 8", "1÷2=0.5, 0.5×8=4", "4"),
    ] {
        assert_eq!(judged(level, given, text), value, "{text}");
    }
}

#[test]
fn each_mistake_is_named() {
    for (level, given, text, mistakes) in [
        (Standard, "7 1 2 4", "2*4*1=8", "7 is left out"),
        (Standard, "4 5 9", "9-(5-4)*1=8", "1 is not among the numbers"),
        (Standard, "0 9 7 4 5", "0×9×7×4×5+7=7", "7 is used twice"),
        (Standard, "7 1 4 2", "7-(4-1)×2=8", "step 1 makes 1, not 8"),
        (Standard, "1 2 3", "1+2=3, 3×3=6", "step 2 makes 9, not 6"),
        (Standard, "1 2 3 4", "1+2=3, 4-3=1", "3 is left out"),
        (Standard, "1 2 5 4", "1+2=3, 5-4=1", "the 3 from step 1 is left over"),
        (Standard, "0 3", "3/0=0", "step 1 divides by zero"),
        (Standard, "2 5", "2-5", "the result, -3, is below zero"),
        (
            Grade3,
            "1 2 4",
            "1+2=3, 34=34",
            "34 is not among the numbers; 4 is left out; the 3 from step 1 is left over",
        ),
    ] {
        assert_eq!(judged(level, given, text), mistakes, "{text}");
    }
    let judgement = "7-1=6".parse::<Equation>().unwrap().judge(&[1, 7], Standard).expecting(8);
    assert_eq!(judgement.mistakes()[0].to_string(), "the result is 6, not 8");
}

#[test]
fn what_the_level_does_not_allow_is_named() {
    let other_power = "a power other than the square or cube of given digits";
    for (level, given, text, feature) in [
        (Grade1, "2 3", "2*3=6", "×"),
        (Standard, "3 2 4", "3/2*4=6", "a fraction"),
        (Standard, "0 1 8", "10-8=2", "digits joined into a numeral"),
        (Grade3, "2 3", "3²=9", "a power"),
        (Grade4, "0 1 8", "01+8=9", "a numeral that starts with 0"),
        (Grade4, "1 2 4", "(1+4)²=25", other_power),
        (Grade4, "2 4", "2^4=16", other_power),
        (Grade4, "2 7", "-2+7=5", "a minus sign with nothing before it"),
    ] {
        let expected = format!("step 1 uses {feature}, which is not allowed here");
        assert_eq!(judged(level, given, text), expected);
    }
    assert!(judged(Grade4, "1 2 4", "1+4=5, 5²=25").contains(other_power));
}

#[test]
fn unreadable_text_is_refused_with_its_place() {
    for (text, message) in [
        ("", "expected a number at character 1"),
        ("3+=4", "expected a number at character 3"),
        ("(3+4=7", "expected `)` at character 5"),
        ("3 4", "expected an operator, `=` or a comma at character 3"),
        ("3^", "expected an exponent at character 3"),
    ] {
        assert_eq!(text.parse::<Equation>().unwrap_err().to_string(), message);
    }
}

#[test]
fn limits_are_named() {
    for (text, expected) in [
        ("1".repeat(5000), Equation::MAX_BYTES),
        ("(".repeat(4000), Equation::MAX_NESTING),
        ("-".repeat(4000), Equation::MAX_OPERATORS),
        ("1+".repeat(2000), Equation::MAX_OPERATORS),
    ] {
        let error = text.parse::<Equation>().unwrap_err();
        assert!(matches!(error, ParseEquationError::OverLimit { limit, .. } if limit == expected));
    }
    let huge = format!("{0}*{0}*{0}", u64::MAX);
    assert!(judged(Standard, "1", &huge).ends_with("step 1 is too large to work out"));
}
