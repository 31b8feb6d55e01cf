//! What every answer is made from: one agent's account of a tick, and its diary to look back in.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use wits_model::language::Term;
use wits_model::rules::RuleNodeKind;
use wits_model::{Analysis, EntryKind, Graph, Id, Part, Project, Site, Slot};
use wits_runtime::tools::{Probe, Thought, Verdict};
use wits_runtime::{Agent, Trace, View};
use wits_sandbox::{What, Words, World};

use super::{Card, Knob, Mood, Sentence};
use crate::{Diary, Recording, Series, Tick, Version};

pub(super) struct Asker<'a> {
    run: &'a Recording,
    pub analysis: &'a Analysis,
    pub who: Id,
    asked: Id,
    /// The tick that is on show.
    moment: Tick,
    pub name: String,
    pub diary: &'a Diary,
    pub now: Rc<Glimpse>,
    earlier: RefCell<Vec<Rc<Glimpse>>>,
    /// What is being plotted, and so is known for the whole run.
    series: &'a [Series],
    pub knobs: RefCell<Vec<Knob>>,
    pub shortfall: Cell<Option<(Id, bool)>>,
}

/// A tick as one agent's brain tells it, up to its end or to one of its steps. For a tick in which the brain had no
/// turn, it is the last in which it had.
pub(super) struct Glimpse {
    pub tick: Tick,
    pub thoughts: Vec<Thought>,
    pub agent: Agent,
    pub view: View,
    pub world: World,
    version: Arc<Version>,
}

/// One thing that the runtime weighed up, with its place among the thoughts.
#[derive(Clone, Copy)]
pub(super) struct Judgement<'a> {
    pub at: usize,
    pub verdict: Verdict,
    pub probe: Option<&'a Probe>,
}

impl Glimpse {
    fn of(run: &Recording, who: Id, tick: Tick, step: Option<usize>) -> Option<Self> {
        let (head, mut thoughts) = (tick >= run.earliest()).then(|| run.explain(tick, who))?;
        let thought = head.world.actor(who)?.last_thought() as Tick;
        if (1..tick).contains(&thought) {
            return Self::of(run, who, thought, None);
        }
        let mut agent = head.world.actor(who)?.brain()?.0.clone();
        let mut steps = thoughts.iter().enumerate().filter(|(_, it)| matches!(it, Thought::Stepped { .. }));
        if let Some((at, Thought::Stepped { agent: then, .. })) = step.and_then(|step| steps.nth(step)) {
            agent = then.clone();
            // What it weighs up next is about how the step has left it.
            let weighed = thoughts[at + 1..].iter().take_while(|it| matches!(it, Thought::Judged { .. })).count();
            thoughts.truncate(at + 1 + weighed);
        }
        Some(Self { tick, thoughts, view: agent.view(), agent, world: head.world, version: head.version })
    }

    pub fn end(&self) -> usize {
        self.thoughts.len()
    }

    /// Those on one item before a place, the latest first.
    pub fn judgements(&self, id: Id, before: usize) -> impl Iterator<Item = Judgement<'_>> {
        self.thoughts[..before].iter().enumerate().rev().filter_map(move |(at, thought)| match thought {
            Thought::Judged { item, verdict, probe, .. } if *item == id.to_bits() => {
                Some(Judgement { at, verdict: *verdict, probe: probe.as_ref() })
            }
            _ => None,
        })
    }

    /// The place of the last time that it did this.
    pub fn did(&self, trace: Trace) -> Option<usize> {
        self.thoughts.iter().rposition(|thought| matches!(thought, Thought::Did(it) if *it == trace))
    }

    pub fn is_in(&self, state: Id) -> bool {
        self.view.states.iter().any(|it| it.id == state.to_bits())
    }

    pub fn runs(&self, graph: Id) -> bool {
        self.view.graphs.contains(&graph.to_bits())
    }

    /// Whether a graph is running, or was earlier in this tick.
    pub fn ran(&self, graph: &Graph) -> bool {
        let is_its = |it: &Thought| matches!(it, Thought::Judged { item, .. } if graph.holds(Id::from_bits(*item)));
        self.runs(graph.id) || self.thoughts.iter().any(is_its)
    }
}

impl<'a> Asker<'a> {
    pub fn new(
        run: &'a Recording,
        analysis: &'a Analysis,
        series: &'a [Series],
        who: Id,
        (tick, step): (Tick, Option<usize>),
        asked: Id,
    ) -> Option<Self> {
        static BLANK: std::sync::LazyLock<Diary> = std::sync::LazyLock::new(Diary::default);
        let now = Rc::new(Glimpse::of(run, who, tick, step)?);
        let (name, diary) = (now.world.stage().body(who)?.card.name.clone(), run.journal.diary(who).unwrap_or(&BLANK));
        let (earlier, knobs, shortfall) = Default::default();
        Some(Self { run, analysis, who, asked, moment: tick, name, diary, now, earlier, series, knobs, shortfall })
    }

