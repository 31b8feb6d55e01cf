//! Each kind of graph in words. States nest; the nodes of trees and rules are listed, since they may be shared.

use foldhash::HashMap;
use serde_json::{Value, json};
use wits_model::machine::{Arrow, Hierarchy, Machine, State, StateKind, Trigger};
use wits_model::rules::{Combine, Ranked, RuleNodeKind, Rules, Wire};
use wits_model::tree::{Decides, Tree, TreeNodeKind};
use wits_model::{Analysis, Graph, Id, Learning};

use super::{brief, named, number};

/// What each node is called where another refers to it. Those that share a title have their ids after it.
pub(crate) struct Titles(HashMap<Id, String>);

/// A graph that is being put into words.
pub(crate) struct Words<'a> {
    pub graph: &'a Graph,
    pub analysis: &'a Analysis,
    /// Those that are exported.
    pub nodes: &'a [Id],
    pub titles: Titles,
}

/// What the JSON export asks of a kind of graph.
pub(crate) trait Json {
    fn json(&self, graph: &Words) -> Value;
}

pub fn body(graph: &Graph, analysis: &Analysis, nodes: &[Id]) -> Value {
    crate::kinds::of(&graph.body).json(&Words { graph, analysis, nodes, titles: Titles::of(graph, nodes) })
}

impl Json for Machine {
    fn json(&self, graph: &Words) -> Value {
        machine(self, &graph.titles)
    }
}

impl Json for Tree {
    fn json(&self, graph: &Words) -> Value {
        tree(self, graph.nodes, &graph.titles)
    }
}

impl Json for Rules {
    fn json(&self, it: &Words) -> Value {
        rules(self, &self.best_first(it.graph.id, it.analysis), &it.titles)
    }
}

impl Titles {
    fn of(graph: &Graph, nodes: &[Id]) -> Self {
        let mut owners: HashMap<String, Vec<Id>> = HashMap::default();
        for (id, title) in nodes.iter().filter_map(|id| Some((*id, graph.body.title(*id)?))) {
            owners.entry(title).or_default().push(id);
        }
        let titles = owners.iter().flat_map(|(title, ids)| {
            ids.iter().map(move |id| (*id, if ids.len() == 1 { title.clone() } else { format!("{title} ({id})") }))
        });
        Self(titles.collect())
    }

    pub fn one(&self, id: Id) -> &str {
        self.0.get(&id).map_or("", String::as_str)
    }

    pub fn all(&self, ids: &[Id]) -> Value {
        ids.iter().map(|id| self.one(*id)).collect()
    }
}

