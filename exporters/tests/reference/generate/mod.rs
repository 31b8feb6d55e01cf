//! Random projects that export. They are small and dense, so that features meet each other.

mod behaviour;
mod code;
mod learning;
mod machine;
mod net;
mod rules;
mod tree;
mod vocabulary;

use fastrand::Rng;
use wits_model::{Analysis, Body, Brain, Graph, GraphKind, Id, Order, Project, UpAxis};

struct Generator {
    rng: Rng,
    /// Numbers names, orders and the notes that make the order of steps visible.
    count: usize,
    kinds: Vec<GraphKind>,
    /// The position of the graph being made. It may run the later ones, which are made first.
    graph: usize,
    /// What `in(…)` can name so far.
    states: Vec<String>,
    /// The states whose `done.state` can be waited for so far.
    finishing: Vec<String>,
    /// The facts of the graphs made so far.
    facts: Vec<String>,
    /// Whether every region runs the next graph.
    twins: bool,
    /// Whether the root is the sort of machine that the runtime has shortcuts for, most of the time.
    plain: bool,
}

pub fn project(seed: u64) -> (Project, Analysis) {
    Id::seed(seed);
    let mut rng = Rng::with_seed(seed.wrapping_mul(31).wrapping_add(7));
    // Behaviour trees and nets have seeds of their own, so as not to thin out the rest.
    let has_tasks = seed % 1200 >= 900;
    // The rare draw with a loop that the checker refuses is drawn again.
    loop {
        let project = draw(rng.fork(), seed % 3 == 2 && !has_tasks, has_tasks);
        let analysis = Analysis::of(&project);
        if !analysis.problems().iter().any(|it| it.is_error() && it.message.contains("never stops")) {
            return (project, analysis);
        }
    }
}

fn draw(mut rng: Rng, plain: bool, has_tasks: bool) -> Project {
    use GraphKind::{Behaviour, Machine, Net, Rules, Tree};
    let mut kinds = vec![Machine];
    if !plain {
        kinds[0] = rng.choice([Machine, Machine, Machine, Machine, Tree, Rules]).unwrap();
        kinds.extend((0..rng.usize(..4)).map(|_| rng.choice([Machine, Tree, Rules]).unwrap()));
    }
    if has_tasks {
        let any = [Behaviour, Behaviour, Behaviour, Behaviour, Net, Machine, Machine, Tree, Rules];
        kinds = (0..rng.usize(2..5)).map(|_| rng.choice(any).unwrap()).collect();
    }
    let (twins, (states, finishing, facts)) = (rng.u8(..4) == 0, Default::default());
    let mut generator = Generator { rng, count: 0, kinds, graph: 0, states, finishing, facts, twins, plain };
    let mut project = Project { vocabulary: vocabulary::shared(), ..Project::default() };
    project.options.up = generator.pick(&[UpAxis::Y, UpAxis::Z]);
    project.options.queue_length = generator.pick(&[2, 16, 16, 16]);
    for (position, kind) in generator.kinds.clone().into_iter().enumerate().rev() {
        generator.graph = position;
        let mut graph = Graph::new(format!("G{position}"), Order::nth(position), kind);
        graph.body = match kind {
            Machine => Body::Machine(generator.machine()),
            Tree => Body::Tree(generator.tree()),
            Rules => Body::Rules(generator.rules()),
            Behaviour => Body::Behaviour(generator.behaviour()),
            Net => Body::Net(generator.net()),
            GraphKind::Planner => unreachable!("planners are held against a search of their own"),
        };
        vocabulary::add_locals(&mut project.vocabulary, graph.id, position);
        if position == 0 {
            project.brains.put(Brain::new("Brain", Order::nth(0), graph.id));
        }
        project.graphs.put(graph);
    }
    generator.with_learning(project)
}

impl Generator {
    fn one_in(&mut self, times: u32) -> bool {
        self.rng.u32(..times) == 0
    }

    /// As [`Self::one_in`], but rarer in a plain machine.
    fn frill(&mut self, times: u32) -> bool {
        self.one_in(if self.plain { times * 4 } else { times })
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())].clone()
    }

    /// Some code one time in so many, and otherwise none.
    fn sometimes(&mut self, times: u32, code: impl FnOnce(&mut Self) -> String) -> String {
        if self.one_in(times) { code(self) } else { String::new() }
    }

    fn name(&mut self, prefix: &str) -> String {
        self.count += 1;
        format!("{prefix}{}", self.count)
    }

    /// Shown order is unrelated to the order in which things are made.
    fn order(&mut self) -> Order {
        self.count += 1;
        Order::nth(self.rng.usize(..100) * 10_000 + self.count)
    }
}
