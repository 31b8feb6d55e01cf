//! Everything that a menu or a shortcut can ask for. One table feeds the menus, the tooltips, the keys and the help.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

/// What has to be so for a command to do anything.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    Nothing,
    Project,
    Graph,
    Machine,
    Tree,
    Rules,
    Net,
    /// A rule graph that is shown as a table.
    Table,
    Selection,
    OneSelected,
    SeveralSelected,
}

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const SHIFT: Modifiers = Modifiers::SHIFT;
const ALT: Modifiers = Modifiers::ALT;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

struct Row {
    label: &'static str,
    about: &'static str,
    needs: Needs,
    keys: Option<(Modifiers, Key)>,
}

/// Each menu holds groups of commands, with a line between them.
macro_rules! menus {
    ($($title:literal $([$($name:ident $label:literal $about:literal $needs:ident $($held:ident+$key:ident)?;)+])+)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command {
            $($($($name,)+)+)+
        }

        impl Command {
            pub const MENUS: &[(&str, &[&[Self]])] = &[$(($title, &[$(&[$(Self::$name),+]),+])),+];

            fn row(self) -> Row {
                match self {
                    $($($(Self::$name => {
                        Row { label: $label, about: $about, needs: Needs::$needs, keys: None$(.or(Some(($held, Key::$key))))? }
                    })+)+)+
                }
            }
        }
    };
}

