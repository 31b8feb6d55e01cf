//! The form of a rule graph as a whole: its mode, its filters and the order of its rules.

use egui::Ui;
use wits_model::rules::{Filter, Mode, RuleNode, RuleNodeKind, Rules, Scoring};
use wits_model::{Edit, Id, Site, Slot, capitalised};

use super::{heat_map, scores};
use crate::Cx;
use crate::forms::code::Holder;
use crate::forms::lists::{self, Link};
use crate::widgets::{self, form};

fn meaning(mode: Mode) -> &'static str {
    match mode {
        Mode::PickOne => "The best matching rule runs its activity, until another is better.",
        Mode::Chain => "Each rule fires as its condition turns true, best first. Its facts may set off more.",
        Mode::Score(Scoring::Highest) => "Votes give each matching rule a score, and the highest runs.",
        Mode::Score(Scoring::Draw) => "One rule is drawn, with chances by score. It runs until it ends, or scores 0.",
        Mode::Score(Scoring::Blend) => "Every rule above the threshold runs, and can read its score as degree.",
        Mode::Fuzzy => "Sets such as low and near are true to a degree. All the rules together set each output.",
    }
}

fn purpose(filter: Filter) -> &'static str {
    match filter {
        Filter::Priority => "a number on each rule",
        Filter::MostConditions => "the most specific",
        Filter::Newest => "the last to come to match",
        Filter::NotLast => "for variety",
        Filter::Random => "among those left",
    }
}

pub fn show(ui: &mut Ui, cx: &mut Cx, graph: Id, rules: &Rules) {
    let (mut mode, mut filters) = (rules.mode, rules.filters.clone());
    form::pick(ui, "Mode", &mut mode, Mode::ALL.map(|mode| (mode, capitalised(mode.noun()))));
    form::row(ui, "", |ui| form::help(ui, meaning(mode)));
    let margins = [
        (
            Scoring::Highest,
            "Bonus",
            Slot::Bonus,
            &rules.bonus,
            "Added to the running rule's score, so that it is not dropped for a hair's gain.",
        ),
        (Scoring::Blend, "Threshold", Slot::Threshold, &rules.threshold, "The score that a rule has to be above."),
    ];
    for (scoring, label, slot, stored, help) in margins {
        if rules.mode == Mode::Score(scoring) || !stored.trim().is_empty() {
            let mut code = stored.clone();
            Holder::new(graph, graph).line(ui, cx, label, slot, &mut code, "0");
            let unused = format!("Only the mode {} uses it.", Mode::Score(scoring).noun());
            form::row(ui, "", |ui| form::help(ui, if rules.mode == Mode::Score(scoring) { help } else { &unused }));
            if code != *stored {
                cx.change(
                    format!("Change the {}", slot.noun()),
                    [Edit::SetCode { site: Site::new(graph, graph, slot), code }],
                );
            }
        }
    }
    let outputs = rules.nodes.ordered().into_iter().filter(|node| matches!(node.kind, RuleNodeKind::Output(_)));
    outputs.take(3).for_each(|output| heat_map::show(ui, cx, graph, output.id));
    scores::standings(ui, cx, rules);
    if rules.mode.has_filters() {
        show_filters(ui, rules.mode, &mut filters);
    }
    if (mode, &filters) != (rules.mode, &rules.filters) {
        cx.change("Change how rules are picked", [Edit::SetMode { graph, mode, filters }]);
    }
    order(ui, cx, rules);
}

fn show_filters(ui: &mut Ui, mode: Mode, filters: &mut Vec<Filter>) {
    let (title, rest) = match mode {
        Mode::Score(Scoring::Highest) => ("Among equal scores", "the first in order"),
        Mode::Score(_) => ("Who is in the draw", "all that score above 0"),
        _ => ("Best rule", "the first in order"),
    };
    form::section_with(ui, title, |ui| {
        let unused: Vec<Filter> = Filter::ALL.into_iter().filter(|filter| !filters.contains(filter)).collect();
        let button = ui.add_enabled_ui(!unused.is_empty(), |ui| widgets::add_button(ui, "Add filter")).inner;
        widgets::menu(&button, |ui| {
            let is_picked = |it: &Filter| widgets::menu_item(ui, &capitalised(it.noun()), purpose(*it)).clicked();
            filters.extend(unused.into_iter().filter(is_picked));
        });
    });
    let identify = |filter: &Filter| (Id::derived(filter.noun().as_bytes()), filter.noun().to_owned());
    lists::editable(ui, filters, identify, |ui, filter| {
        ui.add(egui::Label::new(capitalised(filter.noun())).truncate()).on_hover_text(purpose(*filter));
    });
    match filters.iter().position(|filter| *filter == Filter::Random) {
        Some(random) if random + 1 < filters.len() => {
            form::help(ui, "A random pick leaves nothing for the filters after it.")
        }
        Some(_) => {}
        None if filters.is_empty() => form::help(ui, &format!("{}.", capitalised(rest))),
        None if mode == Mode::Score(Scoring::Draw) => form::help(ui, "The draw is among those that are left."),
        None => form::help(ui, &format!("Then {rest}.")),
    }
}

pub fn order(ui: &mut Ui, cx: &mut Cx, rules: &Rules) {
    let by_priority = rules.active_filters().contains(&Filter::Priority);
    let link = |node: &RuleNode| {
        let RuleNodeKind::Rule(rule) = &node.kind else { return None };
        let detail = if by_priority { format!("priority {}", rule.priority) } else { String::new() };
        Some(Link { id: node.id, name: rule.name.clone(), detail })
    };
    let links: Vec<Link> = rules.nodes.ordered().into_iter().filter_map(link).collect();
    if links.len() > 1 && rules.mode != Mode::Fuzzy {
        form::section(ui, "Order of rules");
        lists::ranked(ui, cx, &links);
    }
}
