//! A neural net, from an empty canvas to a loaded export.

use egui::Key;

use super::{BACK_TO_PATROL, Game, be_chased, new_project};

#[test]
fn a_net_is_drawn_weighted_played_exported_and_loaded() {
    let mut window = new_project("New neural net");
    for text in ["sees_enemy\n", "patrol\n", "chase\n"] {
        window.key(Key::Space);
        window.type_text(text);
    }
    window.fill("Weight of sees_enemy", "1\n");

    be_chased(&mut window, &["Patrol"], &["Chase"]);

    let mut game = Game::exported_from(&mut window);
    game.patrols_until_it_sees_an_enemy();
    assert_eq!(game.tick(1.0, false), BACK_TO_PATROL);
}
