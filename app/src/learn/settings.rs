//! What to decide, and how far to grow the tree.

use egui::Ui;
use wits_lab::tree::Options;

use super::Asked;
use super::columns::set_among;
use crate::widgets::{self, form};

const DEPTHS: [usize; 11] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16];
const SHARES: [u8; 4] = [10, 20, 30, 50];

/// Gives the name of another sheet of the workbook, if one is picked.
pub(super) fn show(ui: &mut Ui, Asked { grid, reading, options, hold_out }: &mut Asked) -> Option<String> {
    let sheet = grid.sheets.as_ref().filter(|(names, _)| names.len() > 1).and_then(|(names, present)| {
        let mut sheet = *present;
        form::pick(ui, "Sheet", &mut sheet, names.iter().enumerate()).then(|| names[sheet].clone())
    });
    if form::pick(ui, "Decide", &mut reading.target, grid.headings().iter().map(|it| &it.name).enumerate()) {
        set_among(&mut reading.left_out, reading.target, false);
    }
    growth(ui, options);
    let shares = SHARES.map(|share| (share, format!("{share}% of the rows")));
    form::pick(ui, "Hold out", &mut hold_out.percent, [(0, "No rows".to_owned())].into_iter().chain(shares));
    sheet
}

pub(super) fn growth(ui: &mut Ui, options: &mut Options) {
    let depths = DEPTHS.map(|depth| (Some(depth), format!("At most {}", widgets::counted(depth, "question"))));
    form::pick(ui, "Depth", &mut options.depth, [(None, "No limit".to_owned())].into_iter().chain(depths));
    form::toggle(ui, "Prune", &mut options.prune, "Drop questions that seem to fit only chance");
}
