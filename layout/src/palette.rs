//! Every colour, which the editor and exported pictures share.

use ecolor::Color32;
use wits_model::scene::Cell;
use wits_model::{GraphKind, Severity, Tint};

/// The colours of one theme. For a wash of one, use `gamma_multiply`.
pub struct Palette {
    /// Behind graphs, and inside text fields.
    pub canvas: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub border: Color32,
    pub text: Color32,
    pub quiet: Color32,
    /// An idle arrow or wire.
    pub wire: Color32,
    pub running: Color32,
    pub selected: Color32,
    pub warning: Color32,
    pub error: Color32,
    pub tree: Color32,
    pub rules: Color32,
    pub behaviour: Color32,
    pub planner: Color32,
    pub net: Color32,
    /// Text on a fill of any of the bright colours.
    pub on_bright: Color32,
    /// The sandbox's ground.
    pub floor: Color32,
    pub wall: Color32,
    pub shadow: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

const DARK: Palette = Palette {
    canvas: hex(0x14161b),
    panel: hex(0x1b1e25),
    card: hex(0x262a34),
    border: hex(0x343a47),
    text: hex(0xe6e9ef),
    quiet: hex(0x98a1b3),
    wire: hex(0x727c91),
    running: hex(0x3ddc97),
    selected: hex(0x5aa9ff),
    warning: hex(0xffc857),
    error: hex(0xff6b6b),
    tree: hex(0xb79cff),
    rules: hex(0xff9f68),
    behaviour: hex(0x56d4e8),
    planner: hex(0xff8fc7),
    net: hex(0xcfe06a),
    on_bright: hex(0x10131a),
    floor: hex(0x1c2128),
    wall: hex(0x485163),
    shadow: Color32::from_black_alpha(110),
};

const LIGHT: Palette = Palette {
    canvas: hex(0xfbfcfd),
    panel: hex(0xf1f3f7),
    card: hex(0xe4e8ef),
    border: hex(0xc9cfdb),
    text: hex(0x1b1e25),
    quiet: hex(0x566073),
    wire: hex(0x7a8498),
    running: hex(0x0a7f4f),
    selected: hex(0x1667cf),
    warning: hex(0x946200),
    error: hex(0xc92f2f),
    tree: hex(0x6f47d6),
    rules: hex(0xb8500f),
    behaviour: hex(0x0a7185),
    planner: hex(0xb3266f),
    net: hex(0x5f7000),
    on_bright: hex(0xffffff),
    floor: hex(0xf7f8fa),
    wall: hex(0xa3acbd),
    shadow: Color32::from_black_alpha(40),
};

impl Palette {
    pub const DARK: Self = DARK;
    pub const LIGHT: Self = LIGHT;

    pub fn ground(&self, cell: Cell) -> Color32 {
        match cell {
            Cell::Floor => self.floor,
            Cell::Rough => self.floor.lerp_to_gamma(self.warning, 0.13),
            Cell::Water => self.floor.lerp_to_gamma(self.selected, 0.27),
            Cell::Wall => self.wall,
        }
    }

    pub fn tint(&self, tint: Tint) -> Color32 {
        match tint {
            Tint::Red => self.error,
            Tint::Orange => self.rules,
            // The light theme's warning is dark enough to read as text, which makes it brown.
            Tint::Yellow => self.warning.lerp_to_gamma(DARK.warning, 0.7),
            Tint::Green => self.running,
            Tint::Blue => self.selected,
            Tint::Violet => self.tree,
        }
    }

    /// A fill, with a little of a tint if there is one.
    pub fn washed(&self, fill: Color32, tint: Option<Tint>, strength: f32) -> Color32 {
        tint.map_or(fill, |tint| fill.lerp_to_gamma(self.tint(tint), strength))
    }

    /// Each level of nesting is a little nearer to a card's colour than the one around it.
    pub fn floor_at(&self, depth: usize) -> Color32 {
        self.canvas.lerp_to_gamma(self.card, [0.3, 0.5, 0.66][depth.min(1 + (depth + 1) % 2)])
    }

    /// The fill and the border of a note or a comment box.
    pub fn sticky(&self, sticky: &crate::Sticky) -> (Color32, Color32) {
        let (plain, wash) = if sticky.is_box { (self.wire, 0.08) } else { (self.warning, 0.13) };
        let color = sticky.tint.map_or(plain, |tint| self.tint(tint));
        let fill = if sticky.is_box { color.gamma_multiply(wash) } else { self.canvas.lerp_to_gamma(color, wash) };
        (fill, self.canvas.lerp_to_gamma(color, 0.4))
    }

    pub fn kind(&self, kind: GraphKind) -> Color32 {
        match kind {
            GraphKind::Machine => self.selected,
            GraphKind::Tree => self.tree,
            GraphKind::Rules => self.rules,
            GraphKind::Behaviour => self.behaviour,
            GraphKind::Planner => self.planner,
            GraphKind::Net => self.net,
        }
    }

    /// For a number of a net, by its sign.
    pub fn signed(&self, number: f32) -> Color32 {
        if number < 0.0 { self.rules } else { self.selected }
    }

    /// The width and the colour of a net's line, for a weight from -1 to 1.
    pub fn weighed(&self, sway: f32) -> (f32, Color32) {
        let size = sway.abs().min(1.0);
        let color = if size == 0.0 { self.border } else { self.signed(sway).gamma_multiply(0.2 + 0.7 * size) };
        (0.7 + 2.1 * size * size, color)
    }

    pub fn severity(&self, severity: Severity) -> Color32 {
        match severity {
            Severity::Error => self.error,
            Severity::Warning => self.warning,
        }
    }

    /// Behind a selected line of a list.
    pub fn selected_fill(&self) -> Color32 {
        self.panel.lerp_to_gamma(self.selected, 0.17)
    }
}
