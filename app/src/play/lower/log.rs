//! What the watched agent did, in plain words.

use egui::{Align2, Color32, Sense, Ui, WidgetInfo, WidgetType, vec2};
use wits_debugger::{Line, Tick};
use wits_model::Id;
use wits_runtime::Op;
use wits_sandbox::{DT, What, Words};

use crate::Cx;
use crate::play::run::Run;
use crate::theme::{self, Palette, icon, size};
use crate::widgets::{self, form, named};

const LINE: f32 = 19.0;
const TIME_COLUMN: f32 = 74.0;

#[derive(Default)]
pub struct Log {
    hidden: Vec<Sort>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    States,
    Rules,
    Actions,
    Events,
    /// Never hidden.
    Notable,
}

const ROOM_FOR_FILTERS: f32 = 760.0;
const FILTERS: [(Sort, &str); 4] =
    [(Sort::States, "States"), (Sort::Rules, "Rules"), (Sort::Actions, "Actions"), (Sort::Events, "Events")];

impl Log {
    /// For the right end of a tab bar.
    pub fn controls(&mut self, ui: &mut Ui) {
        if ui.available_width() > ROOM_FOR_FILTERS {
            self.filters(ui);
        } else {
            widgets::menu(&widgets::icon_button(ui, icon::FUNNEL, "Choose what is logged"), |ui| self.filters(ui));
        }
    }

    /// It goes as far as the moment on show.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, run: Option<&mut Run>) {
        let advice = match &run {
            Some(run) if run.debugger.is_mirror() => "What the game's watched agent does is listed here.",
            _ => "Press F5 to play. What the watched agent does is listed here. Click an agent to watch it.",
        };
        let Some(run) = run.filter(|run| run.debugger.diary().is_some()) else {
            return widgets::scrolling(ui, "advice", |ui| form::help(ui, advice));
        };
        let (words, now, mut asked) = (run.words(cx.project), run.debugger.tick(), None);
        let lines = run.debugger.diary().into_iter().flat_map(|diary| diary.until(now));
        let lines: Vec<&Line> =
            lines.filter(|line| sort(&line.what).is_some_and(|it| !self.hidden.contains(&it))).collect();
        ui.add_space(size::GAP / 2.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = egui::ScrollArea::vertical().id_salt(("log", run.debugger.watched())).auto_shrink(false);
        area.stick_to_bottom(true).min_scrolled_height(0.0).show_rows(ui, LINE, lines.len(), |ui, rows| {
            for line in &lines[rows] {
                let (response, item) = (row(ui, words, line, now), subject(&line.what));
                if response.double_clicked() {
                    asked = Some((line.first, item));
                } else if let Some(item) =
                    item.filter(|item| response.clicked() && words.project.title(*item).is_some())
                {
                    cx.reveal(item);
                }
            }
        });
        asked.into_iter().for_each(|(tick, item)| run.look_into(cx, tick, None, item));
    }

    fn filters(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 0.0;
        let mut filters = FILTERS;
        if ui.layout().is_horizontal() {
            // The tab bar fills from its right end.
            filters.reverse();
        }
        for (sort, name) in filters {
            let (colors, shown) = (theme::colors(ui), !self.hidden.contains(&sort));
            let (mark, color) = if shown { (icon::CHECK_SQUARE, colors.quiet) } else { (icon::SQUARE, colors.wire) };
            let text = egui::RichText::new(format!("{mark} {name}")).size(size::SMALL).color(color);
            let button = ui.add(egui::Button::new(text).small().frame_when_inactive(false));
            if named(button, &format!("Log {}", name.to_lowercase())).clicked() {
                if shown { self.hidden.push(sort) } else { self.hidden.retain(|hidden| *hidden != sort) }
            }
        }
    }
}

