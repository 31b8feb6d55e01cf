//! Random state machines.

use wits_model::Id;
use wits_model::machine::{Arrow, Hierarchy, Machine, State, StateKind, Trigger};

use super::Generator;

impl Generator {
    pub fn machine(&mut self) -> Machine {
        let mut shape = Machine::default();
        let levels = if self.graph == 0 { self.rng.u8(1..=3) } else { self.rng.u8(..=1) };
        self.add_children(&mut shape, None, false, levels);
        let hierarchy = Hierarchy::of(&shape);
        self.states.extend(hierarchy.descendants(None).iter().filter(|it| is_stay(it)).map(|it| it.name.clone()));
        self.finishing.extend(hierarchy.finishing().iter().map(|state| state.name.clone()));

        let mut machine = Machine::default();
        machine.start.targets = self.start_targets(&hierarchy, None, true);
        machine.start.steps = self.sometimes(3, Self::steps);
        if self.one_in(3) {
            machine.arrows.put(self.arrow(&hierarchy, None));
        }
        for state in hierarchy.descendants(None) {
            let is_region = self.is_region(&machine, Some(state.id));
            machine.states.put(self.filled(&hierarchy, state, is_region));
            // Left to chance, every region of a parallel state would seldom finish.
            if matches!(state.kind, StateKind::Final { .. })
                && self.is_region(&machine, state.parent)
                && self.rng.bool()
            {
                let mut arrow = Arrow { inside: true, ..Arrow::new(self.order(), state.parent, vec![state.id]) };
                arrow.set_label("after 0.1 s");
                machine.arrows.put(arrow);
            }
            if state.kind == StateKind::Chance {
                (0..self.rng.u8(1..=3)).for_each(|_| machine.arrows.put(self.chance_arrow(&hierarchy, state.id)));
            } else if state.kind.can_contain() {
                let least = u8::from(hierarchy.children(Some(state.id)).is_empty());
                for _ in 0..self.rng.u8(least..=least + 2) {
                    machine.arrows.put(self.arrow(&hierarchy, Some(state.id)));
                }
            }
        }
        machine
    }

    fn add_children(&mut self, machine: &mut Machine, parent: Option<Id>, are_regions: bool, levels: u8) {
        for _ in 0..if self.one_in(4) { 3 } else { 2 } {
            let is_container = levels > 0 && if are_regions { !self.one_in(6) } else { self.one_in(2) };
            let is_parallel = is_container && self.frill(if are_regions { 8 } else { 2 });
            let id = self.add_state(machine, parent, if is_parallel { StateKind::Parallel } else { StateKind::Plain });
            if is_container {
                self.add_children(machine, Some(id), is_parallel, levels - 1);
            }
        }
        let is_root_level = parent.is_none() && self.graph == 0;
        let is_region = self.is_region(machine, parent);
        if !are_regions && (self.frill(if is_root_level { 10 } else { 2 }) || is_region && self.one_in(2)) {
            let failed = parent.is_none() && self.one_in(3);
            self.add_state(machine, parent, StateKind::Final { failed });
        }
        if !are_regions && self.frill(6) {
            self.add_state(machine, parent, StateKind::Chance);
        }
        if parent.is_some() && self.frill(2) {
            let deep = self.rng.bool();
            self.add_state(machine, parent, StateKind::History { deep });
        }
    }

    fn is_region(&self, machine: &Machine, state: Option<Id>) -> bool {
        let parent = state.and_then(|state| machine.states.get(machine.states.get(state)?.parent?));
        parent.is_some_and(|parent| parent.kind == StateKind::Parallel)
    }

    fn add_state(&mut self, machine: &mut Machine, parent: Option<Id>, kind: StateKind) -> Id {
        let state = State { kind, ..State::new(self.name("S"), self.order(), parent) };
        let id = state.id;
        machine.states.put(state);
        id
    }

    fn filled(&mut self, hierarchy: &Hierarchy, state: &State, is_region: bool) -> State {
        let mut state = state.clone();
        if state.kind.is_history() {
            state.start.targets = self.start_targets(hierarchy, state.parent, false);
            state.start.steps = self.sometimes(2, Self::steps);
            return state;
        }
        (state.entry, state.exit) = (self.steps(), self.steps());
        let is_container = !hierarchy.children(Some(state.id)).is_empty();
        if state.kind.can_contain() && self.one_in(if is_container || self.plain { 4 } else { 2 }) {
            state.activity = self.activity();
        }
        // Regions that run one graph side by side show whether its uses stay apart.
        if self.twins && self.graph + 1 < self.kinds.len() && is_region && state.kind.can_contain() {
            state.activity.code = format!("run G{}({}, {})", self.graph + 1, self.number(), self.point());
        }
        if state.kind == StateKind::Plain && is_container {
            state.start.targets = self.start_targets(hierarchy, Some(state.id), true);
            state.start.steps = self.sometimes(3, Self::steps);
        }
        state
    }

