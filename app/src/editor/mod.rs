//! The whole window: the start screen or an open project, with dialogs and notices over it.

mod control_click;
mod shortcuts;
mod stray_typing;

use std::path::PathBuf;

use control_click::ControlClick;
use egui::os::OperatingSystem;
use egui::{Context, RawInput, Theme, Ui, ViewportCommand};
use stray_typing::StrayTyping;
use wits_model::Project;

use crate::files::{Desk, Files, Next, recent};
use crate::window::start::{self, Choice};
use crate::window::{self, Help, Notices, Workspace};
use crate::{Command, Session, table, theme};

pub struct Editor {
    /// None on the start screen.
    workspace: Option<Workspace>,
    /// A project to begin with.
    first: Option<Project>,
    files: Files,
    /// A file from the command line or the desktop, which the next frame opens.
    arriving: Option<PathBuf>,
    help: Option<Help>,
    notices: Notices,
    /// Given in the last frame. They wait for this one, so that a field being typed in has committed.
    commands: Vec<Command>,
    title: String,
    dressed: bool,
    /// Like the commands, it waits for the next frame.
    pasted: Option<String>,
    scripts: theme::Scripts,
    stray: StrayTyping,
    control_click: ControlClick,
}

/// The sizes that the whole interface can have.
const SCALES: [f32; 8] = [0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0];

impl Editor {
    /// An editor on its start screen, which asks for files in dialogs of its own.
    pub fn new(creation: &eframe::CreationContext) -> Self {
        theme::install(&creation.egui_ctx);
        let scripts = theme::Scripts::new(&creation.egui_ctx);
        recent::all(&creation.egui_ctx).iter().for_each(|path| scripts.cover(&path.to_string_lossy()));
        Self {
            scripts,
            stray: StrayTyping::default(),
            control_click: ControlClick::default(),
            pasted: None,
            first: None,
            workspace: None,
            files: Files::default(),
            arriving: None,
            help: None,
            notices: Notices::default(),
            commands: Vec::new(),
            title: String::new(),
            dressed: false,
        }
    }

    pub fn with_project(self, project: Project) -> Self {
        Self { first: Some(project), ..self }
    }

    /// Keeps backups and rescue copies in this folder, and offers any work that was left there.
    pub fn with_home(mut self, home: PathBuf) -> Self {
        self.files.settle_in(home);
        self
    }

    pub fn with_file(self, file: PathBuf) -> Self {
        Self { arriving: Some(file), ..self }
    }

    /// Asks for files in the system's dialogs, where it has any.
    pub fn with_system_dialogs(mut self) -> Self {
        self.files.use_system_dialog = true;
        self
    }

