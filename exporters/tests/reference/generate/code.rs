//! Random expressions, steps and activities, as a designer would type them.
//!
//! How often a condition is tested is the runtime's business, so conditions neither draw nor divide by zero.

use wits_model::{Activity, GraphKind};

use super::Generator;

const EVENTS: &[&str] = &["go", "ping", "ping.loud", "hit", "noise"];

impl Generator {
    fn word(&mut self, words: &[&str]) -> String {
        self.pick(words).to_owned()
    }

    fn local(&mut self, names: &[&str]) -> String {
        format!("{}{}", self.pick(names), self.graph)
    }

    pub fn condition(&mut self) -> String {
        match self.rng.u8(..24) {
            0..=4 => self.word(&["sees", "hears", "not sees", "not hears", "wary", "pressed", "lingers"]),
            5..=8 => format!("{} {} {}", self.number(), self.pick(&["<", "<=", ">", ">=", "==", "!="]), self.number()),
            9 => format!("({} and {})", self.condition(), self.condition()),
            10 => format!("({} or {})", self.condition(), self.condition()),
            11 => format!("not ({})", self.condition()),
            12 => self.word(&["ready(slam)", "not ready(slam)", "ready(dash)"]),
            13 => format!("any(piles where amount > {})", self.number()),
            14 => {
                self.word(&["weather == rain", "weather != forecast", "foe != none", "foe == target", "spot != source"])
            }
            15..=16 if !self.states.is_empty() => format!("in({})", self.pick(&self.states.clone())),
            17..=18 if !self.facts.is_empty() => self.pick(&self.facts.clone()),
            19..=22 if self.kinds[self.graph] != GraphKind::Machine => format!("happened({})", self.patterns()),
            _ => self.word(&["sees", "hears", "health > 1"]),
        }
    }

    /// Mostly values against constants, which the values often equal.
    pub fn plain_condition(&mut self) -> String {
        let value = self.pick(&["health", "health", "force", "force", "anger", "time_in_state"]);
        let (sign, bound) = (self.pick(&["<", "<=", ">", ">=", "==", "!="]), self.pick(&["0", "0.5", "2", "-1", "-0"]));
        match self.rng.u8(..12) {
            0..=3 => format!("{value} {sign} {bound}"),
            4 => format!("{bound} {sign} {value}"),
            5 => self.word(&["sees", "not hears", "weather == rain", "snow != weather"]),
            6..=8 => format!("({} and {})", self.plain_condition(), self.plain_condition()),
            9 => format!("({} or {})", self.plain_condition(), self.plain_condition()),
            10 => format!("not ({})", self.plain_condition()),
            _ => self.condition(),
        }
    }

    pub fn number(&mut self) -> String {
        match self.rng.u8(..24) {
            0..=5 => self.word(&["0", "1", "2", "3", "0.5", "-1"]),
            6..=11 => self.word(&["health", "force", "anger", "score", "strain"]),
            12..=13 => self.local(&["reach", "tries"]),
            14..=15 => self.word(&["time", "dt", "time_in_state", "time_in_state", "remaining(slam)"]),
            16..=17 => format!("({} {} {})", self.number(), self.pick(&["+", "-", "*"]), self.number()),
            18 => format!("{}({}, {})", self.pick(&["min", "max"]), self.number(), self.number()),
            19 => format!("{}({})", self.pick(&["abs", "floor", "round", "-"]), self.number()),
            20 => format!("clamp({}, 1, 2)", self.number()),
            21 => self.word(&["count(piles)", "count(piles where far < health)", "best(piles by highest far).amount"]),
            22 => format!("{}.{}", self.point(), self.pick(&["x", "y", "z"])),
            _ if self.one_in(3) => format!("round(angle({}, {}))", self.point(), self.point()),
            _ if self.rng.bool() => format!("length({})", self.point()),
            _ => format!("distance({}, {})", self.point(), self.point()),
        }
    }

    pub fn point(&mut self) -> String {
        match self.rng.u8(..14) {
            0..=5 => self.word(&["source", "spot"]),
            6..=7 => self.local(&["around"]),
            8 => format!("point({}, 1, {})", self.number(), self.number()),
            9 => format!("({} {} {})", self.point(), self.pick(&["+", "-"]), self.point()),
            10 => format!("({}{}{})", self.pick(&["", "-", "3 * "]), self.point(), self.pick(&[" * 2", " / 4"])),
            11 => format!("flat({})", self.point()),
            12 => format!("direction({}, {})", self.point(), self.point()),
            _ => "best(piles where amount > 0).site".to_owned(),
        }
    }

    fn entity(&mut self) -> String {
        self.word(&["foe", "foe", "target", "none", "best(piles where amount > 0 by lowest far).thing"])
    }

    pub fn duration(&mut self) -> String {
        self.word(&["100 ms", "0.1 s", "0.2 s", "0.2 s", "0.3 s", "0.5 s", "1 s", "patience", "anger / 10", "0 s"])
    }

