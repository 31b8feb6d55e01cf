//! Which keys give commands, and which are left to whatever has the keyboard.

use egui::{Context, Key, Modifiers};

use crate::session::Needs;
use crate::{Command, table};

/// Takes this frame's shortcuts out of the input.
pub fn take_pressed(ctx: &Context) -> Vec<Command> {
    let typing = ctx.text_edit_focused();
    let focused = ctx.memory(|memory| memory.focused().is_some());
    let in_table = table::has_keyboard(ctx);
    // Esc is first for whatever is open, so the canvas gives that command when nothing is.
    let yields = |it: Command| {
        it == Command::GetOut
            || (typing && yields_to_typing(it))
            || (focused && yields_to_focus(it))
            || (in_table && it.is_typed_key())
    };
    let others = [
        (Command::Redo, Modifiers::COMMAND, Key::Y),
        // The key that a Mac calls Delete.
        (Command::Delete, Modifiers::NONE, Key::Backspace),
        (Command::DeleteRules, Modifiers::COMMAND, Key::Backspace),
        (Command::DeleteColumns, Modifiers::COMMAND | Modifiers::SHIFT, Key::Backspace),
        (Command::ZoomIn, Modifiers::NONE, Key::Plus),
        (Command::ZoomIn, Modifiers::SHIFT, Key::Plus),
        (Command::LargerUi, Modifiers::COMMAND, Key::Plus),
        (Command::LargerUi, Modifiers::COMMAND | Modifiers::SHIFT, Key::Plus),
    ];
    let listed =
        Command::all().filter_map(|command| command.shortcut().map(|it| (command, it.modifiers, it.logical_key)));
    let bindings: Vec<_> = listed.chain(others).filter(|(it, ..)| !yields(*it)).collect();
    let mut commands = Vec::new();
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            match event {
                egui::Event::Copy if !typing => commands.push(Command::Copy),
                egui::Event::Cut if !typing => commands.push(Command::Cut),
                _ => {}
            }
            let egui::Event::Key { key, modifiers, pressed: true, .. } = event else { return true };
            let bound = bindings.iter().find(|(_, held, bound)| bound == key && modifiers.matches_exact(*held));
            commands.extend(bound.map(|(command, ..)| *command));
            bound.is_none()
        });
    });
    commands
}

/// Whether its keys mean something else in a text field.
fn yields_to_typing(command: Command) -> bool {
    use Command::*;
    matches!(command, Undo | Redo | Rename | Delete | SelectAll | Close | Cut | Copy | Paste | Duplicate)
        || command.shortcut().is_some_and(|it| !it.modifiers.command && it.logical_key.name().len() == 1)
        || matches!(command, Wrap | Extract)
        || command.needs() == Needs::Table
}

/// Whether its key means something else to any widget that has the keyboard.
fn yields_to_focus(command: Command) -> bool {
    use Command::*;
    matches!(command, AddNode | EditCode | MakeStart | ZoomIn | ZoomOut)
}
