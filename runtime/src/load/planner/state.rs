//! What an imagined state is made of: the values that operators change and that make a difference. A tally that only
//! its own effect reads is left out, since it would make every state a new one.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::code::{ClauseReads, Places, Reading};
use super::limits;
use crate::LoadError;
use crate::format::planner::{Cell, Clause, Condition, Move, Operator, Planner, Usage};
use crate::format::{Id, Place, Step, Type, Variable, Writer};
use crate::load::code::Checker;
use crate::load::require;

fn variable<'a>(checker: &Checker<'a>, place: Place) -> &'a Variable {
    match place {
        Place::Shared(value) => &checker.logic.values[value],
        Place::Local(local) => &checker.locals[local],
    }
}

fn written(operator: &Operator) -> impl Iterator<Item = Place> {
    let set =
        operator.effects.iter().filter_map(|it| if let Step::Set { place, .. } = it { Some(*place) } else { None });
    set.chain(operator.each.map(|each| each.memory))
}

/// Fills in the layout's moves, cells and operators.
pub(super) fn work_out(id: Id, planner: &mut Planner, reading: &Reading, checker: &Checker) -> Result<(), LoadError> {
    let changed: Places = planner.operators.iter().flat_map(written).collect();
    let state: Vec<Place> = changed.intersection(&read(planner, reading)).copied().collect();
    limits::IMAGINED.check_for(id, state.len())?;
    let (layout, mut free) = (&mut planner.layout, 0);
    for place in &state {
        let bits = match variable(checker, *place).ty() {
            Type::Flag => 1,
            Type::Number => u32::BITS,
            Type::Choice(choice) => (checker.logic.choices[choice].options.len() as u32).ilog2() + 1,
            _ => return Err(LoadError::invalid("an effect sets what is not a flag, a number or a choice")),
        };
        if bits > free {
            (layout.width, free) = (layout.width + 1, u32::BITS);
        }
        layout.cells.push(Cell {
            word: layout.width - 1,
            shift: u32::BITS - free,
            mask: u32::MAX >> (u32::BITS - bits),
        });
        free -= bits;
    }
    layout.touched = state.clone();

    for (position, (operator, reads)) in planner.operators.iter().zip(&reading.operators).enumerate() {
        let (first_move, own) = (layout.moves.len(), operator.each.map(|each| each.memory));
        layout.moves.extend(moves(position, operator, checker)?);
        layout.touched.extend(own.filter(|own| !layout.touched.contains(own)));
        let is_in_state = |place: &Place| state.binary_search(place).is_ok();
        let matters =
            |step: &Step| !matches!(step, Step::Set { place, .. } if !is_in_state(place) && Some(*place) != own);
        let writes: Places = written(operator).collect();
        let first_clause = layout.clauses;
        layout.clauses += reads.needs.len();
        layout.operators.push(Usage {
            first_clause,
            serves: Vec::new(),
            moves: first_move..layout.moves.len(),
            needs: clauses(&planner.operators, &operator.needs, &reads.needs),
            each: layout.touched.iter().position(|place| Some(*place) == own),
            writes: writes.iter().filter_map(|place| state.binary_search(place).ok()).collect(),
            matters: operator.effects.iter().map(matters).collect(),
            has_steady_cost: !reads.cost.iter().any(is_in_state),
        });
    }
    Ok(())
}

fn moves(position: usize, operator: &Operator, checker: &Checker) -> Result<Vec<Move>, LoadError> {
    let Some(each) = operator.each else { return Ok(alloc::vec![Move { operator: position, option: None }]) };
    let memory = variable(checker, each.memory);
    let options = if let Type::Choice(choice) = memory.ty() { &checker.logic.choices[choice].options[..] } else { &[] };
    let fits = memory.writer == Writer::Brain && options.len() == each.options && each.options > 0;
    require(fits, "an operator is tried for each of what is not a choice memory")?;
    Ok((0..).zip(options).map(|(option, id)| Move { operator: position, option: Some((option, *id)) }).collect())
}

/// All that conditions, costs and scores read, and all that effects read in order to set one of those.
fn read(planner: &Planner, reading: &Reading) -> Places {
    let mut pending: Vec<&Places> = reading.clauses().map(|clause| &clause.places).chain([&reading.scoring]).collect();
    let mut sources: BTreeMap<Place, Vec<&Places>> = BTreeMap::new();
    for (operator, reads) in planner.operators.iter().zip(&reading.operators) {
        pending.push(&reads.cost);
        for (step, reads) in operator.effects.iter().zip(&reads.effects) {
            match step {
                Step::Set { place, .. } if operator.each.is_none_or(|each| each.memory != *place) => {
                    sources.entry(*place).or_default().push(reads);
                }
                _ => pending.push(reads),
            }
        }
    }
    let mut found = Places::new();
    while let Some(places) = pending.pop() {
        found.extend(places);
        pending.extend(places.iter().filter_map(|place| sources.remove(place)).flatten());
    }
    found
}

/// An operator also supplies whatever reads the memory in which it leaves its option.
pub(super) fn clauses(operators: &[Operator], condition: &Condition, reads: &[ClauseReads]) -> Vec<Clause> {
    let clause = |(suppliers, reads): (&Vec<usize>, &ClauseReads)| {
        let leaves_option = |it: &usize| operators[*it].each.is_some_and(|each| reads.places.contains(&each.memory));
        let mut suppliers: Vec<usize> = (0..operators.len()).filter(leaves_option).chain(suppliers.clone()).collect();
        suppliers.sort_unstable();
        suppliers.dedup();
        Clause { parts: reads.parts.clone(), suppliers }
    };
    condition.suppliers.iter().zip(reads).map(clause).collect()
}
