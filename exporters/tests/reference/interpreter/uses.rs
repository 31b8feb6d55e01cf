//! Running copies of graphs, and how they nest.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use wits_model::behaviour::Shape;
use wits_model::machine::Hierarchy;
use wits_model::{Analysis, Body, Graph, Id, Site, Slot};

use super::activity::Activity;
use super::behaviour::BehaviourRun;
use super::rules::RulesRun;
use super::states::MachineRun;
use super::tree::TreeRun;
use super::{Interpreter, Micros, ROOT, rules, steps};
use crate::observation::Value;

/// A state, leaf or rule of one use; or with no id, that use as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node {
    pub user: usize,
    pub id: Option<Id>,
}

impl Node {
    pub fn new(user: usize, id: impl Into<Option<Id>>) -> Self {
        Self { user, id: id.into() }
    }
}

pub struct Use<'a> {
    pub graph: &'a Graph,
    pub hierarchy: Option<Rc<Hierarchy<'a>>>,
    /// A machine's states or a tree's tasks, each before its children; or a rule graph's nodes, each after what it depends on.
    pub order: Vec<Id>,
    /// The node whose activity runs it, and where the `run` line starts in that activity.
    pub host: Option<(Node, usize)>,
    pub is_started: bool,
    /// Whether it succeeded, once it has ended.
    pub ended: Option<bool>,
    pub age: Micros,
    pub locals: BTreeMap<Id, Value>,
    pub activities: BTreeMap<Id, Activity<'a>>,
    /// A tree's leaf, or the rule that holds the floor.
    pub chosen: Option<Id>,
    /// The events since a tree or rule graph last looked.
    pub happened: BTreeSet<Id>,
    pub machine: MachineRun,
    pub tree: TreeRun,
    pub rules: RulesRun,
    pub behaviour: BehaviourRun,
}

impl<'a> Use<'a> {
    pub fn new(graph: &'a Graph, analysis: &Analysis, host: Option<(Node, usize)>) -> Self {
        let hierarchy = if let Body::Machine(it) = &graph.body { Some(Rc::new(Hierarchy::of(it))) } else { None };
        Self {
            graph,
            order: match &graph.body {
                Body::Rules(rules) => rules.sorted(graph.id, analysis).unwrap(),
                Body::Behaviour(tree) => Shape::of(tree).reachable(),
                _ => hierarchy.iter().flat_map(|it| it.descendants(None)).map(|state| state.id).collect(),
            },
            hierarchy,
            host,
            is_started: false,
            ended: None,
            age: 0,
            locals: BTreeMap::new(),
            activities: BTreeMap::new(),
            chosen: None,

            happened: BTreeSet::new(),
            machine: MachineRun::default(),
            tree: TreeRun::default(),
            rules: RulesRun::default(),
            behaviour: BehaviourRun::default(),
        }
    }

    /// Ages are counted up only while things run, which is all that freezing them takes.
    pub fn grow_older(&mut self, dt: Micros) {
        self.age += dt;
        self.machine.grow_older(dt);
        self.activities.values_mut().filter(|it| !it.is_frozen).for_each(|activity| activity.waited += dt);
    }
}

