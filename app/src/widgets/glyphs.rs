//! The pictures that a kind of body or object can have.

use egui::{Popup, Ui};

use super::{icon_button, named};
use crate::theme::{icon, size};

/// It is drawn as a filled cell.
pub const SQUARE: &str = "square";

/// A project file has the name, so a name is never changed or taken away.
const GLYPHS: &[(&str, &str)] = &[
    ("person", icon::PERSON),
    ("hard hat", icon::HARD_HAT),
    ("sword", icon::SWORD),
    ("crosshair", icon::CROSSHAIR),
    ("skull", icon::SKULL),
    ("ghost", icon::GHOST),
    ("robot", icon::ROBOT),
    ("car", icon::CAR),
    ("rabbit", icon::RABBIT),
    ("dog", icon::DOG),
    ("cat", icon::CAT),
    ("bird", icon::BIRD),
    ("fish", icon::FISH),
    ("bug", icon::BUG),
    ("plant", icon::PLANT),
    ("tree", icon::TREE),
    ("fire", icon::FIRE),
    ("drop", icon::DROP),
    ("sun", icon::SUN),
    ("first aid", icon::FIRST_AID),
    ("box", icon::PACKAGE),
    ("stack", icon::STACK),
    ("coins", icon::COINS),
    ("key", icon::KEY),
    ("door", icon::DOOR),
    ("shield", icon::SHIELD),
    ("pin", icon::MAP_PIN),
    ("flag", icon::FLAG),
    ("nought", icon::CIRCLE),
    ("cross", icon::X),
    ("bell", icon::BELL),
    ("wrench", icon::WRENCH),
    ("shop", icon::STOREFRONT),
    ("cart", icon::SHOPPING_CART),
    ("warehouse", icon::WAREHOUSE),
    ("food", icon::HAMBURGER),
    ("pot", icon::COOKING_POT),
    ("cup", icon::COFFEE),
    ("bed", icon::BED),
    ("chair", icon::CHAIR),
    ("shower", icon::SHOWER),
    ("television", icon::TELEVISION),
    ("book", icon::BOOK_OPEN),
    ("music", icon::PIANO_KEYS),
    (SQUARE, icon::SQUARE),
];

pub fn glyph(name: &str) -> Option<&'static str> {
    GLYPHS.iter().find(|(known, _)| *known == name).map(|(_, glyph)| *glyph)
}

pub fn glyph_picker(ui: &mut Ui, name: &mut String) {
    const COLUMNS: usize = 9;
    let shown = format!("{} {}", glyph(name).unwrap_or(icon::CIRCLE), icon::CARET_DOWN);
    let button = named(ui.add(egui::Button::new(shown).min_size(egui::vec2(0.0, size::ROW))), "Picture");
    Popup::menu(&button).show(|ui| {
        let all: Vec<_> = [("plain", icon::CIRCLE)].iter().chain(GLYPHS).collect();
        for row in all.chunks(COLUMNS) {
            ui.horizontal(|ui| {
                for (known, _) in row.iter().filter(|(known, picture)| icon_button(ui, picture, known).clicked()) {
                    *name = glyph(known).map_or(String::new(), |_| (*known).to_owned());
                }
            });
        }
    });
}
