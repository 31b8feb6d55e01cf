//! Trying a problem's example: its graph runs alone for one tick, with those senses held by hand.

use egui::Context;
use wits_model::testing::{Act, Venue};
use wits_model::{Example, Id};
use wits_sandbox::Input;

use super::Play;
use crate::{Command, Cx};

impl Play {
    pub(super) fn try_example(&mut self, ctx: &Context, cx: &mut Cx, graph: Id, example: &Example) {
        self.bench.choose(cx, graph);
        (self.controls.playing, self.game.is_shown) = (false, false);
        self.build.refresh(cx, Venue::Alone(graph));
        if self.build.error().is_some() {
            cx.notify("It cannot be tried while there are errors. They are listed under Problems.");
            return cx.run(Command::ShowProblems);
        }
        self.play(ctx, cx, false);
        let Some(run) = &mut self.run else { return };
        run.reset(self.controls.seed);
        for (sense, value) in &example.values {
            run.debugger.act(Act::Hold { agent: Venue::LONE_AGENT, sense: *sense, values: vec![value.clone()] });
        }
        run.debugger.play([Input::default()], &[]);
    }
}
