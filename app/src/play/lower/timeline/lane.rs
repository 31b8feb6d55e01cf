//! One lane: what an agent was doing, with its events and its troubles; or the designer's own moves.

use egui::{Align2, Color32, Painter, Pos2, Rangef, Rect, Shape, Stroke, StrokeKind, Ui, pos2, vec2};
use foldhash::HashMap;
use wits_debugger::{Diary, Line, Recording, Tick, time};
use wits_model::scene::PLAYER;
use wits_model::testing::{Act, Manner};
use wits_model::world;
use wits_model::{Id, Project};
use wits_sandbox::{What, Words};

use super::Axis;
use crate::play::lower::log;
use crate::play::run::Run;
use crate::theme::{self, Palette, icon, size};
use crate::widgets;

pub const BAR: f32 = 18.0;
/// Above a bar, for its marks.
pub const HEADROOM: f32 = 4.0;
/// Under it, for the earlier run.
pub const GHOST: f32 = 13.0;

/// All that drawing one lane needs.
pub struct Lane<'a> {
    pub painter: Painter,
    pub ui: &'a Ui,
    pub colors: &'static Palette,
    pub words: Words<'a>,
    pub places: &'a HashMap<Id, usize>,
    pub axis: Axis,
    pub bar: Rangef,
    pub pointer: Option<Pos2>,
    pub tip: Vec<String>,
}

fn doing(project: &Project, leaves: &[Id]) -> String {
    leaves.iter().take(4).map(|leaf| project.name_of(*leaf)).collect::<Vec<_>>().join(" · ")
}

