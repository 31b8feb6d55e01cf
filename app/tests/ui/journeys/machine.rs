//! A state machine, from an empty canvas to a loaded export.

use super::{BACK_TO_PATROL, Game, be_chased, new_project};

/// These are the steps of the tutorial.
#[test]
fn a_state_machine_is_drawn_played_exported_and_loaded() {
    let mut window = new_project("New state machine");
    window.add_node(-180.0, 0.0, "Patrol");
    window.choose("Add step to activity", "Do an action");
    window.click("patrol");
    window.add_node(180.0, 0.0, "Chase");
    window.type_text("\nchase()\n");
    window.link("Patrol", "Chase");
    window.type_text("sees_enemy\n");
    window.link("Chase", "Patrol");
    window.type_text("not sees_enemy for 3 s\n");

    be_chased(&mut window, &["Patrol"], &["Chase"]);

    let mut game = Game::exported_from(&mut window);
    game.patrols_until_it_sees_an_enemy();
    assert_eq!(game.tick(1.0, false), []);
    assert_eq!(game.tick(2.5, false), []);
    assert_eq!(game.tick(0.5, false), BACK_TO_PATROL);
}
