//! Turns a project into the bytes that `wits-runtime` loads. Each kind of graph is a module.

mod behaviour;
mod expression;
mod machine;
mod net;
mod planner;
mod positions;
mod rules;
mod steps;
mod tree;
mod variants;
mod vocabulary;

use foldhash::HashMap;
pub(crate) use positions::Positions;
pub(crate) use variants::preset;
use wits_model::Body;
use wits_model::{Analysis, Brain, Edit, Graph, Id, Learning, Problem, Project, Site, Slot};
use wits_runtime::tools::format::{self, Labels, Logic};
use wits_runtime::{LoadError, Program};

/// Whether an export has names and the text of its conditions. Games can do without them, and tools cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Names {
    Keep,
    Strip,
}

/// The `.witsb` bytes of every brain, or the errors that keep them from running.
pub fn export(project: &Project, names: Names) -> Result<Vec<u8>, Vec<Problem>> {
    export_analysed(project, &Analysis::of(project), names)
}

/// As [`export`], for a caller that has this project's analysis already.
pub fn export_analysed(project: &Project, analysis: &Analysis, names: Names) -> Result<Vec<u8>, Vec<Problem>> {
    if analysis.has_errors() {
        return Err(analysis.problems().iter().filter(|problem| problem.is_error()).cloned().collect());
    }
    if project.brains.is_empty() {
        return Err(vec![no_brain(project)]);
    }
    let positions = Positions::of(project, analysis);
    let (logic, labels) = Compiler::new(project, analysis, &positions).finish();
    let bytes = format::encode(&logic, (names == Names::Keep).then_some(&labels));
    // Only the loader knows how large an agent comes out, and its word is final on everything else too.
    Program::load(&bytes).map_err(|error| vec![refusal(project, &error)])?;
    Ok(bytes)
}

fn no_brain(project: &Project) -> Problem {
    let problem = Problem::project_error("There is no brain to export. A brain names the graph that an agent runs.");
    let Some(graph) = project.graphs.ordered().first().copied() else { return problem };
    let brain = Brain::new(&graph.name, project.brains.next_order(), graph.id);
    problem.with_fix(format!("Make {} a brain", graph.name), vec![Edit::PutBrain(brain)])
}

fn refusal(project: &Project, error: &LoadError) -> Problem {
    let LoadError::TooLarge { item: Some(item), .. } = error else { return Problem::project_error(error.to_string()) };
    let item = Id::from_bits(*item);
    let graph = project.graphs.get(item).or_else(|| project.graph_of(item));
    Problem::error(graph.map(|graph| graph.id), item, error.to_string())
}

/// What the compiler asks of a kind of graph.
pub(crate) trait Compile {
    /// Those that are exported, in their order there.
    fn nodes(&self, graph: &Graph, analysis: &Analysis) -> Vec<Id>;

    fn compile(&self, compiler: &mut Compiler, graph: &Graph) -> format::Body;
}

fn kind(body: &Body) -> &dyn Compile {
    match body {
        Body::Machine(it) => it,
        Body::Tree(it) => it,
        Body::Rules(it) => it,
        Body::Behaviour(it) => it,
        Body::Net(it) => it,
        Body::Planner(it) => it,
    }
}

/// Works from a project with no errors, so everything that code names has a position.
pub(crate) struct Compiler<'a> {
    project: &'a Project,
    analysis: &'a Analysis,
    positions: &'a Positions<'a>,
    texts: Numbering<&'a str>,
    tags: HashMap<u32, &'a str>,
    /// What the graph being compiled asks `happened` about.
    happenings: Vec<format::Events>,
    labels: Labels,
}

/// Numbers things in the order that they are first met.
struct Numbering<T> {
    items: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Copy + Eq + std::hash::Hash> Numbering<T> {
    fn new() -> Self {
        Self { items: Vec::new(), numbers: HashMap::default() }
    }

    fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with(|| {
            self.items.push(item);
            self.items.len() - 1
        })
    }
}

impl<'a> Compiler<'a> {
    fn new(project: &'a Project, analysis: &'a Analysis, positions: &'a Positions<'a>) -> Self {
        let (texts, tags) = (Numbering::new(), HashMap::default());
        Self { project, analysis, positions, texts, tags, happenings: Vec::new(), labels: Labels::default() }
    }

    fn finish(mut self) -> (Logic, Labels) {
        let mut logic = self.vocabulary();
        logic.graphs = self.positions.graphs.iter().map(|graph| self.graph(graph)).collect();
        for brain in self.project.brains.ordered() {
            logic
                .brains
                .push(format::Brain { id: self.named(brain.id, &brain.name), root: self.positions[brain.root] });
        }
        logic.variants = self.variants();
        logic.learners = self.learners();
        logic.texts = self.texts.items.into_iter().map(str::to_owned).collect();
        self.labels.names.sort();
        self.labels.sources.sort_by_key(|source| source.item);
        (logic, self.labels)
    }

    fn graph(&mut self, graph: &'a Graph) -> format::Graph {
        let locals = self.positions.locals(graph.id).iter().filter_map(|entry| self.variable(entry)).collect();
        let body = kind(&graph.body).compile(self, graph);
        let (id, happenings) = (self.named(graph.id, &graph.name), std::mem::take(&mut self.happenings));
        format::Graph { id, locals, happenings, body, layout: Default::default() }
    }

    fn learners(&self) -> Vec<format::Learner> {
        let learners = self.positions.graphs.iter().flat_map(|graph| graph.learners());
        let learners = learners.filter_map(|(node, Learning { rate, least, most, remembers })| {
            self.positions.node(node).map(|(graph, node)| format::Learner { graph, node, rate, least, most, remembers })
        });
        let mut learners: Vec<_> = learners.collect();
        learners.sort_by_key(|learner| (learner.graph, learner.node));
        learners
    }

    fn named(&mut self, id: Id, name: &str) -> format::Id {
        self.labels.names.push((bare(id), name.to_owned()));
        bare(id)
    }

    /// A node or an arrow, under the title that the editor gives it.
    fn titled(&mut self, graph: &Graph, id: Id) -> format::Id {
        self.named(id, &graph.body.title(id).unwrap_or_default())
    }
}

fn bare(id: Id) -> format::Id {
    id.to_bits().into()
}

/// Addresses the pieces of code that one item holds.
fn sites(graph: &Graph, item: Id) -> impl Fn(Slot) -> Site + use<> {
    let graph = graph.id;
    move |slot| Site::new(graph, item, slot)
}
