//! Each game's set-up, in one form. A point goes by its index, from 0.

use alloc::string::String;
use core::fmt::Debug;

use game_core::{Named, PositionError, SyntaxError};

use super::erased::Draft;
use crate::playable::Playable;

pub(crate) trait Editable: Playable {
    type Setup: Clone + Debug + Send + Sync + for<'a> From<&'a Self>;

    fn read(rules: Self::Rules, text: &str) -> Result<Self::Setup, SyntaxError>;
    fn text_of(draft: &Draft<Self>) -> String;
    fn validate(draft: &Draft<Self>, lenient: bool) -> Result<Self, PositionError<Self::Fault>>;
    #[cfg(feature = "diagram")]
    fn scene_of(draft: &Draft<Self>) -> diagram::Scene;

    fn turn_of(setup: &Self::Setup) -> Self::Side;
    fn set_turn(setup: &mut Self::Setup, side: Self::Side);
    fn clear(setup: &mut Self::Setup);

    fn point_count(draft: &Draft<Self>) -> usize;
    fn point(draft: &Draft<Self>, index: usize) -> Option<Self::Point>;
    fn index_of(draft: &Draft<Self>, name: &str) -> Result<usize, SyntaxError>;
    fn get(draft: &Draft<Self>, index: usize) -> Option<Piece<Self>>;
    fn set(draft: &mut Draft<Self>, index: usize, piece: Option<Piece<Self>>) -> Option<()>;

    fn read_kind(_: Self::Side, name: &str) -> Result<Self::Kind, SyntaxError> {
        Named::from_name(name)
    }
}

type Piece<P> = (<P as game_core::Position>::Side, <P as game_core::Tabletop>::Kind);

/// The methods that every game's `Setup` serves alike. The path leads to its `turn`.
macro_rules! alike {
    ($($turn:ident).+) => {
        fn validate(it: &Draft<Self>, lenient: bool) -> Result<Self, PositionError<Self::Fault>> {
            it.setup.validate_waiving(it.rules, |_| lenient)
        }

        fn turn_of(setup: &Self::Setup) -> Self::Side {
            setup.$($turn).+
        }

        fn set_turn(setup: &mut Self::Setup, side: Self::Side) {
            setup.$($turn).+ = side;
        }
    };
}

/// The squares of chess and of its variants. The path leads to the `board`.
#[cfg(feature = "chess")]
macro_rules! squares {
    ($($board:ident).+) => {
        fn point_count(_: &Draft<Self>) -> usize {
            64
        }

        fn point(_: &Draft<Self>, index: usize) -> Option<Self::Point> {
            chess::Square::new(index as u8).map(Into::into)
        }

        fn index_of(_: &Draft<Self>, name: &str) -> Result<usize, SyntaxError> {
            Ok(name.parse::<chess::Square>()?.index().into())
        }

        fn get(it: &Draft<Self>, index: usize) -> Option<Piece<Self>> {
            let piece = it.setup.$($board).+.piece_at(chess::Square::new(index as u8)?)?;
            Some((piece.color, piece.role))
        }
    };
}

#[cfg(feature = "chess")]
impl Editable for chess::Position {
    type Setup = chess::Setup;

    alike!(turn);
    squares!(board);

    fn read(_: Self::Rules, text: &str) -> Result<Self::Setup, SyntaxError> {
        chess::Setup::read(text)
    }

    fn text_of(it: &Draft<Self>) -> String {
        it.setup.to_fen(chess::FenDialect::XFen)
    }

    #[cfg(feature = "diagram")]
    fn scene_of(it: &Draft<Self>) -> diagram::Scene {
        it.setup.scene()
    }

    fn clear(setup: &mut Self::Setup) {
        *setup = chess::Setup::empty();
    }

    fn set(it: &mut Draft<Self>, index: usize, piece: Option<Piece<Self>>) -> Option<()> {
        let piece = piece.map(|(color, role)| chess::Piece { color, role });
        chess::Square::new(index as u8).map(|square| it.setup.board.set(square, piece))
    }
}

#[cfg(feature = "chess-variants")]
impl Editable for chess::variant::Position {
    type Setup = chess::variant::Setup;

    alike!(chess.turn);
    squares!(chess.board);

    fn read(rules: Self::Rules, text: &str) -> Result<Self::Setup, SyntaxError> {
        Self::Setup::read(rules, text)
    }

    fn text_of(it: &Draft<Self>) -> String {
        it.setup.to_fen(it.rules, chess::FenDialect::XFen)
    }

    #[cfg(feature = "diagram")]
    fn scene_of(it: &Draft<Self>) -> diagram::Scene {
        it.setup.scene(it.rules)
    }

    fn clear(setup: &mut Self::Setup) {
        *setup = chess::Setup::empty().into();
    }

    fn set(it: &mut Draft<Self>, index: usize, piece: Option<Piece<Self>>) -> Option<()> {
        let square = chess::Square::new(index as u8)?;
        it.setup.chess.board.set(square, piece.map(|(color, role)| chess::Piece { color, role }));
        it.setup.promoted -= square.to_set();
        Some(())
    }
}

#[cfg(feature = "draughts")]
impl Editable for draughts::Position {
    type Setup = draughts::Setup;

