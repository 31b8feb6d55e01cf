//! The one table of all that the sandbox senses, tells and does.

use super::{Needs, Offer, Parameter, Row, Shape};
use crate::data::Type;
use crate::data::scene::{FULL_AMMO, FULL_HEALTH};

/// Makes an enum with a variant for each row. A row is its names and shape, then what narrows it if anything does,
/// what it means, and what a game must do to provide it.
macro_rules! table {
    ($(#[$doc:meta])* $table:ident {$(
        $variant:ident: $($name:literal)|+, $shape:expr, $(tag $tag:literal,)? $(of $needs:ident,)?
            => $description:literal $in_game:literal;
    )+}) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $table {
            $(#[doc = $description] $variant,)+
        }

        impl $table {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn row(self) -> Row {
                match self {
                    $(Self::$variant => Row {
                        offer: Offer::$table(self),
                        names: &[$($name),+],
                        shape: const { $shape },
                        tag: None$(.or(Some($tag)))?,
                        needs: None$(.or(Some(Needs::$needs)))?,
                        description: $description,
                        in_game: $in_game,
                    },)+
                }
            }
        }
    };
}

const fn number(start: f32, unit: &'static str, most: Option<f32>) -> Shape {
    Shape::Number { start, unit, most }
}

const fn lasting(parameters: &'static [Parameter]) -> Shape {
    Shape::Action { lasting: true, parameters, reports: None }
}

const fn instant(parameters: &'static [Parameter]) -> Shape {
    Shape::Action { lasting: false, parameters, reports: None }
}

const fn needs(name: &'static str, ty: Type) -> Parameter {
    Parameter { name, ty, required: true }
}

const fn may_take(name: &'static str, ty: Type) -> Parameter {
    Parameter { name, ty, required: false }
}

const TARGET: Parameter = may_take("target", Type::Entity);
const SPEED: Parameter = may_take("speed", Type::Number);
const DISTANCE: Parameter = may_take("distance", Type::Number);
const DAMAGE: Parameter = may_take("damage", Type::Number);
const REACH: Parameter = may_take("reach", Type::Number);
const BLOW: &[Parameter] = &[TARGET, DAMAGE, REACH, may_take("warning", Type::Number)];
const VALUE: Parameter = needs("value", Type::Number);
/// The distance to, and the time since, what was never seen.
pub const FAR_AWAY: f32 = 1000.0;

table! {
    /// A value that the sandbox writes before every tick.
    Sense {
        SeesEnemy: "sees_enemy" | "enemy", Shape::Flag,
            => "An enemy is in its cone of sight, with no wall between."
            "Test range, angle and a ray to each enemy, and wait out the reaction time.";
        Enemy: "enemy", Shape::Entity,
            => "The nearest enemy that it sees, or none." "Give that enemy's handle.";
        EnemyDistance: "enemy_distance", number(FAR_AWAY, "m", None),
            => "How far it is to where it sees or last saw an enemy; 1000 if it never has."
            "Measure to the last known position.";
        EnemyPosition: "enemy_position", Shape::Point,
            => "Where it last saw an enemy." "Keep the position from the last tick in which one was seen.";
        UnseenFor: "unseen_for", number(FAR_AWAY, "s", None),
            => "The time since it last saw an enemy; 1000 if it never has." "Keep the time of the last sighting.";
        InLight: "in_light", Shape::Flag,
            => "The enemy that it sees stands in the light." "Sample the light where that enemy stands.";
        Sees: "sees_any", Shape::Flag, tag "",
            => "It sees something with the tag." "As for enemies, over the things with the tag.";
        Nearest: "nearest_seen", Shape::Entity, tag "",
            => "The nearest thing with the tag that it sees, or none." "Give that thing's handle.";
        NearestDistance: "nearest_distance", number(FAR_AWAY, "m", None), tag "",
            => "How far away the nearest thing with the tag that it sees is; else 1000." "Measure to that thing.";
        Sound: "sound", Shape::Flag,
            => "It has heard a noise in the last 3 seconds." "Keep the time of the last noise heard.";
        NoisePosition: "noise_position", Shape::Point,
            => "Where the last noise came from." "Send it with the noise event.";
        Health: "health", number(FULL_HEALTH, "", Some(FULL_HEALTH)),
            => "Its health: 0 when dead, and for a plain body 100 when unhurt." "Copy the character's health.";
        LowHealth: "low_health", Shape::Flag,
            => "Its health is below 30% of full." "Compare its health with its greatest.";
        Dead: "dead", Shape::Flag,
            => "It has died. It cannot see, hear or move until it respawns." "Keep ticking the agent while it is dead.";
        HitFrom: "hit_from", Shape::Point,
            => "Where the last attacker stood." "Send it with the hit event.";
        HighComing: "high_coming", Shape::Flag,
            => "The enemy that it sees is winding up a high blow at it." "Read that enemy's attack, while it winds up.";
        MiddleComing: "middle_coming", Shape::Flag,
            => "The enemy that it sees is winding up a middle blow at it." "Read that enemy's attack, while it winds up.";
        LowComing: "low_coming", Shape::Flag,
            => "The enemy that it sees is winding up a low blow at it." "Read that enemy's attack, while it winds up.";
        Ammo: "ammo", number(FULL_AMMO, "", Some(FULL_AMMO)),
            => "The shots left in its gun." "Copy the weapon's count.";
        Carrying: "carrying", number(0.0, "", None),
            => "The amount that it has gathered and not handed over." "Count what the character holds.";
        Attribute: "attribute", number(0.0, "", None), of Attribute,
            => "One of its own attributes." "Keep the number on the character, let it drift, and clamp it.";
        Myself: "myself", Shape::Entity,
            => "Its own handle." "Write it once, when the agent is made.";
        Position: "position", Shape::Point,
            => "Where it stands." "Copy the character's position.";
        Home: "home", Shape::Point,
            => "Where it started." "Write it once, when the agent is made.";
        Progress: "route_progress", number(0.0, "m", None),
            => "How far it has come in following its route, over all laps."
            "Project the character onto the spline, and count laps.";
        InCover: "in_cover", Shape::Flag,
            => "A wall or cover is between it and where it believes the enemy to be." "Cast a low ray to that place.";
        InZone: "in_zone", Shape::Flag, tag "",
            => "It stands in a zone with the tag." "Track the trigger volumes that it overlaps.";
        Population: "population", number(0.0, "", None), tag "",
            => "How many things with the tag are alive in the whole scene." "Keep a count for each tag.";
        Average: "average", number(0.0, "", None), tag "player", of Attribute,
            => "The mean of an attribute over all in the scene with the tag, such as the player's health; with none, 0."
            "Read it from each character with the tag, dead or alive.";
        TeamValue: "team_value", Shape::Any,
            => "What its team last shared under this name. It may be of any type."
            "Keep one value for each team, and copy it to each member.";
        HasToken: "has_token", Shape::Flag,
            => "It holds a token that it has claimed." "True while it is among the first in a token's queue.";
    }
}

