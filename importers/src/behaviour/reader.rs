//! From elements to drafts: trees, subtrees, and the game's own nodes.

use wits_model::behaviour::TaskKind;
use wits_model::language::spell;
use wits_model::{Activity, Namespace, limits, unused_name};

use super::blackboard::{Blackboard, Scope, one_line};
use super::draft::{Draft, What};
use super::files::{Element, Library};
use super::stand_ins::StandIns;
use crate::ImportError;
use crate::xml::comments;

const MOST_GRAPHS: usize = 500;

/// One graph to make. A tree that is called with different ports makes one for each.
pub(super) struct Tree<'a> {
    id: &'a str,
    scope: Scope,
    /// Its root can be skipped, and a selector calls it.
    skip_fails: bool,
    pub name: String,
    pub description: String,
    /// Something runs it. Otherwise it is a brain.
    pub is_called: bool,
    pub root: Option<Draft>,
}

pub(super) struct Reader<'a> {
    pub library: &'a Library<'a>,
    pub blackboard: Blackboard,
    pub stand_ins: StandIns<'a>,
    pub trees: Vec<Tree<'a>>,
    /// The trees on the way to the element being read.
    calling: Vec<&'a str>,
    tasks: usize,
}

/// Where an element stands.
#[derive(Clone, Copy)]
pub(super) struct Spot<'s> {
    pub scope: &'s Scope,
    pub depth: usize,
    /// Its parent goes on to the next child when it fails.
    pub is_in_selector: bool,
}

impl<'a> Reader<'a> {
    pub fn new(library: &'a Library<'a>) -> Self {
        let (blackboard, trees, calling) = Default::default();
        Self { library, blackboard, stand_ins: StandIns::of(library), trees, calling, tasks: 0 }
    }

    /// Reads a tree as a brain's, unless it has been read.
    pub fn read_brain(&mut self, id: &'a str, tree: Element<'a>) -> Result<(), ImportError> {
        if self.trees.iter().all(|tree| tree.id != id) {
            let scope = Scope::default();
            self.graph(id, tree, scope.clone(), Spot { scope: &scope, depth: 0, is_in_selector: false })?;
        }
        Ok(())
    }

    /// The name of the graph for this use of a tree.
    fn graph(&mut self, id: &'a str, tree: Element<'a>, scope: Scope, call: Spot) -> Result<String, ImportError> {
        let is_called = !self.calling.is_empty();
        let can_skip = |top: &Element| ["_skipIf", "_while", "else"].iter().any(|name| top.attribute(name).is_some());
        let skip_fails = call.is_in_selector && tree.children().iter().any(can_skip);
        let is_same =
            |it: &&Tree| (it.id, &it.scope, it.is_called, it.skip_fails) == (id, &scope, is_called, skip_fails);
        if let Some(made) = self.trees.iter().find(is_same) {
            return Ok(made.name.clone());
        } else if self.trees.len() == MOST_GRAPHS {
            return Err(
                tree.error(format!("An import can make at most {MOST_GRAPHS} graphs, and this would be one more."))
            );
        }
        let name = unused_name(&one_line(id), |name| self.trees.iter().any(|tree| tree.name == name));
        let description = tree.attribute("_description").map_or_else(|| comments(tree.node), str::to_owned);
        let position = self.trees.len();
        self.trees.push(Tree {
            id,
            scope: scope.clone(),
            skip_fails,
            name: name.clone(),
            description,
            is_called,
            root: None,
        });
        let spot = Spot { scope: &scope, ..call };
        self.trees[position].root = self.body(id, tree, spot)?;
        Ok(name)
    }

    fn body(&mut self, id: &'a str, tree: Element<'a>, spot: Spot) -> Result<Option<Draft>, ImportError> {
        let top = match tree.children()[..] {
            [] => None,
            [top] => Some(top),
            [_, other, ..] => {
                return Err(other.error(format!("The tree {id} has a second root. Put both in a Sequence.")));
            }
        };
        self.calling.push(id);
        let root = top.map(|top| self.node(top, spot)).transpose();
        self.calling.pop();
        root
    }

