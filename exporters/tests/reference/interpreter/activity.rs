//! Activities, and the lasting actions that they start.

use std::collections::{BTreeMap, VecDeque};

use wits_model::language::{Call, Expression, Step, StepKind, Wait};
use wits_model::{EntryKind, Id, Slot};

use super::events::Event;
use super::uses::Node;
use super::{Interpreter, Micros, ROOT};
use crate::feature::Feature;
use crate::observation::{Command, Value};

/// One start of a lasting action.
pub struct Started<'a> {
    call: &'a Call,
    arguments: Vec<Value>,
    pub is_running: bool,
    /// Whether it succeeded, once the game has said.
    report: Option<bool>,
}

#[derive(Default)]
pub struct Activity<'a> {
    /// The lines still to begin.
    lines: VecDeque<&'a Step>,
    awaited: Option<Awaited<'a>>,
    holds: Vec<usize>,
    is_committed: bool,
    has_begun: bool,
    pub is_frozen: bool,
    /// How long the present wait has lasted.
    pub waited: Micros,
    /// Whether it succeeded, once it has ended.
    pub ended: Option<bool>,
}

#[derive(Clone, Copy)]
enum Awaited<'a> {
    Action(usize),
    Graph(usize),
    Wait { until: &'a Wait, length: Micros, timeout: Option<Micros>, has_heard: bool },
}

