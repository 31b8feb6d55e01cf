//! Random small problems, against a search of every state that shares nothing with the runtime.

use std::collections::{HashMap, VecDeque};

use fastrand::Rng;
use wits_model::{EntryKind, Range, Variable};
use wits_sketch::Sketch;

use super::vocabulary;
use crate::game::Game;

const FLAGS: usize = 4;
const MOST: i32 = 6;
const ROOMS: [&str; 3] = ["hall", "yard", "cellar"];

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct World {
    flags: [bool; FLAGS],
    pub count: i32,
    place: usize,
    room: usize,
}

type Of<T> = Box<dyn Fn(World) -> T>;

/// Some code, and what it means.
pub struct Piece<T> {
    pub text: String,
    pub of: Of<T>,
}

fn piece<T>(text: impl Into<String>, of: impl Fn(World) -> T + 'static) -> Piece<T> {
    Piece { text: text.into(), of: Box::new(of) }
}

fn clause(random: &mut Rng) -> Piece<bool> {
    let (flag, bound, room) = (random.usize(..FLAGS), random.i32(1..=MOST), random.usize(..3));
    match random.u8(..14) {
        0..4 => piece(format!("f{flag}"), move |it| it.flags[flag]),
        4 | 5 => piece(format!("not f{flag}"), move |it| !it.flags[flag]),
        6 => piece(format!("n >= {bound}"), move |it| it.count >= bound),
        7 => piece(format!("{bound} > n"), move |it| it.count < bound),
        8 => piece(format!("n == {bound}"), move |it| it.count == bound),
        9 => piece(format!("place == {}", ROOMS[room]), move |it| it.place == room),
        10 => piece("place != room", |it| it.place != it.room),
        11 => piece(format!("room == {}", ROOMS[room]), move |it| it.room == room),
        12 => piece("ready_to_go", |it| it.flags[0] != it.flags[1]),
        _ => {
            let (a, b) = (clause(random), clause(random));
            piece(format!("(({}) or not ({}))", a.text, b.text), move |it| (a.of)(it) || !(b.of)(it))
        }
    }
}

pub fn condition(random: &mut Rng, clauses: usize) -> Piece<bool> {
    let all: Vec<_> = (0..clauses).map(|_| clause(random)).collect();
    piece(Vec::from_iter(all.iter().map(|it| it.text.as_str())).join(" and "), move |it| {
        all.iter().all(|one| (one.of)(it))
    })
}

fn effect(random: &mut Rng) -> Piece<World> {
    let (flag, by, room, to) = (random.usize(..FLAGS), random.i32(1..3), random.usize(..3), random.u8(..4) > 0);
    let flagged = move |mut it: World, to| {
        it.flags[flag] = to;
        it
    };
    match random.u8(..13) {
        0..4 => piece(format!("f{flag} = {to}"), move |it| flagged(it, to)),
        4 => piece(format!("f{flag} = not f0"), move |it| flagged(it, !it.flags[0])),
        5..8 => piece(format!("n += {by}"), move |it| World { count: (it.count + by).min(MOST), ..it }),
        8 => piece(format!("n -= {by}"), move |it| World { count: (it.count - by).max(0), ..it }),
        9 if to => piece(format!("place = {}", ROOMS[room]), move |it| World { place: room, ..it }),
        9 => piece(format!("n = {}", 4 * by), move |it| World { count: (4 * by).min(MOST), ..it }),
        10 | 11 => piece("place = room", |it| World { place: it.room, ..it }),
        _ => {
            let (when, then) = (clause(random), effect(random));
            let text = format!("if {}\n{}\nend", when.text, then.text);
            piece(text, move |it| if (when.of)(it) { (then.of)(it) } else { it })
        }
    }
}

pub fn number(random: &mut Rng) -> Piece<i32> {
    let (fixed, room) = (random.i32(0..6), random.bool());
    match random.u8(..6) {
        0 if room => piece("n - 1", |it| it.count - 1),
        0 => piece("7 - n", |it| 7 - it.count),
        1 => piece("alarm / 5", |_| 2),
        _ => piece(fixed.to_string(), move |_| fixed),
    }
}

pub struct Operator {
    has_each: bool,
    needs: Piece<bool>,
    effects: Vec<Piece<World>>,
    cost: Piece<i32>,
}

impl Operator {
    pub fn new(random: &mut Rng) -> Self {
        let (clauses, effects) = (random.usize(..3), (0..random.usize(1..3)).map(|_| effect(random)).collect());
        Self { has_each: random.u8(..5) == 0, needs: condition(random, clauses), effects, cost: number(random) }
    }

