//! Why a net chooses what it does: which inputs tip the balance, and what would change its mind.

use std::rc::Rc;

use wits_model::net::{Net, Neuron, NeuronKind};
use wits_model::{Graph, Id, Site, Slot};
use wits_runtime::Value;
use wits_runtime::tools::{Probe, Verdict};
use wits_sandbox::{What, Words};

use super::asker::{Asker, Glimpse, Judgement};
use super::condition::Reader;
use super::tree::hindrance;
use super::{Answer, Card, Mood, Sentence};

/// The inputs that are named on one card.
const MOST_INPUTS: usize = 5;
/// How finely an input's range is searched, each way from its middle.
const STEPS: i16 = 50;

struct Decision<'a> {
    asker: &'a Asker<'a>,
    graph: &'a Graph,
    layers: Vec<Vec<&'a Neuron>>,
    /// The tick in which it decided.
    then: &'a Glimpse,
    /// Each input as it was scaled.
    inputs: Vec<f32>,
}

pub(super) fn answer(asker: &Asker, graph: &Graph, net: &Net, item: Id) -> Option<Answer> {
    let (who, name, now, layers) = (&asker.name, graph.body.title(item)?, &asker.now, net.layers());
    let output = layers.last()?.iter().position(|output| output.id == item);
    let is_so = output.map(|_| now.view.path.contains(&item.to_bits()));
    let question = match is_so {
        Some(is_so) => format!("Why does {who} {}choose {name}?", if is_so { "" } else { "not " }),
        None => format!("What does {name} come to for {who}?"),
    };
    let mood = is_so.map_or(Mood::Idle, |is_so| if is_so { Mood::Yes } else { Mood::No });
    let has_decided = |then: &Rc<Glimpse>| level(then, item).is_some();
    let last_choice = || asker.glimpse(asker.before(|what| matches!(what, What::Chose(it) if graph.holds(*it)))?);
    let held_up = now.judgements(graph.id, now.end()).next().filter(|_| !has_decided(now));
    let mut cards = Vec::from_iter(held_up.map(|it| hindrance(asker, graph, it.verdict, mood)));

    match Some(now.clone()).filter(has_decided).or_else(last_choice).filter(has_decided) {
        Some(then) => {
            let inputs = layers[0].iter().map(|input| level(&then, input.id).map_or(0.0, |it| it.0)).collect();
            let decision = Decision { asker, graph, layers, then: &then, inputs };
            match output {
                Some(output) => cards.extend(decision.choice(output, mood)),
                None => cards.extend(decision.signal(item)),
            }
        }
        None if now.ran(graph) => cards.push(Card::new(mood, asker.never("It has made no new choice"), [])),
        None => cards.push(asker.idle_graph(graph)),
    }
    Some(Answer { question, is_so, cards, ..Answer::default() })
}

/// What a neuron came to in a tick.
fn level(then: &Glimpse, neuron: Id) -> Option<(f32, Judgement<'_>)> {
    then.judgements(neuron, then.end())
        .find_map(|it| if let Verdict::Degree(level) = it.verdict { Some((level, it)) } else { None })
}

/// The first of the highest, leaving one out.
fn strongest(sums: &[f32], but: Option<usize>) -> Option<usize> {
    let rivals = (0..sums.len()).filter(|output| Some(*output) != but);
    rivals.reduce(|best, it| if sums[it] > sums[best] || sums[best].is_nan() { it } else { best })
}

