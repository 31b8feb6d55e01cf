//! Which of the sandbox's rows each entry of a vocabulary is bound to.

use crate::base::Id;
use crate::data::world::{Action, Binding, Ending, Needs, Offer, Row, Sense};
use crate::data::{Entry, EntryKind, Project, Variable};

/// A binding that holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link<'a> {
    pub row: Row,
    pub tag: &'a str,
    /// What the row [needs](Row::needs), if that has been chosen.
    pub item: Option<Id>,
    /// The ends of a blend.
    pub variants: [Option<Id>; 2],
}

impl<'a> Link<'a> {
    fn new(row: Row, tag: &'a str, item: Option<Id>) -> Self {
        Self { row, tag, item, variants: [None; 2] }
    }

    pub fn is_blend(&self) -> bool {
        self.row.offer == Offer::Action(Action::Blend)
    }

    /// Such as "things_seen tagged rabbit".
    pub fn sentence(&self, project: &Project) -> String {
        let item = match self.variants.map(|variant| project.variant_name(variant)) {
            [from, to] if self.is_blend() => format!(" from {from} to {to}"),
            _ => self.item.map(|item| format!(" {}", project.name_of(item))).unwrap_or_default(),
        };
        let tag = Some(self.tag).filter(|tag| !tag.is_empty()).map(|tag| format!(" tagged {tag}")).unwrap_or_default();
        format!("{}{item}{tag}", self.row.name())
    }
}

impl Binding {
    /// From the first variant to the last, or with only one from the designer's own values.
    pub fn widest_blend(project: &Project, tag: &str) -> Self {
        let variants = project.variants.ordered();
        let from = variants.first().filter(|_| variants.len() > 1).map(|it| it.id);
        Self::Blend { tag: tag.to_owned(), from, to: variants.last().map(|it| it.id) }
    }
}

impl Project {
    /// What the sandbox provides for an entry.
    pub fn link(&self, entry: &Entry) -> Option<Link<'_>> {
        match self.bindings.get(&entry.id) {
            None => self.link_by_name(entry),
            Some(Binding::StandIn(_)) => None,
            Some(Binding::Sandbox { row, tag, item }) => {
                let row = Row::named(entry.kind.namespace(), row).filter(|row| row.fits(entry))?;
                let tag = row.tag.map_or("", |usual| if tag.trim().is_empty() { usual } else { tag.trim() });
                Some(Link::new(row, tag, item.filter(|_| row.needs.is_some())))
            }
            Some(Binding::Blend { tag, from, to }) => {
                let row = Some(Action::Blend.row()).filter(|row| row.fits(entry))?;
                Some(Link { variants: [*from, *to], ..Link::new(row, tag.trim(), None) })
            }
        }
    }

    /// The row, or else the attribute, that has the entry's name and fits it.
    pub fn link_by_name(&self, entry: &Entry) -> Option<Link<'_>> {
        if !entry.is_from_game() {
            return None;
        }
        let named = Row::all().find(|row| row.binds(entry)).map(|row| Link::new(row, row.tag.unwrap_or(""), None));
        named.or_else(|| {
            let row = Some(Sense::Attribute.row()).filter(|row| row.fits(entry))?;
            Some(Link::new(row, "", Some(self.attribute_named(&entry.name)?.id)))
        })
    }

    pub fn offer(&self, entry: &Entry) -> Option<Offer> {
        self.link(entry).map(|link| link.row.offer)
    }

    /// Whether this is something that a game would provide, and the sandbox does not.
    pub fn is_stand_in(&self, entry: &Entry) -> bool {
        entry.is_from_game() && self.link(entry).is_none()
    }

    /// How an action ends, when it is a stand-in.
    pub fn ending(&self, action: Id) -> Ending {
        if let Some(Binding::StandIn(ending)) = self.bindings.get(&action) { *ending } else { Ending::default() }
    }

    /// All that could be chosen for a row that needs something, in shown order.
    pub fn candidates(&self, needs: Needs) -> Vec<Id> {
        let entries = |is_wanted: &dyn Fn(&Entry) -> bool| {
            self.vocabulary.ordered().into_iter().filter(|entry| is_wanted(entry)).map(|entry| entry.id).collect()
        };
        match needs {
            Needs::Attribute => self.all_attributes().map(|attribute| attribute.id).collect(),
            Needs::Kind => self.kinds.ordered().into_iter().map(|kind| kind.id).collect(),
            Needs::Event => entries(&|entry| matches!(entry.kind, EntryKind::Event { .. })),
            Needs::TeamValue => entries(&|entry| self.offer(entry) == Some(Offer::Sense(Sense::TeamValue))),
            Needs::Setting => {
                entries(&|entry| matches!(entry.kind, EntryKind::Setting(Variable::Number { .. } | Variable::Flag(_))))
            }
        }
    }
}
