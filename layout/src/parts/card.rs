//! What a card says, and how much room that takes.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use wits_model::{GraphKind, Id, Slot};

use crate::Figure;
use crate::fonts::Style;

const PADDING: f32 = 12.0;
const TITLE_HEIGHT: f32 = 36.0;
const LINE_HEIGHT: f32 = 17.0;
const FIGURE_HEIGHT: f32 = 30.0;
/// The room under a figure for the numbers at its ends.
const AXIS_HEIGHT: f32 = 18.0;
const METER_HEIGHT: f32 = 5.0;
/// The room after a vote's line for its present degree.
const VOTE_BAR: f32 = 36.0;
/// The room after a clause for whether it holds.
const CLAUSE_SIGN: f32 = 14.0;
const WIDEST_TEXT: f32 = 320.0;
/// The width of the chip that opens a used graph.
pub(crate) const CHIP: f32 = 18.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub mark: Option<Mark>,
    pub title: String,
    pub lines: Vec<Line>,
    /// Under the lines.
    pub figure: Option<Box<Figure>>,
    /// Whether it ends in a bar for its score or degree.
    pub has_meter: bool,
    /// Room kept beside the title for an age or a count, so that nothing moves when the graph runs.
    pub(crate) spare: f32,
    pub(crate) least: Vec2,
}

/// The sign before a title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A bar in the colour of this kind of graph, on its questions or rules.
    Bar(GraphKind),
    Parallel,
    Final {
        failed: bool,
    },
    History {
        deep: bool,
    },
    Chance,
    /// One letter in a ring, on a task that has children.
    Sign(&'static str),
    Goal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
}

/// What a line of a card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Part of the node's activity.
    Activity,
    /// Anything else about the node.
    Remark,
    /// Part of this piece of the node's code.
    Code(Slot),
    /// One of the parts that `and` joins in the node's condition.
    Clause(usize),
    /// It runs this other graph.
    Runs(Id, GraphKind),
    /// This arrow, which has no target.
    Reaction(Id),
    /// A wire brings a vote, which may count against the rule.
    Vote { wire: Id, vote: Id, against: bool },
    /// It gives way to present values while the graph runs.
    Reading,
    /// What an import kept as text.
    Remnant,
    /// What a folded container holds.
    Folded,
}

impl Line {
    pub(crate) fn new(text: &str, tone: Tone) -> Self {
        Self { text: Style::Code.fitted(text, WIDEST_TEXT), tone }
    }

    pub(crate) fn width(&self) -> f32 {
        let after = match self.tone {
            Tone::Runs(..) => CHIP + 6.0,
            Tone::Vote { .. } => VOTE_BAR + 8.0,
            Tone::Clause(_) => CLAUSE_SIGN,
            _ => 0.0,
        };
        Style::Code.width(&self.text) + after
    }
}

impl Mark {
    fn width(self) -> f32 {
        match self {
            Self::Bar(_) => 10.0,
            _ => 24.0,
        }
    }
}

impl Card {
    pub(crate) fn new(mark: Option<Mark>, title: &str, lines: Vec<Line>) -> Self {
        Self { mark, title: Style::Title.fitted(title, WIDEST_TEXT), lines, ..Self::default() }
    }

    /// The room that the words alone take, from the card's corner.
    pub(crate) fn text_size(&self) -> Vec2 {
        let lines = self.lines.iter().map(Line::width);
        let height = if self.lines.is_empty() { 0.0 } else { self.lines.len() as f32 * LINE_HEIGHT + 3.0 };
        vec2((lines.fold(self.title_width(), f32::max) + 2.0 * PADDING).ceil(), TITLE_HEIGHT + height)
    }

    pub(crate) fn size(&self) -> Vec2 {
        let figure = if self.figure.is_some() { FIGURE_HEIGHT + AXIS_HEIGHT } else { 0.0 };
        let size = self.text_size() + vec2(0.0, figure + if self.has_meter { METER_HEIGHT + 6.0 } else { 0.0 });
        let size = size.max(vec2(self.title_width() + self.spare + 2.0 * PADDING, 0.0)).max(self.least);
        // Even sizes keep centres on whole points, and a few widths look calmer than many.
        vec2((size.x / 16.0).ceil() * 16.0, (size.y / 2.0).ceil() * 2.0)
    }

    pub(crate) fn title_width(&self) -> f32 {
        self.mark.map_or(0.0, Mark::width) + Style::Title.width(&self.title)
    }

    /// The row that holds the mark and the title, on a card with this outline.
    pub(crate) fn title_row(&self, outline: Rect, centred: bool) -> Rect {
        let middle = if centred { outline.center().y } else { outline.top() + TITLE_HEIGHT / 2.0 };
        row(outline, middle, 20.0)
    }

    /// Where the title begins in its row, at the middle of its height.
    pub fn title_start(&self, row: Rect) -> Pos2 {
        row.left_center() + vec2(self.mark.map_or(0.0, Mark::width), 0.0)
    }

    /// Whether its title is all that it has.
    pub(crate) fn is_bare(&self) -> bool {
        self.lines.is_empty() && self.figure.is_none() && !self.has_meter
    }

    /// Where the figure is drawn, on a card with this outline.
    pub fn plot(outline: Rect) -> Rect {
        row(outline, outline.bottom() - AXIS_HEIGHT - FIGURE_HEIGHT / 2.0, FIGURE_HEIGHT)
    }

    pub fn meter(outline: Rect) -> Rect {
        row(outline, outline.bottom() - 9.0 - METER_HEIGHT / 2.0, METER_HEIGHT)
    }

    /// The bar at the end of a vote's row.
    pub fn vote_bar(row: Rect) -> Rect {
        Rect::from_center_size(row.right_center() - vec2(VOTE_BAR / 2.0, 0.0), vec2(VOTE_BAR, 4.0))
    }

    pub(crate) fn line_row(outline: Rect, line: usize) -> Rect {
        row(outline, outline.top() + TITLE_HEIGHT + 4.0 + line as f32 * LINE_HEIGHT, LINE_HEIGHT)
    }
}

fn row(outline: Rect, middle: f32, height: f32) -> Rect {
    Rect::from_center_size(pos2(outline.center().x, middle), vec2(outline.width() - 2.0 * PADDING, height))
}
