//! Finds which nodes of a rule graph to test again after which changes.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;

use crate::LoadError;
use crate::format::rules::{Kind, Node, Readers, Watch, Watches};
use crate::format::{Expression, Part, Place, Reference, Term, Traits, Type};
use crate::load::Space;
use crate::load::code::Checker;

/// For one comparison of a value with a constant, in either order.
fn bound_of(Expression(parts): &Expression) -> Option<f32> {
    use Term::*;
    let [test, a, b] = <&[Part; 3]>::try_from(&parts[..]).ok()?.each_ref().map(|part| part.term);
    match (a, b) {
        _ if !matches!(test, Less | AtMost | Greater | AtLeast | Equal | NotEqual) => None,
        (Read(_), Whole(bound)) | (Whole(bound), Read(_)) => Some(bound.into()),
        (Read(_), Number(bound)) | (Number(bound), Read(_)) => Some(bound).filter(|bound| !bound.is_nan()),
        _ => None,
    }
}

impl Watches {
    pub(super) fn of(nodes: &mut [Node], checker: &mut Checker, space: &mut Space) -> Result<Self, LoadError> {
        let (mut values, mut flags) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<u32>>::new());
        let (mut fed, mut drifting, mut shifting) = (alloc::vec![Vec::new(); nodes.len()], Vec::new(), Vec::new());
        for (position, node) in (0u32..).zip(nodes) {
            node.inputs.iter().for_each(|input| fed[*input].push(position));
            let code = match &mut node.kind {
                Kind::Condition(code) => code,
                Kind::Graded(graded) => &mut graded.0,
                _ => continue,
            };
            let needs = checker.measure(node.id, code)?.needs;
            needs.places.iter().for_each(|place| values.entry(*place).or_default().push((position, bound_of(code))));
            for flag in &needs.flags {
                match *flag {
                    Reference::Fact { graph, node } if graph == checker.inner.len() && node < position as usize => {
                        fed[node].push(position);
                    }
                    _ => flags.entry(*flag).or_default().push(position),
                }
            }
            if needs.traits.has(Traits::SHIFTS) {
                shifting.push(position);
            } else if needs.traits.has(Traits::DRIFTS) || needs.traits.has(Traits::DRAWS) {
                drifting.push(position);
            }
            checker.needs.add(&needs);
        }

        let mut this = Self { flags_seen: space.take_bits(flags.len()), seen: space.words, ..Self::default() };
        for (place, readers) in values {
            let ty: Type = match place {
                Place::Shared(value) => checker.logic.values[value].ty(),
                Place::Local(local) => checker.locals[local].ty(),
            };
            let (readers, first) = (this.readers(readers, ty), space.take(ty.words()) - this.seen);
            this.readers.resize(first + ty.words(), readers);
            this.values.push(Watch { place, words: first..first + ty.words() });
        }
        this.flags = flags.into_iter().map(|(flag, readers)| (flag, this.list(readers))).collect();
        this.fed = fed.into_iter().map(|nodes| this.list(nodes)).collect();
        (this.drifting, this.shifting) = (this.list(drifting), this.list(shifting));
        Ok(this)
    }

    fn readers(&mut self, all: Vec<(u32, Option<f32>)>, ty: Type) -> Readers {
        let (mut plain, mut bounded) = (Vec::new(), Vec::new());
        for (node, bound) in all {
            match bound.filter(|_| ty == Type::Number) {
                Some(bound) => bounded.push((node, bound)),
                None => plain.push(node),
            }
        }
        bounded.sort_by(|a, b| a.1.total_cmp(&b.1));
        let first_bound = self.bounds.len() as u32;
        self.bounds.extend(bounded.iter().map(|(_, bound)| bound));
        Readers {
            plain: self.list(plain),
            bounded: self.list(bounded.iter().map(|(node, _)| *node).collect()),
            first_bound,
        }
    }

    fn list(&mut self, nodes: Vec<u32>) -> Range<u32> {
        let first = self.nodes.len() as u32;
        self.nodes.extend(nodes);
        first..self.nodes.len() as u32
    }
}