impl Interpreter<'_> {
    pub fn site(&self, user: usize, item: impl Into<Option<Id>>, slot: Slot) -> Site {
        let graph = self.uses[user].graph.id;
        Site::new(graph, item.into().unwrap_or(graph), slot)
    }

    /// The one use that belongs to a `run` line.
    pub fn use_at(&mut self, host: (Node, usize), graph: Id) -> usize {
        self.uses.iter().position(|it| it.host == Some(host)).unwrap_or_else(|| {
            let user = Use::new(self.project.graphs.get(graph).unwrap(), self.analysis, Some(host));
            self.uses.push(Use { happened: self.handled.clone(), ..user });
            self.uses.len() - 1
        })
    }

    pub fn start_graph(&mut self, user: usize, arguments: BTreeMap<Id, Value>) {
        let Use { graph, host, .. } = self.uses[user];
        let old = std::mem::replace(&mut self.uses[user], Use::new(graph, self.analysis, host));
        let new = &mut self.uses[user];
        new.is_started = true;
        new.locals = steps::defaults(self.project, Some(graph.id));
        // Cooldowns, and the events that led here, outlast a run.
        (new.machine.closed_until, new.happened) = (old.machine.closed_until, old.happened);
        new.rules.lasting = old.rules.lasting;
        new.behaviour.resting_until = old.behaviour.resting_until;
        arguments.into_iter().for_each(|(parameter, value)| self.write(user, parameter, value));

        self.unsettled = true;
        if let Body::Machine(_) = graph.body {
            self.start_machine(user);
        }
    }

    pub fn stop_graph(&mut self, user: usize) {
        match self.uses[user].graph.body {
            Body::Machine(_) => self.stop_machine(user),
            Body::Behaviour(_) => self.stop_behaviour(user),
            _ => self.hosts(user).into_iter().rev().for_each(|node| self.abandon(node)),
        }
        self.uses[user].is_started = false;
        self.uses[user].ended = None;
        self.unsettled = true;
    }

    pub fn advance_graph(&mut self, user: usize) {
        if self.uses[user].ended.is_some() {
            return;
        }
        match &self.uses[user].graph.body {
            Body::Machine(_) => self.advance_hosts(user),
            Body::Tree(tree) => self.advance_tree(user, tree),
            Body::Rules(rules) => self.advance_rules(user, rules),
            Body::Behaviour(tree) => self.advance_behaviour(user, tree),
            Body::Net(net) => self.advance_net(user, net),
            Body::Planner(_) => unreachable!("no random project has one"),
        }
    }

    /// Goes as far as the first activity after which the brain has to settle.
    pub fn advance_hosts(&mut self, user: usize) {
        for node in self.hosts(user) {
            if !self.unsettled {
                self.advance_activity(node);
            }
        }
    }

    /// The nodes of a use that have an activity, outer before inner, or best first.
    pub fn hosts(&self, user: usize) -> Vec<Node> {
        let ids = match &self.uses[user].graph.body {
            Body::Machine(_) => self.active_states(user),
            Body::Tree(_) | Body::Net(_) => self.uses[user].chosen.into_iter().collect(),
            Body::Rules(rules) => {
                let ranked = rules::best_first(rules, self.uses[user].graph.id, self.analysis);
                ranked.into_iter().map(|(id, _)| id).collect()
            }
            Body::Behaviour(_) => self.uses[user].order.clone(),
            Body::Planner(_) => unreachable!("no random project has one"),
        };
        ids.into_iter().filter(|id| self.uses[user].activities.contains_key(id)).map(|id| Node::new(user, id)).collect()
    }

    pub fn inner_uses(&self, user: usize) -> Vec<usize> {
        self.hosts(user).into_iter().filter_map(|node| self.inner_use(node)).collect()
    }

    /// A use and all that run inside it.
    fn outer_first(&self, user: usize) -> Vec<usize> {
        [user].into_iter().chain(self.inner_uses(user).into_iter().flat_map(|inner| self.outer_first(inner))).collect()
    }

    pub fn inner_first(&self, user: usize) -> Vec<usize> {
        self.inner_uses(user).into_iter().flat_map(|inner| self.inner_first(inner)).chain([user]).collect()
    }

    pub fn running_uses(&self) -> Vec<usize> {
        if self.uses[ROOT].is_started { self.outer_first(ROOT) } else { Vec::new() }
    }

    /// The age of the nearest state, or machine, around a node. With none, the agent's.
    pub fn time_in_state(&self, node: Node) -> Micros {
        let user = &self.uses[node.user];
        match (&user.graph.body, user.host) {
            (Body::Machine(_), _) => user.machine.stays[&node.id].age,
            (_, None) => self.now,
            (_, Some((host, _))) => self.time_in_state(host),
        }
    }
}
