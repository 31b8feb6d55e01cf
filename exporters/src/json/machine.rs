//! A state machine in words. States nest.

use serde_json::{Value, json};
use wits_model::machine::{Arrow, Hierarchy, Machine, State, StateKind, Trigger};

use super::graphs::{Json, Titles, Words, learning, lines};
use super::{brief, named};

impl Json for Machine {
    fn json(&self, graph: &Words) -> Value {
        let titles = &graph.titles;
        let hierarchy = Hierarchy::of(self);
        json!({
            "kind": "state machine",
            "start": titles.all(&hierarchy.start_targets(None)),
            "start_steps": lines(&self.start.steps),
            "arrows": Vec::from_iter(hierarchy.arrows(None).iter().map(|it| arrow(it, titles))),
            "states": Vec::from_iter(hierarchy.children(None).iter().map(|it| state(it, &hierarchy, titles))),
        })
    }
}

fn state(this: &State, hierarchy: &Hierarchy, titles: &Titles) -> Value {
    let (kind, start) = match this.kind {
        StateKind::Plain => ("", hierarchy.start_targets(Some(this.id))),
        StateKind::Parallel => ("parallel", Vec::new()),
        StateKind::Final { failed } => (if failed { "final, failed" } else { "final" }, Vec::new()),
        StateKind::History { deep } => (if deep { "deep history" } else { "history" }, this.start.targets.clone()),
        StateKind::Chance => ("chance", Vec::new()),
    };
    let fields = json!({
        "kind": kind,
        "learning": this.learns().map(learning),
        "entry": lines(&this.entry),
        "activity": lines(&this.activity.code),
        "committed": this.activity.committed,
        "exit": lines(&this.exit),
        "start": titles.all(&start),
        "start_steps": lines(&this.start.steps),
        "arrows": Vec::from_iter(hierarchy.arrows(Some(this.id)).iter().map(|it| arrow(it, titles))),
        "states": Vec::from_iter(hierarchy.children(Some(this.id)).iter().map(|it| state(it, hierarchy, titles))),
    });
    named(this.id, titles.one(this.id), fields)
}

fn arrow(arrow: &Arrow, titles: &Titles) -> Value {
    brief(json!({
        "when": arrow.label(),
        "to": titles.all(&arrow.targets),
        "id": arrow.id.to_string(),
        "steps": lines(&arrow.steps),
        "cooldown": arrow.cooldown.trim(),
        "interrupt": arrow.interrupt,
        "inside": arrow.inside,
        "suspend": arrow.suspend,
        "repeat": matches!(arrow.trigger, Trigger::When { repeat: true, .. }),
    }))
}
