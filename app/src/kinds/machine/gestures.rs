//! Gestures in a state machine.

use wits_layout::Key;
use wits_model::machine::{Arrow, Machine, State, StateKind, Trigger};
use wits_model::{Edit, Id, Slot, unused_name};

use crate::editing::{Berth, Choice, Editing, End, Face, Field, Home, Offer, Plan, Text, Words, Writing};

const WORDS: Words = Words {
    link: "arrow",
    advice: "Double-click to add a state, and type its name.\nThen drag from its edge to draw an arrow to the next.",
    search_hint: "Search, or type a state's name",
    head_hint: "Drop on a state. Hold Shift to add it as one more target",
};

/// Each sort of state: its noun, its first name, and what it is for.
const SORTS: [(StateKind, &str, &str, &str); 7] = [
    (StateKind::Plain, "state", "State", "does one thing, or holds states"),
    (StateKind::Parallel, "parallel state", "Parallel", "runs all its regions at once"),
    (StateKind::Final { failed: false }, "final state", "Done", "ends as done"),
    (StateKind::Final { failed: true }, "failed final state", "Failed", "ends as failed"),
    (StateKind::History { deep: false }, "history", "Back", "returns to the last state here"),
    (StateKind::History { deep: true }, "deep history", "Back", "returns at every depth"),
    (StateKind::Chance, "chance node", "Chance", "picks an arrow by weight"),
];

pub struct States<'a> {
    pub(super) home: Home<'a>,
    pub(super) machine: &'a Machine,
}

impl States<'_> {
    pub(super) fn state(&self, name: &str, parent: Option<Id>) -> State {
        State::new(name, self.machine.states.next_order(), parent)
    }

    pub(super) fn unused(&self, name: &str) -> String {
        unused_name(name, |name| self.machine.states.iter().any(|state| state.name == name))
    }

    fn arrow(&self, source: Option<Id>, targets: Vec<Id>) -> Arrow {
        Arrow::new(self.machine.arrows.next_order(), source, targets)
    }

    fn blank(&self, (kind, noun, name, detail): (StateKind, &'static str, &str, &str), berth: Berth) -> Offer {
        Offer::blank(noun, detail, State { kind, ..self.state(&self.unused(name), berth.parent) })
    }

    /// Why a state cannot become another sort without losing something, if it cannot.
    fn obstacle(&self, state: &State, kind: StateKind) -> Option<&'static str> {
        let has_arrows = || self.machine.arrows.iter().any(|arrow| arrow.source == Some(state.id));
        if kind.can_contain() {
            None
        } else if self.machine.states.iter().any(|child| child.parent == Some(state.id)) {
            Some("Move out the states that it holds first.")
        } else if !state.activity.is_empty() {
            Some("Clear its activity first.")
        } else {
            (kind != StateKind::Chance && has_arrows()).then_some("Delete the arrows that leave it first.")
        }
    }

    fn state_choices(&self, state: &State) -> Vec<Choice> {
        if !state.kind.can_contain() {
            return Vec::new();
        }
        let reaction = Arrow { trigger: Trigger::On(String::new()), ..self.arrow(Some(state.id), Vec::new()) };
        let plan = Ok(Plan::new("Add reaction", [self.home.put(reaction.clone())]).naming(reaction.id));
        let mut choices = vec![Choice { label: "add a reaction", ticked: false, plan }];
        choices.extend(self.unwrap(state).map(|plan| Choice { label: "unwrap", ticked: false, plan: Ok(plan) }));
        choices.extend(self.home.commitment(state.id));
        choices
    }

    fn arrow_choices(&self, arrow: &Arrow) -> Vec<Choice> {
        if matches!(arrow.trigger, Trigger::Chance { .. }) {
            return Vec::new();
        }
        let rivals = self.machine.arrows.ordered().into_iter().filter(|other| other.source == arrow.source);
        let mut choices = Home::turns(&rivals.map(|rival| rival.id).collect::<Vec<_>>(), arrow.id);
        let mut mark = |label, set, flipped: Arrow| choices.push(Choice::new(label, set, self.home.put(flipped)));
        mark("interrupt", arrow.interrupt, Arrow { interrupt: !arrow.interrupt, ..arrow.clone() });
        if !arrow.targets.is_empty() {
            mark("suspend", arrow.suspend, Arrow { suspend: !arrow.suspend, ..arrow.clone() });
            mark("stay inside", arrow.inside, Arrow { inside: !arrow.inside, ..arrow.clone() });
        }
        choices
    }
}

/// The targets after the head of one leg is dropped on a state.
fn retargeted(targets: &[Id], leg: usize, keep: bool, to: Id) -> Vec<Id> {
    let mut targets = targets.to_vec();
    match targets.get_mut(leg).filter(|_| !keep) {
        Some(target) => *target = to,
        None => targets.push(to),
    }
    let mut seen = foldhash::HashSet::default();
    targets.retain(|target| seen.insert(*target));
    targets
}

