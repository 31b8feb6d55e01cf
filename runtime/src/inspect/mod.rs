//! Looking into an agent without changing it.

#[cfg(feature = "behaviour-tree")]
mod behaviour;
#[cfg(feature = "tools")]
mod details;
mod machine;
#[cfg(feature = "net")]
mod net;
mod plan_view;
#[cfg(feature = "planner")]
mod planner;
mod rules;
mod tree;

use alloc::vec::Vec;

#[cfg(feature = "tools")]
pub use self::plan_view::Lack;
pub use self::plan_view::{PlanStep, PlanView};
use crate::block::Block;
use crate::format::rules::Mode;
use crate::format::{Body, with_kind};
use crate::plan::{Frame, Host, Plan};
use crate::{Agent, Home};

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
    /// The chosen leaves and outputs, the goals that are pursued, and the running tasks with the stems to them. Also the
    /// nodes and branches on the way to a leaf, where the agent keeps those, as in a tree that draws.
    pub path: Vec<u64>,
    /// The conditions, gates, rules and facts that are true.
    pub true_nodes: Vec<u64>,
    /// Each vote, score and fuzzy degree. A fuzzy output has its centroid here, if any rule applies. With
    /// [`load_whole`](crate::Program::load_whole), also what each neuron came to when its net last decided: for an
    /// output, its share of a softmax.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub degrees: Vec<(u64, f32)>,
    /// Seconds until each rule whose inputs hold will match, if it has a holding time; or until each timeout.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub counts: Vec<(u64, f32)>,
    /// Seconds until each rule or task that is cooling down may go ahead again.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub cooldowns: Vec<(u64, f32)>,
    /// The parameters and local memory of each running graph.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub locals: Vec<(u64, crate::Value)>,
    /// Seconds until each timer is ready.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub timers: Vec<(u64, f32)>,
    /// How each task of a behaviour tree ended when it was last tried. [`load_whole`](crate::Program::load_whole) keeps
    /// this.
    #[cfg(feature = "tools")]
    #[doc(hidden)]
    pub results: Vec<(u64, crate::Outcome)>,
    /// What each running planner has in mind.
    pub plans: Vec<PlanView>,
}

/// A state that an [`Agent`] is in.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ActiveState {
    /// Its permanent id.
    pub id: u64,
    /// Seconds since it was entered, if the agent keeps that, as it does wherever the brain asks.
    pub age: Option<f32>,
}

/// What a watcher asks of a kind of graph.
trait Show {
    /// Adds itself to the view, and [looks inside](Look::inside) its activities.
    fn show<'a>(&'a self, look: &mut Look<'a>, frame: Frame<'a>);
}

/// A view that is being filled in.
struct Look<'a> {
    plan: &'a Plan,
    block: &'a Block,
    view: View,
}

impl<'a> Look<'a> {
    fn graph(&mut self, frame: Frame<'a>) {
        if !frame.is_live(self.block) {
            return;
        }
        self.view.graphs.push(frame.graph.id.into());
        #[cfg(feature = "tools")]
        self.locals(frame);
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
}

impl<H: Home> Agent<H> {
    /// What it is doing, for a debug overlay. This allocates, and changes nothing.
    ///
    /// ```
    /// # use wits_runtime::{Output, Program};
    /// # fn main() -> Result<(), Box<dyn std::error::Error>> {
    /// let program = Program::load(include_bytes!("../../examples/guard.witsb"))?;
    /// let mut guard = program.brain("Guard").ok_or("no such brain")?.agent(7);
    /// guard.start(&mut Output::new());
    ///
    /// let doing: Vec<&str> = guard.view().leaves.iter().filter_map(|leaf| program.name(*leaf)).collect();
    /// assert_eq!(doing, ["Watch"]);
    /// # Ok(()) }
    /// ```
    pub fn view(&self) -> View {
        let (plan, block) = (&*self.brain().0, &*self.block);
        let mut look = Look { plan, block, view: View::default() };
        look.graph(plan.frame(0));
        // What blends is mostly the background to what the agent is doing.
        let blends = |frame: &Frame| matches!(&frame.graph.body, Body::Rules(it) if it.mode == Mode::Blend);
        let blending = plan.live(block).filter(blends).flat_map(|frame| frame.hosts(block, frame.nodes()));
        look.view.leaves.extend(blending.map(|host| u64::from(host.scope.item)));
        #[cfg(feature = "tools")]
        look.timers();
        look.view
    }
}
