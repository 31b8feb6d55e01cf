//! Lets the chance nodes of some random projects learn.

use wits_model::{Body, Edit, Form, Learning, Project};

use super::Generator;

impl Generator {
    pub fn with_learning(&mut self, project: Project) -> Project {
        let (mut edits, mut names) = (Vec::new(), Vec::new());
        for graph in project.graphs.ordered() {
            for (node, _) in graph.chance_nodes() {
                if self.rng.bool() {
                    continue;
                }
                let (least, most) = self.pick(&[(0.25, 4.0), (0.5, 1.0), (0.001, 1000.0)]);
                let (rate, remembers) = (self.pick(&[0.1, 0.5, 3.0]), self.pick(&[0.0, 0.2, 0.5, 60.0]));
                edits.extend(graph.set_learning(node, Some(Learning { rate, least, most, remembers })));
                names.push(graph.name.clone());
                names.extend(graph.body.title(node).filter(|_| matches!(graph.body, Body::Machine(_))));
            }
        }
        let scripts = project.codes().filter(|(site, _)| matches!(site.slot.form(), Form::Steps | Form::Activity));
        for (site, code) in scripts.filter(|(_, code)| !code.is_empty() && !names.is_empty()) {
            let amount = self.pick(&["1", "-1", "0.5", "health", "(anger - 1)", "random(-2, 2)"]);
            let line = match self.rng.u8(..40) {
                0..=5 => format!("reward {amount}"),
                6..=9 => format!("reward {amount} for {}", self.pick(&names)),
                10 if self.rng.bool() => "unlearn".to_owned(),
                10 => format!("unlearn {}", self.pick(&names)),
                _ => continue,
            };
            let code = if self.rng.bool() { format!("{line}\n{code}") } else { format!("{code}\n{line}") };
            edits.push(Edit::SetCode { site, code });
        }
        project.edited(edits).unwrap()
    }
}
