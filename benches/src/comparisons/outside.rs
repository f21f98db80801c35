//! Peers that are programs of their own.

use std::{env, process::Command, time::Duration};

use super::Entrant;
use crate::positions::Root;

/// The perft of the program that the environment `variable` names, if it names one.
pub fn perft(name: &'static str, variable: &str, (_, position, depth): Root) -> Option<Entrant> {
    let mut command = Command::new(env::var_os(variable)?);
    command.args([position, &depth.to_string()]);
    Some(timing_itself(name, command))
}

/// A command that prints a count and the nanoseconds of processor time that it took. That leaves
/// out the time that it takes to start.
pub fn timing_itself(name: &'static str, mut command: Command) -> Entrant {
    let run = move || {
        let output = command.output().unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
        let text = String::from_utf8_lossy(&output.stdout);
        let numbers: Result<Vec<u64>, _> = text.split_whitespace().map(str::parse).collect();
        match numbers.as_deref() {
            Ok(&[count, nanoseconds]) => (count, Duration::from_nanos(nanoseconds)),
            _ => panic!("{name} must print a count and nanoseconds, but printed {text:?}"),
        }
    };
    Entrant { name, run: Box::new(run) }
}
