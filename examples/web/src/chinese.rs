//! The library's refusals in Chinese, made from their stable codes and fields.

use qilu::expr_solver::{Feature, Mistake, ParseEquationError};
use qilu::shuqi::{Digit, Refusal};

/// Lines of codes, a tab, and the rule.
const RULES: &str = include_str!("chinese.tsv");

/// The rule behind a code.
pub fn rule(code: &str) -> Option<&'static str> {
    let mut rows = RULES.lines().filter_map(|row| row.split_once('\t'));
    rows.find(|(codes, _)| codes.split(' ').any(|listed| listed == code)).map(|(_, rule)| rule)
}

/// A pupil needs the numbers too, so these say more than their rule.
pub fn shuqi_refusal(refusal: &Refusal) -> Option<String> {
    Some(match refusal {
        Refusal::SpanValue { digits, mover } => {
            format!("单跨要算出所走棋子的号码，而 {} 算不出 {mover}", listed(digits))
        }
        Refusal::NoCommonValue { segments } => {
            let segments: Vec<_> = segments.iter().map(|digits| listed(digits)).collect();
            format!("连跨各段要算出同一个得数，而 {} 没有相同的得数", segments.join(" 与 "))
        }
        Refusal::WrongLanding { to, landing } => {
            format!("要紧挨着最后一枚被跨的棋子落下，应落在 {landing}，不是 {to}")
        }
        Refusal::CannotStop { arrived, .. } => {
            format!("十枚棋子全部进入对方阵营才能叫停，现在只有 {arrived} 枚")
        }
        Refusal::UsesMover { leg, mover } => format!("第 {leg} 段：所走的棋子 {mover} 不参加运算"),
        Refusal::Equation { leg, digits, mistakes } => {
            let mistakes: Vec<_> = mistakes.iter().map(mistake).collect();
            format!("第 {leg} 段（跨 {}）：{}", listed(digits), mistakes.join("；"))
        }
        Refusal::WrongValue { leg, made, wanted } => {
            format!("第 {leg} 段的得数是 {made}，应当是 {wanted}")
        }
        Refusal::CannotMake { leg, digits, wanted } => {
            format!("第 {leg} 段：{} 算不出其他各段的得数 {wanted}", listed(digits))
        }
        Refusal::MissingEquation { leg, digits } => {
            format!("第 {leg} 段：请写出 {} 的算式", listed(digits))
        }
        _ => return None,
    })
}

pub fn unreadable_equation(error: &ParseEquationError) -> String {
    match error {
        ParseEquationError::Unexpected { column, .. } => {
            format!("算式从第 {column} 个字符起读不懂")
        }
        _ => "算式太长了".into(),
    }
}

fn mistake(mistake: &Mistake) -> String {
    match mistake {
        Mistake::Extra { number } => format!("被跨的棋子里没有 {number}"),
        Mistake::Reused { number, used } => format!("{number} 用了 {used} 次"),
        Mistake::Missing { number } => format!("漏用了 {number}"),
        Mistake::LeftOver { step, value } => format!("第 {step} 步的得数 {value} 没有用上"),
        Mistake::FalseStep { step, actual, claimed } => {
            format!("第 {step} 步应得 {actual}，不是 {claimed}")
        }
        Mistake::NotAllowed { feature: used, .. } => format!("这里不能用{}", feature(*used)),
        Mistake::DivisionByZero { .. } => "0 不能作除数".into(),
        Mistake::TooLarge { step } => format!("第 {step} 步的数太大了"),
        Mistake::NegativeResult { made } => format!("得数 {made} 小于 0"),
        Mistake::WrongResult { made, target } => format!("得数是 {made}，不是 {target}"),
        other => other.to_string(),
    }
}

fn feature(feature: Feature) -> String {
    match feature {
        Feature::Fraction => "分数".into(),
        Feature::Numeral => "组大数".into(),
        Feature::Power => "乘方".into(),
        Feature::LeadingZero => "以 0 开头的数".into(),
        Feature::OtherPower => "这样的乘方".into(),
        Feature::UnaryMinus => "负号".into(),
        other => format!(" {other}"),
    }
}

fn listed(digits: &[Digit]) -> String {
    digits.iter().map(Digit::to_string).collect::<Vec<_>>().join("、")
}
