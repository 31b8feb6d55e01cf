//! Gestures in a planner.

use wits_layout::Key;
use wits_model::planner::{Goal, Mode, Operator, PlanNode, PlanNodeKind, Planner, Side};
use wits_model::{Edit, Form, Id, Order, Slot, unused_name};

use crate::editing::{
    Berth, Choice, Editing, End, Errand, Face, Field, Home, Offer, Plan, Words, Writing, looks_like_code,
};
use crate::forms::offers::joined;

const WORDS: Words = Words {
    link: "link",
    advice: "Double-click and type a goal, such as: not sees_enemy.\nThen add operators, each with what it needs and what it brings about.\nThe links between them draw themselves.",
    search_hint: "Type an operator's name, or a goal's condition",
    head_hint: "",
};

const NEEDS: Face = Face::Code(Slot::Condition);
const EFFECTS: Face = Face::Code(Slot::Effects);

pub struct Operators<'a> {
    pub(super) home: Home<'a>,
    pub(super) planner: &'a Planner,
}

impl Operators<'_> {
    fn node(&self, name: &str, kind: PlanNodeKind) -> PlanNode {
        let name = unused_name(name, |name| self.planner.nodes.iter().any(|node| node.name == name));
        PlanNode::new(self.planner.nodes.next_order(), name, kind)
    }

    fn operator(&self, name: &str) -> PlanNode {
        self.node(name, PlanNodeKind::Operator(Operator::default()))
    }

    fn goal(&self, name: &str, condition: &str) -> PlanNode {
        self.node(name, PlanNodeKind::Goal(Goal { condition: condition.to_owned(), ..Goal::default() }))
    }

    fn running(&self, errand: Errand) -> Offer {
        let kind = PlanNodeKind::Operator(Operator { activity: errand.activity.clone(), ..Operator::default() });
        let faces = [NEEDS, EFFECTS].into_iter().chain(errand.unfinished.then_some(Face::Activity));
        errand.offer("operator", self.node(&errand.name, kind)).then(faces)
    }

    fn goal_noun(&self) -> &'static str {
        if self.planner.mode == Mode::Plan { "goal" } else { "ending" }
    }
}

