//! Names that are never used, or are used in only half of the way that they need.

use foldhash::HashSet;

use super::deletable;
use crate::analysis::{Analysis, Events, Expression, Step, StepKind, Term, Wait};
use crate::base::{Id, Site, Slot, Span, unused_name};
use crate::data::{Brain, Entry, EntryKind, Project, Type, WarningKind};
use crate::edit::Edit;
use crate::problem::Problem;

pub(super) struct Usage<'a> {
    project: &'a Project,
    /// All that code or another entry names. A graph counts only where it is run.
    named: HashSet<Id>,
    /// The memories that are set, the timers that are started and the events that are raised or sent.
    written: HashSet<Id>,
    /// The memories that are set outside an activity.
    set_by_steps: HashSet<Id>,
    /// What code with an error names. It may do anything with them.
    doubtful: HashSet<Id>,
    listeners: Vec<&'a Events>,
    senders: Vec<(Site, Span, Id)>,
}

impl<'a> Usage<'a> {
    pub fn of(project: &'a Project, analysis: &'a Analysis) -> Self {
        let doubtful = analysis.uses().iter().filter(|found| !analysis.is_sound(found.site));
        let named = analysis.uses().iter().filter(|found| found.is_run || !project.graphs.contains(found.target));
        let mut this = Self {
            project,
            named: named.map(|found| found.target).collect(),
            written: HashSet::default(),
            set_by_steps: HashSet::default(),
            doubtful: doubtful.map(|found| found.target).collect(),
            listeners: Vec::new(),
            senders: Vec::new(),
        };
        for (site, _) in project.codes().filter(|(_, code)| !code.is_empty()) {
            this.listeners.extend(analysis.events(site));
            this.written
                .extend(site.graph.filter(|_| site.slot == Slot::Output).and_then(|it| analysis.output(it, site.item)));
            this.written
                .extend(site.graph.filter(|_| site.slot == Slot::Each).and_then(|it| analysis.each(it, site.item)));
            analysis.expression(site).into_iter().for_each(|expression| this.read(expression));
            Step::flatten(analysis.steps(site)).into_iter().for_each(|step| this.step(site, step));
        }
        this.named.extend(this.listeners.iter().flat_map(|events| &events.ids));
        this.named.extend(project.brains.iter().map(|brain| brain.root));
        // What a scene, a shout or an order sends.
        let told = project.references().into_iter().map(|reference| reference.target);
        let is_event =
            |id: &Id| project.vocabulary.get(*id).is_some_and(|it| matches!(it.kind, EntryKind::Event { .. }));
        this.written.extend(told.filter(is_event));
        this.named.extend(project.scenes.iter().flat_map(|scene| &scene.plots).filter_map(|plot| plot.of));
        for kind in project.vocabulary.iter().map(|entry| &entry.kind) {
            let types = kind.variable().map(|it| it.ty()).into_iter().chain(kind.fields().iter().map(|it| it.ty));
            this.named.extend(types.filter_map(|ty| if let Type::Choice(choice) = ty { Some(choice) } else { None }));
            this.named.extend(kind.landings());
            this.written.extend(kind.landings());
        }
        this
    }

    pub fn set_by_steps(&self) -> HashSet<Id> {
        &self.set_by_steps | &self.doubtful
    }

    fn read(&mut self, expression: &'a Expression) {
        for part in expression.parts() {
            if let Term::Happened(events) = &part.term {
                self.listeners.push(events);
            }
        }
    }

    fn step(&mut self, site: Site, step: &'a Step) {
        step.kind.expressions().into_iter().for_each(|expression| self.read(expression));
        match &step.kind {
            StepKind::Set { memory, .. } => {
                self.written.insert(*memory);
                self.set_by_steps.extend((site.slot != Slot::Activity).then_some(memory));
            }
            StepKind::StartTimer { timer, .. } => _ = self.written.insert(*timer),
            StepKind::Raise { event, .. } | StepKind::Send { event, .. } => {
                self.written.insert(*event);
                self.senders.push((site, step.span.clone(), *event));
            }
            StepKind::Wait { until: Wait::Event(events), .. } => self.listeners.push(events),
            _ => {}
        }
    }