    pub fn node(&mut self, element: Element<'a>, spot: Spot) -> Result<Draft, ImportError> {
        self.tasks += 1;
        if spot.depth >= limits::NESTING {
            return Err(element.error(format!("Nodes can be nested at most {} levels deep.", limits::NESTING)));
        } else if self.tasks > limits::NODES {
            return Err(element.error(format!("A project can hold at most {} nodes.", limits::NODES)));
        }
        let spot = Spot { depth: spot.depth + 1, ..spot };
        let mut draft = match element.tag() {
            "SubTree" | "SubTreePlus" | "Subtree" => {
                self.subtree(element, element.attribute("ID").unwrap_or_default(), spot)?
            }
            tag if self.names_a_tree(element) => self.subtree(element, tag, spot)?,
            _ => match self.built_in(element, spot)? {
                Some(draft) => draft,
                None => self.unknown(element, spot)?,
            },
        };
        if let Some(name) = element.attribute("name").filter(|name| *name != element.id()) {
            draft.name = one_line(name);
        }
        let remarks = [element.attribute("_description").unwrap_or_default().to_owned(), comments(element.node)];
        draft.note = [draft.note].into_iter().chain(remarks).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n");
        Ok(self.guarded(draft, element, spot))
    }

    /// Before version 4, a tree's ID could be a tag.
    fn names_a_tree(&self, element: Element) -> bool {
        let is_taken = self.calling.contains(&element.tag()) || self.library.models.contains_key(element.tag());
        !element.is_version_4()
            && !is_taken
            && element.children().is_empty()
            && self.library.tree(element.tag()).is_some()
    }

    /// The children of a node that becomes a task of this kind.
    pub fn children(&mut self, element: Element<'a>, kind: &TaskKind, spot: Spot) -> Result<Vec<Draft>, ImportError> {
        let spot = Spot { is_in_selector: matches!(kind, TaskKind::Selector { .. }), ..spot };
        element.children().into_iter().map(|child| self.node(child, spot)).collect()
    }

    fn unknown(&mut self, element: Element<'a>, spot: Spot) -> Result<Draft, ImportError> {
        let (id, kind) = (element.id(), TaskKind::Sequence { reactive: false });
        let children = self.children(element, &kind, spot)?;
        if children.is_empty() {
            let what = self.stand_ins.leaf(element, id, spot.scope, &mut self.blackboard);
            let name = if matches!(what, What::Call(_)) { one_line(id) } else { String::new() };
            return Ok(Draft { name, ..Draft::new(&element.origin(), what, children) });
        }
        let draft = Draft { name: one_line(id), ..Draft::new(&element.origin(), What::Task(kind), children) };
        Ok(draft.losing(format!("Wits has no {id}, so a sequence stands in its place")))
    }

    fn subtree(&mut self, element: Element<'a>, id: &'a str, spot: Spot) -> Result<Draft, ImportError> {
        if id.is_empty() {
            return Err(element.error("This <SubTree> needs the ID of a tree."));
        } else if self.calling.contains(&id) {
            return Err(element.error(format!("The tree {id} runs itself here, so it would have no end.")));
        }
        let origin = element.origin();
        let Some(tree) = self.library.tree(id) else {
            let what = self.stand_ins.leaf(element, id, spot.scope, &mut self.blackboard);
            let reason = format!("no tree is called {id}, so a stand-in takes its place");
            return Ok(Draft::new(&origin, what, Vec::new()).losing(reason));
        };
        let scope = self.scope(element, id, spot.scope);
        let code = format!("run {}", spell(Namespace::Graph, &self.graph(id, tree, scope, spot)?));
        Ok(Draft {
            name: one_line(id),
            ..Draft::new(&origin, What::Task(TaskKind::Action(Activity::new(code))), Vec::new())
        })
    }

    fn scope(&mut self, call: Element<'a>, id: &str, outer: &Scope) -> Scope {
        let shares = ["_autoremap", "__autoremap", "__shared_blackboard"];
        let is_shared = shares.iter().any(|name| matches!(call.attribute(name), Some("true" | "True" | "TRUE" | "1")));
        let mut scope = if is_shared { outer.clone() } else { Scope { owner: id.to_owned(), ..Scope::default() } };
        for (port, model) in self.library.ports(id) {
            if let Some(default) = model.attribute("default") {
                scope.given.entry(port.to_owned()).or_insert_with(|| self.blackboard.port(outer, port, default));
            }
        }
        for (port, written) in call.ports() {
            // Before version 4, a subtree's ports name keys with no braces.
            let is_bare = !call.is_version_4() && call.tag() != "SubTreePlus" && !written.contains('{');
            let given = if is_bare {
                self.blackboard.lookup(outer, written)
            } else {
                self.blackboard.port(outer, port, written)
            };
            scope.given.insert(port.to_owned(), given);
        }
        scope
    }
}