impl Decision<'_> {
    fn when(&self) -> String {
        if self.then.tick == self.asker.now.tick {
            String::new()
        } else {
            format!(" {}", self.asker.when(self.then.tick))
        }
    }

    fn outputs(&self) -> &[&Neuron] {
        self.layers.last().map_or(&[], Vec::as_slice)
    }

    /// What the outputs would have come to with one input changed.
    fn sums_with(&self, input: usize, level: f32) -> Vec<f32> {
        let mut levels = self.inputs.clone();
        levels[input] = level;
        for pair in self.layers.windows(2) {
            let level = |neuron: &&Neuron| {
                let sum =
                    pair[0].iter().zip(&levels).fold(neuron.bias, |sum, (from, it)| sum + neuron.weight(from.id) * it);
                if matches!(neuron.kind, NeuronKind::Hidden { .. }) { sum.tanh() } else { sum }
            };
            levels = pair[1].iter().map(level).collect();
        }
        levels
    }

    fn probe(&self, input: usize) -> Option<&Probe> {
        level(self.then, self.layers[0][input].id)?.1.probe
    }

    fn choice(&self, output: usize, mood: Mood) -> Vec<Card> {
        let sums = Vec::from_iter(self.outputs().iter().map(|it| level(self.then, it.id).map_or(0.0, |it| it.0)));
        let Some(rival) = strongest(&sums, Some(output)) else {
            return vec![Card::new(mood, Sentence::plain("It is the only output"), [])];
        };
        let (winner, loser) = if strongest(&sums, None) == Some(output) { (output, rival) } else { (rival, output) };
        let name = |output: usize| self.asker.name_of(self.outputs()[output].id);
        let total: f32 = sums.iter().map(|sum| (sum - sums[winner]).exp().max(0.0)).sum();
        let share =
            |output: usize| format!("{:.0}%", 100.0 * (sums[output] - sums[winner]).exp().max(0.0) / total.max(1.0));
        let title = match sums[winner] == sums[loser] {
            true => format!("{} ties with {}{}, and comes first", name(winner), name(loser), self.when()),
            false => format!(
                "{} beats {}{}, by {} to {}",
                name(winner),
                name(loser),
                self.when(),
                share(winner),
                share(loser)
            ),
        };

        // An input's pull is how much of the lead would be lost with that input in the middle of its range.
        let lead = |sums: &[f32]| sums[winner] - sums[loser];
        let pull = |input: usize| (input, lead(&sums) - lead(&self.sums_with(input, 0.0)));
        let mut pulls = Vec::from_iter((0..self.inputs.len()).map(pull).filter(|(_, pull)| pull.abs() >= 0.005));
        pulls.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        let (is, counts) = if self.when().is_empty() { ("is", "counts") } else { ("was", "counted") };
        let line = |(input, pull): &(usize, f32)| {
            let (id, favoured) = (self.layers[0][*input].id, name(if *pull > 0.0 { winner } else { loser }));
            let value =
                self.probe(*input).map(|probe| self.asker.words().value(probe.value, None, "")).unwrap_or_default();
            let text = format!(
                "{} {is} {value}, which {counts} {} for {favoured}.",
                self.asker.name_of(id),
                Words::number(pull.abs())
            );
            self.asker.link(id, self.then.tick, text)
        };
        let mut lines = Vec::from_iter(pulls.iter().take(MOST_INPUTS).map(line));
        if lines.is_empty() {
            lines.push(Sentence::plain("No input tips the balance between these two."));
        } else if pulls.iter().map(|(_, pull)| pull).sum::<f32>() < 0.0 {
            lines.push(Sentence::plain(format!(
                "That is not enough: the net leans toward {} to begin with.",
                name(winner)
            )));
        }
        let balance = Card::new(mood, self.asker.link(self.outputs()[rival].id, self.then.tick, title), lines);
        [balance].into_iter().chain(self.changes(output, winner == output)).collect()
    }

    /// For each input, the least change within its range that would make this output win, or stop winning.
    fn changes(&self, output: usize, wins: bool) -> Option<Card> {
        let change = |input: usize| {
            let (neuron, level) = (self.layers[0][input], self.inputs[input]);
            let NeuronKind::Input { range, .. } = &neuron.kind else { return None };
            let is_flag = matches!(self.probe(input)?.value, Value::Flag(_));
            let mut levels = if is_flag {
                vec![-level]
            } else {
                (-STEPS..=STEPS).map(|it| f32::from(it) / f32::from(STEPS)).collect()
            };
            levels.sort_by(|a, b| (a - level).abs().total_cmp(&(b - level).abs()));
            let (other, winner) = levels.into_iter().find_map(|other| {
                strongest(&self.sums_with(input, other), None)
                    .filter(|it| (*it == output) != wins)
                    .map(|it| (other, it))
            })?;
            let value = match is_flag {
                true => self.asker.words().value(Value::Flag(other > 0.0), None, ""),
                false => format!("about {}", Words::number(range.min + (other + 1.0) / 2.0 * (range.max - range.min))),
            };
            let (input, winner) = (self.asker.name_of(neuron.id), self.asker.name_of(self.outputs()[winner].id));
            Some(Sentence::plain(format!("If {input} were {value}, it would choose {winner}.")))
        };
        let mut lines = Vec::from_iter((0..self.inputs.len()).filter_map(change).take(MOST_INPUTS));
        lines.extend(lines.is_empty().then(|| Sentence::plain("No one input can, within its range.")));
        (!self.inputs.is_empty()).then(|| Card::new(Mood::Idle, Sentence::plain("What would change its mind"), lines))
    }

    /// An input or a hidden neuron.
    fn signal(&self, item: Id) -> Option<Card> {
        let (own, judged) = level(self.then, item)?;
        let title = Sentence::plain(format!("It passes on {}{}", Words::number(own), self.when()));
        if let Some(probe) = judged.probe {
            let site = Site::new(self.graph.id, item, Slot::Input);
            return Some(Card::new(
                Mood::Idle,
                title,
                Reader::new(self.asker, self.then, judged.at).value(probe, site, ""),
            ));
        }
        let (before, neuron) =
            self.layers.windows(2).find_map(|it| Some((&it[0], it[1].iter().find(|it| it.id == item)?)))?;
        let term = |from: &&Neuron| Some((from.id, neuron.weight(from.id) * level(self.then, from.id)?.0));
        let mut terms = Vec::from_iter(before.iter().filter_map(term).filter(|(_, term)| *term != 0.0));
        terms.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        let line = |(from, term): &(Id, f32)| {
            self.asker.link(
                *from,
                self.then.tick,
                format!("{} adds {}.", self.asker.name_of(*from), Words::number(*term)),
            )
        };
        let bias = Sentence::plain(format!(
            "Its bias adds {}, and the sum is squeezed into -1 to 1.",
            Words::number(neuron.bias)
        ));
        Some(Card::new(Mood::Idle, title, terms.iter().take(MOST_INPUTS).map(line).chain([bias])))
    }
}
