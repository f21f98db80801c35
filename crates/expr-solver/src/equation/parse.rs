//! Reading an equation.

use alloc::{boxed::Box, string::String, vec::Vec};

use message::Message;

use super::step::{Step, Term};
use crate::text::plain;
use crate::{Operator, Value, messages};

pub const MAX_BYTES: usize = 4096;
pub const MAX_OPERATORS: usize = 64;
pub const MAX_NESTING: usize = 32;

/// The text is not an [`Equation`](crate::Equation).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum ParseEquationError {
    /// Something else should stand here.
    Unexpected {
        /// The place in the text, in characters from 1.
        column: usize,
        /// What should stand there.
        expected: Message,
    },
    /// The text is over one of the limits on [`Equation`](crate::Equation).
    OverLimit {
        /// What is limited.
        what: Message,
        /// The limit.
        limit: usize,
    },
}

impl ParseEquationError {
    /// The same as data.
    pub fn to_message(&self) -> Message {
        match self.clone() {
            Self::Unexpected { column, expected } => messages::unexpected(expected, column),
            Self::OverLimit { what, limit } => messages::over_limit(limit, what),
        }
    }
}

type Parsed<T> = Result<T, ParseEquationError>;

pub fn steps(text: &str) -> Parsed<Vec<Step>> {
    within(text.len(), MAX_BYTES, messages::bytes())?;
    let mut parser = Parser { text: simplified(text), at: 0, operators: 0 };
    let mut steps = Vec::new();
    loop {
        while parser.eat(',') {}
        if parser.peek().is_none() && !steps.is_empty() {
            return Ok(steps);
        }
        steps.push(parser.step()?);
    }
}

fn within(count: usize, limit: usize, what: Message) -> Parsed<()> {
    if count > limit { Err(ParseEquationError::OverLimit { what, limit }) } else { Ok(()) }
}

/// One character for each of the text's, with a comma for whatever parts two steps. Brackets round
/// a whole step do.
fn simplified(text: &str) -> Vec<char> {
    let simple = |character| match plain(character) {
        '[' | '{' | '【' | '〔' => '(',
        ']' | '}' | '】' | '〕' => ')',
        'x' | 'X' => '*',
        ';' | '、' | '。' | '\n' | '\r' => ',',
        '"' | '\'' | '“' | '”' | '‘' | '’' => ' ',
        other if other.is_whitespace() => ' ',
        other => other,
    };
    let mut text: Vec<char> = text.chars().map(simple).collect();
    let (mut open, mut last_equals) = (Vec::new(), None);
    for at in 0..text.len() {
        match text[at] {
            '(' => open.push(at),
            '=' => last_equals = Some(at),
            '.' if !text.get(at + 1).is_some_and(char::is_ascii_digit) => text[at] = ',',
            ')' => {
                if let Some(start) = open.pop().filter(|&start| last_equals > Some(start)) {
                    (text[start], text[at]) = (',', ',');
                }
            }
            _ => {}
        }
    }
    text
}

fn as_at_school(text: &[char]) -> String {
    let text: String = text.iter().filter(|&&character| character != ' ').collect();
    let signs = [("*", "×"), ("/", "÷"), ("^2", "²"), ("^3", "³")];
    // A result such as `9/2` is a fraction, and no division that is still to be done.
    let is_fraction = |claim: &str| claim.chars().all(|it| it.is_ascii_digit() || it == '/');
    let end =
        text.rfind('=').filter(|&at| is_fraction(&text[at + 1..]) && !is_fraction(&text[..at]));
    let (work, result) = text.split_at(end.unwrap_or(text.len()));
    signs.iter().fold(String::from(work), |text, (typed, printed)| text.replace(typed, printed))
        + result
}

struct Parser {
    text: Vec<char>,
    at: usize,
    /// In the present step. The limit on them bounds the depth of its trees.
    operators: usize,
}

