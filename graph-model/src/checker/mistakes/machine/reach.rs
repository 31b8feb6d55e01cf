//! Which states can be entered, supposing that every arrow of an active state may be taken.

use foldhash::HashSet;

use super::Chart;
use crate::base::Id;
use crate::checker::mistakes::deletable;
use crate::data::WarningKind;
use crate::data::graph::machine::StateKind;
use crate::problem::Problem;

pub(super) fn check(chart: &Chart, problems: &mut Vec<Problem>) {
    // What lies inside an unreachable container is not worth a warning of its own.
    let states = chart.sources().flat_map(|container| chart.hierarchy.children(container));
    for state in states.filter(|state| !chart.live.contains(&state.id)) {
        let message =
            format!("Nothing leads to {} from the start, so it is never entered. Draw an arrow to it.", state.name);
        problems.push(deletable(chart.warning(WarningKind::Unreachable, state.id, message)));
    }
}

pub(super) fn live(chart: &Chart) -> HashSet<Id> {
    let pending = vec![Task::Follow(None), Task::Start(None)];
    let mut search = Search { chart, pending, done: HashSet::default(), recalled: HashSet::default() };
    while let Some(task) = search.pending.pop() {
        if search.done.insert(task) {
            search.run(task);
        }
    }
    search.done.into_iter().filter_map(|task| if let Task::Follow(state) = task { state } else { None }).collect()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Task {
    /// The state can be active, so its arrows can be taken.
    Follow(Option<Id>),
    /// The state can be entered with no target inside it, so it goes where it starts.
    Start(Option<Id>),
}

struct Search<'a> {
    chart: &'a Chart<'a>,
    pending: Vec<Task>,
    done: HashSet<Task>,
    /// The containers whose shallow history can be entered. It starts any child that was ever active afresh.
    recalled: HashSet<Option<Id>>,
}

impl Search<'_> {
    fn run(&mut self, task: Task) {
        let (chart, hierarchy) = (self.chart, &self.chart.hierarchy);
        match task {
            Task::Follow(state) => {
                for arrow in hierarchy.arrows(state) {
                    self.enter(&arrow.targets, chart.domain(arrow));
                }
                if state.is_some_and(|state| self.recalled.contains(&hierarchy.parent(state))) {
                    self.pending.push(Task::Start(state));
                }
            }
            Task::Start(state) => match (chart.kind(state), state) {
                (StateKind::Parallel, _) => self.start_regions(state, &HashSet::default()),
                (StateKind::History { deep }, Some(history)) => self.recall(history, deep),
                _ => self.enter(&hierarchy.start_targets(state), state),
            },
        }
    }

    fn recall(&mut self, history: Id, deep: bool) {
        let hierarchy = &self.chart.hierarchy;
        let parent = hierarchy.parent(history);
        let defaults = hierarchy.start_targets(Some(history));
        if defaults.is_empty() {
            let first = hierarchy.children(parent).iter().find(|child| !child.kind.is_history());
            self.enter(first.map(|first| first.id).as_slice(), parent);
            self.pending.push(Task::Start(parent));
        }
        self.enter(&defaults, parent);
        if self.chart.kind(parent) == StateKind::Parallel {
            self.start_regions(parent, &self.on_the_way(&defaults, parent));
        }
        if !deep && self.recalled.insert(parent) {
            let children = hierarchy.children(parent).iter().map(|child| Some(child.id));
            self.pending.extend(children.filter(|child| self.done.contains(&Task::Follow(*child))).map(Task::Start));
        }
    }

    fn enter(&mut self, targets: &[Id], domain: Option<Id>) {
        let entered = self.on_the_way(targets, domain);
        self.pending.extend(targets.iter().map(|target| Task::Start(Some(*target))));
        for state in entered.iter().map(|state| Some(*state)) {
            self.pending.push(Task::Follow(state));
            if self.chart.kind(state) == StateKind::Parallel {
                self.start_regions(state, &entered);
            }
        }
    }

    /// The targets, and the containers between them and the domain.
    fn on_the_way(&self, targets: &[Id], domain: Option<Id>) -> HashSet<Id> {
        let line = |target: &Id| self.chart.outward(Some(*target)).take_while(|state| *state != domain).flatten();
        targets.iter().flat_map(line).collect()
    }

    fn start_regions(&mut self, parallel: Option<Id>, entered: &HashSet<Id>) {
        let children = self.chart.hierarchy.children(parallel);
        if children.iter().any(|child| child.kind.is_history() && entered.contains(&child.id)) {
            return;
        }
        for region in children.iter().filter(|child| !child.kind.is_history() && !entered.contains(&child.id)) {
            self.pending.extend([Task::Follow(Some(region.id)), Task::Start(Some(region.id))]);
        }
    }
}