table! {
    /// Records that the sandbox writes before every tick, nearest first.
    List {
        Enemies: "enemies", Shape::List(BODIES),
            => "The enemies that it sees." "Gather what passes the sight test, and sort it by distance.";
        Allies: "allies", Shape::List(BODIES),
            => "The other living bodies of its team, seen or not." "List the team, and sort it by distance.";
        Seen: "things_seen", Shape::List(&["thing", "distance", "position"]), tag "",
            => "The bodies and objects with the tag that it sees." "As for enemies, over the things with the tag.";
        Everything: "all_things", Shape::List(&["thing", "distance", "position"]), tag "",
            => "All in the scene that has the tag, seen or not, and zones too." "Keep a registry for each tag.";
        Piles: "piles", Shape::List(&["thing", "distance", "amount", "position"]), tag "pile",
            => "The piles in the scene, empty ones too." "Keep a registry of them.";
        Uses: "uses", Shape::List(&["thing", "distance", "duration", "free"]), tag "",
            => "What the objects that are not empty advertise. An attribute's column is what the use would add to it."
            "Have each smart object publish its duration and effects.";
    }
}

const BODIES: &[&str] = &["thing", "distance", "health", "position"];

table! {
    /// Something that the sandbox tells an agent.
    Event {
        Noise: "noise", Shape::Event(&[Sense::NoisePosition]),
            => "It heard an enemy's footsteps, a shot or a thrown stone."
            "Post it to all within the noise's range, which walls shorten.";
        Hit: "hit", Shape::Event(&[Sense::HitFrom]),
            => "It was shot or struck." "Post it when damage lands.";
        Blocked: "blocked", Shape::Event(&[]),
            => "It has blocked a blow." "Post it to the defender when a blow meets its block.";
        EnteredZone: "entered_zone", Shape::Event(&[]), tag "",
            => "It has walked into a zone with the tag." "Post it when a trigger volume is entered.";
        LeftZone: "left_zone", Shape::Event(&[]), tag "",
            => "It has walked out of a zone with the tag." "Post it when a trigger volume is left.";
    }
}

