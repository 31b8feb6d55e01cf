//! Telling whether an agent shows a sign.

use wits_model::behaviour::TaskKind;
use wits_model::rules::RuleNodeKind;
use wits_model::scene::Tag;
use wits_model::testing::Sign;
use wits_model::{Body, Id, Part, Project};
use wits_runtime::{Op, Outcome};
use wits_sandbox::{Detail, What, World};

use crate::watchdog::Flag;
use crate::{Tick, number_of};

pub struct Lookout {
    pub sign: Sign,
    /// For a part of a graph: that graph.
    graph: Option<Id>,
    /// A rule counts when it fires, and not when it merely matches.
    is_rule: bool,
    /// A behaviour tree's condition is as it was when last tested.
    is_condition: bool,
    /// A question or a task is come to when any branch or stem that it is an end of is taken.
    branches: Vec<Id>,
    /// For an option: its position.
    option: Option<usize>,
}

impl Lookout {
    pub fn new(project: &Project, sign: &Sign) -> Self {
        let mut lookout = Self {
            sign: sign.clone(),
            graph: None,
            is_rule: false,
            is_condition: false,
            branches: Vec::new(),
            option: None,
        };
        match *sign {
            Sign::Choice { of, option } => {
                lookout.option = project.options_of(of).iter().position(|it| it.id == option)
            }
            Sign::Part(id) => {
                let graph = project.graph_of(id);
                lookout.graph = graph.map(|graph| graph.id);
                lookout.is_rule =
                    matches!(project.part(id), Some(Part::RuleNode(it)) if matches!(it.kind, RuleNodeKind::Rule(_)));
                match graph.map(|graph| &graph.body) {
                    Some(Body::Tree(tree)) => {
                        lookout.branches.extend(tree.branches.iter().filter(|it| it.from == id).map(|it| it.id));
                    }
                    Some(Body::Behaviour(tree)) => match tree.tasks.get(id).map(|task| &task.kind) {
                        Some(TaskKind::Condition(_)) => lookout.is_condition = true,
                        _ => lookout
                            .branches
                            .extend(tree.stems.iter().filter(|it| [it.from, it.to].contains(&id)).map(|it| it.id)),
                    },
                    _ => {}
                }
            }
            _ => {}
        }
        lookout
    }

    /// Whether it comes about by a happening. The others have to be looked for in every tick.
    pub fn is_announced(&self) -> bool {
        matches!(self.sign, Sign::Part(_) | Sign::Does(_) | Sign::Gets(_) | Sign::Dead)
    }

    /// With nobody named, the player does not count.
    pub fn is_about(who: Option<Id>, agent: Id) -> bool {
        who.map_or(agent != wits_model::scene::PLAYER, |who| who == agent)
    }

    pub fn begins_with(&self, what: &What) -> bool {
        match (&self.sign, what) {
            (
                Sign::Part(part),
                What::Entered(it) | What::Resumed(it) | What::Took(it) | What::Chose(it) | What::Fired(it),
            ) => part == it,
            (Sign::Part(part), What::Detail(Detail::Answered(it))) => part == it || self.branches.contains(it),
            (Sign::Part(part), What::Detail(Detail::Turned(it, true))) => part == it && !self.is_rule,
            (Sign::Does(wanted), What::Command { op: Op::Do | Op::Start, action, .. }) => wanted == action,
            (Sign::Gets(wanted), What::Told(event) | What::Detail(Detail::Handled(event))) => wanted == event,
            (Sign::Dead, What::Died) => true,
            _ => false,
        }
    }

    /// At the end of a tick. None where it has nothing to do with this agent.
    pub fn holds(&self, world: &World, flags: &[Flag], who: Id) -> Option<bool> {
        let tick = world.stage().tick as Tick;
        Some(match &self.sign {
            Sign::Part(part) => {
                let ((agent, _), id) = (world.actor(who)?.brain()?, part.to_bits());
                agent.brain().graphs().find(|graph| Some(Id::from_bits(*graph)) == self.graph)?;
                let view = agent.view();
                view.states.iter().any(|state| state.id == id)
                    || view.leaves.iter().chain(&view.path).any(|it| *it == id)
                    || (!self.is_rule && view.true_nodes.contains(&id))
                    || (self.is_condition && view.results.contains(&(id, Outcome::Done)))
            }
            Sign::Does(action) => world.actor(who)?.tasks().iter().any(|it| it.entry == *action && it.ticket.is_some()),
            Sign::Gets(_) => world.actor(who).map(|_| false)?,
            Sign::Value { of, is, number } => is.holds(number_of(world, who, *of)?, *number),
            Sign::Choice { of, .. } => Some(number_of(world, who, *of)? as usize) == self.option,
            Sign::Count { tag, is, number } => is.holds(world.stage().population(Tag::of(tag)) as f32, *number),
            Sign::Dead => !world.stage().body(who)?.is_alive(),
            Sign::Trouble => flags.iter().any(|flag| flag.who == who && (flag.noticed..=flag.last).contains(&tick)),
        })
    }

    /// Those whom it has to be tried on. For a count, one is as good as all.
    pub fn candidates(&self, world: &World, who: Option<Id>) -> Vec<Id> {
        Self::agents(world, who.or(matches!(self.sign, Sign::Count { .. }).then_some(wits_model::scene::PLAYER)))
    }

    /// The one who is named, or else all but the player.
    pub fn agents(world: &World, who: Option<Id>) -> Vec<Id> {
        let all = world.stage().bodies.iter().map(|body| body.id);
        let all = all.filter(|id| Self::is_about(None, *id) && world.actor(*id).is_some());
        who.map_or_else(|| all.collect(), |who| vec![who])
    }
}
