//! The kinds of graph. Each implements one trait in each of `load`, `run`, `saved` and `inspect`.

use serde::{Deserialize, Serialize};

use super::{Id, behaviour, machine, net, planner, rules, tree};

/// Every variant is here whatever the features, since exports go by their order.
#[derive(Debug, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "there are few graphs, and ticks would pay for a box")]
pub enum Body {
    Machine(machine::Machine),
    Tree(tree::Tree),
    Rules(rules::Rules),
    Behaviour(behaviour::Behaviour),
    Net(net::Net),
    Planner(planner::Planner),
}

/// Does the same with whichever kind a body is. It is a `match`, not a `dyn`, so that ticks can inline it.
macro_rules! with_kind {
    ($body:expr, $it:ident => $work:expr) => {
        match $body {
            $crate::format::Body::Machine($it) => $work,
            $crate::format::Body::Tree($it) => $work,
            $crate::format::Body::Rules($it) => $work,
            #[cfg(feature = "behaviour-tree")]
            $crate::format::Body::Behaviour($it) => $work,
            #[cfg(feature = "net")]
            $crate::format::Body::Net($it) => $work,
            #[cfg(feature = "planner")]
            $crate::format::Body::Planner($it) => $work,
            #[cfg(not(all(feature = "behaviour-tree", feature = "net", feature = "planner")))]
            #[allow(unreachable_patterns, reason = "which kinds are left out depends on the build")]
            _ => unreachable!("the loader refuses kinds that are left out"),
        }
    };
}
pub(crate) use with_kind;

impl Body {
    /// The feature that runs it, if this build lacks that.
    pub(crate) fn missing_feature(&self) -> Option<&'static str> {
        let (feature, is_on) = match self {
            Self::Machine(_) | Self::Tree(_) | Self::Rules(_) => ("", true),
            Self::Behaviour(_) => ("behaviour-tree", cfg!(feature = "behaviour-tree")),
            Self::Net(_) => ("net", cfg!(feature = "net")),
            Self::Planner(_) => ("planner", cfg!(feature = "planner")),
        };
        (!is_on).then_some(feature)
    }

    /// How many nodes it has.
    #[cfg(feature = "tools")]
    pub fn size(&self) -> usize {
        match self {
            // Its first state stands for the machine itself.
            Self::Machine(machine) => machine.states.len().saturating_sub(1),
            Self::Tree(tree) => tree.nodes.len(),
            Self::Rules(rules) => rules.nodes.len(),
            Self::Behaviour(tree) => tree.tasks.len(),
            Self::Net(net) => net.size(),
            Self::Planner(planner) => planner.operators.len() + planner.goals.len(),
        }
    }

    /// The state or fact that code names by this position.
    pub(crate) fn named_node(&self, node: usize) -> Id {
        match self {
            Self::Machine(machine) => machine.states[node].id,
            Self::Rules(rules) => rules.nodes[node].id,
            _ => Id::default(),
        }
    }
}
