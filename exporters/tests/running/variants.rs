//! One brain with other settings.

use wits_exporters::Names;
use wits_model::VariantValue::{Between, Flag, Number, Point};
use wits_model::{Edit, Entry, EntryKind, Order, Range, Variable, VariantValue};
use wits_runtime::{Crowd, InputError, Program, Value};
use wits_sketch::{Sketch, machine};

use crate::game::{Game, bytes, load};

fn plain() -> Sketch {
    let reads = "A > B: gap > alarm + pace + luck + post.x and bold and liked == snow";
    let sketch = machine(&["A", "B", reads, "A >: on go | steps tries = random(0, 1)"]);
    let liked = Variable::Choice { choice: sketch.id("Sky"), default: None };
    (sketch.entry("pace", EntryKind::Setting(Variable::number(2.0))))
        .entry("luck", EntryKind::Setting(Variable::number(7.0)))
        .entry("bold", EntryKind::Setting(Variable::Flag(false)))
        .entry("post", EntryKind::Setting(Variable::Point([0.0; 3])))
        .entry("liked", EntryKind::Setting(liked))
}

fn graded() -> Sketch {
    let sketch = plain();
    let snow = VariantValue::Option(sketch.project.vocabulary.get(sketch.id("Sky")).unwrap().kind.options()[2].id);
    let post = Point { x: 4.0, y: 0.0, z: -8.0 };
    (sketch.variant("Rookie", &[("alarm", Number(50.0)), ("pace", Number(1.0))]))
        .variant("Veteran", &[("alarm", Number(30.0)), ("bold", Flag(true)), ("post", post), ("liked", snow)])
}

fn mixed() -> Sketch {
    let between = |min, max| Between(Range { min, max });
    (plain().variant("Mob", &[("alarm", between(20.0, 40.0)), ("pace", between(0.0, 1.0))]))
        .variant("Elite", &[("pace", between(10.0, 11.0))])
}

impl Game {
    fn becomes(&mut self, variant: &str) -> &mut Self {
        self.agent.set_variant(self.program.variant(variant).unwrap()).unwrap();
        self
    }

    fn numbers<const N: usize>(&self, names: [&str; N]) -> [f32; N] {
        names.map(|name| self.get(name).as_number().unwrap())
    }
}

#[test]
fn a_variant_writes_every_setting_that_any_variant_mentions_and_no_other() {
    let mut game = Game::new(&graded());
    assert_eq!(game.set("luck", 9.0).becomes("Rookie").numbers(["alarm", "pace", "luck"]), [50.0, 1.0, 9.0]);
    assert_eq!(game.set("gap", 99.0).start(), "+A");
    assert_eq!(game.becomes("Veteran").numbers(["alarm", "pace", "luck"]), [30.0, 2.0, 9.0]);
    assert_eq!(game.tick(0.1), "-A, +B");
    game.agent.set_variant(None).unwrap();
    assert_eq!((game.numbers(["alarm", "pace", "luck"]), game.get("bold")), ([10.0, 2.0, 9.0], false.into()));
}

#[test]
fn a_blend_moves_numbers_and_points_evenly_and_switches_the_rest_at_a_half() {
    let mut game = Game::new(&graded());
    let mut at = |share: f32| {
        game.agent.blend(game.program.variant("Rookie"), game.program.variant("Veteran"), share).unwrap();
        ["alarm", "pace", "post", "bold", "liked"].map(|name| game.get(name))
    };
    assert_eq!(at(0.25), [45.0.into(), 1.25.into(), [1.0, 0.0, -2.0].into(), false.into(), Value::Choice(0)]);
    assert_eq!(at(0.5), [40.0.into(), 1.5.into(), [2.0, 0.0, -4.0].into(), true.into(), Value::Choice(2)]);
    assert_eq!([-1.0, f32::NAN, f32::NEG_INFINITY].map(&mut at), [at(0.0); 3]);
    assert_eq!([2.0, f32::INFINITY].map(&mut at), [at(1.0); 2]);
}

