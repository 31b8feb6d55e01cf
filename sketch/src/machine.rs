//! State machines, a state or an arrow to a line.

use wits_model::machine::{Arrow, Machine, State, StateKind, Trigger};
use wits_model::{Body, Code, Id, Order};

use crate::Sketch;

impl Sketch {
    /// A state is `Parent/Name`, then marks after `|`. An arrow is `From > To, To: label`, then marks; `*` is the machine.
    pub fn machine(self, name: &str, lines: &[impl AsRef<str>]) -> Self {
        let mut machine = Machine::default();
        let mut ids = std::collections::HashMap::new();
        let heads = lines.iter().map(|line| line.as_ref().split(" | ").next().unwrap());
        for head in heads.filter(|head| !head.contains(" >")) {
            ids.insert(head.rsplit('/').next().unwrap(), Id::fresh());
        }
        let list =
            |names: &str| names.split(',').map(str::trim).filter(|it| !it.is_empty()).map(|it| ids[it]).collect();
        for (n, line) in lines.iter().enumerate() {
            let mut parts = line.as_ref().split(" | ");
            let head = parts.next().unwrap();
            let marks = parts.map(|mark| mark.split_once(' ').unwrap_or((mark, "")));
            if let Some((source, rest)) = head.split_once(" >") {
                let (targets, label) = rest.split_once(':').unwrap_or((rest, ""));
                let source = (source != "*").then(|| ids[source]);
                let mut arrow = Arrow::new(Order::nth(n), source, list(targets));
                if source.and_then(|id| machine.states.get(id)).is_some_and(|it| it.kind == StateKind::Chance) {
                    arrow.trigger = Trigger::Chance { weight: Code::new() };
                }
                arrow.set_label(label);
                marks.for_each(|(mark, text)| mark_arrow(&mut arrow, mark, text));
                machine.arrows.put(arrow);
            } else {
                let (parent, name) =
                    head.split_once('/').map_or((None, head), |(parent, name)| (Some(ids[parent]), name));
                let mut state = State { id: ids[name], ..State::new(name, Order::nth(n), parent) };
                for (mark, text) in marks {
                    match mark {
                        "start" => state.start.targets = list(text),
                        _ => mark_state(&mut state, mark, text),
                    }
                }
                machine.states.put(state);
            }
        }
        self.graph(name, Body::Machine(machine))
    }
}

fn mark_state(state: &mut State, mark: &str, text: &str) {
    match mark {
        "parallel" => state.kind = StateKind::Parallel,
        "final" => state.kind = StateKind::Final { failed: text == "failed" },
        "history" => state.kind = StateKind::History { deep: text == "deep" },
        "chance" => state.kind = StateKind::Chance,
        "entry" => state.entry = text.to_owned(),
        "exit" => state.exit = text.to_owned(),
        "steps" => state.start.steps = text.to_owned(),
        "do" => state.activity.code = text.to_owned(),
        "committed" => state.activity.committed = true,
        _ => panic!("a state has no mark {mark}"),
    }
}

fn mark_arrow(arrow: &mut Arrow, mark: &str, text: &str) {
    match mark {
        "interrupt" => arrow.interrupt = true,
        "inside" => arrow.inside = true,
        "suspend" => arrow.suspend = true,
        "repeat" => arrow.trigger = Trigger::When { hold_for: Code::new(), repeat: true },
        "cooldown" => arrow.cooldown = text.to_owned(),
        "steps" => arrow.steps = text.to_owned(),
        _ => panic!("an arrow has no mark {mark}"),
    }
}

pub fn machine(lines: &[impl AsRef<str>]) -> Sketch {
    Sketch::new().machine("Main", lines)
}