fn row(ui: &mut Ui, words: Words, line: &Line, now: Tick) -> egui::Response {
    let (mut text, last) = (words.happening(&line.what), line.last.min(now));
    if last > line.first {
        text += &format!("  (in every tick for {} s)", Words::number((last - line.first + 1) as f32 * DT));
    }
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), LINE), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &text));
    let (colors, painter) = (theme::colors(ui), ui.painter());
    if response.hovered() {
        painter.rect_filled(rect, 0.0, colors.card);
    }
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    let time = wits_debugger::time(line.first);
    painter.text(at(TIME_COLUMN), Align2::RIGHT_CENTER, time, theme::mono(size::CAPTION), colors.wire);
    let (mark, color) = look(&line.what, colors);
    painter.text(at(TIME_COLUMN + 18.0), Align2::CENTER_CENTER, mark, theme::sans(size::SMALL), color);
    let galley = widgets::one_line(ui, &text, theme::sans(size::SMALL), color, rect.width() - TIME_COLUMN - 44.0);
    let is_cut = galley.elided;
    painter.galley(at(TIME_COLUMN + 32.0) - vec2(0.0, galley.size().y / 2.0), galley, color);
    if is_cut { response.on_hover_text(text) } else { response }
}

/// None for what is never logged.
fn sort(what: &What) -> Option<Sort> {
    Some(match what {
        What::Detail(_) => return None,
        What::Entered(_) | What::Left(_) | What::Took(_) | What::Chose(_) => Sort::States,
        What::Suspended(_) | What::Resumed(_) | What::GaveUp(_) => Sort::States,
        What::Fired(_) => Sort::Rules,
        What::Command { .. } | What::Done { .. } | What::Failed { .. } | What::Handled(_) => Sort::Actions,
        What::Told(_) | What::Dropped(_) | What::Met(_) | What::Given { .. } => Sort::Events,
        What::Born { .. } | What::Removed | What::Remark(_) => Sort::Notable,
        What::Fault(_) | What::Edited | What::Finished | What::Died | What::Respawned => Sort::Notable,
    })
}

/// What a click on the line brings into view.
pub fn subject(what: &What) -> Option<Id> {
    match what {
        What::Entered(item) | What::Left(item) | What::Took(item) | What::Chose(item) | What::Fired(item) => {
            Some(*item)
        }
        What::Suspended(node) | What::Resumed(node) | What::GaveUp(node) => Some(*node),
        What::Told(item) | What::Dropped(item) | What::Met(item) | What::Given { entry: item, .. } => Some(*item),
        What::Born { .. } | What::Removed | What::Remark(_) | What::Detail(_) | What::Handled(_) => None,
        What::Command { action, .. } | What::Done { action, .. } | What::Failed { action, .. } => Some(*action),
        What::Fault(_) | What::Edited | What::Finished | What::Died | What::Respawned => None,
    }
}

pub fn look(what: &What, colors: &Palette) -> (&'static str, Color32) {
    match what {
        What::Entered(_) | What::Resumed(_) => (icon::SIGN_IN, colors.running),
        What::Left(_) => (icon::SIGN_OUT, colors.quiet),
        What::Suspended(_) => (icon::PAUSE, colors.quiet),
        What::Took(_) => (icon::ARROW_RIGHT, colors.text),
        What::Chose(_) => (icon::TREE_STRUCTURE, colors.tree),
        What::Fired(_) => (icon::LIGHTNING, colors.rules),
        What::Told(_) => (icon::BELL, colors.selected),
        What::Dropped(_) => (icon::BELL_SLASH, colors.quiet),
        What::Command { op: Op::Cancel, .. } => (icon::STOP, colors.quiet),
        What::Command { .. } => (icon::PLAY, colors.text),
        What::Done { .. } | What::Finished => (icon::CHECK, colors.quiet),
        What::Failed { .. } | What::GaveUp(_) => (icon::X, colors.warning),
        What::Fault(_) => (icon::X_CIRCLE, colors.error),
        What::Edited => (icon::PENCIL_SIMPLE, colors.selected),
        What::Died | What::Removed => (icon::SKULL, colors.warning),
        What::Remark(_) => (icon::PLUGS_CONNECTED, colors.quiet),
        What::Handled(_) => (icon::HAND_POINTING, colors.selected),
        What::Born { .. } => (icon::BABY, colors.text),
        What::Met(_) => (icon::HANDSHAKE, colors.selected),
        What::Given { .. } | What::Detail(_) => (icon::SLIDERS, colors.selected),
        What::Respawned => (icon::HEART, colors.text),
    }
}