#[test]
fn a_crowd_spreads_evenly_over_each_range_and_apart_in_two() {
    let program = load(&mixed());
    let mut crowd = Crowd::new(&program.brains().next().unwrap());
    (0..4000).for_each(|seed| _ = crowd.add(seed));
    let allocations = allocation_counter::measure(|| {
        crowd.iter_mut().for_each(|mut member| member.set_variant(program.variant("Mob")).unwrap());
    });
    assert_eq!(allocations.count_total, 0);
    let mut cells = [[0; 4]; 4];
    for member in crowd.iter() {
        let [alarm, pace] = ["alarm", "pace"].map(|it| member.get(program.value(it).unwrap()).as_number().unwrap());
        assert!((20.0..=40.0).contains(&alarm) && (0.0..=1.0).contains(&pace));
        cells[(((alarm - 20.0) / 5.0) as usize).min(3)][(pace * 4.0) as usize] += 1;
    }
    // Ids are random, so this is six standard deviations wide.
    assert!(cells.as_flattened().iter().all(|count| (158..=342).contains(count)), "{cells:?}");
}

#[test]
fn an_agent_keeps_its_place_in_a_range_through_draws_saves_and_edits() {
    let sketch = mixed();
    let program = load(&sketch);
    let (mut game, mut twin) = (Game::seeded(&program, 5), Game::seeded(&program, 5));
    let first = game.becomes("Mob").numbers(["alarm", "pace"]);
    assert!((game.becomes("Elite").numbers(["pace"])[0] - 10.0 - first[1]).abs() < 1e-5);
    [&mut game, &mut twin].into_iter().for_each(|it| _ = it.on("go"));
    assert_eq!(game.get("tries"), twin.get("tries"));
    assert_eq!(game.reload().becomes("Mob").numbers(["alarm", "pace"]), first);

    let earlier = Entry::new("zeal", Order::nth(0), EntryKind::Setting(Variable::number(0.0)));
    game.program = Program::load_whole(&bytes(&sketch.edited([Edit::PutEntry(earlier)]), Names::Keep)).unwrap();
    game.agent.move_to(&game.program.brains().next().unwrap(), &mut game.output);
    assert_eq!(game.becomes("Elite").becomes("Mob").numbers(["alarm", "pace"]), first);
}

#[test]
fn values_keep_to_their_setting_s_range_and_misfits_are_left_out() {
    let high = Between(Range { min: 70.0, max: 90.0 });
    let misfits =
        [("pace", Flag(true)), ("gap", Number(3.0)), ("liked", VariantValue::Option(wits_model::Id::fresh()))];
    let sketch = plain().variant("Low", &[("alarm", Number(-5.0))]).variant("High", &[("alarm", high)]);
    let mut game = Game::new(&sketch.variant("Odd", &misfits));
    assert_eq!(game.becomes("Low").numbers(["alarm"]), [10.0]);
    assert_eq!(game.becomes("High").numbers(["alarm"]), [60.0]);
    assert_eq!(game.set("pace", 5.0).becomes("Odd").numbers(["pace", "gap"]), [5.0, 0.0]);
}

#[test]
fn variants_cost_only_their_tables_and_are_found_by_id_when_stripped() {
    let size =
        |sketch: &Sketch| (bytes(sketch, Names::Strip).len(), load(sketch).brains().next().unwrap().agent_bytes());
    let ((file, agent), sketch) = (size(&plain()), graded());
    assert_eq!(size(&sketch), (file + 58, agent));
    assert_eq!(size(&mixed()).1, agent + 4);

    let stripped = Program::load(&bytes(&sketch, Names::Strip)).unwrap();
    let veteran = stripped.variant_by_id(sketch.id("Veteran").to_bits()).unwrap();
    assert_eq!((stripped.variant("Veteran"), load(&sketch).name_of(veteran)), (None, Some("Veteran")));
    assert_ne!(stripped.fingerprint(), load(&sketch.variant("More", &[])).fingerprint());
    assert_eq!(Game::new(&plain()).agent.set_variant(veteran), Err(InputError::ForeignKey));
}
