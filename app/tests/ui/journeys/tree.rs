//! A decision tree, from an empty canvas to a loaded export.

use super::{BACK_TO_PATROL, Game, be_chased, new_project};

#[test]
fn a_decision_tree_is_drawn_played_exported_and_loaded() {
    let mut window = new_project("New decision tree");
    window.add_node(0.0, -100.0, "sees_enemy");
    window.link_to("sees_enemy?", window.on_canvas(-120.0, 80.0));
    window.type_text("chase\n");
    window.link_to("sees_enemy?", window.on_canvas(120.0, 80.0));
    window.type_text("patrol\n");

    be_chased(&mut window, &["Patrol", "sees_enemy?"], &["Chase", "sees_enemy?"]);

    let mut game = Game::exported_from(&mut window);
    game.patrols_until_it_sees_an_enemy();
    assert_eq!(game.tick(1.0, false), BACK_TO_PATROL);
}
