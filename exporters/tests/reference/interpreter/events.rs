//! The queues, and settling.

use wits_model::Id;
use wits_model::language::{Events, Pending};

use super::{Interpreter, Micros, ROOT};
use crate::feature::Feature;
use crate::observation::{Fault, Value};

pub struct Event {
    /// An event, or for `done.state` the state.
    pub id: Id,
    pub values: Vec<Value>,
    /// The use whose state finished.
    pub finished_in: Option<usize>,
}

pub struct Sent {
    event: Event,
    due: Micros,
    tag: Option<String>,
}

impl Interpreter<'_> {
    fn has_room(&mut self, length: usize, fault: Fault) -> bool {
        let has_room = length < self.project.options.queue_length as usize;
        if !has_room {
            self.fault(fault, Feature::QueueFull);
        }
        has_room
    }

    pub fn post(&mut self, id: Id, values: Vec<Value>) {
        if self.has_room(self.posted.len(), Fault::PostedQueueFull) {
            self.posted.push_back(Event { id, values, finished_in: None });
        }
    }

    pub fn raise(&mut self, event: Event) {
        if self.has_room(self.raised.len(), Fault::RaisedQueueFull) {
            self.raised.push_back(event);
        }
        self.unsettled = true;
    }

    pub fn send(&mut self, event: Event, delay: Micros, tag: Option<String>) {
        if self.has_room(self.sent.len(), Fault::SentQueueFull) {
            self.saw(if delay == 0 { Feature::SentAtOnce } else { Feature::SentLater });
            self.sent.push(Sent { event, due: self.now + delay, tag });
            self.sent.sort_by_key(|sent| sent.due);
        }
    }

    pub fn cancel_sends(&mut self, pending: &Pending) {
        let before = self.sent.len();
        self.sent.retain(|sent| match pending {
            Pending::Tag(tag) => sent.tag.as_ref() != Some(tag),
            Pending::Event(event) => sent.event.id != *event,
        });
        self.saw_if(self.sent.len() < before, Feature::SendCancelled);
    }

    pub fn settle(&mut self) {
        while !self.has_run_away() {
            if self.take_arrows(None) {
                continue;
            }
            let Some(event) = self.raised.pop_front() else { break };
            self.saw(Feature::Raised);
            self.handle(&event);
        }
        self.unsettled = false;
    }

    pub fn handle_queues(&mut self) {
        while !self.has_run_away() {
            let is_due = self.sent.first().is_some_and(|sent| sent.due <= self.now);
            let Some(event) = (if is_due { Some(self.sent.remove(0).event) } else { self.posted.pop_front() }) else {
                break;
            };
            self.handle(&event);
            self.settle();
        }
    }

    fn handle(&mut self, event: &Event) {
        for (position, value) in event.values.iter().enumerate() {
            self.write(ROOT, self.entry(event.id).kind.landings()[position], value.clone());
            self.saw(Feature::EventValues);
        }
        self.handled.insert(event.id);
        self.uses.iter_mut().for_each(|user| _ = user.happened.insert(event.id));
        for user in self.running_uses() {
            self.hosts(user).into_iter().for_each(|node| self.tell_wait(node, event));
        }
        let is_taken = self.take_arrows(Some(event));
        self.saw_if(!is_taken, Feature::EventDropped);
        self.saw_if(is_taken && event.finished_in.is_some(), Feature::DoneStateHandled);
    }

    /// An event waits for a graph's next advance only if that graph is running when the tick ends.
    pub fn forget_events(&mut self) {
        self.handled.clear();
        let running = self.running_uses();
        (0..self.uses.len()).filter(|user| !running.contains(user)).for_each(|user| self.uses[user].happened.clear());
    }

    /// Another use of the same graph has states of the same names, and does not hear of this one's.
    pub fn hears(&self, user: usize, events: &Events, event: &Event) -> bool {
        let is_twin = |origin: usize| origin != user && self.uses[origin].graph.id == self.uses[user].graph.id;
        (events.any || events.ids.contains(&event.id)) && !event.finished_in.is_some_and(is_twin)
    }
}
