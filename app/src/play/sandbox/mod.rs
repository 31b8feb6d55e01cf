//! The sandbox's panel: its tabs, what it has to tell the designer, and the map or the stand-ins.

mod by_hand;

use egui::{Align, Button, Color32, Frame, Label, Layout, Margin, RichText, Ui, UiBuilder, vec2};
use wits_model::Edit;
use wits_model::scene::{Player, Scene, SceneAgent};
use wits_model::world::Ending;
use wits_runtime::Outcome;
use wits_sandbox::Intervention;

use super::run::bench::Bench;
use super::run::build::Build;
use super::run::{Run, keys};
use super::{map, teaching};
use crate::items::scene_edits::{brain_menu, brain_name, free_floor, graphs_run, new_agent, root_of, variant_menu};
use crate::theme::{self, icon, size};
use crate::widgets::{self, Tab, named, tab_bar};
use crate::{Command, Cx};

const FOOTER: f32 = 30.0;
/// The room that the tabs and buttons take which are not scenes.
const FIXED_TABS: f32 = 272.0;
/// What the footer needs for the keys and the button before them.
const ROOMY: f32 = 340.0;
/// The rest are picked on the map.
const MOST_LISTED: usize = 100;

#[derive(Default)]
pub struct Panel {
    map: map::Pane,
    drafts: by_hand::Drafts,
}

pub fn no_scene(ui: &mut Ui, cx: &mut Cx) {
    tab_bar(ui, [Tab { title: "Sandbox", open: true }], |_| ());
    widgets::empty_state(ui, icon::MAP_TRIFOLD, "Brains are tried in a scene. This project has none yet.");
    ui.vertical_centered(|ui| add_scene(ui, cx));
}

fn add_scene(ui: &mut Ui, cx: &mut Cx) {
    if widgets::add_button(ui, "Add a scene").clicked() {
        cx.change("Add scene", [Edit::PutScene(Scene::room(cx.project))]);
    }
}

impl Panel {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, run: &mut Run, build: &Build, playing: bool) {
        let watched = run.debugger.watched();
        let rest = ui.available_rect_before_wrap();
        let (body, foot) = rest.split_top_bottom_at_y((rest.bottom() - FOOTER).max(rest.top()));
        let part = |ui: &mut Ui, name, rect, layout| {
            let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout));
            part.shrink_clip_rect(rect);
            part
        };
        let body = &mut part(ui, "body", body, Layout::top_down(Align::Min));
        banners(body, cx, run, build);
        if shows_hands(cx, run) {
            widgets::scrolling(body, "by hand", |ui| by_hand::show(ui, cx, run, &mut self.drafts));
        } else {
            self.map.show(body, cx, run, map::Mode::Watching { playing });
        }
        let foot = &mut part(ui, "footer", foot.shrink2(vec2(size::GAP, 0.0)), Layout::left_to_right(Align::Center));
        footer(foot, cx, run);
        if run.debugger.watched() != watched {
            ui.request_repaint();
        }
    }
}

/// While the canvas has the map, a second one would add nothing.
fn shows_hands(cx: &Cx, run: &Run) -> bool {
    run.by_hand || cx.focus.shows_scene
}

