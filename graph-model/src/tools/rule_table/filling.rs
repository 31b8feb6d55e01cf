//! Many cells at once: a pasted block, or a whole table under its header.

use super::declaration::{Heading, Outcome, Role, Shape};
use super::inference::Survey;
use super::number::literal;
use super::{Column, Decimals, Draft, Kind, Misfit, OTHER, Subject, cell, plain_name};
use crate::base::{Id, Order, Slot, limits};
use crate::data::graph::rules::Mode;
use crate::data::{ChoiceOption, Entry, EntryKind, Type, Variable};
use crate::syntax::shape;

/// A cell that was not taken, by its place among those given.
#[derive(Clone, Debug, PartialEq)]
pub struct Misplaced {
    /// None for the header.
    pub row: Option<usize>,
    pub column: usize,
    pub misfit: Misfit,
}

/// What became of a table.
#[derive(Debug, Default)]
pub struct Intake {
    /// One for each row.
    pub rules: Vec<Id>,
    /// The cells that could not be read. A rule that lacks a test because of one never matches.
    pub unread: Vec<Misplaced>,
    /// Guesses that a designer may want to know of.
    pub remarks: Vec<String>,
    /// The choices that were given an option for the words that the table does not name.
    pub opened: Vec<Id>,
}

impl Draft<'_> {
    /// The rules from a row on. Those past the end are made.
    fn rules_from(&mut self, first: usize, count: usize) -> Result<Vec<Id>, Misplaced> {
        if count > limits::NODES {
            let message = format!("A project can hold at most {} nodes, and each row is one.", limits::NODES);
            return Err(Misplaced { row: Some(limits::NODES), column: 0, misfit: Misfit::Unreadable(message) });
        }
        let rule = |row: usize| self.table.rows.get(row).map(|row| row.rule).unwrap_or_else(|| self.add_row(None));
        Ok((first..first + count).map(rule).collect())
    }

    /// Puts a block with its corner at a row and a column. Gives the rules that it lands on.
    pub fn paste(&mut self, block: &[Vec<String>], (first, left): (usize, usize)) -> Result<Vec<Id>, Misplaced> {
        let (rules, columns) =
            (self.rules_from(first, block.len())?, self.table.columns.get(left..).unwrap_or_default());
        for (row, (cells, rule)) in block.iter().zip(&rules).enumerate() {
            // The name comes last, or it would be taken for one that follows the action.
            for (column, text) in cells.iter().enumerate().rev() {
                let set = match columns.get(column) {
                    Some(it) => self.set(*rule, it, text),
                    None if text.is_empty() => Ok(()),
                    None => Err(Misfit::Unreadable("There is no column for it. Paste further to the left.".to_owned())),
                };
                set.map_err(|misfit| Misplaced { row: Some(row), column, misfit })?;
            }
        }
        Ok(rules)
    }

    /// Whether these cells name columns, and are no rule's.
    pub fn is_header(&self, cells: &[String]) -> bool {
        let is_known =
            |text: &&String| self.known_column(text).is_some() || !matches!(Heading::read(text), Heading::Plain(_));
        let is_name = |text: &String| !Survey::of([text.as_str()].into_iter(), self.decimals).is_of_tests();
        let is_blank = self.table.is_blank();
        cells.len() > 1
            && (cells.iter().filter(is_known).count() * 2 > cells.len() || (is_blank && cells.iter().all(is_name)))
    }

    fn known_column(&self, heading: &str) -> Option<Column> {
        let value = self.vocabulary.headed(heading).cloned().map(Column::Test);
        let is_it = |column: &&Column| self.table.title(column).eq_ignore_ascii_case(heading);
        value.or_else(|| self.columns.iter().find(is_it).filter(|_| !self.table.rows.is_empty()).cloned())
    }

    /// Puts a table's rows from a row on, each cell in the column that its heading names. What is lacking is made. The
    /// last column is the action, unless it is known as another. Fails at the first cell that is ambiguous.
    pub fn fill(
        &mut self,
        header: &[String],
        rows: &[Vec<String>],
        first: usize,
        decimals: Decimals,
    ) -> Result<Intake, Misplaced> {
        let mut intake = Intake { rules: self.rules_from(first, rows.len())?, ..Intake::default() };
        (self.decimals, self.declares) = (decimals, true);
        let cells = |column: usize| rows.iter().map(move |row| row.get(column).map_or("", String::as_str));
        let last = header.last().filter(|last| self.known_column(last).is_none_or(|it| it == Column::Action));
        let outcome = last.map(|last| Outcome::read(last));
        let headings = header[..header.len() - usize::from(last.is_some())].iter().map(|text| Heading::read(text));
        let headings: Vec<Heading> = headings.collect();
        let mut columns = self.head(&headings, &cells, &mut intake)?;
        if let Some(outcome) = &outcome {
            columns.push(Some(Column::Action));
            if self.table.rows.is_empty() {
                self.adopt(outcome);
            }
        }
        let mut placed: Vec<(usize, &Column)> =
            columns.iter().enumerate().filter_map(|(n, it)| Some((n, it.as_ref()?))).collect();
        placed.sort_by_key(|(_, column)| **column == Column::Name);
        for (row, rule) in intake.rules.iter().copied().enumerate() {
            for (position, column) in placed.iter().copied() {
                let text = rows[row].get(position).map_or("", |text| text.trim());
                let set = match (column, &outcome) {
                    (Column::Action, Some(outcome)) if !cell::is_any(text) && (outcome.has_steps || self.is_bare) => {
                        let code = match outcome.has_steps {
                            true => self.checked(rule, Slot::Activity, text.to_owned()),
                            false => self.vocabulary.start(text),
                        };
                        self.set_activity(rule, code);
                        Ok(())
                    }
                    _ => self.set(rule, column, text),
                };
                let Err(misfit) = set else { continue };
                let misplaced = Misplaced { row: Some(row), column: position, misfit };
                if let Misfit::Ambiguous(_) = misplaced.misfit {
                    return Err(misplaced);
                }
                let never = self.wiring.condition("false".to_owned());
                self.wiring.rewire(rule, Vec::new(), vec![never], false);
                intake.unread.push(misplaced);
            }
        }
        for heading in &headings {
            if let Heading::InstantAction(name) = heading {
                self.vocabulary.hasten(name);
            }
        }
        Ok(intake)
    }

    fn adopt(&mut self, outcome: &Outcome) {
        let is_usual = outcome.title.eq_ignore_ascii_case(Column::Action.title());
        self.outcome = if is_usual { String::new() } else { outcome.title.clone() };
        if outcome.is_chain {
            self.wiring.rules.mode = Mode::Chain;
        }
        if !outcome.filters.is_empty() {
            self.wiring.rules.filters.clone_from(&outcome.filters);
        }
    }

    /// The column for each heading. Facts are made first and formulas last, since the others may name them or be named.
    fn head<'c, C: Iterator<Item = &'c str>>(
        &mut self,
        headings: &[Heading],
        cells: &impl Fn(usize) -> C,
        intake: &mut Intake,
    ) -> Result<Vec<Option<Column>>, Misplaced> {
        if let Some(column) = headings.iter().position(|heading| *heading == Heading::Own(Column::Concludes)) {
            let facts = cells(column).filter(|text| !cell::is_any(text)).flat_map(|text| cell::words(text).1);
            facts.for_each(|fact| _ = self.fact(&fact));
        }
        let surveys: Vec<Survey> = (0..headings.len()).map(|column| Survey::of(cells(column), self.decimals)).collect();
        let has_bits = surveys.iter().any(Survey::is_of_bits);
        let mut turns: Vec<usize> = (0..headings.len()).collect();
        turns.sort_by_key(|column| matches!(headings[*column], Heading::Formula { .. }));
        let mut columns = vec![None; headings.len()];
        for position in turns {
            let refuse = |message| Misplaced { row: None, column: position, misfit: Misfit::Ambiguous(message) };
            let (survey, known) = (&surveys[position], |name| self.vocabulary.value(name).cloned());
            let column = match &headings[position] {
                Heading::InstantAction(_) => continue,
                Heading::Own(column) => column.clone(),
                Heading::Plain(text) if let Some(column) = self.known_column(text) => column,
                Heading::Value { name, .. } | Heading::Formula { name, .. } if let Some(it) = known(name) => {
                    Column::Test(it)
                }
                Heading::Formula { name, code } => Column::Test(self.vocabulary.add_formula(name, code)),
                Heading::Expression(code) => {
                    let kind = if survey.shape(false) == Shape::Flag { Kind::Flag } else { Kind::Quantity };
                    let code = if kind == Kind::Flag {
                        self.checked(Id::fresh(), Slot::Condition, code.clone())
                    } else {
                        code.clone()
                    };
                    Column::Test(Subject::expression(shape::conjunct(&code), kind))
                }
                Heading::Value { name, role, shape, start } => {
                    Column::Test(self.declare(name, "", *role, shape, start.as_deref()).map_err(refuse)?)
                }
                Heading::Plain(text) => {
                    let (name, shape) = (plain_name(text), survey.shape(has_bits));
                    let subject = self.declare(&name, text, Role::Sense, &shape, None).map_err(refuse)?;
                    intake.remarks.extend(remark(text, survey));
                    if let Kind::Choice(choice) = subject.kind
                        && survey.can_be_closed()
                    {
                        intake.opened.push(choice);
                    }
                    Column::Test(subject)
                }
            };
            if columns.contains(&Some(column.clone())) {
                return Err(refuse(format!(
                    "An earlier column is called {} too. Rename or join them.",
                    column.title()
                )));
            }
            columns[position] = Some(column);
        }
        let new: Vec<Column> = columns.iter().flatten().filter(|it| !self.columns.contains(it)).cloned().collect();
        new.into_iter().for_each(|column| self.place_column(column, None));
        Ok(columns)
    }

    /// Adds a sense, with a column for it.
    pub fn add_sense(&mut self, name: &str, ty: Type) -> Result<Column, String> {
        let shape = match ty {
            Type::Flag => Shape::Flag,
            Type::Choice(_) => Shape::OneOf(vec![OTHER.to_owned()]),
            _ => Shape::Number(None),
        };
        let column = Column::Test(self.declare(name, "", Role::Sense, &shape, None)?);
        self.place_column(column.clone(), None);
        Ok(column)
    }

    fn declare(
        &mut self,
        name: &str,
        heading: &str,
        role: Role,
        shape: &Shape,
        start: Option<&str>,
    ) -> Result<Subject, String> {
        let unfit = || format!("{name} cannot start as {}.", start.unwrap_or_default());
        let number = |text: &str| literal(text).map(|(_, size)| size).ok_or_else(unfit);
        let variable = match shape {
            Shape::Flag => Variable::Flag(start.map_or(Some(false), cell::flag).ok_or_else(unfit)?),
            Shape::Number(range) => {
                let least = range.map_or(0.0, |range| 0_f32.max(range.min).min(range.max));
                Variable::Number { default: start.map_or(Ok(least), number)?, unit: String::new(), range: *range }
            }
            Shape::Point => {
                let parts = start.unwrap_or("0, 0, 0").split(',').map(number).collect::<Result<Vec<_>, _>>()?;
                Variable::Point(parts.try_into().map_err(|_| unfit())?)
            }
            Shape::Entity => Variable::Entity,
            Shape::OneOf(words) => {
                let options: Vec<ChoiceOption> = words.iter().map(ChoiceOption::new).collect();
                let find =
                    |start| options.iter().find(|it| cell::words(start).1 == [it.name.clone()]).ok_or_else(unfit);
                let default = start.map(find).transpose()?.map(|option| option.id);
                Variable::Choice { choice: self.vocabulary.add_choice(name, options), default }
            }
        };
        let kind = Kind::of(variable.ty());
        let role = match role {
            Role::Sense => EntryKind::Sense,
            Role::Memory => EntryKind::Memory,
            Role::Setting => EntryKind::Setting,
        };
        let description = if heading == name { "" } else { heading }.to_owned();
        let id = self.vocabulary.add(Entry { description, ..Entry::new(name, Order::default(), role(variable)) });
        Ok(Subject::named(id, name, kind))
    }
}

fn remark(heading: &str, survey: &Survey) -> Option<String> {
    let own = match plain_name(heading).as_str() {
        "rule" | "name" | "rule_name" | "id" | "#" => Some(Column::Name),
        "note" | "notes" | "comment" | "comments" => Some(Column::Note),
        "priority" => Some(Column::Priority),
        _ => None,
    };
    Some(match own.map(Heading::Own) {
        Some(own) => format!("The column {heading} is read as a sense. If it is about the rules, head it {own}."),
        None if survey.is_of_bits() => {
            format!("The column {heading} is read as yes or no. If it counts, head it {heading} [number].")
        }
        None if survey.is_mixed() => format!("The column {heading} mixes numbers and words, so all are read as words."),
        None => {
            let [first, second] = survey.lookalikes()?;
            format!("The column {heading} has both \"{first}\" and \"{second}\", which are read as two options.")
        }
    })
}