    pub fn check(&self, problems: &mut Vec<Problem>) {
        self.check_senders(problems);
        let unsent = self.unsent();
        let entries = self.project.vocabulary.ordered().into_iter().filter(|entry| !self.doubtful.contains(&entry.id));
        problems.extend(entries.filter_map(|entry| self.entry_fault(entry, &unsent)));
        for graph in self.project.graphs.ordered().into_iter().filter(|graph| !self.named.contains(&graph.id)) {
            let brains = &self.project.brains;
            let name = unused_name(&graph.name, |name| brains.iter().any(|brain| brain.name == name));
            let brain = Edit::PutBrain(Brain::new(name, brains.next_order(), graph.id));
            let message = format!("Nothing runs {}. Run it from an activity, or make it a brain.", graph.name);
            let problem = WarningKind::Unused.on(Some(graph.id), graph.id, message);
            problems.push(problem.with_fix("Make it a brain", vec![brain]));
        }
    }

    fn check_senders(&self, problems: &mut Vec<Problem>) {
        if self.listeners.iter().any(|events| events.any) {
            return;
        }
        let handled: HashSet<&Id> =
            self.listeners.iter().flat_map(|events| &events.ids).chain(&self.doubtful).collect();
        for (site, span, event) in self.senders.iter().filter(|(.., event)| !handled.contains(event)) {
            let name = self.project.title(*event).unwrap_or_default();
            let message = format!("Nothing handles the event {name}, so it is dropped.");
            let problem = WarningKind::UnhandledEvent.on(site.graph, site.item, message);
            problems.push(Problem { code: Some((site.slot, span.clone())), ..problem });
        }
    }

    /// The events of every arrow or wait that none of its events would ever come to.
    fn unsent(&self) -> HashSet<Id> {
        let comes = |id: &Id| match self.project.vocabulary.get(*id) {
            Some(event) => self.written.contains(id) || !self.project.is_stand_in(event),
            None => true,
        };
        let in_vain = self.listeners.iter().filter(|events| !events.any && !events.ids.iter().any(comes));
        in_vain.flat_map(|events| &events.ids).copied().collect()
    }

    fn entry_fault(&self, entry: &Entry, unsent: &HashSet<Id>) -> Option<Problem> {
        let (id, name) = (entry.id, &entry.name);
        let warning = |kind: WarningKind, message: String| kind.on(None, id, message);
        Some(match &entry.kind {
            EntryKind::Event { .. } if self.written.contains(&id) && !self.named.contains(&id) => {
                let is_heard = self.listeners.iter().any(|events| events.any);
                let message = format!(
                    "The event {name} is sent in the sandbox, but nothing handles it. Write on {name} on an arrow."
                );
                return (!is_heard).then(|| warning(WarningKind::UnhandledEvent, message));
            }
            kind if !self.named.contains(&id) => {
                let from_game = matches!(kind, EntryKind::Sense(_) | EntryKind::Event { .. } | EntryKind::Action(_));
                if from_game && !self.project.is_stand_in(entry) {
                    return None;
                }
                deletable(warning(WarningKind::Unused, format!("Nothing uses the {} {name}.", kind.noun())))
            }
            _ if self.written.contains(&id) => return None,
            EntryKind::Memory(variable) => {
                let message = format!("Nothing sets the memory {name}, so it always has its starting value.");
                let problem = warning(WarningKind::NeverWritten, message);
                let setting = Entry { kind: EntryKind::Setting(variable.clone()), ..entry.clone() };
                match entry.owner {
                    None => problem.with_fix("Make it a setting", vec![Edit::PutEntry(setting)]),
                    Some(_) => problem,
                }
            }
            EntryKind::Timer => {
                warning(WarningKind::NeverStarted, format!("Nothing starts the timer {name}, so it is always ready."))
            }
            EntryKind::Event { .. } if unsent.contains(&id) => {
                let message = format!("Something waits for the event {name}, but no step or sandbox sends it.");
                warning(WarningKind::UnsentEvent, message)
            }
            _ => return None,
        })
    }
}
