//! The list of tests, under the canvas.

use egui::{Align2, Sense, Ui, WidgetInfo, WidgetType, vec2};
use wits_model::testing::Test;

use super::Results;
use crate::play::Play;
use crate::theme::{self, icon, size};
use crate::widgets::{self, form};
use crate::{Command, Cx};

/// For the right end of a tab bar.
pub fn controls(ui: &mut Ui, cx: &mut Cx, results: &Results) {
    if widgets::add_button(ui, "Keep this run").on_hover_text(Command::KeepAsTest.tooltip(ui)).clicked() {
        cx.run(Command::KeepAsTest);
    }
    let mut is_painted = results.shows_coverage;
    if form::switch(ui, "Paint coverage", &mut is_painted).on_hover_text(Command::ShowCoverage.tooltip(ui)).changed() {
        cx.run(Command::ShowCoverage);
    }
    ui.label(egui::RichText::new("Coverage").size(size::SMALL).color(theme::colors(ui).quiet));
}

pub fn list(ui: &mut Ui, cx: &mut Cx, play: &mut Play) {
    let mut tests = cx.project.tests.ordered();
    tests.sort_by_key(|test| play.tests.of(test.id).is_none_or(|report| report.failures.is_empty()));
    widgets::scrolling(ui, "tests", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(-size::GAP);
        if tests.is_empty() {
            form::help(
                ui,
                "Play until an agent does what it should, and keep the run. It is played again after each edit, and fails if the agent no longer does.",
            );
        }
        for test in tests {
            ui.push_id(test.id, |ui| ui.horizontal(|ui| row(ui, cx, play, test)));
            if let Some(failure) = play.tests.of(test.id).and_then(|it| it.failures.first()) {
                let text = format!("Expected “{}”. {}", failure.expected, failure.happened);
                let text = egui::RichText::new(text).size(size::SMALL).color(theme::colors(ui).error);
                let margin = egui::Margin { left: 26, bottom: 4, ..Default::default() };
                egui::Frame::new().inner_margin(margin).show(ui, |ui| ui.add(egui::Label::new(text).wrap()));
            }
        }
    });
}

fn row(ui: &mut Ui, cx: &mut Cx, play: &mut Play, test: &Test) {
    let (colors, failure) = (theme::colors(ui), play.tests.of(test.id).and_then(|it| it.failures.first()).cloned());
    let (mark, color, state) = match &failure {
        _ if play.tests.is_due(test.id) => (icon::HOURGLASS_MEDIUM, colors.quiet, "running"),
        Some(_) => (icon::X_CIRCLE, colors.error, "fails"),
        None => (icon::CHECK_CIRCLE, colors.running, "passes"),
    };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width() - size::ROW - size::GAP, size::ROW), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("{} {state}", test.name)));
    // The tab opens a frame or two after a new test is revealed.
    if cx.focus.selection.contains(test.id) && play.tests.of(test.id).is_none() {
        response.scroll_to_me(None);
    }
    let (painter, is_selected) = (ui.painter(), cx.focus.selection.contains(test.id));
    if is_selected || response.hovered() {
        painter.rect_filled(rect, size::RADIUS, if is_selected { colors.selected_fill() } else { colors.card });
    }
    painter.text(rect.left_center() + vec2(12.0, 0.0), Align2::CENTER_CENTER, mark, theme::sans(size::ICON), color);
    let detail = format!("{} · {} s", cx.project.name_of(test.take.venue.id()), test.take.seconds);
    let mut left = rect.left() + 26.0;
    for (text, font, ink) in [(&test.name, size::TEXT, colors.text), (&detail, size::SMALL, colors.quiet)] {
        let galley = widgets::one_line(ui, text, theme::sans(font), ink, rect.right() - left);
        let place = egui::pos2(left, rect.center().y - galley.size().y / 2.0);
        left += galley.size().x + 2.0 * size::GAP;
        painter.galley(place, galley, ink);
    }
    let response = if failure.is_some() { response.on_hover_text("Click to go to where it fails") } else { response };
    match failure.filter(|failure| failure.tick > 0) {
        Some(failure) if response.clicked() => play.open_test(test, Some(&failure)),
        _ if response.clicked() => cx.reveal(test.id),
        _ => {}
    }
    if widgets::icon_button(ui, icon::PLAY, &format!("Watch {}", test.name)).clicked() {
        play.open_test(test, None);
    }
}
