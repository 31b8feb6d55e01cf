//! One module per kind of graph, each of which says what its nodes and links look like.

mod behaviour;
mod code;
mod machine;
mod net;
mod planner;
mod remnants;
mod rules;
mod tree;

use wits_model::tree::Decides;
use wits_model::{Body, Graph, Id, Place, Project};

use crate::sketch::{Sketch, fold};
use crate::{Key, Line, Tone, point_at};

/// With `entered`, only that container and what it holds.
pub(crate) fn sketch(project: &Project, graph: &Graph, entered: Option<Id>) -> Sketch {
    let mut sketch = match &graph.body {
        Body::Machine(machine) => machine::sketch(project, graph.id, machine),
        Body::Tree(tree) => tree::sketch(project, graph.id, tree),
        Body::Rules(rules) => rules::sketch(project, rules),
        Body::Behaviour(tree) => behaviour::sketch(project, graph, tree),
        Body::Planner(planner) => planner::sketch(project, graph, planner),
        Body::Net(net) => net::sketch(project, graph, net),
    };
    let parameters = project.parameters(graph.id).into_iter();
    sketch.heading.extend(code::listed("takes", parameters.map(|entry| entry.name.as_str())));
    sketch.heading.extend(code::own_memory(project, graph.id));
    remnants::add(&mut sketch, project, graph.id);
    for node in sketch.nodes.iter_mut().filter(|node| matches!(node.key, Key::Part(_))) {
        node.tint = graph.look(node.key.id()).tint;
    }
    for link in sketch.links.iter_mut().filter(|link| matches!(link.key, Key::Part(_))) {
        let (look, offset) = (graph.look(link.key.id()), |place: &Place| point_at(*place).to_vec2());
        link.tint = look.tint;
        if link.leg == 0 {
            (link.bends, link.label_offset) =
                (look.bends.iter().map(offset).collect(), look.label.as_ref().map(offset));
        }
    }
    fold::shown(sketch, graph, entered)
}

fn deciding(decides: &Decides) -> String {
    match decides {
        Decides::EveryTick => "decides all the time".to_owned(),
        Decides::Every(interval) => format!("decides every {}", interval.trim()),
        Decides::Once => "decides once".to_owned(),
    }
}

/// The line that marks a chance node which learns.
fn learns() -> Line {
    Line::new("learns", Tone::Remark)
}

/// Weights as their shares of the whole, such as `70%`, when all are plain numbers.
fn shares<'a>(weights: impl Iterator<Item = &'a str>) -> Option<Vec<String>> {
    let number = |weight: &str| if weight.is_empty() { Some(1.0) } else { weight.parse::<f64>().ok() };
    let weights: Vec<f64> = weights.map(|weight| number(weight.trim()).filter(|n| *n >= 0.0)).collect::<Option<_>>()?;
    let total: f64 = weights.iter().sum();
    let share = |weight: &f64| format!("{}%", (weight / total * 1000.0).round() / 10.0);
    total.is_normal().then(|| weights.iter().map(share).collect())
}

#[cfg(test)]
mod tests {
    use super::shares;

    #[test]
    fn plain_weights_read_as_shares() {
        assert_eq!(shares(["7", "3"].into_iter()).unwrap(), ["70%", "30%"]);
        assert_eq!(shares(["", "2"].into_iter()).unwrap(), ["33.3%", "66.7%"]);
        for odd in [["anger", "1"], ["0", "0"], ["NaN", "1"], ["inf", "1"], ["-1", "2"]] {
            assert_eq!(shares(odd.into_iter()), None);
        }
    }
}
