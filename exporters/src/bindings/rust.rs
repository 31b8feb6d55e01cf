//! Bindings for Rust: one type, `Bindings`, with a method for each thing that a game does. They need no `std`.

use wits_runtime::Type;

use super::identifiers::{Case, TypeNames};
use super::source::{Source, commas, one_line};
use super::{Thing, Vocabulary};

/// What its files are recognised by, so it never changes.
pub const FIRST_LINE: &str = "// @generated Wits bindings for Rust. Do not edit: export them again instead.";

/// Keywords, and the parameters that our methods have.
const WORDS: &str = "abstract as async await become box break const continue crate do dyn else enum extern false final \
    fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct super \
    trait true try type typeof unsafe unsized use virtual where while yield agent outcome ticket";
/// What our code means by these must not be hidden, nor what a game that imports all of it does.
const TYPES: &str = "Self Bindings Command Option Some None Result Ok Err Iterator Agent Brain Home InputError Outcome \
    Output Program Ticket Value BindError Binding Kind Lasting Writable CONTRACT Box String Vec VariantName";

const START: &str = "
    #[allow(unused_imports)]
    pub use self::generated::*;

    #[rustfmt::skip]
    // A game need not use all of this, and the names are the designer's.
    #[allow(dead_code, unused_imports, clippy::disallowed_names, clippy::enum_variant_names)]
    #[allow(clippy::large_enum_variant, clippy::too_many_arguments, clippy::upper_case_acronyms, clippy::pedantic)]
    mod generated {
    pub use wits_runtime::bind::Lasting;
    use wits_runtime::bind::{BindError, Binding, Kind, Writable};
    use wits_runtime::{Agent, Brain, Home, InputError, Outcome, Output, Program, Ticket, Value};

    /// The vocabulary of one loaded export. Make another after a hot reload.
    #[derive(Clone, Debug)]
    pub struct Bindings(Binding);

    impl Bindings {
    /// Checks that the export still has all that is named here. It may be stripped.
    pub fn new(program: &Program) -> Result<Self, BindError> {
    Binding::new(program, CONTRACT).map(Self)
    }

    /// What the last tick asked of the game, in the order to carry it out.
    pub fn commands<'a>(&'a self, output: &'a Output) -> impl Iterator<Item = Command<'a>> + 'a {
    output.commands().map(move |command| self.known(command).unwrap_or(Command::Unknown(command)))
    }";

/// Neither name has a prefix that a designer's name could complete, as `set_variant` would.
const VARIANTS: &str = "
    /// Gives an agent a variant's settings, or with `None` the designer's own.
    pub fn apply_variant(&self, agent: &mut Agent<impl Writable>, variant: Option<VariantName>) -> Result<(), InputError> {
    self.blend(agent, variant, variant, 0.0)
    }

    /// Gives an agent settings that lie a share of the way, from 0 to 1, between two variants.
    pub fn blend(&self, agent: &mut Agent<impl Writable>, from: Option<VariantName>, to: Option<VariantName>, share: f32) -> Result<(), InputError> {
    self.0.blend(agent, from.map(|it| it as usize), to.map(|it| it as usize), share)
    }";

struct Writer<'a> {
    vocabulary: &'a Vocabulary,
    types: TypeNames,
    /// Of `Command`.
    cases: Vec<String>,
    source: Source,
}

pub fn write(vocabulary: &Vocabulary) -> String {
    let types = TypeNames::of(vocabulary, &Vec::from_iter(TYPES.split(' ')));
    let cases = Case::Pascal.words(&vocabulary.actions, &["Self", "Unknown"]);
    let mut writer = Writer { vocabulary, types, cases, source: Source::default() };
    writer.source.add(FIRST_LINE.to_owned() + "\n" + START);
    writer.brains();
    writer.values();
    writer.events_and_reports();
    writer.variants();
    writer.decoder();
    writer.source.add("}");
    writer.commands();
    writer.types();
    writer.source.add("\nconst CONTRACT: &[&str] = &[");
    vocabulary.contract.iter().for_each(|line| writer.source.add(format!("\"{}\",", line.escape_debug())));
    writer.source.add("];\n}");
    writer.source.finish()
}

fn comment(thing: &Thing) -> String {
    let escaped = |it: char| "\\`*[]<".contains(it).then_some('\\').into_iter().chain([it]);
    format!("/// {}", one_line(&thing.about).chars().flat_map(escaped).collect::<String>())
}

fn fields(things: &[Thing]) -> impl Iterator<Item = (String, &Thing)> {
    Case::Snake.words(things, &Vec::from_iter(WORDS.split(' '))).into_iter().zip(things)
}

fn to_value(ty: Type, given: &str) -> String {
    match ty {
        Type::Flag => format!("Value::Flag({given})"),
        Type::Number => format!("Value::Number({given})"),
        Type::Choice(_) => format!("Value::Choice({given} as u32)"),
        Type::Point => format!("Value::Point({given})"),
        Type::Entity | Type::Text => format!("Value::Entity({given})"),
    }
}

