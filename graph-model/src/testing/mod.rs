//! Runs that are kept as tests, and what is expected of them.

mod moves;
mod picks;
mod sign;

pub use moves::{Act, Datum, Move};
pub use picks::{Call, Manner, Operand, Pick, Seen};
pub use sign::{Comparison, Sign};

use crate::scene::{PLAYER, Reference};
use crate::{Edit, Id, Order, Problem, Project};

#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub id: Id,
    pub order: Order,
    pub name: String,
    pub take: Take,
    pub expectations: Vec<Expectation>,
}

crate::table::item!(Test);

/// All that it takes, with a project, to play a run again.
#[derive(Clone, Debug, PartialEq)]
pub struct Take {
    pub venue: Venue,
    pub seed: u32,
    pub seconds: f32,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Scene(Id),
    /// One graph with no scene.
    Alone(Id),
}

/// A run to hand to a colleague.
#[derive(Clone, Debug, PartialEq)]
pub struct RunFile {
    pub take: Take,
    pub project: Project,
    /// The edits that were made as it played: each the project from that tick on.
    pub edits: Vec<(u32, Project)>,
    /// One for each second, and one for the end. Each sums up all that has happened until then.
    pub checksums: Vec<u32>,
    pub bookmark: Bookmark,
}

/// What its sender was looking at.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bookmark {
    /// With none, the end.
    pub tick: Option<u32>,
    pub watched: Option<Id>,
    pub selected: Option<Id>,
    pub plots: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Expectation {
    /// With none, any agent will do; and for [`Demand::Always`] all must.
    pub who: Option<Id>,
    pub demand: Demand,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Demand {
    /// Seconds from the start.
    Reaches {
        sign: Sign,
        within: f32,
    },
    Always(Sign),
    Never(Sign),
    /// One agent shows each of these in turn. Other things may come between.
    InOrder(Vec<Sign>),
}

impl Venue {
    /// The one agent of a graph that runs alone.
    pub const LONE_AGENT: Id = Id::from_bits(0x10_0000);

    /// The scene or the graph.
    pub fn id(self) -> Id {
        let (Self::Scene(id) | Self::Alone(id)) = self;
        id
    }

    /// What to call one of its agents. None for anyone else.
    pub fn agent_name(self, project: &Project, agent: Id) -> Option<String> {
        match self {
            Self::Alone(graph) => project.title(graph).filter(|_| agent == Self::LONE_AGENT),
            Self::Scene(scene) if agent == PLAYER => {
                project.scenes.get(scene)?.player.as_ref().map(|_| "The player".into())
            }
            Self::Scene(scene) => project.scenes.get(scene)?.agents.get(agent).map(|agent| agent.name.clone()),
        }
    }
}

impl Demand {
    pub fn signs(&self) -> &[Sign] {
        match self {
            Self::Reaches { sign, .. } | Self::Always(sign) | Self::Never(sign) => std::slice::from_ref(sign),
            Self::InOrder(signs) => signs,
        }
    }

    pub fn signs_mut(&mut self) -> &mut [Sign] {
        match self {
            Self::Reaches { sign, .. } | Self::Always(sign) | Self::Never(sign) => std::slice::from_mut(sign),
            Self::InOrder(signs) => signs,
        }
    }
}

impl Expectation {
    /// Such as "Within 14 s: Guard 1 is in Chase".
    pub fn sentence(&self, project: &Project, venue: Venue) -> String {
        let who = match (self.who, &self.demand) {
            (Some(who), _) => venue.agent_name(project, who).unwrap_or("someone since deleted".to_owned()),
            (None, Demand::Always(_)) => "everyone".to_owned(),
            (None, Demand::Never(_)) => "anyone".to_owned(),
            (None, _) => "someone".to_owned(),
        };
        let signs = self.demand.signs().iter().enumerate();
        let clauses = signs.map(|(position, sign)| sign.clause(project, if position == 0 { &who } else { "" }));
        let clauses = clauses.collect::<Vec<_>>().join(", then ");
        match self.demand {
            Demand::Reaches { within, .. } => format!("Within {within} s: {clauses}"),
            Demand::Always(_) => format!("Always: {clauses}"),
            Demand::Never(_) => format!("Never: {clauses}"),
            Demand::InOrder(_) => format!("In this order: {clauses}"),
        }
    }

    /// Whether it names something that is not there. It then fails, since "never" would pass for good.
    pub fn is_dangling(&self, project: &Project, venue: Venue) -> bool {
        self.who.is_some_and(|who| venue.agent_name(project, who).is_none())
            || self.demand.signs().iter().any(|sign| !sign.exists_in(project))
    }
}

impl Project {
    /// What each test names.
    pub fn test_references(&self) -> impl Iterator<Item = Reference> {
        self.tests.iter().flat_map(|test| {
            let signs = test.expectations.iter().flat_map(|expectation| expectation.demand.signs());
            let mut targets: Vec<Id> = signs.filter_map(Sign::subject).chain([test.take.venue.id()]).collect();
            targets.sort_unstable();
            targets.dedup();
            targets.into_iter().map(|target| Reference { holder: test.id, target })
        })
    }

    pub(crate) fn rewrite_signs(&mut self, change: impl Fn(&mut Sign)) {
        self.tests.rewrite(|test| test.expectations.iter_mut().flat_map(|it| it.demand.signs_mut()).for_each(&change));
        self.experiments.rewrite(|experiment| experiment.signs_mut().for_each(&change));
    }

    /// Makes all that names an entry name the one that replaces it.
    pub(crate) fn relink_tests(&mut self, replaced: impl Fn(Id) -> Id) {
        self.rewrite_signs(|sign| sign.relink(&replaced));
        self.tests.rewrite(|test| test.take.moves.iter_mut().for_each(|it| it.act.relink(&replaced)));
    }
}

/// Warnings only, since tests are no part of the export.
pub(crate) fn check(project: &Project, problems: &mut Vec<Problem>) {
    for test in project.tests.ordered() {
        let (venue, mut mended) = (test.take.venue, test.clone());
        mended.expectations.retain(|expectation| !expectation.is_dangling(project, venue));
        if project.title(venue.id()).is_none() {
            let problem = Problem::warning(None, test.id, "What this test ran in has been deleted, so it fails.");
            problems.push(problem.with_fix("Delete the test", vec![Edit::Remove(vec![test.id])]));
        } else if mended != *test {
            let problem =
                Problem::warning(None, test.id, "This test expects something that has been deleted, so it fails.");
            problems.push(problem.with_fix("Take that out", vec![Edit::PutTest(mended)]));
        }
    }
}
