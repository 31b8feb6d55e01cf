//! The menu of ready-made code. It also offers words that the project lacks, and adds them when they are picked.

use egui::containers::menu::SubMenuButton;
use egui::{Button, Frame, Margin, ScrollArea, Ui};
use foldhash::HashSet;
use wits_model::language::{Template, expression_templates, highlight, step_templates};
use wits_model::world::Row;
use wits_model::{Analysis, Edit, Form, GraphKind, Id, Project, Site};

use crate::Cx;
use crate::items::Section;
use crate::items::add::new_graph;
use crate::theme::{icon, size};
use crate::widgets::{self, form};

const LESSON_WIDTH: f32 = 330.0;

pub fn menu(ui: &mut Ui, cx: &mut Cx, site: Site) {
    let richer = with_every_sort_of_word(cx.project, site);
    let at_hand: HashSet<(&str, String)> =
        templates(cx.project, site).into_iter().map(|it| (it.group, it.label)).collect();
    let all = templates(&richer, site);
    let mut picked = None;
    for group in all.chunk_by(|a, b| a.group == b.group) {
        let (known, new): (Vec<&Template>, _) =
            group.iter().partition(|it| at_hand.contains(&(it.group, it.label.clone())));
        let mut lines = |ui: &mut Ui| {
            let lesson = Frame::new().inner_margin(Margin::symmetric(8, 6));
            lesson.show(ui, |ui| {
                ui.set_width(LESSON_WIDTH);
                ui.vertical(|ui| form::help(ui, lesson_of(group[0].group)));
            });
            for (position, template) in known.iter().chain(&new).enumerate() {
                if position == known.len() {
                    widgets::menu_caption(ui, "New to this project");
                }
                let item = widgets::menu_item(ui, &template.label, &summary(&template.code));
                if item.on_hover_ui(|ui| preview(ui, &richer, template)).clicked() {
                    picked = Some(*template);
                }
            }
        };
        let button = Button::new(group[0].group).right_text(icon::CARET_RIGHT);
        let (response, _) = SubMenuButton::from_button(button).ui(ui, |ui| {
            ui.set_min_width(size::MENU);
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().button_padding.x = 8.0;
            let tallest = ui.content_rect().height() * 0.6;
            ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest).show(ui, |ui| lines(ui));
        });
        widgets::named(response, group[0].group);
    }
    if let Some(template) = picked {
        cx.change(format!("Add to the {}", site.slot.noun()), edits(cx.project, &richer, site, template));
    }
}

fn preview(ui: &mut Ui, project: &Project, template: &Template) {
    ui.label(widgets::highlighted(ui, &template.code));
    let named = project.vocabulary.iter().find(|entry| entry.name == template.label && !entry.description.is_empty());
    named.into_iter().for_each(|entry| form::help(ui, &entry.description));
}

fn templates(project: &Project, site: Site) -> Vec<Template> {
    match site.slot.form() {
        Form::Steps | Form::Activity => step_templates(project, site),
        _ => expression_templates(project, site),
    }
}

/// The project as it would be with all that the sandbox offers, and a new memory, timer, event and graphs.
fn with_every_sort_of_word(project: &Project, site: Site) -> Project {
    let mut richer = project.clone();
    Row::entries(Row::all(), project).into_iter().for_each(|entry| richer.vocabulary.put(entry));
    for section in [Section::Memory, Section::Timers, Section::Events] {
        section.new_entry(&richer, site.graph).into_iter().for_each(|entry| richer.vocabulary.put(entry));
    }
    GraphKind::ALL.into_iter().for_each(|kind| richer.graphs.put(new_graph(&richer, kind)));
    richer
}

/// Adds a template to the code at `site`, with the new entries and graphs that it names.
fn edits(project: &Project, richer: &Project, site: Site, template: &Template) -> Vec<Edit> {
    let alone = richer.edited([Edit::SetCode { site, code: template.code.clone() }]);
    let analysis = alone.map(|project| Analysis::of(&project)).unwrap_or_default();
    let named = analysis.uses().iter().filter(|found| found.site == site).map(|found| found.target);
    let landings = |id| richer.vocabulary.get(id).map_or(&[][..], |entry| entry.kind.landings());
    let needed: HashSet<Id> = named.flat_map(|id| landings(id).iter().copied().chain([id])).collect();
    let is_new = |id| needed.contains(&id) && project.title(id).is_none();
    let entries = richer.vocabulary.iter().filter(|entry| is_new(entry.id)).cloned().map(Edit::PutEntry);
    let graphs = richer.graphs.iter().filter(|graph| is_new(graph.id)).cloned().map(Edit::PutGraph);
    let code = joined(site.slot.form(), project.code(site).map_or("", |code| code.trim()), &template.code);
    entries.chain(graphs).chain([Edit::SetCode { site, code }]).collect()
}

pub fn joined(form: Form, old: &str, new: &str) -> String {
    match form {
        _ if old.is_empty() => new.to_owned(),
        Form::Steps | Form::Activity => format!("{old}\n{new}"),
        Form::Events | Form::Options => format!("{old}, {new}"),
        Form::Condition if has_or(old) => format!("({old}) and {new}"),
        Form::Condition => format!("{old} and {new}"),
        Form::Value | Form::Number => new.to_owned(),
    }
}

