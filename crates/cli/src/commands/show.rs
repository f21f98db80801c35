use std::io::{self, IsTerminal, Write};

use qilu::{
    AnyGame, Message, Request,
    diagram::Diagram,
    game_core::{Argument, SyntaxError},
};
use serde_json::{Value, json};

use super::{Console, Failure, Result};
use crate::{
    messages,
    position::{Cursor, GameArgs},
};

/// Draw the board, for the terminal or as SVG
#[derive(Debug, clap::Args)]
pub struct Show {
    #[command(flatten)]
    game: GameArgs,

    /// Write an SVG diagram
    #[arg(long)]
    svg: bool,

    /// Write the position, the turn, the outcome, the claims and the pieces as JSON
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

    /// Draw the route of the last move, in Shuqi with the player's own equations
    #[arg(long)]
    last_move: bool,

    /// A line of text below the board; can be repeated
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Vec<String>,

    /// Turn the board to face the other side
    #[arg(long)]
    flip: bool,

    /// End a game of Shuqi that is not over by the time call, so that the scores decide
    #[arg(long)]
    time_call: bool,
}

impl Show {
    pub fn run(&self, out: &mut Console) -> Result {
        let mut cursor = self.game.cursor()?;
        if self.time_call && cursor.game.outcome().is_none() {
            cursor.game.request(Request::CallTime)?;
        }
        if self.json {
            out.print(as_json(&cursor.game))
        } else if self.svg {
            Ok(write!(out, "{}", self.diagram(&cursor)?.to_svg())?)
        } else {
            out.print(for_terminal(&self.diagram(&cursor)?))?;
            out.print(cursor.game.position())?;
            out.say_all(standing(&cursor.game))
        }
    }

    fn diagram(&self, cursor: &Cursor) -> Result<Diagram> {
        let game = &cursor.game;
        let mut diagram = game.diagram();
        if self.flip {
            diagram.flip();
        }
        for point in &self.highlight {
            diagram.highlight(point).map_err(|error| Failure::from(error).at("--highlight"))?;
        }
        for arrow in &self.arrow {
            let ends = arrow
                .split_once('-')
                .ok_or_else(|| SyntaxError::expecting("move", arrow, messages::an_arrow()));
            let drawn = ends.and_then(|(from, to)| diagram.arrow(from, to));
            drawn.map_err(|error| Failure::from(error).at("--arrow"))?;
        }
        for text in &self.route {
            let trace = game.trace(cursor.as_recorded(text));
            diagram.trace(&trace.map_err(|error| Failure::from(error).at("--route"))?)?;
        }
        if let Some(trace) = self.last_move.then(|| cursor.tree.trace(cursor.node)).flatten() {
            diagram.trace(&trace)?;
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

/// The scores or the checks in a game that counts them, and then its [`state`].
pub fn standing(game: &AnyGame) -> Vec<Message> {
    match scores(game) {
        // Nobody is beaten in a solitaire.
        Some(score) if game.is_played_alone() && game.outcome().is_some() => {
            vec![messages::solitaire_over(score)]
        }
        scores => {
            let lines = [scores.map(messages::score_line), checks(game), Some(state(game))];
            lines.into_iter().flatten().collect()
        }
    }
}

fn checks(game: &AnyGame) -> Option<Message> {
    let [first, second] = game.remaining_checks()?;
    let [one, other] = game.sides().map(|it| game.kind().term(it));
    Some(messages::remaining_checks(one, first, other, second))
}

pub fn scores(game: &AnyGame) -> Option<Message> {
    let ([first, second], [one, other]) =
        (game.scores()?, game.sides().map(|it| game.kind().term(it)));
    Some(match game.highest_score().filter(|_| game.is_played_alone()) {
        Some(highest) => messages::score_of(first, highest),
        None => messages::scores(one, first, other, second),
    })
}

/// An object with a value for each side, or for as many as there are values.
pub fn by_side(game: &AnyGame, values: impl IntoIterator<Item: Into<Value>>) -> Value {
    game.sides().into_iter().zip(values).collect()
}

/// The outcome, or whose turn it is and what they can claim.
pub fn state(game: &AnyGame) -> Message {
    let (kind, claims) = (game.kind(), game.claims());
    match game.outcome() {
        Some(outcome) => messages::is_over(kind.describe(outcome)),
        None if claims.is_empty() => messages::to_move(kind.term(game.turn())),
        None => {
            let claims =
                Argument::list(claims.iter().map(|claim| messages::claim(kind.term(claim))));
            messages::may_claim(kind.term(game.turn()), claims)
        }
    }
}

fn as_json(game: &AnyGame) -> Value {
    let mut json = json!({
        "position": game.position(),
        "turn": game.turn(),
        "outcome": game.outcome(),
        "claims": game.claims(),
        "pieces": game.pieces(),
    });
    let restart = game.restarted(game.settings()).position();
    if restart != game.position() {
        json["restart"] = restart.into();
    }
    if let Some(scores) = game.scores() {
        json["scores"] = by_side(game, scores);
    }
    if let Some(pockets) = game.pockets() {
        json["pockets"] = json!(pockets);
    }
    if let Some(checks) = game.remaining_checks() {
        json["remaining_checks"] = by_side(game, checks);
    }
    json
}
