//! Recording the designer's play, for a stand-in player to repeat.

use wits_model::scene::{PLAYER, Play};
use wits_model::testing::{Act, Move};
use wits_model::{Id, unused_name};

use super::Run;
use crate::{Command, Cx};

/// Begins a run in which no stand-in has the player. False if there is no player.
pub fn record(cx: &mut Cx, run: &mut Run) -> bool {
    if run.scene.player.is_none() {
        cx.notify("This scene has no player. Press F4, and place one.");
        return false;
    }
    run.reset(run.debugger.seed());
    if run.world().driver().is_some() {
        run.debugger.act(Act::Drive { driver: None });
    }
    let keys = Command::KeepPlay.label();
    cx.tell(format!("Play with W A S D and E. When you are done, choose Lab › {keys}."));
    true
}

pub fn keep(cx: &mut Cx, run: &Run) {
    let recording = run.debugger.recording();
    let mut moves: Vec<Move> = recording.moves().iter().filter(|it| it.act.is_input()).cloned().collect();
    if moves.is_empty() || run.scene.player.is_none() {
        return cx.notify("You have not moved the player in this run. Press F5, and walk with W A S D.");
    } else if recording.world_at(0).driver().is_some() {
        let way_out = Command::RecordPlay.label();
        return cx.notify(format!(
            "A stand-in began this run, so your keys alone would not repeat it. Choose Lab › {way_out}."
        ));
    }
    let has_blocked = moves.iter().any(|it| matches!(it.act, Act::Block { .. }));
    let releases = [Act::let_go()].into_iter().chain(has_blocked.then_some(Act::Block { line: None }));
    moves.extend(releases.map(|act| Move { tick: recording.length(), act }));
    let name = unused_name("My play", |name| run.scene.plays.iter().any(|it| it.name == name));
    let play = Play { id: Id::fresh(), order: run.scene.plays.next_order(), name, moves };
    cx.tell(format!("Kept as {}. Pick it under Driven by, or as an experiment's Player.", play.name));
    cx.change(format!("Keep {}", play.name), [run.scene.changed(|scene| scene.plays.put(play))]);
    cx.reveal(run.scene.id);
    cx.reveal(PLAYER);
}
