//! Teams and directors.

use wits_model::scene::{SceneAgent, Stat, Zone};
use wits_model::{EntryKind, Order, Type, Variable};
use wits_runtime::Value;
use wits_sandbox::Vec2;

use crate::rig::{Rig, at, point};

#[test]
fn a_shout_reaches_the_allies_in_earshot_with_its_values() {
    let rig = Rig::room(&[">.<...>..#>........>", "..........#........."]).memory("heard");
    let rig = rig
        .with("from", EntryKind::Sense(Variable::Point([0.0; 3])))
        .with("foes", EntryKind::Sense(Variable::number(0.0)));
    let rig = rig
        .event("help", &["from", "foes"])
        .action("cry", false, &[("count", Type::Number)])
        .bind("cry", "shout", "", "help");
    let mut rig = rig.own(at(0, 0), "cry(3)").doing("wait for help\nheard = foes + from.x");
    rig.wait(0.1);
    // Itself, an enemy, an ally, one behind a wall, and one too far.
    assert_eq!([0, 2, 6, 10, 19].map(|x| rig.number(at(x, 0), "heard")), [0.0, 0.0, 3.5, 0.0, 0.0]);
}

#[test]
fn a_crowds_shouts_do_not_flood_a_queue() {
    let row = ">".repeat(6);
    let rig = Rig::room(&[&row, &row, &row, &row]).event("help", &[]).bind("shout", "shout", "", "help");
    let mut rig = rig.doing("shout()");
    rig.wait(0.1);
    assert_eq!(rig.logged("Got the event help").len(), 1);
}

#[test]
fn a_team_shares_values_and_no_addition_is_lost() {
    let rig = Rig::room(&[">>><"]).with("score", EntryKind::Sense(Variable::number(10.0))).bind(
        "score",
        "team_value",
        "",
        "",
    );
    let rig = rig.with("rally", EntryKind::Sense(Variable::Point([0.0; 3]))).bind("rally", "team_value", "", "");
    let rig = rig.action("call_to", false, &[("place", Type::Point)]).bind("call_to", "share_value", "", "rally");
    let mut rig =
        rig.bind("add_to_team", "add_to_team", "", "score").own(at(1, 0), "call_to(position)").doing("add_to_team(2)");
    rig.wait(0.1);
    assert_eq!([0, 1, 2, 3].map(|x| rig.number(at(x, 0), "score")), [14.0, 14.0, 14.0, 12.0]);
    assert_eq!([2, 3].map(|x| rig.value_of(at(x, 0), "rally")), [[1.5, 0.5, 0.0], [0.0; 3]].map(Value::Point));
}

#[test]
fn no_more_hold_a_token_than_its_limit_and_all_get_their_turn() {
    // With no rest, a holder cancels and claims again within one tick.
    for (rest, takers) in [("wait 0.1 s", 5), ("", 2)] {
        let states = [("Turn", "hold claim_token(2)\nwait until has_token\nlook_around()"), ("Rest", rest)];
        let arrows: &[_] = if rest.is_empty() {
            &[("Turn", "Turn", "after 3 s")]
        } else {
            &[("Turn", "Rest", "done"), ("Rest", "Turn", "done")]
        };
        let mut rig = Rig::room(&[">.>.>.>.>.<"]).drawn(&states, arrows);
        let (look_around, mut served) = (rig.id("look_around"), std::collections::BTreeSet::new());
        rig.watch(14.0, |rig| {
            let is_busy = |body: &&wits_sandbox::Body| {
                rig.world.actor(body.id).unwrap().tasks().iter().any(|it| it.entry == look_around)
            };
            let busy: Vec<_> =
                rig.bodies("").filter(is_busy).map(|body| body.id).filter(|id| *id != at(10, 0)).collect();
            assert!(busy.len() <= 2);
            served.extend(busy);
        });
        assert_eq!(served.len(), takers);
        assert!(rig.world.stage().has_token(at(10, 0)) || !rest.is_empty(), "another team has its own");
    }
}

