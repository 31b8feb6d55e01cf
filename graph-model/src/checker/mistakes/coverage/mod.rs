//! Gaps and overlaps among rules of which one is picked, each with an input that shows it.
//!
//! Nothing is claimed that an example would not bear out. A condition that is not a plain test of a value may be
//! true or false, so its rule can close a gap and takes no part in an overlap.

mod claims;
mod example;
mod region;
mod search;

use foldhash::{HashMap, HashSet};

use super::Checker;
use crate::analysis::Ranked;
use crate::base::Id;
use crate::data::graph::rules::{Mode, Rule, RuleNode, RuleNodeKind, Rules};
use crate::data::{Project, Waiver, WarningKind};
use crate::edit::Edit;
use crate::problem::Problem;
use claims::{Claims, Cover, Input};
use region::Region;
use search::{GaveUp, Search};

/// More would not be read. The rest come up as these are mended.
const MOST_GAPS: usize = 3;
const MOST_OVERLAPS: usize = 20;
/// For each gap, and for all the overlaps. It is enough to hold each of 2,000 rules against every other.
const EFFORT: usize = 2_500_000;

struct Coverage<'a> {
    project: &'a Project,
    graph: Id,
    rules: &'a Rules,
    inputs: &'a [Input<'a>],
    /// Best first.
    ranked: Vec<(Ranked<'a>, &'a Cover)>,
}

pub(super) fn check(checker: &Checker, graph: Id, rules: &Rules, problems: &mut Vec<Problem>) {
    let (project, analysis) = (checker.project, checker.analysis);
    if rules.mode != Mode::PickOne {
        return;
    }
    let mut claims = Claims::new(project, analysis);
    let covers = claims.of_rules(analysis, graph, rules);
    let ranked = rules.best_first(graph, analysis).into_iter().filter_map(|it| Some((it, covers.get(&it.id)?)));
    let this = Coverage { project, graph, rules, inputs: &claims.inputs, ranked: ranked.collect() };
    let hidden = problems.iter().filter(|it| it.kind == Some(WarningKind::Hidden)).filter_map(|it| it.item).collect();
    let unfinished = [("gaps", this.gaps(problems)), ("overlaps", this.overlaps(&hidden, problems))];
    let unfinished: Vec<&str> = unfinished.iter().filter(|(_, end)| end.is_err()).map(|(noun, _)| *noun).collect();
    if !unfinished.is_empty() {
        let message = format!(
            "These rules have too many combinations to try them all, so they may have {} that are not listed.",
            unfinished.join(" and ")
        );
        problems.push(WarningKind::Unchecked.on(Some(graph), graph, message));
    }
}

