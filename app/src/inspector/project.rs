//! The forms of a brain and of the project itself.

use egui::Ui;
use wits_model::{Brain, Edit, Loan, UpAxis, limits};

use crate::forms::parts;
use crate::items::Section;
use crate::theme::icon;
use crate::widgets::{self, form};
use crate::{Command, Cx};

pub fn show_brain(ui: &mut Ui, cx: &mut Cx, stored: &Brain) {
    let mut brain = stored.clone();
    parts::header(ui, cx, stored.id, "brain", Some(&mut brain.name));
    form::help(ui, Section::Brains.meaning());
    form::pick(
        ui,
        "Runs",
        &mut brain.root,
        cx.project.graphs.ordered().into_iter().map(|graph| (graph.id, &graph.name)),
    );
    parts::used_in(ui, cx, stored.id, "No agent in any scene has this brain. It is exported all the same.");
    if brain != *stored {
        cx.change(format!("Change {}", stored.name), [Edit::PutBrain(brain)]);
    }
}

fn libraries(ui: &mut Ui, cx: &mut Cx) {
    form::section_with(ui, "Libraries", |ui| {
        if widgets::add_button(ui, "Use a library").clicked() {
            cx.run(Command::AddLibrary);
        }
    });
    if cx.project.libraries.is_empty() {
        form::help(ui, "Another project whose vocabulary and graphs this one shares. A change there shows up here.");
    }
    for library in cx.project.libraries.ordered() {
        ui.horizontal(|ui| {
            if widgets::icon_button(ui, icon::TRASH, &format!("Stop using {}", library.file_name())).clicked() {
                cx.change("Stop using a library", [Edit::Remove(vec![library.id])]);
            }
            ui.label(library.file_name()).on_hover_text(&library.path);
            match &library.loan {
                Loan::Failed(cause) => form::help(ui, cause),
                _ => form::help(ui, &format!("lends {}", widgets::counted(library.lent().count(), "item"))),
            }
        });
    }
}

pub fn show_options(ui: &mut Ui, cx: &mut Cx) {
    let mut options = cx.project.options.clone();
    widgets::scrolling(ui, "options", |ui| {
        form::text(ui, "About", &mut options.description, "What this project is for");
        libraries(ui, cx);
        super::exports::show(ui, cx, &mut options);
        form::section(ui, "Your game");
        form::pick(
            ui,
            "Up axis",
            &mut options.up,
            [(UpAxis::Z, "Z, as in Unreal"), (UpAxis::Y, "Y, as in Unity, Godot and Bevy")],
        );
        form::row(ui, "Queue length", |ui| {
            form::number(ui, "Queue length", &mut options.queue_length, 1..=limits::QUEUE_LENGTH, "events");
            form::help(ui, "How many events can wait for one agent. More than that is reported as a fault.");
        });
    });
    if options != cx.project.options {
        cx.change("Change project options", [Edit::SetOptions(options)]);
    }
}
