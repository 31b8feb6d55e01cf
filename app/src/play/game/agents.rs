//! The list of a game's agents.

use egui::Ui;
use wits_link::editor::{Game, MOST_LISTED};
use wits_model::Id;
use wits_sandbox::mirrored_id;

use super::attachment::{MOST_FOLLOWED, name_of};
use crate::Cx;
use crate::play::run::Run;
use crate::theme::{self, size};
use crate::widgets::{self, ListRow, form};

#[derive(Default)]
pub struct List {
    sought: String,
}

impl List {
    /// Gives the one that was clicked.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, game: &Game, run: &Run) -> Option<u64> {
        let (project, colors, count) = (cx.project, theme::colors(ui), game.agents().len());
        let title =
            if count == MOST_LISTED { format!("The first {count} agents") } else { widgets::counted(count, "agent") };
        form::section_with(ui, &title, |ui| {
            if count > MOST_FOLLOWED || !self.sought.is_empty() {
                let field =
                    egui::TextEdit::singleline(&mut self.sought).hint_text("Find an agent").desired_width(110.0);
                widgets::named(ui.add(field), "Find an agent");
            }
        });
        let sought = self.sought.trim().to_lowercase();
        let all = game.agents().iter().map(|(id, listed)| (*id, listed));
        let found: Vec<_> = all
            .filter(|(id, it)| sought.is_empty() || name_of(project, *id, it).to_lowercase().contains(&sought))
            .collect();
        let mut picked = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = egui::ScrollArea::vertical().id_salt("agents").auto_shrink(false).min_scrolled_height(0.0);
        area.show_rows(ui, size::ROW, found.len(), |ui, rows| {
            for (id, listed) in &found[rows] {
                let (who, name) = (mirrored_id(*id), name_of(project, *id, listed));
                let (brain, is_followed) =
                    (project.brains.get(Id::from_bits(listed.brain)), game.followed().contains(id));
                let doing =
                    run.world().actor(who).and_then(|actor| actor.leaves().first().map(|it| project.name_of(*it)));
                let (detail, color) = match (&doing, brain) {
                    (_, None) => ("not of this project", None),
                    (Some(doing), _) => (doing.as_str(), Some(colors.running)),
                    (None, Some(brain)) => (brain.name.as_str(), None),
                };
                let row = ListRow::new(&name).label(format!("Watch {name}")).detail(detail, color);
                let row = row.stripe(Some(if is_followed { colors.running } else { colors.border }));
                let tip = match (brain, is_followed) {
                    (None, _) => "Its brain is not in the open project.".to_owned(),
                    (_, true) => "It is being recorded. Click to watch it.".to_owned(),
                    _ => format!("Click to watch it. {MOST_FOLLOWED} agents are recorded at a time."),
                };
                if row.selected(run.debugger.watched() == Some(who)).show(ui).on_hover_text(tip).clicked() {
                    match brain {
                        Some(_) => picked = Some(*id),
                        None => cx.notify(format!("The brain of {name} is not in the open project.")),
                    }
                }
            }
        });
        picked
    }
}
