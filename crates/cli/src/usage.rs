//! Help and usage errors in Chinese, since `clap` has only English.

use std::error::Error as _;

use clap::{
    Arg, Command,
    builder::StyledStr,
    error::{ContextKind, Error, ErrorFormatter, ErrorKind},
};
use qilu::{Language, game_core::text::printable};

use crate::messages;

/// Each line has a text of the help, a tab, and that text in Chinese.
const TRANSLATIONS: &str = include_str!("usage.tsv");

/// The same command with its help in Chinese.
pub fn in_chinese(mut command: Command) -> Command {
    // This adds the arguments and the subcommand that ask for help, which are translated too.
    command.build();
    translate_command(command)
}

fn translate_command(command: Command) -> Command {
    let about = translation(command.get_about());
    // `clap` would end each heading with an ASCII colon.
    let sections = [
        command.has_subcommands().then_some("命令：\n{subcommands}"),
        command.get_positionals().next().map(|_| "参数：\n{positionals}"),
        command.get_arguments().find(|it| !it.is_positional()).map(|_| "选项：\n{options}"),
    ];
    let sections = Vec::from_iter(sections.into_iter().flatten()).join("\n\n");
    let template = format!("{{about-with-newline}}\n用法：{{usage}}\n\n{sections}{{after-help}}");
    let command = command.about(about).help_template(template);
    command.mut_args(translate_argument).mut_subcommands(translate_command)
}

fn translate_argument(argument: Arg) -> Arg {
    let mut help = translation(argument.get_help()).to_string();
    let takes_values = argument.get_action().takes_values();
    if takes_values {
        if let [default] = argument.get_default_values() {
            help += &format!(" [默认：{}]", default.display());
        }
        let values = argument.get_possible_values();
        if !values.is_empty() {
            let names: Vec<_> = values.iter().map(|value| value.get_name()).collect();
            help += &format!(" [可用的值：{}]", names.join(", "));
        }
    }
    argument.help(help).hide_default_value(takes_values).hide_possible_values(takes_values)
}

fn translation(english: Option<&StyledStr>) -> &'static str {
    let key = english.map(|english| format!("{english}\t"));
    key.and_then(|key| TRANSLATIONS.lines().find_map(|line| line.strip_prefix(&key))).unwrap_or("")
}

/// Writes a usage error in Chinese.
pub struct Chinese;

impl ErrorFormatter for Chinese {
    fn format_error(error: &Error<Self>) -> StyledStr {
        let usage = error.get(ContextKind::Usage).map(ToString::to_string).unwrap_or_default();
        let usage = usage.strip_prefix("Usage: ").map(|usage| format!("用法：{usage}\n\n"));
        let (mistake, usage) = (mistake(error), usage.unwrap_or_default());
        format!("错误：{}\n\n{usage}详情请看 --help。\n", printable(&mistake)).into()
    }
}

fn mistake(error: &Error<Chinese>) -> String {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let mut text = match error.kind() {
        ErrorKind::UnknownArgument => format!("不认识参数 `{argument}`"),
        ErrorKind::InvalidSubcommand => {
            format!("没有命令 `{}`", part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => "缺少命令".into(),
        ErrorKind::MissingRequiredArgument => format!("缺少参数 {argument}"),
        ErrorKind::ArgumentConflict if argument == part(ContextKind::PriorArg) => {
            format!("{argument} 只能写一次")
        }
        ErrorKind::ArgumentConflict => {
            format!("{argument} 不能与 {} 同时使用", part(ContextKind::PriorArg))
        }
        ErrorKind::InvalidUtf8 => "参数不是有效的 UTF-8".into(),
        _ if value.is_empty() => format!("{argument} 缺少值"),
        _ => format!("{argument} 的值 `{value}` 无效"),
    };
    if let Some(cause) = error.source() {
        // Only the numbers that have no range of their own are left to `clap` to parse.
        let cause = cause.downcast_ref().cloned();
        let cause = cause.unwrap_or_else(|| messages::number_between(0, u64::MAX));
        text += &format!("：{}", cause.render(Language::Chinese));
    }
    let hints = [
        ("可用的值", ContextKind::ValidValue),
        ("相近的参数", ContextKind::SuggestedArg),
        ("相近的命令", ContextKind::SuggestedSubcommand),
    ];
    for (label, kind) in hints.into_iter().filter(|&(_, kind)| !part(kind).is_empty()) {
        text += &format!("；{label}：{}", part(kind));
    }
    text
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn untranslated(command: &Command, found: &mut Vec<String>) {
        let helps = command.get_arguments().map(|argument| argument.get_help());
        let texts = helps.chain([command.get_about()]).flatten();
        found.extend(texts.filter(|&it| translation(Some(it)).is_empty()).map(ToString::to_string));
        command.get_subcommands().for_each(|command| untranslated(command, found));
    }

    #[test]
    fn every_line_of_the_help_has_its_chinese() {
        let (mut command, mut found) = (crate::Cli::command(), Vec::new());
        command.build();
        untranslated(&command, &mut found);
        assert_eq!(found, [""; 0]);
    }
}
