//! Behaviour trees.

use std::collections::{BTreeMap, BTreeSet};

use wits_model::behaviour::{Behaviour, Shape, TaskKind};
use wits_model::language::{Step, StepKind};
use wits_model::{Body, EntryKind, Id, Slot};

use super::uses::Node;
use super::{Interpreter, Micros};
use crate::feature::Feature;

#[derive(Default)]
pub struct BehaviourRun {
    running: BTreeMap<Id, Running>,
    /// By cooldown, on the agent's clock.
    pub resting_until: BTreeMap<Id, Micros>,
    /// The events that this tick's walk knows of.
    heard: BTreeSet<Id>,
}

#[derive(Default)]
struct Running {
    /// Whether each child of a parallel succeeded.
    ends: BTreeMap<Id, bool>,
    rounds_left: Option<u32>,
    /// The age of the graph at which a timeout is up.
    due: Micros,
}

/// The walk has to wait for the brain to settle.
struct Pause;

/// Whether a task succeeded, once it has ended.
type Walked = Result<Option<bool>, Pause>;

impl<'a> Interpreter<'a> {
    pub fn advance_behaviour(&mut self, user: usize, tree: &Behaviour) {
        let root = self.uses[user].order[0];
        if self.turns.insert(Node::new(user, None)) {
            self.uses[user].behaviour.heard = std::mem::take(&mut self.uses[user].happened);
            self.saw_if(!self.is_under_way(user, root) && self.uses[user].age > 0, Feature::TreeStartedAgain);
        } else if self.is_under_way(user, root) {
            self.saw(Feature::WalkResumed);
        } else {
            return;
        }
        let heard = self.uses[user].behaviour.heard.clone();
        let later = std::mem::replace(&mut self.uses[user].happened, heard);
        let walked = self.walk(user, root);
        self.uses[user].happened = later;
        if let (true, Ok(Some(succeeded))) = (tree.once, walked) {
            self.saw(Feature::BehaviourEnded);
            self.uses[user].ended = Some(succeeded);
        }
    }

    pub fn stop_behaviour(&mut self, user: usize) {
        self.give_up(user, &[self.uses[user].order[0]]);
    }