impl Lane<'_> {
    pub fn paint(&mut self, run: &Run, agent: Id) {
        let recording = run.debugger.recording();
        self.painter.rect_filled(self.stretch(0, recording.length(), self.bar), 4.0, self.colors.canvas);
        if agent == PLAYER {
            self.moves(recording);
        }
        if let Some(diary) = recording.journal.diary(agent) {
            self.stints(diary, 0..recording.played(), false);
            self.happenings(diary, recording.played());
        }
        if let Some((earlier, difference)) = run.debugger.earlier().zip(run.debugger.difference()) {
            let end = earlier.played().min(recording.played());
            let both = [earlier, recording].map(|run| run.journal.diary(agent).map(Diary::stints).unwrap_or_default());
            let [before, now] = both.map(|stints| &stints[..stints.partition_point(|stint| stint.from <= end)]);
            (earlier.journal.diary(agent).filter(|_| before != now || earlier.played() > end).into_iter())
                .for_each(|diary| self.stints(diary, difference.tick..earlier.played(), true));
        }
        for flag in recording.flags().iter().filter(|flag| flag.who == agent) {
            let rect = self.stretch(flag.first, flag.last, self.bar);
            self.painter.rect_stroke(rect.expand(1.0), 4.0, (1.5, self.colors.warning), StrokeKind::Middle);
            let badge = pos2(rect.left().max(self.axis.across.min + 4.0), self.bar.min + 1.0);
            self.painter.circle_filled(badge, 6.5, self.colors.warning);
            self.painter.text(badge, Align2::CENTER_CENTER, "!", theme::bold(size::CAPTION), self.colors.on_bright);
            self.explain(rect.expand(5.0), |words| {
                format!("{} It {}. Click for the cure.", icon::WARNING, flag.trouble.predicate(words.project))
            });
        }
    }

    fn stretch(&self, from: Tick, to: Tick, down: Rangef) -> Rect {
        let within = self.axis.across.expand(20.0);
        Rect::from_x_y_ranges(within.clamp(self.axis.x(from))..=within.clamp(self.axis.x(to)), down)
    }

    fn explain(&mut self, rect: Rect, text: impl FnOnce(Words) -> String) {
        const MOST_LINES: usize = 8;
        if self.pointer.is_some_and(|pointer| rect.contains(pointer)) && self.tip.len() < MOST_LINES {
            self.tip.push(text(self.words));
        }
    }

    fn color(&self, leaf: Id) -> Color32 {
        let it = self.colors;
        let hues = [
            it.selected,
            it.quiet,
            it.running,
            it.warning,
            it.rules,
            it.error,
            it.tree,
            it.selected.lerp_to_gamma(it.running, 0.5),
        ];
        let own = self.words.project.graph_of(leaf).and_then(|graph| graph.look(leaf).tint);
        own.map_or(hues[self.places.get(&leaf).unwrap_or(&0) % hues.len()], |tint| it.tint(tint))
    }

    fn stints(&mut self, diary: &Diary, during: std::ops::Range<Tick>, is_ghost: bool) {
        let (stints, shown, end) = (diary.stints(), self.axis.ticks(), diary.left.unwrap_or(Tick::MAX).min(during.end));
        let down = if is_ghost { Rangef::new(self.bar.max + 2.0, self.bar.max + GHOST) } else { self.bar };
        let first = stints.partition_point(|stint| stint.from <= during.start.max(*shown.start())).saturating_sub(1);
        let mut drawn_to = f32::MIN;
        for (position, stint) in
            stints.iter().enumerate().skip(first).take_while(|(_, it)| it.from <= end.min(*shown.end()))
        {
            let until = stints.get(position + 1).map_or(end, |next| next.from.min(end));
            let rect = self.stretch(stint.from.max(during.start), until, down);
            // Of several within one pixel, the first stands for all.
            let Some(leaf) = stint.leaves.first().filter(|_| rect.right() > drawn_to) else { continue };
            let rect = rect.with_max_x((rect.right() - 1.0).max(rect.left() + 1.0));
            let (color, colors) = (self.color(*leaf), self.colors);
            drawn_to = rect.right() + 0.5;
            self.painter.rect_filled(rect, 4.0, colors.panel.lerp_to_gamma(color, if is_ghost { 0.14 } else { 0.4 }));
            let (text, room) =
                (|| doing(self.words.project, &stint.leaves), rect.with_min_x(rect.left().max(self.axis.across.min)));
            if room.width() > 26.0 {
                let (font, ink) = if is_ghost { (10.0, colors.quiet) } else { (size::SMALL, colors.text) };
                let galley = widgets::one_line(self.ui, &text(), theme::sans(font), ink, room.width() - 8.0);
                self.painter.galley(room.left_center() + vec2(5.0, -galley.size().y / 2.0), galley, ink);
            }
            let lead = if is_ghost { "In the earlier run: " } else { "" };
            self.explain(rect, |words| {
                format!("{lead}{}, from {} to {}", doing(words.project, &stint.leaves), time(stint.from), time(until))
            });
        }
    }

    /// A brain that is only a chain of rules has no stints, so its firings are marked.
    fn happenings(&mut self, diary: &Diary, played: Tick) {
        let (shown, marks_rules) = (self.axis.ticks(), diary.stints().is_empty());
        let is_marked = |line: &&Line| match line.what {
            What::Told(_) | What::Dropped(_) | What::Died | What::Respawned | What::Born { .. } | What::Met(_) => true,
            What::Fired(_) => marks_rules,
            _ => false,
        };
        let (mut last_x, mut written_to) = (f32::MIN, f32::MIN);
        for line in
            diary.until(played.min(*shown.end())).iter().filter(|line| line.last >= *shown.start()).filter(is_marked)
        {
            let x = self.axis.x(line.first);
            let color = if line.what == What::Died { self.colors.error } else { log::look(&line.what, self.colors).1 };
            if let What::Fired(rule) = line.what {
                let rect = self.stretch(line.first, line.last, self.bar.shrink(3.0));
                if x > last_x + 1.0 || rect.width() > 2.0 {
                    self.painter.rect_filled(
                        rect.with_max_x(rect.right().max(x + 2.0)),
                        1.0,
                        self.color(rule).gamma_multiply(0.6),
                    );
                }
                if x > written_to {
                    let (at, name) = (pos2(x + 5.0, self.bar.center()), self.words.name(rule));
                    written_to = self
                        .painter
                        .text(at, Align2::LEFT_CENTER, name, theme::sans(size::CAPTION), self.colors.text)
                        .right()
                        + 4.0;
                }
            } else if x > last_x + 1.0 || !matches!(line.what, What::Told(_)) {
                self.mark(x, color);
            }
            last_x = x;
            let near = Rect::from_x_y_ranges(x - 4.0..=self.axis.x(line.last) + 4.0, self.bar.expand(HEADROOM));
            self.explain(near, |words| format!("{}  {}", time(line.first), words.happening(&line.what)));
        }
    }

    fn mark(&self, x: f32, color: Color32) {
        let top = self.bar.min - HEADROOM + 1.0;
        let corners = vec![pos2(x - 3.5, top), pos2(x + 3.5, top), pos2(x, top + 7.0)];
        self.painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
    }

    fn moves(&mut self, recording: &Recording) {
        let mut walking = None;
        let end = wits_model::testing::Move { tick: recording.length(), act: Act::let_go() };
        for it in recording.moves().iter().chain([&end]) {
            let what = match &it.act {
                Act::Steer { walk, shoot, .. } => {
                    if let Some(since) =
                        std::mem::replace(&mut walking, (*walk != Default::default()).then_some(it.tick))
                    {
                        let rect = self.stretch(since, it.tick, self.bar.shrink(6.0));
                        self.painter.rect_filled(rect, 0.0, self.colors.selected.gamma_multiply(0.6));
                        self.explain(rect.expand2(vec2(0.0, 6.0)), |_| "You walk".to_owned());
                    }
                    if !shoot {
                        continue;
                    }
                    "You shoot"
                }
                Act::Block { line: Some(world::Line::High) } => "You block high",
                Act::Block { line: Some(world::Line::Middle) } => "You block middle",
                Act::Block { line: Some(world::Line::Low) } => "You block low",
                Act::Block { line: None } => continue,
                Act::Seize { .. } => "You take an agent over",
                Act::Choose { pick, .. } if pick.manner == Manner::Repeated => continue,
                Act::Choose { .. } => "You choose an action",
                Act::GiveBack { .. } => "You give an agent back",
                Act::Throw => "You throw a stone",
                Act::Noise { .. } => "You make a noise",
                Act::Put { .. } => "You move a body",
                Act::Hold { .. } | Act::Release { .. } => "You set a sense",
                Act::Post { .. } => "You post an event",
                Act::Report { .. } => "You end an action",
                Act::Set { .. } => "A setting is changed for this run",
                Act::Vary { .. } => "The variant is changed for this run",
                Act::Drive { .. } => "The player is handed over for this run",
            };
            let x = self.axis.x(it.tick);
            self.mark(x, self.colors.text);
            self.explain(Rect::from_x_y_ranges(x - 4.0..=x + 4.0, self.bar.expand(HEADROOM)), |_| {
                format!("{}  {what}", time(it.tick))
            });
        }
    }
}