    pub fn line(&self, position: usize) -> String {
        let effects = Vec::from_iter(self.effects.iter().map(|it| it.text.as_str())).join("\n");
        let each = if self.has_each { "room" } else { "" };
        let (needs, cost) = (&self.needs.text, &self.cost.text);
        format!("O{position} | each {each} | needs {needs} | effects {effects} | cost {cost} | do load() | committed")
    }

    /// Each way to use it: what that is called, its cost, and where it leads.
    pub fn uses(&self, position: usize, from: World) -> Vec<(String, i32, World)> {
        let with = |room: usize| {
            let mut world = from;
            world.room = room;
            (format!("O{position} {}", ROOMS[room]), world)
        };
        let all = if self.has_each { (0..3).map(with).collect() } else { vec![(format!("O{position}"), from)] };
        let after = |world| self.effects.iter().fold(world, |world, effect| (effect.of)(world));
        let usable = all.into_iter().filter(|(_, world)| (self.needs.of)(*world));
        usable.map(|(name, world)| (name, (self.cost.of)(world).max(0), after(world))).collect()
    }
}

pub fn sketch(lines: &[String]) -> Sketch {
    let flag = |it: Sketch, flag| it.entry(&format!("f{flag}"), EntryKind::Memory(Variable::Flag(false)));
    let (sketch, range) = ((0..FLAGS).fold(vocabulary(), flag), Some(Range { min: 0.0, max: MOST as f32 }));
    let place = Variable::Choice { choice: sketch.id("Room"), default: None };
    sketch
        .entry("n", EntryKind::Memory(Variable::Number { default: 0.0, unit: String::new(), range }))
        .entry("place", EntryKind::Memory(place))
        .formula("ready_to_go", "f0 != f1")
        .planner("Main", lines)
}

fn least_cost(operators: &[Operator], goal: &Piece<bool>) -> Option<i32> {
    let start = World::default();
    let (mut costs, mut pending) = (HashMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(from) = pending.pop_front() {
        for (_, cost, to) in operators.iter().enumerate().flat_map(|(position, it)| it.uses(position, from)) {
            let cost = costs[&from] + cost;
            if costs.get(&to).is_none_or(|known| cost < *known) {
                costs.insert(to, cost);
                pending.push_back(to);
            }
        }
    }
    costs.into_iter().filter(|(world, _)| (goal.of)(*world)).map(|(_, cost)| cost).min()
}

#[test]
fn plans_cost_what_an_exhaustive_search_finds_whatever_the_budget() {
    let (mut long, mut impossible) = (0, 0);
    for seed in 0..600 {
        let random = &mut Rng::with_seed(seed);
        let operators: Vec<_> = (0..random.usize(4..14)).map(|_| Operator::new(random)).collect();
        let goals = std::iter::repeat_with(|| condition(random, 1 + seed as usize % 3));
        let goal = goals.into_iter().find(|goal| !(goal.of)(World::default())).unwrap();
        let mut lines: Vec<_> = operators.iter().enumerate().map(|(position, it)| it.line(position)).collect();
        lines.push(format!("Goal | goal {}", goal.text));
        let [plan, slowly] = [10_000, 1 + seed % 3].map(|budget| {
            let mut game =
                Game::started(&sketch(&[&lines[..], &[format!("* | room 1008 | budget {budget}")]].concat()));
            game.think();
            assert!(!game.mind().out_of_room);
            Vec::from_iter(game.mind().steps.iter().map(|step| (game.step(step), step.cost)))
        });
        assert_eq!(plan, slowly, "seed {seed}: {lines:#?}");
        let (mut world, mut total) = (World::default(), 0);
        for (step, expected) in &plan {
            let mut uses = operators.iter().enumerate().flat_map(|(position, it)| it.uses(position, world));
            let (_, cost, next) = uses.find(|(name, ..)| name == step).expect("a step's needs do not hold");
            assert_eq!(cost as f32, *expected);
            (world, total) = (next, total + cost);
        }
        assert_eq!(
            (goal.of)(world).then_some(total),
            least_cost(&operators, &goal),
            "seed {seed}: {plan:?} {lines:#?}"
        );
        (long, impossible) = (long + usize::from(plan.len() >= 3), impossible + usize::from(plan.is_empty()));
    }
    assert!(long > 80 && impossible > 80, "{long} were long, and {impossible} impossible");
}