pub fn tabs(ui: &mut Ui, cx: &mut Cx, run: &mut Run, bench: &mut Bench, shows_game: &mut bool) {
    let (all, by_hand) = (cx.project.scenes.ordered(), shows_hands(cx, run));
    let (open, is_bench) = (run.scene.id, run.is_bench());
    // Where they do not all fit, only the open scene has a tab, and a menu has the rest.
    let width = |scene: &&Scene| {
        widgets::one_line(ui, &scene.name, theme::bold(size::TEXT), Color32::PLACEHOLDER, 200.0).size().x + 24.0
    };
    let all_fit = all.iter().map(width).sum::<f32>() + FIXED_TABS <= ui.available_width();
    let scenes: Vec<&Scene> = all.iter().copied().filter(|scene| all_fit || Some(scene.id) == cx.focus.scene).collect();
    let mut from_menu = None;
    let tabs = scenes.iter().map(|it| Tab { title: &it.name, open: it.id == open && !by_hand });
    let by_hand_tab = (!scenes.is_empty()).then_some(Tab { title: "By hand", open: by_hand && !is_bench });
    let tabs = tabs.chain(by_hand_tab).chain([Tab { title: "No scene", open: is_bench }]);
    let mut tabs: Vec<Tab> = tabs.map(|tab| Tab { open: tab.open && !*shows_game, ..tab }).collect();
    let game_tab = tabs.len();
    tabs.push(Tab { title: "Game", open: *shows_game });
    let clicked = tab_bar(ui, tabs, |ui| {
        if scenes.is_empty() {
            return add_scene(ui, cx);
        }
        if widgets::icon_button(ui, icon::PENCIL_SIMPLE, "Edit scene").clicked() {
            cx.focus.scene.into_iter().for_each(|scene| cx.reveal(scene));
        }
        if !is_bench && widgets::icon_button(ui, icon::USER_PLUS, "Add agent").clicked() {
            let agent =
                new_agent(cx, &run.scene, None, run.watched().map(|it| &*it.card), Some(free_floor(&run.scene)));
            run.debugger.watch(Some(agent.id));
            cx.change("Add agent", [run.scene.with_agent(agent)]);
        }
        if scenes.len() < all.len() {
            widgets::menu(&widgets::icon_button(ui, icon::CARET_DOWN, "Other scenes"), |ui| {
                from_menu = all.iter().filter(|scene| widgets::menu_item(ui, &scene.name, "").clicked()).last();
            });
        }
    });
    if from_menu.is_some() || clicked.is_some() {
        *shows_game = clicked == Some(game_tab);
    }
    if *shows_game {
        clicked.into_iter().for_each(|_| ui.request_repaint());
    } else if let Some(scene) = from_menu {
        (cx.focus.scene, bench.is_chosen, run.by_hand) = (Some(scene.id), false, false);
        ui.request_repaint();
    } else if let Some(clicked) = clicked {
        bench.is_chosen = clicked > scenes.len();
        cx.focus.shows_scene &= !bench.is_chosen && scenes.get(clicked).is_none_or(|scene| scene.id != open);
        run.by_hand = is_bench || clicked == scenes.len();
        cx.focus.scene = scenes.get(clicked).map(|scene| scene.id).or(cx.focus.scene);
        ui.request_repaint();
    }
}

