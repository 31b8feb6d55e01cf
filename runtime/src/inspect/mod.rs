//! Looking into an agent without changing it.

#[cfg(feature = "behaviour-tree")]
mod behaviour;
mod machine;
#[cfg(feature = "net")]
mod net;
#[cfg(feature = "planner")]
mod planner;
mod rules;
mod tree;

use alloc::vec::Vec;

use crate::block::{Block, Words};
use crate::format::rules::Mode;
use crate::format::{Body, Expression, Id, Place, with_kind};
use crate::load::{Header, Plan};
use crate::run::{Frame, Host, Tick};
use crate::{Agent, Brain, Outcome, Output, PlanView, Probe, Value, block};

/// What an agent is doing, in all its running graphs, outer before inner. Each `u64` is a permanent id.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The running graphs.
    pub graphs: Vec<u64>,
    /// Every active state.
    pub states: Vec<ActiveState>,
    /// The innermost active states, each tree's chosen leaf or running actions, each net's chosen output, and each rule
    /// that holds a floor; then those that blend.
    pub leaves: Vec<u64>,
    /// The nodes and branches from each tree's root to its leaf. [`load_whole`](crate::Program::load_whole) keeps all.
    /// Of a behaviour tree, the running tasks and the stems to them.
    pub path: Vec<u64>,
    /// The conditions, gates, rules and facts that are true.
    pub true_nodes: Vec<u64>,
    /// Each vote, score and fuzzy degree. A fuzzy output has its centroid here, if any rule applies. With
    /// [`load_whole`](crate::Program::load_whole), also what each neuron came to when its net last decided: for an
    /// output, its share of a softmax.
    pub degrees: Vec<(u64, f32)>,
    /// Seconds until each rule whose inputs hold will match, if it has a holding time; or until each timeout.
    pub counts: Vec<(u64, f32)>,
    /// Seconds until each rule or task that is cooling down may go ahead again.
    pub cooldowns: Vec<(u64, f32)>,
    /// The parameters and local memory of each running graph.
    pub locals: Vec<(u64, Value)>,
    /// Seconds until each timer is ready.
    pub timers: Vec<(u64, f32)>,
    /// How each task of a behaviour tree ended when it was last tried. [`load_whole`](crate::Program::load_whole) keeps
    /// this.
    pub results: Vec<(u64, Outcome)>,
    /// What each running planner has in mind.
    pub plans: Vec<PlanView>,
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

/// What a watcher asks of a kind of graph.
trait Show {
    /// Adds itself to the view, and [looks inside](Look::inside) its activities.
    fn show<'a>(&'a self, look: &mut Look<'a>, frame: Frame<'a>);

    /// The code that a probe of this item works out, and the node that it stands at.
    fn code_of(&self, block: &Block, frame: Frame, id: Id) -> Option<(usize, &Expression)>;
}

/// A view that is being filled in.
struct Look<'a> {
    plan: &'a Plan,
    block: &'a Block,
    view: View,
}

impl<'a> Look<'a> {
    fn graph(&mut self, frame: Frame<'a>) {
        let (plan, block) = (self.plan, self.block);
        if !frame.is_live(block) {
            return;
        }
        self.view.graphs.push(frame.graph.id.into());
        let locals = frame.graph.locals.iter().enumerate();
        self.view.locals.extend(locals.map(|(local, it)| (it.id.into(), plan.read(block, frame, Place::Local(local)))));
        with_kind!(&frame.graph.body, it => it.show(self, frame));
    }

    /// Adds the graph that an activity is running.
    fn inside(&mut self, host: Host<'a>) {
        host.inner(self.plan, self.block).into_iter().for_each(|inner| self.graph(inner));
    }

    /// Adds each busy host to the leaves and the path.
    fn leaves(&mut self, frame: Frame<'a>) {
        for host in frame.hosts(self.block, frame.nodes()) {
            self.view.leaves.push(host.scope.item.into());
            self.view.path.push(host.scope.item.into());
            self.inside(host);
        }
    }

    /// Seconds until the time in these words.
    fn left(&self, at: usize) -> f32 {
        block::seconds(self.block.time(at).saturating_sub(self.block.time(Header::CLOCK)))
    }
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
        let plan = &*self.brain.0;
        let mut look = Look { plan, block: &self.block, view: View::default() };
        look.graph(plan.frame(0));
        let (mut view, mut copy, mut output) = (look.view, self.block.clone(), Output::new());
        let tick = Tick::new(plan, &mut copy, &mut output, 0);
        // What blends is mostly the background to what the agent is doing.
        let blends = |frame: &Frame| matches!(&frame.graph.body, Body::Rules(it) if it.mode == Mode::Blend);
        let blending = plan.live(&self.block).filter(blends).flat_map(|frame| frame.hosts(&self.block, frame.nodes()));
        view.leaves.extend(blending.map(|host| u64::from(host.scope.item)));
        let timers = plan.logic().timers.iter().enumerate();
        view.timers = timers.map(|(timer, id)| ((*id).into(), block::seconds(tick.remaining(timer)))).collect();
        view
    }

    /// Works out an arrow's condition, a tree's question, a rule graph's condition or input, or a formula, by its id,
    /// with the code that ticks use. None if it has no condition, or its state or graph is not running. A formula sees
    /// only what the agent keeps, and `random` gives a sample without using up a draw.
    pub fn probe(&self, item: u64) -> Option<Probe> {
        let (plan, id) = (&self.brain.0, Id::from(item));
        let formula = plan.logic().formulas.iter().find(|formula| formula.id == id);
        let formula = formula.map(|formula| (plan.frame(0).scope(0, id), &formula.value));
        let own = |frame| {
            let (node, code) = code_of(&self.block, frame, id)?;
            Some((frame.scope(node, id), code))
        };
        let (scope, code) = formula.or_else(|| plan.live(&self.block).find_map(own))?;
        Tick::new(plan, &mut self.block.clone(), &mut Output::new(), 0).probe(&scope, code)
    }
}

fn code_of<'a>(block: &Block, frame: Frame<'a>, id: Id) -> Option<(usize, &'a Expression)> {
    with_kind!(&frame.graph.body, it => it.code_of(block, frame, id))
}
