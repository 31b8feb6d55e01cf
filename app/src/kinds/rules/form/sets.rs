//! The fuzzy sets of one number, on one plot, to drag.

use egui::{Align2, Ui, pos2};
use wits_layout::Figure;
use wits_model::rules::{FuzzySet, Outline, RuleNode, RuleNodeKind, Rules, Wire};
use wits_model::{Edit, Id, Range, unused_name};

use super::plot::Plot;
use crate::Cx;
use crate::theme;
use crate::widgets::{self, form};

/// One place where a set bends.
#[derive(Clone, Copy, PartialEq)]
enum Corner {
    Begins,
    Full,
    Peak,
    FullUntil,
    Gone,
}

impl Corner {
    fn all(set: &FuzzySet) -> Vec<Self> {
        let rise = set.rises.iter().flat_map(|_| [Self::Begins, Self::Full]);
        match set.outline() {
            Outline::Triangle => vec![Self::Begins, Self::Peak, Self::Gone],
            _ => rise.chain(set.falls.iter().flat_map(|_| [Self::FullUntil, Self::Gone])).collect(),
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Begins => "Begins at",
            Self::Full => "Full from",
            Self::Peak => "Peaks at",
            Self::FullUntil => "Full up to",
            Self::Gone => "Gone at",
        }
    }

    /// Its places among a set's four corners.
    fn places(self) -> std::ops::RangeInclusive<usize> {
        match self {
            Self::Begins => 0..=0,
            Self::Full => 1..=1,
            Self::Peak => 1..=2,
            Self::FullUntil => 2..=2,
            Self::Gone => 3..=3,
        }
    }

    fn point(self, set: &FuzzySet) -> [f32; 2] {
        [corners(set)[*self.places().start()], if matches!(self, Self::Begins | Self::Gone) { 0.0 } else { 1.0 }]
    }

    /// It pushes along the corners that it would pass.
    fn move_to(self, set: &mut FuzzySet, x: f32) {
        let (mut all, places) = (corners(set), self.places());
        for (place, corner) in all.iter_mut().enumerate() {
            *corner = if place < *places.start() {
                corner.min(x)
            } else if place > *places.end() {
                corner.max(x)
            } else {
                x
            };
        }
        (set.rises, set.falls) = (set.rises.map(|_| [all[0], all[1]]), set.falls.map(|_| [all[2], all[3]]));
    }
}

fn corners(set: &FuzzySet) -> [f32; 4] {
    let ([a, b], [c, d]) = (set.rises.unwrap_or([f32::MIN; 2]), set.falls.unwrap_or([f32::MAX; 2]));
    [a, b, c, d]
}

fn set_mut(kind: &mut RuleNodeKind) -> Option<&mut FuzzySet> {
    if let RuleNodeKind::InputSet { set, .. } | RuleNodeKind::OutputSet(set) = kind { Some(set) } else { None }
}

