//! The engines of a match: what holds for all, and what `--with` says of one.

use std::{path::Path, time::Duration};

use arbiter::{Entrant, Launch, Protocol};
use clap::{ArgMatches, Args};
use qilu::{
    Message, TimeControl,
    game_core::{Coded, SyntaxError, text::excerpt},
};

use crate::{
    arguments::{address, pair, parsed, positive, seconds},
    failure::Result,
    messages,
};

const USUAL_CONTROL: TimeControl =
    TimeControl::new(Duration::from_secs(10), Duration::from_millis(100));
/// DXP cannot tell less than a minute.
const DXP_CONTROL: TimeControl = TimeControl::new(Duration::from_secs(60), Duration::ZERO);
const KEYS: [&str; 10] = [
    "name",
    "dir",
    "protocol",
    "address",
    "tc",
    "move-time",
    "depth",
    "nodes",
    "ponder",
    "option.NAME",
];

#[derive(Debug, Args)]
pub struct Entrants {
    /// An engine: a path, or words as a shell would split them; give two or more
    #[arg(long, short, value_name = "COMMAND", required = true)]
    engine: Vec<String>,

    /// For the engine before it: name, dir, protocol, address, tc, move-time, depth, nodes, ponder
    /// or option.NAME
    #[arg(long, value_name = "KEY=VALUE", value_parser = pair)]
    with: Vec<(String, String)>,

    /// An option for every engine
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair)]
    option: Vec<(String, String)>,

    /// uci, hub or dxp [default: uci in chess, else hub]
    #[arg(long, value_name = "NAME", value_parser = parsed::<Protocol>)]
    protocol: Option<Protocol>,

    /// The seconds, or MINUTES:SECONDS, for a game, or for stages of moves with commas between them
    /// [default: 10+0.1 without another limit, or 60 with DXP]
    #[arg(long, value_name = "[MOVES/]BASE[+INC][dDELAY]", value_parser = parsed::<TimeControl>)]
    tc: Option<TimeControl>,

    /// The seconds for each move
    #[arg(long, value_name = "S", value_parser = seconds)]
    move_time: Option<Duration>,

    /// Search this many plies deep
    #[arg(long, short, value_name = "N", value_parser = positive::<u32>)]
    depth: Option<u32>,

    /// Search this many positions for each move
    #[arg(long, value_name = "N", value_parser = positive::<u64>)]
    nodes: Option<u64>,

    /// Let the engines think in their opponents' time; each then needs a core of its own
    #[arg(long)]
    ponder: bool,

    /// The seconds by which an engine may overstep its time [default: 0.1]
    #[arg(long, value_name = "S", value_parser = seconds)]
    margin: Option<Duration>,

    /// The seconds that an engine may take to get ready, or over an untimed move [default: 60]
    #[arg(long, value_name = "S", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl Entrants {
    /// `matches` has the order of the flags, which clap's derived parser forgets.
    pub fn list(&self, matches: &ArgMatches) -> Result<Vec<Entrant>> {
        let mut entrants: Vec<_> = self.engine.iter().map(|it| self.entrant(it)).collect();
        let places = |name| matches.indices_of(name).into_iter().flatten();
        for ((key, value), at) in self.with.iter().zip(places("with")) {
            let owner = places("engine").filter(|&it| it < at).count().checked_sub(1);
            let owner = owner.ok_or_else(messages::with_before_engine)?;
            let place = format!("--with {}", excerpt(key));
            set(&mut entrants[owner], key, value).map_err(|cause| cause.at(place))?;
        }
        let names: Vec<_> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
        let has_dxp = entrants.iter().any(|it| it.launch.protocol == Some(Protocol::Dxp));
        let usual_control = if has_dxp { DXP_CONTROL } else { USUAL_CONTROL };
        for (index, entrant) in entrants.iter_mut().enumerate() {
            if entrant.name.is_empty()
                || names.iter().filter(|&name| *name == entrant.name).count() > 1
            {
                entrant.name = format!("{} #{}", entrant.name, index + 1).trim().into();
            }
            if entrant.move_time.is_none() && entrant.depth.is_none() && entrant.nodes.is_none() {
                entrant.time_control.get_or_insert(usual_control);
            }
        }
        Ok(entrants)
    }

    fn entrant(&self, command: &str) -> Entrant {
        let mut launch = Launch::new(command);
        launch.protocol = self.protocol;
        launch.options = self.option.clone();
        launch.margin = self.margin.unwrap_or(launch.margin);
        launch.patience = self.timeout.unwrap_or(launch.patience);
        let mut entrant = Entrant::new(without_folders(command), launch);
        (entrant.time_control, entrant.move_time) = (self.tc, self.move_time);
        (entrant.depth, entrant.nodes, entrant.ponders) = (self.depth, self.nodes, self.ponder);
        entrant
    }
}

fn without_folders(command: &str) -> String {
    let name = |word| Path::new(word).file_name().and_then(|it| it.to_str()).unwrap_or(word);
    let is_path = Path::new(command).is_file();
    let words =
        if is_path { vec![name(command)] } else { command.split_whitespace().map(name).collect() };
    words.join(" ").replace(['\'', '"'], "").chars().take(60).collect()
}

fn set(entrant: &mut Entrant, key: &str, value: &str) -> Result<(), Message> {
    let launch = &mut entrant.launch;
    match &*key.to_ascii_lowercase() {
        "name" => entrant.name = value.into(),
        "dir" => launch.folder = Some(value.into()),
        "protocol" => launch.protocol = Some(parsed(value)?),
        "address" => launch.address = Some(address(value)),
        "tc" => entrant.time_control = Some(parsed(value)?),
        "move-time" => entrant.move_time = Some(seconds(value)?),
        "depth" => entrant.depth = Some(positive(value)?),
        "nodes" => entrant.nodes = Some(positive(value)?),
        "ponder" => {
            let refusal =
                |_| SyntaxError::not_among("VALUE", value, &["true", "false"]).to_message();
            entrant.ponders = value.to_ascii_lowercase().parse().map_err(refusal)?;
        }
        small if small.starts_with("option.") => {
            let name = &key["option.".len()..];
            launch.options.retain(|(earlier, _)| !earlier.eq_ignore_ascii_case(name));
            launch.options.push((name.into(), value.into()));
        }
        _ => return Err(SyntaxError::not_among("KEY", key, &KEYS).to_message()),
    }
    Ok(())
}
