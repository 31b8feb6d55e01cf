//! A state machine: states inside states, start dots, and labelled arrows.

use emath::vec2;
use wits_model::machine::{Arrow, Hierarchy, Machine, State, StateKind, Trigger};
use wits_model::{Id, Project};

use super::{code, learns, shares};
use crate::parts::card::CHIP;
use crate::sketch::Sketch;
use crate::{Card, Flow, Key, Label, Line, Link, Mark, Node, Shape, Tally, Tone};

pub(super) fn sketch(project: &Project, graph: Id, machine: &Machine) -> Sketch {
    let hierarchy = Hierarchy::of(machine);
    let states = hierarchy.descendants(None);
    let mut sketch = Sketch::new(Flow::Free);
    for state in &states {
        let parent = hierarchy.parent(state.id);
        let in_parallel = parent.and_then(|id| machine.states.get(id)).is_some_and(|it| it.kind == StateKind::Parallel);
        let dashed = in_parallel && state.kind.can_contain();
        sketch.add(Node {
            parent: parent.and_then(|id| sketch.position(id)),
            dashed,
            ..node(project, &hierarchy, state)
        });
    }
    add_start(&mut sketch, graph, &hierarchy.start_targets(None), &machine.start.steps);
    for (arrow, label) in labelled(hierarchy.arrows(None), false) {
        let lines = if arrow.targets.is_empty() { reaction(arrow, label.rank) } else { Vec::new() };
        let node = Node::new(Key::Part(arrow.id), Shape::Anywhere, Card::new(None, "Any state", lines));
        let from = sketch.add(Node { dashed: true, ..node });
        add_arrow(&mut sketch, from, arrow, label);
    }
    for (from, state) in states.into_iter().enumerate() {
        if state.kind.is_history() {
            let label = Label::new("at first", &code::steps("do", &state.start.steps), None);
            let link = Link { dashed: true, ..Link::new(Key::Start(state.id), from, from, Some(label)) };
            add_legs(&mut sketch, link, &state.start.targets);
        } else if !hierarchy.children(Some(state.id)).is_empty() {
            add_start(&mut sketch, state.id, &hierarchy.start_targets(Some(state.id)), &state.start.steps);
        }
        for (arrow, label) in labelled(hierarchy.arrows(Some(state.id)), state.learns().is_some()) {
            add_arrow(&mut sketch, from, arrow, label);
        }
    }
    sketch
}

fn node(project: &Project, hierarchy: &Hierarchy, state: &State) -> Node {
    let remarks = |word, code| code::steps(word, code).into_iter().map(|text| Line::new(&text, Tone::Remark));
    let mut lines: Vec<Line> = remarks("entry", &state.entry).collect();
    lines.extend(code::activity(project, &state.activity));
    lines.extend(remarks("exit", &state.exit));
    let arrows = hierarchy.arrows(Some(state.id));
    for arrow in arrows.iter().filter(|arrow| arrow.targets.is_empty()) {
        lines.extend(reaction(arrow, rank(arrow, arrows)));
    }
    let (mark, shape) = match state.kind {
        StateKind::Plain => (None, Shape::Card),
        StateKind::Parallel => (Some(Mark::Parallel), Shape::Card),
        StateKind::Final { failed } => (Some(Mark::Final { failed }), Shape::Card),
        StateKind::History { deep } => (Some(Mark::History { deep }), Shape::Pill),
        StateKind::Chance => (Some(Mark::Chance), Shape::Pill),
    };
    if let StateKind::Final { failed } = state.kind {
        lines.push(Line::new(if failed { "ends as failed" } else { "ends as done" }, Tone::Remark));
    }
    lines.extend(state.learns().map(|_| learns()));
    let mut card = Card::new(mark, &state.name, lines);
    if shape == Shape::Card {
        (card.spare, card.least) = (52.0, vec2(144.0, 44.0));
    }
    let shape = if hierarchy.children(Some(state.id)).is_empty() { shape } else { Shape::Container };
    if shape == Shape::Container {
        card.spare += 2.0 * CHIP;
    }
    let has_outlet = !matches!(state.kind, StateKind::Final { .. });
    Node { has_outlet, ..Node::new(Key::Part(state.id), shape, card) }
}

