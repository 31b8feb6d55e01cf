//! Two tables whose entropy, gains and trees are known.

use crate::rig::{examples, learn, learned_perfectly, outline, tree};

pub fn arena() -> String {
    let row = |case: u8| {
        let [enemy, sound, dead, low_health] = [1, 2, 4, 8].map(|bit| case & bit != 0);
        let action = match () {
            () if dead => "spawn",
            () if low_health && (enemy || sound) => "retreat",
            () if enemy => "attack",
            () if sound => "chase",
            () => "wander",
        };
        format!("{enemy},{sound},{dead},{low_health},{action}\n")
    };
    "enemy,sound,dead,low_health,action\n".to_owned() + &(0..16).map(row).collect::<String>()
}

/// The Saturday mornings of J. R. Quinlan, "Induction of Decision Trees", Machine Learning 1, 1986.
pub fn weather() -> String {
    let played = [
        ("sunny", &["cool normal weak", "mild normal strong"][..]),
        ("overcast", &["hot high weak", "hot normal weak", "mild high strong", "cool normal strong"]),
        ("rain", &["mild high weak", "mild normal weak", "cool normal weak"]),
    ];
    let stayed_in = [
        ("sunny", &["hot high weak", "hot high strong", "mild high weak"][..]),
        ("rain", &["cool normal strong", "mild high strong"]),
    ];
    let mut table = "outlook,temperature,humidity,wind,play\n".to_owned();
    for (play, outlooks) in [("yes", &played[..]), ("no", &stayed_in)] {
        for (outlook, days) in outlooks {
            table.extend(days.iter().map(|day| format!("{outlook},{},{play}\n", day.replace(' ', ","))));
        }
    }
    table
}

fn figures(table: &str) -> String {
    let examples = examples(table);
    let tree = learn(&examples);
    let gains = tree.ranked_gains(&examples).into_iter().map(|(name, gain)| format!(", {name} {gain:.3}"));
    format!("{:.3}{}", tree.entropy, gains.collect::<String>())
}

#[test]
fn the_arena_bot_asks_whether_it_is_dead_and_then_about_its_health() {
    assert_eq!(figures(&arena()), "1.953, dead 1.000, low_health 0.375, enemy 0.328, sound 0.203");
    let project = learned_perfectly(&arena());
    assert_eq!(
        outline(&project),
        "dead(yes: spawn, no: low_health(yes: enemy(yes: retreat, no: sound(yes: retreat, no: wander)), \
         no: enemy(yes: attack, no: sound(yes: chase, no: wander))))"
    );
    let notes: Vec<&str> = tree(&project).nodes.iter().map(|node| node.note.as_str()).collect();
    assert!(notes.contains(&"Gain 0.750 bits. 8 rows: retreat (3), wander (2), attack (2), chase (1)."), "{notes:?}");
}

#[test]
fn tennis_depends_on_the_outlook() {
    assert_eq!(figures(&weather()), "0.940, outlook 0.247, humidity 0.152, wind 0.048, temperature 0.029");
    assert_eq!(
        outline(&learned_perfectly(&weather())),
        "outlook(sunny: humidity(normal: yes, high: no), overcast: yes, rain: wind(weak: yes, strong: no))"
    );
    assert_eq!(learn(&examples(&weather())).leaves(), 5);
}
