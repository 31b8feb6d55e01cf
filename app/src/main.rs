//! `wits-editor [FILE]`

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use wits_editor::Editor;

const APP_ID: &str = "wits";

/// Draw game AI, play it in a sandbox, and export it.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A project to open
    file: Option<PathBuf>,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let viewport =
        egui::ViewportBuilder::default().with_inner_size([1600.0, 950.0]).with_min_inner_size([900.0, 560.0]);
    let viewport = viewport.with_app_id(APP_ID).with_icon(wits_editor::app_icon());
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        let editor = Editor::new(creation).with_system_dialogs();
        let editor = eframe::storage_dir(APP_ID).into_iter().fold(editor, Editor::with_home);
        Ok(Box::new(arguments.file.into_iter().fold(editor, Editor::with_file)))
    });
    match eframe::run_native("Wits", options, create) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("wits-editor could not open its window, which needs a display with OpenGL: {error}");
            ExitCode::FAILURE
        }
    }
}
