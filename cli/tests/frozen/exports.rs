//! Exports, saved agents and generated bindings.

use wits_runtime::{Brain, Output, Program, SavedAgent};

use crate::game::{agent_at, play};
use crate::release::{Release, exported};

#[path = "../../../frozen/0.1.0/bindings.rs"]
mod first_bindings;

/// The ticks before which an agent was saved.
const SAVED_AT: [u64; 4] = [0, 61, 173, 297];

/// The same brain in every form that a game may have it in, the frozen export first.
fn brains(release: &Release) -> Vec<Brain> {
    let project = release.project();
    let id = project.brains.ordered()[0].id.to_bits();
    let exports = [release.export(), release.stripped_export(), exported(&project, false)];
    let brains = exports.map(|bytes| Program::load(&bytes).unwrap().brain_by_id(id).unwrap());
    brains.iter().cloned().chain([brains[0].optimized()]).collect()
}

#[track_caller]
fn assert_runs_as_it_did(release: &Release, first: &Brain, from: u64, lines: Vec<String>) {
    let expected = release.text("game.txt", || play(agent_at(first, 0), 0, first.program()).join("\n") + "\n");
    let expected: Vec<&str> = expected.lines().skip(from as usize).collect();
    lines.iter().zip(&expected).for_each(|(line, expected)| assert_eq!(line, expected, "in {:?}", release.0));
    assert_eq!(lines.len(), expected.len());
}

#[test]
fn an_export_and_a_fresh_export_of_its_project_run_as_they_did() {
    for release in Release::all() {
        let brains = brains(&release);
        for brain in &brains {
            assert_runs_as_it_did(&release, &brains[0], 0, play(agent_at(brain, 0), 0, brains[0].program()));
        }
    }
}

#[test]
fn a_saved_agent_loses_nothing_and_carries_on_as_it_would_have() {
    for release in Release::all() {
        let brains = brains(&release);
        for tick in SAVED_AT {
            let bytes =
                release.file(&format!("before-tick-{tick}.witsa"), || agent_at(&brains[0], tick).save().to_bytes());
            for brain in &brains {
                let (agent, moved) = brain.restore(&SavedAgent::from_bytes(&bytes).unwrap());
                assert!(moved.is_whole(), "{moved:?}");
                assert_runs_as_it_did(&release, &brains[0], tick, play(agent, tick, brains[0].program()));
            }
        }
    }
}

#[test]
fn bindings_that_the_first_release_wrote_compile_and_fit_each_export_of_their_project() {
    use first_bindings::{Bindings, Command, SayArgs};
    let release = Release::all().into_iter().find(|release| release.0.ends_with("0.1.0")).unwrap();
    for brain in brains(&release) {
        let ai = Bindings::new(brain.program()).unwrap();
        let (mut agent, mut output) = (ai.brain_everything().agent(7), Output::new());
        ai.set_health(&mut agent, 12.0).unwrap();
        ai.post_bell(&mut agent).unwrap();
        agent.tick(0.1, &mut output);
        assert!(ai.commands(&output).any(|it| matches!(it, Command::Say(SayArgs { text: "Ding, \"dong\"" }))));
        assert_eq!(ai.get_lowest_yet(&agent), Ok(12.0));
    }
}
