//! The table's columns, one to a line: whether it is used, what it holds, and how much it tells.

use egui::{Align, Label, Layout, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, vec2};
use wits_importers::table::{Grid, Heading, Row, Values};
use wits_lab::counted;
use wits_lab::tree::Learned;

use super::Asked;
use super::work::{Found, Outcome};
use crate::theme::{self, icon, size};
use crate::widgets::{self, form};

const ROWS_GLANCED_AT: usize = 200;
const VALUES_SHOWN: usize = 8;
const LINE: f32 = size::ROW + 4.0;
/// Where each part of a line ends, as a share of its width: the name, the type, the values and the gain.
const ENDS: [f32; 4] = [0.28, 0.45, 0.75, 1.0];

pub(super) struct Glance {
    pub name: String,
    pub first_values: String,
    noun: &'static str,
}

pub(super) fn glances(grid: &Grid) -> Vec<Glance> {
    let rows: Vec<Row> = grid.rows().take(ROWS_GLANCED_AT).collect();
    let glance = |(column, heading): (usize, &Heading)| {
        let cells = rows.iter().take(VALUES_SHOWN).map(|row| row.cell(column));
        let values: Vec<String> =
            cells.map(|it| if it.is_empty() { "?" } else { it }.chars().take(40).collect()).collect();
        // Only numbers can be at fault.
        let noun = Values::read(&rows, column, grid.decimal).map_or("number", |values| values.noun());
        Glance { name: heading.name.clone(), first_values: values.join(" · ").replace('\n', " "), noun }
    };
    grid.headings().iter().enumerate().map(glance).collect()
}

pub(super) fn show(ui: &mut Ui, glances: &[Glance], asked: &mut Asked, outcome: Option<&Outcome>, height: f32) {
    let found = outcome.and_then(Outcome::found);
    let (rows, columns) =
        (counted(asked.grid.rows().len(), "row", "rows"), counted(glances.len(), "column", "columns"));
    form::help(ui, &format!("{rows} of {columns}, under the header in row {}.", asked.grid.header_row));

    let [name, holds, values, gain] = &mut parts(ui, "captions", ENDS);
    for (ui, text) in [(name, "Column"), (holds, "Holds"), (values, "First values")] {
        ui.label(widgets::caption(ui, text));
    }
    gain.label(widgets::caption(gain, "Gain, in bits")).on_hover_text(
        "How much asking this first would tell of the answer. A full bar settles it. A tree asks the greatest first.",
    );
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt("columns").max_height(height - 2.0 * LINE).auto_shrink([false, true]);
        area.show_rows(ui, LINE, glances.len(), |ui, shown| {
            shown.for_each(|column| line(ui, column, &glances[column], asked, found));
        });
    });
}

/// Takes the room for one line, and cuts it up at these shares of its width.
pub(super) fn parts<const N: usize>(ui: &mut Ui, salt: impl egui::AsIdSalt + Copy, ends: [f32; N]) -> [Ui; N] {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), LINE));
    ui.painter().hline(line.x_range(), line.bottom() - 0.5, (1.0, theme::colors(ui).card));
    std::array::from_fn(|part| {
        let start = part.checked_sub(1).map_or(0.0, |before| ends[before]);
        let [left, right] = [start, ends[part]].map(|share| line.left() + line.width() * share);
        let rect = Rect::from_x_y_ranges(left..=right - 2.0 * size::GAP, line.y_range());
        ui.new_child(UiBuilder::new().id_salt((salt, part)).max_rect(rect).layout(Layout::left_to_right(Align::Center)))
    })
}

fn line(ui: &mut Ui, column: usize, glance: &Glance, asked: &mut Asked, found: Option<&Found>) {
    let (colors, reading) = (theme::colors(ui), &mut asked.reading);
    let [name, holds, values, gain] = &mut parts(ui, column, ENDS);
    let (is_target, mut is_used) = (reading.target == column, !reading.left_out.contains(&column));
    if is_target {
        name.add_sized([30.0, size::ROW], Label::new(RichText::new(icon::TARGET).size(size::ICON).color(colors.tree)));
    } else if form::switch(name, &format!("Learn from {}", glance.name), &mut is_used).changed() {
        set_among(&mut reading.left_out, column, !is_used);
    }
    name.add(
        Label::new(RichText::new(&glance.name).color(if is_used { colors.text } else { colors.quiet })).truncate(),
    );
    let quiet = |text: &str| Label::new(RichText::new(text).size(size::SMALL).color(colors.quiet)).truncate();
    values.add(quiet(&glance.first_values));
    if is_target {
        holds.label(RichText::new("the answer").color(colors.tree));
        found.into_iter().for_each(|it| _ = gain.add(quiet(&format!("of {:.3} in all", it.fit.gains().entropy))));
        return;
    }

    let sense = found.and_then(|it| Some((it, it.examples.senses().iter().position(|it| it.name == glance.name)?)));
    let mut is_choice = reading.choices.contains(&column);
    // The whole column may hold more than its first rows do.
    let noun = sense.filter(|_| !is_choice).map_or(glance.noun, |(found, at)| found.examples.senses()[at].kind.noun());
    if noun == "choice" && !is_choice {
        holds.add_space(holds.spacing().button_padding.x);
        holds.label(noun);
    } else if form::dropdown(
        holds,
        &format!("{} holds", glance.name),
        &mut is_choice,
        [(false, noun), (true, "choice")],
    ) {
        set_among(&mut reading.choices, column, is_choice);
    }
    match sense.filter(|_| is_used) {
        Some((found, sense)) => bar(gain, &glance.name, found.fit.gains(), sense),
        None if is_used => {}
        None => _ = gain.add(quiet("left out")),
    }
}

pub(super) fn bar(ui: &mut Ui, name: &str, tree: &Learned, sense: usize) {
    let colors = theme::colors(ui);
    let text = format!("{:.3}", tree.gains[sense]);
    ui.label(RichText::new(&text).font(theme::mono(size::CODE)));
    let (track, response) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::ProgressIndicator, true, format!("{name} gains {text}")));
    let share = if tree.entropy > 0.0 { (tree.gains[sense] / tree.entropy) as f32 } else { 0.0 };
    let color = if tree.root() == Some(sense) { colors.tree } else { colors.wire };
    ui.painter().rect_filled(track, 4, colors.canvas);
    ui.painter().rect_filled(track.with_max_x(track.left() + track.width() * share), 4, color);
}

pub fn set_among<T: PartialEq>(items: &mut Vec<T>, item: T, is_among: bool) {
    items.retain(|other| *other != item);
    items.extend(is_among.then_some(item));
}