    alike!(turn);

    fn read(rules: Self::Rules, text: &str) -> Result<Self::Setup, SyntaxError> {
        draughts::Setup::read(rules, text)
    }

    fn text_of(it: &Draft<Self>) -> String {
        it.setup.to_fen(it.rules)
    }

    #[cfg(feature = "diagram")]
    fn scene_of(it: &Draft<Self>) -> diagram::Scene {
        it.setup.scene(it.rules)
    }

    fn clear(setup: &mut Self::Setup) {
        *setup = draughts::Setup::empty();
    }

    fn point_count(it: &Draft<Self>) -> usize {
        it.rules.board().all().len() as usize
    }

    fn point(it: &Draft<Self>, index: usize) -> Option<Self::Point> {
        it.rules.square(index as u8 + 1).map(|square| it.rules.label(square))
    }

    fn index_of(it: &Draft<Self>, name: &str) -> Result<usize, SyntaxError> {
        Ok(usize::from(it.rules.label(it.rules.read_square(name)?).number()) - 1)
    }

    fn get(it: &Draft<Self>, index: usize) -> Option<Piece<Self>> {
        let square = Self::point(it, index)?.square();
        let (_, piece) = it.setup.pieces.iter().find(|(taken, _)| *taken == square)?;
        Some((piece.color, piece.role))
    }

    fn set(it: &mut Draft<Self>, index: usize, piece: Option<Piece<Self>>) -> Option<()> {
        let piece = piece.map(|(color, role)| draughts::Piece { color, role });
        Self::point(it, index).map(|label| it.setup.set(label.square(), piece))
    }
}

#[cfg(feature = "chaigou")]
impl Editable for chaigou::Position {
    type Setup = chaigou::Setup;

    alike!(turn);

    fn read(_: Self::Rules, text: &str) -> Result<Self::Setup, SyntaxError> {
        text.parse()
    }

    fn text_of(it: &Draft<Self>) -> String {
        alloc::format!("{}", it.setup)
    }

    #[cfg(feature = "diagram")]
    fn scene_of(it: &Draft<Self>) -> diagram::Scene {
        it.setup.scene()
    }

    fn clear(setup: &mut Self::Setup) {
        setup.pieces.clear();
    }

    fn point_count(it: &Draft<Self>) -> usize {
        usize::from(it.setup.geometry.width()).pow(2)
    }

    fn point(it: &Draft<Self>, index: usize) -> Option<Self::Point> {
        let width = it.setup.geometry.width();
        chaigou::Point::from_coords(index as u8 % width, index as u8 / width)
    }

    fn index_of(it: &Draft<Self>, name: &str) -> Result<usize, SyntaxError> {
        let (point, board) = (name.parse()?, it.setup.geometry);
        let outside = || SyntaxError::expecting("point", name, crate::messages::on_the_board());
        board.points(board.all()).position(|listed| listed == point).ok_or_else(outside)
    }

    fn get(it: &Draft<Self>, index: usize) -> Option<Piece<Self>> {
        it.setup.get(Self::point(it, index)?).map(|side| (side, side.role()))
    }

    fn set(it: &mut Draft<Self>, index: usize, piece: Option<Piece<Self>>) -> Option<()> {
        Self::point(it, index).map(|point| it.setup.set(point, piece.map(|(side, _)| side)))
    }

    /// Each side has one kind.
    fn read_kind(side: Self::Side, name: &str) -> Result<Self::Kind, SyntaxError> {
        let kind = Named::from_name(name).ok().filter(|&kind| kind == side.role());
        kind.ok_or_else(|| SyntaxError::not_among("piece", name, &[side.role().name()]))
    }
}

#[cfg(feature = "shuqi")]
impl Editable for shuqi::Position {
    type Setup = shuqi::Setup;

    alike!(turn);

    fn read(_: Self::Rules, text: &str) -> Result<Self::Setup, SyntaxError> {
        text.parse()
    }

    fn text_of(it: &Draft<Self>) -> String {
        alloc::format!("{}", it.setup)
    }

    #[cfg(feature = "diagram")]
    fn scene_of(it: &Draft<Self>) -> diagram::Scene {
        it.setup.scene()
    }

    fn clear(setup: &mut Self::Setup) {
        *setup = shuqi::Setup::empty();
    }

    fn point_count(_: &Draft<Self>) -> usize {
        shuqi::Point::all().len()
    }

    fn point(_: &Draft<Self>, index: usize) -> Option<Self::Point> {
        shuqi::Point::from_index(index)
    }

    fn index_of(_: &Draft<Self>, name: &str) -> Result<usize, SyntaxError> {
        name.parse().map(shuqi::Point::index)
    }

    fn get(it: &Draft<Self>, index: usize) -> Option<Piece<Self>> {
        it.setup.get(Self::point(it, index)?).map(|piece| (piece.side, piece.digit))
    }

    fn set(it: &mut Draft<Self>, index: usize, piece: Option<Piece<Self>>) -> Option<()> {
        let piece = piece.map(|(side, digit)| shuqi::Piece { side, digit });
        Self::point(it, index).map(|point| it.setup.set(point, piece))
    }
}
