//! The form of an arrow.

use egui::Ui;
use wits_model::machine::{Arrow, Hierarchy, Machine, StateKind, Trigger};
use wits_model::{Code, Id, Slot};

use super::state;
use crate::Cx;
use crate::forms::code::Holder;
use crate::forms::parts;
use crate::widgets::form;

pub const INTERRUPT: &str =
    "Tried before the arrows of the states inside its source. It ends even a committed activity.";
pub const SUSPEND: &str = "Freezes what it leaves, like a stun. Coming back through a history carries on from there.";
const STAYS_INSIDE: &str = "Does not leave and re-enter its source, when its targets are inside that.";
const REPEAT: &str = "Fires again and again within a tick while its condition holds, and not just once.";

pub fn show(ui: &mut Ui, cx: &mut Cx, graph: Id, machine: &Machine, stored: &Arrow) {
    let mut arrow = stored.clone();
    let (hierarchy, holder) = (Hierarchy::of(machine), Holder::new(graph, stored.id));
    parts::header(ui, cx, stored.id, "arrow", None);
    trigger(ui, cx, holder, &mut arrow);
    holder.steps(ui, cx, "Steps", Slot::Steps, &mut arrow.steps, "Done at once, as the arrow is taken");

    form::section(ui, "Ends");
    let can_be_left = |kind: StateKind| kind.can_contain() || kind == StateKind::Chance;
    let sources = state::named(&hierarchy, None, |state| can_be_left(state.kind) || Some(state.id) == stored.source);
    let sources = sources.into_iter().map(|(id, name)| (Some(id), name));
    form::pick(ui, "From", &mut arrow.source, [(None, "Any state".to_owned())].into_iter().chain(sources));
    state::targets(ui, "To", "Nowhere: react and stay", &hierarchy, None, &mut arrow.targets);

    form::section(ui, "Options");
    holder.line(ui, cx, "Cooldown", Slot::Cooldown, &mut arrow.cooldown, "closed for a time once taken: 5 s");
    form::toggle(ui, "Interrupt", &mut arrow.interrupt, INTERRUPT);
    if stored.suspend || !stored.targets.is_empty() {
        form::toggle(ui, "Suspend", &mut arrow.suspend, SUSPEND);
    }
    if stored.inside
        || (stored.source.is_some() && stored.targets.iter().any(|it| hierarchy.is_inside(*it, stored.source)))
    {
        form::toggle(ui, "Stays inside", &mut arrow.inside, STAYS_INSIDE);
    }
    if let Trigger::When { repeat, .. } = &mut arrow.trigger
        && (*repeat || stored.targets.is_empty())
    {
        form::toggle(ui, "Repeat", repeat, REPEAT);
    }

    let rivals = hierarchy.arrows(stored.source);
    if rivals.len() > 1 {
        let is_drawn = matches!(stored.trigger, Trigger::Chance { .. });
        form::section(ui, if is_drawn { "Drawn among" } else { "Rank: the first that is open is taken" });
        state::rivals(ui, cx, machine, rivals);
    }
    parts::note(ui, cx, stored.id, &mut arrow.note);
    parts::put(cx, graph, stored, arrow);
}

fn trigger(ui: &mut Ui, cx: &mut Cx, holder: Holder, arrow: &mut Arrow) {
    let triggers = [
        (Trigger::default(), "When a condition holds"),
        (Trigger::On(Code::new()), "On an event"),
        (Trigger::After { delay: "2 s".into(), at_most: Code::new() }, "After a time in the state"),
        (Trigger::Done, "When the activity is done"),
        (Trigger::Failed, "When the activity has failed"),
    ];
    if !matches!(arrow.trigger, Trigger::Chance { .. }) {
        parts::variant(ui, "Fires", &mut arrow.trigger, &triggers);
    }
    match &mut arrow.trigger {
        Trigger::When { hold_for, .. } => {
            holder.line(ui, cx, "Condition", Slot::Condition, &mut arrow.condition, "always");
            holder.line(ui, cx, "Held for", Slot::HoldFor, hold_for, "no time; or such as 3 s");
            return parts::reading(ui, cx, arrow.id);
        }
        Trigger::On(events) => holder.line(ui, cx, "Event", Slot::Events, events, "such as noise, hit"),
        Trigger::After { delay, at_most } => {
            holder.line(ui, cx, "After", Slot::After, delay, "such as 2 s, or a setting");
            holder.line(ui, cx, "Up to", Slot::AfterAtMost, at_most, "for a random time: 4 s");
        }
        Trigger::Chance { weight } => holder.line(ui, cx, "Weight", Slot::Weight, weight, "1"),
        Trigger::Done | Trigger::Failed => {}
    }
    holder.line(ui, cx, "Only if", Slot::Condition, &mut arrow.condition, "no condition");
    parts::reading(ui, cx, arrow.id);
}
