//! The commands that move through a run.

use std::time::{Duration, Instant};

use wits_debugger::{Breakpoint, Stop};
use wits_sandbox::Input;

use super::Run;
use super::keys::Keys;
use crate::{Command, Cx};

/// A heavy scene runs slower than it was asked to, and the editor stays usable.
const FRAME_BUDGET: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_secs(2);

const FORWARDS: [Command; 3] = [Command::Step, Command::StepToChange, Command::StepWithin];
const HALTING: [Command; 7] = [
    Command::StepBack,
    Command::BackToChange,
    Command::BackWithin,
    Command::GoToEnd,
    Command::Reset,
    Command::GetOut,
    Command::Why,
];

pub fn goes_forwards(cx: &Cx) -> bool {
    FORWARDS.into_iter().any(|command| cx.commanded(command))
}

pub fn is_halted(cx: &Cx) -> bool {
    goes_forwards(cx) || HALTING.into_iter().chain([Command::KeepAsTest]).any(|command| cx.commanded(command))
}

/// False if it came to a halt.
pub fn play(cx: &mut Cx, run: &mut Run, ticks: u32, keys: &mut Keys, breakpoints: &[Breakpoint]) -> bool {
    if ticks == 0 || run.debugger.tick() < run.debugger.aim() {
        return true;
    }
    let (began, noise_at) = (Instant::now(), &mut run.noise_at);
    let inputs = (0..ticks).take_while(|_| began.elapsed() < FRAME_BUDGET);
    let stop = run.debugger.play(inputs.map(|_| Input { noise_at: noise_at.take(), ..keys.take() }), breakpoints);
    let reason = match stop {
        None => return true,
        Some(Stop::Full) => "This run is as long as one can be. Reset it, or rewind and take over.".to_owned(),
        Some(Stop::Breakpoint(sign)) => {
            run.debugger.watched().into_iter().for_each(|agent| run.watch(cx, agent));
            sign.subject().filter(|item| cx.project.title(*item).is_some()).into_iter().for_each(|it| cx.point_out(it));
            cx.run(Command::Why);
            format!("Breakpoint: {}.", sign.clause(cx.project, run.watched().map_or("", |body| &body.card.name)))
        }
    };
    run.halt = Some((run.debugger.tick(), reason));
    false
}

pub fn obey(cx: &mut Cx, run: &mut Run) {
    let (debugger, deadline) = (&mut run.debugger, Instant::now() + LONGEST_WAIT);
    if cx.commanded(Command::StepBack) {
        debugger.tick_back();
    } else if cx.commanded(Command::GoToEnd) && !debugger.is_mirror() {
        debugger.seek(debugger.recording().length());
    } else if cx.commanded(Command::TakeOver) && debugger.is_in_the_past() {
        debugger.take_over();
    } else if cx.commanded(Command::TakeOver) {
        cx.notify("This is the end of the run already. Drag the timeline back first.");
    }
    let is_short = (cx.commanded(Command::StepToChange) && !debugger.next_change(deadline))
        || (cx.commanded(Command::StepWithin) && !debugger.next_step(deadline));
    if is_short {
        cx.notify("Nothing has changed yet. Step again to go on.");
    }
    let is_at_start = (cx.commanded(Command::BackToChange) && !debugger.previous_change())
        || (cx.commanded(Command::BackWithin) && !debugger.previous_step());
    if let Some((steps, step)) =
        debugger.step().filter(|_| cx.commanded(Command::StepWithin) || cx.commanded(Command::BackWithin))
    {
        cx.project.title(steps[step]).into_iter().for_each(|_| cx.point_out(steps[step]));
    }
    if is_at_start {
        cx.notify("Nothing changed before this.");
    }
}
