//! A recording as a file.

use std::sync::Arc;

use wits_model::testing::{Bookmark, RunFile};
use wits_model::{Analysis, Project};

use crate::script::playhead::Script;
use crate::{MEMORY_LIMIT, Recording, SECOND, Tick, Version, tick_at, time};

pub const EXTENSION: &str = "witsrun";

/// A file's run, of which nothing has been played yet.
pub struct Opened {
    pub recording: Recording,
    /// As it stood at the end.
    pub project: Project,
    pub checksums: Vec<u32>,
    pub bookmark: Bookmark,
}

impl Recording {
    /// The ticks that a file has checksums for.
    fn checked_ticks(&self) -> impl Iterator<Item = Tick> + use<> {
        let length = self.length();
        (1..=length.div_ceil(SECOND)).map(move |second| (second * SECOND).min(length))
    }

    pub fn to_file(&self) -> RunFile {
        if self.played() < self.length() {
            let mut whole = self.clone();
            whole.finish();
            return whole.to_file();
        }
        RunFile {
            take: self.take(),
            bookmark: Bookmark::default(),
            project: self.script.first.project.clone(),
            edits: self.script.edits.iter().map(|(tick, version)| (*tick, version.project.clone())).collect(),
            checksums: self.checked_ticks().map(|tick| self.checksums[tick as usize]).collect(),
        }
    }

    /// Says where it has strayed from a file's checksums, if it has in what has been played.
    pub fn strays_from(&self, checksums: &[u32]) -> Option<String> {
        let mut checked = self.checked_ticks().take_while(|tick| *tick <= self.played()).zip(checksums);
        let (tick, _) = checked.find(|(tick, sum)| self.checksums[*tick as usize] != **sum)?;
        Some(format!(
            "It no longer plays as it was recorded: it first differs between {} and {}. The file has been changed, or \
             was made by a Wits whose sandbox behaves differently.",
            time((tick - 1) / SECOND * SECOND),
            time(tick),
        ))
    }
}

impl Opened {
    pub fn of(RunFile { take, project, mut edits, checksums, bookmark }: RunFile) -> Result<Self, String> {
        let build = |project: &Project| match Version::build(project, &Analysis::of(project), take.venue) {
            Ok(version) => Ok(Arc::new(version)),
            Err(problem) => {
                Err(format!("Its project cannot be played. {}: {}", problem.place(project), problem.message))
            }
        };
        let mut script = Script::new(build(&project)?, take.seed, take.moves, tick_at(take.seconds.into()));
        edits.sort_by_key(|(tick, _)| *tick);
        script.edits =
            edits.iter().map(|(tick, project)| Ok((*tick, build(project)?))).collect::<Result<_, String>>()?;
        script.cut(script.length);
        let (found, needed) = (checksums.len(), script.length.div_ceil(SECOND) as usize);
        if found != needed {
            let length = time(script.length);
            return Err(format!(
                "It has {found} checksums, and a run of {length} needs {needed}. Save it again from the editor."
            ));
        }
        let project = script.last().project.clone();
        Ok(Self { recording: Recording::new(script, None, MEMORY_LIMIT), project, checksums, bookmark })
    }
}
