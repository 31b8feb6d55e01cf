//! A behaviour tree: each task above its children, which are numbered in the order that they are tried.

use emath::vec2;
use foldhash::HashMap;
use wits_model::behaviour::{Behaviour, Stem, Takes, Task, TaskKind};
use wits_model::{Graph, GraphKind, Id, Project, Slot};

use super::{code, shares};
use crate::sketch::Sketch;
use crate::{Card, Flow, Key, Label, Line, Link, Mark, Node, Shape, Tone};

pub(super) fn sketch(project: &Project, graph: &Graph, tree: &Behaviour) -> Sketch {
    let mut sketch = Sketch::new(Flow::Down);
    sketch.heading.push(if tree.once { "runs once" } else { "starts again when it ends" }.to_owned());
    let mut families = HashMap::<Id, Vec<&Stem>>::default();
    tree.stems.ordered().into_iter().for_each(|stem| families.entry(stem.from).or_default().push(stem));
    let stems = |task: &Task| families.get(&task.id).map_or(&[][..], Vec::as_slice);
    let tasks = tree.tasks.ordered();
    for task in &tasks {
        sketch.add(node(project, task, stems(task).len()));
    }
    if let Some(root) = wits_model::behaviour::Shape::of(tree).root().and_then(|root| sketch.position(root)) {
        let dot = sketch.add_dot(graph.id);
        sketch.links.push(Link::new(Key::Start(graph.id), dot, root, None));
    }
    for task in tasks {
        for (stem, text) in stems(task).iter().zip(labels(task, stems(task))) {
            let link = |(from, to)| Link::new(Key::Part(stem.id), from, to, text.map(|it| Label::new(&it, &[], None)));
            sketch.links.extend(sketch.ends(stem.from, stem.to).map(link));
        }
    }
    sketch
}

fn labels(task: &Task, stems: &[&Stem]) -> Vec<Option<String>> {
    if task.kind != TaskKind::Random {
        return (1..=stems.len()).map(|turn| (stems.len() > 1).then(|| turn.to_string())).collect();
    }
    let weights = || stems.iter().map(|stem| Some(stem.weight.trim()).filter(|it| !it.is_empty()).unwrap_or("1"));
    shares(weights()).unwrap_or_else(|| weights().map(str::to_owned).collect()).into_iter().map(Some).collect()
}

fn node(project: &Project, task: &Task, children: usize) -> Node {
    let (is_named, takes) = (!task.name.trim().is_empty(), task.kind.takes());
    let remark = |text: &str| Line::new(text, Tone::Remark);
    let noun = || is_named.then(|| remark(task.kind.noun())).into_iter();
    let gist = |gist: &str| vec![noun().next().unwrap_or_else(|| remark(gist))];
    let (mark, lines) = match &task.kind {
        TaskKind::Sequence { .. } => (Some(Mark::Sign("→")), gist("until one fails")),
        TaskKind::Selector { .. } => (Some(Mark::Sign("?")), gist("until one is done")),
        TaskKind::Random => (Some(Mark::Chance), noun().collect()),
        TaskKind::Parallel { needs } => {
            let sort = if is_named { "parallel, " } else { "" };
            (Some(Mark::Parallel), vec![remark(&format!("{sort}needs {}", needs.words()))])
        }
        TaskKind::Condition(_) => {
            let asked = is_named.then(|| Line::new(&task.kind.label(), Tone::Code(Slot::Condition)));
            let lines = asked.into_iter().chain([Line::new("yes or no", Tone::Reading)]);
            (Some(Mark::Bar(GraphKind::Behaviour)), lines.collect())
        }
        TaskKind::Action(activity) => (None, code::activity(project, activity)),
        kind => {
            let tone = kind.code().map_or(Tone::Remark, |(slot, _)| Tone::Code(slot));
            (None, is_named.then(|| Line::new(&kind.label().to_lowercase(), tone)).into_iter().collect())
        }
    };
    let mut card = Card::new(mark, &task.title(), lines);
    // An action of one line that has no name is called by that line.
    if !is_named && matches!(&card.lines[..], [Line { tone: Tone::Activity, .. }]) {
        card.lines.clear();
    }
    card.least = vec2(112.0_f32.max(20.0 * children as f32), 0.0);
    let shape = if takes == Takes::One && !is_named { Shape::Pill } else { Shape::Card };
    Node { has_outlet: takes != Takes::None, ..Node::new(Key::Part(task.id), shape, card) }
}
