//! The neurons that can be added to a net.

use wits_layout::declared_range;
use wits_model::language::spell;
use wits_model::net::{Net, Neuron, NeuronKind};
use wits_model::{Activity, Edit, EntryKind, Namespace, Order, Range, Type, unused_name};

use crate::editing::{Errand, Home};

/// Of a new hidden layer.
pub const USUAL_WIDTH: usize = 6;
const UNIT: Range = Range { min: 0.0, max: 1.0 };

pub struct Neurons<'a> {
    pub(super) home: Home<'a>,
    pub(super) net: &'a Net,
}

impl Neurons<'_> {
    pub fn neuron(&self, kind: NeuronKind) -> Neuron {
        Neuron::new(self.net.neurons.next_order(), kind)
    }

    /// With the range of the number that it names, if that has one.
    pub fn input(&self, code: &str) -> NeuronKind {
        NeuronKind::Input { code: code.to_owned(), range: declared_range(self.home.project, code).unwrap_or(UNIT) }
    }

    pub fn output(&self, name: &str, activity: Activity) -> NeuronKind {
        let is_called =
            |it: &Neuron, wanted: &str| matches!(&it.kind, NeuronKind::Output { name, .. } if name == wanted);
        NeuronKind::Output {
            name: unused_name(name, |name| self.net.neurons.iter().any(|it| is_called(it, name))),
            activity,
        }
    }

    /// The flags and numbers that are not inputs yet.
    pub fn unsensed(&self) -> Vec<String> {
        let senses =
            |it: &Neuron, value: &str| matches!(&it.kind, NeuronKind::Input { code, .. } if code.trim() == value);
        let mut values = self.home.values(|ty| matches!(ty, Type::Flag | Type::Number));
        values.retain(|value| !self.net.neurons.iter().any(|it| senses(it, value)));
        values
    }

    /// The actions and graphs that no output runs yet.
    pub fn unchosen(&self) -> Vec<Errand> {
        let runs = |it: &Neuron, errand: &Errand| matches!(&it.kind, NeuronKind::Output { activity, .. } if activity.code == errand.activity.code);
        let mut errands = self.home.errands();
        errands.retain(|errand| !self.net.neurons.iter().any(|it| runs(it, errand)));
        errands
    }

    /// The numbers of the hidden layers, in order, each with how many neurons it has.
    pub fn hidden(&self) -> Vec<(u32, usize)> {
        let of = |layer: &Vec<&Neuron>| match layer.first()?.kind {
            NeuronKind::Hidden { layer: number } => Some((number, layer.len())),
            _ => None,
        };
        self.net.layers().iter().filter_map(of).collect()
    }

    /// The number of a new hidden layer, before the outputs. None if it may have no more.
    pub fn next_layer(&self) -> Option<u32> {
        let hidden = self.hidden();
        hidden
            .last()
            .map_or(Some(1), |(last, _)| last.checked_add(1))
            .filter(|_| hidden.len() < Net::MOST_HIDDEN_LAYERS)
    }

    /// New neurons, in this order and after all others.
    pub fn in_order(&self, kinds: impl IntoIterator<Item = NeuronKind>) -> Vec<Neuron> {
        let orders =
            std::iter::successors(Some(self.net.neurons.next_order()), |last| Order::between(Some(*last), None));
        kinds.into_iter().zip(orders).map(|(kind, order)| Neuron::new(order, kind)).collect()
    }

    pub fn adding(&self, kinds: impl IntoIterator<Item = NeuronKind>) -> Vec<Edit> {
        self.home.relaid(self.in_order(kinds).into_iter().map(|neuron| self.home.put(neuron)).collect())
    }

    /// Adds to the end of a hidden layer, or takes from it.
    pub fn resizing(&self, layer: u32, width: usize) -> Vec<Edit> {
        let kind = NeuronKind::Hidden { layer };
        let neurons = self.net.neurons.ordered().into_iter().filter(|neuron| neuron.kind == kind);
        match neurons.map(|neuron| neuron.id).collect::<Vec<_>>() {
            ids if ids.len() > width => self.home.relaid(vec![Edit::Remove(ids[width..].to_vec())]),
            ids => self.adding(vec![kind; width - ids.len()]),
        }
    }

    /// An input for each sense that has bounds, a hidden layer, and an output for each lasting action that needs no
    /// arguments. None if that leaves it nothing to go by or to choose.
    pub fn of_vocabulary(&self) -> Option<Vec<NeuronKind>> {
        const MOST: usize = 12;
        let (project, entries) = (self.home.project, self.home.project.vocabulary.ordered());
        let inputs = entries.iter().filter_map(|entry| {
            let (EntryKind::Sense(sense), code) = (&entry.kind, spell(Namespace::Value, &entry.name)) else {
                return None;
            };
            (sense.ty() == Type::Flag || declared_range(project, &code).is_some()).then(|| self.input(&code))
        });
        let outputs = entries.iter().filter_map(|entry| {
            let EntryKind::Action(action) = &entry.kind else { return None };
            let errand = (action.lasting && action.parameters.is_empty()).then(|| Errand::of_action(entry))?;
            Some(self.output(&errand.name, errand.activity))
        });
        let (inputs, outputs): (Vec<_>, Vec<_>) = (inputs.take(MOST).collect(), outputs.take(MOST).collect());
        (!inputs.is_empty() && !outputs.is_empty())
            .then(|| [inputs, vec![NeuronKind::Hidden { layer: 1 }; USUAL_WIDTH], outputs].concat())
    }
}
