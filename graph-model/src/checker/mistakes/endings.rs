//! How activities, and the graphs that they run, can end.

use foldhash::{HashMap, HashSet};

use super::is_blank;
use crate::analysis::{Analysis, Step, StepKind, Wait};
use crate::base::{Id, Site, Slot, Span, flow};
use crate::data::graph::behaviour::Behaviour;
use crate::data::graph::machine::StateKind;
use crate::data::graph::planner::Planner;
use crate::data::graph::tree::Decides;
use crate::data::graph::{Activity, Body, Graph};
use crate::data::world::{self, Action};
use crate::data::{EntryKind, Project};

pub(super) struct Endings<'a> {
    project: &'a Project,
    analysis: &'a Analysis,
    graphs: HashMap<Id, Ending>,
    /// The graphs that some activity runs.
    inner: HashSet<Id>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Ending {
    pub may_be_done: bool,
    pub may_fail: bool,
    /// The first line that a designer should expect to fail.
    pub risk: Option<Risk>,
    /// It, or something that it runs, may be committed.
    pub commits: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Risk {
    pub span: Span,
    /// The designer asked for this failure, with a timeout, `fail` or a failed final state.
    pub written: bool,
}

impl Ending {
    fn unknown() -> Self {
        Self { may_be_done: true, may_fail: true, risk: None, commits: true }
    }

    fn note_risk(&mut self, span: &Span, written: bool) {
        self.may_fail = true;
        if self.risk.as_ref().is_none_or(|risk| written && !risk.written) {
            self.risk = Some(Risk { span: span.clone(), written });
        }
    }
}

impl<'a> Endings<'a> {
    pub fn of(project: &'a Project, analysis: &'a Analysis) -> Self {
        let runs = analysis.runs();
        let links: Vec<(Id, Id)> = runs.filter_map(|run| Some((run.target, run.site.graph?))).collect();
        let inner = links.iter().map(|(inner, _)| *inner).collect();
        let (inner_first, _) = flow::sorted_with_loops(project.graphs.iter().map(|graph| graph.id), links);
        let mut this = Self { project, analysis, graphs: HashMap::default(), inner };
        for graph in inner_first.into_iter().filter_map(|id| project.graphs.get(id)) {
            if this.is_inner(graph.id) {
                let ending = this.graph(graph);
                this.graphs.insert(graph.id, ending);
            }
        }
        this
    }

    pub fn is_inner(&self, graph: Id) -> bool {
        self.inner.contains(&graph)
    }

    pub fn activity(&self, graph: Id, node: Id, activity: &Activity) -> Ending {
        let site = Site::new(graph, node, Slot::Activity);
        if !is_blank(&activity.code) && !self.analysis.is_sound(site) {
            return Ending::unknown();
        }
        let mut ending = Ending { commits: activity.committed, ..Ending::default() };
        ending.may_be_done = self.follow(self.analysis.steps(site), &mut ending);
        ending
    }

    /// Notes the ways that these steps can fail, and says whether their end can be reached.
    fn follow(&self, steps: &[Step], ending: &mut Ending) -> bool {
        steps.iter().all(|step| match &step.kind {
            StepKind::If { arms, otherwise } => {
                let blocks = arms.iter().map(|(_, steps)| steps).chain([otherwise]);
                blocks.filter(|steps| self.follow(steps, ending)).count() > 0
            }
            StepKind::Do(call) | StepKind::Hold(call) => {
                let entry = self.project.vocabulary.get(call.action);
                if let Some(entry) = entry.filter(|it| matches!(&it.kind, EntryKind::Action(action) if action.lasting))
                {
                    ending.may_fail = true;
                    let is_held = matches!(step.kind, StepKind::Hold(_));
                    if !is_held && self.project.offer(entry).is_none_or(can_fail) {
                        ending.note_risk(&step.span, false);
                    }
                }
                true
            }
            StepKind::Wait { until, timeout } => {
                if timeout.is_some() {
                    ending.note_risk(&step.span, true);
                }
                *until != Wait::Forever
            }
            StepKind::Run { graph, .. } => {
                let inner = self.graphs.get(graph).cloned().unwrap_or_else(Ending::unknown);
                ending.may_fail |= inner.may_fail;
                ending.commits |= inner.commits;
                if let Some(risk) = inner.risk {
                    ending.note_risk(&step.span, risk.written);
                }
                inner.may_be_done
            }
            StepKind::Fail => {
                ending.note_risk(&step.span, true);
                false
            }
            _ => true,
        })
    }

    fn graph(&self, graph: &Graph) -> Ending {
        // A graph that is still empty says nothing yet about how it is meant to end.
        if graph.body.as_kind().node_count() == 0 {
            return Ending::unknown();
        }
        let mut whole = Ending::default();
        match &graph.body {
            Body::Machine(machine) => {
                for state in machine.states.iter().filter(|state| state.parent.is_none()) {
                    match state.kind {
                        StateKind::Final { failed: true } => whole.note_risk(&Span::default(), true),
                        StateKind::Final { failed: false } => whole.may_be_done = true,
                        _ => {}
                    }
                }
            }
            Body::Behaviour(Behaviour { once, .. }) | Body::Planner(Planner { once, .. }) => {
                (whole.may_be_done, whole.may_fail) = (*once, *once);
            }
            _ => {}
        }
        let ends_as_its_leaf = graph.body.decides() == Some(&Decides::Once);
        for (node, activity) in graph.body.activities() {
            let part = self.activity(graph.id, node, activity);
            whole.commits |= part.commits;
            if ends_as_its_leaf {
                whole.may_be_done |= part.may_be_done;
                whole.may_fail |= part.may_fail;
                part.risk.iter().for_each(|risk| whole.note_risk(&risk.span, risk.written));
            }
        }
        whole
    }
}

/// A game may fail any action, but these have no reason to.
fn can_fail(offer: world::Offer) -> bool {
    use Action::{Aim, Attack, ClaimToken, Flee, Flock, LookAround, Reload, Respawn, Slam, Wander};
    let world::Offer::Action(action) = offer else { return true };
    matches!(action.row().shape, world::Shape::Action { lasting: true, .. })
        && !matches!(action, Aim | Attack | ClaimToken | Flee | Flock | LookAround | Reload | Respawn | Slam | Wander)
}
