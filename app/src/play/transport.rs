//! Reset, play, step, the clock, the speed and the seed.

use egui::{Button, Context, DragValue, Rect, RichText, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, vec2};
use wits_sandbox::DT;

use super::game::Liveness;
use crate::theme::{self, icon, size};
use crate::widgets::{self, named};
use crate::{Command, Cx};

const SPEEDS: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// A longer frame than this, in seconds, is a stall, and the world does not race to make up for it.
const LONGEST_FRAME: f32 = 0.25;

pub struct Controls {
    pub playing: bool,
    pub seed: u32,
    speed: f32,
    /// The part of a tick that the frames so far have left over.
    owed: f32,
}

impl Default for Controls {
    fn default() -> Self {
        Self { playing: false, seed: 0, speed: 1.0, owed: 0.0 }
    }
}

impl Controls {
    pub fn ticks_due(&mut self, ctx: &Context) -> u32 {
        self.owed += ctx.input(|input| input.stable_dt).min(LONGEST_FRAME) * self.speed / DT;
        // Rounding, so that frames which come at about the ticks' own rate run one each.
        let ticks = self.owed.round().max(0.0);
        self.owed -= ticks;
        ticks as u32
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, seconds: f64, is_cramped: bool, game: Option<Liveness>) {
        let colors = theme::colors(ui);
        let (pill, _) = ui.allocate_exact_size(vec2(if is_cramped { 155.0 } else { 188.0 }, 32.0), Sense::hover());
        ui.painter().rect_filled(pill, size::CARD_RADIUS, colors.card);
        let (label, glyph) = if self.playing { ("Pause", Glyph::Pause) } else { ("Play", Glyph::Play) };
        let buttons = [
            (Command::Reset, "Reset", Glyph::Reset, -74.0, 33.0),
            (Command::StepBack, "Step back", Glyph::Back, -41.0, 33.0),
            (Command::PlayPause, label, glyph, 0.0, 44.0),
            (Command::Step, "Step", Glyph::Step, 41.0, 33.0),
            (Command::StepToChange, "Next change", Glyph::Seek, 74.0, 33.0),
        ];
        for (command, label, glyph, offset, width) in buttons.into_iter().take(if is_cramped { 4 } else { 5 }) {
            let rect = Rect::from_center_size(pill.left_center() + vec2(94.0 + offset, 0.0), vec2(width, size::ROW));
            if button(ui, rect, command, label, glyph, command.refusal(game.is_some())) {
                cx.run(command);
            }
        }
        let clock = RichText::new(format!("{seconds:6.2} s")).font(theme::mono(size::TEXT));
        if let Some(game) = game {
            if !is_cramped {
                ui.label(clock);
                liveness(ui, cx, game);
            }
            return;
        } else if is_cramped {
            let popup = egui::Popup::menu(&widgets::icon_button(ui, icon::TIMER, "Time, speed and seed"));
            return widgets::popup_menu(popup.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside), |ui| {
                ui.horizontal(|ui| {
                    ui.label(clock);
                    self.seed(ui);
                });
                self.speeds(ui);
            });
        }
        ui.label(clock);
        let speed = RichText::new(format!("{}×", self.speed)).color(colors.quiet);
        let speed = named(ui.add(Button::new(speed).frame_when_inactive(false)), "Speed");
        widgets::menu(&speed.on_hover_text("How fast the sandbox runs"), |ui| self.speeds(ui));
        ui.add_space(-ui.spacing().item_spacing.x);
        self.seed(ui);
    }

    fn speeds(&mut self, ui: &mut Ui) {
        for speed in SPEEDS {
            let mark = if speed == self.speed { icon::CHECK } else { "" };
            if widgets::menu_item(ui, &format!("{speed}× speed"), mark).clicked() {
                self.speed = speed;
            }
        }
    }

    fn seed(&mut self, ui: &mut Ui) {
        let colors = theme::colors(ui);
        let idle = &mut ui.visuals_mut().widgets.inactive;
        (idle.weak_bg_fill, idle.bg_stroke.color, idle.fg_stroke.color) = (colors.panel, colors.panel, colors.quiet);
        let seed = DragValue::new(&mut self.seed)
            .range(0..=999_999)
            .clamp_existing_to_range(false)
            .speed(0.1)
            .update_while_editing(false);
        named(ui.add(seed.prefix("seed ")), "Seed")
            .on_hover_text("The same seed gives the same luck. Changing it starts the scene again.");
    }
}

/// A game has its own speed and its own luck.
fn liveness(ui: &mut Ui, cx: &mut Cx, liveness: Liveness) {
    let colors = theme::colors(ui);
    ui.add_space(size::GAP / 2.0);
    match liveness {
        Liveness::Live => {
            let text = RichText::new(format!("{} Live", icon::BROADCAST)).color(colors.running);
            ui.label(text).on_hover_text("This is the game as it runs. Pausing holds the view, and the game runs on.");
        }
        Liveness::Behind => {
            if widgets::chip(ui, "Go live").on_hover_text(Command::GoToEnd.tooltip(ui)).clicked() {
                cx.run(Command::GoToEnd);
            }
        }
        Liveness::NoGame => _ = ui.label(RichText::new("No game").color(colors.warning)),
    }
}

#[derive(Clone, Copy)]
enum Glyph {
    Reset,
    Back,
    Play,
    Pause,
    Step,
    Seek,
}

fn button(ui: &Ui, rect: Rect, command: Command, label: &str, glyph: Glyph, refusal: Option<&str>) -> bool {
    let response = ui.interact(rect, ui.id().with(command.label()), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, refusal.is_none(), label));
    let (colors, painter) = (theme::colors(ui), ui.painter());
    let lit = response.hovered() || response.has_focus();
    let (fill, ink) = match command {
        Command::PlayPause => {
            (colors.running.lerp_to_gamma(colors.text, if lit { 0.25 } else { 0.0 }), colors.on_bright)
        }
        _ if refusal.is_some() => (colors.card, colors.border),
        _ if lit => (colors.border, colors.text),
        _ => (colors.card, colors.quiet),
    };
    painter.rect_filled(rect, size::RADIUS, fill);
    let at = |x: f32, y: f32| rect.center() + vec2(x, y);
    let bar = |x: f32, width: f32| Shape::rect_filled(Rect::from_center_size(at(x, 0.0), vec2(width, 13.0)), 1.0, ink);
    let arrow = |base: f32, tip: f32| {
        let half = 7.0_f32.copysign(tip - base);
        Shape::convex_polygon(vec![at(base, -half), at(tip, 0.0), at(base, half)], ink, Stroke::NONE)
    };
    painter.extend(match glyph {
        Glyph::Reset => vec![Shape::rect_filled(Rect::from_center_size(at(0.0, 0.0), vec2(11.0, 11.0)), 1.5, ink)],
        Glyph::Back => vec![bar(-6.0, 2.0), arrow(6.0, -4.0)],
        Glyph::Play => vec![arrow(-5.0, 7.0)],
        Glyph::Pause => vec![bar(-3.5, 4.0), bar(3.5, 4.0)],
        Glyph::Seek => vec![arrow(-9.0, -1.0), arrow(-2.0, 6.0), bar(8.0, 2.0)],
        Glyph::Step => vec![arrow(-6.0, 4.0), bar(6.0, 2.0)],
    });
    response.on_hover_text(refusal.map_or(command.tooltip(ui), str::to_owned)).clicked()
}
