//! Compiles a behaviour tree. Tasks that the root does not reach are left out.

use wits_model::behaviour::{Behaviour, Shape, Task, TaskKind};
use wits_model::{Analysis, Graph, Id, Slot};
use wits_runtime::tools::format::{self, behaviour as flat};

use super::{Compile, Compiler, bare, sites};

impl Compile for Behaviour {
    fn nodes(&self, _: &Graph, _: &Analysis) -> Vec<Id> {
        Shape::of(self).reachable()
    }

    fn compile(&self, compiler: &mut Compiler, graph: &Graph) -> format::Body {
        let (shape, positions) = (Shape::of(self), compiler.positions);
        let tasks = positions.nodes(graph.id).iter().filter_map(|task| self.tasks.get(*task)).map(|task| flat::Task {
            id: compiler.titled(graph, task.id),
            stem: shape.stem_to(task.id).map(|stem| (bare(stem.id), positions[stem.from])),
            kind: compiler.task(graph, &shape, task),
            layout: Default::default(),
        });
        format::Body::Behaviour(flat::Behaviour { once: self.once, tasks: tasks.collect(), layout: Default::default() })
    }
}

impl Compiler<'_> {
    fn task(&mut self, graph: &Graph, shape: &Shape, task: &Task) -> flat::Kind {
        let (site, stems) = (sites(graph, task.id), shape.stems(task.id));
        match task.kind {
            TaskKind::Sequence { reactive } => flat::Kind::Sequence { reactive },
            TaskKind::Selector { reactive } => flat::Kind::Selector { reactive },
            TaskKind::Random => flat::Kind::Random(
                stems.iter().map(|it| self.number_or(sites(graph, it.id)(Slot::Weight), 1)).collect(),
            ),
            TaskKind::Parallel { needs } => flat::Kind::Parallel(needs.count(stems.len())),
            TaskKind::Condition(_) => flat::Kind::Condition(self.probed(site(Slot::Condition))),
            TaskKind::Action(ref activity) => flat::Kind::Action(self.activity(site(Slot::Activity), activity)),
            TaskKind::Invert => flat::Kind::Invert,
            TaskKind::Repeat(_) => flat::Kind::Repeat(self.optional(site(Slot::Times))),
            TaskKind::Retry(_) => flat::Kind::Retry(self.optional(site(Slot::Times))),
            TaskKind::Timeout(_) => flat::Kind::Timeout(self.number_or(site(Slot::Timeout), 0)),
            TaskKind::Cooldown(_) => flat::Kind::Cooldown(self.number_or(site(Slot::Cooldown), 0)),
            TaskKind::Force { fails } => flat::Kind::Force { fails },
        }
    }
}
