//! Looking into an agent without changing it.

use alloc::vec::Vec;

use crate::block::Words;
use crate::format::{Body, Expression, Id, Place, machine, rules, tree};
use crate::load::Header;
use crate::run::{Frame, Scope, Tick};
use crate::{Agent, Brain, Output, Probe, Value, block};

/// What an agent is doing, in all its running graphs, outer before inner. Each `u64` is a permanent id.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The running graphs.
    pub graphs: Vec<u64>,
    /// Every active state.
    pub states: Vec<ActiveState>,
    /// The innermost active states, each tree's chosen leaf, and each rule that holds a floor; then those that blend.
    pub leaves: Vec<u64>,
    /// The nodes and branches from each tree's root to its leaf. [`load_whole`](crate::Program::load_whole) keeps all.
    pub path: Vec<u64>,
    /// The conditions, gates, rules and facts that are true.
    pub true_nodes: Vec<u64>,
    /// Each vote, score and fuzzy degree. A fuzzy output has its centroid here, if any rule applies.
    pub degrees: Vec<(u64, f32)>,
    /// Seconds until each rule whose inputs hold will match, if it has a holding time.
    pub counts: Vec<(u64, f32)>,
    /// Seconds until each rule that is cooling down may fire again.
    pub cooldowns: Vec<(u64, f32)>,
    /// The parameters and local memory of each running graph.
    pub locals: Vec<(u64, Value)>,
    /// Seconds until each timer is ready.
    pub timers: Vec<(u64, f32)>,
}

/// A state that an agent is in.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ActiveState {
    /// Its permanent id.
    pub id: u64,
    /// Seconds since it was entered. [`load_whole`](crate::Program::load_whole) keeps this for every state.
    pub age: Option<f32>,
}

impl Brain {
    /// The permanent ids of the graphs that it can run. One that is run from several places comes once for each.
    pub fn graphs(&self) -> impl Iterator<Item = u64> {
        (0..self.0.uses.len()).map(|index| self.0.frame(index).graph.id.into())
    }
}

impl Agent {
    /// What it is doing.
    pub fn view(&self) -> View {
        let (plan, mut view) = (&self.brain.0, View::default());
        let (mut copy, mut output) = (self.block.clone(), Output::new());
        let tick = Tick::new(plan, &mut copy, &mut output, 0);
        self.look_into(plan.frame(0), &tick, &mut view);
        // What blends is mostly the background to what the agent is doing.
        let blends = |frame: &Frame| matches!(&frame.graph.body, Body::Rules(it) if it.mode == rules::Mode::Blend);
        let blending = plan.live(&self.block).filter(blends).flat_map(|frame| frame.hosts(&self.block, frame.nodes()));
        view.leaves.extend(blending.map(|host| u64::from(host.scope.item)));
        let timers = plan.logic().timers.iter().enumerate();
        view.timers = timers.map(|(timer, id)| ((*id).into(), block::seconds(tick.remaining(timer)))).collect();
        view
    }

    fn look_into(&self, frame: Frame, tick: &Tick, view: &mut View) {
        let (plan, block) = (&self.brain.0, &self.block);
        if !frame.is_live(block) {
            return;
        }
        view.graphs.push(frame.graph.id.into());
        let locals = frame.graph.locals.iter().enumerate();
        view.locals.extend(locals.map(|(local, it)| (it.id.into(), plan.read(block, frame, Place::Local(local)))));
        let look_inside = |node: usize, view: &mut View| {
            let inner = frame.host(node).and_then(|host| host.inner(plan, block));
            inner.into_iter().for_each(|inner| self.look_into(inner, tick, view));
        };
        match &frame.graph.body {
            Body::Machine(machine) => {
                for position in block.ones(frame.bits(machine.layout.active), machine.inside(0)) {
                    let (state, states_before) = (&machine.states[position], view.states.len());
                    let age = state.layout.entered.map(|_| block::seconds(tick.age(frame, machine, position)));
                    view.states.push(ActiveState { id: state.id.into(), age });
                    let leaves_before = view.leaves.len();
                    look_inside(position, view);
                    // A machine that it runs counts as its children.
                    if machine.inside(position).is_empty() && view.states.len() == states_before + 1 {
                        view.leaves.insert(leaves_before, state.id.into());
                    }
                }
                return;
            }
            Body::Tree(tree) => {
                view.path.extend(frame.path(block, tree).flat_map(|(node, branch)| [node.id, branch.id]).map(u64::from))
            }
            Body::Rules(rules) => self.look_into_rules(frame, rules, view),
        }
        for host in frame.hosts(block, frame.nodes()) {
            match &frame.graph.body {
                Body::Rules(rules) if !rules.mode.has_floor() => {}
                Body::Rules(_) => view.leaves.push(host.scope.item.into()),
                _ => [&mut view.leaves, &mut view.path].into_iter().for_each(|ids| ids.push(host.scope.item.into())),
            }
            look_inside(host.scope.node, view);
        }
    }

    fn look_into_rules(&self, frame: Frame, rules: &rules::Rules, view: &mut View) {
        let (block, id) = (&self.block, |node: usize| u64::from(rules.nodes[node].id));
        view.true_nodes.extend(block.ones(frame.bits(rules.layout.truths), 0..rules.nodes.len()).map(id));
        view.degrees.extend(frame.degrees(block, rules).map(|(node, degree)| (id(node), degree)));
        let left = |at: usize| block::seconds(block.time(at).saturating_sub(block.time(Header::CLOCK)));
        view.counts.extend(frame.counts(block, rules).map(|(rank, at)| (id(rules.rules[rank].node), left(at))));
        let cooling = rules.rules.iter().filter(|rule| rule.cooldown.is_some());
        let cooling = cooling.map(|rule| (id(rule.node), left(frame.at + rule.layout.reopens)));
        view.cooldowns.extend(cooling.filter(|(_, left)| *left > 0.0));
    }

    /// Works out an arrow's condition, a tree's question, a rule graph's condition or input, or a formula, by its id,
    /// with the code that ticks use. None if it has no condition, or its state or graph is not running. A formula sees
    /// only what the agent keeps, and `random` gives a sample without using up a draw.
    pub fn probe(&self, item: u64) -> Option<Probe> {
        let (plan, id) = (&self.brain.0, Id::from(item));
        let formula = plan.logic().formulas.iter().find(|formula| formula.id == id);
        let formula = formula.map(|formula| (plan.frame(0).scope(0, id), &formula.value));
        let (scope, code) = formula.or_else(|| plan.live(&self.block).find_map(|frame| self.code_of(frame, id)))?;

        Tick::new(plan, &mut self.block.clone(), &mut Output::new(), 0).probe(&scope, code)
    }

    fn code_of<'a>(&self, frame: Frame<'a>, id: Id) -> Option<(Scope<'a>, &'a Expression)> {
        let (node, code) = match &frame.graph.body {
            Body::Machine(machine) => {
                self.block.ones(frame.bits(machine.layout.active), frame.nodes()).find_map(|state| {
                    let arrow: &machine::Arrow = machine.states[state].arrows.iter().find(|arrow| arrow.id == id)?;
                    Some((state, &arrow.condition))
                })?
            }
            Body::Tree(tree) => match &tree.nodes.iter().find(|node| node.id == id)?.kind {
                tree::Kind::Question(question, _) => (0, question),
                _ => return None,
            },
            Body::Rules(rules) => (0, rules.nodes.iter().find(|node| node.id == id)?.kind.code()?),
        };
        Some((frame.scope(node, id), code))
    }
}
