//! Help, and mistakes in the call, in Chinese. `clap` speaks only English.

use std::{cmp::Reverse, error::Error as _};

use clap::{
    Arg, Command, CommandFactory,
    builder::ValueParser,
    error::{ContextKind, ErrorKind},
};
use qilu::{Language, Message, game_core::text::printable};

use crate::messages;

/// Lines of the help's English, a tab, and its Chinese.
const HELP: &str = include_str!("usage.tsv");

/// What `clap` would print.
pub fn in_chinese(error: &clap::Error) -> String {
    if matches!(
        error.kind(),
        ErrorKind::DisplayHelp
            | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
            | ErrorKind::DisplayVersion
    ) {
        return translated(&error.render().to_string());
    }
    let usage = error.get(ContextKind::Usage).map(|usage| translated(&format!("{usage}\n\n")));
    format!(
        "错误：{}\n\n{}详情请看 --help。\n",
        printable(&mistake(error)),
        usage.unwrap_or_default()
    )
}

fn translated(help: &str) -> String {
    let play = Language::ALL.iter().map(|&language| messages::play_help().render(language));
    let play: Vec<_> = play.collect();
    let mut pairs: Vec<_> = HELP.lines().filter_map(|line| line.split_once('\t')).collect();
    pairs.push((&play[0], &play[1]));
    pairs.sort_by_key(|(english, _)| Reverse(english.len()));
    pairs.iter().fold(help.into(), |help, (english, chinese)| help.replace(english, chinese))
}

fn mistake(error: &clap::Error) -> String {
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
        let cause = cause.downcast_ref().cloned().unwrap_or_else(|| whole_numbers(&argument));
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

/// The numbers that an argument takes. `clap` names them only when it refuses a number for its size.
fn whole_numbers(argument: &str) -> Message {
    fn parser_of(command: &Command, argument: &str) -> Option<ValueParser> {
        let own = command.get_arguments().find(|it| it.to_string() == argument);
        let own = own.map(|it| it.get_value_parser().clone());
        own.or_else(|| command.get_subcommands().find_map(|it| parser_of(it, argument)))
    }
    let mut command = crate::Cli::command();
    command.build();
    let range = parser_of(&command, argument).and_then(|parser| {
        let trial = Command::new("trial").arg(Arg::new("number").value_parser(parser));
        let refusal = trial.try_get_matches_from(["trial", &i64::MAX.to_string()]).err()?;
        let cause = refusal.source()?.to_string();
        let (least, most) = cause.split_once(" is not in ")?.1.split_once("..=")?;
        Some(messages::number_between(least, most))
    });
    range.unwrap_or_else(|| messages::number_between("0", u64::MAX.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(command: &Command, found: &mut Vec<String>) {
        let helps = command.get_arguments().map(|argument| argument.get_help());
        found.extend(helps.chain([command.get_about()]).flatten().map(ToString::to_string));
        command.get_subcommands().for_each(|command| texts(command, found));
    }

    #[test]
    fn every_line_of_the_help_has_its_chinese() {
        let (mut command, mut found) = (crate::Cli::command(), Vec::new());
        command.build();
        texts(&command, &mut found);
        found.retain(|text| !HELP.lines().any(|line| line.starts_with(&format!("{text}\t"))));
        assert_eq!(found, [""; 0]);
    }
}
