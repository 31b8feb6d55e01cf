//! The inputs at which conditions, gates and rules are true.

use foldhash::HashMap;

use super::region::{Region, Spans, place_of};
use crate::analysis::{Analysis, Expression, Term};
use crate::base::{Id, Site, Slot, flow};
use crate::checker::mistakes::logic::Bounds;
use crate::data::graph::rules::{Gate, RuleNodeKind, Rules};
use crate::data::{ChoiceOption, Entry, EntryKind, Project, Type, Variable};
use crate::syntax::Operator;
use crate::syntax::shape::mirrored;

const MOST_REGIONS: usize = 64;

/// It always covers every input at which something is so.
#[derive(Clone)]
pub struct Cover {
    pub regions: Vec<Region>,
    /// It covers no other input.
    pub exact: bool,
}

/// Where something is false, and where it is true.
type Claim = [Cover; 2];

/// A value that the rules test, with all that it can be.
pub struct Input<'a> {
    pub entry: &'a Entry,
    pub domain: Spans,
}

#[derive(Clone, Copy)]
enum Amount {
    Fixed(f32),
    Input(Id),
    Unknown,
}

pub struct Claims<'a> {
    project: &'a Project,
    pub inputs: Vec<Input<'a>>,
    positions: HashMap<Id, usize>,
    flags: HashMap<Id, Claim>,
    amounts: HashMap<Id, Amount>,
}

impl Cover {
    fn constant(holds: bool) -> Self {
        Self { regions: Vec::from_iter(holds.then(Region::default)), exact: true }
    }

    fn unknown() -> Self {
        Self { exact: false, ..Self::constant(true) }
    }

    fn all<'a>(parts: impl Iterator<Item = &'a Self>) -> Self {
        parts.fold(Self::constant(true), |mut all, part| {
            match &part.regions[..] {
                [only] => all.regions.retain_mut(|region| region.narrow(only)),
                several if several.len() * all.regions.len() > MOST_REGIONS => all.exact = false,
                several => {
                    let pairs = all.regions.iter().flat_map(|a| several.iter().map(move |b| (a.clone(), b)));
                    all.regions = pairs.filter_map(|(mut a, b)| a.narrow(b).then_some(a)).collect();
                }
            }
            Self { exact: all.exact && part.exact, ..all }
        })
    }

    fn any<'a>(parts: impl Iterator<Item = &'a Self>) -> Self {
        let mut any = Self::constant(false);
        for part in parts {
            any.exact &= part.exact;
            for region in &part.regions {
                // A list of one value's options stays one region.
                match (any.regions.last().map(Region::limits), region.limits()) {
                    (Some([(a, earlier)]), [(b, spans)]) if a == b => {
                        let joined = Region::of([(*a, earlier.or(spans))]);
                        any.regions.pop();
                        any.regions.push(joined);
                    }
                    _ if any.regions.len() == MOST_REGIONS => return Self::unknown(),
                    _ => any.regions.push(region.clone()),
                }
            }
        }
        any
    }
}

fn unknown() -> Claim {
    [Cover::unknown(), Cover::unknown()]
}

fn joined<'a>(gate: Gate, parts: impl Iterator<Item = &'a Claim> + Clone) -> Claim {
    let (noes, yeses) = (parts.clone().map(|[no, _]| no), parts.map(|[_, yes]| yes));
    match gate {
        Gate::All => [Cover::any(noes), Cover::all(yeses)],
        Gate::Any => [Cover::all(noes), Cover::any(yeses)],
        Gate::Not => [Cover::any(yeses), Cover::all(noes)],
    }
}

impl<'a> Claims<'a> {
    pub fn new(project: &'a Project, analysis: &Analysis) -> Self {
        let (inputs, positions, flags, amounts) = Default::default();
        let mut this = Self { project, inputs, positions, flags, amounts };
        for (id, formula) in
            analysis.formulas().iter().filter_map(|id| Some((*id, analysis.expression(Site::formula(*id))?)))
        {
            if formula.ty == Type::Flag {
                let claim = this.claim(formula);
                this.flags.insert(id, claim);
            } else {
                this.amounts.insert(id, this.amount(formula));
            }
        }
        this
    }

    /// Where each rule matches. Facts, and gates on a loop, may be anything.
    pub fn of_rules(&mut self, analysis: &Analysis, graph: Id, rules: &Rules) -> HashMap<Id, Cover> {
        let (inputs, mut claims, mut covers) = (rules.inputs(), HashMap::<Id, Claim>::default(), HashMap::default());
        // In shown order, so that the values are met in an order that ids have no say in.
        for node in rules.nodes.ordered().into_iter().filter(|node| matches!(node.kind, RuleNodeKind::Condition(_))) {
            let condition = analysis.expression(Site::new(graph, node.id, Slot::Condition));
            claims.extend(condition.map(|condition| (node.id, self.claim(condition))));
        }
        let anything = unknown();
        let gates = || rules.nodes.iter().filter(|it| matches!(it.kind, RuleNodeKind::Gate(_))).map(|node| node.id);
        let links = gates().flat_map(|gate| inputs.get(&gate).into_iter().flatten().map(move |input| (*input, gate)));
        let (sorted, _) = flow::sorted_with_loops(gates(), links);
        let matched = rules.nodes.iter().filter(|it| matches!(it.kind, RuleNodeKind::Rule(_))).map(|node| &node.id);
        for id in sorted.iter().chain(matched) {
            let fed = inputs.get(id).into_iter().flatten().map(|input| claims.get(input).unwrap_or(&anything));
            match rules.kind(*id) {
                Some(RuleNodeKind::Gate(gate)) => _ = claims.insert(*id, joined(*gate, fed)),
                Some(RuleNodeKind::Rule(_)) => _ = covers.insert(*id, Cover::all(fed.map(|[_, yes]| yes))),
                _ => {}
            }
        }
        covers
    }

