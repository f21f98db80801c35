use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Console, Result};

/// Print a shell's completion script
#[derive(Debug, clap::Args)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(&self, out: &mut Console) -> Result {
        // The generator panics if a write fails, as on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Cli::command(), "qilu", &mut script);
        Ok(out.write_all(&script)?)
    }
}
