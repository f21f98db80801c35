//! The options that an engine declares, and the values that each takes.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use qilu::{Message, game_core::text::excerpt};

use crate::messages;

#[derive(Debug)]
pub struct Declared {
    pub name: String,
    pub values: Values,
}

/// A range has the bounds that were declared.
#[derive(Debug)]
pub enum Values {
    Switch,
    Whole(Option<i128>, Option<i128>),
    Real(Option<f64>, Option<f64>),
    Choice(Vec<String>),
    Button,
    Any,
}

/// An option and its value as the engine spells them. Engines drop any other in silence. One that
/// declares no options is taken on trust.
pub fn spelled(declared: &[Declared], name: &str, value: &str) -> Result<[String; 2], Message> {
    let Some(option) = declared.iter().find(|it| it.name.eq_ignore_ascii_case(name)) else {
        let names: Vec<_> = declared.iter().map(|it| &*it.name).collect();
        return match declared {
            [] => Ok([name.into(), value.into()]),
            _ => Err(messages::no_such_option(excerpt(name), names.join(", "))),
        };
    };
    let refuse = |expected| messages::bad_value(option.name.as_str(), expected, excerpt(value));
    Ok([option.name.clone(), option.values.spell(value).map_err(refuse)?])
}

impl Values {
    /// The value as it is sent, or what was expected.
    fn spell(&self, value: &str) -> Result<String, Message> {
        let is = |word: &str| word.eq_ignore_ascii_case(value.trim());
        match self {
            Self::Switch => ["true", "false"]
                .into_iter()
                .find(|it| is(it))
                .map(Into::into)
                .ok_or_else(messages::a_switch),
            Self::Whole(min, max) => {
                number(value, min.unwrap_or(i128::MIN)..=max.unwrap_or(i128::MAX))
                    .ok_or_else(|| messages::a_whole_number(bound(*min), bound(*max)))
            }
            Self::Real(min, max) => {
                number(value, min.unwrap_or(f64::MIN)..=max.unwrap_or(f64::MAX))
                    .ok_or_else(|| messages::a_number(bound(*min), bound(*max)))
            }
            Self::Choice(words) if !words.is_empty() => {
                let found = words.iter().find(|it| *it == value).or(words.iter().find(|it| is(it)));
                found.cloned().ok_or_else(|| messages::one_of(words.join(", ")))
            }
            Self::Button if is("") || is("true") => Ok(String::new()),
            Self::Button => Err(messages::a_button()),
            Self::Choice(_) | Self::Any => Ok(value.into()),
        }
    }
}

fn number<T: Display + FromStr + PartialOrd>(
    text: &str,
    range: RangeInclusive<T>,
) -> Option<String> {
    text.trim().parse().ok().filter(|number| range.contains(number)).map(|it| it.to_string())
}

fn bound(bound: Option<impl Display>) -> String {
    bound.map_or("…".into(), |it| it.to_string())
}
