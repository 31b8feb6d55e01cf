//! For each goal, the operators that could be in a cheapest plan, and how to tell the distance to a number's bound.

use alloc::vec;
use alloc::vec::Vec;

use super::code::{ClauseReads, Places, Reading};
use super::state;
use crate::format::planner::{Aim, Clause, Gauge, Goal, Operator, Planner};
use crate::format::{Part, Place, Step, Term, operands};

pub(super) fn of(planner: &Planner, reading: &Reading) -> Vec<Aim> {
    let layout = &planner.layout;
    let state = &layout.touched[..layout.cells.len()];
    let mut writers = vec![Vec::new(); state.len()];
    for (operator, usage) in layout.operators.iter().enumerate() {
        usage.writes.iter().for_each(|cell| writers[*cell].push(operator));
    }
    // The cells on which each operator's cost and effects depend.
    let sways = reading.operators.iter().map(|reads| {
        let places: Places = reads.effects.iter().flatten().chain(&reads.cost).copied().collect();
        places.iter().filter_map(|place| state.binary_search(place).ok()).collect()
    });
    let sways: Vec<Vec<usize>> = sways.collect();
    let aim = |(goal, reads): (&Goal, &Vec<ClauseReads>)| {
        let clauses = state::clauses(&planner.operators, &goal.condition, reads);
        let gauges = clauses.iter().zip(reads).map(|(clause, reads)| {
            let cells: Vec<usize> = reads.places.iter().filter_map(|place| state.binary_search(place).ok()).collect();
            let [cell] = cells[..] else { return None };
            gauge(planner, &goal.condition.code.0[clause.parts.clone()], clause, state[cell], &writers[cell])
        });
        Aim { gauges: gauges.collect(), useful: useful(planner, &clauses, &writers, &sways), clauses }
    };
    planner.goals.iter().zip(&reading.goals).map(aim).collect()
}

/// Those that supply the goal, or supply the needs of one that is useful, or sway its cost or its effects.
fn useful(planner: &Planner, goal: &[Clause], writers: &[Vec<usize>], sways: &[Vec<usize>]) -> Vec<usize> {
    let (mut is_useful, mut is_followed) = (vec![false; sways.len()], vec![false; writers.len()]);
    let mut pending: Vec<&[usize]> = goal.iter().map(|clause| &clause.suppliers[..]).collect();
    while let Some(operators) = pending.pop() {
        for &operator in operators {
            if planner.operators[operator].is_opponents || core::mem::replace(&mut is_useful[operator], true) {
                continue;
            }
            pending.extend(planner.layout.operators[operator].needs.iter().map(|clause| &clause.suppliers[..]));
            let cells = sways[operator].iter().filter(|cell| !core::mem::replace(&mut is_followed[**cell], true));
            pending.extend(cells.map(|cell| &writers[*cell][..]));
        }
    }
    (0..sways.len()).filter(|operator| is_useful[*operator]).collect()
}

/// `number` is all that the clause reads of a state.
fn gauge(planner: &Planner, code: &[Part], clause: &Clause, number: Place, writers: &[usize]) -> Option<Gauge> {
    let compares = matches!(code[0].term, Term::Equal | Term::Less | Term::AtMost | Term::Greater | Term::AtLeast);
    let is_plain = |side: &[Part]| matches!(side[0].term, Term::Read(_) | Term::Whole(_) | Term::Number(_));
    if !compares || !operands(code).all(is_plain) {
        return None;
    }
    let stride = |operator: &usize| stride(&planner.operators[*operator], number);
    writers.iter().try_for_each(|writer| stride(writer).map(drop))?;
    Some(Gauge { strides: clause.suppliers.iter().map(stride).collect::<Option<_>>()? })
}

/// None if it changes the value in any way but by adding or subtracting a constant.
fn stride(operator: &Operator, number: Place) -> Option<f32> {
    if operator.each.is_some_and(|each| each.memory == number) {
        return None;
    }
    let amounts = operator.effects.iter().map(|step| match step {
        Step::Set { place, value } if *place == number => {
            let [sign, read, by] = &value.0[..] else { return None };
            let shifts = matches!(sign.term, Term::Add | Term::Subtract) && read.term == Term::Read(number);
            match by.term {
                Term::Whole(by) if shifts => Some(f32::from(by).abs()),
                Term::Number(by) if shifts => Some(by.abs()),
                _ => None,
            }
        }
        _ => Some(0.0),
    });
    amounts.sum()
}
