//! What is learned from a run.

use wits_lab::teach::{Habits, Lesson, Study};
use wits_lab::{Addition, Examples};
use wits_model::Project;

use super::Asked;
use crate::learn::recipe::Fit;
use crate::learn::worker::Shared;

pub(super) type Outcome = Result<(Learned, Addition), String>;

pub(super) enum Learned {
    Examples(Box<(Examples, Fit)>),
    Markov(Habits),
}

pub(super) fn learn(lesson: &Lesson, asked: &Asked, project: &Project, shared: &Shared) -> Outcome {
    let teacher = asked.teacher.unwrap_or(lesson.usual_teacher());
    if asked.is_markov {
        let habits = lesson.habits(teacher).map_err(|error| error.to_string())?;
        let addition = habits.added_to(project);
        return Ok((Learned::Markov(habits), addition));
    }
    let study = Study { teacher, left_out: asked.left_out.clone(), latest_wins: asked.latest_wins };
    let examples = lesson.examples(&study).map_err(|error| error.to_string())?;
    let (fit, addition) = asked.recipe.added_to(project, &examples, shared).map_err(|error| error.to_string())?;
    Ok((Learned::Examples(Box::new((examples, fit))), addition))
}
