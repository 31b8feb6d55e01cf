//! What both dialogs make of their examples: a tree, a new net, or new weights for a net.

use egui::Ui;
use wits_lab::net::{self, Training};
use wits_lab::tree::{self, Learned};
use wits_lab::{Addition, Contradiction, Examples, HoldOut, LabError};
use wits_model::{GraphKind, Id, Project};

use super::worker::Shared;
use crate::widgets::{self, form};

const DEPTHS: [usize; 11] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16];
const HIDDEN: [&[usize]; 7] = [&[], &[4], &[8], &[16], &[32], &[8, 8], &[16, 16]];
const PASSES: [u32; 6] = [10, 30, 100, 300, 1000, 3000];

#[derive(Clone, PartialEq)]
pub(super) struct Recipe {
    pub kind: Kind,
    pub tree: tree::Options,
    pub hidden: Vec<usize>,
    pub passes: Option<u32>,
    /// For a net's first weights.
    pub seed: u64,
    pub hold_out: HoldOut,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Tree,
    Net,
    Again(Id),
}

pub(super) enum Fit {
    Tree(tree::Report),
    /// With a tree of one question, for its gains.
    Net(net::Report, Learned),
}

impl Kind {
    /// With their names.
    pub fn all(project: Option<&Project>) -> Vec<(Self, String)> {
        let mut all = vec![(Self::Tree, "A decision tree".to_owned()), (Self::Net, "A neural net".to_owned())];
        for project in project.into_iter() {
            let nets = project.graphs.ordered().into_iter().filter(|it| is_own_net(project, it.id));
            all.extend(nets.map(|net| (Self::Again(net.id), format!("Weights for {}", net.name))));
        }
        all
    }

    pub fn noun(self) -> &'static str {
        if self == Self::Tree { "tree" } else { "net" }
    }

    /// For the button that puts it in a project.
    pub fn acceptance(self) -> &'static str {
        match self {
            Self::Tree => "Add the tree",
            Self::Net => "Add the net",
            Self::Again(_) => "Keep the weights",
        }
    }
}

fn is_own_net(project: &Project, graph: Id) -> bool {
    project.graphs.get(graph).is_some_and(|it| it.body.kind() == GraphKind::Net) && project.lender(graph).is_none()
}

impl Recipe {
    /// It starts on the open graph, if that is a net.
    pub fn new(open: Option<(&Project, Id)>) -> Self {
        let kind =
            open.filter(|(project, graph)| is_own_net(project, *graph)).map_or(Kind::Tree, |it| Kind::Again(it.1));
        let net::Options { hidden, passes, seed, hold_out } = net::Options::default();
        Self { kind, tree: tree::Options::default(), hidden, passes, seed, hold_out }
    }

    /// The settings of its kind.
    pub fn show(&mut self, ui: &mut Ui, project: Option<&Project>) {
        if self.kind == Kind::Tree {
            depth(ui, &mut self.tree.depth, "No limit");
            return form::toggle(ui, "Prune", &mut self.tree.prune, "Drop questions that seem to fit only chance");
        }
        let is_drawn =
            |graph| project.is_some_and(|it| net::net_of(it, graph).is_ok_and(|it| !it.1.neurons.is_empty()));
        if !matches!(self.kind, Kind::Again(graph) if is_drawn(graph)) {
            let name = |widths: &[usize]| match widths {
                [] => "No hidden layer".to_owned(),
                [one] => format!("{one} neurons"),
                [first, ..] => format!("{} layers of {first}", widths.len()),
            };
            form::pick(ui, "Hidden", &mut self.hidden, HIDDEN.map(|widths| (widths.to_vec(), name(widths))));
        }
        let passes = PASSES.map(|passes| (Some(passes), wits_lab::counted(passes as usize, "pass", "passes")));
        form::pick(ui, "Train for", &mut self.passes, [(None, "The usual time".to_owned())].into_iter().chain(passes));
    }

    pub fn added_to(
        &self,
        project: &Project,
        examples: &Examples,
        shared: &Shared,
    ) -> Result<(Fit, Addition), LabError> {
        let again = match self.kind {
            Kind::Tree => {
                let report = tree::Report::of(examples, self.tree, self.hold_out)?;
                let addition = report.tree.added_to(project, examples)?;
                return Ok((Fit::Tree(report), addition));
            }
            Kind::Net => None,
            Kind::Again(graph) => Some(graph),
        };
        let training = Training { examples, options: &self.net(), progress: &shared.progress };
        let (report, addition) = training.within(project, again, |loss| shared.plot(loss))?;
        Ok((Fit::net(report, examples)?, addition))
    }

    pub fn alone(&self, examples: &Examples, shared: &Shared) -> Result<(Fit, Project), LabError> {
        if self.kind == Kind::Tree {
            let report = tree::Report::of(examples, self.tree, self.hold_out)?;
            let project = report.tree.project(examples)?;
            return Ok((Fit::Tree(report), project));
        }
        let training = Training { examples, options: &self.net(), progress: &shared.progress };
        let (report, project) = training.alone(|loss| shared.plot(loss))?;
        Ok((Fit::net(report, examples)?, project))
    }

    fn net(&self) -> net::Options {
        net::Options { hidden: self.hidden.clone(), passes: self.passes, seed: self.seed, hold_out: self.hold_out }
    }
}

pub(super) fn depth(ui: &mut Ui, depth: &mut Option<usize>, none: &str) {
    let depths = DEPTHS.map(|depth| (Some(depth), format!("At most {}", widgets::counted(depth, "question"))));
    form::pick(ui, "Depth", depth, [(None, none.to_owned())].into_iter().chain(depths));
}

impl Fit {
    fn net(report: net::Report, examples: &Examples) -> Result<Self, LabError> {
        Ok(Self::Net(report, Learned::of(examples, tree::Options { depth: Some(1), prune: false })?))
    }

    /// What holds the senses' gains.
    pub fn gains(&self) -> &Learned {
        match self {
            Self::Tree(report) => &report.tree,
            Self::Net(_, stump) => stump,
        }
    }

    pub fn contradictions(&self) -> &[Contradiction] {
        match self {
            Self::Tree(report) => &report.contradictions,
            Self::Net(report, _) => &report.contradictions,
        }
    }

    pub fn curve(&self) -> Option<Vec<net::Loss>> {
        if let Self::Net(report, _) = self { Some(report.curve.clone()) } else { None }
    }
}
