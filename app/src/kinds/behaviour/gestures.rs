//! Gestures in a behaviour tree.

use wits_layout::{Drawing, Key};
use wits_model::behaviour::{Shape, Stem, Takes, Task, TaskKind};
use wits_model::{Activity, Edit, Id, Slot, Type};

use super::family::{self, Tasks};
use super::sorts;
use crate::editing::{
    Berth, Choice, Editing, End, Face, Field, Offer, Placing, Plan, Words, Writing, looks_like_code, pinned,
};

const WORDS: Words = Words {
    link: "stem",
    advice: "Double-click and pick a selector or a sequence for the root.\nThen drag from its edge to add conditions and actions under it.",
    search_hint: "Search, or type a condition or an action's name",
    head_hint: "Drop on the task that should be the child",
};

impl Tasks<'_> {
    fn task(&self, name: &str, kind: TaskKind) -> Task {
        Task { name: name.to_owned(), ..Task::new(self.tree.tasks.next_order(), kind) }
    }

    fn blank(&self, (kind, detail): (TaskKind, &str)) -> Offer {
        let then = kind.code().map(|_| Face::Activity);
        Offer::blank(kind.noun(), detail, self.task("", kind)).then(then)
    }

    fn condition(&self, code: &str) -> Offer {
        let task = self.task("", TaskKind::Condition(code.to_owned()));
        Offer::filled("condition", &format!("{code}?"), "", task).then(Some(Face::FaultyTitle))
    }

    /// `=` also compares, but a task is more often there to set a value.
    fn is_step(&self, code: &str) -> bool {
        code == "fail" || code.contains(" = ") || self.home.typed_errand(code).is_some()
    }

    fn code(&self, task: &Task) -> Option<Writing<'static>> {
        let (slot, _) = task.kind.code()?;
        let (label, help) = match slot {
            Slot::Activity => return self.home.activity(task.id),
            Slot::Condition => ("Condition", "Such as  sees_enemy  ·  health < 25  ·  happened(noise)"),
            Slot::Times => ("Times", "How many times. Leave it empty for no end."),
            _ => ("Time", "How long, such as  5 s"),
        };
        self.home.code(label, help, task.id, slot)
    }
}

