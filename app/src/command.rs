//! Everything that a menu or a shortcut can ask for. One table feeds the menus, the tooltips, the keys and the help.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
    Save,
    SaveAs,
    Export,
    ImportScxml,
    ExportScxml,
    ProjectOptions,
    Close,
    Quit,
    Undo,
    Redo,
    Rename,
    Delete,
    SelectAll,
    AddNode,
    Connect,
    EditCode,
    MakeStart,
    Wrap,
    Tidy,
    Fit,
    ZoomIn,
    ZoomOut,
    ActualSize,
    OpenUsed,
    Find,
    ShowProblems,
    SwitchTheme,
    PlayPause,
    Step,
    Reset,
    LanguageHelp,
    ShortcutHelp,
}

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

impl Command {
    /// Each menu, as groups of commands with a line between them.
    pub const MENUS: [(&str, &[&[Self]]); 5] = [
        (
            "File",
            &[
                &[Self::New, Self::Open],
                &[Self::Save, Self::SaveAs, Self::Export],
                &[Self::ImportScxml, Self::ExportScxml],
                &[Self::ProjectOptions],
                &[Self::Close, Self::Quit],
            ],
        ),
        (
            "Edit",
            &[
                &[Self::Undo, Self::Redo],
                &[Self::Rename, Self::Delete, Self::SelectAll],
                &[Self::AddNode, Self::Connect, Self::EditCode],
                &[Self::MakeStart, Self::Wrap, Self::Tidy],
            ],
        ),
        (
            "View",
            &[
                &[Self::Fit, Self::ZoomIn, Self::ZoomOut, Self::ActualSize],
                &[Self::OpenUsed, Self::Find, Self::ShowProblems],
                &[Self::SwitchTheme],
            ],
        ),
        ("Run", &[&[Self::PlayPause, Self::Step, Self::Reset]]),
        ("Help", &[&[Self::LanguageHelp, Self::ShortcutHelp]]),
    ];

    fn row(self) -> (&'static str, &'static str, Option<(Modifiers, Key)>) {
        match self {
            Self::New => ("New project", "Start a project that is ready to play", Some((CTRL, Key::N))),
            Self::Open => ("Open…", "Open a project file", Some((CTRL, Key::O))),
            Self::Save => ("Save", "Save the project, finished or not", Some((CTRL, Key::S))),
            Self::SaveAs => ("Save as…", "Save the project under another name", Some((CTRL_SHIFT, Key::S))),
            Self::Export => ("Export…", "Write the file that a game loads", Some((CTRL, Key::E))),
            Self::ImportScxml => ("Import SCXML…", "Make a project from another tool's state machine", None),
            Self::ExportScxml => ("Export SCXML…", "Write the open state machine for other tools", None),
            Self::ProjectOptions => ("Project options", "The description, the up axis and the queues", None),
            Self::Close => ("Close project", "Go back to the start screen and the samples", Some((CTRL, Key::W))),
            Self::Quit => ("Quit", "Close Wits", Some((CTRL, Key::Q))),
            Self::Undo => ("Undo", "Take back the last change", Some((CTRL, Key::Z))),
            Self::Redo => ("Redo", "Make the undone change again", Some((CTRL_SHIFT, Key::Z))),
            Self::Rename => ("Rename", "Rename the selection; every use follows", Some((PLAIN, Key::F2))),
            Self::Delete => ("Delete", "Delete the selection", Some((PLAIN, Key::Delete))),
            Self::SelectAll => ("Select all", "Select everything in the graph", Some((CTRL, Key::A))),
            Self::AddNode => ("Add a node…", "Search for a node to add", Some((PLAIN, Key::Space))),
            Self::Connect => {
                ("Connect to…", "Link the selected node to another, or to a new one", Some((PLAIN, Key::C)))
            }
            Self::EditCode => {
                ("Type on it", "Type the selection's activity, label or condition", Some((PLAIN, Key::Enter)))
            }
            Self::MakeStart => ("Start here", "Lead the start arrow to the selected state", Some((PLAIN, Key::Home))),
            Self::ZoomIn => ("Zoom in", "Show the graph larger", Some((PLAIN, Key::Equals))),
            Self::ZoomOut => ("Zoom out", "Show the graph smaller", Some((PLAIN, Key::Minus))),
            Self::ActualSize => ("Actual size", "Show the graph at 100%", Some((PLAIN, Key::Num0))),
            Self::OpenUsed => ("Open its graph", "Open the graph that the selected node runs", Some((PLAIN, Key::O))),
            Self::Wrap => ("Wrap in a state", "Put the selected states inside a new one", Some((CTRL, Key::G))),
            Self::Tidy => ("Tidy", "Lay the graph out neatly", Some((PLAIN, Key::T))),
            Self::Fit => ("Fit", "Zoom to show the whole graph", Some((PLAIN, Key::F))),
            Self::Find => ("Find", "Search graphs, nodes and names", Some((CTRL, Key::K))),
            Self::ShowProblems => ("Show problems", "List the errors and warnings", Some((PLAIN, Key::F8))),
            Self::SwitchTheme => ("Switch theme", "Change between dark and light", None),
            Self::PlayPause => ("Play or pause", "Run the sandbox, or hold it still", Some((PLAIN, Key::F5))),
            Self::Step => ("Step", "Run the sandbox for one tick", Some((PLAIN, Key::F6))),
            Self::Reset => ("Reset", "Put the scene back to its start", Some((SHIFT, Key::F5))),
            Self::LanguageHelp => {
                ("Steps and conditions", "All that can be typed, with examples", Some((PLAIN, Key::F1)))
            }
            Self::ShortcutHelp => ("Mouse and keys", "How to draw, and every shortcut", None),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::MENUS.into_iter().flat_map(|(_, groups)| groups.iter().copied().flatten().copied())
    }

    pub fn label(self) -> &'static str {
        self.row().0
    }