fn reaction(arrow: &Arrow, rank: Option<usize>) -> Vec<Line> {
    let head = format!("{}{}", rank.map(|rank| format!("{rank}. ")).unwrap_or_default(), arrow.label());
    let rest = remarks(arrow).into_iter().map(|remark| format!("  {remark}"));
    [head].into_iter().chain(rest).map(|text| Line::new(&text, Tone::Reaction(arrow.id))).collect()
}

/// The arrows out of one source, each with its label.
fn labelled<'a>(arrows: &[&'a Arrow], learns: bool) -> Vec<(&'a Arrow, Label)> {
    let weights = arrows.iter().map(|arrow| match &arrow.trigger {
        Trigger::Chance { weight } if arrow.condition.trim().is_empty() => weight.as_str(),
        _ => "?",
    });
    let shares = shares(weights);
    let may_close = arrows.iter().any(|arrow| !arrow.cooldown.trim().is_empty());
    let figures = Tally::all(shares.is_some() && !may_close, learns);
    let texts = shares.unwrap_or_else(|| arrows.iter().map(|arrow| arrow.label()).collect());
    let label = |arrow: &Arrow, text: String| {
        let mut label = Label::new(&text, &remarks(arrow), rank(arrow, arrows));
        label.make_room_for(if matches!(arrow.trigger, Trigger::Chance { .. }) { figures } else { &[] });
        label
    };
    arrows.iter().zip(texts).map(|(arrow, text)| (*arrow, label(arrow, text))).collect()
}

/// An arrow's turn among the arrows of its source, if another of them could be open at the same moment.
fn rank(arrow: &Arrow, arrows: &[&Arrow]) -> Option<usize> {
    let are_rivals = |other: &Arrow| match (&arrow.trigger, &other.trigger) {
        (Trigger::Chance { .. }, _) | (Trigger::Done, Trigger::Failed) | (Trigger::Failed, Trigger::Done) => false,
        (Trigger::On(ours), Trigger::On(theirs)) => {
            ours.split(',').any(|ours| theirs.split(',').any(|theirs| events_overlap(ours.trim(), theirs.trim())))
        }
        (Trigger::On(_), _) | (_, Trigger::On(_)) => false,
        _ => true,
    };
    let has_rival = arrows.iter().any(|other| other.id != arrow.id && are_rivals(other));
    has_rival.then(|| arrows.iter().take_while(|other| other.id != arrow.id).count() + 1)
}

fn events_overlap(a: &str, b: &str) -> bool {
    a.split('.').zip(b.split('.')).all(|(a, b)| a == b || a == "*" || b == "*")
}

fn remarks(arrow: &Arrow) -> Vec<String> {
    let repeats = matches!(arrow.trigger, Trigger::When { repeat: true, .. }) && arrow.targets.is_empty();
    let flags =
        [(arrow.interrupt, "interrupt"), (arrow.suspend, "suspend"), (arrow.inside, "inside"), (repeats, "repeat")];
    let mut marks: Vec<String> = flags.iter().filter(|(set, _)| *set).map(|(_, word)| (*word).to_owned()).collect();
    marks.extend(Some(arrow.cooldown.trim()).filter(|time| !time.is_empty()).map(|time| format!("cooldown {time}")));
    let marks = (!marks.is_empty()).then(|| format!("[{}]", marks.join(", ")));
    marks.into_iter().chain(code::steps("do", &arrow.steps)).collect()
}

fn add_arrow(sketch: &mut Sketch, from: usize, arrow: &Arrow, label: Label) {
    let link = Link { dashed: arrow.suspend, ..Link::new(Key::Part(arrow.id), from, from, Some(label)) };
    add_legs(sketch, link, &arrow.targets);
}

fn add_start(sketch: &mut Sketch, owner: Id, targets: &[Id], steps: &str) {
    if targets.iter().any(|target| sketch.position(*target).is_some()) {
        let dot = sketch.add_dot(owner);
        let steps = code::steps("do", steps);
        let label = (!steps.is_empty()).then(|| Label::new("start", &steps, None));
        add_legs(sketch, Link::new(Key::Start(owner), dot, dot, label), targets);
    }
}

fn add_legs(sketch: &mut Sketch, mut link: Link, targets: &[Id]) {
    for (leg, target) in targets.iter().enumerate() {
        if let Some(to) = sketch.position(*target) {
            let label = link.label.take();
            sketch.links.push(Link { leg, to, label, ..link.clone() });
        }
    }
}