table! {
    /// Something that an agent in the sandbox can do.
    Action {
        Patrol: "patrol", lasting(&[SPEED]),
            => "Keeps walking its route, or with none stands at its post. Fails if there is no way."
            "Path to each point in turn, and remember which is next.";
        PatrolLeg: "patrol_leg", lasting(&[SPEED]),
            => "Walks to the next point of its route. Fails if there is no way there." "Path to one point, and report.";
        FollowRoute: "follow_route" | "follow_spline", lasting(const { &[SPEED, may_take("offset", Type::Number)] }),
            => "Runs along its route or spline without stopping, an offset to its right. Done at the end, if it has one."
            "Steer at a point a little further along the spline.";
        MoveTo: "move_to", lasting(const { &[needs("point", Type::Point), SPEED] }),
            => "Walks to a point. Fails if there is no way there." "Path there, and again when the way is blocked.";
        GoTo: "go_to" | "move_to" | "walk_to", lasting(const { &[needs("target", Type::Entity), SPEED] }),
            => "Walks up to a body, an object or a zone. Fails if it is none, or there is no way there."
            "Path to the entity, and follow it if it moves.";
        Visit: "visit", lasting(&[SPEED]), tag "",
            => "Walks up to the nearest thing or zone with the tag. Fails if there is none, or no way there."
            "Look up the nearest with the tag, and path to it.";
        Wander: "wander", lasting(const { &[may_take("near", Type::Point), SPEED] }),
            => "Strolls about at random, for as long as it is left to." "Path to one random near point after another.";
        LookAround: "look_around", lasting(&[]),
            => "Stands and looks to both sides, for 4 seconds." "Play the animation, with the cone of sight following.";
        FollowLeader: "follow_leader" | "follow", lasting(&[TARGET, DISTANCE, SPEED]), tag "leader",
            => "Keeps behind the target, or else the nearest body with the tag. Fails if there is none, or no way."
            "Path to a place behind the leader, and slow down near it.";
        Flock: "flock",
            lasting(const { &[
                may_take("separation", Type::Number), may_take("alignment", Type::Number),
                may_take("cohesion", Type::Number), SPEED,
            ] }), tag "",
            => "Keeps moving with the allies that it sees, or those with the tag. Held, it bends any other movement."
            "Add the three weighted steering forces to the character's velocity.";
        Chase: "chase", lasting(&[TARGET, DISTANCE, SPEED]),
            => "Keeps running after the target, or to where it last saw or heard it. Fails if there is no way there."
            "Path to the last known position.";
        Flank: "flank", lasting(const { &[TARGET, may_take("angle", Type::Number), SPEED] }),
            => "Runs round to the target's side. Fails if there is no room."
            "Find a point at that angle with a line of fire, and path to it.";
        Flee: "flee" | "retreat", lasting(&[TARGET, SPEED]),
            => "Keeps running away from the target." "Path to open ground away from it.";
        TakeCover: "take_cover", lasting(&[TARGET, SPEED]),
            => "Runs behind cover, or out of the target's sight. Fails if there is no such place near."
            "Score the free cover points, and path to the best.";
        FindCover: "find_cover", Shape::Action { lasting: true, parameters: &[TARGET], reports: Some("cover") },
            => "Hands back a near point behind cover or out of the target's sight. Fails if there is none."
            "Score the free cover points, and report the best.";
        Use: "use_object" | "use", lasting(&[TARGET, SPEED]), tag "",
            => "Walks to the target, or the nearest object with the tag, waits its turn and uses it. Fails if it is empty."
            "Reserve a seat, path there, wait out the duration, and apply the effects.";
        Gather: "gather" | "collect" | "harvest", lasting(const { &[may_take("pile", Type::Entity), SPEED] }), tag "pile",
            => "Uses a pile, or else the nearest that is not empty. Fails if it is empty." "Path to the pile, take from it, and report.";
        Heal: "heal", lasting(&[SPEED]),
            => "Runs to the nearest object that gives health, and uses it. Fails if it can reach none."
            "Path to the nearest health pack, use it, and report.";
        Attack: "attack", lasting(&[TARGET]),
            => "Keeps fighting the target: closes in, shoots and reloads." "Run the character's own combat routine.";
        Aim: "aim" | "face", lasting(&[TARGET]),
            => "Keeps facing the target. Hold it while moving." "Turn the upper body, apart from the legs.";
        Shoot: "shoot", lasting(&[TARGET, DAMAGE]),
            => "Aims and fires one shot. Fails with no ammo or no target in sight." "Fire within the spread, and report.";
        Miss: "miss", lasting(&[TARGET]),
            => "Fires one shot just past the target, which harms nobody. Fails as a shot does."
            "Fire at a point beside the target, where the player will see it.";
        Melee: "melee" | "swing", lasting(&[TARGET, DAMAGE, REACH]),
            => "Strikes one blow. Fails if the target is out of reach, which is 2 m unless given."
            "Play the attack, and test the reach when it lands.";
        StrikeHigh: "strike_high", lasting(BLOW),
            => "Shows a high blow for 0.5 s, or its warning, then strikes. Fails if it is blocked or out of reach."
            "Play the wind-up. As it lands, test the reach and the line that the target blocks.";
        StrikeMiddle: "strike_middle", lasting(BLOW),
            => "Shows a middle blow for 0.5 s, or its warning, then strikes. Fails if it is blocked or out of reach."
            "Play the wind-up. As it lands, test the reach and the line that the target blocks.";
        StrikeLow: "strike_low", lasting(BLOW),
            => "Shows a low blow for 0.5 s, or its warning, then strikes. Fails if it is blocked or out of reach."
            "Play the wind-up. As it lands, test the reach and the line that the target blocks.";
        BlockHigh: "block_high", lasting(&[]),
            => "Keeps blocking high blows. Hold it while doing something else." "Keep the line on the character.";
        BlockMiddle: "block_middle", lasting(&[]),
            => "Keeps blocking middle blows. Hold it while doing something else." "Keep the line on the character.";
        BlockLow: "block_low", lasting(&[]),
            => "Keeps blocking low blows. Hold it while doing something else." "Keep the line on the character.";
        Slam: "slam", lasting(&[DAMAGE, REACH]),
            => "Shows a ring for a second, then strikes every enemy inside it." "Telegraph the area, then damage it.";
        Charge: "charge", lasting(&[TARGET, DAMAGE, SPEED]),
            => "Shows a line, then dashes along it and strikes whom it meets. Fails if it runs into a wall."
            "Telegraph the line, move without steering, and test each contact.";
        Reload: "reload", lasting(&[]),
            => "Fills its gun, in 1.5 seconds." "Play the reload, and report.";
        Respawn: "respawn" | "spawn", lasting(&[]),
            => "After 2 seconds, comes back where it started, with its attributes as they began."
            "Reset the character, and keep its agent.";
        Say: "say", instant(const { &[needs("text", Type::Text)] }),
            => "Shows a speech bubble." "Play a bark, or show the text.";
        SetAttribute: "set_attribute", instant(&[VALUE, TARGET]), of Attribute,
            => "Sets an attribute of itself, or of the target." "Write the number after all agents have ticked.";
        ChangeAttribute: "change_attribute", instant(const { &[needs("by", Type::Number), TARGET] }), of Attribute,
            => "Adds to an attribute of itself, or of the target." "Add the number after all agents have ticked.";
        Breed: "breed", instant(&[]),
            => "Has one offspring beside it, which inherits its settings. Those with a range mutate."
            "Make an agent of the same brain, and set each setting from the parent's, with some noise.";
        Shout: "shout", instant(&[]), of Event,
            => "Posts the event, with any arguments, to the allies in earshot."
            "Queue the event for each ally in range, to post before its next tick.";
        Share: "share_value", instant(&[VALUE]), of TeamValue,
            => "Sets a value for its whole team. The argument may be of any type."
            "Write the team's value after all agents have ticked.";
        Contribute: "add_to_team", instant(const { &[needs("by", Type::Number)] }), of TeamValue,
            => "Adds to a number that its team shares." "Add to the team's value after all agents have ticked.";
        ClaimToken: "claim_token", lasting(const { &[needs("limit", Type::Number)] }),
            => "Queues for one of its team's tokens, and keeps it. Hold it, and wait until has_token."
            "Keep a queue for each team and action. Add on start, and remove on cancel, after all have ticked.";
        OpenDoor: "open_door", instant(&[TARGET]), tag "",
            => "Opens the target, or else every door with the tag." "Open it, and update the navigation data.";
        ShutDoor: "shut_door", instant(&[TARGET]), tag "",
            => "Shuts the target, or else every door with the tag, once nobody stands in it."
            "Shut it, and have paths through it found again.";
        Spawn: "spawn_agent", instant(const { &[may_take("point", Type::Point)] }), tag "", of Kind,
            => "Adds a body or an object: at the point, or else at something with the tag, or else beside itself."
            "Instantiate the prefab, and make and start its agent.";
        Remove: "remove_agent", instant(&[TARGET]), tag "",
            => "Takes the target out of the scene, or else all with the tag, or else itself."
            "Stop its agent, and destroy the character.";
        Order: "give_order", instant(&[TARGET]), tag "", of Event,
            => "Posts the event, with any other arguments, to the target or else to all with the tag, however far."
            "Queue the event for each, to post before its next tick.";
        Adjust: "change_setting", instant(&[VALUE, TARGET]), tag "", of Setting,
            => "Changes a setting of the target, or else of all with the tag." "Call set on each of those agents.";
        Blend: "blend_variants", instant(const { &[needs("share", Type::Number), TARGET] }), tag "",
            => "Moves the target, or else all with the tag, between two variants: 0 is the first, and 1 the second."
            "Call blend on each of those agents.";
    }
}
