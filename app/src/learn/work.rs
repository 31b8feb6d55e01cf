//! What is learned from a table.

use wits_importers::table::TableError;
use wits_lab::{Addition, Examples};
use wits_model::Project;

use super::Asked;
use super::recipe::Fit;
use super::worker::Shared;

pub(super) enum Outcome {
    Learned(Box<Found>),
    Refused { error: TableError, remarks: Vec<String> },
}

pub(super) struct Found {
    pub examples: Examples,
    pub fit: Fit,
    pub product: Product,
}

pub enum Product {
    Addition(Addition),
    Project(Box<Project>),
}

impl Outcome {
    pub fn refused(error: TableError) -> Self {
        Self::Refused { error, remarks: Vec::new() }
    }

    pub fn found(&self) -> Option<&Found> {
        if let Self::Learned(found) = self { Some(found) } else { None }
    }
}

pub(super) fn learn(Asked { grid, reading, recipe }: &Asked, project: Option<&Project>, shared: &Shared) -> Outcome {
    let examples = match Examples::of(grid, reading) {
        Ok(examples) => examples,
        Err(error) => return Outcome::Refused { error, remarks: grid.remarks.clone() },
    };
    let made = match project {
        Some(project) => recipe.added_to(project, &examples, shared).map(|(fit, it)| (fit, Product::Addition(it))),
        None => recipe.alone(&examples, shared).map(|(fit, it)| (fit, Product::Project(it.into()))),
    };
    match made {
        Ok((fit, product)) => Outcome::Learned(Box::new(Found { examples, fit, product })),
        Err(error) => Outcome::Refused { error: TableError::new(error.to_string()), remarks: examples.remarks },
    }
}
