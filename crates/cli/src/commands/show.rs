use std::io::{self, IsTerminal, Write};

use qilu::{AnyGame, diagram::Diagram, game_core::SyntaxError};
use serde_json::json;

use super::{Failure, Outcome, Status};
use crate::arguments::GameArgs;

/// Draw the board, for the terminal or as SVG
#[derive(Debug, clap::Args)]
pub struct Show {
    #[command(flatten)]
    game: GameArgs,

    /// Write an SVG diagram
    #[arg(long)]
    svg: bool,

    /// Write the position, the turn, the outcome and the claims as JSON
    #[arg(long, conflicts_with = "svg")]
    json: bool,

    /// Points to highlight, such as e4,d5
    #[arg(long, value_name = "POINTS", value_delimiter = ',')]
    highlight: Vec<String>,

    /// Arrows to draw, such as e2-e4,g1-f3
    #[arg(long, value_name = "FROM-TO", value_delimiter = ',')]
    arrow: Vec<String>,

    /// A legal move whose route to draw, in Shuqi with its equations; can be repeated
    #[arg(long, value_name = "MOVE")]
    route: Vec<String>,

    /// A line of text below the board; can be repeated
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Vec<String>,

    /// Turn the board to face the other side
    #[arg(long)]
    flip: bool,
}

impl Show {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let game = self.game.with_history()?;
        if self.json {
            let (position, turn, outcome, claims) =
                (game.position(), game.turn(), game.outcome(), game.claims());
            writeln!(
                out,
                "{}",
                json!({ "position": position, "turn": turn, "outcome": outcome, "claims": claims })
            )?;
        } else if self.svg {
            write!(out, "{}", self.diagram(&game)?.to_svg())?;
        } else {
            writeln!(
                out,
                "{}\n{}\n{}",
                for_terminal(&self.diagram(&game)?),
                game.position(),
                state(&game)
            )?;
        }
        Ok(Status::Fine)
    }

    fn diagram(&self, game: &AnyGame) -> Result<Diagram, Failure> {
        let mut diagram = game.diagram();
        if self.flip {
            diagram.flip();
        }
        for point in &self.highlight {
            diagram.highlight(point).map_err(|error| Failure::from(error).at("--highlight"))?;
        }
        for arrow in &self.arrow {
            let ends =
                arrow.split_once('-').ok_or_else(|| SyntaxError::new("arrow", arrow, "FROM-TO"));
            let drawn = ends.and_then(|(from, to)| diagram.arrow(from, to));
            drawn.map_err(|error| Failure::from(error).at("--arrow"))?;
        }
        for text in &self.route {
            diagram
                .trace(&game.trace(text).map_err(|error| Failure::from(error).at("--route"))?)?;
        }
        self.caption.iter().for_each(|line| diagram.caption(line));
        Ok(diagram)
    }
}

/// In colour, if that is a terminal and the user has not turned colour off.
pub fn for_terminal(diagram: &Diagram) -> String {
    let is_colored = io::stdout().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    if is_colored { diagram.to_colored_text() } else { diagram.to_text() }
}

/// The outcome, or whose turn it is and what they can claim.
pub fn state(game: &AnyGame) -> String {
    match (game.outcome(), game.claims().join(", ")) {
        (Some(outcome), _) => format!("The game is over: {outcome}."),
        (None, claims) if claims.is_empty() => format!("To move: {}.", game.turn()),
        (None, claims) => format!("To move: {}, who may claim a draw ({claims}).", game.turn()),
    }
}
