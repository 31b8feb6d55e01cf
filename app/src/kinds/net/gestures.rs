//! Gestures in a neural net.

use wits_layout::{Drawing, Key, declared_range};
use wits_model::net::{Net, Neuron, NeuronKind};
use wits_model::{Activity, Edit, Id, Project, Slot};

use super::growth::{Neurons, USUAL_WIDTH};
use crate::editing::{
    Berth, Choice, Editing, End, Errand, Face, Field, Offer, Placing, Plan, Text, Words, Writing, looks_like_code,
};

const WORDS: Words = Words {
    link: "weight",
    advice: "Double-click to add inputs, such as health, and outputs, such as Flee.\nThen train it in the inspector. Training an empty net adds them for you.",
    search_hint: "Type a value to sense, or an output's name",
    head_hint: "",
};

/// An input that senses something else. It takes that number's range, if it has one.
pub fn resensed(project: &Project, neuron: &Neuron, code: &str) -> Neuron {
    let NeuronKind::Input { range, .. } = neuron.kind else { return neuron.clone() };
    let range = declared_range(project, code).unwrap_or(range);
    Neuron { kind: NeuronKind::Input { code: code.to_owned(), range }, ..neuron.clone() }
}

impl Neurons<'_> {
    fn running(&self, errand: Errand) -> Offer {
        errand.offer("output", self.neuron(self.output(&errand.name, errand.activity.clone())))
    }

    fn sensing(&self, code: &str) -> Offer {
        Offer::filled("input", code, "", self.neuron(self.input(code))).then(Some(Face::FaultyTitle))
    }

    fn layer(&self) -> Option<Offer> {
        let mut neurons =
            self.in_order(vec![NeuronKind::Hidden { layer: self.next_layer()? }; USUAL_WIDTH]).into_iter();
        let offer = Offer::blank("hidden layer", "it has to be trained again", neurons.next()?).then(None);
        Some(Offer { also: neurons.map(|neuron| self.home.put(neuron)).collect(), ..offer })
    }
}

impl Editing for Neurons<'_> {
    fn words(&self) -> &'static Words {
        &WORDS
    }

    fn starter(&self) -> Option<(&'static str, Plan)> {
        Some((
            "Or start from this project's senses and actions",
            Plan::new("Add neurons", self.adding(self.of_vocabulary()?)),
        ))
    }

    fn blanks(&self, _: Berth) -> Vec<Offer> {
        let output =
            Offer::blank("output", "an activity to choose", self.neuron(self.output("Output", Activity::default())));
        let mut offers = vec![
            Offer::blank("input", "a number or a flag to go by", self.neuron(self.input(""))),
            output.then([Face::Title, Face::Activity]),
        ];
        for ((layer, _), nth) in self.hidden().into_iter().zip(1..).filter(|((_, width), _)| *width < Net::MOST_WIDTH) {
            let offer = Offer::blank("neuron", "one more", self.neuron(NeuronKind::Hidden { layer })).then(None);
            offers.push(Offer { title: format!("Neuron in layer {nth}"), ..offer });
        }
        offers.into_iter().chain(self.layer()).collect()
    }

    fn ready_made(&self, _: Berth) -> Vec<Offer> {
        let outputs = self.unchosen().into_iter().map(|errand| self.running(errand));
        self.unsensed().iter().map(|value| self.sensing(value)).chain(outputs).collect()
    }

    fn spelled(&self, text: &str, _: Berth) -> Vec<Offer> {
        let output = Offer::filled("output", text, "", self.neuron(self.output(text, Activity::default())));
        let mut offers = vec![output.then(Some(Face::Activity)), self.sensing(text)];
        offers.rotate_left(usize::from(looks_like_code(text)));
        self.home.typed_errand(text).map(|errand| self.running(errand)).into_iter().chain(offers).collect()
    }

    fn connect(&self, _: Id, _: Id) -> Result<Plan, String> {
        Err("Each neuron is joined to all of the layer before. Its weights are in the inspector.".to_owned())
    }

    fn move_end(&self, _: Key, _: End, _: Id) -> Option<Edit> {
        None
    }

    /// A new neuron joins its layer, wherever it was asked for.
    fn settle(&self, drawing: &Drawing, mut plan: Plan, _: &[Id], placing: Placing) -> Plan {
        if placing == Placing::Added {
            plan.edits.retain(|edit| drawing.nodes.is_empty() || !matches!(edit, Edit::Move { .. }));
            plan.edits = self.home.relaid(plan.edits);
        }
        plan
    }

    fn writing(&self, Field { item, face }: Field) -> Option<Writing<'_>> {
        let (home, neuron) = (self.home, self.net.neurons.get(item)?);
        match &neuron.kind {
            _ if face == Face::Activity => home.activity(item),
            NeuronKind::Input { code, .. } => {
                let retype = move |code: &str| home.put(resensed(home.project, neuron, code));
                let help = "A number or a flag, such as  health  ·  weather == rain";
                let text = Text::Line(home.site(item, Slot::Input), Box::new(retype));
                Some(Writing { label: "Input", now: code.clone(), help, text })
            }
            NeuronKind::Hidden { .. } => None,
            NeuronKind::Output { name, .. } => {
                Some(Writing::name(name, move |name| Edit::Rename { item, name: name.to_owned() }))
            }
        }
    }

    fn note(&self, item: Id) -> &str {
        self.net.neurons.get(item).map_or("", |neuron| &neuron.note)
    }

    fn conversions(&self, _: Id) -> Vec<Choice> {
        Vec::new()
    }

    fn choices(&self, item: Id) -> Vec<Choice> {
        let Some(NeuronKind::Hidden { layer }) = self.net.neurons.get(item).map(|neuron| &neuron.kind) else {
            return Vec::from_iter(self.home.commitment(item));
        };
        vec![Choice {
            label: "delete its layer",
            ticked: false,
            plan: Ok(Plan::new("Delete layer", self.resizing(*layer, 0))),
        }]
    }
}
