//! Bindings for C#: a namespace of enums and structs, and extension methods on the wrapper's types.

use wits_runtime::Type;

use super::identifiers::{Case, TypeNames};
use super::source::{Source, one_line};
use super::{Thing, Vocabulary, first_line};
use crate::Format;

/// Keywords, and the parameters and locals that our methods have.
const WORDS: &str = "abstract as await base bool break byte case catch char checked class const continue decimal \
    default delegate do double else enum event explicit extern false finally fixed float for foreach goto if implicit \
    in int interface internal is lock long namespace new null object operator out override params private protected \
    public readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try \
    typeof uint ulong unchecked unsafe ushort using virtual void volatile while var agent outcome ticket values";
/// Ours, and the wrapper's, since a game uses both namespaces.
const TYPES: &str = "Bindings BrainName ActionName Contract Wits Agent Brain Cause Change ChangeKind Command Commands \
    Crowd DataType Fault FaultKind Item Kind Level Link Op Outcome Output Point Program Role RunningAction SavedAgent \
    Scheduler Status Turn Value WitsException LearnedWeight VariantName";
/// What every struct inherits, and what we add.
const MEMBERS: &str = "Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString Most";

const VARIANTS: &str = "
    /// <summary>Gives an agent a variant's settings, or with null the designer's own.</summary>
    public static void ApplyVariant(this Agent agent, VariantName? variant) => agent.Blend(variant, variant, 0);

    /// <summary>Gives an agent settings that lie a share of the way, from 0 to 1, between two variants.</summary>
    public static void Blend(this Agent agent, VariantName? from, VariantName? to, float share)
    {
    agent.BoundBy(Contract).Blend((int?)from ?? Agent.NoVariant, (int?)to ?? Agent.NoVariant, share);
    }";

struct Writer<'a> {
    vocabulary: &'a Vocabulary,
    types: TypeNames,
    source: Source,
}

pub fn write(vocabulary: &Vocabulary, file_stem: &str) -> String {
    let stem = Case::Pascal.word(file_stem);
    let namespace = stem.strip_suffix("Bindings").filter(|rest| !rest.is_empty()).unwrap_or(&stem);
    let types = TypeNames::of(vocabulary, &Vec::from_iter(TYPES.split(' ')));
    let mut writer = Writer { vocabulary, types, source: Source::default() };
    writer.source.add(first_line(Format::CSharp));
    writer.source.add(format!("\nnamespace {namespace}Bindings\n{{\nusing Wits;"));
    writer.types();
    writer.source.add(
        "\n/// <summary>Loads exports, and gives their agents and commands a method for each name.</summary>
        public static class Bindings\n{
        /// <summary>Loads an export, stripped or not, and checks that it still has all that is named here.</summary>
        public static Program Load(byte[] export) => Program.Load(export, Contract);

        /// <summary>One of the export's brains.</summary>
        public static Brain Brain(this Program program, BrainName brain) => program.BoundBy(Contract).Brain((int)brain);

        /// <summary>An action that was added after these bindings were written is none of the names.</summary>
        public static ActionName Which(this Command command) => (ActionName)command.BoundBy(Contract).Action;",
    );
    writer.values();
    writer.events_and_actions();
    if !vocabulary.variants.is_empty() {
        writer.source.add(VARIANTS);
    }
    writer.source.add("\nstatic readonly string[] Contract =\n{");
    vocabulary.contract.iter().for_each(|line| writer.source.add(format!("\"{}\",", escaped(line))));
    writer.source.add("};\n}\n}");
    writer.source.finish()
}

fn comment(thing: &Thing) -> String {
    format!("/// <summary>{}</summary>", quick_xml::escape::partial_escape(one_line(&thing.about)))
}

fn escaped(text: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ (b'"' | b'\\')) => format!("\\{}", char::from(byte)),
        Ok(byte @ b' '..=b'~') => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    text.encode_utf16().map(escape).collect()
}

