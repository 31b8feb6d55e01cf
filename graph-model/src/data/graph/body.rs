//! The list of the kinds of graph.

use super::Kind;
use super::behaviour::Behaviour;
use super::machine::Machine;
use super::net::Net;
use super::planner::Planner;
use super::rules::Rules;
use super::tree::{Decides, Tree};
use crate::base::Id;

macro_rules! kinds {
    ($($kind:ident: $noun:literal, $tag:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum GraphKind {
            $($kind),+
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Body {
            $($kind($kind)),+
        }

        impl GraphKind {
            pub const ALL: [Self; [$($tag),+].len()] = [$(Self::$kind),+];

            /// What a designer calls it.
            pub fn noun(self) -> &'static str {
                match self {
                    $(Self::$kind => $noun,)+
                }
            }

            /// One word, for a tag beside a graph's name.
            pub fn tag(self) -> &'static str {
                match self {
                    $(Self::$kind => $tag,)+
                }
            }

            pub(super) fn empty_body(self) -> Body {
                match self {
                    $(Self::$kind => Body::$kind($kind::default()),)+
                }
            }
        }

        impl Body {
            pub fn kind(&self) -> GraphKind {
                match self {
                    $(Self::$kind(_) => GraphKind::$kind,)+
                }
            }

            pub(crate) fn as_kind(&self) -> &dyn Kind {
                match self {
                    $(Self::$kind(body) => body,)+
                }
            }

            pub(crate) fn as_kind_mut(&mut self) -> &mut dyn Kind {
                match self {
                    $(Self::$kind(body) => body,)+
                }
            }
        }
    };
}

kinds! {
    Machine: "state machine", "states";
    Tree: "decision tree", "tree";
    Rules: "rule graph", "rules";
    Behaviour: "behaviour tree", "tasks";
    Planner: "planner", "plan";
    Net: "neural net", "net";
}

impl Body {
    /// What to call a node or a link when speaking of it.
    pub fn title(&self, id: Id) -> Option<String> {
        self.as_kind().title(id)
    }

    /// When it picks the activity to run, for a kind that picks one afresh each time.
    pub fn decides(&self) -> Option<&Decides> {
        match self {
            Self::Tree(Tree { decides, .. }) | Self::Net(Net { decides, .. }) => Some(decides),
            _ => None,
        }
    }
}
