use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de};

use super::by_id::{ById, SavedItem};
use super::scalars::{Number, is_default};
use crate::scene::{Cell, Ground, Position, Post, Prop, PropKind, Scene, SceneAgent};
use crate::{Id, Order};

const FLOOR: char = '.';
const WALL: char = '#';

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a scene")]
#[schemars(rename = "Scene")]
pub(super) struct SavedScene {
    name: String,
    order: i64,
    ground: SavedGround,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    player: Option<SavedPost>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    agents: ById<SavedAgent>,
    #[serde(default, skip_serializing_if = "ById::is_empty")]
    props: ById<SavedProp>,
}

/// A picture of the plan: a line of text for each row, and a character for each cell.
pub(super) struct SavedGround(Ground);

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a post")]
#[schemars(rename = "Post")]
struct SavedPost {
    at: SavedPosition,
    #[serde(default, skip_serializing_if = "is_default")]
    facing: Number,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    route: Vec<SavedPosition>,
}

type SavedPosition = [Number; 2];

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "an agent")]
#[schemars(rename = "Agent")]
struct SavedAgent {
    name: String,
    order: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    brain: Option<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    team: String,
    post: SavedPost,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a prop")]
#[schemars(rename = "Prop")]
struct SavedProp {
    kind: SavedPropKind,
    order: i64,
    at: SavedPosition,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "PropKind")]
enum SavedPropKind {
    Health,
    Ammo,
    Lamp,
    Pile,
}

impl SavedItem for SavedScene {
    type Item = Scene;

    fn of(Scene { id: _, order, name, ground, player, agents, props }: &Scene) -> Self {
        Self {
            name: name.clone(),
            order: order.0,
            ground: SavedGround(ground.clone()),
            player: player.as_ref().map(SavedPost::of),
            agents: ById::of(agents),
            props: ById::of(props),
        }
    }

    fn into_item(self, id: Id) -> Scene {
        Scene {
            id,
            order: Order(self.order),
            name: self.name,
            ground: self.ground.0,
            player: self.player.map(SavedPost::into_post),
            agents: self.agents.into_table(),
            props: self.props.into_table(),
        }
    }
}

impl SavedItem for SavedAgent {
    type Item = SceneAgent;

    fn of(SceneAgent { id: _, order, name, brain, team, post }: &SceneAgent) -> Self {
        Self { name: name.clone(), order: order.0, brain: *brain, team: team.clone(), post: SavedPost::of(post) }
    }

    fn into_item(self, id: Id) -> SceneAgent {
        let Self { name, order, brain, team, post } = self;
        SceneAgent { id, order: Order(order), name, brain, team, post: post.into_post() }
    }
}

impl SavedItem for SavedProp {
    type Item = Prop;

    fn of(Prop { id: _, order, kind, at }: &Prop) -> Self {
        let kind = match kind {
            PropKind::Health => SavedPropKind::Health,
            PropKind::Ammo => SavedPropKind::Ammo,
            PropKind::Lamp => SavedPropKind::Lamp,
            PropKind::Pile => SavedPropKind::Pile,
        };
        Self { kind, order: order.0, at: saved(at) }
    }

    fn into_item(self, id: Id) -> Prop {
        let kind = match self.kind {
            SavedPropKind::Health => PropKind::Health,
            SavedPropKind::Ammo => PropKind::Ammo,
            SavedPropKind::Lamp => PropKind::Lamp,
            SavedPropKind::Pile => PropKind::Pile,
        };
        Prop { id, order: Order(self.order), kind, at: position(self.at) }
    }
}

impl SavedPost {
    fn of(Post { at, facing, route }: &Post) -> Self {
        Self { at: saved(at), facing: Number(*facing), route: route.iter().map(saved).collect() }
    }

    fn into_post(self) -> Post {
        Post { at: position(self.at), facing: self.facing.0, route: self.route.into_iter().map(position).collect() }
    }
}

fn saved(position: &Position) -> SavedPosition {
    [Number(position.x), Number(position.y)]
}

fn position([x, y]: SavedPosition) -> Position {
    Position::new(x.0, y.0)
}

impl Serialize for SavedGround {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let character = |x, y| match self.0.cell(x, y) {
            Cell::Floor => FLOOR,
            Cell::Wall => WALL,
        };
        serializer
            .collect_seq((0..self.0.height()).map(|y| String::from_iter((0..self.0.width()).map(|x| character(x, y)))))
    }
}

impl<'de> Deserialize<'de> for SavedGround {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ground_of(&Vec::<String>::deserialize(deserializer)?).map(Self).map_err(de::Error::custom)
    }
}

fn ground_of(rows: &[String]) -> Result<Ground, String> {
    let width = rows.first().map_or(0, |row| row.chars().count());
    let mut ground =
        Ground::new(width, rows.len()).map_err(|error| error.to_string().trim_end_matches('.').to_owned())?;
    for (y, row) in (0..).zip(rows) {
        let fault = |what: String| format!("Row {} of this ground {what}", y + 1);
        if row.chars().count() != width {
            return Err(fault(format!("has {} cells. Give it {width}, like the first", row.chars().count())));
        }
        for (x, character) in (0..).zip(row.chars()) {
            match character {
                FLOOR => {}
                WALL => ground.set(x, y, Cell::Wall),
                other => {
                    return Err(fault(format!("has {other:?} in it. Use '{FLOOR}' for floor and '{WALL}' for wall")));
                }
            }
        }
    }
    Ok(ground)
}
