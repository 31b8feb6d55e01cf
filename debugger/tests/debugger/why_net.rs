//! What Why says of a neural net.

use wits_model::tree::Decides;
use wits_sketch::Sketch;

use crate::rig::Rig;

#[test]
fn it_says_which_inputs_tip_the_balance_and_what_would_change_its_mind() {
    let lines = ["in health | 0 100", "in seen", "out Fight | 0 2 1 | wait forever", "out Flee | 0 | wait forever"];
    let mut rig = Rig::alone(Sketch::new().net("Main", &lines));
    rig.number("health", 10.0).flag("seen", true).wait(0.5);
    assert_eq!(
        rig.why("Fight"),
        [
            "Why does Main not choose Fight?",
            "No: Flee beats Fight, by 65% to 35% | health is 10, which counts 1.6 for Flee. | seen is yes, which counts 1 for Fight.",
            "Idle: What would change its mind | If health were about 25, it would choose Fight."
        ]
    );
    assert_eq!(
        rig.why("Flee"),
        [
            "Why does Main choose Flee?",
            "Yes: Flee beats Fight, by 65% to 35% | health is 10, which counts 1.6 for Flee. | seen is yes, which counts 1 for Fight.",
            "Idle: What would change its mind | If health were about 25, it would choose Fight."
        ]
    );
}

#[test]
fn it_looks_back_to_the_last_choice_and_opens_a_hidden_neuron() {
    let lines = ["in gap + 1 | 0 4", "hidden 1 | 0.5 -2", "out Go | 0 1 | wait forever", "out Stay | 0 | wait forever"];
    let mut rig = Rig::alone(Sketch::new().net("Main", &lines).deciding(Decides::Every("2 s".into())));
    rig.tick().number("gap", 3.0).wait(0.5);
    assert_eq!(
        rig.why("Stay"),
        [
            "Why does Main not choose Stay?",
            "No: Main is not deciding now | It next decides in 1.48 s.",
            "No: Go beats Stay at 0.02 s, by 71% to 29% | gap + 1 was 1, which counted 0.44 for Go.",
            "Idle: What would change its mind | If gap + 1 were about 2.5, it would choose Stay."
        ]
    );
    assert_eq!(
        rig.why("Neuron 1.1"),
        [
            "What does Neuron 1.1 come to for Main?",
            "Idle: Main is not deciding now | It next decides in 1.48 s.",
            "Idle: It passes on 0.91 at 0.02 s | gap + 1 adds 1. | Its bias adds 0.5, and the sum is squeezed into -1 to 1."
        ]
    );
    assert_eq!(
        rig.why("gap + 1"),
        [
            "What does gap + 1 come to for Main?",
            "Idle: Main is not deciding now | It next decides in 1.48 s.",
            "Idle: It passes on -0.5 at 0.02 s | gap + 1 was 1."
        ]
    );
}

#[test]
fn where_the_inputs_speak_for_the_loser_it_says_what_outweighs_them() {
    let mut rig = Rig::alone(
        Sketch::new().net("Main", &["in seen", "out Stay | 3 0 | wait forever", "out Go | 0 1 | wait forever"]),
    );
    rig.flag("seen", true).tick();
    assert!(
        rig.why("Stay")[1].ends_with("counts 1 for Go. | That is not enough: the net leans toward Stay to begin with.")
    );
}
