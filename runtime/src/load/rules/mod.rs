//! Checks a rule graph and lays out its frame.

mod watches;

use super::code::{Checker, Outline};
use super::graph::{Check, Extent};
use super::{Space, require};
use crate::LoadError;
use crate::block::{Ranks, TIME_WORDS};
use crate::format::rules::{Curve, Filter, Kind, Mode, Node, Rule, Rules, Watches};
use crate::format::{Id, Reference, Traits, limits};

fn lay_out_what_lasts(rules: &mut Rules, space: &mut Space) {
    for rule in rules.rules.iter_mut().filter(|rule| rule.cooldown.is_some()) {
        rule.layout.reopens = space.take(TIME_WORDS);
    }
    rules.layout.last = space.take_if(rules.filters.contains(&Filter::NotLast), 1);
}

fn check(id: Id, it: &mut Rules, checker: &mut Checker, space: &mut Space) -> Result<Extent, LoadError> {
    let Rules { mode, margin, filters, nodes, rules, layout } = it;
    (0..nodes.len()).try_for_each(|position| check_node(*mode, nodes, position, rules, checker))?;
    layout.outputs = (0..nodes.len()).filter(|node| matches!(nodes[*node].kind, Kind::Output(_))).collect();
    margin.iter_mut().try_for_each(|margin| checker.expression(id, margin))?;
    limits::FILTERS.check_for(id, filters.len())?;
    let is_whole = |filter: &Filter| !matches!(filter, Filter::Standing(numbers) if numbers.len() != rules.len());
    require(filters.iter().all(is_whole), "a filter leaves out a rule")?;
    if *mode == Mode::Draw || filters.contains(&Filter::Random) {
        checker.needs.traits.add(Traits::DRAWS);
    }

    layout.primed = space.take(1);
    layout.truths = space.take_bits(nodes.len());
    let repeats = *mode == Mode::Chain && rules.iter().any(|rule| rule.every_tick);
    let counts = rules.iter().any(|rule| rule.hold_for.is_some());
    [layout.agenda, layout.fired, layout.busy, layout.repeating, layout.counting] = [true, true, true, repeats, counts]
        .map(|wanted| {
            let ranks = Ranks::new(space.words, if wanted { rules.len() } else { 0 });
            space.take(ranks.words());
            ranks
        });
    layout.bit_words = layout.truths..space.words;
    layout.watches = Watches::of(nodes, checker, space)?;
    layout.shunned = space.take_if(layout.last.is_some(), 1);
    layout.moments = space.take_if(filters.contains(&Filter::Newest), 1 + rules.len());
    layout.degrees = space.take_if(mode.has_degrees(), nodes.len());
    for rule in rules.iter_mut().filter(|rule| rule.hold_for.is_some()) {
        rule.layout.matches_at = space.take(TIME_WORDS);
    }

    layout.activities = space.words;
    for (rank, rule) in rules.iter_mut().enumerate() {
        check_rule(nodes, rank, rule, checker)?;
        // Only one rule holds the floor at a time, so one frame serves them all.
        rule.layout.activity = if mode.has_floor() { layout.activities } else { space.words };
        space.words = space.words.max(rule.layout.activity + rule.activity.layout.words);
    }
    checker.needs.traits.add(Traits::HAS_ACTIVITIES);
    Ok(Extent { tallies: 1 + 2 * rules.len(), levels: 1 })
}

fn check_node(
    mode: Mode,
    nodes: &mut [Node],
    position: usize,
    rules: &[Rule],
    checker: &mut Checker,
) -> Result<(), LoadError> {
    let (before, [Node { id, kind, inputs, hedges }, ..]) = nodes.split_at_mut(position) else { return Ok(()) };
    require(inputs.iter().all(|input| *input < position), "a wire does not lead onward")?;
    require(hedges.is_empty() || hedges.len() == inputs.len(), "a hedge has no wire")?;
    match kind {
        Kind::Rule(rank) => require(rules.get(*rank).is_some_and(|it| it.node == position), "a rule is missing"),
        Kind::Graded(graded) => require(mode.has_degrees(), "a vote has no use").and(check_curve(&graded.1)),
        Kind::Set(curve) => {
            require(mode == Mode::Fuzzy && curve.0.len() <= 4, "an output set is not one").and(check_curve(curve))
        }
        Kind::Output(output) => {
            let has_sets = inputs.iter().all(|input| matches!(before[*input].kind, Kind::Set(_)));
            let (low, high) = output.range;
            require(mode == Mode::Fuzzy && has_sets && low.is_finite() && high.is_finite(), "an output is not one")?;
            limits::SETS.check_for(*id, inputs.len())?;
            checker.names(Reference::Place(output.memory))?;
            checker.expression(*id, &mut output.default)
        }
        Kind::Condition(_) | Kind::All | Kind::Any | Kind::None | Kind::Fact => Ok(()),
    }
}

fn check_curve(Curve(points): &Curve) -> Result<(), LoadError> {
    let is_point = |[x, y]: &[f32; 2]| x.is_finite() && (0.0..=1.0).contains(y);
    let is_sound = !points.is_empty() && points.iter().all(is_point) && points.is_sorted_by_key(|[x, _]| *x);
    require(is_sound, "a curve does not go from left to right")
}

fn check_rule(nodes: &[Node], rank: usize, rule: &mut Rule, checker: &mut Checker) -> Result<(), LoadError> {
    let node = nodes.get(rule.node).filter(|node| matches!(node.kind, Kind::Rule(its) if its == rank));
    let id = node.ok_or(LoadError::invalid("a rule has no node"))?.id;
    checker.activity(id, rank, &mut rule.activity)?;
    rule.hold_for.iter_mut().chain(&mut rule.cooldown).try_for_each(|time| checker.expression(id, time))?;
    for vote in rule.ballot.iter_mut().flat_map(|ballot| &mut ballot.votes) {
        require(nodes.get(vote.node).is_some_and(|it| matches!(it.kind, Kind::Graded(_))), "a vote is missing")?;
        vote.weight.iter_mut().try_for_each(|(wire, weight)| checker.expression(*wire, weight))?;
    }
    Ok(())
}

impl Check for Rules {
    fn outline(&self) -> Outline {
        Outline { states: 0, rule_nodes: self.nodes.len() }
    }

    fn lay_out_what_lasts(&mut self, space: &mut Space) {
        lay_out_what_lasts(self, space);
    }

    fn check(&mut self, id: Id, checker: &mut Checker, space: &mut Space) -> Result<Extent, LoadError> {
        check(id, self, checker, space)
    }
}
