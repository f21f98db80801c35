//! The language that the command speaks.

use std::{env, sync::LazyLock};

use qilu::{Language, Message, game_core::text::printable};

/// It is needed before the arguments are parsed, for the help and for what is wrong with them.
static CHOSEN: LazyLock<Language> = LazyLock::new(|| {
    let arguments: Vec<_> = env::args_os().map(|it| it.to_string_lossy().into_owned()).collect();
    let options = arguments.split(|argument| argument == "--").next().unwrap_or_default();
    let named = options.iter().enumerate().rev().find_map(|(index, argument)| match &**argument {
        "--lang" => options.get(index + 1).map(String::as_str),
        other => other.strip_prefix("--lang="),
    });
    let named = named.and_then(Language::from_locale);
    named.or_else(|| Language::from_locale(&sys_locale::get_locale()?)).unwrap_or_default()
});

pub fn chosen() -> Language {
    *CHOSEN
}

/// A message in the user's language, as one line that is safe for a terminal.
pub fn tell(message: &Message) -> String {
    printable(&message.render(chosen())).into()
}