    fn desk<'a>(&'a mut self, ctx: &'a Context) -> (&'a mut Files, Desk<'a>) {
        (&mut self.files, Desk { ctx, workspace: &mut self.workspace, notices: &mut self.notices })
    }

    fn start_screen(&mut self, ui: &mut Ui) {
        match start::show(ui, &recent::all(ui)) {
            Some(Choice::Command(command)) => self.commands.push(command),
            Some(Choice::Open(file)) => self.arriving = Some(file),
            Some(Choice::Blank(kind)) => self.begin(ui, Next::blank(kind)),
            Some(Choice::Sample(sample)) => {
                let project = sample.project();
                // A lesson has its instructions on the canvas.
                if !sample.is_lesson() {
                    self.notices.confirm(project.options.description.clone());
                }
                self.begin(ui, Next::project(project, sample.name));
            }
            None => {}
        }
    }

    fn begin(&mut self, ctx: &Context, next: Next) {
        let (files, mut desk) = self.desk(ctx);
        files.leave_for(&mut desk, next);
    }

    pub fn session(&self) -> Option<&Session> {
        self.workspace.as_ref().map(|workspace| &workspace.session)
    }

    /// The sandbox's world, while the open project has a scene.
    pub fn world(&self) -> Option<&wits_sandbox::World> {
        self.workspace.as_ref()?.play.world()
    }

    /// Its run.
    pub fn debugger(&self) -> Option<&wits_debugger::Debugger> {
        self.workspace.as_ref()?.play.debugger()
    }

    /// When the world last took in the edits and ran its ticks.
    pub fn world_advanced(&self) -> Option<std::time::Instant> {
        self.workspace.as_ref()?.play.advanced
    }

    /// Carries out a command, if it is one of the window's own. The panels see it too.
    fn carry_out(&mut self, ctx: &Context, command: Command) {
        let session = self.workspace.as_mut().map(|workspace| &mut workspace.session);
        match (command, session) {
            (Command::Undo, Some(session)) => {
                session
                    .document()
                    .undo_label()
                    .into_iter()
                    .for_each(|step| self.notices.confirm(format!("Undid: {step}")));
                session.undo();
            }
            (Command::Redo, Some(session)) => {
                session
                    .document()
                    .redo_label()
                    .into_iter()
                    .for_each(|step| self.notices.confirm(format!("Redid: {step}")));
                session.redo();
            }
            (Command::Paste, _) => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            (Command::LargerUi | Command::SmallerUi | Command::NormalUi, _) => {
                let now = ctx.zoom_factor();
                let scale = match command {
                    Command::LargerUi => SCALES.into_iter().find(|scale| *scale > now + 0.01).unwrap_or(now),
                    Command::SmallerUi => SCALES.into_iter().rfind(|scale| *scale < now - 0.01).unwrap_or(now),
                    _ => 1.0,
                };
                ctx.set_zoom_factor(scale);
                self.notices.confirm(format!("The interface is at {:.0}%.", scale * 100.0));
            }
            (Command::SwitchTheme, _) => {
                ctx.set_theme(if ctx.theme() == Theme::Dark { Theme::Light } else { Theme::Dark });
            }
            (Command::LanguageHelp, _) => self.help = Some(Help::Language),
            (Command::ShortcutHelp, _) => self.help = Some(Help::Shortcuts),
            _ => {
                let (files, mut desk) = self.desk(ctx);
                files.carry_out(&mut desk, command);
            }
        }
    }

    /// The commands that keys and the window's close button give in this frame.
    fn take_input(&mut self, ctx: &Context) -> Vec<Command> {
        let in_dialog = ctx.memory(|memory| memory.top_modal_layer().is_some());
        let mut commands = if in_dialog { Vec::new() } else { shortcuts::take_pressed(ctx) };
        if in_dialog || ctx.text_edit_focused() || table::has_keyboard(ctx) || self.workspace.is_none() {
            self.stray = StrayTyping::default();
        } else if ctx.input(|input| self.stray.follow(input)) {
            self.notices
                .warn("Nothing is open for typing. Select a card or a label, and press Enter or F2.".to_owned());
        }
        commands.retain(|command| !(self.stray.is_word() && command.is_typed_key()));
        if ctx.input(|input| input.viewport().close_requested())
            && self.workspace.is_some()
            && !self.files.is_quitting()
        {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            commands.push(Command::Quit);
        }
        self.scripts.follow_input(ctx);
        if !in_dialog && !ctx.text_edit_focused() {
            let pasted =
                |event: &egui::Event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None };
            self.pasted = ctx.input(|input| input.events.iter().find_map(pasted));
        }
        self.arriving = ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        if self.arriving.is_some() || commands.iter().any(|command| *command != Command::LanguageHelp) {
            ctx.memory_mut(|memory| memory.stop_text_input());
        }
        commands
    }

    fn retitle(&mut self, ctx: &Context) {
        let title =
            self.session().map_or("Wits".to_owned(), |session| format!("{} – Wits", window::file_title(session)));
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for Editor {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        // Fonts take effect at the start of a frame, which may be the one after they were installed.
        if !std::mem::replace(&mut self.dressed, true) {
            self.workspace = self.first.take().map(|project| Workspace::new(ui, Session::new(project, "untitled")));
            return ui.request_repaint();
        }
        let mut due = std::mem::take(&mut self.commands);
        let is_attached = self.workspace.as_ref().is_some_and(|workspace| workspace.play.is_attached());
        due.retain(|command| command.refusal(is_attached).map(|reason| self.notices.warn(reason.to_owned())).is_none());
        for command in &due {
            self.carry_out(ui, *command);
        }
        if let Some(file) = self.arriving.take() {
            let (files, mut desk) = self.desk(ui);
            files.open(&mut desk, &file);
        }
        let pasted = self.pasted.take();
        self.commands = self.take_input(ui);

        if let Some(workspace) = &mut self.workspace {
            if std::mem::take(&mut workspace.session.has_new_text) {
                self.scripts.cover_project(workspace.session.project());
                self.scripts.cover(workspace.session.stem());
            }
            workspace.session.pasted = pasted;
            let outcome = workspace.show(ui, &due);
            self.commands.extend(outcome.commands);
            outcome.news.into_iter().for_each(|news| self.notices.confirm(news));
            outcome.notices.into_iter().for_each(|notice| self.notices.warn(notice));
        } else {
            self.start_screen(ui);
        }
        let (files, mut desk) = self.desk(ui);
        let command = files.show(&mut desk);
        self.commands.extend(command);
        self.files.take_new_text().into_iter().for_each(|text| self.scripts.cover(&text));
        self.help = self.help.filter(|help| help.show(ui));
        self.notices.show(ui);
        self.retitle(ui);
        if self.arriving.is_some() || self.pasted.is_some() || !self.commands.is_empty() || !due.is_empty() {
            ui.request_repaint();
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        if ctx.os() == OperatingSystem::Mac {
            self.control_click.translate(&mut input.events);
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