    /// Recursion is safe: the parser bounds an expression's depth, and formulas are worked out beforehand.
    fn claim(&mut self, flag: &Expression) -> Claim {
        let (operator, operands) = match &flag.term {
            Term::Formula(formula) => return self.flags.get(formula).cloned().unwrap_or_else(unknown),
            Term::Apply(operator, operands) => (*operator, operands),
            _ => return self.compare(Operator::Equal, self.amount(flag), Amount::Fixed(1.0), Type::Flag),
        };
        if let [left, right] = &operands[..]
            && left.ty != Type::Flag
        {
            return self.compare(operator, self.amount(left), self.amount(right), left.ty);
        }
        let parts: Vec<Claim> = operands.iter().map(|operand| self.claim(operand)).collect();
        match operator {
            Operator::All => joined(Gate::All, parts.iter()),
            Operator::Any => joined(Gate::Any, parts.iter()),
            Operator::Not => joined(Gate::Not, parts.iter()),
            _ => {
                let alike = [Gate::All, Gate::Not].map(|gate| joined(gate, parts.iter()));
                joined(if operator == Operator::Equal { Gate::Any } else { Gate::Not }, alike.iter())
            }
        }
    }

    /// A setting counts as the value that the designer gave it.
    fn amount(&self, expression: &Expression) -> Amount {
        let fixed = match &expression.term {
            Term::Flag(flag) => Some(f32::from(*flag)),
            Term::Number(number) => Some(*number),
            Term::Nobody => Some(0.0),
            Term::Option(option) => self.position(expression.ty, Some(*option)),
            Term::Formula(formula) => return self.amounts.get(formula).copied().unwrap_or(Amount::Unknown),
            Term::Value(id) => match self.project.vocabulary.get(*id).map(|entry| &entry.kind) {
                _ if expression.ty == Type::Point => None,
                Some(EntryKind::Setting(Variable::Flag(flag))) => Some(f32::from(*flag)),
                Some(EntryKind::Setting(Variable::Number { default, .. })) => Some(*default),
                Some(EntryKind::Setting(Variable::Choice { default, .. })) => self.position(expression.ty, *default),
                _ => return Amount::Input(*id),
            },
            Term::Apply(operator, operands) if expression.ty == Type::Number => {
                let exactly =
                    |it| if let Amount::Fixed(size) = self.amount(it) { Some(Bounds::exactly(size)) } else { None };
                let operands: Option<Vec<Bounds>> = operands.iter().map(exactly).collect();
                operands.and_then(|operands| Bounds::of(*operator, &operands).constant())
            }
            _ => None,
        };
        fixed.filter(|size| size.is_finite()).map_or(Amount::Unknown, Amount::Fixed)
    }

    fn options(&self, ty: Type) -> &'a [ChoiceOption] {
        if let Type::Choice(choice) = ty { self.project.choice_options(choice) } else { &[] }
    }

    fn position(&self, ty: Type, option: Option<Id>) -> Option<f32> {
        self.options(ty).iter().position(|it| option.is_none_or(|option| option == it.id)).map(|it| it as f32)
    }

    fn compare(&mut self, operator: Operator, left: Amount, right: Amount, ty: Type) -> Claim {
        let place = |size: f32| if ty == Type::Number { place_of(size) } else { size as i32 };
        let spans = |pivot: i32| match operator {
            Operator::Less => Spans::between(i32::MIN, pivot - 1),
            Operator::AtMost => Spans::between(i32::MIN, pivot),
            Operator::Greater => Spans::between(pivot + 1, i32::MAX),
            Operator::AtLeast => Spans::between(pivot, i32::MAX),
            Operator::Equal => Spans::between(pivot, pivot),
            _ => Spans::between(pivot, pivot).opposite(),
        };
        match (left, right) {
            (Amount::Fixed(left), Amount::Fixed(right)) => {
                let holds = spans(place(right)).covers(&Spans::between(place(left), place(left)));
                [Cover::constant(!holds), Cover::constant(holds)]
            }
            (Amount::Fixed(_), Amount::Input(_)) => self.compare(mirrored(operator), right, left, ty),
            (Amount::Input(value), Amount::Fixed(pivot)) => {
                let (Some(input), yes) = (self.input(value), spans(place(pivot))) else { return unknown() };
                [yes.opposite(), yes].map(|spans| match spans.and(&self.inputs[input].domain) {
                    spans if spans.is_empty() => Cover::constant(false),
                    spans => Cover { regions: vec![Region::of([(input, spans)])], exact: true },
                })
            }
            _ => unknown(),
        }
    }

    fn input(&mut self, value: Id) -> Option<usize> {
        if let Some(position) = self.positions.get(&value) {
            return Some(*position);
        }
        let entry = self.project.vocabulary.get(value)?;
        let domain = match entry.kind.variable()? {
            Variable::Number { range, .. } => {
                let (min, max) = range.map_or((f32::MIN, f32::MAX), |it| (it.min.max(f32::MIN), it.max.min(f32::MAX)));
                Spans::between(place_of(min), place_of(max))
            }
            variable @ Variable::Choice { .. } => Spans::between(0, self.options(variable.ty()).len() as i32 - 1),
            _ => Spans::between(0, 1),
        };
        self.inputs.push(Input { entry, domain: Some(domain).filter(|domain| !domain.is_empty())? });
        Some(*self.positions.entry(value).or_insert(self.inputs.len() - 1))
    }
}
