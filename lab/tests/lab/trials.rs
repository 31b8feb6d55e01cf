//! Small experiments whose right answers can be worked out by hand.

use wits_lab::Progress;
use wits_lab::sweep::{Results, Seeds, Sweep};
use wits_model::experiment::{Experiment, Measure, Moment};
use wits_model::scene::{Ground, Position, Post, Scene, SceneAgent};
use wits_model::testing::Sign;
use wits_model::{Analysis, Id, Order, Project};
use wits_sketch::Sketch;

pub const BOT: Id = Id::from_bits(7);

pub struct Trial {
    pub sketch: Sketch,
    pub experiment: Experiment,
}

impl Trial {
    /// One agent, Bot, alone in a room with the sketch's first brain.
    pub fn of(mut sketch: Sketch, seconds: f32) -> Self {
        let mut scene = Scene::new("Room", Order::nth(0), Ground::floor(6, 4));
        let (brain, post) = (sketch.project.brains.ordered()[0].id, Post::at(Position::new(1.25, 2.25)));
        scene.agents.put(SceneAgent { id: BOT, ..SceneAgent::new("Bot", Order::nth(0), Some(brain), Some(post)) });
        let experiment =
            Experiment { seconds, measures: Vec::new(), ..Experiment::new(&sketch.project, "Trial", scene.id) };
        sketch.project.scenes.put(scene);
        Self { sketch, experiment }
    }

    /// A coin with these weights.
    pub fn coin(heads: &str, tails: &str) -> Self {
        let arrows = [format!("Toss > Heads: {heads}"), format!("Toss > Tails: {tails}")];
        let mut trial =
            Self::of(wits_sketch::machine(&["Toss | chance", "Heads", "Tails", &arrows[0], &arrows[1]]), 0.02);
        trial.experiment.measures.push(Measure::Whether(trial.is_in("Heads")));
        trial
    }

    pub fn duel() -> Self {
        let project = wits_project::Sample::named("duel").unwrap().project();
        Self { experiment: project.experiments.ordered()[0].clone(), sketch: Sketch { project } }
    }

    pub fn project(&self) -> &Project {
        &self.sketch.project
    }

    pub fn is_in(&self, state: &str) -> Moment {
        Moment::Shows { who: None, sign: Sign::Part(self.sketch.id(state)) }
    }

    pub fn sweep(&self) -> Sweep {
        Sweep::new(self.project(), &Analysis::of(self.project()), &self.experiment).unwrap()
    }

    pub fn run(&self, from: u32, to: u32) -> Results {
        self.sweep().run(Seeds { from, to }, &Progress::default()).unwrap()
    }
}

pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}
