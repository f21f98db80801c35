//! A scene with marks on it.

use game_core::{SyntaxError, text};

use crate::{Drawable, Paint, Scene, Trace, messages, svg, terminal};

/// A board with highlights, arrows and captions.
///
/// ```
/// use diagram::Diagram;
///
/// let mut diagram = Diagram::of(&chess::Position::default());
/// diagram.arrow("e2", "e4")?;
/// diagram.caption("The king's pawn");
/// assert!(diagram.to_text().ends_with("e2 → e4\nThe king's pawn\n"));
/// assert!(diagram.highlight("e9").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub(crate) scene: Scene,
    /// Marks hold the places of their spots in the scene's list.
    pub(crate) highlights: Vec<(usize, Option<Paint>)>,
    pub(crate) passed: Vec<usize>,
    pub(crate) paths: Vec<(Vec<usize>, Option<Paint>)>,
    pub(crate) captions: Vec<String>,
    /// In pixels.
    pub(crate) width: Option<u32>,
}

impl Diagram {
    /// A diagram without marks.
    pub fn new(scene: Scene) -> Self {
        Self {
            scene,
            highlights: vec![],
            passed: vec![],
            paths: vec![],
            captions: vec![],
            width: None,
        }
    }

    /// The diagram of a position.
    pub fn of(position: &impl Drawable) -> Self {
        Self::new(position.scene())
    }

    /// Turns the board half round, to face the other player.
    ///
    /// ```
    /// # use diagram::Diagram;
    /// let mut diagram = Diagram::of(&chess::Position::default());
    /// diagram.flip();
    /// assert!(diagram.to_text().starts_with(" 1   R   N   B   K   Q"));
    /// ```
    pub fn flip(&mut self) {
        self.scene.turn();
    }

    /// Sets the width of the SVG in pixels. The height keeps its proportion.
    pub fn set_width(&mut self, pixels: u32) {
        self.width = Some(pixels);
    }

    /// Leaves out the names of the columns and rows, and the numbers of the points.
    pub fn hide_coordinates(&mut self) {
        (self.scene.columns, self.scene.rows) = Default::default();
        // A camp's numbers are printed on the real board too.
        let outside_camps = self.scene.spots.iter_mut().filter(|spot| spot.camp.is_none());
        outside_camps.for_each(|spot| spot.number = None);
    }

    /// Highlights a point.
    pub fn highlight(&mut self, point: &str) -> Result<(), SyntaxError> {
        self.highlight_in(point, None)
    }

    /// The same in a colour, or with `None` in the usual one.
    pub fn highlight_in(&mut self, point: &str, paint: Option<Paint>) -> Result<(), SyntaxError> {
        self.highlights.push((self.find(point)?, paint));
        Ok(())
    }

    /// Draws an arrow from one point to another, or a ring if they are the same.
    pub fn arrow(&mut self, from: &str, to: &str) -> Result<(), SyntaxError> {
        self.arrow_in(from, to, None)
    }

    /// The same in a colour, or with `None` in the usual one.
    ///
    /// ```
    /// # use diagram::Diagram;
    /// let mut diagram = Diagram::of(&chess::Position::default());
    /// diagram.arrow_in("e2", "e4", Some("#0c08".parse()?))?;
    /// assert!(diagram.to_svg().contains(r##"stroke="#00cc0088""##));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn arrow_in(
        &mut self,
        from: &str,
        to: &str,
        paint: Option<Paint>,
    ) -> Result<(), SyntaxError> {
        self.paths.push((vec![self.find(from)?, self.find(to)?], paint));
        Ok(())
    }

    /// Draws a move: an arrow for each leg, a ring on each piece passed, and its notes as captions.
    ///
    /// ```
    /// # use diagram::{Diagram, Drawable};
    /// let position = shuqi::Position::default();
    /// let mut diagram = Diagram::of(&position);
    /// diagram.trace(&position.trace("a1-e8".parse()?))?;
    /// assert!(diagram.to_text().contains("a1 → e8"));
    /// assert_eq!(diagram.to_text().matches('<').count(), 3); // It jumps 8, 7 and 1.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn trace(&mut self, trace: &Trace) -> Result<(), SyntaxError> {
        let find_all = |names: &[String]| -> Result<Vec<_>, _> {
            names.iter().map(|name| self.find(name)).collect()
        };
        let (stops, passed) = (find_all(&trace.stops)?, find_all(&trace.passed)?);
        self.paths.push((stops, None));
        self.passed.extend(passed);
        trace.notes.iter().for_each(|note| self.caption(note));
        Ok(())
    }

    /// Adds a line of text below the board. Control characters are written as escapes.
    pub fn caption(&mut self, line: &str) {
        self.captions.push(text::printable(line).into());
    }

    /// The diagram as an SVG document, which can also stand inside HTML.
    ///
    /// ```
    /// # use diagram::Diagram;
    /// let svg = Diagram::of(&chess::Position::default()).to_svg();
    /// assert!(svg.starts_with("<svg"));
    /// assert!(svg.contains(r#"data-point="e1" data-piece="white king""#));
    /// ```
    pub fn to_svg(&self) -> String {
        svg::Svg::new(self).to_string()
    }

    /// The diagram as lines of text. `[ ]` marks a highlight or an arrow's end, `( )` an arrow's
    /// start and `< >` a piece passed. An empty pocket is `-`, and each check that remains a `+`.
    ///
    /// ```
    /// # use diagram::Diagram;
    /// let mut diagram = Diagram::of(&chaigou::Position::default());
    /// diagram.arrow("c1", "c3")?;
    /// let text = diagram.to_text();
    /// let rows: Vec<_> = text.lines().collect();
    /// assert_eq!(rows[2], " 3   v   v [ v]  v   v");
    /// assert_eq!(rows[3], " 2   .   .   .   .   .");
    /// assert_eq!(rows[4], " 1   .   J ( J)  J   .");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_text(&self) -> String {
        terminal::draw(self, false)
    }

    /// The same, with the pieces in colour by ANSI escapes.
    pub fn to_colored_text(&self) -> String {
        terminal::draw(self, true)
    }

    /// Refuses all but a point of the board itself. A record cannot hold a mark on a pocket.
    pub fn ensure_on_board(&self, point: &str) -> Result<(), SyntaxError> {
        match self.scene.spots[self.find(point)?].count {
            Some(_) => Err(self.unknown(point)),
            None => Ok(()),
        }
    }

    fn find(&self, point: &str) -> Result<usize, SyntaxError> {
        let (point, spots) = (text::tidy("point", point)?, &self.scene.spots);
        let fits = |name: &String| name.eq_ignore_ascii_case(&point);
        // Only their case tells the pockets `N@` and `n@` apart.
        let found = spots.iter().position(|spot| spot.name == point).or_else(|| {
            spots.iter().position(|spot| fits(&spot.name) || spot.alias.iter().any(fits))
        });
        found.ok_or_else(|| self.unknown(&point))
    }

    fn unknown(&self, point: &str) -> SyntaxError {
        let example = self.scene.spots.first().map_or("", |spot| &spot.name);
        SyntaxError::expecting("point", point, messages::a_point(example))
    }
}