    fn tasks(&self, user: usize) -> &'a Behaviour {
        if let Body::Behaviour(tree) = &self.uses[user].graph.body { tree } else { unreachable!() }
    }

    fn task_kind(&self, user: usize, task: Id) -> &'a TaskKind {
        &self.tasks(user).tasks.get(task).unwrap().kind
    }

    fn tasks_under(&self, user: usize, task: Id) -> Vec<Id> {
        let stems = self.tasks(user).stems.ordered();
        stems.into_iter().filter(|stem| stem.from == task).map(|stem| stem.to).collect()
    }

    fn is_under_way(&self, user: usize, task: Id) -> bool {
        self.uses[user].behaviour.running.contains_key(&task)
    }

    fn run_of(&mut self, user: usize, task: Id) -> &mut Running {
        self.uses[user].behaviour.running.get_mut(&task).unwrap()
    }

    fn is_held(&self, user: usize, task: Id) -> bool {
        self.is_under_way(user, task)
            && (self.is_committed(Node::new(user, task))
                || self.tasks_under(user, task).into_iter().any(|child| self.is_held(user, child)))
    }

    /// Ends these tasks and all below them. Says whether any was under way.
    fn give_up(&mut self, user: usize, tasks: &[Id]) -> bool {
        let running: Vec<Id> = tasks.iter().rev().copied().filter(|task| self.is_under_way(user, *task)).collect();
        for &task in &running {
            self.give_up(user, &self.tasks_under(user, task));
            self.abandon(Node::new(user, task));
            if let TaskKind::Cooldown(_) = self.task_kind(user, task) {
                let rest = self.slot_time(self.place(Node::new(user, task), task), Slot::Cooldown).unwrap();
                self.uses[user].behaviour.resting_until.insert(task, self.now + rest);
            }
            self.uses[user].behaviour.running.remove(&task);
        }
        !running.is_empty()
    }

    fn walk(&mut self, user: usize, task: Id) -> Walked {
        let (node, is_new, children) =
            (Node::new(user, task), !self.is_under_way(user, task), self.tasks_under(user, task));
        let place = self.place(node, task);
        if is_new && self.uses[user].behaviour.resting_until.get(&task).is_some_and(|time| *time > self.now) {
            self.saw(Feature::TaskCooling);
            return Ok(Some(false));
        }
        self.uses[user].behaviour.running.entry(task).or_default();
        let ended = match self.task_kind(user, task) {
            TaskKind::Condition(_) => Some(self.slot(place, Slot::Condition).unwrap().flag()),
            TaskKind::Action(activity) => self.act(node, is_new, activity.committed)?,
            TaskKind::Sequence { reactive } => self.one_by_one(node, &children, true, *reactive)?,
            TaskKind::Selector { reactive } => self.one_by_one(node, &children, false, *reactive)?,
            TaskKind::Random => match self.drawn_child(node, &children) {
                Some(child) => self.walk(user, child)?,
                None => Some(false),
            },
            TaskKind::Parallel { needs } => self.together(node, &children, needs.count(children.len()))?,
            TaskKind::Invert => self.walk(user, children[0])?.map(|succeeded| !succeeded),
            TaskKind::Force { fails } => self.walk(user, children[0])?.map(|_| !fails),
            TaskKind::Cooldown(_) => self.walk(user, children[0])?,
            TaskKind::Repeat(_) => self.again(node, children[0], is_new, true)?,
            TaskKind::Retry(_) => self.again(node, children[0], is_new, false)?,
            TaskKind::Timeout(_) => {
                if is_new {
                    self.run_of(user, task).due = self.uses[user].age + self.slot_time(place, Slot::Timeout).unwrap();
                }
                let (is_up, is_held) = (self.uses[user].age >= self.run_of(user, task).due, self.is_held(user, task));
                self.saw_if(is_up && !is_new, if is_held { Feature::TimeoutWaited } else { Feature::TaskTimedOut });
                if is_up && !is_held { Some(false) } else { self.walk(user, children[0])? }
            }
        };
        if ended.is_some() {
            self.give_up(user, &[task]);
        }
        Ok(ended)
    }

    fn act(&mut self, node: Node, is_new: bool, is_committed: bool) -> Walked {
        if is_new {
            if !self.is_subtree(node) {
                let takes_time = self.takes_time(self.analysis.steps(self.site(node.user, node.id, Slot::Activity)));
                self.replace_later(node, takes_time, Feature::ReplacedByAction);
            }
            self.prepare(node, is_committed);
        }
        if let Some(succeeded) = self.activity(node).unwrap().ended {
            return Ok(Some(succeeded));
        }
        self.advance_activity(node);
        if self.unsettled { Err(Pause) } else { Ok(None) }
    }

    fn is_subtree(&self, node: Node) -> bool {
        let is_tree = |graph: Id| matches!(self.project.graphs.get(graph).unwrap().body, Body::Behaviour(_));
        is_tree(self.uses[node.user].graph.id)
            && matches!(self.analysis.steps(self.site(node.user, node.id, Slot::Activity)),
                [Step { kind: StepKind::Run { graph, .. }, .. }] if is_tree(*graph))
    }

    fn takes_time(&self, steps: &[Step]) -> bool {
        steps.iter().any(|step| match &step.kind {
            StepKind::If { arms, otherwise } => {
                arms.iter().any(|arm| self.takes_time(&arm.1)) || self.takes_time(otherwise)
            }
            StepKind::Do(call) => matches!(&self.entry(call.action).kind, EntryKind::Action(it) if it.lasting),
            other => matches!(other, StepKind::Wait { .. } | StepKind::Run { .. }),
        })
    }

    fn replace_later(&mut self, Node { user, id }: Node, takes_time: bool, feature: Feature) {
        let shape = Shape::of(self.tasks(user));
        for stem in shape.way_up(id.unwrap()) {
            let later: Vec<Id> =
                self.tasks_under(user, stem.from).into_iter().skip_while(|it| *it != stem.to).skip(1).collect();
            match self.task_kind(user, stem.from) {
                TaskKind::Sequence { reactive: true } if !takes_time => {
                    self.saw_if(later.iter().any(|it| self.is_under_way(user, *it)), Feature::InstantBesideRunning);
                }
                TaskKind::Sequence { reactive: true } | TaskKind::Selector { reactive: true } => {
                    let replaced = self.give_up(user, &later);
                    self.saw_if(replaced, feature);
                }
                _ => {}
            }
        }
        if let Some((host, _)) = self.uses[user].host.filter(|(host, _)| self.is_subtree(*host)) {
            self.replace_later(host, takes_time, Feature::ReplacedFromSubtree);
        }
    }

    fn one_by_one(&mut self, node: Node, children: &[Id], goes_on: bool, is_reactive: bool) -> Walked {
        let (user, is_held) = (node.user, self.is_held(node.user, node.id.unwrap()));
        self.saw_if(is_reactive && is_held, Feature::CommittedTask);
        let looks_again = is_reactive && !is_held && self.turns.insert(node);
        let first = children.iter().position(|child| !looks_again && self.is_under_way(user, *child)).unwrap_or(0);
        for position in first..children.len() {
            let ended = self.walk(user, children[position])?;
            if ended != Some(goes_on) {
                let cut_short = self.give_up(user, &children[position + 1..]);
                self.saw_if(cut_short && ended == Some(false), Feature::GuardFailed);
                return Ok(ended);
            }
        }
        Ok(Some(goes_on))
    }

    fn drawn_child(&mut self, node: Node, children: &[Id]) -> Option<Id> {
        children.iter().copied().find(|child| self.is_under_way(node.user, *child)).or_else(|| {
            let shape = Shape::of(self.tasks(node.user));
            let places: Vec<_> = shape.stems(node.id?).iter().map(|stem| self.place(node, stem.id)).collect();
            let drawn = self.draw_by_weight(node.id?, &places);
            self.saw(if drawn.is_some() { Feature::ChildDrawn } else { Feature::NoChildToDraw });
            Some(children[drawn?])
        })
    }

    fn together(&mut self, node: Node, children: &[Id], needs: usize) -> Walked {
        let (user, task) = (node.user, node.id.unwrap());
        let decided = |this: &mut Self| {
            let ends = &this.run_of(user, task).ends;
            let done = ends.values().filter(|succeeded| **succeeded).count();
            if done >= needs { Some(true) } else { (done + children.len() - ends.len() < needs).then_some(false) }
        };
        for &child in children {
            let goes = decided(self).is_none() || self.is_held(user, child);
            if goes && !self.run_of(user, task).ends.contains_key(&child) {
                let ended = self.walk(user, child)?;
                self.run_of(user, task).ends.extend(ended.map(|succeeded| (child, succeeded)));
            }
        }
        let Some(succeeded) = decided(self) else { return Ok(None) };
        if !self.is_held(user, task) {
            self.saw_if(children.iter().any(|child| self.is_under_way(user, *child)), Feature::ParallelCutShort);
            return Ok(Some(succeeded));
        }
        self.saw(Feature::ParallelWaited);
        let free: Vec<Id> = children.iter().copied().filter(|child| !self.is_held(user, *child)).collect();
        self.give_up(user, &free);
        Ok(None)
    }

    fn again(&mut self, node: Node, child: Id, is_new: bool, goes_on: bool) -> Walked {
        let (user, task) = (node.user, node.id.unwrap());
        if is_new {
            let times = self.slot(self.place(node, task), Slot::Times);
            self.run_of(user, task).rounds_left = times.map(|times| times.number() as u32);
        } else if !self.is_under_way(user, child) && self.turns.contains(&node) {
            return Ok(None);
        }
        if self.run_of(user, task).rounds_left != Some(0) {
            let ended = self.walk(user, child)?;
            if ended != Some(goes_on) {
                return Ok(ended);
            }
            self.turns.insert(node);
            self.run_of(user, task).rounds_left.iter_mut().for_each(|left| *left -= 1);
        }
        let is_over = self.run_of(user, task).rounds_left == Some(0);
        self.saw_if(is_over && !is_new, Feature::RoundsRanOut);
        Ok(is_over.then_some(goes_on))
    }
}
