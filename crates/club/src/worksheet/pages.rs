//! A worksheet as a document to print.

use qilu::{Language, Message, diagram::escape, prelude::*};

use super::{Exercise, Worksheet};
use crate::messages;

const STYLE: &str = include_str!("pages.css");

/// What to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Part {
    /// The pupils' pages.
    Questions,
    /// The teacher's.
    Answers,
    /// The questions, and the answers from a new page on.
    Both,
}

impl Worksheet {
    /// An HTML document that needs no other file, laid out for A4 or Letter.
    pub fn to_html(&self, part: Part, language: Language) -> String {
        let sections = match part {
            Part::Both => self.section(false, language) + &self.section(true, language),
            _ => self.section(part == Part::Answers, language),
        };
        format!(
            "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{}</title>\n\
             <style>\n{STYLE}</style>\n{sections}</html>\n",
            language.tag(),
            escape(&self.heading(part == Part::Answers).render(language)),
        )
    }

    /// Whether a document is a worksheet or its answers.
    pub fn is_html_of_one(document: &str) -> bool {
        let has_section =
            |class| document.contains(&format!("</style>\n<section class=\"{class}\">"));
        ["questions", "answers"].into_iter().any(has_section)
    }

    fn heading(&self, has_answers: bool) -> Message {
        let title = self.title.as_ref().map_or_else(messages::worksheet, Message::text);
        if has_answers { messages::answers_to(title) } else { title }
    }

    fn section(&self, has_answers: bool, language: Language) -> String {
        let words = |message: Message| escape(&message.render(language));
        let (class, note) = match has_answers {
            true => ("answers", messages::other_answers()),
            false => ("questions", messages::name_and_date()),
        };
        let exercises = (1..)
            .zip(&self.exercises)
            .map(|(number, it)| it.article(number, has_answers, language));
        format!(
            "<section class=\"{class}\">\n<header><h1>{}</h1><small>{}</small><p>{}</p></header>\n<div>\n{}</div>\n</section>\n",
            words(self.heading(has_answers)),
            words(messages::edition(self.rules.to_message(), self.seed)),
            words(note),
            exercises.collect::<String>(),
        )
    }
}

impl Exercise {
    fn article(&self, number: usize, has_answer: bool, language: Language) -> String {
        let lines = if has_answer { &self.answer } else { &self.question };
        let lines: String =
            lines.iter().map(|it| format!("<p>{}</p>", escape(&it.render(language)))).collect();
        let diagram = self.diagrams.as_ref().map(|both| both[usize::from(has_answer)].to_svg());
        let (topic, room) = (self.topic.to_message(), if has_answer { "" } else { "<hr><hr>" });
        format!(
            "<article class=\"{}\"><h2>{number}. {}</h2>{lines}\n{}{room}</article>\n",
            self.topic,
            escape(&topic.render(language)),
            diagram.unwrap_or_default(),
        )
    }
}
