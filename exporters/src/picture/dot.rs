//! The graph in Graphviz's language, for Graphviz to lay out. Containers are clusters, and none is folded.

use std::sync::Arc;

use wits_layout::{Drawing, Key, Link, Mark, Node, Palette, Shape};
use wits_model::{Graph, Look, Project};

use super::hex;

pub fn dot(project: &Project, graph: &Graph) -> String {
    let looks = graph.looks.iter().map(|(part, look)| (*part, Look { folded: false, ..look.clone() }));
    let graph = &Graph { looks: Arc::new(looks.collect()), ..graph.clone() };
    let drawing = Drawing::of(project, graph);
    let mut lines = vec![
        format!("digraph {} {{", quoted([&graph.name])),
        format!(
            "  graph [compound=true, fontname=Helvetica, rankdir={}]",
            if drawing.flow.is_sideways() { "LR" } else { "TB" }
        ),
        "  node [shape=box, style=\"rounded,filled\", fontname=Helvetica, fontsize=11]".to_owned(),
        "  edge [fontname=Helvetica, fontsize=10]".to_owned(),
    ];
    let mut children = vec![Vec::new(); drawing.nodes.len() + 1];
    drawing
        .nodes
        .iter()
        .enumerate()
        .for_each(|(position, node)| children[node.parent.map_or(0, |it| it + 1)].push(position));
    add_nodes(graph, &drawing, &children, None, &mut lines);
    lines.extend(drawing.links.iter().map(|link| edge(&drawing, link)));
    for (position, sticky) in drawing.comments.iter().enumerate() {
        lines.push(format!("  note{position} [shape=note, style=solid, label={}]", quoted(&sticky.lines)));
    }
    lines.join("\n") + "\n}\n"
}

fn add_nodes(
    graph: &Graph,
    drawing: &Drawing,
    children: &[Vec<usize>],
    parent: Option<usize>,
    lines: &mut Vec<String>,
) {
    let (colors, indent) = (&Palette::LIGHT, "  ".repeat(parent.map_or(1, |it| drawing.lineage(it).count() + 1)));
    for position in children[parent.map_or(0, |it| it + 1)].iter().copied() {
        let node = &drawing.nodes[position];
        let (label, dashed) = (label(graph, node), if node.dashed { ",dashed" } else { "" });
        match node.shape {
            Shape::Dot => lines.push(format!("{indent}n{position} [shape=point, width=0.1]")),
            Shape::Disc => {
                lines.push(format!("{indent}n{position} [shape=circle, style=solid, width=0.3, label=\"\"]"))
            }
            Shape::Container => {
                lines.push(format!("{indent}subgraph cluster{position} {{"));
                lines.push(format!("{indent}  label={label}; labeljust=l; style=\"rounded{dashed}\""));
                // An edge cannot end on a cluster, only be cut off at its border.
                lines.push(format!("{indent}  n{position} [shape=point, style=invis]"));
                add_nodes(graph, drawing, children, Some(position), lines);
                lines.push(format!("{indent}}}"));
            }
            _ => {
                let rings = if matches!(node.card.mark, Some(Mark::Final { .. })) { ", peripheries=2" } else { "" };
                let fill = hex(colors.washed(colors.panel, node.tint, 0.25));
                lines.push(format!(
                    "{indent}n{position} [label={label}, fillcolor=\"{fill}\", style=\"rounded,filled{dashed}\"{rings}]"
                ));
            }
        }
    }
}

fn label(graph: &Graph, node: &Node) -> String {
    let whole =
        graph.title(node.key.id()).filter(|_| node.card.title.ends_with('…') && matches!(node.key, Key::Part(_)));
    let sort = match node.card.mark {
        Some(Mark::Parallel) => " (parallel)",
        Some(Mark::History { deep }) => [" (history)", " (deep history)"][usize::from(deep)],
        Some(Mark::Chance) => " (chance)",
        Some(Mark::Goal) => " (goal)",
        _ => "",
    };
    let title = whole.unwrap_or_else(|| node.card.title.clone()) + sort;
    quoted([&title].into_iter().chain(node.card.lines.iter().map(|line| &line.text)))
}

fn edge(drawing: &Drawing, link: &Link) -> String {
    let mut attributes = Vec::from_iter(link.dashed.then(|| "style=dashed".to_owned()));
    if let Some(sway) = link.sway {
        let (width, color) = Palette::LIGHT.weighed(sway);
        attributes.push(format!("arrowhead=none, penwidth={width:.1}, color=\"{}{:02x}\"", hex(color), color.a()));
    }
    if let Some(line) = link.port.and_then(|port| drawing.nodes[link.to].card.lines.get(port)) {
        let clause = line.text.trim_start().split_once(' ').map_or("", |(_, clause)| clause);
        attributes.push(format!("label={}", quoted([&clause.to_owned()])));
    }
    if let Some(label) = &link.label {
        let rank = label.rank.map(|rank| format!("{rank}. ")).unwrap_or_default();
        let when = format!("{rank}{}", label.lines[..label.main_lines].join(" "));
        attributes.push(format!("label={}", quoted([&when].into_iter().chain(&label.lines[label.main_lines..]))));
    }
    for (name, end, other) in [("ltail", link.from, link.to), ("lhead", link.to, link.from)] {
        if drawing.nodes[end].shape == Shape::Container && drawing.lineage(other).all(|it| it != end) {
            attributes.push(format!("{name}=cluster{end}"));
        }
    }
    format!("  n{} -> n{} [{}]", link.from, link.to, attributes.join(", "))
}

/// Lines as one string in which nothing is an escape, an entity or a quote.
fn quoted<'a>(lines: impl IntoIterator<Item = &'a String>) -> String {
    let escaped = |line: &String| {
        line.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
    };
    format!("\"{}\"", lines.into_iter().map(escaped).collect::<Vec<_>>().join("\\n"))
}
