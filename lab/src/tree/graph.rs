//! A learned tree as an ordinary graph of a project.

use std::sync::Arc;

use foldhash::HashMap;
use wits_model::language::quote;
use wits_model::tree::{Answer, Branch, Tree, TreeNode, TreeNodeKind};
use wits_model::{Activity, Body, Edit, EditError, GraphKind, Id, Order, Project, Waiver, WarningKind};

use super::{Fork, Learned, Node, Question, threshold};
use crate::vocabulary::{Named, Vocabulary};
use crate::words::counted;
use crate::{Addition, Examples, SenseKind, addition};

impl Learned {
    /// Only the senses that the tree asks are added.
    pub fn added_to(&self, project: &Project, examples: &Examples) -> Result<Addition, EditError> {
        let mut vocabulary = Vocabulary::of(project);
        let (asked, entry) = (self.asked(examples), |place: usize| examples.origin().map(|it| it.senses[place]));
        let named = |(place, sense): (usize, _)| asked[place].then(|| vocabulary.sense(sense, entry(place)));
        let senses: Vec<Option<Named>> = examples.senses().iter().enumerate().map(named).collect();
        self.addition(project, examples, vocabulary, &senses)
    }

    /// A project of its own, with a sense for every column, so that a game can give it whole rows. The same examples
    /// always give the same project.
    pub fn project(&self, examples: &Examples) -> Result<Project, EditError> {
        let said = self.said(examples).into_iter().map(|answer| examples.target().values[answer as usize].clone());
        addition::repeatably(examples, &said.collect::<Vec<_>>(), || self.whole_project(examples))
    }

    fn whole_project(&self, examples: &Examples) -> Result<Project, EditError> {
        let empty = Project::default();
        let mut vocabulary = Vocabulary::of(&empty);
        let senses: Vec<Option<Named>> =
            examples.senses().iter().map(|sense| Some(vocabulary.sense(sense, None))).collect();
        let project = empty.edited(self.addition(&empty, examples, vocabulary, &senses)?.edits)?;
        let unasked = senses.iter().flatten().zip(self.asked(examples)).filter(|(_, is_asked)| !is_asked);
        let unused =
            unasked.filter_map(|(sense, _)| project.vocabulary.get(sense.id).filter(|it| project.is_stand_in(it)));
        project.edited(unused.map(|sense| Edit::Waive(Waiver { item: sense.id, kind: WarningKind::Unused })))
    }

    /// By sense.
    fn asked(&self, examples: &Examples) -> Vec<bool> {
        let mut asked = vec![false; examples.senses().len()];
        self.nodes.iter().filter_map(|node| node.question.as_ref()).for_each(|question| asked[question.sense] = true);
        asked
    }

    /// The answers of its leaves, each once.
    fn said(&self, examples: &Examples) -> Vec<u32> {
        let mut is_said = vec![false; examples.target().values.len()];
        self.nodes.iter().filter(|node| node.question.is_none()).for_each(|leaf| is_said[leaf.answer as usize] = true);
        (0..).zip(is_said).filter_map(|(answer, is_said)| is_said.then_some(answer)).collect()
    }

    fn addition(
        &self,
        project: &Project,
        examples: &Examples,
        mut vocabulary: Vocabulary,
        senses: &[Option<Named>],
    ) -> Result<Addition, EditError> {
        let activity = |answer: u32| (answer, vocabulary.activity(examples, answer as usize));
        let activities: HashMap<u32, String> = self.said(examples).into_iter().map(activity).collect();
        let (mut graph, brain) = addition::blank(project, examples, GraphKind::Tree);
        graph.body = Body::Tree(self.tree(examples, senses, |_, answer| Activity::new(&activities[&answer])));

        let Vocabulary { mut edits, remarks, .. } = vocabulary;
        // A card's size depends on what its code names.
        graph.places = Arc::new(wits_layout::tidy(&project.edited(edits.clone())?, &graph).into_iter().collect());
        let id = graph.id;
        edits.extend([Edit::PutGraph(graph), Edit::PutBrain(brain)]);
        Ok(Addition { edits, graph: id, remarks })
    }

    /// `activity` is asked for that of each leaf, by its id and its answer.
    pub(crate) fn tree(
        &self,
        examples: &Examples,
        senses: &[Option<Named>],
        mut activity: impl FnMut(Id, u32) -> Activity,
    ) -> Tree {
        let ids: Vec<Id> = self.nodes.iter().map(|_| Id::fresh()).collect();
        let mut tree = Tree::default();
        for (place, node) in self.nodes.iter().enumerate() {
            let asked = node.question.as_ref().and_then(|question| Some((question, senses[question.sense].as_ref()?)));
            let kind = match asked {
                Some((_, sense)) => TreeNodeKind::Question(sense.code.clone()),
                None => TreeNodeKind::Leaf {
                    name: examples.target().values[node.answer as usize].clone(),
                    activity: activity(ids[place], node.answer),
                },
            };
            tree.nodes.put(TreeNode {
                id: ids[place],
                note: note(node, examples),
                ..TreeNode::new(Order::nth(place), kind)
            });
            for (answer, to) in asked.into_iter().flat_map(|(question, sense)| self.answers(question, sense, examples))
            {
                tree.branches.put(Branch::new(Order::nth(tree.branches.len()), ids[place], ids[to], answer));
            }
        }
        tree
    }

    fn answers(&self, question: &Question, sense: &Named, examples: &Examples) -> Vec<(Answer, usize)> {
        match &question.fork {
            Fork::Number { bound, under, rest } => {
                vec![(Answer::Under(threshold::written(*bound)), *under), (Answer::Otherwise, *rest)]
            }
            Fork::Options { seen, .. } if examples.senses()[question.sense].kind == SenseKind::Flag => {
                seen.iter().rev().map(|(on, to)| (if *on == 1 { Answer::Yes } else { Answer::No }, *to)).collect()
            }
            Fork::Options { seen, unseen } => {
                let is =
                    |(option, to): &(u32, usize)| (Answer::Is(quote(&sense.options[*option as usize]).into()), *to);
                let busiest = || seen.iter().rev().map(|(_, to)| *to).max_by_key(|to| self.nodes[*to].rows);
                let otherwise = unseen.or_else(|| busiest().filter(|_| sense.has_others));
                seen.iter().map(is).chain(otherwise.map(|to| (Answer::Otherwise, to))).collect()
            }
        }
    }
}

/// Such as "Gain 0.247 bits. 14 rows: yes (9), no (5)."
fn note(node: &Node, examples: &Examples) -> String {
    if node.rows == 0 {
        return "No row came this way, so this is the commonest answer at the question above.".to_owned();
    }
    let count = |(answer, count): &(u32, u32)| format!("{} ({count})", examples.target().values[*answer as usize]);
    let mut counts: Vec<String> = node.commonest.iter().map(count).collect();
    let others = node.rows - node.commonest.iter().map(|(_, count)| count).sum::<u32>();
    counts.extend((others > 0).then(|| format!("others ({others})")));
    let gain = node.question.as_ref().map(|question| format!("Gain {:.3} bits. ", question.gain));
    format!("{}{}: {}.", gain.unwrap_or_default(), counted(node.rows as usize, "row", "rows"), counts.join(", "))
}
