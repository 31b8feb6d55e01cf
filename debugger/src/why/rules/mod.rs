//! Why a rule fires, and why a condition, gate or fact is true.

mod degrees;
mod rivals;

pub use degrees::shown as shown_degree;
use foldhash::{HashMap, HashSet};
use wits_model::rules::{Gate, Mode, RuleNodeKind, Rules, Scoring};
use wits_model::{Graph, Id, Site, Slot};
use wits_runtime::Trace;
use wits_runtime::tools::{Thought, Verdict};
use wits_sandbox::{Detail, What};

use super::asker::{Asker, span};
use super::condition::Reader;
use super::{Answer, Card, MOST_CARDS, Mood, Sentence};

/// A rule graph at one place in the tick.
struct Network<'a> {
    asker: &'a Asker<'a>,
    graph: Id,
    rules: &'a Rules,
    inputs: HashMap<Id, Vec<Id>>,
    at: usize,
}

pub(super) fn answer(asker: &Asker, graph: &Graph, rules: &Rules, item: Id) -> Option<Answer> {
    let item = rules.wires.get(item).map_or(item, |wire| wire.from);
    let (who, name, now) = (&asker.name, asker.name_of(item), &asker.now);
    let fired = now.did(Trace::Fired(item.to_bits()));
    let mut inputs = rules.inputs();
    // A vote has no say in whether a rule matches.
    inputs.values_mut().for_each(|it| it.retain(|input| !rules.is_vote(*input)));
    let network = Network { asker, graph: graph.id, rules, inputs, at: fired.unwrap_or(now.end()) };
    let is_true = network.is_true(item);
    let (question, is_so, cards) = match &rules.nodes.get(item)?.kind {
        RuleNodeKind::Rule(rule) => {
            let (is_so, mut cards) = network.rule(item, fired.is_some());
            if is_true && matches!(rules.mode, Mode::Score(_)) {
                cards.splice(1..1, network.score(item, rule.combine));
            }
            (format!("Why does {who} {}run the rule {name}?", if is_so { "" } else { "not " }), is_so, cards)
        }
        RuleNodeKind::Fact(_) | RuleNodeKind::Gate(_) if rules.mode == Mode::Fuzzy => {
            return Some(network.graded(item));
        }
        RuleNodeKind::Vote(_)
        | RuleNodeKind::InputSet { .. }
        | RuleNodeKind::OutputSet(_)
        | RuleNodeKind::Output(_) => {
            return Some(network.graded(item));
        }
        RuleNodeKind::Fact(_) => (
            format!("Why does {who} {}conclude {name}?", if is_true { "" } else { "not " }),
            is_true,
            network.fact(item),
        ),
        RuleNodeKind::Condition(_) | RuleNodeKind::Gate(_) => {
            let mut cards = network.causes(&[item], true);
            cards.extend(network.since(item));
            (format!("Why is {name} {is_true} for {who}?"), is_true, cards)
        }
    };
    Some(Answer { question, is_so: Some(is_so), cards, ..Answer::default() })
}

