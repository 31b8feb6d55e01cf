//! Words that are typed while no field is open. Most letters are shortcuts, so a word would be a volley of commands.

/// Letters that follow each other within this many seconds are a word.
const PACE: f64 = 0.3;
/// A word goes on until there is a pause of this many seconds.
const PAUSE: f64 = 0.8;
/// The player's keys, and those that choose an action, are pressed in quick succession, and begin no word.
const PLAYER_KEYS: &str = "wasdqeWASDQE123456789";

#[derive(Default)]
pub enum StrayTyping {
    #[default]
    None,
    /// One key, which may be a shortcut, and when it was pressed.
    Letter(String, f64),
    /// When its last letter came.
    Word(f64),
}

impl StrayTyping {
    /// True in the frame in which a word is noticed.
    pub fn follow(&mut self, input: &egui::InputState) -> bool {
        if matches!(*self, Self::Word(last) if input.time - last > PAUSE) || input.pointer.any_pressed() {
            *self = Self::None;
        }
        let was_word = self.is_word();
        for event in &input.events {
            let egui::Event::Text(text) = event else { continue };
            *self = match self {
                Self::Word(_) => Self::Word(input.time),
                Self::Letter(first, at) if input.time - *at < PACE && first != text => Self::Word(input.time),
                _ if PLAYER_KEYS.contains(text.as_str()) => Self::None,
                _ => Self::Letter(text.clone(), input.time),
            };
        }
        self.is_word() && !was_word
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Self::Word(_))
    }
}
