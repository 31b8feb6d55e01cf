//! What a search depends on besides the state that it starts from. Of `gap < 5 and armed`, where only `armed` is ever
//! imagined, that is whether `gap < 5`: so a goal with no plan is not searched again each time that `gap` moves.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::LoadError;
use crate::format::planner::{Mode, Planner, Signs};
use crate::format::{Expression, Id, Part, Place, Term, operands};
use crate::load::code::Checker;

struct Finder<'a> {
    id: Id,
    checker: &'a Checker<'a>,
    imagined: BTreeSet<Place>,
    opened: BTreeSet<usize>,
    found: Signs,
}

impl Signs {
    pub(super) fn of(id: Id, planner: &Planner, checker: &Checker) -> Result<Self, LoadError> {
        let imagined = planner.layout.touched.iter().copied().collect();
        let mut finder = Finder { id, checker, imagined, opened: BTreeSet::new(), found: Self::default() };
        let mut codes: Vec<&Expression> = planner.goals.iter().map(|goal| &goal.condition.code).collect();
        for (operator, usage) in planner.operators.iter().zip(&planner.layout.operators) {
            let effects = operator.effects.iter().zip(&usage.matters).filter(|(_, matters)| **matters);
            codes.extend(effects.flat_map(|(step, _)| step.expressions()).chain([&operator.needs.code]));
        }
        // Costs decide which plan is best, but not whether there is one.
        if let Mode::LookAhead { score, .. } = &planner.mode {
            codes.extend(planner.operators.iter().map(|operator| &operator.cost).chain([score]));
            codes.extend(planner.goals.iter().flat_map(|goal| [&goal.wanted, &goal.priority]));
        }
        codes.into_iter().filter(|code| !code.0.is_empty()).try_for_each(|code| finder.look_into(&code.0, false))?;
        Ok(finder.found)
    }
}

impl Finder<'_> {
    /// A piece inside a query has no one value if it reads the record.
    fn look_into(&mut self, code: &[Part], is_in_query: bool) -> Result<(), LoadError> {
        let mut piece = Expression(code.to_vec());
        let needs = self.checker.measure(self.id, &mut piece)?.needs;
        if needs.places.is_disjoint(&self.imagined) && (!is_in_query || needs.lists.is_empty()) {
            let is_constant =
                matches!(code[0].term, Term::Flag(_) | Term::Whole(_) | Term::Number(_) | Term::Option(_));
            self.found.pieces.extend((!is_constant).then_some(piece));
            return Ok(());
        }
        match code[0].term {
            Term::Formula(formula) if self.opened.insert(formula) => {
                self.look_into(&self.checker.logic.formulas[formula].value.0, is_in_query)
            }
            term => {
                self.found.lists.extend(term.queried());
                let is_in_query = is_in_query || term.queried().is_some();
                operands(code).try_for_each(|operand| self.look_into(operand, is_in_query))
            }
        }
    }
}
