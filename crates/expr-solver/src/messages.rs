//! What the solver says, in English and in Chinese.

use alloc::vec::Vec;

use message::Phrase;

/// Every phrase of this crate.
pub fn phrases() -> Vec<&'static Phrase> {
    PHRASES.into()
}

message::phrases! {
    no_numbers() = "solver.error.no-numbers", "no numbers were given", "没有给出数";
    too_many_numbers(count, limit) = "solver.error.too-many-numbers",
        "{count} numbers were given, and the limit is {limit}",
        "给出了 {count} 个数，而上限是 {limit} 个";
    overflow() = "solver.error.overflow",
        "the numbers are too large: a step needs more than 128 bits",
        "数太大了：有一步超过了 128 位";
    interrupted() = "solver.error.interrupted", "the search was interrupted", "搜索被中断了";
    budget_spent(steps) = "solver.error.budget-spent",
        "the work budget of {steps} steps ran out before the answer was complete",
        "还没算完，{steps} 步的计算量就用尽了";
    memory_spent(limit) = "solver.error.memory-spent",
        "the search needs more than the limit of {limit} MiB of memory",
        "搜索所需的内存超过了 {limit} MiB 的上限";
    division_by_zero() = "solver.error.division-by-zero", "division by zero", "除数是 0";
    negative() = "solver.error.negative", "the result is negative", "得数是负数";

    extra_number(number) = "solver.mistake.extra-number",
        "{number} is not among the numbers", "给出的数里没有 {number}";
    reused_number(number, used) = "solver.mistake.reused-number",
        "{number} is used {used?2:twice:# times}", "{number} 用了 {used} 次";
    missing_number(number) = "solver.mistake.missing-number",
        "{number} is left out", "漏用了 {number}";
    result_left_over(step, value) = "solver.mistake.result-left-over",
        "the {value} from step {step} is left over", "第 {step} 步的得数 {value} 没有用上";
    false_step(step, actual, claimed) = "solver.mistake.false-step",
        "step {step} makes {actual}, not {claimed}", "第 {step} 步应得 {actual}，不是 {claimed}";
    not_allowed(step, feature) = "solver.mistake.not-allowed",
        "step {step} uses {feature}, which is not allowed here",
        "第 {step} 步用了{feature}，而这里不允许";
    step_divides_by_zero(step) = "solver.mistake.division-by-zero",
        "step {step} divides by zero", "第 {step} 步的除数是 0";
    too_large(step) = "solver.mistake.too-large",
        "step {step} is too large to work out", "第 {step} 步的数太大，算不出来";
    negative_result(made) = "solver.mistake.negative-result",
        "the result, {made}, is below zero", "得数 {made} 小于 0";
    wrong_result(made, target) = "solver.mistake.wrong-result",
        "the result is {made}, not {target}", "得数是 {made}，不是 {target}";

    operator(sign) = "solver.feature.operator", "{sign}", "“{sign}”";
    fraction() = "solver.feature.fraction", "a fraction", "分数";
    numeral() = "solver.feature.numeral", "digits joined into a numeral", "组大数";
    power() = "solver.feature.power", "a power", "乘方";
    leading_zero() = "solver.feature.leading-zero", "a numeral that starts with 0", "以 0 开头的数";
    other_power() = "solver.feature.other-power",
        "a power other than the square or cube of given digits", "所给号码的平方、立方以外的乘方";
    unary_minus() = "solver.feature.unary-minus", "a minus sign with nothing before it", "负号";

    unexpected(expected, column) = "solver.syntax.unexpected",
        "expected {expected} at character {column}",
        "从第 {column} 个字符起读不懂，那里应是{expected}";
    over_limit(limit, what) = "solver.syntax.over-limit",
        "the equation is over the limit of {limit} {what}", "算式超过了上限：{limit} {what}";
    levels() = "solver.syntax.levels",
        "the levels are grade1, standard, grade3, grade4 and rational",
        "级别有 grade1、standard、grade3、grade4 和 rational";
    a_value() = "solver.syntax.value",
        "expected a whole number or a fraction of at least 0, such as 24, 8/9 or 2.5, within 128 bits",
        "应为不小于 0、不超过 128 位的整数或分数，如 24、8/9 或 2.5";

    a_sign() = "solver.expected.sign", "an operator, `=` or a comma", "运算符号、等号或逗号";
    a_bracket() = "solver.expected.bracket", "`)`", "右括号";
    an_exponent() = "solver.expected.exponent", "an exponent", "指数";
    a_number() = "solver.expected.number", "a number", "一个数";
    a_smaller_number() = "solver.expected.smaller-number", "a smaller number", "小一些的数";

    bytes() = "solver.unit.bytes", "bytes", "字节";
    operators() = "solver.unit.operators", "operators in a step", "个运算符号（每一步）";
    brackets() = "solver.unit.brackets", "nested brackets", "层括号";

    run_on(step, made) = "solver.mistake.run-on",
        "step {step} runs on after its equals sign: end it at {made}, and start a new one",
        "第 {step} 步在等号后接着算（连等）：应写到 {made} 为止，再另起一个算式";
}
