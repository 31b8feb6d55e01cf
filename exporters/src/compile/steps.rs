//! Steps and activities into flat lists, with jumps for `if`.

use wits_model::language::{Call, Expression, Pending, Step, StepKind, Wait};
use wits_model::{Activity, EntryKind, Site};
use wits_runtime::tools::format::{self, Step as Flat, Until};

use super::{Compiler, bare};

impl<'a> Compiler<'a> {
    pub(super) fn steps(&mut self, site: Site) -> Vec<Flat> {
        let mut list = Vec::new();
        self.append(self.analysis.steps(site), &mut list);
        list
    }

    pub(super) fn activity(&mut self, site: Site, activity: &Activity) -> format::Activity {
        format::Activity { steps: self.steps(site), committed: activity.committed, layout: Default::default() }
    }

    fn append(&mut self, steps: &'a [Step], list: &mut Vec<Flat>) {
        for step in steps {
            let flat = match &step.kind {
                StepKind::Note(_) => continue,
                StepKind::If { arms, otherwise } => {
                    self.append_if(arms, otherwise, list);
                    continue;
                }
                StepKind::Set { memory, value } => {
                    Flat::Set { place: self.place(*memory), value: self.expression(value) }
                }
                StepKind::Do(call) if self.is_lasting(call) => Flat::Start(self.call(call)),
                StepKind::Do(call) => Flat::Do(self.call(call)),
                StepKind::Hold(call) => Flat::Hold(self.call(call)),
                StepKind::StartTimer { timer, duration } => {
                    Flat::StartTimer { timer: self.positions[*timer], duration: self.expression(duration) }
                }
                StepKind::Raise { event, values } => {
                    Flat::Raise { event: self.positions[*event], values: self.all(values) }
                }
                StepKind::Send { event, values, delay, tag } => Flat::Send {
                    event: self.positions[*event],
                    values: self.all(values),
                    delay: delay.as_ref().map(|delay| self.expression(delay)),
                    tag: tag.as_ref().map_or(0, |tag| self.tag(tag)),
                },
                StepKind::Cancel(Pending::Tag(tag)) => Flat::CancelTag(self.tag(tag)),
                StepKind::Cancel(Pending::Event(event)) => Flat::CancelEvent(self.positions[*event]),
                StepKind::Wait { until, timeout } => {
                    Flat::Wait { until: self.until(until), timeout: timeout.as_ref().map(|it| self.expression(it)) }
                }
                StepKind::Run { graph, arguments } => {
                    let given = self.project.parameters(*graph).into_iter().zip(arguments);
                    let given = given.filter_map(|(parameter, value)| Some((parameter.id, value.as_ref()?)));
                    let arguments = given.map(|(id, value)| (self.positions[id], self.expression(value))).collect();
                    Flat::Run { graph: self.positions[*graph], arguments, layout: 0 }
                }
                StepKind::Reward { amount, only } => {
                    Flat::Reward { amount: self.expression(amount), only: only.map(bare) }
                }
                StepKind::Unlearn { only } => Flat::Unlearn { only: only.map(bare) },
                StepKind::Fail => Flat::Fail,
            };
            list.push(flat);
        }
    }

    fn append_if(&mut self, arms: &'a [(Expression, Vec<Step>)], otherwise: &'a [Step], list: &mut Vec<Flat>) {
        let mut exits = Vec::new();
        for (position, (condition, steps)) in arms.iter().enumerate() {
            let test = list.len();
            list.push(Flat::JumpUnless { condition: self.expression(condition), to: 0 });
            self.append(steps, list);
            if position + 1 < arms.len() || !otherwise.is_empty() {
                exits.push(list.len());
                list.push(Flat::Jump(0));
            }
            land_here(list, test);
        }
        self.append(otherwise, list);
        exits.into_iter().for_each(|exit| land_here(list, exit));
    }

    fn until(&mut self, wait: &'a Wait) -> Until {
        match wait {
            Wait::Time(time) => Until::Time(self.expression(time)),
            Wait::Condition(condition) => Until::Condition(self.expression(condition)),
            Wait::Event(events) => Until::Event(self.events(events)),
            Wait::Forever => Until::Forever,
        }
    }

    fn all(&mut self, values: &'a [Expression]) -> Vec<format::Expression> {
        values.iter().map(|value| self.expression(value)).collect()
    }

    fn call(&mut self, call: &'a Call) -> format::Call {
        let arguments =
            call.arguments.iter().map(|it| format::Argument { value: self.expression(&it.value), live: it.live });
        let arguments = arguments.collect();
        format::Call { action: self.positions[call.action], arguments, layout: 0 }
    }

    fn is_lasting(&self, call: &Call) -> bool {
        self.project
            .vocabulary
            .get(call.action)
            .is_some_and(|it| matches!(&it.kind, EntryKind::Action(action) if action.lasting))
    }

    /// From its text, so that the tag of a pending send means the same after an edit. 0 is none.
    fn tag(&mut self, tag: &'a str) -> u32 {
        let mut number = crc32fast::hash(tag.as_bytes());
        while number == 0 || *self.tags.entry(number).or_insert(tag) != tag {
            number = number.wrapping_add(1);
        }
        number
    }
}

/// Points an earlier jump at the next step to be added.
fn land_here(list: &mut [Flat], jump: usize) {
    let here = list.len();
    if let Flat::Jump(to) | Flat::JumpUnless { to, .. } = &mut list[jump] {
        *to = here;
    }
}
