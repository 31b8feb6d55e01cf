//! From drafts to a project's tasks.

use std::sync::Arc;

use wits_model::behaviour::{Behaviour, Stem, Task, TaskKind};
use wits_model::{Activity, Code, Id, Order, Project, Remnant, Waiver, WarningKind};

use super::blackboard::Blackboard;
use super::declared::Declared;
use super::draft::{Draft, What};
use super::stand_ins::{StandIns, Written};
use crate::script::{Data, Reason, Script};

pub(super) struct Writer {
    pub project: Project,
    data: Data,
    calls: Vec<Written>,
}

impl Writer {
    /// Declares the keys whose type is known, and the stand-ins.
    pub fn new(blackboard: Blackboard, stand_ins: &StandIns) -> Self {
        let mut declared = Declared::new(blackboard, &stand_ins.outputs());
        let calls = stand_ins.declare(&mut declared);
        Self { project: declared.project, data: declared.data, calls }
    }

    /// Adds a draft and all below it to a tree.
    pub fn task(&mut self, draft: Draft, tree: &mut Behaviour) -> Id {
        let Draft { origin, name, note, what, children, mut losses } = draft;
        let always_fails = matches!(what, What::Test(Script::Flag(false)));
        let task = Task { name, note, ..Task::new(Order::nth(tree.tasks.len()), self.kind(what, &mut losses)) };
        let id = task.id;
        tree.tasks.put(task);
        if always_fails {
            Arc::make_mut(&mut self.project.waivers).insert(Waiver { item: id, kind: WarningKind::Impossible });
        }
        for reason in losses {
            let reason =
                origin.file.as_ref().map_or(reason.clone(), |file| format!("{reason} (the line is in {file})"));
            let (order, line, text) = (Order(origin.line.into()), origin.line, origin.text.clone());
            self.project.remnants.put(Remnant { id: Id::fresh(), order, item: id, line, text, reason });
        }
        for child in children {
            let child = self.task(child, tree);
            tree.stems.put(Stem::new(Order::nth(tree.stems.len()), id, child));
        }
        id
    }

    fn kind(&self, what: What, losses: &mut Vec<Reason>) -> TaskKind {
        let mut or_else = |code: Result<Code, Reason>, stand_in: &str| {
            code.unwrap_or_else(|reason| {
                losses.push(if stand_in.is_empty() { reason } else { format!("{reason}, so it counts as {stand_in}") });
                stand_in.to_owned()
            })
        };
        let flag = |test: &Script| self.data.flag(test).map(|flag| flag.code);
        let number = |number: &Script| self.data.number(number);
        let action = |code: Code| TaskKind::Action(Activity::new(code));
        match what {
            What::Task(kind) => kind,
            What::Test(test) => TaskKind::Condition(or_else(flag(&test), "false")),
            What::WaitUntil(test) => action(format!("wait until {}", or_else(flag(&test), "false"))),
            What::Assignments(all) => {
                let steps =
                    all.iter().map(|(key, value)| self.data.assignment(key, value).map(|lines| lines.join("\n")));
                let steps: Vec<Code> = steps.map(|step| or_else(step, "")).filter(|step| !step.is_empty()).collect();
                action(steps.join("\n"))
            }
            What::Counted(kind, Script::Number(count)) if count < 0.0 => kind(Code::new()),
            What::Counted(kind, count) => kind(or_else(number(&count).map(|it| it.code), "1")),
            What::Timed(kind, Script::Number(time)) => kind(format!("{} s", (time.max(0.0) / 1000.0) as f32)),
            What::Timed(kind, time) => kind(or_else(number(&time).map(|it| it.divided_by(1000).code), "1 s")),
            What::Call(position) => {
                let (line, lost) = self.calls[position].clone();
                losses.extend(lost);
                action(line)
            }
        }
    }
}
