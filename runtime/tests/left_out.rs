//! Run with `--no-default-features --features tools`, and with some kinds turned on, to see both outcomes.

use wits_runtime::tools::format::tree::Decides;
use wits_runtime::tools::format::{self, Body, Brain, Graph, Id, Logic, net, planner};
use wits_runtime::{LoadError, Program};

fn load(body: Body) -> Result<Program, LoadError> {
    let (id, locals, happenings, layout) = Default::default();
    let graphs = vec![Graph { id, locals, happenings, body, layout }];
    let logic = Logic { graphs, brains: vec![Brain { id: Id::default(), root: 0 }], ..Logic::default() };
    Program::load(&format::encode(&logic, None))
}

#[test]
fn a_kind_that_was_left_out_is_refused_by_the_name_of_its_feature() {
    let net = net::Net {
        decides: Decides::Once,
        inputs: Vec::new(),
        hidden: Vec::new(),
        outputs: Vec::new(),
        #[cfg(feature = "net")]
        layout: Default::default(),
    };
    let planner = planner::Planner {
        mode: planner::Mode::Plan { room: 16 },
        once: false,
        budget: 16,
        avoid_for: None,
        operators: Vec::new(),
        goals: Vec::new(),
        #[cfg(feature = "planner")]
        layout: Default::default(),
    };
    let kinds = [
        ("behaviour-tree", cfg!(feature = "behaviour-tree"), Body::Behaviour(Default::default())),
        ("net", cfg!(feature = "net"), Body::Net(net)),
        ("planner", cfg!(feature = "planner"), Body::Planner(planner)),
    ];
    for (feature, is_on, body) in kinds {
        let refusal = load(body).err();
        assert_eq!(refusal, (!is_on).then_some(LoadError::LeftOut { feature }));
        assert!(refusal.is_none_or(|error| error.to_string().contains(&format!("`{feature}` feature"))));
    }
}
