//! Finding any item by its id, and what to call it.

use crate::base::Id;
use crate::data::graph::Part;
use crate::data::graph::machine::{Arrow, Trigger};
use crate::data::graph::tree::{Answer, Branch};
use crate::data::scene::{Attribute, BUILT_IN};
use crate::data::{ChoiceOption, Project, Remnant, Type};

impl Project {
    /// Health, ammo and amount, and then the project's own.
    pub fn all_attributes(&self) -> impl Iterator<Item = &Attribute> {
        BUILT_IN.iter().chain(self.attributes.ordered())
    }

    pub fn attribute(&self, id: Id) -> Option<&Attribute> {
        self.attributes.get(id).or_else(|| BUILT_IN.iter().find(|attribute| attribute.id == id))
    }

    pub fn attribute_named(&self, name: &str) -> Option<&Attribute> {
        self.all_attributes().find(|attribute| attribute.name.trim().to_lowercase() == name.to_lowercase())
    }

    /// What to call an item or a built-in attribute, even if it is gone.
    pub fn name_of(&self, id: Id) -> String {
        let name = self.attribute(id).map(|attribute| attribute.name.clone()).or_else(|| self.title(id));
        name.unwrap_or_else(|| "something since deleted".to_owned())
    }

    /// The options that an entry's value picks from, if it is of a choice.
    pub fn options_of(&self, entry: Id) -> &[ChoiceOption] {
        match self.vocabulary.get(entry).and_then(|it| it.kind.variable()).map(|it| it.ty()) {
            Some(Type::Choice(choice)) => self.choice_options(choice),
            _ => &[],
        }
    }

    /// An item's name, with an arrow's label, since several may join the same two states.
    pub fn full_name(&self, id: Id) -> String {
        match self.part(id) {
            Some(Part::Arrow(arrow)) => format!("{}: {}", self.name_of(id), arrow.label()),
            _ => self.name_of(id),
        }
    }

    pub fn option_name(&self, option: Id) -> Option<&str> {
        let mut options = self.vocabulary.iter().flat_map(|entry| entry.kind.options());
        options.find(|it| it.id == option).map(|it| it.name.as_str())
    }

    /// The weight as it is typed, if this is an arrow or a branch out of a chance node.
    pub(crate) fn chance_weight(&self, link: Id) -> Option<String> {
        match self.part(link)? {
            Part::Arrow(Arrow { trigger: Trigger::Chance { weight }, .. })
            | Part::Branch(Branch { answer: Answer::Weight(weight), .. }) => Some(weight),
            _ => None,
        }
    }

    pub fn remnants_on(&self, item: Id) -> Vec<&Remnant> {
        let mut remnants = self.remnants.ordered();
        remnants.retain(|remnant| remnant.item == item);
        remnants
    }
}
