//! Which rule is the best.

use std::cmp::Reverse;

use wits_model::language::{Expression, Operator, Term};
use wits_model::rules::{Filter, Gate, Mode, Rule, RuleNodeKind, Rules, Scoring};
use wits_model::{Analysis, Id, Site, Slot};

use super::{Interpreter, inputs};
use crate::feature::Feature;

type Rival<'r> = (Id, &'r Rule);

fn shown(rules: &Rules) -> Vec<Rival<'_>> {
    let nodes = rules.nodes.ordered().into_iter();
    nodes
        .filter_map(|node| if let RuleNodeKind::Rule(rule) = &node.kind { Some((node.id, rule)) } else { None })
        .collect()
}

fn tests(expression: &Expression) -> i64 {
    match &expression.term {
        Term::Apply(Operator::All, parts) => parts.iter().map(tests).sum(),
        Term::Apply(Operator::Any, parts) => parts.iter().map(tests).min().unwrap(),
        _ => 1,
    }
}

fn conditions(rules: &Rules, graph: Id, analysis: &Analysis, node: Id) -> i64 {
    let feeds = inputs(rules, node).map(|feed| conditions(rules, graph, analysis, feed));
    match rules.kind(node).unwrap() {
        RuleNodeKind::Condition(_) => tests(analysis.expression(Site::new(graph, node, Slot::Condition)).unwrap()),
        RuleNodeKind::Fact(_) => 1,
        RuleNodeKind::Gate(Gate::Any) => feeds.min().unwrap_or(0),
        RuleNodeKind::Gate(Gate::Not) => inputs(rules, node).count() as i64,
        _ => feeds.sum(),
    }
}

/// The order in which activities are advanced.
pub fn best_first<'r>(rules: &'r Rules, graph: Id, analysis: &Analysis) -> Vec<Rival<'r>> {
    let merits = |(id, rule): &Rival| -> Vec<i64> {
        let merit = |filter: &Filter| match filter {
            _ if matches!(rules.mode, Mode::Fuzzy | Mode::Score(Scoring::Blend)) => 0,
            Filter::Priority => rule.priority.into(),
            Filter::MostConditions => conditions(rules, graph, analysis, *id),
            _ => 0,
        };
        rules.filters.iter().map(merit).collect()
    };
    let mut ranked = shown(rules);
    ranked.sort_by_key(|rival| Reverse(merits(rival)));
    ranked
}

/// Whether that left out the first.
fn keep_best(among: &mut Vec<Rival>, merit: impl Fn(&Rival) -> f64) -> bool {
    let (first, best) = (among.first().map(|it| it.0), among.iter().map(&merit).fold(f64::NEG_INFINITY, f64::max));
    among.retain(|rival| merit(rival) == best);
    among.first().map(|it| it.0) != first
}

impl Interpreter<'_> {
    /// The best matching rule among those that may fire.
    pub(super) fn best<'r>(
        &mut self,
        user: usize,
        rules: &'r Rules,
        incumbent: Option<Id>,
        may_fire: impl Fn(&Self, Id, &Rule) -> bool,
    ) -> Option<Rival<'r>> {
        if incumbent.is_none() {
            self.uses[user].rules.shunned = self.uses[user].rules.lasting.last;
        }
        let mut among = best_first(rules, self.uses[user].graph.id, self.analysis);
        among.retain(|(id, rule)| self.uses[user].rules.truths.contains(id) && may_fire(self, *id, rule));
        among.retain(|(id, _)| Some(*id) == incumbent || self.has_cooled(user, *id));
        if rules.mode == Mode::Score(Scoring::Highest) {
            let (bonus, it) = (self.margin(user, Slot::Bonus), &self.uses[user]);
            let top = among.iter().map(|(id, _)| it.rules.degree(*id)).fold(0.0, f32::max);
            keep_best(&mut among, |(id, _)| {
                (it.rules.degree(*id) + if Some(*id) == it.chosen { bonus } else { 0.0 }).into()
            });
            self.saw_if(
                among.first().is_some_and(|(id, _)| self.uses[user].rules.degree(*id) < top),
                Feature::BonusDecided,
            );
        } else if rules.mode == Mode::Score(Scoring::Draw) {
            keep_best(&mut among, |(id, _)| (self.uses[user].rules.degree(*id) > 0.0).into());
        }
        let is_out_of_order = shown(rules).iter().find(|it| among.iter().any(|own| own.0 == it.0)).map(|it| it.0)
            != among.first().map(|it| it.0);
        for filter in &rules.filters {
            self.apply_filter(user, rules, *filter, &mut among, incumbent, is_out_of_order);
        }
        if rules.mode != Mode::Score(Scoring::Draw)
            || among.iter().all(|(id, _)| self.uses[user].rules.degree(*id) == 0.0)
        {
            let keeps = among.iter().find(|it| rules.mode == Mode::Score(Scoring::Draw) && Some(it.0) == incumbent);
            return keeps.or(among.first()).copied();
        }
        if let Some(kept) = among.iter().find(|it| Some(it.0) == incumbent) {
            self.saw_if(among.len() > 1, Feature::DrawKept);
            return Some(*kept);
        }
        let scores: Vec<f64> = among.iter().map(|(id, _)| self.uses[user].rules.degree(*id).into()).collect();
        self.draw_among(&scores).map(|drawn| among[drawn])
    }

    fn apply_filter(
        &mut self,
        user: usize,
        rules: &Rules,
        filter: Filter,
        among: &mut Vec<Rival>,
        incumbent: Option<Id>,
        is_out_of_order: bool,
    ) {
        if among.len() < 2 {
            return;
        }
        let lucky = incumbent.filter(|id| among.iter().any(|it| it.0 == *id));
        let lucky =
            lucky.or_else(|| (filter == Filter::Random).then(|| among[(self.draw() * among.len() as f32) as usize].0));
        let (graph, run) = (self.uses[user].graph.id, &self.uses[user].rules);
        let has_decided = keep_best(among, |(id, rule)| match filter {
            Filter::Priority => rule.priority.into(),
            Filter::MostConditions => conditions(rules, graph, self.analysis, *id) as f64,
            Filter::Newest => run.matched_in[id] as f64,
            Filter::NotLast => (run.shunned != Some(*id)).into(),
            Filter::Random => (lucky == Some(*id)).into(),
        });
        let (has_decided, feature) = match filter {
            Filter::Priority => (is_out_of_order && rules.filters.len() == 1, Feature::PriorityDecided),
            Filter::MostConditions => (is_out_of_order && rules.filters.len() == 1, Feature::ConditionsDecided),
            Filter::Newest => (has_decided, Feature::NewestDecided),
            Filter::NotLast => (has_decided, Feature::LastPassedOver),
            Filter::Random => (has_decided, Feature::ChanceDecided),
        };
        self.saw_if(has_decided, feature);
    }
}
