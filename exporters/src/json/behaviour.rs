//! A behaviour tree in words. Tasks nest.

use serde_json::{Value, json};
use wits_model::behaviour::{Behaviour, Shape, Task, TaskKind};

use super::graphs::{Json, Words, lines};
use super::named;

impl Json for Behaviour {
    fn json(&self, _: &Words) -> Value {
        let shape = Shape::of(self);
        let root = shape.root().and_then(|root| self.tasks.get(root)).map(|root| task(root, "", &shape));
        json!({"kind": "behaviour tree", "once": self.once, "root": root})
    }
}

fn task(this: &Task, weight: &str, shape: &Shape) -> Value {
    let mut fields = json!({"kind": this.kind.noun(), "weight": weight.trim()});
    match &this.kind {
        TaskKind::Parallel { needs } => fields["needs"] = needs.words().into(),
        TaskKind::Condition(code) => fields["condition"] = code.trim().into(),
        TaskKind::Action(activity) => {
            fields["activity"] = lines(&activity.code);
            fields["committed"] = activity.committed.into();
        }
        TaskKind::Repeat(times) | TaskKind::Retry(times) => fields["times"] = times.trim().into(),
        TaskKind::Timeout(time) | TaskKind::Cooldown(time) => fields["time"] = time.trim().into(),
        _ => {}
    }
    let children = shape.stems(this.id).iter().zip(shape.children(this.id));
    let is_drawn = this.kind == TaskKind::Random;
    fields["children"] = children.map(|(stem, it)| task(it, if is_drawn { &stem.weight } else { "" }, shape)).collect();
    named(this.id, &this.title(), fields)
}
