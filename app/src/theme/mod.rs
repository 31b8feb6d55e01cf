//! Every colour, size and font of the editor. The palettes and the sizes of cards are in `wits-layout`, which exported
//! pictures share.

mod scripts;
mod style;

use egui::{Context, FontFamily, FontId, Theme};
pub use egui_phosphor::regular as icon;
pub(crate) use scripts::Scripts;
pub(crate) use style::install;
pub use wits_layout::Palette;

/// The colours of the present theme. A `Ui` will do for the context.
pub fn colors(ctx: &Context) -> &'static Palette {
    palette(ctx.theme())
}

fn palette(theme: Theme) -> &'static Palette {
    if theme == Theme::Dark { &Palette::DARK } else { &Palette::LIGHT }
}

pub fn app_icon() -> egui::IconData {
    eframe::icon_data::from_png_bytes(include_bytes!("../../../icons/wits.png")).expect("the built-in icon is a PNG")
}

/// Sizes, in points.
pub mod size {
    pub const TEXT: f32 = 13.0;
    pub const SMALL: f32 = 12.0;
    pub const CAPTION: f32 = 11.0;
    pub const CODE: f32 = 12.0;
    pub const HEADING: f32 = 15.0;
    pub const TITLE: f32 = 34.0;
    pub const ICON: f32 = 15.0;

    pub const RADIUS: u8 = 6;
    pub const CARD_RADIUS: u8 = 8;
    /// Between a panel's edge and what it holds.
    pub const PADDING: i8 = 14;
    pub const GAP: f32 = 6.0;
    /// The height of a button, a field or a line of a list.
    pub const ROW: f32 = 26.0;
    /// The column of labels in a form.
    pub const LABEL: f32 = 92.0;

    pub const TOP_BAR: f32 = 44.0;
    pub const TAB_BAR: f32 = 32.0;
    pub const SIDEBAR: f32 = 200.0;
    pub const MENU: f32 = 230.0;
    pub const DIALOG: f32 = 480.0;
}

const BOLD: &str = "bold";

/// Ordinary text. It holds the icons too, as does [`bold`].
pub fn sans(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub fn mono(size: f32) -> FontId {
    FontId::monospace(size)
}
