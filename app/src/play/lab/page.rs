//! The page of a finished sweep: its measures, what went wrong, and the runs to watch.

use egui::{Align, Label, Layout, Rect, RichText, Ui, UiBuilder};
use wits_lab::counted;
use wits_lab::stats::amount;
use wits_lab::sweep::Run;
use wits_model::experiment::{Measure, Unit};

use super::findings::{Findings, MOST_CHIPS, View};
use super::{grid, heat, histogram};
use crate::play::opening::Opening;
use crate::theme::{self, icon, size};
use crate::widgets::{self, form};

/// Of the kinds of thing that went wrong.
const MOST_INCIDENTS: usize = 12;

impl Findings {
    /// Gives the run that the designer has asked to see.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Opening> {
        let room = ui.available_rect_before_wrap();
        let column = |ui: &mut Ui, name: &str, from: f32, to: f32| {
            let rect =
                Rect::from_x_y_ranges(room.lerp_inside([from, 0.0]).x..=room.lerp_inside([to, 0.0]).x, room.y_range());
            let mut column = ui.new_child(
                UiBuilder::new()
                    .id_salt(name)
                    .max_rect(rect.shrink2(egui::vec2(10.0, 2.0)))
                    .layout(Layout::top_down(Align::Min)),
            );
            column.shrink_clip_rect(rect);
            column
        };
        let scrolling = || egui::ScrollArea::vertical().auto_shrink(false);
        let clear_of_bar = |ui: &mut Ui| ui.set_max_width(ui.available_width() - size::GAP - 2.0);
        let broken = scrolling().show(&mut column(ui, "measures", 0.0, 0.3), |ui| {
            clear_of_bar(ui);
            for (axis, label) in self.sweep.labels(self.view.combination) {
                form::help(ui, &format!("With {axis}: {label}"));
                ui.add_space(2.0 - ui.spacing().item_spacing.y);
            }
            // What went wrong must not be scrolled out of sight.
            if self.incidents[self.view.combination].is_empty() {
                self.measures(ui);
                return self.incidents(ui);
            }
            let opening = self.incidents(ui);
            self.measures(ui);
            opening
        });
        let picked = scrolling().show(&mut column(ui, "charts", 0.3, 0.72), |ui| {
            clear_of_bar(ui);
            self.charts(ui)
        });
        heat::show(&mut column(ui, "heat", 0.72, 1.0), self);
        broken.inner.or(picked.inner)
    }

    fn measures(&mut self, ui: &mut Ui) {
        let (colors, runs) = (theme::colors(ui), self.results.seeds.count());
        if self.summaries.is_empty() {
            form::help(ui, "It measures nothing. Click Set up, and add a measure.");
        }
        for (position, summary) in self.summaries.iter().enumerate() {
            let estimate = summary.spreads[self.view.combination].as_ref().map(|it| it.estimate);
            let (width, font) = (ui.available_width(), theme::sans(size::SMALL));
            let title = ui.painter().layout(summary.title.clone(), font, colors.text, width - 16.0);
            let (rect, response) =
                ui.allocate_exact_size(egui::vec2(width, title.size().y + 30.0), egui::Sense::click());
            let is_shown = position == self.view.measure;
            let figure = estimate.map_or("in no run".to_owned(), |it| amount(it.mean, &summary.unit));
            let label = format!("{}: {figure}", summary.title);
            response.widget_info(|| egui::WidgetInfo::selected(egui::WidgetType::Button, true, is_shown, &label));
            if is_shown || response.hovered() || response.has_focus() {
                ui.painter().rect_filled(
                    rect,
                    size::RADIUS,
                    if is_shown { colors.selected_fill() } else { colors.card },
                );
            }
            let range = estimate
                .and_then(|it| it.interval)
                .map(|(low, high)| [low, high].map(|it| amount(it, &summary.unit)).join(" to "));
            let some = estimate.filter(|it| it.runs < runs).map(|it| format!("in {}", counted(it.runs, "run", "runs")));
            let detail = range.iter().cloned().chain(some).collect::<Vec<_>>().join(", ");
            let mut inside = rect.shrink2(egui::vec2(8.0, 4.0));
            ui.painter().galley(inside.min, title.clone(), colors.text);
            inside.min.y += title.size().y;
            let put = |text: &str, font, color, at: egui::Vec2| {
                let galley = widgets::one_line(ui, text, font, color, inside.width() - at.x);
                ui.painter().galley(inside.min + at, galley.clone(), color);
                galley.size().x
            };
            let width = put(&figure, theme::bold(size::HEADING), colors.text, egui::vec2(0.0, 2.0));
            put(&detail, theme::sans(size::CAPTION), colors.quiet, egui::vec2(width + 8.0, 6.0));
            let sureness =
                range.map(|it| format!("\nWith 95% confidence, endless runs would give {it}.")).unwrap_or_default();
            if response.on_hover_text(label + &sureness).clicked() {
                self.view = View { measure: position, bar: None, ..self.view };
            }
            ui.add_space(2.0 - ui.spacing().item_spacing.y);
        }
    }

    fn incidents(&self, ui: &mut Ui) -> Option<Opening> {
        let (colors, all, mut opening) = (theme::colors(ui), &self.incidents[self.view.combination], None);
        let small = |ui: &mut Ui, text: String, color| {
            ui.add(Label::new(RichText::new(text).size(size::SMALL).color(color)).wrap())
        };
        ui.add_space(size::GAP);
        if all.is_empty() {
            let met = if self.sweep.experiment().expectations.is_empty() { "" } else { "Every expectation was met. " };
            small(ui, format!("{} {met}Nobody was stuck or flickered.", icon::CHECK_CIRCLE), colors.quiet);
        }
        for (position, (count, cases)) in all.iter().enumerate().take(MOST_INCIDENTS) {
            let (what, runs) = (&cases[0].1.what, counted(*count, "run", "runs"));
            let (mark, color, text) = match cases[0].1.is_broken_expectation {
                true => (icon::X_CIRCLE, colors.error, format!("“{what}” is broken")),
                false => (icon::WARNING, colors.warning, what.clone()),
            };
            small(ui, format!("{mark} {text}, in {runs}."), color);
            ui.push_id(position, |ui| {
                ui.horizontal_wrapped(|ui| {
                    for (run, it) in cases.iter().filter(|(run, _)| chip(ui, format!("Seed {}", run.seed))) {
                        opening = Some(self.opening(run, it.tick, it.who, it.item, &text));
                    }
                })
            });
        }
        if all.len() > MOST_INCIDENTS {
            form::help(ui, &format!("And {} more kinds, which the CSV has.", all.len() - MOST_INCIDENTS));
        }
        opening
    }

    fn charts(&mut self, ui: &mut Ui) -> Option<Opening> {
        let title = &self.summaries.get(self.view.measure)?.title;
        ui.add(Label::new(RichText::new(title).font(theme::bold(size::TEXT))).truncate());
        if self.results.combinations.len() > 1 {
            grid::show(ui, self);
        }
        let View { measure, combination, .. } = self.view;
        let summary = &self.summaries[measure];
        let Some(spread) = &summary.spreads[combination] else {
            form::help(ui, "No run has a value for it. It never came about, or whoever it is about has no such thing.");
            return None;
        };
        let is_flat = summary.unit != Unit::Share && spread.least == spread.most;
        if !is_flat {
            histogram::show(ui, summary, spread, &mut self.view.bar);
        }
        let runs = &self.results.combinations[combination];
        let (caption, offered): (String, Vec<(&Run, f64)>) = match self.view.bar {
            _ if is_flat => (
                format!("Every run gives {}. Watch one:", amount(spread.least, &summary.unit)),
                runs.values(measure).take(MOST_CHIPS).collect(),
            ),
            Some(bar) => (
                format!("Watch a run of “{}”:", histogram::bar_title(summary, bar)),
                runs.values(measure).filter(|(_, value)| summary.bins.of(*value) == bar).take(MOST_CHIPS).collect(),
            ),
            None if spread.outliers.is_empty() => ("Click a bar to watch one of its runs.".to_owned(), Vec::new()),
            None => {
                let run = |seed: u32| &runs.runs[(seed - self.results.seeds.from) as usize];
                let outliers = spread.outliers.iter().take(MOST_CHIPS).map(|(seed, value)| (run(*seed), *value));
                ("Watch an outlier, or click a bar:".to_owned(), outliers.collect())
            }
        };
        form::help(ui, &caption);
        let (mut opening, asked) = (None, &self.sweep.experiment().measures[measure]);
        ui.horizontal_wrapped(|ui| {
            for (run, value) in offered {
                let (is_share, figure) = (summary.unit == Unit::Share, amount(value, &summary.unit));
                if chip(
                    ui,
                    if is_share { format!("Seed {}", run.seed) } else { format!("Seed {}: {figure}", run.seed) },
                ) {
                    let tick =
                        if let Measure::TimeUntil(_) = asked { wits_debugger::tick_at(value) } else { run.ticks };
                    let figure = if is_share { histogram::bar_title(summary, value as usize) } else { figure };
                    opening = Some(self.opening(run, tick, asked.who(), None, &format!("{}: {figure}", summary.title)));
                }
            }
        });
        opening
    }

    fn opening(
        &self,
        run: &Run,
        tick: u32,
        who: Option<wits_model::Id>,
        item: Option<wits_model::Id>,
        what: &str,
    ) -> Opening {
        let labels =
            self.sweep.labels(self.view.combination).into_iter().map(|(axis, label)| format!(", {axis} {label}"));
        let is_stale = self.was_stale();
        let caveat = if is_stale { " The project has changed since, so it may go otherwise now." } else { "" };
        let news = format!("From the lab: seed {}{}. {what}.{caveat}", run.seed, labels.collect::<String>());
        Opening::Take { take: self.sweep.take(self.view.combination, run), tick, who, item, news: Some(news) }
    }
}

/// It moves to the next line, and is not cut short.
fn chip(ui: &mut Ui, text: String) -> bool {
    let width =
        widgets::one_line(ui, &text, theme::sans(size::SMALL), egui::Color32::PLACEHOLDER, f32::INFINITY).size().x;
    if ui.available_size_before_wrap().x < width + 2.0 * ui.spacing().button_padding.x {
        ui.end_row();
    }
    widgets::chip(ui, &text).on_hover_text("Open this run on the timeline").clicked()
}
