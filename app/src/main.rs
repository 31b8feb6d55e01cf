//! `wits-editor [FILE]`

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::process::ExitCode;

use wits_editor::Editor;

fn main() -> ExitCode {
    let viewport =
        egui::ViewportBuilder::default().with_inner_size([1600.0, 950.0]).with_min_inner_size([900.0, 560.0]);
    let options = eframe::NativeOptions { viewport: viewport.with_app_id("wits"), ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        let mut project = wits_model::Project::default();
        project.graphs.put(wits_model::Graph::new("Guard", Default::default(), wits_model::GraphKind::Machine));
        Ok(Box::new(Editor::new(creation).with_project(project)))
    });
    match eframe::run_native("Wits", options, create) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("wits-editor could not open its window, which needs a display with OpenGL: {error}");
            ExitCode::FAILURE
        }
    }
}