menus! {
    "File" [
        New "New project" "Start a project that is ready to play" Nothing CTRL+N;
        Open "Open…" "Open a project or a recording" Nothing CTRL+O;
    ] [
        Save "Save" "Save the project, finished or not" Project CTRL+S;
        SaveAs "Save as…" "Save the project under another name" Project CTRL_SHIFT+S;
        SaveRun "Save the run…" "Write the recording, with the project, to a file that a colleague can open" Project;
        RestoreBackup "Restore a backup…" "Go back to a version that an earlier save replaced" Project;
    ] [
        Export "Export…" "Write the file that a game loads" Project CTRL+E;
        ExportAs "Export as…" "Write stripped brains, readable JSON, or bindings for Rust, C or C#" Project;
        ExportOnSave "Export on every save…" "Have each save write a file for the game too" Project;
        ToDo "Programmer's to-do list" "List the senses, events and actions that the game has to provide" Project;
        ExportSvg "Export a picture…" "Write the open graph as SVG, for a design document" Graph CTRL_SHIFT+E;
        ExportDot "Export DOT…" "Write the open graph for Graphviz" Graph;
    ] [
        ImportScxml "Import SCXML…" "Make a project from another tool's state machine" Nothing;
        ExportScxml "Export SCXML…" "Write the open state machine for other tools" Machine;
        ImportBehaviour "Import a behaviour tree…" "Make a project from BehaviorTree.CPP's or Groot's XML" Nothing;
        ImportTable "Import a rule table…" "Make a project from a .csv, .tsv or .xlsx table of rules" Nothing;
        ExportTable "Export the rule table…" "Write the open rule graph as CSV, for a spreadsheet" Rules;
        LearnTree "Learn from a table…" "Make a decision tree or a neural net from examples in a .csv, .tsv or .xlsx file" Nothing;
        ImportMap "Import a Tiled map…" "Add a scene made from a .tmx or .tmj map" Project;
    ] [
        AddLibrary "Use a library…" "Share the vocabulary and graphs of another project" Project;
        ProjectOptions "Project options" "The description, the libraries, the exports, the up axis and the queues" Project;
    ] [
        Close "Close project" "Go back to the start screen and the samples" Project CTRL+W;
        Quit "Quit" "Close Wits" Nothing CTRL+Q;
    ]
    "Edit" [
        Undo "Undo" "Take back the last change" Project CTRL+Z;
        Redo "Redo" "Make the undone change again" Project CTRL_SHIFT+Z;
    ] [
        Cut "Cut" "Copy the selection, and delete it" Selection CTRL+X;
        Copy "Copy" "Copy the selection, with the vocabulary that it needs" Selection CTRL+C;
        Paste "Paste" "Add what was copied, in this window or another" Project CTRL+V;
        Duplicate "Duplicate" "Add a copy of the selection beside it" Selection CTRL+D;
    ] [
        Rename "Rename" "Rename the selection; every use follows" OneSelected PLAIN+F2;
        WhereUsed "Where is this used?" "List every place that names the selection" OneSelected SHIFT+F12;
        Delete "Delete" "Delete the selection" Selection PLAIN+Delete;
    ] [
        InsertRule "Insert a rule" "Add a row to the table, above the selected one" Table CTRL+I;
        AddColumn "Add a column…" "Have the table test another value" Table CTRL_SHIFT+I;
        DeleteRules "Delete the rules" "Delete the selected rows of the table" Table CTRL+Delete;
        DeleteColumns "Delete the columns" "Delete the selected columns of the table, with their cells" Table CTRL_SHIFT+Delete;
        MoveUp "Move the rules up" "Try the selected rows earlier" Table ALT+ArrowUp;
        MoveDown "Move the rules down" "Try the selected rows later" Table ALT+ArrowDown;
        MoveLeft "Move the column left" "Show the selected column earlier" Table ALT+ArrowLeft;
        MoveRight "Move the column right" "Show the selected column later" Table ALT+ArrowRight;
    ] [
        SelectAll "Select all" "Select everything in the graph" Graph CTRL+A;
        Find "Find" "Search commands, graphs, nodes and names" Project CTRL+K;
    ]
    "Graph" [
        AddNode "Add a node…" "Search for a node to add" Graph PLAIN+Space;
        Connect "Connect to…" "Link the selected node to another, or to a new one" OneSelected PLAIN+C;
        EditCode "Type on it" "Type the selection's activity, label or condition" OneSelected PLAIN+Enter;
        AddNote "Add a note" "Write on the canvas" Graph PLAIN+N;
        AddBox "Add a comment box" "Draw a titled box around the selection" Graph PLAIN+B;
    ] [
        MakeStart "Start here" "Lead the start arrow to the selected state" OneSelected PLAIN+Home;
        Wrap "Wrap in a state" "Put the selected states inside a new one" Selection CTRL+G;
        Extract "Make it a graph" "Turn the selection into a graph of its own, and run that here" Selection CTRL_SHIFT+G;
        IntoRules "Turn the tree into rules" "Make the open tree a rule graph that does the same" Tree;
        NetIntoTree "Turn the net into a tree…" "Make a decision tree that chooses as the open net does, to read or to keep" Net;
    ] [
        Tidy "Tidy" "Lay out the graph, or the selection" Graph PLAIN+T;
        AlignRow "Line up in a row" "Make the selected cards level with the first" SeveralSelected PLAIN+R;
        AlignColumn "Line up in a column" "Put the selected cards under the first" SeveralSelected PLAIN+L;
        SpaceEvenly "Space evenly" "Make the gaps between the selected cards equal" SeveralSelected PLAIN+P;
        Straighten "Straighten" "Forget the bends and label places of the selected links" Selection SHIFT+T;
        Recolour "Next colour" "Give the selection the next colour, or none" Selection PLAIN+K;
    ] [
        NewMachine "New state machine" "Add a state machine to the project" Project;
        NewTree "New decision tree" "Add a decision tree to the project" Project;
        NewRules "New rule graph" "Add a rule graph to the project" Project;
        NewBehaviour "New behaviour tree" "Add a behaviour tree to the project" Project;
        NewPlanner "New planner" "Add a planner to the project" Project;
        NewNet "New neural net" "Add a neural net to the project" Project;
    ]
    "View" [
        Fit "Fit" "Zoom to show the whole graph" Graph PLAIN+F;
        ZoomIn "Zoom in" "Show the graph larger" Graph PLAIN+Equals;
        ZoomOut "Zoom out" "Show the graph smaller" Graph PLAIN+Minus;
        ActualSize "Actual size" "Show the graph at 100%" Graph PLAIN+Num0;
    ] [
        Fold "Fold or unfold" "Show the selected container as one card, or open it again" Selection PLAIN+H;
        GoInside "Go inside" "Show the selected container alone" OneSelected PLAIN+I;
        GoOut "Go out" "Show what is around the container that you are in" Machine PLAIN+U;
        OpenUsed "Open its graph" "Open the graph that the selected node runs" OneSelected PLAIN+O;
    ] [
        SwitchTable "Graph or table" "Show the open rule graph as a table, or as a graph again" Rules PLAIN+F3;
        EditScene "Edit scene" "Put the scene on the canvas, or the graph back" Project PLAIN+F4;
        ShowProblems "Show problems" "List the errors and warnings" Project PLAIN+F8;
        CanvasAlone "Canvas alone" "Give the canvas the whole window, or bring the panels back" Project PLAIN+F11;
        ResetPanels "Reset the panels" "Put every panel back in its first place" Project;
    ] [
        SwitchTheme "Switch theme" "Change between dark and light" Nothing;
        LargerUi "Larger interface" "Make all text and controls larger" Nothing CTRL+Equals;
        SmallerUi "Smaller interface" "Make all text and controls smaller" Nothing CTRL+Minus;
        NormalUi "Interface at 100%" "Give text and controls their usual size" Nothing CTRL+Num0;
    ]
    "Run" [
        PlayPause "Play or pause" "Run the sandbox, or hold it still" Project PLAIN+F5;
        Reset "Reset" "Put the scene back to its start, and begin a new run" Project SHIFT+F5;
    ] [
        Step "Step" "Go on by one tick" Project PLAIN+F6;
        StepBack "Step back" "Go back by one tick" Project SHIFT+F6;
        StepToChange "Step to the next change" "Go on until the watched agent is in another state, leaf or rule" Project PLAIN+F7;
        BackToChange "Back to the last change" "Go back to the watched agent's last change of state, leaf or rule" Project SHIFT+F7;
        StepWithin "Next arrow or firing" "Go on by a single arrow or firing, even within a tick" Project PLAIN+F10;
        BackWithin "Last arrow or firing" "Go back by a single arrow or firing, even within a tick" Project SHIFT+F10;
        GoToEnd "Go to the end" "Go to the end of what is recorded" Project CTRL+F7;
        TakeOver "Take over here" "End the run at this moment, to play on in another way" Project CTRL+F5;
    ] [
        Why "Ask why" "Pause, and read why the selection is active or is not" Project PLAIN+Y;
        Breakpoint "Breakpoint" "Pause whenever the selection comes about, or no longer" Selection PLAIN+F9;
    ] [
        KeepAsTest "Keep this run as a test" "Add a test that plays this run again after each edit" Project CTRL+T;
        ShowTests "Show tests" "List the tests, and how they went" Project SHIFT+F8;
        ShowCoverage "Paint coverage" "Mark on the graph what the tests reach, or stop" Project;
    ] [
        Attach "Attach to a game…" "Watch and edit the agents of a game that runs on this computer" Project CTRL+L;
        SendToGame "Send this version to the game" "Have the attached game run the project as it is now" Project CTRL_SHIFT+L;
        Detach "Detach from the game" "Go back to the sandbox. The game runs on" Project;
    ] [
        GetOut "Pause, or back out" "Pause, and drop the selection or leave the container" Project PLAIN+Escape;
    ]
    "Lab" [
        ShowLab "Show the lab" "Measure a scene over many runs, and tune it" Project CTRL+B;
        Sweep "Sweep" "Play the lab's experiment over all its seeds, and measure each run" Project CTRL+R;
        Tune "Tune" "Search for the values that meet the experiment's target" Project CTRL_SHIFT+R;
        EvolveNet "Evolve the net" "Breed the open net's weights toward an experiment's target" Net;
        ExportRuns "Export the runs…" "Write the last sweep as CSV, with a row for each run" Project;
    ] [
        RecordPlay "Record my play" "Begin a run in which only you steer the player" Project;
        KeepPlay "Keep my play as a stand-in" "Keep the keys that you pressed in this run, to drive the player with" Project;
    ] [
        Seize "Teach the agent" "Take over the watched agent, and choose its actions yourself" Project PLAIN+G;
        GiveBack "Give the agent back" "Let its brain choose again" Project SHIFT+G;
        LearnFromRun "Learn from this run…" "Make a tree, a net or a Markov machine of what the watched agent did" Project;
    ]
    "Help" [
        LanguageHelp "Steps and conditions" "All that can be typed, with examples" Nothing PLAIN+F1;
        ShortcutHelp "Mouse and keys" "How to draw, and every shortcut" Nothing SHIFT+F1;
    ]
}

