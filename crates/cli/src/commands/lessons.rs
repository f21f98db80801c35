use std::io::Write;

use qilu::shuqi::Lesson;

use super::{Console, Result};
use crate::{arguments::lesson, messages};

/// List the Shuqi course's lessons, or print one as a record
#[derive(Debug, clap::Args)]
pub struct Lessons {
    /// A lesson's name, in English or Chinese
    #[arg(value_name = "NAME", value_parser = lesson)]
    lesson: Option<&'static Lesson>,
}

impl Lessons {
    pub fn run(&self, out: &mut Console) -> Result {
        if let Some(lesson) = self.lesson {
            return Ok(write!(out, "{}", lesson.to_tree().write()?)?);
        }
        out.say_all(Lesson::ALL.iter().map(|it| {
            messages::lesson(it.name(), it.chinese(), it.phase(), it.game().moves().len())
        }))
    }
}
