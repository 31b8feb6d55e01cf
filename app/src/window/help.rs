//! The two pages of help. They float, so that they can stay open while one types.

use egui::{Align, Context, Label, Layout, RichText, Ui, vec2};

use crate::Command;
use crate::theme::{self, icon, size};
use crate::widgets::{self, form};

#[derive(Clone, Copy)]
pub enum Help {
    Language,
    Shortcuts,
}

type Topic = (&'static str, &'static [(&'static str, &'static str)]);

const LANGUAGE: &[Topic] = &[
    (
        "Conditions",
        &[
            ("health < 25", "Compare with <, <=, >, >=, == or !=."),
            ("sees_enemy and not hurt", "Join with and, or and not."),
            ("weather == rain", "A choice is one of its options."),
            ("enemy != none", "An entity may be none."),
            ("in(Patrol)", "While that state is active."),
            ("ready(slam)", "The timer is not running."),
            ("happened(noise)", "Just after that event. For any graph but a state machine."),
        ],
    ),
    (
        "Numbers",
        &[
            ("2 s    250 ms    8 m", "Times and distances."),
            ("min(a, b)    max(a, b)    abs(a)", "The smaller, the larger, the size."),
            ("clamp(a, 0, 1)    random(2, 4)", "Kept in a range; drawn from a range."),
            ("time    dt    time_in_state", "Seconds since the start, the last tick, and entering the state."),
        ],
    ),
    (
        "Points",
        &[
            ("point(1, 2, 0)    spot.x", "Make a point; read a part. Points add, subtract and scale."),
            ("distance(a, b)    direction(a, b)", "How far b is from a, and which way."),
            ("near(spot, 5)", "A random point within 5 m of another."),
            ("angle(a, b)", "Degrees between two directions."),
        ],
    ),
    (
        "Lists",
        &[
            ("count(piles where amount > 0)", "How many records match. Columns go by their names."),
            ("any(piles where distance < 3)", "Whether one does."),
            ("best(piles by lowest distance).thing", "A column of the record that is lowest, or highest."),
        ],
    ),
    (
        "Steps happen at once, one to a line",
        &[
            ("suspicion += 0.5 * dt", "Set memory, or add to it."),
            ("say(\"Who is there?\")", "Do an instant action."),
            ("start(slam, 8 s)", "Start a timer."),
            ("raise alarm_raised", "An event for this agent, now."),
            ("send timeout after 4 s as t1\ncancel t1", "An event for later, and calling it off."),
            ("if health < 20\n  say(\"Help!\")\nelse\n  say(\"Ha!\")\nend", "Choose between steps."),
            ("# a note", "Is ignored."),
        ],
    ),
    (
        "An activity may also take time",
        &[
            ("move_to(spot)", "A lasting action. The next line waits until it is done."),
            ("move_to(live spot)", "With live, the action follows the value as it changes."),
            ("hold aim(enemy)", "Keeps an action going beside the lines after it."),
            ("wait 2 s    wait forever", "Stand by."),
            (
                "wait until sees_enemy at most 3 s\nwait for noise at most 3 s",
                "Wait for a condition or an event. Running out of time fails the activity.",
            ),
            ("run Search(spot, 5)", "Run another graph of any kind."),
            ("fail", "End the activity as failed."),
        ],
    ),
    (
        "Labels of arrows",
        &[
            ("not sees_enemy for 3 s", "A condition, perhaps held for a time."),
            ("on noise if calm", "An event, perhaps with a condition."),
            ("after 2 s to 4 s", "A time in the state, fixed or drawn from a range."),
            ("done    failed", "The state's activity has ended."),
        ],
    ),
];

const MOUSE: &[(&str, &str)] = &[
    ("Double-click the canvas", "Add a node, and type its name"),
    ("Drag from a node's edge", "Draw an arrow, a branch, a wire or a stem"),
    ("Drag a task past its neighbour", "Change the order in which they are tried"),
    ("Double-click a label", "Type over it"),
    ("Drag a link or its label", "Bend it, or move the label"),
    ("Drag a panel's tab or top left corner", "Put the panel somewhere else"),
    ("Arrow keys", "Select the next card or label that way"),
    ("Right-click", "More for what is under the pointer"),
    ("Wheel", "Zoom at the pointer"),
    ("Middle or right drag", "Pan"),
    ("W A S D", "Walk the player while the sandbox runs"),
    ("Ctrl+Space", "In a field of code, list all that fits"),
];

impl Help {
    /// False once it is closed.
    pub fn show(self, ctx: &Context) -> bool {
        let title = match self {
            Self::Language => Command::LanguageHelp.label(),
            Self::Shortcuts => Command::ShortcutHelp.label(),
        };
        let mut open = !ctx.input(|input| input.key_pressed(egui::Key::Escape));
        let window = egui::Window::new(title).title_bar(false).default_pos([size::SIDEBAR + 20.0, 90.0]);
        window.fixed_size([600.0, (ctx.content_rect().height() - 190.0).max(200.0)]).show(ctx, |ui| {
            ui.horizontal(|ui| {
                ui.heading(title);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    open &= !widgets::icon_button(ui, icon::X, "Close help").clicked();
                });
            });
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| match self {
                Self::Language => language(ui),
                Self::Shortcuts => shortcuts(ui),
            });
        });
        open
    }
}

fn language(ui: &mut Ui) {
    for (title, lines) in LANGUAGE {
        form::section(ui, title);
        for (code, meaning) in *lines {
            line(ui, widgets::highlighted(ui, code), meaning);
        }
    }
}

fn shortcuts(ui: &mut Ui) {
    form::section(ui, "Drawing and playing");
    for (gesture, meaning) in MOUSE {
        line(ui, *gesture, meaning);
    }
    form::section(ui, "Commands");
    for command in Command::all() {
        if let Some(keys) = command.shortcut_text(ui) {
            line(ui, keys, command.label());
        }
    }
}

fn line(ui: &mut Ui, what: impl Into<egui::WidgetText>, meaning: &str) {
    const COLUMN: f32 = 280.0;
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(COLUMN, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(COLUMN);
            ui.label(what);
        });
        ui.add(Label::new(RichText::new(meaning).color(theme::colors(ui).quiet)).wrap());
    });
}
