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
    named.or_else(|| Language::from_locale(&locale()?)).unwrap_or_default()
});

/// As in gettext, the C locale overrules `LANGUAGE`, so that a script can count on English.
fn locale() -> Option<String> {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    let is_c = locale.is_some_and(|it| matches!(it.split('.').next(), Some("C" | "POSIX")));
    sys_locale::get_locale().filter(|_| !is_c)
}

pub fn chosen() -> Language {
    *CHOSEN
}

/// A message in the user's language, as one line that is safe for a terminal.
pub fn tell(message: &Message) -> String {
    printable(&message.render(chosen())).into()
}