    /// What it does, with its shortcut.
    pub fn tooltip(self, ctx: &Context) -> String {
        match self.shortcut_text(ctx) {
            Some(keys) => format!("{} ({keys})", self.row().1),
            None => self.row().1.to_owned(),
        }
    }

    pub fn shortcut(self) -> Option<KeyboardShortcut> {
        self.row().2.map(|(modifiers, key)| KeyboardShortcut::new(modifiers, key))
    }

    pub fn shortcut_text(self, ctx: &Context) -> Option<String> {
        self.shortcut().map(|shortcut| ctx.format_shortcut(&shortcut))
    }

    /// Whether its keys mean something else in a text field.
    fn yields_to_typing(self) -> bool {
        use Command::*;
        matches!(self, Undo | Redo | Rename | Delete | SelectAll | Wrap | Tidy | Fit | Close)
    }

    /// Whether its key means something else to any widget that has the keyboard.
    fn yields_to_focus(self) -> bool {
        use Command::*;
        matches!(self, AddNode | Connect | EditCode | MakeStart | ZoomIn | ZoomOut | ActualSize | OpenUsed)
    }

    /// Takes this frame's shortcuts out of the input.
    pub(crate) fn take_pressed(ctx: &Context) -> Vec<Self> {
        let typing = ctx.text_edit_focused();
        let focused = ctx.memory(|memory| memory.focused().is_some());
        let yields = |it: Self| (typing && it.yields_to_typing()) || (focused && it.yields_to_focus());
        let others = [
            (Self::Redo, CTRL, Key::Y),
            (Self::Delete, PLAIN, Key::Backspace),
            (Self::ZoomIn, PLAIN, Key::Plus),
            (Self::ZoomIn, SHIFT, Key::Plus),
        ];
        let listed = Self::all().filter_map(|command| command.row().2.map(|(held, key)| (command, held, key)));
        let bindings: Vec<_> = listed.chain(others).filter(|(it, ..)| !yields(*it)).collect();
        let mut commands = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let egui::Event::Key { key, modifiers, pressed: true, .. } = event else { return true };
                let bound = bindings.iter().find(|(_, held, bound)| bound == key && modifiers.matches_exact(*held));
                commands.extend(bound.map(|(command, ..)| *command));
                bound.is_none()
            });
        });
        commands
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_commands_share_a_shortcut() {
        let shortcuts: Vec<_> = Command::all().filter_map(Command::shortcut).collect();
        for (position, shortcut) in shortcuts.iter().enumerate() {
            assert!(!shortcuts[..position].contains(shortcut), "{shortcut:?}");
        }
    }
}