/// A command, with what it is called and said to do. A kind of graph may have words of its own for one.
#[derive(Clone, Copy)]
pub struct Wording {
    pub command: Command,
    pub label: &'static str,
    pub about: &'static str,
}

impl From<Command> for Wording {
    fn from(command: Command) -> Self {
        let Row { label, about, .. } = command.row();
        Self { command, label, about }
    }
}

impl Wording {
    /// What it does, with its shortcut.
    pub fn tooltip(self, ctx: &Context) -> String {
        let Self { command, about, .. } = self;
        command.shortcut_text(ctx).map_or_else(|| about.to_owned(), |keys| format!("{about} ({keys})"))
    }
}

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::MENUS.iter().flat_map(|(_, groups)| groups.iter().copied().flatten().copied())
    }

    pub fn label(self) -> &'static str {
        self.row().label
    }

    /// What it does, with its shortcut.
    pub fn tooltip(self, ctx: &Context) -> String {
        Wording::from(self).tooltip(ctx)
    }

    pub fn shortcut(self) -> Option<KeyboardShortcut> {
        self.row().keys.map(|(modifiers, key)| KeyboardShortcut::new(modifiers, key))
    }

    pub fn shortcut_text(self, ctx: &Context) -> Option<String> {
        self.shortcut().map(|shortcut| ctx.format_shortcut(&shortcut))
    }

    /// Why it makes no sense while the editor is attached to a game, or while it is not.
    pub(crate) fn refusal(self, is_attached: bool) -> Option<&'static str> {
        Some(match (self, is_attached) {
            (Self::Reset, true) => "The editor cannot start a game again. Do that in the game.",
            (Self::TakeOver, true) => "A game's past cannot be changed.",
            (Self::Seize | Self::GiveBack | Self::LearnFromRun, true) => {
                "Only an agent of the sandbox can be taught. Detach from the game first."
            }
            (Self::KeepAsTest, true) => "Only a run of the sandbox can be a test. Detach from the game first.",
            (Self::SaveRun, true) => "Only a run of the sandbox can be saved. Detach from the game first.",
            (Self::RecordPlay | Self::KeepPlay, true) => "Only the sandbox has a player. Detach from the game first.",
            (Self::SendToGame | Self::Detach, false) => "No game is attached. Choose Run › Attach to a game.",
            _ => return None,
        })
    }

    pub(crate) fn needs(self) -> Needs {
        self.row().needs
    }

    /// Whether it is about cards and links, which a table has none of.
    pub(crate) fn is_for_drawing(self) -> bool {
        use Command::*;
        matches!(self, AddNode | Connect | AddNote | AddBox | Extract | Tidy | AlignRow | AlignColumn | SpaceEvenly)
            || matches!(self, Straighten | Recolour | Fit | ZoomIn | ZoomOut | ActualSize | OpenUsed)
    }

    /// Whether its key is one that writes something.
    pub(crate) fn is_typed_key(self) -> bool {
        let writes = |key: Key| key.name().len() == 1 || matches!(key, Key::Space | Key::Equals | Key::Minus);
        self.row().keys.is_some_and(|(held, key)| !held.command && writes(key))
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