/// For a set, or for an output. It asks for its own changes, since any set of the number can be dragged.
pub fn show(ui: &mut Ui, cx: &mut Cx, graph: Id, rules: &Rules, node: Id) {
    let (Some((of, family)), Some(figure)) = (rules.family(node), Figure::of(cx.project, rules, node)) else { return };
    let (range, is_output) = (figure.range, family.iter().all(|(id, _)| *id != node));
    form::section_with(ui, &if of.is_empty() { "Set".to_owned() } else { format!("Sets of {of}") }, |ui| {
        if widgets::add_button(ui, "Add set").clicked() {
            add(cx, graph, rules, node, &family, range);
        }
    });
    let (plot, colors) = (Plot::show(ui, cx, "Sets", node, figure), theme::colors(ui));
    // Its own corners come last, and so are on top.
    let (own, others): (Vec<&(Id, &FuzzySet)>, Vec<_>) = family.iter().partition(|(id, _)| *id == node);
    for (id, stored) in others.into_iter().chain(own) {
        let (mut set, is_own) = ((*stored).clone(), is_output || *id == node);
        let [_, from, to, _] = corners(stored).map(|x| plot.figure.point(plot.rect, [x, 1.0]).x);
        let color = if is_own { colors.text } else { colors.quiet };
        let name = widgets::one_line(ui, &set.name, theme::sans(11.0), color, plot.rect.width() / family.len() as f32);
        let middle = from
            .midpoint(to)
            .min(plot.rect.right() + 8.0 - name.size().x / 2.0)
            .max(plot.rect.left() - 8.0 + name.size().x / 2.0);
        ui.painter().galley(
            Align2::CENTER_CENTER.anchor_size(pos2(middle, plot.rect.top() - 12.0), name.size()).min,
            name,
            color,
        );
        for corner in Corner::all(stored).into_iter().filter(|_| stored.curve().is_sound()) {
            let (point, label) = (corner.point(stored), format!("{} {}", set.name, corner.label().to_lowercase()));
            let handle = plot.handle(ui, (*id, &label), point, &format!("{label} {}", point[0]), is_own);
            plot.dragged_to(&handle).into_iter().for_each(|[x, _]| corner.move_to(&mut set, x));
            if handle.clicked() {
                cx.focus.selection.set([*id]);
            }
        }
        if *id == node {
            numbers(ui, &mut set, range);
        }
        if let Some(mut edited) = rules.nodes.get(*id).filter(|_| set != **stored).cloned() {
            set_mut(&mut edited.kind).into_iter().for_each(|old| old.clone_from(&set));
            cx.change(format!("Change {}", set.name), [Edit::put(graph, edited)]);
        }
    }
    if is_output {
        form::help(
            ui,
            if family.is_empty() { "Add a set for each thing that a rule can conclude." } else { "Drag a corner." },
        );
    }
}

fn numbers(ui: &mut Ui, set: &mut FuzzySet, range: Range) {
    let mut outline = set.outline();
    let names = ["Full at the low end", "Triangle", "Trapezoid", "Full at the high end"];
    if form::pick(ui, "Shape", &mut outline, Outline::ALL.into_iter().zip(names)) {
        *set = FuzzySet::starter(&set.name, outline, range);
    }
    let field = |ui: &mut Ui, set: &mut FuzzySet, corner: Corner| {
        let [stored, _] = corner.point(set);
        let mut x = stored;
        form::number(ui, corner.label(), &mut x, -1e30..=1e30, "");
        if x.to_bits() != stored.to_bits() {
            corner.move_to(set, x);
        }
    };
    form::row(ui, "Corners", |ui| {
        ui.horizontal_wrapped(|ui| Corner::all(set).into_iter().for_each(|corner| field(ui, set, corner)))
    });
}

fn add(cx: &mut Cx, graph: Id, rules: &Rules, beside: Id, family: &[(Id, &FuzzySet)], range: Range) {
    let is_taken = |name: &str| family.iter().any(|(_, set)| set.name == name);
    let lacks = |outline| family.iter().all(|(_, set)| set.outline() != outline);
    let usual = [(Outline::Low, "low"), (Outline::Triangle, "medium"), (Outline::High, "high")];
    let (outline, name) = usual.into_iter().find(|(outline, _)| lacks(*outline)).unwrap_or((Outline::Trapezoid, "set"));
    let set = FuzzySet::starter(unused_name(name, is_taken), outline, range);
    let (kind, output) = match rules.kind(beside) {
        Some(RuleNodeKind::InputSet { of, .. }) => (RuleNodeKind::InputSet { of: of.clone(), set }, None),
        Some(RuleNodeKind::Output(_)) => (RuleNodeKind::OutputSet(set), Some(beside)),
        _ => (RuleNodeKind::OutputSet(set), rules.output_of(beside)),
    };
    let node = RuleNode::new(rules.nodes.next_order(), kind);
    let wire = output.map(|output| Edit::put(graph, Wire::new(rules.wires.next_order(), node.id, output)));
    let id = node.id;
    cx.change("Add set", [Edit::put(graph, node)].into_iter().chain(wire));
    cx.point_out(id);
}
