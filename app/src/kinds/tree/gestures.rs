//! Gestures in a decision tree.

use wits_layout::Key;
use wits_model::tree::{Answer, Branch, Tree, TreeNode, TreeNodeKind};
use wits_model::{Activity, Edit, Id, Slot, Type};

use crate::editing::{
    Berth, Choice, Editing, End, Errand, Face, Field, Home, Offer, Plan, Text, Words, Writing, looks_like_code,
};

const WORDS: Words = Words {
    link: "branch",
    advice: "Double-click and type the first question, such as ammo > 0.\nThen drag from its edge to add what follows each answer.",
    search_hint: "Type a question, or a leaf's name",
    head_hint: "Drop on the node that it should lead to",
};

pub struct Questions<'a> {
    pub(super) home: Home<'a>,

    pub(super) tree: &'a Tree,
}

fn leaf(name: &str, activity: Activity) -> TreeNodeKind {
    TreeNodeKind::Leaf { name: name.to_owned(), activity }
}

impl Questions<'_> {
    fn node(&self, kind: TreeNodeKind) -> TreeNode {
        TreeNode::new(self.tree.nodes.next_order(), kind)
    }

    fn question(&self, code: &str) -> Offer {
        let node = self.node(TreeNodeKind::Question(code.to_owned()));
        Offer::filled("question", &format!("{code}?"), "", node).then(Some(Face::FaultyTitle))
    }

    fn running(&self, errand: Errand) -> Offer {
        errand.offer("leaf", self.node(leaf(&errand.name, errand.activity.clone())))
    }

    fn branches(&self, from: Id) -> Vec<&Branch> {
        self.tree.branches.ordered().into_iter().filter(|branch| branch.from == from).collect()
    }

    fn next_answer(&self, from: Id) -> Answer {
        self.tree.next_answer(self.home.graph.id, from, self.home.project, self.home.analysis)
    }

    /// The node as another sort, with its branches given answers of the sort that it takes.
    fn converted(&self, node: &TreeNode, kind: TreeNodeKind) -> Result<Vec<Edit>, String> {
        let branches = self.branches(node.id);
        let answer = |turn: usize| match kind {
            TreeNodeKind::Chance => Answer::Weight(String::new()),
            _ => [Answer::Yes, Answer::No].into_iter().nth(turn).unwrap_or(Answer::Otherwise),
        };
        if matches!(kind, TreeNodeKind::Leaf { .. }) && !branches.is_empty() {
            return Err("A leaf ends a path. Delete the branches that leave this node first.".to_owned());
        }
        let branches = branches.into_iter().enumerate().map(|(turn, it)| Branch { answer: answer(turn), ..it.clone() });
        let node = TreeNode { kind: kind.clone(), ..node.clone() };
        Ok([self.home.put(node)].into_iter().chain(branches.map(|branch| self.home.put(branch))).collect())
    }
}

