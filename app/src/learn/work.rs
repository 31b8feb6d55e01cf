//! Learning on another thread, since a large table takes seconds.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use egui::Context;
use wits_importers::table::TableError;
use wits_lab::Examples;
use wits_lab::tree::{Addition, Report};
use wits_model::Project;

use super::Asked;

pub(super) enum Outcome {
    Learned(Box<Found>),
    Refused { error: TableError, remarks: Vec<String> },
}

pub(super) struct Found {
    pub examples: Examples,
    pub report: Report,
    pub product: Product,
}

pub enum Product {
    Addition(Addition),
    Project(Box<Project>),
}

#[derive(Default)]
pub(super) struct Worker {
    /// One at a time: whatever is asked meanwhile waits, and only the latest is learned.
    running: Option<(Asked, Receiver<Outcome>)>,
    /// It stays on show while the next is learned.
    last: Option<(Asked, Outcome)>,
}

impl Worker {
    pub fn follow(&mut self, ctx: &Context, asked: &Asked, project: Option<&Project>) {
        if let Some((was_asked, outcomes)) = self.running.take() {
            match outcomes.try_recv() {
                Ok(outcome) => self.last = Some((was_asked, outcome)),
                Err(TryRecvError::Empty) => self.running = Some((was_asked, outcomes)),
                Err(TryRecvError::Disconnected) => self.refuse(&was_asked, TableError::new("Learning has failed.")),
            }
        }
        if self.running.is_none() && !self.is_done(asked) {
            let (sender, outcomes) = mpsc::channel();
            self.running = Some((asked.clone(), outcomes));
            let (ctx, asked, project) = (ctx.clone(), asked.clone(), project.cloned());
            std::thread::spawn(move || {
                sender.send(learn(&asked, project.as_ref())).map(|()| ctx.request_repaint()).ok()
            });
        }
    }

    pub fn is_done(&self, asked: &Asked) -> bool {
        self.last.as_ref().is_some_and(|(answered, _)| answered == asked)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.last.as_ref().map(|(_, outcome)| outcome)
    }

    pub fn refuse(&mut self, asked: &Asked, error: TableError) {
        self.last = Some((asked.clone(), Outcome::Refused { error, remarks: Vec::new() }));
    }

    pub fn take_product(&mut self) -> Option<Product> {
        match self.last.take_if(|(_, outcome)| matches!(outcome, Outcome::Learned(_)))?.1 {
            Outcome::Learned(found) => Some(found.product),
            Outcome::Refused { .. } => None,
        }
    }
}

fn learn(asked: &Asked, project: Option<&Project>) -> Outcome {
    let examples = match Examples::of(&asked.grid, &asked.reading) {
        Ok(examples) => examples,
        Err(error) => return Outcome::Refused { error, remarks: asked.grid.remarks.clone() },
    };
    let report = Report::of(&examples, asked.options, asked.hold_out).map_err(|error| error.to_string());
    let made = report.and_then(|report| {
        let product = match project {
            Some(project) => report.tree.added_to(project, &examples).map(Product::Addition),
            None => report.tree.project(&examples).map(|project| Product::Project(project.into())),
        };
        Ok((product.map_err(|error| error.to_string())?, report))
    });
    match made {
        Ok((product, report)) => Outcome::Learned(Box::new(Found { examples, report, product })),
        Err(message) => Outcome::Refused { error: TableError::new(message), remarks: examples.remarks },
    }
}