    fn start_targets(&mut self, hierarchy: &Hierarchy, container: Option<Id>, to_history: bool) -> Vec<Id> {
        let mut inside = hierarchy.descendants(container);
        inside.retain(|state| state.kind.can_contain() || (to_history && state.kind.is_history()));
        let first = hierarchy.children(container).iter().find(|state| !state.kind.is_history()).unwrap();
        if first.kind.can_contain() && self.one_in(2) { Vec::new() } else { self.targets(hierarchy, &inside) }
    }

    /// One of these states; or, where that is a parallel state, often something in each of its regions.
    fn targets(&mut self, hierarchy: &Hierarchy, among: &[&State]) -> Vec<Id> {
        let target = self.pick(among);
        if target.kind != StateKind::Parallel || self.one_in(2) {
            return vec![target.id];
        }
        let mut targets = Vec::new();
        for region in hierarchy.children(Some(target.id)).iter().filter(|state| !state.kind.is_history()) {
            let mut inside = hierarchy.descendants(Some(region.id));
            inside.push(region);
            targets.push(self.pick(&inside).id);
        }
        self.rng.shuffle(&mut targets);
        targets.truncate(self.rng.usize(2..=3));
        targets
    }

    fn chance_arrow(&mut self, hierarchy: &Hierarchy, source: Id) -> Arrow {
        let mut among = hierarchy.descendants(hierarchy.parent(source).filter(|_| !self.one_in(4)));
        among.retain(|state| is_stay(state));
        let mut arrow = Arrow::new(self.order(), Some(source), self.targets(hierarchy, &among));
        arrow.trigger = Trigger::Chance { weight: self.weight() };
        arrow.condition = self.sometimes(4, Self::condition);
        arrow.cooldown = self.sometimes(6, Self::duration);
        arrow.steps = self.steps();
        arrow
    }

    fn arrow(&mut self, hierarchy: &Hierarchy, source: Option<Id>) -> Arrow {
        let mut arrow = Arrow::new(self.order(), source, Vec::new());
        let all = hierarchy.descendants(None);
        let histories: Vec<&State> = all.iter().copied().filter(|state| state.kind.is_history()).collect();
        let inside = hierarchy.descendants(source);
        let beside = hierarchy.children(source.and_then(|source| hierarchy.parent(source)));
        arrow.targets = match self.rng.u8(..12) {
            0..=1 => Vec::new(),
            2..=4 if !histories.is_empty() => self.targets(hierarchy, &histories),
            5..=6 if !inside.is_empty() => self.targets(hierarchy, &inside),
            7..=8 => self.targets(hierarchy, &all),
            _ => self.targets(hierarchy, beside),
        };
        arrow.steps = self.steps();
        arrow.condition = self.sometimes(4, Self::condition);
        arrow.cooldown = self.sometimes(6, Self::duration);
        arrow.interrupt = self.one_in(5);
        arrow.inside = self.one_in(2);
        arrow.suspend = self.frill(4);
        if self.plain && !self.one_in(3) {
            let guard = self.pick(&[" and time_in_state > 0", " and time_in_state >= 0.2 s"]);
            let guard = if self.one_in(10) { "" } else { guard };
            // An arrow that does not leave its source would hold again at once.
            arrow.inside &= self.one_in(6);
            arrow.condition = format!("{}{guard}", self.plain_condition());
        } else {
            self.add_trigger(&mut arrow);
        }
        arrow
    }

    /// Most arrows that need no event wait for time to pass, or few machines would ever settle.
    fn add_trigger(&mut self, arrow: &mut Arrow) {
        let pause = self.pick(&["0.1 s", "0.2 s", "0.3 s", "0.5 s"]).to_owned();
        let pause = if self.one_in(8) { self.duration() } else { pause };
        arrow.trigger = match self.rng.u8(..20) {
            0..=1 if arrow.targets.is_empty() => {
                arrow.condition = "anger < 4".to_owned();
                arrow.steps += "\nanger += 1";
                Trigger::When { hold_for: String::new(), repeat: true }
            }
            0..=2 => {
                arrow.condition = self.condition();
                match self.rng.u8(..8) {
                    _ if arrow.targets.is_empty() => {}
                    0 => {}
                    1..=3 => arrow.cooldown = pause,
                    _ => arrow.condition += " and time_in_state > 0",
                }
                Trigger::default()
            }
            3..=4 => {
                arrow.condition = self.condition();
                Trigger::When { hold_for: pause, repeat: false }
            }
            5..=6 => Trigger::After { delay: pause, at_most: String::new() },
            7 => Trigger::After { delay: pause, at_most: "0.6 s".to_owned() },
            8..=10 => Trigger::Done,
            11 => Trigger::Failed,
            _ => Trigger::On(self.patterns()),
        };
    }
}

fn is_stay(state: &State) -> bool {
    !state.kind.is_history() && state.kind != StateKind::Chance
}
