//! What to learn from a table, and how.

use egui::Ui;
use wits_model::Project;

use super::Asked;
use super::columns::set_among;
use super::recipe::Kind;
use crate::widgets::form;

const SHARES: [u8; 4] = [10, 20, 30, 50];

/// Gives the name of another sheet of the workbook, if one is picked.
pub(super) fn show(
    ui: &mut Ui,
    project: Option<&Project>,
    Asked { grid, reading, recipe }: &mut Asked,
) -> Option<String> {
    form::pick(ui, "Learn", &mut recipe.kind, Kind::all(project));
    let sheet = grid.sheets.as_ref().filter(|(names, _)| names.len() > 1).and_then(|(names, present)| {
        let mut sheet = *present;
        form::pick(ui, "Sheet", &mut sheet, names.iter().enumerate()).then(|| names[sheet].clone())
    });
    if form::pick(ui, "Decide", &mut reading.target, grid.headings().iter().map(|it| &it.name).enumerate()) {
        set_among(&mut reading.left_out, reading.target, false);
    }
    recipe.show(ui, project);
    let shares = SHARES.map(|share| (share, format!("{share}% of the rows")));
    form::pick(ui, "Hold out", &mut recipe.hold_out.percent, [(0, "No rows".to_owned())].into_iter().chain(shares));
    sheet
}
