//! The forms of a neural net.

use egui::Ui;
use wits_model::net::{Net, Neuron, NeuronKind};
use wits_model::{Activity, Edit, Graph, Id, Site, Slot, Type};

use super::gestures::resensed;
use super::growth::{Neurons, USUAL_WIDTH};
use crate::editing::Home;
use crate::forms::code::Holder;
use crate::forms::{lists, parts};
use crate::theme::icon;
use crate::widgets::{self, ListRow, form};
use crate::{Command, Cx};

const TRAINING: [(&str, Command); 4] = [
    ("Train from a table…", Command::LearnTree),
    ("Train from this run…", Command::LearnFromRun),
    ("Evolve the net", Command::EvolveNet),
    ("Turn the net into a tree…", Command::NetIntoTree),
];

pub fn whole(ui: &mut Ui, cx: &mut Cx, graph: &Graph, net: &Net) {
    let (neurons, layers) =
        (&Neurons { home: Home { project: cx.project, analysis: cx.analysis, graph }, net }, net.layers());
    parts::decides(ui, cx, graph.id, &net.decides, ["net", "output"]);
    form::section(ui, "Training");
    for pair in TRAINING.chunks(2) {
        ui.horizontal(|ui| {
            for (label, command) in pair {
                if widgets::chip(ui, label).on_hover_text(command.tooltip(ui)).clicked() {
                    cx.run(*command);
                }
            }
        });
    }
    hidden(ui, cx, neurons);
    form::section_with(ui, "Outputs: the highest runs", |ui| {
        widgets::menu(&widgets::add_button(ui, "Add output"), |ui| {
            let ready =
                neurons.unchosen().into_iter().map(|it| (it.name.clone(), neurons.output(&it.name, it.activity)));
            offer(ui, cx, neurons, ("New output".to_owned(), neurons.output("Output", Activity::default())), ready);
        });
    });
    list(ui, cx, neurons, &layers[layers.len() - 1]);
    form::section_with(ui, "Inputs", |ui| {
        widgets::menu(&widgets::add_button(ui, "Add input"), |ui| {
            let ready = neurons.unsensed().into_iter().map(|value| (value.clone(), neurons.input(&value)));
            offer(ui, cx, neurons, ("New input".to_owned(), neurons.input("")), ready);
        });
    });
    list(ui, cx, neurons, &layers[0]);
}

fn reshape(cx: &mut Cx, label: &str, edits: Vec<Edit>) {
    cx.change(label, edits);
    cx.run(Command::Fit);
}

/// A menu of neurons to add. The blank one is shown once it is there, to be filled in.
fn offer(
    ui: &mut Ui,
    cx: &mut Cx,
    neurons: &Neurons,
    blank: (String, NeuronKind),
    ready: impl Iterator<Item = (String, NeuronKind)>,
) {
    for (position, (label, kind)) in [blank].into_iter().chain(ready).enumerate() {
        if widgets::menu_item(ui, &label, "").clicked() {
            let neuron = neurons.neuron(kind);
            let id = neuron.id;
            reshape(cx, "Add neuron", neurons.home.relaid(vec![neurons.home.put(neuron)]));
            if position == 0 {
                cx.point_out(id);
            }
        }
    }
}

fn list(ui: &mut Ui, cx: &mut Cx, neurons: &Neurons, layer: &[&Neuron]) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for neuron in layer {
            let name = neurons.home.graph.title(neuron.id).unwrap_or_default();
            let figure = cx.live.and_then(|live| live.figures.get(&neuron.id)).map_or("", String::as_str);
            let color =
                cx.live.filter(|live| live.chosen.contains(&neuron.id)).map(|_| crate::theme::colors(ui).running);
            let is_removed = lists::removable(ui, neuron.id, &name, |ui| {
                if ListRow::new(&name).label(format!("Go to {name}")).detail(figure, color).show(ui).clicked() {
                    cx.reveal(neuron.id);
                }
            });
            if is_removed {
                reshape(cx, &format!("Delete {name}"), neurons.home.relaid(vec![Edit::Remove(vec![neuron.id])]));
            }
        }
    });
}

