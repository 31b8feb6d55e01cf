//! Lasting actions: starting, updating and cancelling them.

use super::Tick;
use crate::block::Words;
use crate::format::{Call, Field};
use crate::plan::{ActionSlot, Host, Scope};
use crate::{Op, Ticket};

impl<'a> Tick<'a> {
    pub(super) fn start_action(&mut self, host: Host<'a>, call: &Call) {
        let slot = host.at + call.layout;
        self.give_arguments(&host.scope, call, call.is_live().then_some(slot + 1));
        self.issue_ticket(slot);
        self.command(Op::Start, call, Some(slot));
    }

    pub(super) fn give_arguments(&mut self, scope: &Scope<'a>, call: &Call, mut kept_at: Option<usize>) {
        for (argument, Field { ty, .. }) in call.arguments.iter().zip(&self.logic.actions[call.action].parameters) {
            if let Some(mut recorder) = self.recorder() {
                recorder.argument(scope, &argument.value, *ty, kept_at);
            } else {
                let value = self.value(scope, &argument.value);
                self.out.push_arg(value);
                kept_at.into_iter().for_each(|at| _ = self.block.set_value(at, *ty, value));
            }
            kept_at = kept_at.map(|at| at + ty.words());
        }
    }

    fn issue_ticket(&mut self, slot: usize) {
        let Some(at) = self.plan.header.last_ticket else { return };
        if let Some(mut recorder) = self.recorder() {
            return recorder.issue_ticket(at, slot);
        }
        let ticket = Ticket(self.block[at]).next();
        self.block[at] = ticket.0;
        ActionSlot::Running(ticket).write(self.block, slot);
    }

    /// With the ticket in a slot, for a lasting action.
    pub(super) fn command(&mut self, op: Op, call: &Call, slot: Option<usize>) {
        if let Some(mut recorder) = self.recorder() {
            return recorder.command(op, call.action, slot);
        }
        self.out.command(op, call.action, slot.map_or(Ticket::NONE, |at| ActionSlot::read(self.block, at).ticket()));
    }

    /// Cancels what is running, newest first, and leaves its slot as given.
    pub(super) fn cancel_actions(&mut self, host: Host<'a>, leaving: ActionSlot) {
        for (call, at) in host.calls(self.block).rev() {
            if let ActionSlot::Running(_) = ActionSlot::read(self.block, at) {
                self.command(Op::Cancel, call, Some(at));
                leaving.write(self.block, at);
            }
        }
    }

    pub(super) fn update_actions(&mut self) {
        let mut uses = 0..self.plan.uses.len();
        while let Some(frame) = self.plan.take_live(self.block, &mut uses) {
            let mut among = frame.nodes();
            while let Some(host) = frame.take_first_host(self.block, &mut among) {
                for (call, slot) in host.calls(self.block).filter(|(call, _)| call.is_live()) {
                    if let ActionSlot::Running(_) = ActionSlot::read(self.block, slot) {
                        self.update_action(host, call, slot);
                    }
                }
            }
        }
    }

    fn update_action(&mut self, host: Host<'a>, call: &Call, slot: usize) {
        let kept = self.logic.actions[call.action].parameters.iter().scan(slot + 1, |next, parameter| {
            Some((core::mem::replace(next, *next + parameter.ty.words()), parameter.ty))
        });
        if let Some(mut recorder) = self.recorder() {
            return recorder.update(&host.scope, call, slot, kept);
        }
        let mut changed = false;
        for (argument, (at, ty)) in call.arguments.iter().zip(kept.clone()).filter(|(argument, _)| argument.live) {
            let value = self.value(&host.scope, &argument.value);
            changed |= self.block.set_value(at, ty, value);
        }
        if changed {
            kept.for_each(|(at, ty)| self.out.push_arg(self.block.value(at, ty)));
            self.command(Op::Update, call, Some(slot));
        }
    }
}