impl Editing for States<'_> {
    fn words(&self) -> &'static Words {
        &WORDS
    }

    fn blanks(&self, berth: Berth) -> Vec<Offer> {
        let mut offers = Vec::from(SORTS.map(|sort| self.blank(sort, berth)));
        if berth.from.is_none() {
            let arrow = self.arrow(None, Vec::new());
            offers.push(Offer::blank("any state", "an arrow that applies everywhere", arrow));
        }
        offers
    }

    fn ready_made(&self, berth: Berth) -> Vec<Offer> {
        let offer = |errand: &crate::editing::Errand| {
            let state = self.state(&self.unused(&errand.name), berth.parent);
            errand.offer("state", State { activity: errand.activity.clone(), ..state })
        };
        self.home.errands().iter().map(offer).collect()
    }

    fn spelled(&self, text: &str, berth: Berth) -> Vec<Offer> {
        vec![Offer::filled("state", text, "", self.state(text, berth.parent))]
    }

    fn usual(&self, berth: Berth) -> Option<Offer> {
        Some(self.blank(SORTS[0], berth))
    }

    fn connect(&self, from: Id, to: Id) -> Result<Plan, String> {
        if let Some(arrow) = self.machine.arrows.get(from) {
            let targets = retargeted(&arrow.targets, 0, true, to);
            return Ok(Plan::new("Add target", [self.home.put(Arrow { targets, ..arrow.clone() })]).selecting(from));
        }
        if self.machine.states.get(from).is_some_and(|state| state.kind.is_history()) {
            return Ok(Plan::new("Set where the history leads at first", self.set_start(Some(from), vec![to])));
        }
        let arrow = self.arrow(Some(from), vec![to]);
        Ok(Plan::new("Add arrow", [self.home.put(arrow.clone())]).naming(arrow.id))
    }

    fn move_end(&self, link: Key, end: End, to: Id) -> Option<Edit> {
        match (link, end) {
            (Key::Start(owner), End::Head { leg, keep }) => {
                let owner = Some(owner).filter(|owner| *owner != self.home.graph.id);
                self.set_start(owner, retargeted(&self.start_targets(owner), leg, keep, to))
            }
            (Key::Start(_), End::Tail) | (Key::Implied(_), _) => None,
            (Key::Part(id), end) => {
                let mut arrow = self.machine.arrows.get(id)?.clone();
                match end {
                    End::Tail => arrow.source = Some(to),
                    End::Head { leg, keep } => arrow.targets = retargeted(&arrow.targets, leg, keep, to),
                }
                Some(self.home.put(arrow))
            }
        }
    }

    fn writing(&self, Field { item, face }: Field) -> Option<Writing<'_>> {
        let home = self.home;
        if let Some(state) = self.machine.states.get(item) {
            let renamed = move |name: &str| home.put(State { name: name.to_owned(), ..state.clone() });
            return match face {
                Face::Activity => home.activity(item).filter(|_| state.kind.can_contain()),
                _ => Some(Writing::name(&state.name, renamed)),
            };
        }
        let arrow = self.machine.arrows.get(item)?;
        if face == Face::Activity {
            let help = "What happens at once, such as say(\"Ouch\").\nShift+Enter starts a new line.";
            return home.code("Steps", help, item, Slot::Steps).filter(|_| arrow.targets.is_empty());
        }
        let relabelled = move |label: &str| {
            let mut arrow = arrow.clone();
            arrow.set_label(label);
            home.put(arrow)
        };
        let help = match arrow.trigger {
            Trigger::Chance { .. } => "Its weight:  3  ·  70%  ·  2 if health < 25",
            _ => "When it is taken:  health < 25  ·  on noise  ·  done\nafter 2 s to 4 s  ·  not sees_enemy for 3 s",
        };
        let text = Text::Line(home.site(item, Slot::Condition), Box::new(relabelled));
        Some(Writing { label: "Label", now: arrow.label(), help, text })
    }

    fn note(&self, item: Id) -> &str {
        let of_state = self.machine.states.get(item).map(|state| &state.note);
        of_state.or(self.machine.arrows.get(item).map(|arrow| &arrow.note)).map_or("", String::as_str)
    }

    fn conversions(&self, node: Id) -> Vec<Choice> {
        let Some(state) = self.machine.states.get(node) else { return Vec::new() };
        let choice = |(kind, noun, ..): (StateKind, &'static str, &str, &str)| {
            let edits = match self.obstacle(state, kind) {
                Some(way_out) => Err(format!("{} cannot become a {noun} yet. {way_out}", state.name)),
                None => Ok(vec![self.home.put(State { kind, ..state.clone() })]),
            };
            Choice::conversion(noun, kind == state.kind, edits)
        };
        SORTS.map(choice).into()
    }

    fn choices(&self, item: Id) -> Vec<Choice> {
        let of_state = self.machine.states.get(item).map(|state| self.state_choices(state));
        of_state.or_else(|| self.machine.arrows.get(item).map(|arrow| self.arrow_choices(arrow))).unwrap_or_default()
    }

    fn can_hold(&self, node: Id) -> bool {
        self.machine.states.get(node).is_some_and(|state| state.kind.can_contain())
    }

    fn container_of(&self, node: Id) -> Option<Id> {
        self.machine.states.get(node)?.parent
    }

    fn nest(&self, nodes: &[Id], parent: Option<Id>) -> Vec<Edit> {
        self.moved_into(nodes, parent)
    }

    fn wrap(&self, selected: &[Id]) -> Option<Result<Plan, String>> {
        Some(self.wrapped(selected).ok_or_else(|| "Select the states to wrap first.".to_owned()))
    }

    fn make_start(&self, node: Id) -> Option<Result<Plan, String>> {
        let state = self.machine.states.get(node)?;
        let parent = state.parent.and_then(|parent| self.machine.states.get(parent));
        Some(match parent {
            Some(parent) if parent.kind == StateKind::Parallel => {
                Err(format!("All the regions of {} start together.", parent.name))
            }
            _ => Ok(Plan::new(format!("Start in {}", state.name), self.set_start(state.parent, vec![node]))),
        })
    }
}