    pub fn offer(&self, knob: Knob) {
        let mut knobs = self.knobs.borrow_mut();
        if !knobs.contains(&knob) {
            knobs.push(knob);
        }
    }

    /// Offers a piece of code that is nothing but a number or a setting.
    pub fn offer_whole(&self, site: Site) {
        match self.analysis.expression(site).map(|it| &it.term) {
            Some(Term::Number(_)) => self.offer(Knob::Number { site, path: Vec::new(), against: None }),
            Some(Term::Value(id)) if self.is_setting(*id) => self.offer(Knob::Setting(*id)),
            _ => {}
        }
    }

    pub fn is_setting(&self, entry: Id) -> bool {
        self.project().vocabulary.get(entry).is_some_and(|it| matches!(it.kind, EntryKind::Setting(_)))
    }

    /// Notes a value that has to be higher, or lower. If it is plotted, says when it was nearer than it is now.
    pub fn fell_short(&self, (of, wants_more): (Id, bool)) -> Option<Sentence> {
        self.shortfall.set(self.shortfall.get().or(Some((of, wants_more))));
        let series = self.series.iter().find(|it| (it.who, it.of) == (self.who, of))?;
        let (tick, value) = series.extreme(0..self.now.tick, wants_more)?;
        let (best, now) = (Words::number(value), Words::number(*series.values.get(self.now.tick as usize - 1)?));
        let text =
            format!("Its {} so far was {best}, {}.", if wants_more { "highest" } else { "lowest" }, self.when(tick));
        (best != now).then(|| Sentence::to(self.asked, tick, text))
    }

    /// Whether the code of one item names another.
    pub fn names(&self, item: Id, target: Id) -> bool {
        let listens =
            || self.project().graph_of(item).and_then(|graph| self.events(Site::new(graph.id, item, Slot::Events)));
        self.analysis.uses().iter().any(|it| (it.site.item, it.target) == (item, target))
            || listens().is_some_and(|it| it.contains(&target))
    }

    pub fn project(&self) -> &Project {
        &self.now.version.project
    }

    /// Whether the game's agent does not keep this value.
    pub fn is_unkept(&self, entry: Id) -> bool {
        self.now.version.is_unkept(self.now.agent.brain().id(), entry)
    }