fn banners(ui: &mut Ui, cx: &mut Cx, run: &mut Run, build: &Build) {
    let (colors, project) = (theme::colors(ui), cx.project);
    if let Some(error) = build.error().filter(|_| run.debugger.has_begun()) {
        let text = "An error: the last good version is running.";
        if banner(ui, icon::WARNING, text, colors.warning, &["Show it"]).is_some() {
            error.item.into_iter().for_each(|item| cx.reveal(item));
            cx.run(Command::ShowProblems);
        }
    }
    let scene = &run.scene;
    let spawnable =
        project.kinds.iter().filter_map(|kind| project.brains.get(kind.physique()?.brain?)).map(|brain| brain.root);
    let driver =
        scene.player.as_ref().and_then(|player| project.brains.get(player.driver?.id())).map(|brain| brain.root);
    let roots: Vec<_> =
        scene.agents.iter().filter_map(|agent| root_of(project, agent)).chain(spawnable).chain(driver).collect();
    let placed = run
        .debugger
        .watched()
        .and_then(|agent| scene.agents.get(agent))
        .filter(|_| !run.is_bench() && !cx.focus.shows_scene);
    if let Some((graph, agent)) = cx.graph().zip(placed)
        && !graphs_run(cx, roots).contains(&graph.id)
    {
        let (text, offer) = (format!("No agent here runs {}.", graph.name), format!("Give it to {}", agent.name));
        if banner(ui, icon::INFO, &text, colors.selected, &[&offer]).is_some() {
            cx.change("Choose brain", scene.run_graph(project, agent, graph.id));
        }
    }
    let is_used = |entry: &&wits_model::Entry| cx.analysis.uses().iter().any(|it| it.target == entry.id);
    let lacks_piles = |entry: &&wits_model::Entry| project.link(entry).is_some_and(|link| link.tag == "pile");
    if !run.is_bench()
        && run.world().stage().things(wits_model::scene::Tag::of("pile")).next().is_none()
        && project.vocabulary.iter().filter(lacks_piles).any(|entry| is_used(&entry))
        && banner(ui, icon::INFO, "There are no piles here.", colors.selected, &["Place some"]).is_some()
    {
        cx.reveal(scene.id);
    }
    let follows_player = |entry: &&wits_model::Entry| {
        project.link(entry).is_some_and(|it| it.row.name() == "follow_leader" && it.tag.eq_ignore_ascii_case("player"))
    };
    if let Some((player, agent)) = scene.player.as_ref().filter(|it| it.team.trim().is_empty()).zip(placed)
        && project.vocabulary.iter().filter(follows_player).any(|entry| is_used(&entry))
        && banner(ui, icon::INFO, &format!("You are {}'s enemy.", agent.name), colors.selected, &["Join its team"])
            .is_some()
    {
        let team = Some(agent.team.trim()).filter(|team| !team.is_empty()).unwrap_or("Friends").to_owned();
        let mut scene = Scene { player: Some(Player { team: team.clone(), ..player.clone() }), ..scene.clone() };
        scene.agents.put(SceneAgent { team, ..agent.clone() });
        cx.change("Join the team", [Edit::PutScene(scene)]);
    }
    if !shows_hands(cx, run)
        && let Some((action, ticket)) =
            by_hand::awaited(cx, run).into_iter().find(|(entry, _)| project.ending(entry.id) == Ending::ByHand)
    {
        let report = |outcome| Intervention::Report { ticket, outcome, values: Vec::new() };
        let text = format!("{} waits for you to end it.", action.name);
        match banner(ui, icon::HAND_POINTING, &text, colors.warning, &["Fail", "Done"]) {
            Some(0) => run.intervene(project, report(Outcome::Failed)),
            Some(_) if action.kind.landings().is_empty() => {
                run.intervene(project, report(Outcome::Done));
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
fn footer(ui: &mut Ui, cx: &mut Cx, run: &mut Run) {
    let (colors, project) = (theme::colors(ui), cx.project);
    let small = |text: &str, color| RichText::new(text).size(size::SMALL).color(color);
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = 6.0;
    let Some(agent) = run.watched().map(|body| body.card.clone()) else { return };
    if run.is_bench() {
        ui.add_space(size::GAP);
        ui.add(
            Label::new(small(&format!("{} runs alone. F5 plays, and F6 steps.", agent.name), colors.quiet)).truncate(),
        );
        return;
    }
    let drop_down = |ui: &mut Ui, text: &str, label: &str| {
        let button = Button::new(small(text, colors.text)).right_text(small(icon::CARET_DOWN, colors.quiet));
        named(ui.add(button.frame_when_inactive(false).truncate()), label).on_hover_text(label)
    };
    widgets::menu(&drop_down(ui, &agent.name, "Watched agent"), |ui| {
        let others = run.agents().into_iter().take(MOST_LISTED);
        let picked =
            others.filter(|it| widgets::menu_item(ui, &it.card.name, brain_name(project, &it.card)).clicked()).last();
        picked.map(|body| body.id).into_iter().for_each(|other| run.watch(cx, other));
    });
    ui.label(small("runs", colors.quiet));
    if run.scene.agents.contains(agent.id) {
        widgets::menu(&drop_down(ui, brain_name(project, &agent), "Its brain"), |ui| {
            brain_menu(ui, cx, &run.scene, &agent)
        });
    } else {
        ui.label(small(&format!(" {}", brain_name(project, &agent)), colors.text));
        ui.add_space(size::GAP);
    }
    // In a blend, how far it has come toward the second.
    let variant = run.actor().and_then(|actor| actor.mix().shares().last()).map(|(variant, share)| match share {
        1.0 => project.name_of(variant),
        _ => format!("{:.0}% {}", share * 100.0, project.name_of(variant)),
    });
    if !project.variants.is_empty() && run.scene.agents.contains(agent.id) {
        if variant.is_some() {
            ui.label(small("as", colors.quiet));
        }
        let none = if ui.available_width() < ROOMY { icon::SLIDERS } else { "no variant" };
        let button = drop_down(ui, variant.as_deref().unwrap_or(none), "Its variant");
        widgets::menu(&button, |ui| variant_menu(ui, cx, &run.scene, &agent));
    } else if let Some(variant) = variant {
        ui.add(Label::new(small(&format!(" as {variant}"), colors.quiet)).truncate());
        ui.add_space(size::GAP);
    }
    let is_by_hand = teaching::is_by_hand(run);
    if !is_by_hand {
        // Where there is little room, the keys need it more than the picture does.
        let text =
            if ui.available_width() < ROOMY { "Teach".to_owned() } else { format!("{} Teach", icon::HAND_POINTING) };
        let teach = named(widgets::chip(ui, &text), "Teach");
        if teach.on_hover_text(Command::Seize.tooltip(ui)).clicked() {
            cx.run(Command::Seize);
        }
    }
    let Some(player) = run.world().stage().body(wits_model::scene::PLAYER) else { return };
    let mut legend = egui::text::LayoutJob::default();
    for (keys, meaning) in keys::legend(!is_by_hand && keys::has_blows(project), player.has_gun()) {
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
            "W A S D walk, and with Shift make no footsteps.\nE shoots at the nearest agent in view, or with no gun strikes.\n\
             Hold 1, 2 or 3 to block high, middle or low blows.\n\
             Q throws a stone ahead. A click on the floor makes a noise there.\nDrag anyone to move them.",
        );
    });
}
