//! Behaviour trees, planners and nets.

use fastrand::bool as flag;
use wits_model::Range;
use wits_model::behaviour::{Behaviour, Needs, Stem, Task, TaskKind};
use wits_model::net::{Net, Neuron, NeuronKind};
use wits_model::planner::{Goal, Mode, Operator, PlanNode, PlanNodeKind, Planner, Side};

use super::{activity, decides, id, number, one_of, order, some, text};

fn count() -> u32 {
    fastrand::u32(..)
}

pub fn behaviour() -> Behaviour {
    use TaskKind::*;
    let kind = || {
        one_of([
            Sequence { reactive: flag() },
            Selector { reactive: flag() },
            Random,
            Parallel { needs: one_of([Needs::All, Needs::Any, Needs::AtLeast(count())]) },
            Condition(text()),
            Action(activity()),
            Invert,
            Repeat(text()),
            Retry(text()),
            Timeout(text()),
            Cooldown(text()),
            Force { fails: flag() },
        ])
    };
    Behaviour {
        once: flag(),
        tasks: some(|| Task { id: id(), order: order(), name: text(), note: text(), kind: kind() }),
        stems: some(|| Stem { id: id(), order: order(), from: id(), to: id(), weight: text() }),
    }
}

pub fn planner() -> Planner {
    let kind = || {
        let side = one_of([Side::Own, Side::Opponent]);
        let operator =
            Operator { needs: text(), effects: text(), cost: text(), each: text(), activity: activity(), side };
        let goal = Goal { condition: text(), wanted: text(), priority: text() };
        one_of([PlanNodeKind::Operator(operator), PlanNodeKind::Goal(goal)])
    };
    Planner {
        mode: one_of([Mode::Plan, Mode::LookAhead { depth: count(), score: text() }]),
        once: flag(),
        budget: count(),
        room: count(),
        avoid_for: text(),
        nodes: some(|| PlanNode { id: id(), order: order(), name: text(), note: text(), kind: kind() }),
    }
}

pub fn net() -> Net {
    let neuron = || {
        let kind = one_of([
            NeuronKind::Input { code: text(), range: Range { min: number(), max: number() } },
            NeuronKind::Hidden { layer: count() },
            NeuronKind::Output { name: text(), activity: activity() },
        ]);
        Neuron { id: id(), order: order(), note: text(), kind, bias: number(), weights: some(|| (id(), number())) }
    };
    Net { decides: decides(), neurons: some(neuron) }
}