    pub fn weight(&mut self) -> String {
        self.word(&["", "1", "3", "0", "anger", "health", "random(0, 2)"])
    }

    pub fn patterns(&mut self) -> String {
        match self.rng.u8(..16) {
            0 => "*".to_owned(),
            1..=2 => format!("{}, {}", self.pick(EVENTS), self.pick(EVENTS)),
            3..=4 if !self.finishing.is_empty() => format!("done.state.{}", self.pick(&self.finishing.clone())),
            _ => self.word(EVENTS),
        }
    }

    /// A step that tells the game where the brain has got to, and now and then some more.
    pub fn steps(&mut self) -> String {
        let mut lines = vec![format!("note({})", self.name(""))];
        while self.one_in(3) {
            lines.push(self.step());
        }
        lines.join("\n")
    }

    fn step(&mut self) -> String {
        match self.rng.u8(..22) {
            0..=1 => format!("anger {} {}", self.pick(&["=", "+=", "-="]), self.number()),
            2 => format!("score = {} {} {}", self.number(), self.pick(&["+", "/", "%"]), self.number()),
            3 => self.word(&["score = random(0, 3)", "note(random(anger, 5))"]),
            4 => format!("wary = {}", self.condition()),
            5 if self.one_in(3) => format!("spot = near({}, {})", self.point(), self.number()),
            5 => format!("spot = {}", self.point()),
            6 => format!("target = {}\nforecast = {}", self.entity(), self.pick(&["weather", "snow"])),
            7..=8 => format!("{} += 1", self.local(&["tries"])),
            _ if self.twins && self.one_in(4) => format!("{} += {}", self.local(&["tries"]), self.local(&["reach"])),
            9..=10 => format!("start({}, {})", self.pick(&["slam", "dash"]), self.duration()),
            11..=12 => format!("raise {}", self.event()),
            13..=15 => {
                let delay = if self.one_in(4) { String::new() } else { format!(" after {}", self.duration()) };
                format!("send {}{delay}{}", self.event(), self.pick(&["", " as later"]))
            }
            16 => format!("cancel {}", self.pick(&["later", "later", "go", "ping", "hit"])),
            17 => format!("note({})", self.number()),
            18 => format!("say(\"{}\", {})", self.name("line "), self.condition()),
            19 => format!("show({}, {}, forecast)", self.point(), self.entity()),
            _ => self.choice_of(Self::step),
        }
    }

    fn choice_of(&mut self, line: fn(&mut Self) -> String) -> String {
        let first = format!("if {}\n{}\n", self.condition(), line(self));
        let second = self.sometimes(3, |this| format!("else if {}\n{}\n", this.condition(), line(this)));
        let last = self.sometimes(2, |this| format!("else\n{}\n", line(this)));
        format!("{first}{second}{last}end")
    }

    fn event(&mut self) -> String {
        match self.rng.u8(..4) {
            0 => format!("hit({})", self.number()),
            1 => format!("noise({}, {})", self.point(), self.number()),
            _ => self.word(EVENTS),
        }
    }

    pub fn activity(&mut self) -> Activity {
        let lines: Vec<String> = (0..self.rng.usize(1..=4)).map(|_| self.line()).collect();
        Activity { code: lines.join("\n"), committed: self.one_in(6) }
    }

    fn line(&mut self) -> String {
        match self.rng.u8(..24) {
            0..=3 => self.lasting_action(),
            4..=5 => format!("hold {}", self.lasting_action()),
            6..=7 => format!("wait {}{}", self.duration(), self.sometimes(6, Self::timeout)),
            8 => format!("wait until {}{}", self.condition(), self.sometimes(2, Self::timeout)),
            9..=10 => format!("wait for {}{}", self.patterns(), self.sometimes(2, Self::timeout)),
            11 => self.word(&["fail", "wait forever", "wait random(0.1, 0.4)", "wait forever at most 0.3 s"]),
            12 => self.choice_of(Self::line),
            13..=18 if self.graph + 1 < self.kinds.len() => {
                let graph = self.rng.usize(self.graph + 1..self.kinds.len());
                match self.rng.u8(..3) {
                    0 => format!("run G{graph}"),
                    1 => format!("run G{graph}(around{graph}: {})", self.point()),
                    _ => format!("run G{graph}({}, {})", self.number(), self.point()),
                }
            }
            _ => self.step(),
        }
    }

    fn timeout(&mut self) -> String {
        format!(" at most {}", self.duration())
    }

    fn lasting_action(&mut self) -> String {
        let [first, second] = [(); 2].map(|()| self.pick(&["", "live "]));
        match self.rng.u8(..4) {
            0 => "find_cover()".to_owned(),
            1 => format!("aim({first}{})", self.entity()),
            _ => format!("move_to({first}{}, {second}{})", self.point(), self.number()),
        }
    }
}
