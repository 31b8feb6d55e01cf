//! The one table of all that the sandbox senses, tells and does.

use super::{Parameter, Row, Shape};
use crate::{Field, Type};

/// Makes an enum with a variant for each row.
macro_rules! table {
    ($(#[$doc:meta])* $table:ident { $($variant:ident: $($name:literal)|+, $shape:expr, $description:literal;)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $table {
            $(#[doc = $description] $variant,)+
        }

        impl $table {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn row(self) -> Row {
                match self {
                    $(Self::$variant => Row { names: &[$($name),+], shape: const { $shape }, description: $description },)+
                }
            }
        }
    };
}

const fn number(start: f32, unit: &'static str, most: Option<f32>) -> Shape {
    Shape::Number { start, unit, most }
}

const fn lasting(parameter: Option<Parameter>) -> Shape {
    Shape::Action { lasting: true, parameter, reports: None }
}

const fn needs(name: &'static str, ty: Type) -> Option<Parameter> {
    Some(Parameter { name, ty, required: true })
}

const fn may_take(name: &'static str, ty: Type) -> Option<Parameter> {
    Some(Parameter { name, ty, required: false })
}

const TARGET: Option<Parameter> = may_take("target", Type::Entity);

/// A body's health when unhurt.
pub const FULL_HEALTH: f32 = 100.0;
/// The shots in a loaded gun.
pub const FULL_AMMO: u32 = 12;
/// The distance to an enemy when there is none.
pub const FAR_AWAY: f32 = 1000.0;

table! {
    /// A value that the sandbox writes before every tick.
    Sense {
        SeesEnemy: "sees_enemy" | "enemy", Shape::Flag, "An enemy is in its cone of sight, with no wall between.";
        Enemy: "enemy", Shape::Entity, "The nearest enemy that it sees, or none.";
        EnemyDistance: "enemy_distance", number(FAR_AWAY, "m", None),
            "How far away the enemy that it sees is, or else the nearest living one.";
        EnemyPosition: "enemy_position", Shape::Point, "Where it last saw an enemy.";
        InLight: "in_light", Shape::Flag, "The enemy that it sees stands in the light of a lamp.";
        Sound: "sound", Shape::Flag, "It has heard a noise in the last 3 seconds.";
        NoisePosition: "noise_position", Shape::Point, "Where the last noise came from.";
        Health: "health", number(FULL_HEALTH, "", Some(FULL_HEALTH)), "100 when unhurt, 0 when dead.";
        LowHealth: "low_health", Shape::Flag, "Its health is below 30.";
        Dead: "dead", Shape::Flag, "Its health is 0. It cannot see, hear or move until it respawns.";
        HitFrom: "hit_from", Shape::Point, "Where the last attacker stood.";
        Ammo: "ammo", number(FULL_AMMO as f32, "", Some(FULL_AMMO as f32)), "The shots left in its gun.";
        Position: "position", Shape::Point, "Where it stands.";
        Home: "home", Shape::Point, "Where it started.";
    }
}

table! {
    /// Records that the sandbox writes before every tick, nearest first.
    List {
        Enemies: "enemies", Shape::List(BODIES), "The enemies that it sees.";
        Allies: "allies", Shape::List(BODIES), "The other living agents of its team.";
        Piles: "piles", Shape::List(&[Column::Thing, Column::Distance, Column::Amount, Column::Position]),
            "The piles in the scene, empty ones too.";
    }
}

const BODIES: &[Column] = &[Column::Thing, Column::Distance, Column::Health, Column::Position];

/// What the sandbox can say of each thing in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Thing,
    Distance,
    Health,
    Amount,
    Position,
}

impl Column {
    /// Numbers bind by name. A thing is only one entity and has only one position, whatever they are called.
    pub fn bound_to(field: &Field) -> Option<Self> {
        let all = [Self::Thing, Self::Distance, Self::Health, Self::Amount, Self::Position];
        all.into_iter().find(|column| {
            let (name, ty, _) = column.parts();
            ty == field.ty && (ty != Type::Number || name == field.name)
        })
    }

    pub(super) fn field(self) -> Field {
        let (name, ty, unit) = self.parts();
        Field { unit: unit.to_owned(), ..Field::new(name, ty) }
    }

    fn parts(self) -> (&'static str, Type, &'static str) {
        match self {
            Self::Thing => ("thing", Type::Entity, ""),
            Self::Distance => ("distance", Type::Number, "m"),
            Self::Health => ("health", Type::Number, ""),
            Self::Amount => ("amount", Type::Number, ""),
            Self::Position => ("position", Type::Point, ""),
        }
    }
}

table! {
    /// Something that the sandbox tells an agent.
    Event {
        Noise: "noise", Shape::Event(&[Sense::NoisePosition]), "It heard an enemy's footsteps, a shot or a thrown stone.";
        Hit: "hit", Shape::Event(&[Sense::HitFrom]), "It was shot or struck.";
    }
}

table! {
    /// Something that a body in the sandbox can do.
    Action {
        Patrol: "patrol", lasting(None), "Keeps walking its route, or with none stands at its post. Fails if there is no way.";
        PatrolLeg: "patrol_leg", lasting(None), "Walks to the next point of its route. Fails if there is no way there.";
        MoveTo: "move_to", lasting(needs("point", Type::Point)), "Walks to a point. Fails if there is no way there.";
        GoTo: "go_to" | "move_to" | "walk_to", lasting(needs("target", Type::Entity)),
            "Walks up to a body or a pile. Fails if it is none, or there is no way there.";
        Gather: "gather" | "collect" | "harvest", lasting(may_take("pile", Type::Entity)),
            "Walks to a pile, or else the nearest that is not empty, and takes one from it. Fails if it is empty.";
        Wander: "wander", lasting(may_take("near", Type::Point)), "Strolls about at random, for as long as it is left to.";
        LookAround: "look_around", lasting(None), "Stands and looks to both sides, for 4 seconds.";
        Chase: "chase", lasting(TARGET),
            "Keeps running after the enemy, or to where it just saw or heard one. Fails if there is no way there.";
        Flank: "flank", lasting(TARGET), "Runs a few metres round to the enemy's side. Fails if there is no room.";
        Flee: "flee" | "retreat", lasting(TARGET), "Keeps running away from the enemy.";
        TakeCover: "take_cover", lasting(TARGET), "Runs to a place that the enemy cannot see. Fails if none is near.";
        FindCover: "find_cover", Shape::Action { lasting: true, parameter: TARGET, reports: Some("cover") },
            "Hands back a near point that the enemy cannot see. Fails if there is none.";
        Heal: "heal", lasting(None), "Runs to the nearest health pack. Fails if it can reach none.";
        Attack: "attack", lasting(TARGET), "Keeps fighting the enemy: closes in, shoots and reloads.";
        Aim: "aim", lasting(TARGET), "Keeps facing the enemy. Hold it while moving.";
        Shoot: "shoot", lasting(TARGET), "Aims and fires one shot. Fails with no ammo or no enemy in sight.";
        Melee: "melee" | "swing" | "slam", lasting(TARGET), "Strikes one blow. Fails if no enemy is within 2 m.";
        Reload: "reload", lasting(None), "Fills its gun, in 1.5 seconds.";
        Respawn: "respawn" | "spawn", lasting(None), "After 2 seconds, comes back where it started, with full health and ammo.";
        Say: "say", Shape::Action { lasting: false, parameter: needs("text", Type::Text), reports: None },
            "Shows a speech bubble.";
    }
}