impl Editing for Questions<'_> {
    fn words(&self) -> &'static Words {
        &WORDS
    }

    fn blanks(&self, _: Berth) -> Vec<Offer> {
        vec![
            Offer::blank(
                "question",
                "yes or no, a choice, or ranges",
                self.node(TreeNodeKind::Question(String::new())),
            ),
            Offer::blank("leaf", "runs an activity", self.node(leaf("Leaf", Activity::default()))),
            Offer::blank("chance", "picks a branch by weight", self.node(TreeNodeKind::Chance)).then(None),
        ]
    }

    fn ready_made(&self, _: Berth) -> Vec<Offer> {
        let values = self.home.values(|ty| matches!(ty, Type::Flag | Type::Number | Type::Choice(_)));
        let leaves = self.home.errands().into_iter().map(|errand| self.running(errand));
        values.iter().map(|value| self.question(value)).chain(leaves).collect()
    }

    fn spelled(&self, text: &str, _: Berth) -> Vec<Offer> {
        let named = Offer::filled("leaf", text, "", self.node(leaf(text, Activity::default())));
        let mut offers = vec![named, self.question(text.trim_end_matches(['?', ' ']))];
        if looks_like_code(text) {
            offers.reverse();
        }
        self.home.typed_errand(text).map(|errand| self.running(errand)).into_iter().chain(offers).collect()
    }

    fn connect(&self, from: Id, to: Id) -> Result<Plan, String> {
        let branch = Branch::new(self.tree.branches.next_order(), from, to, self.next_answer(from));
        let plan = Plan::new("Add branch", [self.home.put(branch.clone())]);
        Ok(match branch.answer {
            Answer::Under(_) | Answer::Weight(_) | Answer::Otherwise => plan.naming(branch.id),
            _ => plan.selecting(branch.id),
        })
    }

    fn move_end(&self, link: Key, end: End, to: Id) -> Option<Edit> {
        let branch = self.tree.branches.get(link.id())?.clone();
        Some(self.home.put(match end {
            End::Tail if to == branch.from => branch,
            End::Tail => Branch { from: to, answer: self.next_answer(to), ..branch },
            End::Head { .. } => Branch { to, ..branch },
        }))
    }

    fn writing(&self, Field { item, face }: Field) -> Option<Writing<'_>> {
        let home = self.home;
        if face == Face::Activity {
            return home.activity(item);
        }
        if let Some(branch) = self.tree.branches.get(item) {
            let (slot, help) = match branch.answer {
                Answer::Weight(_) => (Slot::Weight, "Its weight:  3  ·  70%  ·  anger * 2"),
                Answer::Under(_) => (Slot::Bound, "Where its range ends:  under 2 m  ·  otherwise"),
                _ => (Slot::Options, "Its answer:  yes  ·  no  ·  under 2 m  ·  an option  ·  otherwise"),
            };
            let retyped =
                move |label: &str| home.put(Branch { answer: branch.answer.retyped(label), ..branch.clone() });
            let text = Text::Line(home.site(item, slot), Box::new(retyped));
            return Some(Writing { label: "Answer", now: branch.answer.label(), help, text });
        }
        let node = self.tree.nodes.get(item)?;
        match &node.kind {
            TreeNodeKind::Question(_) => {
                let help = "A condition such as ammo > 0, a number, or a choice.";
                home.code("Question", help, item, Slot::Question)
            }
            TreeNodeKind::Chance => None,
            TreeNodeKind::Leaf { name, activity } => Some(Writing::name(name, move |name| {
                home.put(TreeNode { kind: leaf(name, activity.clone()), ..node.clone() })
            })),
        }
    }

    fn note(&self, item: Id) -> &str {
        self.tree.nodes.get(item).map_or("", |node| &node.note)
    }

    fn conversions(&self, node: Id) -> Vec<Choice> {
        let Some(node) = self.tree.nodes.get(node) else { return Vec::new() };
        let sorts = [
            ("question", TreeNodeKind::Question(String::new())),
            ("leaf", leaf("Leaf", Activity::default())),
            ("chance", TreeNodeKind::Chance),
        ];
        let choice = |(noun, kind): (&'static str, TreeNodeKind)| {
            let is_now = std::mem::discriminant(&kind) == std::mem::discriminant(&node.kind);
            let choice =
                Choice::conversion(noun, is_now, if is_now { Ok(Vec::new()) } else { self.converted(node, kind) });
            Choice { plan: choice.plan.map(|plan| plan.naming(node.id)), ..choice }
        };
        sorts.map(choice).into()
    }

    fn choices(&self, item: Id) -> Vec<Choice> {
        if let Some(branch) = self.tree.branches.get(item) {
            let ranges = self.branches(branch.from).into_iter().filter(|it| matches!(it.answer, Answer::Under(_)));
            return Home::turns(&ranges.map(|branch| branch.id).collect::<Vec<_>>(), item);
        }
        Vec::from_iter(self.home.commitment(item))
    }
}