impl Network<'_> {
    fn is_true(&self, node: Id) -> bool {
        let (now, id) = (&self.asker.now, node.to_bits());
        let turned = |it: &Thought| {
            if let Thought::Did(Trace::Turned(its, is)) = it
                && *its == id
            {
                Some(!is)
            } else {
                None
            }
        };
        now.thoughts[self.at..].iter().find_map(turned).unwrap_or(now.view.true_nodes.contains(&id))
    }

    fn inputs(&self, node: Id) -> &[Id] {
        self.inputs.get(&node).map_or(&[], Vec::as_slice)
    }

    /// The inputs of a rule that are false, or with none such, all of them.
    fn deciding(&self, rule: Id) -> Vec<Id> {
        let all_hold = self.inputs(rule).iter().all(|input| self.is_true(*input));
        self.inputs(rule).iter().copied().filter(|input| self.is_true(*input) == all_hold).collect()
    }

    fn since(&self, node: Id) -> Option<Card> {
        let is = self.is_true(node);
        let (tick, _) =
            self.asker.diary.last(self.asker.now.tick, |what| *what == What::Detail(Detail::Turned(node, is)))?;
        Some(Card::new(
            Mood::Idle,
            self.asker.link(node, tick, format!("It turned {is} {}", self.asker.when(tick))),
            [],
        ))
    }

    fn rule(&self, rule: Id, has_fired: bool) -> (bool, Vec<Card>) {
        let (asker, now, inputs) = (self.asker, &self.asker.now, self.inputs(rule));
        let earlier = asker.before(|what| *what == What::Fired(rule));
        let last_firing = earlier.map(|tick| Sentence::to(rule, tick, format!("It last fired {}.", asker.when(tick))));
        let verdict = now.judgements(rule, now.end()).next().map(|it| it.verdict);
        let is_running = verdict == Some(Verdict::Unfinished) || now.view.leaves.contains(&rule.to_bits());
        let to = |item: u64, text: String| Sentence::to(Id::from_bits(item), None, text);
        let applies = format!("It applies, to a degree of {}", shown_degree(self.degree(rule)));
        let (mood, title, line) = match verdict {
            _ if self.rules.mode == Mode::Fuzzy && self.is_true(rule) => (Mood::Yes, &applies[..], None),
            _ if has_fired => (Mood::Yes, "It fires in this tick", None),
            _ if is_running && !self.is_true(rule) => (Mood::Yes, "It no longer matches, but is committed", None),
            _ if is_running && self.rules.mode.has_floor() => (Mood::Yes, "It holds the floor", None),
            _ if is_running => (Mood::Yes, "Its activity is under way", None),
            Some(Verdict::Outranked(_) | Verdict::TooLow) if let Some(veto) = self.veto(rule) => {
                (Mood::No, "It is vetoed", Some(veto))
            }
            Some(Verdict::Outranked(rival)) if self.rules.mode == Mode::Score(Scoring::Draw) => {
                (Mood::No, "It was not drawn", Some(to(rival, self.outranked(rule, Id::from_bits(rival)))))
            }
            Some(Verdict::Outranked(rival)) => {
                (Mood::No, "It matches, but is outranked", Some(to(rival, self.outranked(rule, Id::from_bits(rival)))))
            }
            Some(Verdict::Committed(rival)) => (
                Mood::No,
                "It matches, but has to wait",
                Some(to(rival, format!("{} is committed, and runs to its end first.", asker.name_of(rival)))),
            ),
            Some(Verdict::Holding { held, needs }) => {
                asker.offer_whole(Site::new(self.graph, rule, Slot::HoldFor));
                let line = format!("They have held for {} of {}.", span(held), span(needs));
                (Mood::No, "Its inputs have not held for long enough", Some(Sentence::plain(line)))
            }
            Some(Verdict::Cooling { left }) => {
                asker.offer_whole(Site::new(self.graph, rule, Slot::Cooldown));
                let line = format!("It may fire again in {}.", span(left));
                (Mood::No, "It matches, but is cooling down", Some(Sentence::plain(line)))
            }
            Some(Verdict::TooLow) => {
                let line = format!("It needs to score above {}.", shown_degree(self.margin()));
                (Mood::No, "Its score is too low", Some(Sentence::plain(line)))
            }
            Some(Verdict::Spent) => (
                Mood::No,
                "It matches, but has had its turn",
                Some(Sentence::plain("It fires again only after it has stopped matching.")),
            ),
            _ if self.is_true(rule) => (Mood::Idle, "It matches, and its turn is yet to come", None),
            _ => (Mood::Idle, "It does not match", last_firing.is_none().then(|| asker.never("It has not fired"))),
        };
        let always = (inputs.is_empty() && !matches!(self.rules.mode, Mode::Score(_)))
            .then(|| Sentence::plain("Nothing feeds it, so it always matches."));
        let own = Card::new(
            mood,
            Sentence::plain(title),
            line.into_iter().chain(always).chain(last_firing.filter(|_| !has_fired)),
        );
        let causes =
            if self.rules.mode == Mode::Fuzzy { self.sources(rule) } else { self.causes(&self.deciding(rule), true) };
        (mood == Mood::Yes, if mood == Mood::Idle { [causes, vec![own]] } else { [vec![own], causes] }.concat())
    }

    fn fact(&self, fact: Id) -> Vec<Card> {
        let (asker, is_held) = (self.asker, self.is_true(fact));
        let card = |rule: &Id| {
            let (mood, state) = match (self.is_true(*rule), is_held) {
                (true, true) => (Mood::Yes, "matches"),
                (true, false) => (Mood::No, "matches, but has not fired"),
                (false, _) if self.inputs(*rule).iter().all(|it| self.is_true(*it)) => {
                    (if is_held { Mood::Idle } else { Mood::No }, "has not held for long enough")
                }
                (false, _) => (if is_held { Mood::Idle } else { Mood::No }, "does not match"),
            };
            let lines = self
                .causes(&self.deciding(*rule), true)
                .into_iter()
                .flat_map(|it| if it.lines.is_empty() { vec![it.title] } else { it.lines });
            Card::new(
                mood,
                Sentence::to(*rule, None, format!("{} concludes it, and {state}", asker.name_of(*rule))),
                lines,
            )
        };
        let mut cards: Vec<Card> = self.inputs(fact).iter().take(MOST_CARDS - 1).map(card).collect();
        cards.sort_by_key(|card| card.mood);
        cards.extend(cards.is_empty().then(|| Card::new(Mood::No, Sentence::plain("No rule concludes it"), [])));
        cards.extend(self.since(fact));
        cards
    }

    /// The conditions and facts that make these nodes what they are, through any gates.
    fn causes(&self, nodes: &[Id], wanted: bool) -> Vec<Card> {
        let (asker, now) = (self.asker, &*self.asker.now);
        let mut pending: Vec<(Id, bool)> = nodes.iter().rev().map(|node| (*node, wanted)).collect();
        let (mut seen, mut cards) = (HashSet::default(), Vec::new());
        while let Some((node, wanted)) = pending.pop().filter(|_| cards.len() < MOST_CARDS) {
            let (is, name) = (self.is_true(node), asker.name_of(node));
            let mood = if is == wanted { Mood::Yes } else { Mood::No };
            match self.rules.nodes.get(node).map(|it| &it.kind).filter(|_| seen.insert(node)) {
                Some(RuleNodeKind::Gate(gate)) => {
                    let flips = *gate == Gate::Not;
                    let deciding =
                        self.inputs(node).iter().rev().filter(|input| self.is_true(**input) == (is != flips));
                    pending.extend(deciding.map(|input| (*input, wanted != flips)));
                }
                Some(RuleNodeKind::Condition(_)) => {
                    let (judged, site) =
                        (now.judgements(node, self.at).next(), Site::new(self.graph, node, Slot::Condition));
                    let probe = judged.and_then(|it| it.probe.cloned()).or_else(|| now.agent.probe(node.to_bits()));
                    let reader = Reader::new(asker, now, judged.map_or(self.at, |it| it.at));
                    let lines = probe.map(|probe| reader.condition(&probe, site, wanted)).unwrap_or_default();
                    cards.push(Card::new(mood, Sentence::to(node, None, name), lines));
                }
                Some(_) => {
                    let title = format!("The fact {name} is {}held", if is { "" } else { "not " });
                    cards.push(Card::new(mood, Sentence::to(node, None, title), []));
                }
                None => {}
            }
        }
        cards
    }
}