/// One to a line of the file, so that a diff shows which changed.
pub(super) fn lines(code: &str) -> Value {
    code.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

fn learning(Learning { rate, least, most, remembers }: Learning) -> Value {
    json!({"rate": number(rate), "least": number(least), "most": number(most), "remembers": number(remembers)})
}

fn machine(machine: &Machine, titles: &Titles) -> Value {
    let hierarchy = Hierarchy::of(machine);
    json!({
        "kind": "state machine",
        "start": titles.all(&hierarchy.start_targets(None)),
        "start_steps": lines(&machine.start.steps),
        "arrows": Vec::from_iter(hierarchy.arrows(None).iter().map(|it| arrow(it, titles))),
        "states": Vec::from_iter(hierarchy.children(None).iter().map(|it| state(it, &hierarchy, titles))),
    })
}

fn state(this: &State, hierarchy: &Hierarchy, titles: &Titles) -> Value {
    let (kind, start) = match this.kind {
        StateKind::Plain => ("", hierarchy.start_targets(Some(this.id))),
        StateKind::Parallel => ("parallel", Vec::new()),
        StateKind::Final { failed } => (if failed { "final, failed" } else { "final" }, Vec::new()),
        StateKind::History { deep } => (if deep { "deep history" } else { "history" }, this.start.targets.clone()),
        StateKind::Chance => ("chance", Vec::new()),
    };
    let fields = json!({
        "kind": kind,
        "learning": this.learns().map(learning),
        "entry": lines(&this.entry),
        "activity": lines(&this.activity.code),
        "committed": this.activity.committed,
        "exit": lines(&this.exit),
        "start": titles.all(&start),
        "start_steps": lines(&this.start.steps),
        "arrows": Vec::from_iter(hierarchy.arrows(Some(this.id)).iter().map(|it| arrow(it, titles))),
        "states": Vec::from_iter(hierarchy.children(Some(this.id)).iter().map(|it| state(it, hierarchy, titles))),
    });
    named(this.id, titles.one(this.id), fields)
}

fn arrow(arrow: &Arrow, titles: &Titles) -> Value {
    brief(json!({
        "when": arrow.label(),
        "to": titles.all(&arrow.targets),
        "id": arrow.id.to_string(),
        "steps": lines(&arrow.steps),
        "cooldown": arrow.cooldown.trim(),
        "interrupt": arrow.interrupt,
        "inside": arrow.inside,
        "suspend": arrow.suspend,
        "repeat": matches!(arrow.trigger, Trigger::When { repeat: true, .. }),
    }))
}

fn tree(tree: &Tree, exported: &[Id], titles: &Titles) -> Value {
    let forks = tree.forks();
    let nodes = exported.iter().filter_map(|id| tree.nodes.get(*id)).map(|node| {
        let branches = forks.get(&node.id).into_iter().flatten();
        let branches: Value = branches.map(|it| json!({"when": it.answer.label(), "to": titles.one(it.to)})).collect();
        let fields = match &node.kind {
            TreeNodeKind::Question(code) => json!({"kind": "question", "asks": code.trim(), "branches": branches}),
            TreeNodeKind::Chance => {
                json!({"kind": "chance", "learning": node.learns().map(learning), "branches": branches})
            }
            TreeNodeKind::Leaf { activity, .. } => {
                json!({"kind": "leaf", "activity": lines(&activity.code), "committed": activity.committed})
            }
        };
        named(node.id, titles.one(node.id), fields)
    });
    json!({"kind": "decision tree", "decides": decides(&tree.decides), "nodes": Vec::from_iter(nodes)})
}

pub(super) fn decides(decides: &Decides) -> String {
    match decides {
        Decides::EveryTick => "every tick".to_owned(),
        Decides::Every(interval) => format!("every {}", interval.trim()),
        Decides::Once => "once".to_owned(),
    }
}

fn rules(rules: &Rules, ranked: &[Ranked], titles: &Titles) -> Value {
    let mut wires: HashMap<Id, Vec<&Wire>> = HashMap::default();
    rules.wires.ordered().into_iter().for_each(|wire| wires.entry(wire.to).or_default().push(wire));
    let nodes = rules.nodes.ordered().into_iter().map(|node| {
        let is_vote = |wire: &&Wire| rules.is_vote(wire.from);
        let (votes, inputs): (Vec<_>, Vec<_>) = wires.remove(&node.id).into_iter().flatten().partition(is_vote);
        let input = |wire: &Wire| match wire.hedge {
            Some(hedge) => json!({hedge.word(): titles.one(wire.from)}),
            None => json!(titles.one(wire.from)),
        };
        let vote = |wire: &Wire| brief(json!({"vote": titles.one(wire.from), "weight": wire.weight.trim()}));
        let inputs: Value = inputs.into_iter().map(input).collect();
        let fields = match &node.kind {
            RuleNodeKind::Condition(code) => json!({"kind": "condition", "condition": code.trim()}),
            RuleNodeKind::Gate(gate) => json!({"kind": gate.noun(), "of": inputs}),
            RuleNodeKind::Fact(_) => json!({"kind": "fact", "concluded_by": inputs}),
            RuleNodeKind::Rule(rule) => json!({
                "kind": "rule",
                "when": inputs,
                "activity": lines(&rule.activity.code),
                "committed": rule.activity.committed,
                "every_tick": rule.every_tick,
                "hold_for": rule.hold_for.trim(),
                "cooldown": rule.cooldown.trim(),
                "votes": Vec::from_iter(votes.into_iter().map(vote)),
                "score": if rule.combine == Combine::Average { "" } else { rule.combine.noun() },
            }),
            RuleNodeKind::Vote(it) => json!({"kind": "vote", "of": it.of.trim(), "curve": it.curve.to_string()}),
            RuleNodeKind::InputSet { of, set } => json!({"kind": "input set", "of": of.trim(), "shape": set.shape()}),
            RuleNodeKind::OutputSet(set) => json!({"kind": "output set", "shape": set.shape(), "concluded_by": inputs}),
            RuleNodeKind::Output(it) => json!({"kind": "output", "default": it.default.trim(), "sets": inputs}),
        };
        named(node.id, titles.one(node.id), fields)
    });
    json!({
        "kind": "rule graph",
        "mode": rules.mode.noun(),
        "filters": Vec::from_iter(rules.active_filters().iter().map(|filter| filter.noun())),
        "bonus": rules.bonus.trim(),
        "threshold": rules.threshold.trim(),
        "best_first": titles.all(&Vec::from_iter(ranked.iter().map(|it| it.id))),
        "nodes": Vec::from_iter(nodes),
    })
}
