//! Dresses egui's own widgets in the theme.

use egui::style::{ScrollStyle, WidgetVisuals};
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, Margin, Shadow, Stroke, Style,
    SurrenderFocusOn, TextStyle, Theme, vec2,
};
use wits_layout::fonts::{MONO, SANS, SANS_BOLD};

use super::{BOLD, Palette, bold, mono, sans, size};

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    for theme in [Theme::Dark, Theme::Light] {
        ctx.style_mut_of(theme, |style| dress(style, super::palette(theme)));
    }
    ctx.options_mut(|options| {
        // A field then commits before the click that leaves it can change what is on show.
        options.input_options.surrender_focus_on = SurrenderFocusOn::Presses;
        options.zoom_with_keyboard = false;
        if options.theme_preference == egui::ThemePreference::System {
            options.theme_preference = Theme::Dark.into();
        }
    });
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    let icons = egui_phosphor::Variant::Regular.font_bytes();
    for (name, bytes) in [("sans", SANS), (BOLD, SANS_BOLD), ("mono", MONO), ("icons", icons)] {
        fonts.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
    }
    for (family, names) in [
        (FontFamily::Proportional, ["sans", "icons", "mono"]),
        (FontFamily::Name(BOLD.into()), [BOLD, "icons", "mono"]),
        (FontFamily::Monospace, ["mono", "icons", "sans"]),
    ] {
        fonts.families.insert(family, names.map(str::to_owned).into_iter().chain(fallbacks.clone()).collect());
    }
    fonts
}

fn dress(style: &mut Style, colors: &Palette) {
    style.text_styles = [
        (TextStyle::Small, sans(size::CAPTION)),
        (TextStyle::Body, sans(size::TEXT)),
        (TextStyle::Button, sans(size::TEXT)),
        (TextStyle::Heading, bold(size::HEADING)),
        (TextStyle::Monospace, mono(size::CODE)),
    ]
    .into();
    style.drag_value_text_style = TextStyle::Monospace;
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.4;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(size::GAP, size::GAP);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size = vec2(size::ROW, size::ROW);
    spacing.menu_margin = Margin::same(6);
    spacing.window_margin = Margin::same(size::PADDING);
    spacing.combo_height = 320.0;
    spacing.tooltip_width = 340.0;
    spacing.slider_rail_height = 4.0;
    spacing.scroll =
        ScrollStyle { dormant_handle_opacity: 0.35, floating_width: 3.0, bar_width: 7.0, ..ScrollStyle::floating() };

    let widget = |fill: Color32, border: Color32| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(1.0, border),
        corner_radius: CornerRadius::same(size::RADIUS),
        fg_stroke: Stroke::new(1.0, colors.text),
        expansion: 0.0,
    };
    let visuals = &mut style.visuals;
    visuals.widgets.noninteractive = widget(colors.panel, colors.border);
    visuals.widgets.inactive = widget(colors.card, colors.border);
    visuals.widgets.hovered = widget(colors.border, colors.wire);
    visuals.widgets.active = widget(colors.border, colors.selected);
    visuals.widgets.open = widget(colors.card, colors.wire);
    visuals.selection.bg_fill = colors.panel.lerp_to_gamma(colors.selected, 0.35);
    visuals.selection.stroke = Stroke::new(1.0, colors.selected);
    visuals.text_cursor.stroke = Stroke::new(1.5, colors.selected);
    // A blinking cursor would keep an idle window repainting.
    visuals.text_cursor.blink = false;
    visuals.weak_text_color = Some(colors.wire);
    visuals.hyperlink_color = colors.selected;
    visuals.warn_fg_color = colors.warning;
    visuals.error_fg_color = colors.error;
    visuals.panel_fill = colors.panel;
    visuals.faint_bg_color = colors.card;
    visuals.extreme_bg_color = colors.canvas;
    visuals.code_bg_color = colors.canvas;
    visuals.window_fill = colors.panel;
    visuals.window_stroke = Stroke::new(1.0, colors.border);
    visuals.window_corner_radius = CornerRadius::same(size::CARD_RADIUS);
    visuals.menu_corner_radius = CornerRadius::same(size::CARD_RADIUS);
    visuals.popup_shadow = Shadow { offset: [0, 6], blur: 18, spread: 0, color: colors.shadow };
    visuals.window_shadow = visuals.popup_shadow;
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
}