#[test]
fn the_dead_give_up_their_token() {
    let rig = Rig::room(&[">>"]).bind("set_attribute", "set_attribute", "", "@health");
    let mut rig =
        rig.own(at(0, 0), "hold claim_token(1)\nwait 1 s\nset_attribute(0)\nwait forever").doing("claim_token(1)");
    for holders in [[true, false], [false, true]] {
        rig.wait(0.9);
        assert_eq!([0, 1].map(|x| rig.world.stage().has_token(at(x, 0))), holders);
    }
}

#[test]
fn a_director_senses_all_spawns_orders_tunes_and_removes() {
    let mut rig = Rig::room(&["D.#<.#....", "..#..#...."])
        .memory("n")
        .event("go", &[])
        .with("pace", EntryKind::Setting(Variable::number(1.0)));
    rig.scene.zones.put(Zone::new("Pen", Order::nth(0), point(6.0, 0.0), point(10.0, 2.0)));
    let rig = rig.kind("Imp", &[], &[], |_| ()).bind("spawn_agent", "spawn_agent", "pen", "Imp").bind(
        "population",
        "population",
        "imp",
        "",
    );
    let rig = rig.bind("give_order", "give_order", "imp", "go").bind("change_setting", "change_setting", "imp", "pace");
    let script = "spawn_agent()\nspawn_agent()\nwait 1 s\nchange_setting(7)\ngive_order()\nwait 1 s\nremove_agent(enemy)\nmove_to(home)";
    let mut rig = rig
        .action("remove_agent", false, &[("target", Type::Entity)])
        .own(at(0, 0), script)
        .doing("wait for go\nn = pace");
    rig.wait(1.5);
    assert!(rig.is("sees_enemy") && rig.number(rig.agent, "population") == 2.0);
    assert_eq!(
        rig.bodies("imp").map(|imp| (imp.at.x > 6.0, rig.number(imp.id, "n"))).collect::<Vec<_>>(),
        [(true, 7.0); 2]
    );
    assert_eq!((rig.number(at(3, 0), "pace"), rig.value_of(at(3, 0), "sees_enemy")), (1.0, Value::Flag(false)));
    rig.wait(1.0);
    assert!(rig.world.stage().body(at(3, 0)).is_none() && rig.bodies("").count() == 2);
    assert_eq!(rig.logged("move_to"), ["move_to failed: a director has no body"]);
}

#[test]
fn a_target_of_none_removes_nobody() {
    let mut rig =
        Rig::room(&[">>"]).action("remove_agent", false, &[("target", Type::Entity)]).doing("remove_agent(none)");
    rig.wait(0.1);
    assert_eq!(
        (rig.bodies("").count(), rig.logged("remove_agent")),
        (2, vec!["remove_agent failed: its target is none"])
    );
}

#[test]
fn the_order_of_agents_never_matters() {
    for name in ["squad", "workers", "race"] {
        let course = |reversed: bool| {
            let mut rig = Rig::sample(name, 0, 2);
            let turned = |agent: &SceneAgent| SceneAgent {
                order: Order(if reversed { -agent.order.0 } else { agent.order.0 }),
                ..agent.clone()
            };
            rig.scene.agents = rig.scene.agents.iter().map(turned).collect();
            let mut rig = rig.built();
            rig.wait(20.0);
            rig.bodies("").map(|body| (body.at, body.health())).collect::<Vec<_>>()
        };
        assert_eq!(course(false), course(true));
    }
}

/// Ids decide who is run first. Two who are alike but for their ids fare alike.
#[test]
fn whoever_is_run_first_has_no_advantage() {
    let both = [at(0, 0), at(9, 0)];
    let rig = Rig::room(&[">........<"]).kind("Duellist", &both, &[(Stat::Spread, 0.0), (Stat::Sight, 9.5)], |_| ());
    let mut rig = rig.doing("attack()");
    rig.watch(8.0, |rig| {
        let [left, right] = both.map(|id| rig.body(id));
        assert!(left.health() == right.health() && (left.at + right.at).distance(Vec2::new(10.0, 1.0)) < 0.001);
    });
    assert!(both.iter().all(|id| !rig.body(*id).is_alive()));
}