fn has_or(code: &str) -> bool {
    highlight(code).into_iter().any(|(span, _)| code[span.clone()].eq_ignore_ascii_case("or") || &code[span] == "||")
}

/// Code on one short line.
fn summary(code: &str) -> String {
    const LONGEST: usize = 40;
    let line = code.lines().map(str::trim).collect::<Vec<_>>().join(" … ");
    line.char_indices().nth(LONGEST).map_or(line.clone(), |(end, _)| format!("{}…", &line[..end]))
}

fn lesson_of(group: &str) -> &'static str {
    match group {
        "Do an action" => {
            "Asks the game to do something. After a lasting action, the next line waits until it is done."
        }
        "Do an action with live arguments" => {
            "An argument is read once, as its action starts. Marked live, it follows the value as that changes."
        }
        "Hold an action meanwhile" => {
            "Goes on beside the lines after it, such as aiming while moving. It is released when the activity ends, however that happens."
        }
        "Learn" => "Makes a chance node's last choice likelier, or less likely. Turn on Learns in that node first.",
        "Set memory" => "Memory keeps a value from one tick to the next, within its range.",
        "Expect of a sense" => {
            "What the agent should sense once this step is done. It is only imagined: the game has to make it so."
        }
        "Choose from a list" => {
            "\"best\" picks one record: \"where\" leaves some out, and \"by\" says which of the rest wins."
        }
        "Wait" => "With \"at most\", running out of time fails the activity. A failed arrow can handle that.",
        "Run another graph" => {
            "Runs a graph of any kind, with a value for each of its parameters. Each use keeps its own place and local memory."
        }
        "Start a timer" => {
            "Any graph can ask ready(timer), which is false until the time is up. Use it for a shared cooldown."
        }
        "Raise an event" => "Tells this same agent, within this tick. An arrow \"on\" the event handles it.",
        "Send an event later" => "Tells this same agent after a delay, whatever state it is in by then.",
        "Cancel a send" => "Calls off an event that was sent for later.",
        "Choose" => "Lines between if and end happen only when the condition holds.",
        "A flag" => "Senses, memory and facts that are yes or no.",
        "A number" => "Pick one, then type over the number that it is compared with.",
        "A choice" => "Whether a value is one particular option.",
        "A point or an entity" => "How far apart two points are, or whether an entity is there at all.",
        "A list" => "Asks about the records of a list. After where and by, its columns go by their names.",
        "A timer" => "A timer is ready until it is started, and again once its time is up.",
        "A state" => "True while that state is active.",
        "An event" => "In a condition, true just after the event. On an arrow, the event that it waits for.",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use wits_model::machine::{Arrow, State, Trigger};
    use wits_model::planner::{Operator, PlanNode, PlanNodeKind};
    use wits_model::tree::{TreeNode, TreeNodeKind};
    use wits_model::{Graph, Order, Slot};

    use super::*;

    #[test]
    fn every_offer_has_a_lesson_and_is_valid_in_a_new_project() {
        let starter = Project::starter();
        let (guard, tree) = (starter.graphs.ordered()[0].id, Graph::new("Pick", Order::nth(1), GraphKind::Tree));
        let state = State::new("Idle", Order::nth(0), None);
        let arrow = Arrow { trigger: Trigger::On(String::new()), ..Arrow::new(Order::nth(0), Some(state.id), vec![]) };
        let question = TreeNode::new(Order::nth(0), TreeNodeKind::Question(String::new()));
        let planner = Graph::new("Plan", Order::nth(2), GraphKind::Planner);
        let operator = PlanNode::new(Order::nth(0), "Step", PlanNodeKind::Operator(Operator::default()));
        let sites = [
            Site::new(planner.id, operator.id, Slot::Effects),
            Site::new(planner.id, operator.id, Slot::Condition),
            Site::new(guard, state.id, Slot::Activity),
            Site::new(guard, state.id, Slot::Entry),
            Site::new(guard, arrow.id, Slot::Condition),
            Site::new(guard, arrow.id, Slot::Events),
            Site::new(tree.id, question.id, Slot::Question),
        ];
        let parts = [
            Edit::put(guard, state),
            Edit::put(guard, arrow),
            Edit::put(tree.id, question),
            Edit::put(planner.id, operator),
        ];
        let project = starter.edited([Edit::PutGraph(tree), Edit::PutGraph(planner)].into_iter().chain(parts)).unwrap();
        for site in sites {
            let richer = with_every_sort_of_word(&project, site);
            let offered = templates(&richer, site);
            assert!(!offered.is_empty(), "{site:?}");
            for template in offered {
                assert_ne!(lesson_of(template.group), "", "{}", template.group);
                let analysis = Analysis::of(&project.edited(edits(&project, &richer, site, &template)).unwrap());
                let error = analysis.problems().iter().find(|it| it.is_error() && it.site() == Some(site));
                assert_eq!(error, None, "{}", template.code);
            }
        }
    }

    #[test]
    fn a_picked_condition_narrows_the_whole_of_what_was_there() {
        assert_eq!(joined(Form::Condition, "a or b", "c"), "(a or b) and c");
        assert_eq!(joined(Form::Condition, "door_open", "c"), "door_open and c");
    }
}
