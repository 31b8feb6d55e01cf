//! What an import kept as text, as one line wherever it was kept.

use emath::Rect;
use foldhash::HashMap;
use wits_model::{Id, Project, Remnant};

use crate::fonts::Style;
use crate::sketch::Sketch;
use crate::{Key, Line, Shape, Tone};

const WIDEST_QUOTE: f32 = 130.0;

pub(super) fn add(sketch: &mut Sketch, project: &Project, graph: Id) {
    let mut kept: HashMap<Id, Vec<&Remnant>> = HashMap::default();
    project.remnants.ordered().into_iter().for_each(|remnant| kept.entry(remnant.item).or_default().push(remnant));
    let said = |item: Id| kept.get(&item).map(|remnants| summary(remnants));
    sketch.heading.extend(said(graph));
    for link in sketch.links.iter_mut().filter(|link| matches!(link.key, Key::Part(_))) {
        if let Some((label, text)) = link.label.as_mut().zip(said(link.key.id())) {
            label.add_remark(&text);
        }
    }
    for node in sketch.nodes.iter_mut().filter(|node| !matches!(node.shape, Shape::Dot | Shape::Disc)) {
        let mut lines = Vec::new();
        for run in node.card.lines.chunk_by(|a, b| a.tone == b.tone) {
            lines.extend_from_slice(run);
            if let Tone::Reaction(arrow) = run[0].tone {
                lines.extend(said(arrow).map(|text| Line::new(&format!("  {text}"), run[0].tone)));
            }
        }
        let own = said(node.key.id()).filter(|_| node.shape != Shape::Anywhere);
        lines.extend(own.map(|text| Line::new(&text, Tone::Remnant)));
        node.card.lines = lines;
        node.rect = Rect::from_min_size(node.rect.min, node.card.size());
    }
}

fn summary(remnants: &[&Remnant]) -> String {
    match remnants {
        [only] => {
            let words: Vec<&str> = only.text.split_whitespace().collect();
            format!("not run: {}", Style::Code.fitted(&words.join(" "), WIDEST_QUOTE))
        }
        _ => format!("not run: {} imported parts", remnants.len()),
    }
}
