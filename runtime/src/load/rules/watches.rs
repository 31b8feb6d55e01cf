//! Finds which nodes of a rule graph to test again after which changes.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;

use crate::LoadError;
use crate::format::rules::{Kind, Node};
use crate::format::{Expression, Part, Place, Reference, Term, Type};
use crate::load::code::Checker;
use crate::load::{Space, Traits};

#[derive(Debug, Default)]
pub struct Watches {
    /// Sorted by place.
    pub(crate) values: Vec<Watch>,
    /// Where the frame keeps all those values, one after another, as the nodes last saw them.
    pub(crate) seen: usize,
    /// For each of those words, the nodes that read it.
    pub(crate) readers: Vec<Readers>,
    /// The timers, states, happenings and other graphs' facts that nodes ask about, and those nodes.
    pub(crate) flags: Vec<(Reference, Range<u32>)>,
    /// A bit for each of those, as the nodes last saw it.
    pub(crate) flags_seen: usize,
    /// The nodes to test in every tick.
    pub(crate) drifting: Range<u32>,
    /// The nodes to test after every firing too.
    pub(crate) shifting: Range<u32>,
    /// For each node, those that it feeds by a wire, or that read it as a fact.
    pub(crate) fed: Vec<Range<u32>>,
    /// What all those ranges are of.
    nodes: Vec<u32>,
    /// The constants that the [bounded](Readers::bounded) readers compare with.
    bounds: Vec<f32>,
}

#[derive(Clone, Debug)]
pub(crate) struct Readers {
    pub plain: Range<u32>,
    /// Those that only compare a number with a constant, by rising constant. A change concerns those that it passes.
    pub bounded: Range<u32>,
    first_bound: u32,
}

/// A value that nodes read.
#[derive(Debug)]
pub(crate) struct Watch {
    pub place: Place,
    /// Its words among those that are seen.
    pub words: Range<usize>,
}

/// Watched values that lie side by side in an agent, and so can be compared with what was seen all at once.
pub(crate) struct Stretch {
    pub at: usize,
    pub words: Range<usize>,
}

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

    /// The bounded readers that may have turned as a number went from one value to another.
    #[inline]
    pub(crate) fn passed(&self, readers: &Readers, from: f32, to: f32) -> &[u32] {
        let nodes = self.nodes(&readers.bounded);
        if from.is_nan() || to.is_nan() {
            return nodes;
        }
        let bounds = &self.bounds[readers.first_bound as usize..][..nodes.len()];
        &nodes[bounds.partition_point(|it| *it < from.min(to))..bounds.partition_point(|it| *it <= from.max(to))]
    }

    fn list(&mut self, nodes: Vec<u32>) -> Range<u32> {
        let first = self.nodes.len() as u32;
        self.nodes.extend(nodes);
        first..self.nodes.len() as u32
    }

    #[inline]
    pub(crate) fn nodes(&self, list: &Range<u32>) -> &[u32] {
        &self.nodes[list.start as usize..list.end as usize]
    }

    /// `locate` gives where a value is in the agent.
    pub(crate) fn stretches(&self, locate: impl Fn(Place) -> Option<usize>) -> Vec<Stretch> {
        let mut stretches: Vec<Stretch> = Vec::new();
        for (at, words) in self.values.iter().filter_map(|watch| Some((locate(watch.place)?, watch.words.clone()))) {
            match stretches.last_mut() {
                Some(last) if last.at + last.words.len() == at && last.words.end == words.start => {
                    last.words.end = words.end;
                }
                _ => stretches.push(Stretch { at, words }),
            }
        }
        stretches
    }
}