/// A member cannot have its type's name.
fn fields<'a>(owner: &'a Thing, type_name: &str) -> impl Iterator<Item = (String, &'a Thing)> + use<'a> {
    let reserved: Vec<&str> = MEMBERS.split(' ').chain([type_name]).collect();
    Case::Pascal.words(&owner.parts, &reserved).into_iter().zip(&owner.parts)
}

/// What the wrapper's `Value` calls it.
fn noun(ty: Type) -> &'static str {
    match ty {
        Type::Flag => "Flag",
        Type::Number => "Number",
        Type::Choice(_) => "Choice",
        Type::Point => "Point",
        Type::Entity => "Entity",
        Type::Text => "Text",
    }
}

fn to_value(ty: Type, given: &str) -> String {
    format!("Value.{}({}{given})", noun(ty), if let Type::Choice(_) = ty { "(int)" } else { "" })
}

impl Writer<'_> {
    fn type_name(&self, ty: Type) -> &str {
        match ty {
            Type::Flag => "bool",
            Type::Number => "float",
            Type::Choice(choice) => &self.types.choices[choice.index()],
            Type::Point => "Point",
            Type::Entity => "ulong?",
            Type::Text => "string",
        }
    }

    fn unpacked(&self, ty: Type, value: &str) -> String {
        match ty {
            Type::Choice(_) => format!("({}){value}.AsChoice", self.type_name(ty)),
            _ => format!("{value}.As{}", noun(ty)),
        }
    }

    fn enumeration(&mut self, comment_line: &str, name: &str, members: &[Thing]) {
        let member = |(it, name): (&Thing, String)| format!("{}\n{name},\n", comment(it));
        let members: String = members.iter().zip(Case::Pascal.words(members, &[])).map(member).collect();
        self.source.add(format!("\n{comment_line}\npublic enum {name}\n{{\n{members}}}"));
    }

    fn structure(&mut self, thing: &Thing, name: &str, more: &str) {
        let field =
            |(name, it): (String, &Thing)| format!("{}\npublic {} {name};\n", comment(it), self.type_name(it.ty()));
        let fields: String = fields(thing, name).map(field).collect();
        self.source.add(format!("\n{}\npublic struct {name}\n{{\n{more}{fields}}}", comment(thing)));
    }

    fn types(&mut self) {
        let Vocabulary { brains, choices, lists, actions, variants, .. } = self.vocabulary;
        self.enumeration("/// <summary>The brains.</summary>", "BrainName", brains);
        self.enumeration("/// <summary>The actions.</summary>", "ActionName", actions);
        if !variants.is_empty() {
            self.enumeration("/// <summary>The variants.</summary>", "VariantName", variants);
        }
        for (choice, name) in choices.iter().zip(self.types.choices.clone()) {
            self.enumeration(&comment(choice), &name, &choice.parts);
        }
        for (list, name) in lists.iter().zip(self.types.records.clone()) {
            let about = "/// <summary>The most records that the list takes.</summary>";
            self.structure(list, &name, &format!("{about}\npublic const int Most = {};\n", list.most_records()));
        }
        for (action, name) in actions.iter().zip(self.types.arguments.clone()).filter(|(it, _)| !it.parts.is_empty()) {
            self.structure(action, &name, "");
        }
    }

    fn method(&mut self, thing: &Thing, signature: String, body: String) {
        self.source.add(format!("\n{}\npublic static {signature}\n{{\n{body}\n}}", comment(thing)));
    }

    fn values(&mut self) {
        let Vocabulary { values, lists, .. } = self.vocabulary;
        let names = Case::Pascal.endings(values.iter().chain(lists));
        for (position, (thing, name)) in values.iter().chain(lists).zip(names).enumerate() {
            let list = position.checked_sub(values.len());
            // `GetType` and `GetHashCode` would lose to an agent's own methods.
            let name = if matches!(name.as_str(), "Type" | "HashCode") { name + "_" } else { name };
            match list {
                None => self.value(thing, &name, position),
                Some(number) => self.list(thing, &name, number),
            }
            if thing.is_sensed() {
                let (kind, number) = list.map_or(("Value", position), |number| ("List", number));
                self.source.add(format!(
                    "\n/// <summary>Whether this is worth working out for that brain's agents.</summary>
                    public static bool Uses{name}(this Brain brain)
                    {{\nreturn brain.BoundBy(Contract).Uses(Kind.{kind}, {number});\n}}"
                ));
            }
        }
    }

    fn value(&mut self, value: &Thing, name: &str, number: usize) {
        let (ty, type_name) = (value.ty(), self.type_name(value.ty()).to_owned());
        let got = self.unpacked(ty, &format!("agent.BoundBy(Contract).Get({number})"));
        self.method(value, format!("{type_name} Get{name}(this Agent agent)"), format!("return {got};"));
        if !value.is_fact() {
            let body = format!("agent.BoundBy(Contract).Set({number}, {});", to_value(ty, "value"));
            self.method(value, format!("void Set{name}(this Agent agent, {type_name} value)"), body);
        }
    }

    fn list(&mut self, list: &Thing, name: &str, number: usize) {
        let (record, columns) = (&self.types.records[number], list.parts.len());
        let cells = fields(list, record).enumerate().map(|(column, (name, it))| {
            format!("values[at * {columns} + {column}] = {};\n", to_value(it.ty(), &format!("records[at].{name}")))
        });
        let body = format!(
            "var values = Value.Scratch(records.Count * {columns});
            for (int at = 0; at < records.Count; at++)\n{{\n{}}}
            agent.BoundBy(Contract).SetList({number}, values, records.Count * {columns});",
            cells.collect::<String>()
        );
        let records = format!("global::System.Collections.Generic.IReadOnlyList<{record}> records");
        self.method(list, format!("void Set{name}(this Agent agent, {records})"), body);
    }

    /// `head` is a signature without its last parameters, and `call` likewise.
    fn passing(&mut self, thing: &Thing, values: &[Thing], head: String, call: String) {
        let (mut parameters, mut body) = (String::new(), format!("var values = Value.Scratch({});\n", values.len()));
        let names = Case::Camel.words(values, &Vec::from_iter(WORDS.split(' ')));
        for (number, (value, name)) in values.iter().zip(names).enumerate() {
            parameters += &format!(", {} {name}", self.type_name(value.ty()));
            body += &format!("values[{number}] = {};\n", to_value(value.ty(), &name));
        }
        body += &format!("agent.BoundBy(Contract).{call}, values, {});", values.len());
        self.method(thing, format!("void {head}{parameters})"), body);
    }

    fn events_and_actions(&mut self) {
        let Vocabulary { events, actions, .. } = self.vocabulary;
        for (number, (event, name)) in events.iter().zip(Case::Pascal.endings(events)).enumerate() {
            self.passing(event, &event.parts, format!("Post{name}(this Agent agent"), format!("Post({number}"));
        }
        for (number, (action, name)) in actions.iter().zip(Case::Pascal.endings(actions)).enumerate() {
            if action.is_lasting() {
                let head = format!("Report{name}(this Agent agent, uint ticket, Outcome outcome");
                self.passing(action, &action.reports, head, format!("Report({number}, ticket, outcome"));
            }
            if !action.parts.is_empty() {
                let arguments = &self.types.arguments[number];
                let fields = fields(action, arguments).enumerate().map(|(number, (name, it))| match it.ty() {
                    Type::Text => format!("{name} = command.Text({number}),\n"),
                    ty => format!("{name} = {},\n", self.unpacked(ty, &format!("command.Argument({number})"))),
                });
                let fields: String = fields.collect();
                let body =
                    format!("command.BoundBy(Contract).Expect({number});\nreturn new {arguments}\n{{\n{fields}}};");
                self.method(action, format!("{arguments} As{name}(this Command command)"), body);
            }
        }
    }
}