    pub fn words(&self) -> Words<'_> {
        Words { project: self.project(), stage: self.now.world.stage() }
    }

    pub fn name_of(&self, item: impl Into<Named>) -> String {
        self.project().name_of(item.into().0)
    }

    pub fn glimpse(&self, tick: Tick) -> Option<Rc<Glimpse>> {
        let known = self.earlier.borrow().iter().chain([&self.now]).find(|it| it.tick == tick).cloned();
        known.or_else(|| {
            let glimpse = Rc::new(Glimpse::of(self.run, self.who, tick, None)?);
            self.earlier.borrow_mut().push(glimpse.clone());
            Some(glimpse)
        })
    }

    /// The last tick before this one in which such a thing happened.
    pub fn before(&self, is_meant: impl Fn(&What) -> bool) -> Option<Tick> {
        self.diary.last(self.now.tick.checked_sub(1)?, is_meant).map(|(tick, _)| tick)
    }

    /// The last time that the brain did this, in this tick or an earlier, with its place among that tick's thoughts.
    pub fn last(&self, trace: Trace, what: &What) -> Option<(Rc<Glimpse>, usize)> {
        let then =
            if self.now.did(trace).is_some() { self.now.clone() } else { self.glimpse(self.before(|it| it == what)?)? };
        then.did(trace).map(|at| (then, at))
    }

    /// "in this tick", or such as "at 12.25 s".
    pub fn when(&self, tick: Tick) -> String {
        if tick == self.moment { "in this tick".to_owned() } else { format!("at {}", crate::time(tick)) }
    }

    /// A link that stays at this very step, if the tick is this one.
    pub fn link(&self, item: Id, tick: Tick, text: String) -> Sentence {
        Sentence::to(item, Some(tick).filter(|tick| *tick != self.moment), text)
    }

    /// What to say of something that the diary has no word of.
    pub fn never(&self, what: &str) -> Sentence {
        Sentence::plain(match self.run.journal.since {
            0 if self.now.world.stage().is_mirror => format!("{what} since the editor began to follow it."),
            0 => format!("{what} in this run."),
            since => format!("{what} since {}, which is as far back as this long run remembers.", crate::time(since)),
        })
    }

    /// Those that some code listens for.
    pub fn events(&self, site: Site) -> Option<Vec<Id>> {
        let events = self.analysis.events(site)?;
        Some(if events.any { self.project().vocabulary.ids().collect() } else { events.ids.clone() })
    }

    /// Such as "the rule Calm down".
    pub fn author(&self, item: Id) -> String {
        let noun = match self.project().part(item) {
            Some(Part::State(_)) => "the state",
            Some(Part::Arrow(_)) => "the arrow",
            Some(Part::TreeNode(_)) => "the leaf",
            Some(Part::RuleNode(node)) if matches!(node.kind, RuleNodeKind::Rule(_)) => "the rule",
            Some(Part::RuleNode(_)) => "the fuzzy output",
            Some(other @ (Part::Task(_) | Part::Neuron(_) | Part::PlanNode(_))) => {
                return format!("the {} {}", other.noun(), self.name_of(item));
            }
            _ => "the start of",
        };
        format!("{noun} {}", self.name_of(item))
    }

    pub fn idle_graph(&self, graph: &Graph) -> Card {
        let title = Sentence::plain(format!("{} is not running", graph.name));
        let graphs: Vec<Id> = self.now.agent.brain().graphs().map(Id::from_bits).collect();
        if !graphs.contains(&graph.id) {
            let line = format!("It is no part of the brain of {}. Click an agent that runs it.", self.name);
            return Card::new(Mood::No, title, [Sentence::plain(line)]);
        }
        let uses = self.analysis.runs().filter(|it| it.target == graph.id);
        let mut hosts: Vec<Id> =
            uses.filter(|it| it.site.graph.is_some_and(|it| graphs.contains(&it))).map(|it| it.site.item).collect();
        hosts.dedup();
        let line = |host: Id| {
            let is_active = self.now.is_in(host) || self.now.view.leaves.contains(&host.to_bits());
            let state = if is_active { "whose activity is not at that line" } else { "which is not active" };
            Sentence::to(host, None, format!("It is run by {}, {state}.", self.author(host)))
        };
        Card::new(Mood::No, title, hosts.into_iter().map(line))
    }

    /// For each that went into a draw its chance, and the one that came up.
    pub fn draw(&self, then: &Glimpse, node: Id, ways: &[Id], chosen: Id, before: usize) -> Vec<Sentence> {
        let Some((at, drawn)) = then.judgements(node, before).find_map(|it| match it.verdict {
            Verdict::Drew(drawn) => Some((it.at, drawn)),
            _ => None,
        }) else {
            return Vec::new();
        };
        let weight = |way: &Id| {
            let weight =
                |it: Judgement| if let Verdict::Weight(weight) = it.verdict { Some(weight.max(0.0)) } else { None };
            then.judgements(*way, at).find_map(weight).unwrap_or(0.0)
        };
        let total: f32 = ways.iter().map(weight).sum();
        let target = |way: Id| self.project().part(way).and_then(|it| it.ends()?.last().copied()).unwrap_or(way);
        let chance = |way: &Id| {
            format!(
                "{} {}%",
                self.name_of(target(*way)),
                Words::number(100.0 * weight(way) / total.max(f32::MIN_POSITIVE))
            )
        };
        let learned = |way: &Id| {
            let factor = |it: Judgement| if let Verdict::Learned(factor) = it.verdict { Some(factor) } else { None };
            Some((*way, then.judgements(*way, at).find_map(factor)?))
        };
        let learned: Vec<(Id, f32)> = ways.iter().filter_map(learned).collect();
        let shifted = learned.iter().filter(|(_, factor)| *factor != 1.0);
        let shifted =
            shifted.map(|(way, factor)| format!("{} × {}", self.name_of(target(*way)), Words::number(*factor)));
        let lesson = match shifted.collect::<Vec<_>>().join(", ") {
            _ if learned.is_empty() => None,
            shifted if shifted.is_empty() => Some("It learns, but its weights were still as they were set.".to_owned()),
            shifted => Some(format!("Rewards had shifted the set weights: {shifted}.")),
        };
        let chances = format!("The chances were: {}.", ways.iter().map(chance).collect::<Vec<_>>().join(", "));
        let (drawn, chosen) = (Words::number(drawn * 100.0), self.name_of(target(chosen)));
        let outcome = format!("It drew {drawn} out of 100, which is {chosen}.");
        [Some(chances), lesson, Some(outcome)].into_iter().flatten().map(Sentence::plain).collect()
    }
}

/// An id, as the model or the runtime has it.
pub(super) struct Named(Id);

impl From<Id> for Named {
    fn from(id: Id) -> Self {
        Self(id)
    }
}

impl From<u64> for Named {
    fn from(bits: u64) -> Self {
        Self(Id::from_bits(bits))
    }
}

/// Such as "1.25 s".
pub(super) fn span(seconds: f32) -> String {
    format!("{} s", Words::number(seconds))
}
