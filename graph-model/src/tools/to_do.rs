//! What a programmer has to provide for a project's brains to run in a game.

use foldhash::HashSet;

use crate::analysis::{Analysis, Step, StepKind};
use crate::base::Id;
use crate::data::world::Offer;
use crate::data::{Entry, EntryKind, Field, Project, Type, Variable};
use crate::lookup::Link;

pub struct Chore<'a> {
    pub entry: &'a Entry,
    /// None for a stand-in.
    pub link: Option<Link<'a>>,
    /// Such as "lasting action sell(price: number in coins)".
    pub signature: String,
}

impl Chore<'_> {
    /// What it is for, and how a game provides it if the sandbox does.
    pub fn advice(&self, project: &Project) -> String {
        let how = self.link.map(|link| format!("As the sandbox's {}: {}", link.sentence(project), link.row.in_game));
        format!("{} {}", self.entry.description, how.unwrap_or_default()).trim().to_owned()
    }
}

impl Project {
    /// The stand-ins, and then what the brains use of the sandbox's. Left out are events that only brains send, whether to
    /// themselves or by a shout or an order, and senses that only an event's values land in.
    pub fn chores(&self, analysis: &Analysis) -> Vec<Chore<'_>> {
        let steps = self.codes().flat_map(|(site, _)| Step::flatten(analysis.steps(site)));
        let mut inner: Vec<Id> = Vec::new();
        for step in steps {
            if let StepKind::Raise { event, .. } | StepKind::Send { event, .. } = step.kind {
                inner.push(event);
            }
        }
        let links = self.vocabulary.iter().filter_map(|entry| self.link(entry));
        inner.extend(links.filter(|link| matches!(link.row.offer, Offer::Action(_))).filter_map(|link| link.item));
        inner.retain(|id| self.vocabulary.get(*id).is_some_and(|it| matches!(it.kind, EntryKind::Event { .. })));
        inner.retain(|event| !self.comes_from_outside(*event));
        inner.extend(self.vocabulary.iter().flat_map(|entry| entry.kind.landings()));

        let entries = self.vocabulary.ordered().into_iter().filter(|entry| entry.is_from_game());
        let chores = entries.map(|entry| Chore { entry, link: self.link(entry), signature: self.signature(entry) });
        let used: HashSet<Id> = analysis.uses().iter().map(|it| it.target).collect();
        let is_due =
            |it: &Chore| if it.link.is_some() { used.contains(&it.entry.id) } else { !inner.contains(&it.entry.id) };
        let mut chores: Vec<_> = chores.filter(is_due).collect();
        chores.sort_by_key(|chore| chore.link.is_some());
        chores
    }

    /// The chores as a Markdown checklist.
    pub fn to_do_list(&self, analysis: &Analysis) -> String {
        let (mut text, mut heading) = (String::new(), "");
        for chore in self.chores(analysis) {
            let wanted =
                if chore.link.is_some() { "What the sandbox provides, and the game must too" } else { "Stand-ins" };
            if std::mem::replace(&mut heading, wanted) != wanted {
                text += &format!("{}## {wanted}\n\n", if text.is_empty() { "" } else { "\n" });
            }
            let line = format!("{}. {}", chore.signature, chore.advice(self));
            text += &format!("- [ ] {}\n", as_text(&line));
        }
        text
    }

    fn signature(&self, entry: &Entry) -> String {
        let typed = |ty: Type, unit: &str| match ty {
            Type::Choice(choice) => {
                let options = self.choice_options(choice);
                options.iter().map(|option| option.name.as_str()).collect::<Vec<_>>().join(" or ")
            }
            _ if unit.is_empty() => ty.noun().to_owned(),
            _ => format!("{} in {unit}", ty.noun()),
        };
        let value = |entry: &Entry| match entry.kind.variable() {
            Some(Variable::Number { unit, range, .. }) => {
                let range = range.map(|range| format!(" from {} to {}", range.min, range.max)).unwrap_or_default();
                format!("{}: {}{range}", entry.name, typed(Type::Number, unit))
            }
            other => format!("{}: {}", entry.name, other.map(|it| typed(it.ty(), "")).unwrap_or_default()),
        };
        let field = |field: &Field| format!("{}: {}", field.name, typed(field.ty, &field.unit));
        let fields = entry.kind.fields().iter().map(field).collect::<Vec<_>>().join(", ");
        let landings = entry.kind.landings().iter().filter_map(|id| self.vocabulary.get(*id)).map(value);
        let (name, landings) = (&entry.name, landings.collect::<Vec<_>>().join(", "));
        let with = |word: &str| if landings.is_empty() { String::new() } else { format!(", which {word} {landings}") };
        match &entry.kind {
            EntryKind::List(list) => format!("list {name} of up to {} ({fields})", list.most),
            EntryKind::Event { .. } => format!("event {name}{}", with("carries")),
            EntryKind::Action(action) => {
                format!(
                    "{} action {name}({fields}){}",
                    if action.lasting { "lasting" } else { "instant" },
                    with("reports")
                )
            }
            _ => format!("sense {}", value(entry)),
        }
    }
}

/// One line in which Markdown finds no link, tag or emphasis. An underscore inside a word is none.
fn as_text(text: &str) -> String {
    let letters: Vec<char> = text.split_whitespace().collect::<Vec<_>>().join(" ").chars().collect();
    let is_letter = |index: usize| letters.get(index).is_some_and(|letter| letter.is_alphanumeric());
    let escaped = letters.iter().enumerate().flat_map(|(index, letter)| {
        let in_word = *letter == '_' && is_letter(index.wrapping_sub(1)) && is_letter(index + 1);
        (r"\`*_[]<>&~|".contains(*letter) && !in_word).then_some('\\').into_iter().chain([*letter])
    });
    escaped.collect()
}
