//! What an input's code comes to in each row of some examples. The runtime works it out, as it would in play.

use std::borrow::Cow;
use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use wits_debugger::Version;
use wits_importers::table::cell;
use wits_model::language::{Expression, Operator, Term};
use wits_model::testing::Venue;
use wits_model::{Analysis, Entry, EntryKind, Graph, GraphKind, Id, Order, Project, Site, Type, Variable, unused_name};
use wits_runtime::{Output, Program, Value};

use crate::progress::refuse;
use crate::{Examples, LabError, SenseKind};

pub(super) struct Sources<'a, 'e> {
    project: &'a Project,
    analysis: &'a Analysis,
    examples: &'e Examples,
    /// By column.
    is_read: Vec<bool>,
}

/// What some code reads, itself or through formulas.
#[derive(Default)]
struct Needs<'e> {
    /// With their values by row. A choice is the place of its option in the project.
    given: BTreeMap<Id, (Type, Cow<'e, [f32]>)>,
    /// Formulas, and settings that stay as the designer set them.
    kept: HashSet<Id>,
}

impl<'a, 'e> Sources<'a, 'e> {
    pub fn new(project: &'a Project, analysis: &'a Analysis, examples: &'e Examples) -> Self {
        Self { project, analysis, examples, is_read: vec![false; examples.senses().len()] }
    }

    /// The names of the columns that nothing has needed.
    pub fn unread(&self) -> Vec<&str> {
        let columns = self.examples.senses().iter().zip(&self.is_read);
        columns.filter(|(_, is_read)| !**is_read).map(|(sense, _)| sense.name.as_str()).collect()
    }

