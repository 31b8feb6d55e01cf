//! Random behaviour trees.

use wits_model::behaviour::{Behaviour, Needs, Stem, Takes, Task, TaskKind};
use wits_model::{Activity, Id};

use super::Generator;

impl Generator {
    pub fn behaviour(&mut self) -> Behaviour {
        let mut tree = Behaviour { once: self.one_in(if self.graph == 0 { 10 } else { 2 }), ..Behaviour::default() };
        self.task(&mut tree, 0);
        tree
    }

    fn task(&mut self, tree: &mut Behaviour, depth: u32) -> Id {
        let children = self.rng.u32(2..=3);
        let kind = if self.rng.u32(..4) < depth { self.childless() } else { self.parent(children, depth) };
        let children = match kind.takes() {
            Takes::None => 0,
            Takes::One => 1,
            Takes::Many => children,
        };
        let task = Task { name: self.name("T"), ..Task::new(self.order(), kind) };
        for _ in 0..children {
            let child = self.task(tree, depth + 1);
            tree.stems.put(Stem { weight: self.weight(), ..Stem::new(self.order(), task.id, child) });
        }
        let id = task.id;
        tree.tasks.put(task);
        id
    }

    fn childless(&mut self) -> TaskKind {
        match self.rng.u8(..16) {
            0..=5 => TaskKind::Condition(self.condition()),
            6 => TaskKind::Action(Activity::default()),
            7..=9 if self.graph + 1 < self.kinds.len() => {
                TaskKind::Action(Activity { code: format!("run G{}", self.graph + 1), committed: self.one_in(8) })
            }
            _ => TaskKind::Action(self.activity()),
        }
    }

    fn parent(&mut self, children: u32, depth: u32) -> TaskKind {
        let times = self.pick(&["", "", "1", "2", "3", "anger", "random(0, 3)"]).to_owned();
        match self.rng.u8(..if depth == 0 { 11 } else { 19 }) {
            0..=3 => TaskKind::Sequence { reactive: self.one_in(2) },
            4..=7 => TaskKind::Selector { reactive: !self.one_in(3) },
            8 => TaskKind::Random,
            9..=10 => TaskKind::Parallel { needs: self.pick(&[Needs::All, Needs::Any, Needs::AtLeast(children - 1)]) },
            11 => TaskKind::Invert,
            12 => TaskKind::Repeat(times),
            13 => TaskKind::Retry(times),
            14..=15 => TaskKind::Timeout(self.duration()),
            16..=17 => TaskKind::Cooldown(self.duration()),
            _ => TaskKind::Force { fails: self.one_in(2) },
        }
    }
}