impl Parser {
    fn peek(&mut self) -> Option<char> {
        while self.text.get(self.at) == Some(&' ') {
            self.at += 1;
        }
        self.text.get(self.at).copied()
    }

    fn eat(&mut self, wanted: char) -> bool {
        let is_next = self.peek() == Some(wanted);
        self.at += usize::from(is_next);
        is_next
    }

    fn expected<T>(&self, expected: Message) -> Parsed<T> {
        Err(ParseEquationError::Unexpected { column: self.at + 1, expected })
    }

    fn count_operator(&mut self) -> Parsed<()> {
        self.operators += 1;
        within(self.operators, MAX_OPERATORS, messages::operators())
    }

    fn step(&mut self) -> Parsed<Step> {
        self.operators = 0;
        let start = self.at;
        let mut step = Step { work: self.sum(0)?, claims: Vec::new(), written: String::new() };
        while self.eat('=') {
            step.claims.push(self.sum(0)?);
        }
        // After a result, a space is enough to start the next step.
        let is_parted = !step.claims.is_empty() && self.text[self.at - 1] == ' ';
        if !is_parted && self.peek().is_some_and(|next| next != ',') {
            return self.expected(messages::a_sign());
        }
        step.written = as_at_school(&self.text[start..self.at]);
        // 8=7+1
        if let (Term::Literal { .. }, [claim @ (Term::Operation(..) | Term::Power(..))]) =
            (&step.work, step.claims.as_mut_slice())
        {
            core::mem::swap(&mut step.work, claim);
        }
        Ok(step)
    }

    fn sum(&mut self, depth: usize) -> Parsed<Term> {
        within(depth, MAX_NESTING, messages::brackets())?;
        self.chain([Operator::Add, Operator::Subtract], |parser| {
            parser.chain([Operator::Multiply, Operator::Divide], |parser| parser.factor(depth))
        })
    }

    fn chain(
        &mut self,
        operators: [Operator; 2],
        mut operand: impl FnMut(&mut Self) -> Parsed<Term>,
    ) -> Parsed<Term> {
        let mut term = operand(self)?;
        let symbol = |operator: Operator| operator.symbol(crate::Style::Ascii);
        while let Some(operator) = operators.into_iter().find(|&next| self.eat(symbol(next))) {
            self.count_operator()?;
            term = Term::Operation(Box::new(term), operator, Box::new(operand(self)?));
        }
        Ok(term)
    }

    fn factor(&mut self, depth: usize) -> Parsed<Term> {
        if self.eat('-') {
            self.count_operator()?;
            return Ok(Term::Negation(Box::new(self.factor(depth)?)));
        }
        let base = if self.eat('(') {
            let inner = self.sum(depth + 1)?;
            if !self.eat(')') {
                return self.expected(messages::a_bracket());
            }
            inner
        } else {
            self.literal()?
        };
        let exponent = match self.peek() {
            Some('²') => 2,
            Some('³') => 3,
            Some('^') => {
                self.at += 1;
                let digit = self.peek().and_then(|digit| digit.to_digit(10));
                digit.map_or_else(|| self.expected(messages::an_exponent()), Ok)?
            }
            _ => return Ok(base),
        };
        self.at += 1;
        Ok(Term::Power(Box::new(base), exponent as u8))
    }

    fn literal(&mut self) -> Parsed<Term> {
        let is_part = |character: &&char| character.is_ascii_digit() || **character == '.';
        let digits: String = self.text[self.at..].iter().take_while(is_part).collect();
        let Ok(value) = digits.parse::<Value>() else {
            return self.expected(if digits.len() > 38 {
                messages::a_smaller_number()
            } else {
                messages::a_number()
            });
        };
        self.at += digits.len();
        let has_leading_zero = matches!(digits.as_bytes(), [b'0', b'0'..=b'9', ..]);
        Ok(Term::Literal { value, has_leading_zero })
    }
}
