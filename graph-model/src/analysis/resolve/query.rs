//! `count`, `any` and `best` over a list, inside which the list's columns are names.

use super::lookup::Expected;
use super::{Resolver, optional};
use crate::analysis::{Query, Term};
use crate::base::Id;
use crate::data::{EntryKind, Field, Type};
use crate::syntax::{Name, Node, Syntax};

impl<'a> Resolver<'a> {
    /// `column` is what follows the dot after `best(…)`.
    pub(super) fn query(&mut self, syntax: &Syntax, column: Option<&Name>) -> Option<(Term, Type)> {
        let Node::Query { function, list, filter, rank } = &syntax.node else { return None };
        let Some(entry) = self.entry(list, Expected::List, |kind| matches!(kind, EntryKind::List(_))) else {
            self.guess_uses(list.span.end..syntax.span.end);
            return None;
        };
        self.lists.push(entry.id);
        let filter = filter.as_ref().map(|filter| self.typed(filter, Type::Flag).map(Box::new));
        let lowest = rank.as_ref().is_some_and(|(_, lowest)| *lowest);
        let rank = rank.as_ref().map(|(rank, _)| self.typed(rank, Type::Number).map(Box::new));
        self.lists.pop();

        let (query, ty) = match (function.text.as_str(), column) {
            ("count", _) => (Query::Count, Type::Number),
            ("any", _) => (Query::Any, Type::Flag),
            (_, Some(column)) => {
                let field = self.field(entry, column)?;
                (Query::Best { rank: optional(rank)?, lowest, field: field.id }, field.ty)
            }
            (_, None) => {
                let first = entry.kind.fields().first().map_or("column", |field| &field.name);
                return self.error(syntax.span.clone(), format!("Say which column you want, as in best(…).{first}."));
            }
        };
        Some((Term::Query { list: entry.id, filter: optional(filter)?, query }, ty))
    }

    pub(super) fn is_column(&self, name: &Name) -> bool {
        self.find_column(name).is_some()
    }

    pub(super) fn column(&mut self, name: &Name) -> Option<(Term, Type)> {
        let (list, field) = self.find_column(name)?;
        self.note_use(name.span.clone(), field.id);
        Some((Term::Field { list, field: field.id }, field.ty))
    }

    fn find_column(&self, name: &Name) -> Option<(Id, &'a Field)> {
        self.lists.iter().rev().find_map(|list| {
            let fields = self.scope.entry(*list)?.kind.fields();
            Some((*list, fields.iter().find(|field| field.name == name.text)?))
        })
    }
}
