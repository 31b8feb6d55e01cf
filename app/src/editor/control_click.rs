//! On macOS a click with Ctrl held is a right click, which the window system leaves to each program.

use egui::{Event, PointerButton};

#[derive(Default)]
pub struct ControlClick {
    /// Ctrl may be let go before the button is.
    is_down: bool,
}

impl ControlClick {
    pub fn translate(&mut self, events: &mut [Event]) {
        for event in events {
            if let Event::PointerButton { button: button @ PointerButton::Primary, pressed, modifiers, .. } = event {
                self.is_down = if *pressed { modifiers.ctrl } else { self.is_down };
                if self.is_down {
                    *button = PointerButton::Secondary;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::{Modifiers, Pos2};

    use super::*;

    #[test]
    fn ctrl_at_the_press_decides_the_whole_click() {
        let click =
            |button| move |(pressed, modifiers)| Event::PointerButton { pos: Pos2::ZERO, button, pressed, modifiers };
        let held = [(true, Modifiers::CTRL), (false, Modifiers::NONE)];
        let plain = [(true, Modifiers::NONE), (false, Modifiers::CTRL)];
        let mut events = [held, plain].map(|it| it.map(click(PointerButton::Primary))).concat();
        ControlClick::default().translate(&mut events);
        assert_eq!(
            events,
            [held.map(click(PointerButton::Secondary)), plain.map(click(PointerButton::Primary))].concat()
        );
    }
}
