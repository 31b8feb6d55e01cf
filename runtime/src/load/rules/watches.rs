//! Finds which nodes of a rule graph to test again after which changes.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;

use crate::LoadError;
use crate::format::rules::{Kind, Node};
use crate::format::{Place, Reference, Type};
use crate::load::code::Checker;
use crate::load::{Space, Traits};

#[derive(Debug, Default)]
pub struct Watches {
    /// Sorted by place.
    pub(crate) values: Vec<Watch>,
    /// Where the frame keeps all those values, one after another, as the nodes last saw them.
    pub(crate) seen: usize,
    /// For each of those words, the nodes that read it.
    pub(crate) readers: Vec<Range<u32>>,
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

impl Watches {
    pub(super) fn of(nodes: &mut [Node], checker: &mut Checker, space: &mut Space) -> Result<Self, LoadError> {
        let (mut values, mut flags) = (BTreeMap::<_, Vec<u32>>::new(), BTreeMap::<_, Vec<u32>>::new());
        let (mut fed, mut drifting, mut shifting) = (alloc::vec![Vec::new(); nodes.len()], Vec::new(), Vec::new());
        for (position, node) in (0u32..).zip(nodes) {
            node.inputs.iter().for_each(|input| fed[*input].push(position));
            let code = match &mut node.kind {
                Kind::Condition(code) => code,
                Kind::Graded(graded) => &mut graded.0,
                _ => continue,
            };
            let needs = checker.measure(node.id, code)?.needs;
            needs.places.iter().for_each(|place| values.entry(*place).or_default().push(position));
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
            let (readers, first) = (this.list(readers), space.take(ty.words()) - this.seen);
            this.readers.resize(first + ty.words(), readers);
            this.values.push(Watch { place, words: first..first + ty.words() });
        }
        this.flags = flags.into_iter().map(|(flag, readers)| (flag, this.list(readers))).collect();
        this.fed = fed.into_iter().map(|nodes| this.list(nodes)).collect();
        (this.drifting, this.shifting) = (this.list(drifting), this.list(shifting));
        Ok(this)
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
