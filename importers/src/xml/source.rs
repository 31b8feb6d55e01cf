//! A parsed file, with the way back from each element to its line and its text.

use roxmltree::{Document, Node};

use crate::ImportError;

pub(crate) struct Source<'a> {
    root: Node<'a, 'a>,
    /// Where each line begins.
    lines: Vec<usize>,
}

impl<'a> Source<'a> {
    /// `format` and `root` name what was expected.
    pub fn new(document: &'a Document<'a>, format: &str, root: &str) -> Result<Self, ImportError> {
        let breaks = document.input_text().match_indices('\n').map(|(at, _)| at + 1);
        let source = Self { root: document.root_element(), lines: [0].into_iter().chain(breaks).collect() };
        match source.root.tag_name().name() {
            found if found == root => Ok(source),
            other => {
                Err(source.error(source.root, format!("This is not {format}: it begins <{other}>, not <{root}>.")))
            }
        }
    }

    pub fn root(&self) -> Node<'a, 'a> {
        self.root
    }

    /// The name of one of the format's own elements. None for other editors' elements, and for text and comments.
    pub fn tag(&self, node: Node<'a, 'a>) -> Option<&'a str> {
        let namespace = node.tag_name().namespace();
        let is_ours = namespace.is_none_or(str::is_empty) || namespace == self.root.tag_name().namespace();
        (node.is_element() && is_ours).then(|| node.tag_name().name())
    }

    /// The format's own elements directly inside this one, with their names.
    pub fn children(&self, element: Node<'a, 'a>) -> impl Iterator<Item = (&'a str, Node<'a, 'a>)> {
        element.children().filter_map(|child| Some((self.tag(child)?, child)))
    }

    pub fn named(&self, element: Node<'a, 'a>, tag: &str) -> impl Iterator<Item = Node<'a, 'a>> {
        element.children().filter(move |child| self.tag(*child) == Some(tag))
    }

    pub fn all(&self, tag: &str) -> impl Iterator<Item = Node<'a, 'a>> {
        self.root.descendants().filter(move |node| self.tag(*node) == Some(tag))
    }

    pub fn line(&self, node: Node) -> u32 {
        self.line_at(node.range().start)
    }

    pub fn line_at(&self, byte: usize) -> u32 {
        self.lines.partition_point(|start| *start <= byte) as u32
    }

    /// An element as it was written, less the indentation of its first line.
    pub fn text(&self, element: Node) -> String {
        let text = self.root.document().input_text();
        let first_line = &text[self.lines[self.line(element) as usize - 1]..];
        let indent = &first_line[..first_line.len() - first_line.trim_start_matches([' ', '\t']).len()];
        let lines = text[element.range()].lines().map(|line| line.strip_prefix(indent).unwrap_or(line));
        lines.collect::<Vec<_>>().join("\n")
    }

    pub fn error(&self, element: Node, message: impl Into<String>) -> ImportError {
        ImportError::new(self.line(element), message)
    }
}

/// An attribute's value. A blank one counts as absent.
pub(crate) fn attribute<'a>(element: Node<'a, '_>, name: &str) -> Option<&'a str> {
    element.attribute(name).map(str::trim).filter(|value| !value.is_empty())
}

/// The comments directly inside an element, as a note.
pub(crate) fn comments(element: Node) -> String {
    let texts = element.children().filter(Node::is_comment).filter_map(|comment| comment.text());
    texts.flat_map(|text| text.trim().lines()).map(str::trim).collect::<Vec<_>>().join("\n")
}
