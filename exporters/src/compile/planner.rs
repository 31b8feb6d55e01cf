//! Compiles a planner, with the same links from effects to clauses as the canvas shows.

use foldhash::HashMap;
use wits_model::language::{self, Step, StepKind, Term};
use wits_model::planner::{Goal, Mode, Operator, Planner, Side, Supply};
use wits_model::{Analysis, EntryKind, Graph, Id, Site, Slot, Variable};
use wits_runtime::tools::format::{self, planner as flat};

use super::{Compile, Compiler, bare, sites};

/// For each operator and goal, the positions of the operators that supply each of its clauses.
struct Suppliers(HashMap<Id, Vec<Vec<usize>>>);

impl Compile for Planner {
    fn nodes(&self, _: &Graph, _: &Analysis) -> Vec<Id> {
        let operators = self.operators().into_iter().map(|(node, _)| node.id);
        operators.chain(self.goals().into_iter().map(|(node, _)| node.id)).collect()
    }

    fn compile(&self, compiler: &mut Compiler, graph: &Graph) -> format::Body {
        let site = sites(graph, graph.id);
        let (mode, usual_cost) = match self.mode {
            Mode::Plan => (flat::Mode::Plan { room: self.room as usize }, 1),
            Mode::LookAhead { depth, .. } => {
                (flat::Mode::LookAhead { depth: depth as usize, score: compiler.number_or(site(Slot::Score), 0) }, 0)
            }
        };
        let mut suppliers = Suppliers::of(self, graph, compiler);
        let operators = self.operators().into_iter();
        let operators = operators.map(|(node, it)| compiler.operator(graph, node.id, it, usual_cost, &mut suppliers));
        let operators = operators.collect();
        let goals =
            self.goals().into_iter().map(|(node, it)| compiler.goal(graph, node.id, it, &mut suppliers)).collect();
        format::Body::Planner(flat::Planner {
            mode,
            once: self.once,
            budget: self.budget as usize,
            avoid_for: compiler.optional(site(Slot::Cooldown)),
            operators,
            goals,
            layout: Default::default(),
        })
    }
}

impl Suppliers {
    fn of(planner: &Planner, graph: &Graph, compiler: &Compiler) -> Self {
        let mut supplies = planner.supplies_by(compiler.analysis, graph);
        // Links go by the number that is typed, and a range may leave another.
        for (from, _) in planner.operators() {
            let effects = Step::flatten(compiler.analysis.steps(Site::new(graph.id, from.id, Slot::Effects)));
            for memory in effects.into_iter().filter_map(|step| compiler.clamped(step)) {
                for to in planner.nodes.ordered() {
                    let clauses = supplies.clauses.get(&to.id).into_iter().flatten().enumerate();
                    let readers = clauses.filter(|(_, clause)| clause.reads.contains(&memory));
                    supplies.links.extend(readers.map(|(clause, _)| Supply { from: from.id, to: to.id, clause }));
                }
            }
        }
        let empty = supplies.clauses.iter().map(|(node, clauses)| (*node, vec![Vec::new(); clauses.len()]));
        let mut all: HashMap<Id, Vec<Vec<usize>>> = empty.collect();
        for link in supplies.links {
            let clause = all.get_mut(&link.to).and_then(|clauses| clauses.get_mut(link.clause));
            clause.into_iter().for_each(|clause| clause.push(compiler.positions[link.from]));
        }
        Self(all)
    }
}

impl Compiler<'_> {
    fn operator(
        &mut self,
        graph: &Graph,
        id: Id,
        it: &Operator,
        usual_cost: i16,
        all: &mut Suppliers,
    ) -> flat::Operator {
        let site = sites(graph, id);
        flat::Operator {
            id: self.titled(graph, id),
            needs: self.clauses(site(Slot::Condition), all),
            effects: self.steps(site(Slot::Effects)),
            cost: self.number_or(site(Slot::Cost), usual_cost),
            each: self.analysis.each(graph.id, id).and_then(|memory| self.each(memory)),
            activity: self.activity(site(Slot::Activity), &it.activity),
            is_opponents: it.side == Side::Opponent,
        }
    }

    /// The memory that a step sets to a fixed number outside its range.
    fn clamped(&self, step: &Step) -> Option<Id> {
        let StepKind::Set { memory, value } = &step.kind else { return None };
        let EntryKind::Memory(Variable::Number { range: Some(range), .. }) = self.project.vocabulary.get(*memory)?.kind
        else {
            return None;
        };
        let number = match &value.term {
            Term::Number(number) => *number,
            Term::Apply(language::Operator::Negate, operands) if let Term::Number(number) = operands[0].term => -number,
            _ => return None,
        };
        (!(range.min..=range.max).contains(&number)).then_some(*memory)
    }

    fn each(&self, memory: Id) -> Option<flat::Each> {
        let Variable::Choice { choice, .. } = self.project.vocabulary.get(memory)?.kind.variable()? else {
            return None;
        };
        Some(flat::Each {
            memory: self.place(memory),
            options: self.project.vocabulary.get(*choice)?.kind.options().len(),
        })
    }

    fn goal(&mut self, graph: &Graph, id: Id, goal: &Goal, all: &mut Suppliers) -> flat::Goal {
        let (site, sources) = (sites(graph, id), self.labels.sources.len());
        let wanted = if goal.wanted.trim().is_empty() { Default::default() } else { self.probed(site(Slot::Wanted)) };
        self.labels.sources[sources..].iter_mut().for_each(|source| source.item = flat::Goal::wanted_id(bare(id)));
        flat::Goal {
            id: self.titled(graph, id),
            condition: self.clauses(site(Slot::Condition), all),
            wanted,
            priority: self.number_or(site(Slot::Priority), 0),
        }
    }

    fn clauses(&mut self, site: Site, all: &mut Suppliers) -> flat::Condition {
        flat::Condition { code: self.probed(site), suppliers: all.0.remove(&site.item).unwrap_or_default() }
    }
}