impl Editing for Operators<'_> {
    fn words(&self) -> &'static Words {
        &WORDS
    }

    fn starter(&self) -> Option<(&'static str, Plan)> {
        let (goal, operator) = (self.goal("Goal", ""), PlanNode { order: Order::nth(1), ..self.operator("Operator") });
        let fields = [(goal.id, NEEDS), (operator.id, EFFECTS), (operator.id, Face::Activity)];
        let plan = Plan::new(
            "Add a goal and an operator",
            self.home.relaid(vec![self.home.put(goal), self.home.put(operator)]),
        );
        Some((
            "Or start from a frame to fill in",
            Plan { fields: fields.map(|(item, face)| Field { item, face }).into(), ..plan },
        ))
    }

    fn blanks(&self, _: Berth) -> Vec<Offer> {
        let operator = Offer::blank("operator", "a step that it can take", self.operator("Operator"));
        let goal = Offer::blank(self.goal_noun(), "what it wants to be so", self.goal("Goal", ""));
        vec![operator.then([Face::Title, NEEDS, EFFECTS, Face::Activity]), goal.then([Face::Title, NEEDS])]
    }

    fn ready_made(&self, _: Berth) -> Vec<Offer> {
        self.home.errands().into_iter().map(|errand| self.running(errand)).collect()
    }

    fn spelled(&self, text: &str, berth: Berth) -> Vec<Offer> {
        let noun = self.goal_noun();
        if looks_like_code(text) && berth.from.is_none() {
            let mut offers = vec![Offer::filled(noun, text, "", self.goal("Goal", text)).then([Face::Title])];
            offers.push(Offer::filled("operator", text, "", self.operator(text)).then([
                NEEDS,
                EFFECTS,
                Face::Activity,
            ]));
            offers.splice(..0, self.home.typed_errand(text).map(|errand| self.running(errand)));
            return offers;
        }
        let needs = berth.from.is_none().then_some(NEEDS);
        let operator = Offer::filled("operator", text, "", self.operator(text));
        let goal = Offer::filled(noun, text, "", self.goal(text, ""));
        vec![operator.then(needs.into_iter().chain([EFFECTS, Face::Activity])), goal.then(needs)]
    }

    /// A link is not stored, so this has one node ask for what the other brings about.
    fn connect(&self, from: Id, to: Id) -> Result<Plan, String> {
        let Home { graph, analysis, .. } = self.home;
        let (supplies, title) = (self.planner.supplies_by(analysis, graph), |id| graph.title(id).unwrap_or_default());
        let needed = supplies.clauses.get(&to).map_or(&[][..], Vec::as_slice);
        let gives = supplies.gives.get(&from).map_or(&[][..], Vec::as_slice);
        let clause = match gives.iter().find(|it| needed.iter().all(|clause| clause.text != **it)) {
            _ if from == to => return Err("An operator cannot meet its own needs.".to_owned()),
            Some(clause) => clause,
            None if gives.is_empty() => {
                let example = "Give it an effect such as has_gun = true, or type the condition yourself";
                return Err(format!("{} brings about nothing plain to ask for. {example}.", title(from)));
            }
            None => return Err(format!("{} already asks for all that {} brings about.", title(to), title(from))),
        };
        let code = joined(Form::Condition, graph.code(to, Slot::Condition).map_or("", |code| code.trim()), clause);
        Ok(Plan::new(format!("Ask for {clause}"), [Edit::SetCode { site: self.home.site(to, Slot::Condition), code }]))
    }

    fn move_end(&self, _: Key, _: End, _: Id) -> Option<Edit> {
        None
    }

    fn writing(&self, Field { item, face }: Field) -> Option<Writing<'_>> {
        let node = self.planner.nodes.get(item)?;
        let slot = match face {
            Face::Activity if node.goal().is_none() => return self.home.activity(item),
            Face::Activity => Slot::Condition,
            Face::Code(slot) => slot,
            _ => return Some(Writing::name(&node.name, move |name| Edit::Rename { item, name: name.to_owned() })),
        };
        let (label, help) = match slot {
            Slot::Condition if node.goal().is_some() => {
                ("Goal", "What is so once it is reached, such as  not sees_enemy")
            }
            Slot::Condition => {
                ("Needs", "What has to be so first, such as  has_gun and loaded\nLeave it empty if nothing does.")
            }
            Slot::Effects => {
                ("Effects", "What it brings about, such as  has_gun = true\nShift+Enter starts a new line.")
            }
            Slot::Cost => ("Cost", "A number. The cheapest plan wins."),
            Slot::Each => ("For each", "A memory that holds a choice. Each option is tried."),
            Slot::Wanted => ("Wanted while", "When it is worth pursuing. Empty is always."),
            _ => ("Priority", "A number. The highest comes first."),
        };
        self.home.code(label, help, item, slot)
    }

    fn note(&self, item: Id) -> &str {
        self.planner.nodes.get(item).map_or("", |node| &node.note)
    }

    fn conversions(&self, _: Id) -> Vec<Choice> {
        Vec::new()
    }

    fn choices(&self, item: Id) -> Vec<Choice> {
        let Some((node, operator)) = self.planner.nodes.get(item).and_then(|it| Some((it, it.operator()?))) else {
            return Vec::new();
        };
        let typing = |(label, face)| {
            let plan = Plan { fields: vec![Field { item, face }], ..Plan::new("", []) };
            Choice { label, ticked: false, plan: Ok(plan) }
        };
        let fields =
            [("type its needs", NEEDS), ("type its effects", EFFECTS), ("type its cost", Face::Code(Slot::Cost))];
        let mut choices = Vec::from(fields.map(typing));
        let is_opponents = operator.side == Side::Opponent;
        if self.planner.mode != Mode::Plan || is_opponents {
            let side = if is_opponents { Side::Own } else { Side::Opponent };
            let node = PlanNode { kind: PlanNodeKind::Operator(Operator { side, ..operator.clone() }), ..node.clone() };
            choices.push(Choice::new("the opponent's", is_opponents, self.home.put(node)));
        }
        choices.into_iter().chain(self.home.commitment(item)).collect()
    }
}
