//! Kinds of object that most games have. They are ordinary data once they are in a project.

use crate::base::{Id, unused_name};
use crate::data::Project;
use crate::data::graph::Tint;
use crate::data::scene::{Attribute, Bulk, Fixture, Impact, Kind, Level, Nature, Party, Use};
use crate::edit::Edit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    HealthPack,
    AmmoBox,
    Pile,
    Store,
    Lamp,
    Door,
    Cover,
    Marker,
}

impl Preset {
    pub const ALL: [Self; 8] =
        [Self::HealthPack, Self::AmmoBox, Self::Pile, Self::Store, Self::Lamp, Self::Door, Self::Cover, Self::Marker];

    fn words(self) -> (&'static str, &'static str, Option<Tint>, &'static str) {
        match self {
            Self::HealthPack => ("Health pack", "first aid", Some(Tint::Red), "Heals whoever touches it."),
            Self::AmmoBox => ("Ammo box", "box", Some(Tint::Yellow), "Fills the gun of whoever touches it."),
            Self::Pile => ("Pile", "stack", Some(Tint::Yellow), "Something to gather."),
            Self::Store => ("Store", "warehouse", Some(Tint::Blue), "Takes all that its user carries."),
            Self::Lamp => ("Lamp", "sun", Some(Tint::Yellow), "Lights the floor around it."),
            Self::Door => (
                "Door",
                "door",
                Some(Tint::Orange),
                "It opens for whoever comes near, or is a wall until it is opened.",
            ),
            Self::Cover => ("Cover", "shield", None, "A low wall. It stops shots at whoever is just behind it."),
            Self::Marker => ("Marker", "pin", Some(Tint::Blue), "A place for brains to find by its tag."),
        }
    }

    pub fn name(self) -> &'static str {
        self.words().0
    }

    pub fn description(self) -> &'static str {
        self.words().3
    }

    /// The project's kind of object with this preset's name.
    pub fn namesake(self, project: &Project) -> Option<&Kind> {
        project.kinds.iter().find(|kind| kind.name == self.name() && kind.fixture().is_some())
    }

    /// The project's own version of it, or else a new kind with the edit that adds it.
    pub fn adopt(self, project: &Project) -> (Id, Option<Edit>) {
        let kind = self.kind(project);
        self.namesake(project).map_or((kind.id, Some(Edit::PutKind(kind))), |own| (own.id, None))
    }

    pub fn kind(self, project: &Project) -> Kind {
        let taking = |name, seconds, attribute, amount| {
            let less = Impact::Add { attribute: Attribute::AMOUNT, amount: -1.0 }.on(Party::Second);
            Use::new(name, seconds, vec![Impact::Add { attribute, amount }.on(Party::First), less])
        };
        let refilled = |seconds, offer| Fixture { refills: Some(seconds), offer: Some(offer), ..Fixture::default() };
        let pick_up = |name, attribute| refilled(10.0, Use { by_touch: true, ..taking(name, 0.0, attribute, 100.0) });
        let fixture = match self {
            Self::HealthPack => pick_up("heal", Attribute::HEALTH),
            Self::AmmoBox => pick_up("restock", Attribute::AMMO),
            Self::Pile => refilled(40.0, Use { seats: 3, ..taking("gather", 1.0, Attribute::AMOUNT, 1.0) }),
            Self::Store => {
                let unload =
                    Use::new("unload", 0.5, vec![Impact::HandOver { attribute: Attribute::AMOUNT }.on(Party::First)]);
                Fixture { offer: Some(Use { seats: 3, ..unload }), ..Fixture::default() }
            }
            Self::Lamp => Fixture { light: 4.0, ..Fixture::default() },
            Self::Door => {
                let offer = Some(Use::new("open", 0.5, vec![Impact::Open.on(Party::Second)]));
                Fixture { bulk: Bulk::Door, offer, ..Fixture::default() }
            }
            Self::Cover => Fixture { bulk: Bulk::Cover, ..Fixture::default() },
            Self::Marker => Fixture::default(),
        };
        let (name, icon, tint, description) = self.words();
        let name = unused_name(name, |name| project.kinds.iter().any(|kind| kind.name == name));
        let stock = [(Self::Pile, 3.0), (Self::Store, 0.0)].into_iter().filter(|(preset, _)| *preset == self);
        let stock = stock.map(|(_, start)| Level { attribute: Attribute::AMOUNT, start, drift: 0.0 });
        let (icon, description, levels) = (icon.to_owned(), description.to_owned(), Vec::from_iter(stock));
        Kind { icon, tint, description, levels, ..Kind::new(name, project.kinds.next_order(), Nature::Object(fixture)) }
    }
}
