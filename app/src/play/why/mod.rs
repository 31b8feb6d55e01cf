//! The Why panel: why the selected thing is as it is at this moment, and the thresholds to drag.

mod cards;
mod knobs;

use std::time::{Duration, Instant};

use egui::{Label, RichText, Ui, UiBuilder};
use wits_debugger::Tick;
use wits_debugger::why::Answer;
use wits_model::{EntryKind, Id, Project};

use super::run::Run;
use crate::theme::{self, icon, size};
use crate::widgets::{self, form};
use crate::{Command, Cx};

/// An answer that takes longer than this is not worked out again during a drag.
const QUICK: Duration = Duration::from_millis(30);

#[derive(Default)]
pub struct Panel {
    asked: Option<Asked>,
    knobs: knobs::Knobs,
    /// Where links have led from, the latest last.
    trail: Vec<(Tick, Id)>,
}

struct Asked {
    question: Question,
    answer: Option<Answer>,
    took: Duration,
}

#[derive(Clone, Copy, PartialEq)]
struct Question {
    item: Id,
    who: Option<Id>,
    moment: (Tick, Option<usize>),
    revision: u64,
    /// An answer says more of a value that is plotted.
    plots: usize,
}

pub fn can_explain(project: &Project, item: Id) -> bool {
    let is_told_of = |kind: &EntryKind| !matches!(kind, EntryKind::List(_) | EntryKind::Timer | EntryKind::Choice(_));
    project.vocabulary.get(item).map_or_else(|| project.part(item).is_some(), |entry| is_told_of(&entry.kind))
}

/// The selection, or else what the watched agent is doing in the open graph.
fn subject(cx: &Cx, run: &Run) -> Option<Id> {
    let selected = cx.focus.selection.only().filter(|item| can_explain(cx.project, *item));
    selected.or_else(|| {
        let view = run.debugger.brain()?.view();
        let all = || view.leaves.iter().chain(view.states.iter().rev().map(|it| &it.id)).map(|it| Id::from_bits(*it));
        all().find(|it| cx.graph().is_some_and(|graph| graph.holds(*it))).or(all().next())
    })
}

