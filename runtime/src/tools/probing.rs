//! Works out any one condition of an agent, part by part.

use crate::account::Probe;
use crate::block::{Block, Words};
use crate::format::planner::Goal;
use crate::format::{Body, Expression, Id, behaviour, tree};
use crate::plan::Frame;
use crate::run::Tick;
use crate::{Agent, Output};

impl Agent {
    /// Works out an arrow's condition, a tree's question, a rule graph's condition or input, or a formula, by its id,
    /// with the code that ticks use. None if it has no condition, or its state or graph is not running. A formula sees
    /// only what the agent keeps, and `random` gives a sample without using up a draw.
    #[doc(hidden)]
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

/// The code that a probe of this item works out, and the node that it stands at.
fn code_of<'a>(block: &Block, frame: Frame<'a>, id: Id) -> Option<(usize, &'a Expression)> {
    match &frame.graph.body {
        Body::Machine(machine) => block.ones(frame.bits(machine.layout.active), frame.nodes()).find_map(|state| {
            Some((state, &machine.states[state].arrows.iter().find(|arrow| arrow.id == id)?.condition))
        }),
        Body::Tree(tree) => match &tree.nodes.iter().find(|node| node.id == id)?.kind {
            tree::Kind::Question(question, _) => Some((0, question)),
            _ => None,
        },
        Body::Rules(rules) => Some((0, rules.nodes.iter().find(|node| node.id == id)?.kind.code()?)),
        Body::Behaviour(tree) => {
            let position = tree.tasks.iter().position(|task| task.id == id)?;
            let behaviour::Kind::Condition(condition) = &tree.tasks[position].kind else { return None };
            Some((position, condition))
        }
        Body::Net(net) => Some((0, &net.inputs.iter().find(|input| input.id == id)?.value)),
        Body::Planner(planner) => {
            let needs = planner.operators.iter().enumerate().map(|(node, it)| (it.id, node, &it.needs.code));
            let goals = planner.goals.iter();
            let goals = goals.flat_map(|it| [(it.id, 0, &it.condition.code), (Goal::wanted_id(it.id), 0, &it.wanted)]);
            needs.chain(goals).find(|(item, ..)| *item == id).map(|(_, node, code)| (node, code))
        }
    }
}