fn hidden(ui: &mut Ui, cx: &mut Cx, neurons: &Neurons) {
    form::section_with(ui, "Hidden layers", |ui| {
        let next = neurons.next_layer();
        let button = ui.add_enabled_ui(next.is_some(), |ui| widgets::add_button(ui, "Add layer")).inner;
        if let Some(layer) = next.filter(|_| button.clicked()) {
            reshape(cx, "Add layer", neurons.resizing(layer, USUAL_WIDTH));
        }
    });
    for ((layer, stored), nth) in neurons.hidden().into_iter().zip(1..) {
        let mut width = stored;
        form::row(ui, &format!("Layer {nth}"), |ui| {
            ui.horizontal(|ui| {
                form::number(ui, &format!("Neurons in layer {nth}"), &mut width, 1..=Net::MOST_WIDTH, "neurons");
                if widgets::icon_button(ui, icon::TRASH, &format!("Delete layer {nth}")).clicked() {
                    width = 0;
                }
            });
        });
        if width != stored {
            reshape(cx, &format!("Change layer {nth}"), neurons.resizing(layer, width));
        }
    }
    form::help(ui, "More neurons can learn finer distinctions. After a change here, train it again.");
}

/// A row that shows three decimals of a number, and gives what it is changed to.
fn weight(ui: &mut Ui, [row, label, meaning]: [&str; 3], stored: f32) -> Option<f32> {
    let shown = ((f64::from(stored) * 1000.0).round() / 1000.0) as f32;
    let mut edited = shown;
    form::row(ui, row, |ui| {
        form::beside(ui, meaning, |ui| form::number(ui, label, &mut edited, f32::MIN..=f32::MAX, ""))
    });
    (edited.to_bits() != shown.to_bits()).then_some(edited)
}

pub fn neuron(ui: &mut Ui, cx: &mut Cx, graph: &Graph, net: &Net, stored: &Neuron) {
    let (mut neuron, holder, id) = (stored.clone(), Holder::new(graph.id, stored.id), stored.id);
    match &mut neuron.kind {
        NeuronKind::Input { code, range } => {
            parts::header(ui, cx, id, "input", None);
            let mut typed = code.clone();
            holder.line(ui, cx, "Senses", Slot::Input, &mut typed, "a number or a flag");
            if typed != *code {
                return parts::put(cx, graph.id, stored, resensed(cx.project, stored, &typed));
            }
            parts::reading(ui, cx, id);
            if cx.analysis.expression(Site::new(graph.id, id, Slot::Input)).is_some_and(|it| it.ty == Type::Flag) {
                form::row(ui, "", |ui| form::help(ui, "No counts as -1, and yes as 1."));
            } else {
                form::measure(ui, "From", &mut range.min, f32::MIN..=f32::MAX, "", "counts as -1");
                form::measure(ui, "To", &mut range.max, f32::MIN..=f32::MAX, "", "counts as 1");
            }
        }
        NeuronKind::Hidden { .. } => {
            parts::header(ui, cx, id, "neuron", None);
            form::help(
                ui,
                "It adds up the layer before, each by its weight, and squeezes the sum to between -1 and 1.",
            );
        }
        NeuronKind::Output { name, activity } => {
            parts::header(ui, cx, id, "output", Some(name));
            holder.activity(ui, cx, activity);
        }
    }
    let layers = net.layers();
    if let Some(pair) = layers.windows(2).find(|pair| pair[1].iter().any(|it| it.id == id)) {
        let (is_first, title) = (pair[0] == layers[0], |from: Id| graph.title(from).unwrap_or_default());
        form::section(ui, "Weights, which training sets");
        neuron.bias = weight(ui, ["Bias", "Bias", "is added to the sum"], stored.bias).unwrap_or(stored.bias);
        for (from, nth) in pair[0].iter().zip(1..) {
            let name = if is_first { title(from.id) } else { format!("neuron {nth} of the layer before") };
            let words = ["", &format!("Weight of {name}"), &format!("× {name}")];
            neuron.weights.extend(weight(ui, words, stored.weight(from.id)).map(|weight| (from.id, weight)));
        }
    }
    parts::note(ui, cx, id, &mut neuron.note);
    // A weight that is not a number differs from itself, which would ask for a change in every frame.
    if format!("{neuron:?}") != format!("{stored:?}") {
        parts::put(cx, graph.id, stored, neuron);
    }
}