fn lifetime(action: &Thing) -> &'static str {
    if action.parts.iter().any(|part| part.ty() == Type::Text) { "<'a>" } else { "" }
}

impl Writer<'_> {
    /// What the game gives.
    fn given(&self, ty: Type) -> &str {
        match ty {
            Type::Flag => "bool",
            Type::Number => "f32",
            Type::Choice(choice) => &self.types.choices[choice.index()],
            Type::Point => "[f32; 3]",
            Type::Entity => "Option<u64>",
            Type::Text => "&'a str",
        }
    }

    /// What the game is given. A later export may have an option that these bindings lack.
    fn taken(&self, ty: Type) -> String {
        if let Type::Choice(_) = ty { format!("Option<{}>", self.given(ty)) } else { self.given(ty).to_owned() }
    }

    fn unpacked(&self, ty: Type, value: &str) -> String {
        match ty {
            Type::Flag => format!("{value}.as_flag().unwrap_or_default()"),
            Type::Number => format!("{value}.as_number().unwrap_or_default()"),
            Type::Choice(_) => {
                format!("{value}.as_choice().and_then(|it| {}::ALL.get(it as usize)).copied()", self.given(ty))
            }
            Type::Point => format!("{value}.as_point().unwrap_or_default()"),
            Type::Entity => format!("{value}.as_entity()"),
            Type::Text => format!("self.0.program().text({value}.as_text()?)"),
        }
    }

    fn method(&mut self, thing: &Thing, signature: String, body: String) {
        self.source.add(format!("\n{}\npub fn {signature} {{\n{body}\n}}", comment(thing)));
    }

    fn input(&mut self, thing: &Thing, name: String, parameters: &str, call: String) {
        let signature =
            format!("{name}(&self, agent: &mut Agent<impl Writable>{parameters}) -> Result<(), InputError>");
        self.method(thing, signature, format!("self.0.{call}"));
    }

    fn brains(&mut self) {
        let brains = &self.vocabulary.brains;
        for (number, (brain, name)) in brains.iter().zip(Case::Snake.endings(brains)).enumerate() {
            self.method(brain, format!("brain_{name}(&self) -> &Brain"), format!("&self.0.brains()[{number}]"));
        }
    }

    fn values(&mut self) {
        let Vocabulary { values, lists, .. } = self.vocabulary;
        let names = Case::Snake.endings(values.iter().chain(lists));
        let (value_names, list_names) = names.split_at(values.len());
        for (number, (value, name)) in values.iter().zip(value_names).enumerate() {
            let (ty, taken) = (value.ty(), self.taken(value.ty()));
            let getter = format!("get_{name}(&self, agent: &Agent<impl Home>) -> Result<{taken}, InputError>");
            self.method(value, getter, format!("Ok({})", self.unpacked(ty, &format!("self.0.get(agent, {number})?"))));
            if !value.is_fact() {
                let call = format!("set(agent, {number}, {})", to_value(ty, "value"));
                self.input(value, format!("set_{name}"), &format!(", value: {}", self.given(ty)), call);
            }
            self.uses(value, name, "Value", number);
        }
        for (number, (list, name)) in lists.iter().zip(list_names).enumerate() {
            let cells = commas(fields(&list.parts).map(|(name, it)| to_value(it.ty(), &format!("it.{name}"))));
            let record = if cells.is_empty() { "_" } else { "it" };
            let call = format!("set_list(agent, {number}, records.iter().flat_map(|{record}| [{cells}]))");
            self.input(list, format!("set_{name}"), &format!(", records: &[{}]", self.types.records[number]), call);
            self.uses(list, name, "List", number);
        }
    }

    fn uses(&mut self, thing: &Thing, name: &str, kind: &str, number: usize) {
        if thing.is_sensed() {
            self.source.add(format!(
                "\n/// Whether this is worth working out for that brain's agents.
                pub fn uses_{name}(&self, brain: &Brain) -> bool {{\nself.0.uses(brain, Kind::{kind}, {number})\n}}"
            ));
        }
    }

    /// The parameters that take these values, and the slice that passes them on.
    fn passed(&self, values: &[Thing]) -> (String, String) {
        let parameters = fields(values).map(|(name, it)| format!(", {name}: {}", self.given(it.ty()))).collect();
        (parameters, format!("&[{}]", commas(fields(values).map(|(name, it)| to_value(it.ty(), &name)))))
    }

    fn events_and_reports(&mut self) {
        let Vocabulary { events, actions, .. } = self.vocabulary;
        for (number, (event, name)) in events.iter().zip(Case::Snake.endings(events)).enumerate() {
            let (parameters, values) = self.passed(&event.parts);
            self.input(event, format!("post_{name}"), &parameters, format!("post(agent, {number}, {values})"));
        }
        let actions = actions.iter().zip(Case::Snake.endings(actions)).enumerate();
        for (number, (action, name)) in actions.filter(|(_, (action, _))| action.is_lasting()) {
            let (parameters, values) = self.passed(&action.reports);
            let parameters = format!(", ticket: Ticket, outcome: Outcome{parameters}");
            let call = format!("report(agent, Some({number}), ticket, outcome, {values})");
            self.input(action, format!("report_{name}"), &parameters, call);
        }
    }

    fn variants(&mut self) {
        if !self.vocabulary.variants.is_empty() {
            self.source.add(VARIANTS);
        }
    }

    fn decoder(&mut self) {
        if self.vocabulary.actions.is_empty() {
            return self
                .source
                .add("\nfn known(&self, _: wits_runtime::Command) -> Option<Command<'static>> {\nNone\n}");
        }
        self.source.add(
            "\nfn known<'a>(&'a self, command: wits_runtime::Command<'a>) -> Option<Command<'a>> {
            match self.0.action_number(command.action) {",
        );
        for (number, action) in self.vocabulary.actions.iter().enumerate() {
            let arguments = fields(&action.parts).enumerate().map(|(number, (name, it))| {
                format!("{name}: {},\n", self.unpacked(it.ty(), &format!("self.0.argument(&command, {number})?")))
            });
            let arguments = format!("{} {{\n{}}}", self.types.arguments[number], arguments.collect::<String>());
            let content = match (action.is_lasting(), action.parts.is_empty()) {
                (true, true) => "(Lasting::of(&command, || Some(()))?)".to_owned(),
                (true, false) => format!("(Lasting::of(&command, || Some({arguments}))?)"),
                (false, true) => String::new(),
                (false, false) => format!("({arguments})"),
            };
            self.source.add(format!("Some({number}) => Some(Command::{}{content}),", self.cases[number]));
        }
        self.source.add("_ => None,\n}\n}");
    }

    fn commands(&mut self) {
        self.source.add("\n/// Something for the game to do.\n#[derive(Clone, Copy, Debug, PartialEq)]");
        self.source.add("pub enum Command<'a> {");
        for (number, action) in self.vocabulary.actions.iter().enumerate() {
            let arguments = format!("{}{}", self.types.arguments[number], lifetime(action));
            let content = match (action.is_lasting(), action.parts.is_empty()) {
                (true, true) => "(Lasting<()>)".to_owned(),
                (true, false) => format!("(Lasting<{arguments}>)"),
                (false, true) => String::new(),
                (false, false) => format!("({arguments})"),
            };
            self.source.add(format!("{}\n{}{content},", comment(action), self.cases[number]));
        }
        self.source.add("/// An action that was added after these bindings were written.");
        self.source.add("Unknown(wits_runtime::Command<'a>),\n}");
    }

    fn types(&mut self) {
        let Vocabulary { choices, lists, actions, variants, .. } = self.vocabulary;
        for (choice, name) in choices.iter().zip(self.types.choices.clone()) {
            let later = "Where one is read, `None` is an option that was added after these bindings were written.";
            self.enumeration(&format!("{}\n///\n/// {later}", comment(choice)), &name, "option", &choice.parts);
        }
        if !variants.is_empty() {
            self.enumeration("/// The variants.", "VariantName", "variant", variants);
        }
        for (number, list) in lists.iter().enumerate() {
            let name = self.types.records[number].clone();
            self.structure(list, &name, |this, ty| this.given(ty).to_owned());
            let most =
                format!("/// The most records that the list takes.\npub const MOST: usize = {};", list.most_records());
            self.source.add(format!("\nimpl {name} {{\n{most}\n}}"));
        }
        for (number, action) in actions.iter().enumerate().filter(|(_, action)| !action.parts.is_empty()) {
            self.structure(action, &format!("{}{}", self.types.arguments[number], lifetime(action)), Self::taken);
        }
    }

    fn enumeration(&mut self, about: &str, name: &str, noun: &str, members: &[Thing]) {
        let cases = Case::Pascal.words(members, &["Self", "ALL"]);
        let lines: String =
            members.iter().zip(&cases).map(|(it, name)| format!("{}\n{name},\n", comment(it))).collect();
        let (count, all) = (cases.len(), commas(cases.iter().map(|it| format!("Self::{it}"))));
        self.source.add(format!(
            "\n{about}\n#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\npub enum {name} {{\n{lines}}}
            \nimpl {name} {{\n/// Every {noun}.\npub const ALL: [Self; {count}] = [{all}];\n}}"
        ));
    }

    fn structure(&mut self, thing: &Thing, name: &str, ty: impl Fn(&Self, Type) -> String) {
        let field = |(name, it): (String, &Thing)| format!("{}\npub {name}: {},\n", comment(it), ty(self, it.ty()));
        let (comment, fields) = (comment(thing), fields(&thing.parts).map(field).collect::<String>());
        self.source
            .add(format!("\n{comment}\n#[derive(Clone, Copy, Debug, PartialEq)]\npub struct {name} {{\n{fields}}}"));
    }
}
