//! The sandbox's panel: its tabs, what it has to tell the designer, and the map or the stand-ins.

use egui::{Align, Button, Color32, Frame, Label, Layout, Margin, RichText, Ui, UiBuilder, vec2};
use wits_model::scene::{PropKind, Scene};
use wits_model::{Edit, Id, world};

use super::build::Build;
use super::run::Run;
use super::scene_edits::{add_agent, brain_menu, brain_name, graphs_run, watch};
use super::{by_hand, keys, map};
use crate::theme::{self, icon, size};
use crate::widgets::{self, Tab, named, tab_bar};
use crate::{Command, Cx};

const FOOTER: f32 = 30.0;

#[derive(Default)]
pub struct Panel {
    pointer: map::Pointer,
    drafts: by_hand::Drafts,
}

pub fn no_scene(ui: &mut Ui, cx: &mut Cx) {
    tab_bar(ui, [Tab { title: "Sandbox", open: true }], |_| ());
    widgets::empty_state(ui, icon::MAP_TRIFOLD, "Brains are tried in a scene. This project has none yet.");
    ui.vertical_centered(|ui| {
        if widgets::add_button(ui, "Add a scene").clicked() {
            cx.change("Add scene", [Edit::PutScene(Scene::room(cx.project))]);
        }
    });
}

impl Panel {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, scene: &Scene, run: &mut Run, build: &Build, playing: bool) {
        let watched = run.watched;
        tabs(ui, cx, scene, run);
        let rest = ui.available_rect_before_wrap();
        let (body, foot) = rest.split_top_bottom_at_y((rest.bottom() - FOOTER).max(rest.top()));
        let part = |ui: &mut Ui, name, rect, layout| {
            let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout));
            part.shrink_clip_rect(rect);
            part
        };
        let body = &mut part(ui, "body", body, Layout::top_down(Align::Min));
        banners(body, cx, scene, run, build);
        if run.by_hand {
            widgets::scrolling(body, "by hand", |ui| by_hand::show(ui, cx, scene, run, &mut self.drafts));
        } else {
            map::show(body, cx, scene, run, &mut self.pointer, playing);
        }
        let foot = &mut part(ui, "footer", foot.shrink2(vec2(size::GAP, 0.0)), Layout::left_to_right(Align::Center));
        footer(foot, cx, scene, run);
        if run.watched != watched {
            ui.request_repaint();
        }
    }
}

fn tabs(ui: &mut Ui, cx: &mut Cx, scene: &Scene, run: &mut Run) {
    let (scenes, by_hand) = (cx.project.scenes.ordered(), run.by_hand);
    let tabs = scenes.iter().map(|it| Tab { title: &it.name, open: it.id == scene.id && !by_hand });
    let clicked = tab_bar(ui, tabs.chain([Tab { title: "By hand", open: by_hand }]), |ui| {
        if widgets::icon_button(ui, icon::PENCIL_SIMPLE, "Edit scene").clicked() {
            cx.reveal(scene.id);
        }
        if widgets::icon_button(ui, icon::USER_PLUS, "Add agent").clicked() {
            add_agent(cx, scene, run, None);
        }
    });
    if let Some(clicked) = clicked {
        run.by_hand = clicked == scenes.len();
        cx.focus.scene = Some(scenes.get(clicked).map_or(scene.id, |scene| scene.id));
        ui.request_repaint();
    }
}

