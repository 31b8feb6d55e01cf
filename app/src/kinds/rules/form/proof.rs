//! A fact asked for backwards, drawn as a tree of what it rests on.

use egui::{Align2, Sense, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};
use wits_model::rules::{Gate, RuleNodeKind};
use wits_model::{Id, Part};
use wits_runtime::tools::{Claim, Proof, ProofStep};

use crate::theme::{self, icon, size};
use crate::widgets::{self, form};
use crate::{Command, Cx};

const MOST_STEPS: usize = 200;
const MOST_MISSING: usize = 6;
const ROW: f32 = 21.0;

pub fn show(ui: &mut Ui, cx: &mut Cx, fact: Id) {
    form::section(ui, "Asked backwards");
    let Some(live) = cx.live else {
        form::help(ui, "While an agent plays, this shows the fact's proof, or what is missing.");
        return if widgets::chip(ui, "Play, and ask").clicked() {
            cx.run(Command::PlayPause)
        };
    };
    let Some(proof) = live.proof.as_ref().filter(|proof| proof.steps[0].node == fact.to_bits()) else {
        return form::help(ui, &format!("This graph is no part of the brain of {}.", live.agent));
    };
    form::help(ui, &verdict(cx, proof));
    let deepest = proof.steps.iter().take(MOST_STEPS).map(|step| step.depth).max().unwrap_or(0).max(1);
    let indent = (ui.available_width() * 0.45 / deepest as f32).min(14.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        // The middle of the latest row at each depth, which the next one down hangs from.
        let (mut above, mut turn) = (Vec::new(), 0);
        for step in proof.steps.iter().take(MOST_STEPS) {
            above.truncate(step.depth);
            let is_tried = matches!(step.claim, Claim::Rule | Claim::WaitingRule) && !step.is_repeat;
            turn += usize::from(is_tried);
            let middle = row(ui, cx, step, is_tried.then_some(turn), above.last().copied(), indent);
            above.push(middle);
        }
    });
    if let Some(more) = proof.steps.len().checked_sub(MOST_STEPS).filter(|more| *more > 0) {
        form::help(ui, &format!("And {more} more. Click a fact to ask for it."));
    }
}

fn name(cx: &Cx, step: &ProofStep) -> String {
    cx.project.name_of(Id::from_bits(step.node))
}

fn verdict(cx: &Cx, proof: &Proof) -> String {
    if proof.holds() {
        return format!(
            "It follows. {} tried, in the order numbered.",
            widgets::counted(proof.tried().count(), "rule")
        );
    }
    match proof.missing().len() {
        few if few <= MOST_MISSING && proof.steps.len() <= MOST_STEPS => {
            format!("It does not follow. It needs {}.", needs(cx, &proof.steps).0)
        }
        many => format!(
            "It does not follow. What is missing is marked on the canvas, in {}.",
            widgets::counted(many, "place")
        ),
    }
}

/// What would put the first step right, and the word that joins its parts, if it has several.
fn needs(cx: &Cx, steps: &[ProofStep]) -> (String, Option<&'static str>) {
    let step = &steps[0];
    let inside = (1..steps.len()).take_while(|it| steps[*it].depth > step.depth);
    let unmet = inside.filter(|it| steps[*it].depth == step.depth + 1 && steps[*it].holds != steps[*it].wanted);
    let mut parts: Vec<_> = unmet.map(|it| needs(cx, &steps[it..])).collect();
    let is_gate = |gate| matches!(cx.project.part(Id::from_bits(step.node)), Some(Part::RuleNode(it)) if it.kind == RuleNodeKind::Gate(gate));
    let one_will_do = (step.claim == Claim::Fact || is_gate(Gate::Any)) == step.wanted;
    let word = if one_will_do { " or " } else { " and " };
    match (parts.len(), step.claim) {
        (0, Claim::WaitingRule) => (format!("{} to have its turn", name(cx, step)), None),
        (0, _) => (format!("{}{}", if step.wanted { "" } else { "not " }, name(cx, step)), None),
        (1, _) => parts.remove(0),
        _ => {
            let part = |(text, its): (String, Option<&str>)| {
                if its.is_some_and(|its| its != word) { format!("({text})") } else { text }
            };
            (Vec::from_iter(parts.into_iter().map(part)).join(word), Some(word))
        }
    }
}

/// Gives the height of its middle.
fn row(ui: &mut Ui, cx: &mut Cx, step: &ProofStep, turn: Option<usize>, parent: Option<f32>, indent: f32) -> f32 {
    let (colors, name) = (theme::colors(ui), name(cx, step));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    let state = if step.holds { "holds" } else { "fails" };
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("{name} {state}")));
    let (painter, centre) = (ui.painter(), pos2(rect.left() + 8.0 + step.depth as f32 * indent, rect.center().y));
    if response.hovered() {
        painter.rect_filled(rect, size::RADIUS, colors.selected.gamma_multiply(0.1));
    }
    if let Some(parent) = parent {
        let elbow = pos2(centre.x - indent, centre.y);
        painter.line(
            vec![pos2(elbow.x, parent + 8.0), elbow, pos2((centre.x - 8.0).max(elbow.x), centre.y)],
            Stroke::new(1.0, colors.wire),
        );
    }
    let color = if step.holds == step.wanted { colors.running } else { colors.error };
    let mark = if step.holds { icon::CHECK_CIRCLE } else { icon::X_CIRCLE };
    painter.text(centre, Align2::CENTER_CENTER, mark, theme::sans(size::ICON), color);
    let detail = match (step.claim, turn) {
        _ if step.is_repeat && step.claim != Claim::Condition => "as above".to_owned(),
        (Claim::WaitingRule, _) => "has to wait".to_owned(),
        (_, Some(turn)) => format!("try {turn}"),
        (Claim::Fact, _) => "fact".to_owned(),
        _ => cx
            .live
            .and_then(|it| it.conditions.get(&Id::from_bits(step.node)))
            .map(|it| it.text.clone())
            .unwrap_or_default(),
    };
    let detail =
        painter.text(rect.right_center(), Align2::RIGHT_CENTER, detail, theme::sans(size::CAPTION), colors.quiet);
    let font = match step.claim {
        Claim::Condition => theme::mono(size::CODE),
        Claim::Rule | Claim::WaitingRule => theme::bold(size::TEXT),
        _ => theme::sans(size::TEXT),
    };
    let text = widgets::one_line(ui, &name, font, colors.text, (detail.left() - centre.x - 18.0).max(20.0));
    painter.galley(pos2(centre.x + 11.0, centre.y - text.size().y / 2.0), text, colors.text);
    if response.on_hover_text(&name).clicked() {
        cx.point_out(Id::from_bits(step.node));
    }
    centre.y
}
