//! Filling templates in. The README gives their syntax.

use alloc::string::String;
use core::fmt::{self, Write};

use crate::{Argument, Language, Message};

pub struct Renderer<'a, 't> {
    pub language: Language,
    /// The caller's templates by key, which go before the language's.
    pub own: &'a dyn Fn(&str) -> Option<&'t str>,
}

/// The text before the first placeholder, what stands between its braces, and the rest.
fn split(template: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = template.split_once('{')?;
    let (placeholder, after) = rest.split_once('}')?;
    Some((before, placeholder, after))
}

impl Renderer<'_, '_> {
    pub fn new(language: Language) -> Self {
        Self { language, own: &|_| None }
    }

    pub fn text(&self, message: &Message) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = self.message(message, &mut text);
        text
    }

    pub fn message(&self, message: &Message, out: &mut dyn Write) -> fmt::Result {
        let usual = message.phrase().template(self.language);
        let mut rest = (self.own)(message.key()).unwrap_or(usual);
        while let Some((before, placeholder, after)) = split(rest) {
            out.write_str(before)?;
            let name_end = placeholder.find([':', '|', '?']).unwrap_or(placeholder.len());
            let (name, form) = placeholder.split_at(name_end);
            match message.argument(name) {
                Some(argument) => self.formed(argument, form, out)?,
                None => write!(out, "{{{placeholder}}}")?,
            }
            rest = after;
        }
        out.write_str(rest)
    }

    pub fn argument(&self, argument: &Argument, out: &mut dyn Write) -> fmt::Result {
        match argument {
            Argument::Text(text) => out.write_str(text),
            Argument::Number(number) => write!(out, "{number}"),
            Argument::Message(message) => self.message(message, out),
            Argument::List(items) => self.list(items, ", ", out),
        }
    }

    fn formed(&self, argument: &Argument, form: &str, out: &mut dyn Write) -> fmt::Result {
        match (argument, form.split_at_checked(1)) {
            (Argument::List(items), Some(("|", separators))) => self.list(items, separators, out),
            (Argument::Message(message), Some((":", "code"))) if message.key().contains('.') => {
                out.write_str(message.code())
            }
            (_, Some(("?", choices))) => {
                let mut value = String::new();
                self.argument(argument, &mut value)?;
                let mut choices = choices.splitn(3, ':');
                let is_special = choices.next() == Some(&value);
                let chosen = choices.nth(usize::from(!is_special)).unwrap_or_default();
                out.write_str(&chosen.replace('#', &value))
            }
            _ => self.argument(argument, out),
        }
    }

    fn list(&self, items: &[Argument], separators: &str, out: &mut dyn Write) -> fmt::Result {
        let (usual, last) = separators.split_once('|').unwrap_or((separators, separators));
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                out.write_str(if index + 1 == items.len() { last } else { usual })?;
            }
            self.argument(item, out)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use crate::{Argument, Language, Message};

    crate::phrases! {
        jump(points, side) = "test.jump", "{side:code} jumps {points|, | and }", "{side}跨过 {points|、}";
        red() = "test.side.red", "Red", "红方";
        games(count) = "test.games", "{count?1:one game:# games}", "{count} 局";
    }

    #[test]
    fn each_form_is_filled_in() {
        let three = jump(Argument::list(["a1", "b2", "c3"]), red());
        assert_eq!(three.to_string(), "red jumps a1, b2 and c3");
        assert_eq!(three.render(Language::Chinese), "红方跨过 a1、b2、c3");
        assert_eq!([1, 21].map(|count| games(count).to_string()), ["one game", "21 games"]);
    }

    #[test]
    fn an_argument_is_never_taken_for_a_template() {
        assert_eq!(Message::text("{text}").at("{cause}").to_string(), "{cause}: {text}");
    }

    #[test]
    fn a_message_is_data_in_json() {
        let json = serde_json::to_string(&jump(Argument::list([1, 2]), red())).unwrap();
        let side = r#"{"key":"test.side.red","arguments":{}}"#;
        assert_eq!(
            json,
            alloc::format!(r#"{{"key":"test.jump","arguments":{{"points":[1,2],"side":{side}}}}}"#)
        );
    }
}