fn banners(ui: &mut Ui, cx: &mut Cx, scene: &Scene, run: &mut Run, build: &Build) {
    let colors = theme::colors(ui);
    if let Some(error) = build.error().filter(|_| run.world.has_begun()) {
        let text = "An error: the last good version is running.";
        if banner(ui, icon::WARNING, text, colors.warning, &["Show it"]).is_some() {
            error.item.into_iter().for_each(|item| cx.reveal(item));
            cx.run(Command::ShowProblems);
        }
    }
    if let Some((graph, agent)) = cx.graph().zip(run.watched_in(scene))
        && !graphs_run(cx, scene.agents.iter()).contains(&graph.id)
    {
        let (text, offer) = (format!("No agent here runs {}.", graph.name), format!("Give it to {}", agent.name));
        if banner(ui, icon::INFO, &text, colors.selected, &[&offer]).is_some() {
            cx.change("Choose brain", scene.run_graph(cx.project, agent, graph.id));
        }
    }
    let reads_piles =
        |id: Id| cx.project.vocabulary.get(id).and_then(world::List::bound_to) == Some(world::List::Piles);
    if scene.props.iter().all(|prop| prop.kind != PropKind::Pile)
        && cx.analysis.uses().iter().any(|it| reads_piles(it.target))
    {
        banner(ui, icon::INFO, "There are no piles here. Right-click the floor to put one.", colors.selected, &[]);
    }
    if !run.by_hand
        && let Some((action, ticket)) = by_hand::awaited(cx, run).first().copied()
    {
        let text = format!("{} waits for you to end it.", action.name);
        match banner(ui, icon::HAND_POINTING, &text, colors.warning, &["Fail", "Done"]) {
            Some(0) => by_hand::report(run, ticket, wits_runtime::Outcome::Failed, Vec::new()),
            Some(_) if action.kind.landings().is_empty() => {
                by_hand::report(run, ticket, wits_runtime::Outcome::Done, Vec::new());
            }
            Some(_) => run.by_hand = true,
            None => {}
        }
    }
}

/// A strip across the panel. Gives the position of the offer that was clicked; they stand from right to left.
fn banner(ui: &mut Ui, mark: &str, text: &str, color: Color32, offers: &[&str]) -> Option<usize> {
    let colors = theme::colors(ui);
    let frame = Frame::new().fill(colors.panel.lerp_to_gamma(color, 0.14)).inner_margin(Margin::symmetric(10, 3));
    let mut clicked = None;
    frame.show(ui, |ui| {
        ui.allocate_ui_with_layout(vec2(ui.available_width(), size::ROW), Layout::right_to_left(Align::Center), |ui| {
            for (position, offer) in offers.iter().enumerate() {
                clicked = widgets::chip(ui, offer).clicked().then_some(position).or(clicked);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.label(RichText::new(mark).color(color));
                ui.add(Label::new(RichText::new(text).size(size::SMALL)).truncate());
            });
        });
    });
    ui.add_space(-ui.spacing().item_spacing.y);
    clicked
}

/// Who is watched and what it runs; and the keys, as many as fit.
fn footer(ui: &mut Ui, cx: &mut Cx, scene: &Scene, run: &mut Run) {
    let colors = theme::colors(ui);
    let small = |text: &str, color| RichText::new(text).size(size::SMALL).color(color);
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = 6.0;
    if let Some(agent) = run.watched_in(scene) {
        let drop_down = |ui: &mut Ui, text: &str, label: &str| {
            let button = Button::new(small(text, colors.text)).right_text(small(icon::CARET_DOWN, colors.quiet));
            named(ui.add(button.frame_when_inactive(false).truncate()), label).on_hover_text(label)
        };
        widgets::menu(&drop_down(ui, &agent.name, "Watched agent"), |ui| {
            for other in scene.agents.ordered() {
                if widgets::menu_item(ui, &other.name, brain_name(cx, other)).clicked() {
                    watch(cx, run, other);
                }
            }
        });
        ui.label(small("runs", colors.quiet));
        widgets::menu(&drop_down(ui, brain_name(cx, agent), "Its brain"), |ui| brain_menu(ui, cx, scene, agent));
    }
    if scene.player.is_none() {
        return;
    }
    let mut legend = egui::text::LayoutJob::default();
    for (keys, meaning) in keys::LEGEND {
        let mut longer = legend.clone();
        longer.append(keys, 9.0, egui::TextFormat::simple(theme::bold(size::CAPTION), colors.text));
        longer.append(meaning, 3.0, egui::TextFormat::simple(theme::sans(size::CAPTION), colors.quiet));
        if ui.fonts_mut(|fonts| fonts.layout_job(longer.clone())).size().x + size::GAP < ui.available_width() {
            legend = longer;
        }
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.add_space(size::GAP / 2.0);
        ui.add(Label::new(legend).extend()).on_hover_text(
            "W A S D walk, and with Shift make no footsteps.\nE shoots at the nearest agent in view.\n\
             Q throws a stone ahead. A click on the floor makes a noise there.\nDrag anyone to move them.",
        );
    });
}