impl<'a> Interpreter<'a> {
    pub fn activity(&self, node: Node) -> Option<&Activity<'a>> {
        self.uses[node.user].activities.get(&node.id?)
    }

    fn own(&mut self, node: Node) -> &mut Activity<'a> {
        self.uses[node.user].activities.get_mut(&node.id.unwrap()).unwrap()
    }

    /// Gives a node a fresh activity, which begins at its next turn.
    pub fn prepare(&mut self, node: Node, is_committed: bool) {
        let lines = self.analysis.steps(self.site(node.user, node.id, Slot::Activity)).iter().collect();
        let activity = Activity { lines, is_committed, ..Activity::default() };
        self.uses[node.user].activities.insert(node.id.unwrap(), activity);
    }

    pub fn inner_use(&self, node: Node) -> Option<usize> {
        let activity = self.activity(node).filter(|activity| !activity.is_frozen)?;
        if let Some(Awaited::Graph(inner)) = activity.awaited { Some(inner) } else { None }
    }

    pub fn is_busy(&self, node: Node) -> bool {
        self.activity(node).is_some_and(|activity| activity.ended.is_none())
    }

    pub fn is_committed(&self, node: Node) -> bool {
        let inner = self.inner_use(node).map(|inner| self.hosts(inner)).unwrap_or_default();
        self.activity(node).is_some_and(|it| it.is_committed && it.has_begun && it.ended.is_none())
            || inner.into_iter().any(|node| self.is_committed(node))
    }

    /// An activity has one turn in a tick. After that it only follows the graph that it is running.
    pub fn advance_activity(&mut self, node: Node) {
        if !self.is_busy(node) || !(self.turns.insert(node) || self.inner_use(node).is_some()) {
            return;
        }
        self.own(node).has_begun = true;
        if let Some(succeeded) = self.run_lines(node) {
            self.release(node);
            self.own(node).ended = Some(succeeded);
            self.unsettled = true;
        }
    }

    /// Goes as far as it can. Gives whether the activity succeeded, if it has ended.
    fn run_lines(&mut self, node: Node) -> Option<bool> {
        if self.own(node).holds.clone().iter().any(|hold| self.starts[*hold].report == Some(false)) {
            self.saw(Feature::HoldFailed);
            return Some(false);
        }
        self.restart_actions(node);
        loop {
            if let Some(awaited) = self.own(node).awaited {
                let succeeded = self.outcome(node, awaited)?;
                self.release_awaited(node);
                if !succeeded {
                    return Some(false);
                }
            }
            match self.own(node).lines.pop_front() {
                None => return Some(true),
                Some(Step { kind: StepKind::Fail, .. }) => return Some(false),
                Some(line) => self.begin_line(node, line),
            }
        }
    }

    fn begin_line(&mut self, node: Node, line: &'a Step) {
        let place = self.place(node, node.id);
        match &line.kind {
            StepKind::If { arms, otherwise } => {
                self.arm(place, arms, otherwise).iter().rev().for_each(|line| self.own(node).lines.push_front(line));
            }
            StepKind::Do(call) if matches!(&self.entry(call.action).kind, EntryKind::Action(it) if it.lasting) => {
                self.own(node).awaited = Some(Awaited::Action(self.start_action(node, call)));
            }
            StepKind::Hold(call) => {
                let start = self.start_action(node, call);
                self.own(node).holds.push(start);
            }
            StepKind::Wait { until, timeout } => {
                let length = if let Wait::Time(length) = until { self.time(place, length) } else { 0 };
                let timeout = timeout.as_ref().map(|timeout| self.time(place, timeout));
                self.own(node).awaited = Some(Awaited::Wait { until, length, timeout, has_heard: false });
                self.own(node).waited = 0;
            }
            StepKind::Run { graph, arguments } => {
                let arguments = self.graph_arguments(node, *graph, arguments);
                let inner = self.use_at((node, line.span.start), *graph);
                self.own(node).awaited = Some(Awaited::Graph(inner));
                self.start_graph(inner, arguments);
            }
            _ => self.run_step(place, line),
        }
    }

    fn graph_arguments(&mut self, node: Node, graph: Id, given: &[Option<Expression>]) -> BTreeMap<Id, Value> {
        let mut arguments = BTreeMap::new();
        for (parameter, argument) in self.project.parameters(graph).into_iter().zip(given) {
            self.saw(if argument.is_some() { Feature::Argument } else { Feature::DefaultArgument });
            arguments.extend(argument.as_ref().map(|it| (parameter.id, self.value(self.place(node, node.id), it))));
        }
        arguments
    }

    fn outcome(&mut self, node: Node, awaited: Awaited) -> Option<bool> {
        let (succeeded, done, failed) = match awaited {
            Awaited::Action(start) => (self.starts[start].report?, Feature::ActionDone, Feature::ActionFailed),
            Awaited::Graph(inner) => {
                if !self.unsettled {
                    self.advance_graph(inner);
                }
                (
                    self.uses[inner].ended.filter(|_| !self.unsettled)?,
                    Feature::InnerGraphDone,
                    Feature::InnerGraphFailed,
                )
            }
            Awaited::Wait { until, length, timeout, has_heard } => {
                let waited = self.own(node).waited;
                let (is_over, done) = match until {
                    Wait::Time(_) => (waited >= length, Feature::WaitedForTime),
                    Wait::Condition(it) => {
                        (self.value(self.place(node, node.id), it).flag(), Feature::WaitedForCondition)
                    }
                    Wait::Event(_) | Wait::Forever => (has_heard, Feature::WaitedForEvent),
                };
                if !is_over && timeout.is_none_or(|timeout| waited < timeout) {
                    return None;
                }
                (is_over, done, Feature::TimedOut)
            }
        };
        self.saw(if succeeded { done } else { failed });
        Some(succeeded)
    }

    pub fn tell_wait(&mut self, node: Node, event: &Event) {
        if let Some(Awaited::Wait { until: until @ Wait::Event(events), length, timeout, .. }) = self.own(node).awaited
            && self.hears(node.user, events, event)
        {
            self.own(node).awaited = Some(Awaited::Wait { until, length, timeout, has_heard: true });
        }
    }

    pub fn abandon(&mut self, node: Node) {
        if self.activity(node).is_some() {
            self.release(node);
            self.uses[node.user].activities.remove(&node.id.unwrap());
        }
    }

    fn release(&mut self, node: Node) {
        self.release_awaited(node);
        while let Some(hold) = self.own(node).holds.pop() {
            self.saw_if(self.starts[hold].is_running, Feature::HoldReleased);
            self.cancel_action(hold);
        }
    }

    fn release_awaited(&mut self, node: Node) {
        match self.own(node).awaited {
            Some(Awaited::Action(start)) => self.cancel_action(start),
            Some(Awaited::Graph(inner)) => self.stop_graph(inner),
            _ => {}
        }
        self.own(node).awaited = None;
    }

    /// Cancels what is running, as abandoning does, but keeps the place.
    pub fn freeze(&mut self, node: Node) {
        let Some(activity) = self.activity(node) else { return };
        let holds = activity.holds.clone();
        match activity.awaited {
            Some(Awaited::Action(start)) => self.cancel_action(start),
            Some(Awaited::Graph(inner)) => self.hosts(inner).into_iter().rev().for_each(|node| self.freeze(node)),
            _ => {}
        }
        holds.into_iter().rev().for_each(|hold| self.cancel_action(hold));
        self.own(node).is_frozen = true;
    }

    pub fn thaw(&mut self, node: Node) {
        let Some(activity) = self.activity(node) else { return };
        match activity.awaited {
            Some(Awaited::Graph(inner)) => {
                self.saw(Feature::ResumedGraph);
                self.hosts(inner).into_iter().for_each(|node| self.thaw(node));
            }
            Some(Awaited::Wait { .. }) => self.saw(Feature::ResumedWait),
            _ => {}
        }
        self.own(node).is_frozen = false;
    }

    /// Starts again what freezing cancelled.
    fn restart_actions(&mut self, node: Node) {
        let holds = self.own(node).holds.clone();
        self.own(node).holds = holds.into_iter().map(|hold| self.restart_action(node, hold)).collect();
        if let Some(Awaited::Action(start)) = self.own(node).awaited {
            self.own(node).awaited = Some(Awaited::Action(self.restart_action(node, start)));
        }
    }

    fn start_action(&mut self, node: Node, call: &'a Call) -> usize {
        let (start, arguments) = (self.starts.len(), self.arguments(self.place(node, node.id), call));
        self.commands.push(Command::Start(start, self.entry(call.action).name.clone(), arguments.clone()));
        self.starts.push(Started { call, arguments, is_running: true, report: None });
        start
    }

    fn restart_action(&mut self, node: Node, start: usize) -> usize {
        if self.starts[start].is_running || self.starts[start].report.is_some() {
            return start;
        }
        self.saw(Feature::ResumedAction);
        self.start_action(node, self.starts[start].call)
    }

    fn cancel_action(&mut self, start: usize) {
        if std::mem::take(&mut self.starts[start].is_running) {
            self.commands.push(Command::Cancel(start));
            self.saw(Feature::ActionCancelled);
        }
    }

    pub fn report(&mut self, start: usize, succeeded: bool, values: Vec<Value>) {
        if !std::mem::take(&mut self.starts[start].is_running) {
            return self.saw(Feature::LateReport);
        }
        self.starts[start].report = Some(succeeded);
        for (memory, value) in self.entry(self.starts[start].call.action).kind.landings().iter().zip(values) {
            self.write(ROOT, *memory, value);
            self.saw(Feature::ReportValues);
        }
    }

    pub fn update_live_arguments(&mut self) {
        let nodes: Vec<Node> = self.running_uses().into_iter().flat_map(|user| self.hosts(user)).collect();
        for node in nodes {
            let Activity { holds, awaited, .. } = self.activity(node).unwrap();
            let awaited = if let Some(Awaited::Action(start)) = awaited { Some(*start) } else { None };
            holds.clone().into_iter().chain(awaited).for_each(|start| self.update_action(node, start));
        }
    }

    fn update_action(&mut self, node: Node, start: usize) {
        let Started { call, is_running: true, .. } = self.starts[start] else { return };
        let mut arguments = self.starts[start].arguments.clone();
        for (value, argument) in arguments.iter_mut().zip(&call.arguments).filter(|(_, argument)| argument.live) {
            *value = self.value(self.place(node, node.id), &argument.value);
        }
        if arguments != self.starts[start].arguments {
            self.starts[start].arguments = arguments.clone();
            self.commands.push(Command::Update(start, arguments));
            self.saw(Feature::LiveUpdate);
        }
    }
}