impl Coverage<'_> {
    fn warning(&self, kind: WarningKind, item: Id, region: &Region, say: impl Fn(&str) -> String) -> Problem {
        let example = example::of(self.project, self.inputs, region);
        let message = say(&example.clause(self.project));
        Problem { example: Some(example.into()), ..kind.on(Some(self.graph), item, message) }
    }

    fn gaps(&self, problems: &mut Vec<Problem>) -> Result<(), GaveUp> {
        let regions = |has_timer: bool| {
            let rules = self.ranked.iter().filter(move |(it, _)| it.rule.has_timer() == has_timer);
            rules.flat_map(|(_, cover)| &cover.regions)
        };
        let closing: Vec<&Region> = regions(false).collect();
        let mut found = Vec::new();
        while !self.ranked.is_empty() {
            let mut search = Search::new(self.inputs, EFFORT);
            let known: Vec<&Region> = closing.iter().copied().chain(&found).collect();
            let Some(gap) = search.uncovered(&Region::default(), &known)? else { break };
            if found.len() == MOST_GAPS {
                problems
                    .last_mut()
                    .into_iter()
                    .for_each(|last| last.message += " There are more gaps than are listed.");
                break;
            }
            let gap = search.widened(gap, &closing);
            let proviso =
                if regions(true).any(|it| it.meets(&gap)) { ", while a timer holds its rule back" } else { "" };
            let problem = self.warning(WarningKind::Gap, self.graph, &gap, |when| match when {
                "" => format!("No rule matches{proviso}."),
                _ => format!("No rule matches when {when}{proviso}."),
            });
            let rest = RuleNode::new(self.rules.nodes.next_order(), RuleNodeKind::Rule(self.last_resort()));
            problems.push(problem.with_fix("Add a rule for all the rest", vec![Edit::put(self.graph, rest)]));
            found.push(gap);
        }
        Ok(())
    }

    fn last_resort(&self) -> Rule {
        let priority = self.ranked.iter().map(|(it, _)| it.rule.priority).fold(0, i32::min);
        Rule { priority, ..Rule::new("Otherwise") }
    }

    /// Each rule is reported once, with the first rival that takes an input from it.
    fn overlaps(&self, hidden: &HashSet<Id>, problems: &mut Vec<Problem>) -> Result<(), GaveUp> {
        let (mut search, mut listed) = (Search::new(self.inputs, EFFORT), 0);
        let is_plain = |n: &usize| self.ranked[*n].1.exact && !self.ranked[*n].0.rule.has_timer();
        let plain: Vec<usize> =
            (0..self.ranked.len()).filter(|_| self.rules.has_fixed_order()).filter(is_plain).collect();
        let (outcomes, rows) = (self.outcomes(), self.rows());
        let mut tied_from = 0;
        for (turn, later) in plain.iter().copied().enumerate() {
            let (rule, first) = (self.ranked[later].0, self.ranked[plain[tied_from]].0);
            if self.rules.filters.iter().any(|filter| first.standing(*filter) != rule.standing(*filter)) {
                tied_from = turn;
            }
            let rivals = plain[tied_from..turn]
                .iter()
                .filter(|it| outcomes[**it] != outcomes[later] && !hidden.contains(&rule.id));
            let mut contests =
                rivals.map(|earlier| Ok(self.contested(*earlier, later, &mut search)?.map(|it| (*earlier, it))));
            let Some((earlier, both)) = contests.find_map(Result::transpose).transpose()? else { continue };
            if !self.project.waivers.contains(&Waiver { item: rule.id, kind: WarningKind::Overlap }) {
                listed += 1;
            }
            if listed > MOST_OVERLAPS {
                let message = format!("These rules have more overlaps than the {MOST_OVERLAPS} that are listed.");
                problems.push(WarningKind::Unchecked.on(Some(self.graph), self.graph, message));
                break;
            }
            let [winner, loser] =
                [self.ranked[earlier].0, rule].map(|it| format!("{} (rule {})", it.rule.name, rows[&it.id]));
            problems.push(self.warning(WarningKind::Overlap, rule.id, &both, |when| {
                format!("{winner} and {loser} both match when {when}. Only their order makes the first win.")
            }));
        }
        Ok(())
    }

    /// Inputs at which the earlier rule wins over the later. None if it is an exception to it: a special case above a
    /// general one is how such rules are written.
    fn contested(&self, earlier: usize, later: usize, search: &mut Search) -> Result<Option<Region>, GaveUp> {
        let [own, others] = [earlier, later].map(|rule| &self.ranked[rule].1.regions);
        search.spend(own.len() * others.len())?;
        let mut pairs =
            own.iter().flat_map(|a| others.iter().map(move |b| (a, b))).filter(|(a, b)| a.meets(b)).peekable();
        if pairs.peek().is_none() || own.iter().all(|a| others.iter().any(|b| b.covers(a))) {
            return Ok(None);
        }
        let better: Vec<&Region> = self.ranked[..earlier].iter().flat_map(|(_, cover)| &cover.regions).collect();
        let either: Vec<&Region> = better.iter().copied().chain(others).collect();
        let alone = own.iter().find_map(|region| search.uncovered(region, &either).transpose()).transpose()?;
        let both = pairs.filter(|_| alone.is_some()).find_map(|(a, b)| {
            let mut both = a.clone();
            both.narrow(b);
            search.uncovered(&both, &better).transpose()
        });
        both.transpose()
    }

    /// A number for each ranked rule, which is the same for those that do and conclude the same.
    fn outcomes(&self) -> Vec<usize> {
        let mut facts: HashMap<Id, Vec<Id>> = self.ranked.iter().map(|(it, _)| (it.id, Vec::new())).collect();
        self.rules.wires.iter().for_each(|wire| facts.get_mut(&wire.from).into_iter().for_each(|it| it.push(wire.to)));
        let mut numbers = HashMap::default();
        let number = |(position, (it, _)): (usize, &(Ranked, _))| {
            let mut facts = facts.remove(&it.id).unwrap_or_default();
            facts.sort();
            let words = it.rule.activity.code.replace("()", "").split_whitespace().collect::<Vec<_>>().join(" ");
            *numbers.entry((words, facts)).or_insert(position)
        };
        self.ranked.iter().enumerate().map(number).collect()
    }

    /// Each rule's number, as its card and its row show it.
    fn rows(&self) -> HashMap<Id, usize> {
        let rules = self.rules.nodes.ordered().into_iter().filter(|node| matches!(node.kind, RuleNodeKind::Rule(_)));
        rules.map(|node| node.id).zip(1..).collect()
    }
}