    /// By row. A flag is 0 or 1.
    pub fn cells(&mut self, code: &str, meaning: &'a Expression) -> Result<Cow<'e, [f32]>, LabError> {
        let mut needs = self.needs(code.trim(), meaning)?;
        if let Term::Value(id) | Term::Formula(id) = meaning.term
            && let Some((_, cells)) = needs.given.remove(&id)
        {
            return Ok(cells);
        }
        match self.worked_out(code, &needs) {
            Some(cells) => Ok(cells.into()),
            None => refuse(format!("The input {} cannot be worked out from the examples.", code.trim())),
        }
    }

    fn needs(&mut self, code: &str, meaning: &'a Expression) -> Result<Needs<'e>, LabError> {
        let (mut needs, mut pending, project) = (Needs::default(), meaning.parts(), self.project);
        while let Some(part) = pending.pop() {
            let entry = match part.term {
                Term::Value(id) | Term::Formula(id) => project.vocabulary.get(id),
                Term::Apply(Operator::Random | Operator::Near, _) => None,
                Term::Flag(_) | Term::Number(_) | Term::Option(_) | Term::Nobody | Term::Apply(..) => continue,
                _ => None,
            };
            let Some(entry) = entry else {
                let way_out = "Make it a formula with a column of its own in a table, or evolve the net.";
                return refuse(format!("The input {code} depends on more than examples can hold. {way_out}"));
            };
            if needs.given.contains_key(&entry.id) || needs.kept.contains(&entry.id) {
                continue;
            }
            match (self.column(entry), &entry.kind) {
                (Some(column), _) => _ = needs.given.insert(entry.id, (part.ty, self.read(column, entry, part.ty)?)),
                (None, EntryKind::Formula(_) | EntryKind::Setting(_) | EntryKind::Parameter(_)) => {
                    needs.kept.insert(entry.id);
                    let formula = self.analysis.expression(Site::formula(entry.id));
                    pending.extend(formula.into_iter().flat_map(Expression::parts));
                }
                (None, _) => return refuse(self.lack(code, entry, part.ty)),
            }
        }
        Ok(needs)
    }

    fn column(&self, entry: &Entry) -> Option<usize> {
        match self.examples.origin() {
            Some(origin) => origin.senses.iter().position(|it| *it == entry.id),
            None => self.examples.senses().iter().position(|it| it.name == cell::name(&entry.name)),
        }
    }

    fn lack(&self, code: &str, entry: &Entry, ty: Type) -> String {
        let (name, columns) = (&entry.name, self.examples.senses().iter().map(|it| it.name.as_str()));
        let needs = if code == name { format!("The net reads {name}") } else { format!("{code} reads {name}") };
        if matches!(ty, Type::Point | Type::Entity) {
            let way_out = "Make the input a formula with a column of its own in a table, or evolve the net.";
            format!("{needs}, and examples hold only flags, numbers and choices. {way_out}")
        } else if self.examples.origin().is_some() {
            format!("{needs}, which is not among the senses that are learned from. Switch it on, or change the input.")
        } else if let Some(near) = wits_model::nearest(name, columns) {
            format!("{needs}, and no column of that name is learned from. Is {near} meant to be it?")
        } else {
            format!("{needs}, and no column of that name is learned from. Add one, or take the input out of the net.")
        }
    }

    fn read(&mut self, column: usize, entry: &Entry, ty: Type) -> Result<Cow<'e, [f32]>, LabError> {
        let (examples, name) = (self.examples, &entry.name);
        let sense = &examples.senses()[column];
        self.is_read[column] = true;
        let choice = match (ty, &sense.kind) {
            // A column of 0 and 1 reads as flags.
            (Type::Flag, SenseKind::Flag) | (Type::Number, SenseKind::Flag | SenseKind::Number { .. }) => {
                return Ok(sense.cells[..].into());
            }
            (Type::Choice(choice), _) => choice,
            _ => {
                let (is, holds) = (ty.noun(), sense.kind.noun());
                return refuse(format!(
                    "The column {name} holds {holds}s, but the project's {name} is a {is}. Mend one."
                ));
            }
        };
        let options = self.project.vocabulary.get(choice).map_or(&[][..], |it| it.kind.options());
        let key = |name: &str| cell::flag(name).ok_or_else(|| cell::folded(&name.replace('_', " ")));
        let mut places = HashMap::default();
        let place = |(row, value): (usize, &f32)| {
            let find = || {
                let shown = sense.shown(*value);
                let exact = options.iter().position(|it| it.name == shown);
                exact.or_else(|| options.iter().position(|it| key(&it.name) == key(&shown)))
            };
            places.entry(value.to_bits()).or_insert_with(find).map(|place| place as f32).ok_or_else(|| {
                let (row, shown) = (examples.number(row), cell::shown(&sense.shown(*value)));
                let choice = self.project.name_of(choice);
                LabError::Refused(format!("Row {row}: {name} is {shown}, which is no option of {choice}. Mend one."))
            })
        };
        sense.cells.iter().enumerate().map(place).collect()
    }

    fn worked_out(&self, code: &str, needs: &Needs) -> Option<Vec<f32>> {
        let (program, formula) = self.program(code, needs)?;
        let mut agent = program.brains().next()?.agent(0);
        agent.start(&mut Output::new());
        let mut known: HashMap<Vec<u32>, f32> = HashMap::default();
        let cell = |row: usize| {
            let situation: Vec<u32> = needs.given.values().map(|(_, cells)| cells[row].to_bits()).collect();
            if let Some(cell) = known.get(&situation) {
                return Some(*cell);
            }
            for (id, (ty, cells)) in &needs.given {
                let value = match ty {
                    Type::Flag => Value::Flag(cells[row] != 0.0),
                    Type::Choice(_) => Value::Choice(cells[row] as u32),
                    _ => Value::Number(cells[row]),
                };
                agent.set(program.value_by_id(id.to_bits())?, value).ok()?;
            }
            let cell = match agent.probe(formula.to_bits())?.value {
                Value::Flag(flag) => f32::from(flag),
                Value::Number(number) => number,
                _ => return None,
            };
            known.insert(situation, cell);
            Some(cell)
        };
        (0..self.examples.rows()).map(cell).collect()
    }

    /// One with the code as a formula, and only what that needs, so that errors elsewhere do not stand in the way.
    fn program(&self, code: &str, needs: &Needs) -> Option<(Program, Id)> {
        let mut bare = Project::default();
        for entry in self.project.vocabulary.iter() {
            let kind = match (&entry.kind, needs.given.get(&entry.id)) {
                (_, Some((ty, _))) => EntryKind::Sense(match *ty {
                    Type::Flag => Variable::Flag(false),
                    Type::Choice(choice) => Variable::Choice { choice, default: None },
                    _ => Variable::Number { default: 0.0, unit: String::new(), range: None },
                }),
                (EntryKind::Choice(options), _) if !options.is_empty() => entry.kind.clone(),
                _ if !needs.kept.contains(&entry.id) => continue,
                (EntryKind::Parameter(variable), _) => EntryKind::Setting(variable.clone()),
                (kind, _) => kind.clone(),
            };
            bare.vocabulary.put(Entry { kind, owner: None, ..entry.clone() });
        }
        let name = unused_name("input", |name| bare.vocabulary.iter().any(|it| it.name == name));
        let formula = Entry::new(name, Order::nth(0), EntryKind::Formula(code.to_owned()));
        let graph = Graph::new("Idle", Order::nth(0), GraphKind::Rules);
        let (id, venue) = (formula.id, Venue::Alone(graph.id));
        bare.vocabulary.put(formula);
        bare.graphs.put(graph);
        Some((Program::load_whole(&Version::export(&bare, &Analysis::of(&bare), venue).ok()?).ok()?, id))
    }
}
