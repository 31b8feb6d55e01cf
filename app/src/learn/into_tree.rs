//! The dialog in which a net becomes a decision tree.

use egui::{Context, Label, RichText, ScrollArea, Ui, UiBuilder, vec2};
use wits_lab::net::{Likeness, Seat};
use wits_lab::{Addition, LabError, counted, percent};
use wits_model::{Id, Project};

use super::findings::heading;
use super::report::marked;
use super::worker::Worker;
use super::{GUTTER, SIDE, recipe, room};
use crate::theme::{self, icon, size};
use crate::widgets::{self, Reply, form};

const SIZE: egui::Vec2 = vec2(820.0, 400.0);
const BUTTONS: [&str; 3] = ["Add it beside the net", "Replace the net", "Cancel"];

pub struct IntoTree {
    graph: Id,
    asked: Asked,
    worker: Worker<Asked, Result<Found, String>>,
}

#[derive(Clone, Default, PartialEq)]
struct Asked {
    depth: Option<usize>,
    /// Once the designer has said where it goes.
    seat: Option<Seat>,
}

struct Found {
    likeness: Likeness,
    outline: Vec<String>,
    addition: Option<Addition>,
}

impl IntoTree {
    pub fn new(graph: Id) -> Self {
        Self { graph, asked: Asked::default(), worker: Worker::new(Err) }
    }

    /// Gives something once it is closed: the tree, unless it was cancelled.
    pub fn show(&mut self, ctx: &Context, project: &Project) -> Option<Option<Addition>> {
        self.worker.follow(ctx, &self.asked, || {
            let (project, graph) = (project.clone(), self.graph);
            move |asked: &Asked, _: &_| find(&project, graph, asked).map_err(|error| error.to_string())
        });
        if let Some(Ok(found)) = self.worker.take_if(|it| it.as_ref().is_ok_and(|it| it.addition.is_some())) {
            return Some(found.addition);
        }
        let (title, room) = (format!("{} as a tree", project.name_of(self.graph)), room(ctx, SIZE));
        let (before, is_refused) = (self.asked.clone(), matches!(self.worker.outcome(), Some(Err(_))));
        let buttons = if is_refused { &["Close"] } else { &BUTTONS[..] };
        match widgets::sized_dialog(ctx, &title, room.x, (buttons, true), |ui| self.page(ui, room)) {
            Some(Reply::Button(0)) if !is_refused => self.asked.seat = Some(Seat::Beside),
            Some(Reply::Button(1)) => self.asked.seat = Some(Seat::Instead),
            Some(_) => return Some(None),
            None => {}
        }
        if self.asked != before {
            ctx.request_repaint();
        }
        None
    }

    fn page(&mut self, ui: &mut Ui, room: egui::Vec2) {
        if let Some(Err(error)) = self.worker.outcome() {
            return widgets::card(ui, |ui| marked(ui, icon::X_CIRCLE, theme::colors(ui).error, error));
        }
        let (_, whole) = ui.allocate_space(room);
        let (left, right) = (whole.with_max_x(whole.right() - SIDE - GUTTER), whole.with_min_x(whole.right() - SIDE));
        let side = &mut ui.new_child(UiBuilder::new().id_salt("side").max_rect(right));
        recipe::depth(side, &mut self.asked.depth, "Small enough to read");
        heading(side, "The tree", !self.worker.is_done(&self.asked));
        let Some(Ok(Found { likeness, outline, .. })) = self.worker.outcome() else { return };
        side.label(likeness.tree.size());
        widgets::card(side, |ui| agreement(ui, likeness));
        form::help(side, "If it replaces the net, whatever ran the net runs the tree.");

        let main = &mut ui.new_child(UiBuilder::new().id_salt("outline").max_rect(left));
        widgets::card(main, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let font = theme::mono(size::CODE);
            let height = ui.fonts_mut(|fonts| fonts.row_height(&font));
            ScrollArea::both().auto_shrink(false).show_rows(ui, height, outline.len(), |ui, shown| {
                outline[shown]
                    .iter()
                    .for_each(|it| _ = ui.add(Label::new(RichText::new(it).font(font.clone())).extend()));
            });
        });
    }
}

fn agreement(ui: &mut Ui, Likeness { agreement, is_exhaustive, .. }: &Likeness) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(percent(agreement.right, agreement.rows)).font(theme::bold(size::HEADING + 3.0)));
        ui.label("the same choice as the net");
    });
    let cases = counted(agreement.rows, "case", "cases");
    let which = match is_exhaustive {
        true => format!("Both were tried on all {cases} that the inputs allow."),
        false => format!("Both were tried on {cases}, drawn evenly from the inputs' ranges. Play may bring up others."),
    };
    form::help(ui, &which);
}

fn find(project: &Project, graph: Id, asked: &Asked) -> Result<Found, LabError> {
    let likeness = Likeness::of(project, graph, asked.depth)?;
    let addition = asked.seat.map(|seat| likeness.seated(project, seat)).transpose()?;
    Ok(Found { outline: likeness.outline(), likeness, addition })
}
