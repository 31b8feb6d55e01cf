//! A behaviour tree, from an empty canvas to a loaded export.

use super::{BACK_TO_PATROL, Game, be_chased, new_project};

#[test]
fn a_behaviour_tree_is_drawn_played_exported_and_loaded() {
    let mut window = new_project("New behaviour tree");
    window.click("Or start from a frame to fill in");
    window.type_text("sees_enemy\n");
    window.give_activity("While it holds", "chase()");
    window.give_activity("Otherwise", "patrol()");

    let chasing = ["Reactive selector", "Reactive sequence", "While it holds"];
    be_chased(&mut window, &["Otherwise", "Reactive selector"], &chasing);

    let mut game = Game::exported_from(&mut window);
    game.patrols_until_it_sees_an_enemy();
    assert_eq!(game.tick(1.0, false), BACK_TO_PATROL);
}
