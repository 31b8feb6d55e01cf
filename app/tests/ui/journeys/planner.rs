//! A planner, from an empty canvas to a loaded export.

use super::{BACK_TO_PATROL, Game, be_chased, new_project};

#[test]
fn a_planner_is_drawn_played_exported_and_loaded() {
    let mut window = new_project("New planner");
    window.add_node(-170.0, -100.0, "patrol\n\nsees_enemy = true");
    window.add_node(-170.0, 80.0, "chase\n\nsees_enemy = false");
    window.link_to("Patrol", window.on_canvas(170.0, -100.0));
    window.type_text("goal\nFind\n\n");
    window.add_node(170.0, 80.0, "not sees_enemy\nBe rid");

    be_chased(&mut window, &["Find", "Patrol"], &["Be rid", "Chase"]);

    let mut game = Game::exported_from(&mut window);
    game.patrols_until_it_sees_an_enemy();
    assert_eq!(game.tick(1.0, false), BACK_TO_PATROL);
}
