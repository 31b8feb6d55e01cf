//! A project being edited, with its undo history.

use super::EditError;
use crate::data::Project;
use crate::edit::Edit;

/// Edits that make one undo step.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// What it does, for "Undo …": such as "Add state".
    pub label: String,
    pub edits: Vec<Edit>,
    /// Changes in a row with the same gesture, such as the frames of one drag, merge into one undo step.
    pub gesture: Option<Gesture>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture(pub u64);

impl Change {
    pub fn new(label: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { label: label.into(), edits: edits.into_iter().collect(), gesture: None }
    }

    pub fn during(self, gesture: Gesture) -> Self {
        Self { gesture: Some(gesture), ..self }
    }
}

/// Undo keeps whole snapshots, which share all that did not change. So it cannot disagree with the edit.
#[derive(Debug)]
pub struct Document {
    project: Project,
    undo: Vec<Step>,
    redo: Vec<Step>,
    gesture: Option<Gesture>,
    revision: u64,
}

#[derive(Debug)]
struct Step {
    label: String,
    project: Project,
}

impl Document {
    pub fn new(project: Project) -> Self {
        Self { project, undo: Vec::new(), redo: Vec::new(), gesture: None, revision: 0 }
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    /// Goes up whenever the project changes, by undo too.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Makes all of the edits or none. A change that alters nothing leaves no undo step.
    pub fn apply(&mut self, change: Change) -> Result<(), EditError> {
        let edited = self.project.edited(change.edits)?;
        if edited == self.project {
            return Ok(());
        }
        let before = std::mem::replace(&mut self.project, edited);
        if change.gesture.is_none() || change.gesture != self.gesture {
            self.undo.push(Step { label: change.label, project: before });
        }
        self.gesture = change.gesture;
        self.redo.clear();
        self.revision += 1;
        Ok(())
    }

    /// Makes the next change an undo step of its own, whatever its gesture.
    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn undo_label(&self) -> Option<&str> {
        self.undo.last().map(|step| step.label.as_str())
    }

    pub fn redo_label(&self) -> Option<&str> {
        self.redo.last().map(|step| step.label.as_str())
    }

    pub fn undo(&mut self) {
        let undone = self.undo.pop().map(|step| self.go_to(step));
        self.redo.extend(undone);
    }

    pub fn redo(&mut self) {
        let redone = self.redo.pop().map(|step| self.go_to(step));
        self.undo.extend(redone);
    }

    /// Returns the step that leads back.
    fn go_to(&mut self, step: Step) -> Step {
        self.gesture = None;
        self.revision += 1;
        Step { label: step.label, project: std::mem::replace(&mut self.project, step.project) }
    }
}
