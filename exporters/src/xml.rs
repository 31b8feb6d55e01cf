//! A tree of XML, built before it is written so that an element can still be added to.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

#[derive(Clone)]
pub(crate) enum Xml {
    Element(Element),
    Comment(String),
    Text(String),
}

#[derive(Clone)]
pub(crate) struct Element {
    name: &'static str,
    attributes: Vec<(&'static str, String)>,
    children: Vec<Xml>,
}

impl Element {
    pub fn new(name: &'static str) -> Self {
        Self { name, attributes: Vec::new(), children: Vec::new() }
    }

    /// An empty value leaves the attribute out.
    pub fn with(mut self, name: &'static str, value: impl AsRef<str>) -> Self {
        let value = value.as_ref();
        self.attributes.extend((!value.is_empty()).then(|| (name, allowed(value))));
        self
    }

    pub fn holding(mut self, children: impl IntoIterator<Item = impl Into<Xml>>) -> Self {
        self.children.extend(children.into_iter().map(Into::into));
        self
    }

    pub fn saying(self, text: &str) -> Self {
        self.holding([Xml::Text(allowed(text))])
    }

    pub fn unless_empty(self) -> Option<Xml> {
        (!self.children.is_empty()).then(|| self.into())
    }

    pub fn document(&self) -> String {
        let mut writer = Writer::new_with_indent(Vec::new(), b' ', 2);
        let declaration = Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None));
        writer.write_event(declaration).and_then(|()| self.write(&mut writer)).expect("writing to memory cannot fail");
        String::from_utf8_lossy(&writer.into_inner()).into_owned() + "\n"
    }

    fn write(&self, writer: &mut Writer<Vec<u8>>) -> io::Result<()> {
        let attributes = self.attributes.iter().map(|(name, value)| (*name, value.as_str()));
        let element = writer.create_element(self.name).with_attributes(attributes);
        if self.children.is_empty() {
            return element.write_empty().map(drop);
        }
        let write_child = |child: &Xml, writer: &mut Writer<Vec<u8>>| match child {
            Xml::Element(element) => element.write(writer),
            Xml::Text(text) => writer.write_event(Event::Text(BytesText::new(text))),
            Xml::Comment(text) => writer.write_event(Event::Comment(BytesText::from_escaped(text))),
        };
        element.write_inner_content(|writer| self.children.iter().try_for_each(|it| write_child(it, writer))).map(drop)
    }
}

impl From<Element> for Xml {
    fn from(element: Element) -> Self {
        Self::Element(element)
    }
}

/// Nothing can be escaped in a comment, so two hyphens, which would end it, are parted by a space.
pub(crate) fn comment(text: &str) -> Option<Xml> {
    let text = allowed(text.trim()).replace("--", "- -").replace("--", "- -");
    (!text.is_empty()).then(|| Xml::Comment(format!(" {text} ")))
}

/// XML has no way to write most control characters.
fn allowed(text: &str) -> String {
    let is_banned = |c: char| (c < ' ' && !matches!(c, '\n' | '\t')) || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(is_banned, "\u{fffd}")
}