impl Editing for Tasks<'_> {
    fn words(&self) -> &'static Words {
        &WORDS
    }

    fn starter(&self) -> Option<(&'static str, Plan)> {
        Some(("Or start from a frame to fill in", self.frame()))
    }

    fn blanks(&self, _: Berth) -> Vec<Offer> {
        sorts::all().map(|sort| self.blank(sort)).into()
    }

    fn ready_made(&self, _: Berth) -> Vec<Offer> {
        let (flags, errands) = (self.home.values(|ty| ty == Type::Flag), self.home.errands());
        let actions =
            errands.iter().map(|it| it.offer("action", self.task(&it.name, TaskKind::Action(it.activity.clone()))));
        flags.iter().map(|flag| self.condition(flag)).chain(actions).collect()
    }

    fn spelled(&self, text: &str, _: Berth) -> Vec<Offer> {
        let action =
            |name, code| Offer::filled("action", text, "", self.task(name, TaskKind::Action(Activity::new(code))));
        let decorator = sorts::decorator(text).map(|kind| Offer::filled(kind.noun(), text, "", self.task("", kind)));
        let decorator = decorator.map(|offer| offer.then(Some(Face::FaultyTitle))).into_iter();
        if looks_like_code(text) {
            let mut offers =
                vec![self.condition(text.trim_end_matches(['?', ' '])), action("", text).then(Some(Face::FaultyTitle))];
            offers.rotate_left(usize::from(self.is_step(text)));
            // An action's bare name is among the ready-made offers.
            return decorator.chain(offers).filter(|_| !self.home.is_action(text)).collect();
        }
        let groups = [TaskKind::Sequence { reactive: false }, TaskKind::Selector { reactive: false }];
        let groups = groups.map(|kind| Offer::filled(kind.noun(), text, "", self.task(text, kind)));
        decorator.chain([action(text, "").then(Some(Face::Activity))]).chain(groups).collect()
    }

    fn wrappers(&self, selected: &[Id]) -> Option<Result<Vec<Offer>, String>> {
        let Some(siblings) = self.siblings(selected) else {
            return Some(Err("Select one task to wrap, or several that have the same parent.".to_owned()));
        };
        let mut sorts = Vec::from(sorts::all());
        sorts.retain(|(kind, _)| kind.takes() == Takes::Many || kind.takes() == Takes::One && siblings.len() == 1);
        sorts.sort_by_key(|(kind, _)| kind.takes() == Takes::Many);
        let wrapper = |offer: Offer| Offer { also: self.wrapping(&siblings, offer.node.id()), ..offer };
        Some(Ok(sorts.into_iter().map(|sort| wrapper(self.blank(sort))).collect()))
    }

    /// A child that had a parent moves to the new one.
    fn connect(&self, from: Id, to: Id) -> Result<Plan, String> {
        Ok(Plan::new("Add stem", [self.home.put(Stem::new(self.tree.stems.next_order(), from, to))]))
    }

    fn move_end(&self, link: Key, end: End, to: Id) -> Option<Edit> {
        let stem = self.tree.stems.get(link.id())?.clone();
        Some(self.home.put(if end == End::Tail { Stem { from: to, ..stem } } else { Stem { to, ..stem } }))
    }

    fn settle(&self, drawing: &Drawing, mut plan: Plan, placed: &[Id], placing: Placing) -> Plan {
        let after = self.home.project.edited(pinned(self.home.graph, drawing, plan.edits.clone())).ok();
        let graph = after.as_ref().and_then(|project| project.graphs.get(self.home.graph.id));
        let order = graph.filter(|_| placing != Placing::Wrapped).map(|graph| family::ordered_by_place(graph, placed));
        let is_reordered = placing == Placing::Moved && order.as_ref().is_some_and(|edits| !edits.is_empty());
        plan.edits.extend(order.into_iter().flatten());
        if is_reordered {
            "Reorder".clone_into(&mut plan.label);
        }
        if is_reordered || placing == Placing::Wrapped {
            plan.edits = self.home.relaid(pinned(self.home.graph, drawing, plan.edits));
        }
        plan
    }

    fn shift(&self, item: Id, is_later: bool) -> Option<Plan> {
        self.swapped(item, is_later)
    }

    fn writing(&self, Field { item, face }: Field) -> Option<Writing<'_>> {
        let Some(task) = self.tree.tasks.get(item) else {
            return self.home.code("Weight", "Its weight:  3  ·  70%  ·  anger * 2", item, Slot::Weight);
        };
        let name = || Writing::name(&task.name, move |name| Edit::Rename { item, name: name.to_owned() });
        match face {
            Face::Activity | Face::Code(_) => self.code(task),
            // What stands as the title of a task with no name is its code.
            Face::Title if task.name.trim().is_empty() => self.code(task).or_else(|| Some(name())),
            _ => Some(name()),
        }
    }

    fn note(&self, item: Id) -> &str {
        self.tree.tasks.get(item).map_or("", |task| &task.note)
    }

    fn conversions(&self, node: Id) -> Vec<Choice> {
        let Some(task) = self.tree.tasks.get(node) else { return Vec::new() };
        let children = Shape::of(self.tree).stems(node).len();
        let choice = |(kind, _): (TaskKind, _)| {
            let noun = kind.noun();
            let edits = sorts::converted(task, children, kind).map(|task| vec![self.home.put(task)]);
            Choice::conversion(noun, noun == task.kind.noun(), edits)
        };
        sorts::all().map(choice).into()
    }

    fn choices(&self, item: Id) -> Vec<Choice> {
        let Some(task) = self.tree.tasks.get(item) else { return Vec::new() };
        let unwrap = self.unwrapped(task).map(|plan| Choice { label: "unwrap", ticked: false, plan: Ok(plan) });
        unwrap.into_iter().chain(self.home.commitment(item)).collect()
    }
}
