//! Fixes that make what a designer has typed come true.

use super::Resolver;
use super::lookup::Expected;
use crate::base::{Namespace, Slot, Span};
use crate::data::graph::{Graph, GraphKind};
use crate::data::world::{Row, Shape};
use crate::data::{Entry, EntryKind, Range, Type, Variable};
use crate::edit::Edit;
use crate::problem::Fix;
use crate::syntax::{Given, Name};

impl Resolver<'_> {
    /// Each thing that an unknown name could be. What the sandbox has by that name comes first, since it works at once.
    pub(super) fn creations(&self, name: &str, expected: Expected) -> Vec<Fix> {
        let row = Row::named(expected.namespace(), name).filter(|row| expected.is_met_by(row.shape));
        let of_sandbox = row.map(|row| Fix {
            label: format!("Add the sandbox's {name}"),
            edits: Row::entries([row], self.scope.project).into_iter().map(Edit::PutEntry).collect(),
        });
        let variable = |ty: Option<Type>| Variable::of(ty.unwrap_or(Type::Flag)).into_iter();
        let kinds: Vec<EntryKind> = match expected {
            Expected::Value(ty) if row.is_none() => {
                let mut stored = [EntryKind::Sense, EntryKind::Memory, EntryKind::Setting];
                // Effects make a memory so, and only hope for a sense.
                let graph = self.site.graph.and_then(|graph| self.scope.project.graphs.get(graph));
                if self.site.slot == Slot::Condition && graph.is_some_and(|it| it.body.kind() == GraphKind::Planner) {
                    stored.swap(0, 1);
                }
                let formula = matches!(ty, None | Some(Type::Flag)).then(|| EntryKind::Formula(String::new()));
                variable(ty).flat_map(|value| stored.map(|kind| kind(value.clone()))).chain(formula).collect()
            }
            // A centroid needs a range.
            Expected::Memory(_) if self.site.slot == Slot::Output => {
                let range = Some(Range { min: 0.0, max: 1.0 });
                vec![EntryKind::Memory(Variable::Number { default: 0.0, unit: String::new(), range })]
            }
            Expected::Memory(_) if self.site.slot == Slot::Each => Vec::new(),
            Expected::Memory(ty) if self.site.slot == Slot::Effects && row.is_none() => {
                variable(ty).flat_map(|value| [EntryKind::Memory(value.clone()), EntryKind::Sense(value)]).collect()
            }
            Expected::Value(ty) | Expected::Memory(ty) => variable(ty).map(EntryKind::Memory).collect(),
            Expected::Timer => vec![EntryKind::Timer],
            Expected::Event if row.is_none() => vec![EntryKind::Event { carries: Vec::new() }],
            Expected::Action(action) if row.is_none() => vec![EntryKind::Action(action)],
            Expected::Graph => return GraphKind::ALL.map(|kind| self.graph_creation(name, kind)).to_vec(),
            _ => Vec::new(),
        };
        let creation = |kind: EntryKind| Fix {
            label: format!("Create the {} {name}", kind.noun()),
            edits: vec![Edit::PutEntry(Entry::new(name, self.scope.next_order, kind))],
        };
        of_sandbox.into_iter().chain(kinds.into_iter().map(creation)).collect()
    }

    fn graph_creation(&self, name: &str, kind: GraphKind) -> Fix {
        let graph = Graph::new(name, self.scope.project.graphs.next_order(), kind);
        Fix { label: format!("Create the {} {name}", kind.noun()), edits: vec![Edit::PutGraph(graph)] }
    }

    /// A card shows `tree Pick attack` for `run Pick attack`, and what is seen gets typed. True if this line is such.
    pub(super) fn mistook_run(&mut self, line: Span) -> bool {
        let Some((tag, rest)) = self.code[line.clone()].split_once(' ') else { return false };
        let name = rest.split('(').next().unwrap_or_default().trim();
        let kind = GraphKind::ALL.into_iter().find(|kind| kind.tag() == tag);
        let Some(kind) = kind.filter(|_| name.starts_with(char::is_alphabetic)) else { return false };
        let reworded = self.rewritten(line.start..line.start + tag.len(), "run");
        let mut fix = match self.scope.find(Namespace::Graph, name, self.site.graph) {
            Ok(_) => Fix { label: format!("Write run {name}"), edits: Vec::new() },
            Err(_) => self.graph_creation(name, kind),
        };
        fix.edits.push(reworded);
        let problem = self.problem(line, format!("To use another graph, write run {name}."));
        self.report::<()>(problem.with_fix(fix.label, fix.edits));
        true
    }

    /// Needs and goals say `warm` and `not warm`, so effects get typed that way too. True if this line is such.
    pub(super) fn mistook_effect(&mut self, line: Span) -> bool {
        let text = &self.code[line.clone()];
        let (name, value) = text.strip_prefix("not ").map_or((text, true), |name| (name.trim_start(), false));
        let is_name = name.chars().all(|it| it.is_alphanumeric() || it == '_') && !matches!(name, "else" | "end");
        let is_action = self.scope.find(Namespace::Action, name, None).is_ok();
        if self.site.slot != Slot::Effects || !is_name || is_action {
            return false;
        }
        let effect = format!("{name} = {value}");
        let (problem, edit) =
            (self.problem(line.clone(), "An effect sets a value."), self.rewritten(line.clone(), &effect));
        self.guess_uses(line);
        self.report::<()>(problem.with_fix(format!("Write {effect}"), vec![edit]));
        true
    }

    /// For an argument that the callee does not take: to give it the parameter that the sandbox knows, or to drop it.
    pub(super) fn for_surplus(&self, callee: &Name, given: &[Given], surplus: usize) -> Vec<Fix> {
        let taking = self.scope.find(Namespace::Action, &callee.text, None).ok().and_then(|action| {
            let entry = self.scope.entry(action)?;
            let EntryKind::Action(mut action) = entry.kind.clone() else { return None };
            let offered = self.scope.project.link(entry)?.row.parameters();
            let parameter = offered.iter().find(|it| it.position(&action.parameters).is_none())?;
            action.parameters.push(parameter.field());
            let edits = vec![Edit::PutEntry(Entry { kind: EntryKind::Action(action), ..entry.clone() })];
            Some(Fix { label: format!("Give {} the parameter {}", entry.name, parameter.name), edits })
        });
        // It goes with the comma before it, or else the one after.
        let own = &given[surplus].span;
        let gap = match (surplus.checked_sub(1), given.get(surplus + 1)) {
            (Some(before), _) => given[before].span.end..own.end,
            (None, Some(next)) => own.start..next.span.start,
            (None, None) => own.clone(),
        };
        taking
            .into_iter()
            .chain([Fix { label: "Leave it out".to_owned(), edits: vec![self.rewritten(gap, "")] }])
            .collect()
    }

    fn rewritten(&self, span: Span, text: &str) -> Edit {
        let mut code = self.code.to_owned();
        code.replace_range(span, text);
        Edit::SetCode { site: self.site, code }
    }
}

impl Expected {
    fn is_met_by(&self, shape: Shape) -> bool {
        match (self, shape) {
            (Self::Value(None), _) | (Self::List, Shape::List(_)) | (Self::Event | Self::Action(_), _) => true,
            (Self::Value(Some(ty)), shape) => matches!(
                (ty, shape),
                (Type::Flag, Shape::Flag)
                    | (Type::Number, Shape::Number { .. })
                    | (Type::Point, Shape::Point)
                    | (Type::Entity, Shape::Entity)
            ),
            _ => false,
        }
    }
}
