//! The list of lanes: whose there are, in what order, and their names.

use egui::{Pos2, Rangef, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use foldhash::HashMap;
use wits_debugger::Tick;
use wits_model::scene::PLAYER;
use wits_model::{Id, capitalised};

use super::Axis;
use super::lane::{BAR, GHOST, HEADROOM, Lane};
use crate::play::run::Run;
use crate::theme::{self, size};
use crate::{Cx, widgets};

#[derive(Default)]
pub struct Lanes {
    /// The place of each node's name among all names, which gives it a colour; and the revision that these are of.
    places: (Option<u64>, HashMap<Id, usize>),
    sought: String,
    /// How many there are, sought or not.
    count: usize,
}

fn pitch(run: &Run) -> f32 {
    BAR + HEADROOM + if run.debugger.difference().is_some() { GHOST } else { 0.0 }
}

pub fn height(run: &Run, lanes: usize) -> f32 {
    lanes as f32 * pitch(run) + 2.0
}

impl Lanes {
    /// The scene's own, then the player, then all who have been spawned. Where they do not all fit, the watched one comes first.
    pub fn agents(&mut self, run: &Run, room: f32) -> Vec<(Id, String)> {
        let (recording, scene) = (run.debugger.recording(), &run.scene);
        let mut agents: Vec<(Id, String)> =
            scene.agents.ordered().into_iter().map(|it| (it.id, it.name.clone())).collect();
        let player = if run.world().driver().is_some() { "The player" } else { "You" };
        let has_acted =
            !recording.moves().is_empty() || recording.journal.diary(PLAYER).is_some_and(|it| !it.stints().is_empty());
        agents.extend(has_acted.then(|| (PLAYER, player.to_owned())));
        let mut spawned: Vec<_> =
            recording.journal.diaries().filter(|(id, _)| *id != PLAYER && !scene.agents.contains(*id)).collect();
        // A game's are in order of id, as in its list.
        if !run.debugger.is_mirror() {
            spawned.sort_by_key(|(_, diary)| (diary.arrived, diary.name.len(), &diary.name));
        }
        agents.extend(spawned.into_iter().map(|(id, diary)| (id, diary.name.clone())));
        self.count = agents.len();
        let (sought, watched) = (self.sought.trim().to_lowercase(), run.debugger.watched());
        agents.retain(|(id, name)| Some(*id) == watched || name.to_lowercase().contains(&sought));
        let position = agents.iter().position(|(id, _)| Some(*id) == watched);
        if let Some(position) = position.filter(|_| height(run, agents.len()) > room) {
            agents[..=position].rotate_right(1);
        }
        agents
    }

    /// A field to find lanes by name, where there are many.
    pub fn finder(&mut self, ui: &mut Ui) {
        const MANY: usize = 10;
        if (self.count > MANY || !self.sought.is_empty()) && ui.available_width() > 440.0 {
            let field = egui::TextEdit::singleline(&mut self.sought).hint_text("Find a lane").desired_width(84.0);
            widgets::named(ui.add(field), "Find a lane");
        }
    }

    /// Gives what is under the pointer, in words.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        run: &mut Run,
        axis: Axis,
        agents: &[(Id, String)],
        pointer: Option<Pos2>,
    ) -> Option<String> {
        if self.places.0.replace(cx.revision) != Some(cx.revision) {
            let mut names: HashMap<Option<String>, usize> = HashMap::default();
            let all = cx
                .project
                .graphs
                .ordered()
                .into_iter()
                .flat_map(|graph| leaves(graph).into_iter().map(|it| (it, graph.title(it))));
            // An agent that is taken over shows its actions, each in the colour of any leaf that is named after it.
            let actions = cx
                .project
                .vocabulary
                .ordered()
                .into_iter()
                .filter(|it| it.kind.namespace() == wits_model::Namespace::Action);
            let all = all.chain(actions.map(|it| (it.id, Some(capitalised(&it.name.replace('_', " "))))));
            let place = |(leaf, name)| {
                let next = names.len();
                (leaf, *names.entry(name).or_insert(next))
            };
            self.places.1 = all.map(place).collect();
        }
        let (pitch, mut tip, mut picked) = (pitch(run), None, None);
        let pointer = pointer.filter(|pointer| ui.max_rect().contains(*pointer));
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        area.scroll_source(egui::scroll_area::ScrollSource::SCROLL_BAR | egui::scroll_area::ScrollSource::MOUSE_WHEEL)
            .show_rows(ui, pitch, agents.len(), |ui, rows| {
                for (agent, name) in &agents[rows] {
                    let (_, row) = ui.allocate_space(vec2(ui.available_width(), pitch));
                    let bar = Rangef::new(row.top() + HEADROOM, row.top() + HEADROOM + BAR);
                    picked = picked.or(title(
                        ui,
                        run,
                        *agent,
                        name,
                        Rect::from_x_y_ranges(row.left()..=axis.across.min - 8.0, bar),
                    )
                    .then_some(*agent));
                    let painter = ui.painter_at(Rect::from_x_y_ranges(axis.across.expand(3.0), row.y_range()));
                    let (colors, words, places) = (theme::colors(ui), run.words(cx.project), &self.places.1);
                    let pointer = pointer.filter(|pointer| row.contains(*pointer));
                    let mut lane = Lane { painter, ui, colors, words, places, axis, bar, pointer, tip: Vec::new() };
                    lane.paint(run, *agent);
                    tip = tip.take().or((!lane.tip.is_empty()).then(|| lane.tip.join("\n")));
                }
            });
        if let Some(agent) = picked.filter(|agent| *agent != PLAYER || run.is_player_a_brain()) {
            // One who is not there at this moment is watched where they were.
            let diary = run.debugger.recording().journal.diary(agent).filter(|_| run.world().actor(agent).is_none());
            let there = diary.map(|it| {
                run.debugger.tick().clamp(it.arrived + 1, it.left.unwrap_or(Tick::MAX).max(it.arrived + 2) - 1)
            });
            there.into_iter().for_each(|tick| run.debugger.seek(tick));
            run.watch(cx, agent);
            ui.request_repaint();
        }
        tip
    }
}

/// Those that can be innermost, in shown order.
fn leaves(graph: &wits_model::Graph) -> Vec<Id> {
    use wits_model::{Part, Role};
    let parts = graph.body.parts();
    let parents: foldhash::HashSet<Id> =
        parts.iter().filter_map(|it| if let Part::State(it) = it { it.parent } else { None }).collect();
    let is_leaf = |part: &&Part| matches!(part.role(), Role::Place | Role::Rule) && !parents.contains(&part.id());
    parts.iter().filter(is_leaf).map(Part::id).collect()
}

/// True if it was clicked.
fn title(ui: &Ui, run: &Run, agent: Id, name: &str, rect: Rect) -> bool {
    let (colors, is_watched) = (theme::colors(ui), run.debugger.watched() == Some(agent));
    let response = ui.interact(rect, ui.id().with(agent), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_watched, format!("{name} lane")));
    let font = if is_watched { theme::bold(size::SMALL) } else { theme::sans(size::SMALL) };
    let color = if is_watched || response.hovered() { colors.text } else { colors.quiet };
    let galley = widgets::one_line(ui, name, font, color, rect.width() - 14.0);
    ui.painter().galley(rect.left_center() + vec2(14.0, -galley.size().y / 2.0), galley, color);
    response.clicked()
}