impl Panel {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, run: Option<&mut Run>, is_playing: bool) {
        let is_mirror = run.as_ref().is_some_and(|run| run.debugger.is_mirror());
        let Some(run) = run.filter(|run| run.debugger.has_begun() && !is_playing) else {
            let advice = if is_playing || is_mirror {
                "Pause, or drag the timeline, and click any node."
            } else {
                "Press F5 to play. Then pause, and click any node to ask why."
            };
            *self = Self::default();
            return widgets::empty_state(ui, icon::QUESTION, advice);
        };
        if super::teaching::is_by_hand(run) {
            *self = Self::default();
            return widgets::empty_state(
                ui,
                icon::HAND_POINTING,
                "You choose for it at this moment, and its brain stands still.",
            );
        }
        let is_there = run.debugger.tick() == run.debugger.aim();
        if is_there {
            self.ask(ui, cx, run);
        }
        let rest = ui.available_rect_before_wrap();
        let (body, foot) = rest.split_top_bottom_at_y((rest.bottom() - self.knobs.height()).max(rest.top()));
        let body = &mut ui.new_child(UiBuilder::new().id_salt("answer").max_rect(body));
        body.shrink_clip_rect(body.max_rect());
        widgets::scrolling(body, self.asked.as_ref().map(|it| it.question.item), |ui| {
            cards::flags(ui, cx, run);
            match self.asked.take() {
                _ if !is_there => form::help(ui, "Playing the run again…"),
                _ if let (None, Some(diary)) = (run.watched(), run.debugger.diary()) => {
                    let absence = if is_mirror { "was not being recorded" } else { "is not in the scene" };
                    form::help(ui, &format!("{} {absence} at this moment.", diary.name));
                }
                Some(asked @ Asked { answer: Some(_), .. }) => {
                    asked.answer.iter().for_each(|answer| self.answer(ui, cx, run, asked.question.item, answer));
                    self.asked = Some(asked);
                }
                asked => {
                    let is_early = run.debugger.brain().is_none();
                    form::help(
                        ui,
                        if is_early {
                            "Its brain has not started yet. Drag the timeline on."
                        } else {
                            "Click any node, arrow or value to ask why."
                        },
                    );
                    self.asked = asked;
                }
            }
        });
        ui.painter().hline(foot.x_range(), foot.top(), (1.0, theme::colors(ui).card));
        let foot = &mut ui
            .new_child(UiBuilder::new().id_salt("knobs").max_rect(foot.shrink2([size::PADDING.into(), 8.0].into())));
        self.knobs.show(foot, cx, run);
        foot.horizontal(|ui| {
            let refusal = Command::KeepAsTest.refusal(is_mirror);
            let keep = ui.add_enabled(refusal.is_none(), egui::Button::new("Keep this run as a test"));
            let keep = refusal.into_iter().fold(keep, egui::Response::on_disabled_hover_text);
            if keep.on_hover_text(Command::KeepAsTest.tooltip(ui)).clicked() {
                cx.run(Command::KeepAsTest);
            }
            if !self.knobs.is_empty() {
                let help =
                    if is_mirror { "A change cannot reach the past." } else { "Drag, and the run is played again." };
                let help = RichText::new(help).size(size::SMALL);
                ui.add(Label::new(help.color(theme::colors(ui).quiet)).truncate());
            }
        });
    }

    fn ask(&mut self, ui: &Ui, cx: &Cx, run: &Run) {
        let debugger = &run.debugger;
        let moment = (debugger.tick(), debugger.step().map(|(_, step)| step));
        let Some(item) = subject(cx, run) else { return self.asked = None };
        let plots = debugger.series().iter().filter(|it| it.values.len() >= debugger.tick() as usize).count();
        let question = Question { item, who: debugger.watched(), moment, revision: debugger.revision(), plots };
        let is_dragging = ui.dragged_id().is_some();
        if self.asked.as_ref().is_none_or(|it| it.question != question && !(is_dragging && it.took > QUICK)) {
            let (began, answer) = (Instant::now(), debugger.why(cx.analysis, item));
            self.asked = Some(Asked { question, answer, took: began.elapsed() });
        }
        if !is_dragging {
            let knobs = self.asked.iter().flat_map(|it| &it.answer).flat_map(|answer| &answer.knobs);
            self.knobs.offer(cx, run, cx.focus.selection.only(), knobs);
        }
    }

    fn answer(&mut self, ui: &mut Ui, cx: &mut Cx, run: &mut Run, item: Id, answer: &Answer) {
        ui.horizontal_top(|ui| {
            if !self.trail.is_empty()
                && widgets::icon_button(ui, icon::ARROW_LEFT, "Back to the last question").clicked()
                && let Some((tick, item)) = self.trail.pop()
            {
                run.look_into(cx, tick, None, Some(item));
            }
            ui.add(Label::new(RichText::new(&answer.question).font(theme::bold(size::HEADING))).wrap());
        });
        // A game whose frames merely jitter against the timeline's needs no word.
        if let Some(thought) = answer.as_of.filter(|tick| !run.debugger.is_mirror() || tick + 2 < run.debugger.tick()) {
            form::help(
                ui,
                &format!("Its brain last had a turn at {}. This is what it knew then.", wits_debugger::time(thought)),
            );
        }
        for (nth, card) in answer.cards.iter().enumerate() {
            let Some(link) = ui.push_id(nth, |ui| cards::cause(ui, card)).inner else { continue };
            self.trail.push((run.debugger.tick(), item));
            match link.tick {
                Some(tick) => run.look_into(cx, tick, None, Some(link.item)),
                None => cx.point_out(link.item),
            }
        }
    }
}
