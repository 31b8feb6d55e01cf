//! Putting a test's run, or a recording's, in the place of the one on show.

use wits_debugger::{Debugger, Opened, Tick};
use wits_model::Id;
use wits_model::testing::{Bookmark, RunFile, Take, Test, Venue};

use super::Play;
use super::run::Run;
use crate::{Command, Cx};

pub enum Opening {
    Take { take: Take, tick: Tick, who: Option<Id>, item: Option<Id>, news: Option<String> },
    File(Box<Opened>),
}

impl Play {
    /// Goes to the moment of one of a test's failures, or with none plays it from the start.
    pub fn open_test(&mut self, test: &Test, failure: Option<&wits_debugger::testing::Failure>) {
        let seconds = wits_debugger::seconds(wits_debugger::testing::length_of(test)) as f32;
        let named = test.expectations.iter().find_map(|expectation| expectation.who);
        let news =
            failure.map(|it| format!("The test “{}” fails. Expected “{}”. {}", test.name, it.expected, it.happened));
        let (tick, who, item) = failure.map_or((0, named, None), |it| (it.tick, it.who, it.item));
        self.opening = Some(Opening::Take { take: Take { seconds, ..test.take.clone() }, tick, who, item, news });
    }

    /// The open project must be the one that it ends in.
    pub fn open_recording(&mut self, opened: Opened) {
        self.opening = Some(Opening::File(opened.into()));
    }

    /// None until something has been played.
    pub fn recording_file(&self, project: &wits_model::Project, selected: Option<Id>) -> Option<RunFile> {
        let debugger = self.debugger().filter(|debugger| debugger.has_begun())?;
        let (tick, watched, plots) = (Some(debugger.aim()), debugger.watched(), self.lower.timeline.plotted(project));
        let mut file =
            RunFile { bookmark: Bookmark { tick, watched, selected, plots }, ..debugger.recording().to_file() };
        // The run does not take on what cannot change it, such as where cards stand.
        if self.build.error().is_none() && debugger.ends_in_latest() {
            *file.edits.last_mut().map_or(&mut file.project, |(_, last)| last) = project.clone();
        }
        Some(file)
    }

    pub(super) fn open(&mut self, cx: &mut Cx) {
        let Some(opening) = self.opening.take() else { return };
        let Take { venue, seed, .. } = match &opening {
            Opening::Take { take, .. } => take.clone(),
            Opening::File(opened) => opened.recording.take(),
        };
        self.build.refresh(cx, venue);
        let Some(built) = self.build.version(cx.project, venue).filter(|_| self.build.error().is_none()) else {
            cx.notify("It cannot be played. The reason is listed under Problems.");
            return cx.run(Command::ShowProblems);
        };
        match venue {
            Venue::Scene(scene) => (cx.focus.scene, self.bench.is_chosen) = (Some(scene), false),
            Venue::Alone(graph) => self.bench.choose(cx, graph),
        }
        self.controls.seed = seed;
        self.controls.playing = matches!(opening, Opening::Take { tick: 0, .. });
        self.lower.show_timeline();
        self.run = Some(match opening {
            Opening::Take { take, tick, who, item, news } => {
                let mut run = Run::of(cx.project, built.clone(), Debugger::of_take(built, &take, tick));
                run.halt = news.map(|news| (tick, news));
                match who {
                    _ if tick > 0 => run.look_into(cx, tick, who, item),
                    Some(who) => run.watch(cx, who),
                    None => {}
                }
                run
            }
            Opening::File(opened) => {
                let mut run = Run::of(cx.project, built, Debugger::of(opened.recording, Tick::MAX));
                let Bookmark { tick, watched, selected, plots } = opened.bookmark;
                run.look_into(cx, tick.unwrap_or(Tick::MAX), watched, selected);
                self.lower.timeline.plot(plots);
                run.checksums = opened.checksums;
                run
            }
        });
    }
}
