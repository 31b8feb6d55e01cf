//! `<send>` and `<cancel>`.

use roxmltree::Node;
use wits_model::Id;
use wits_model::language::quote;

use super::Importer;
use super::steps::Refusal;
use crate::script::{self, Case, Lines, Reason, Script, branches};
use crate::xml::attribute;

const ATTRIBUTES: [&str; 9] =
    ["event", "eventexpr", "target", "targetexpr", "type", "typeexpr", "id", "delay", "delayexpr"];
const OWN_TYPES: [&str; 3] = ["", "scxml", "http://www.w3.org/TR/scxml/#SCXMLEventProcessor"];

impl<'a> Importer<'a> {
    pub(super) fn send(&mut self, item: Id, element: Node<'a, 'a>) -> Result<Lines, Refusal> {
        if let Some((_, other)) = self.given(element, "type")?.iter().find(|(_, ty)| !OWN_TYPES.contains(&ty.as_str()))
        {
            return Err(Refusal::Unsupported(format!("Wits cannot send by \"{other}\"")));
        }
        let label = attribute(element, "id").map_or(String::new(), |id| format!(" as {}", quote(id)));
        let (events, delays) = (self.given(element, "event")?, self.delays(element)?);
        let lines = for_each(&self.given(element, "target")?, |target| {
            for_each(&events, |event| {
                for_each(&delays, |delay| match (target, delay) {
                    _ if event.is_empty() => Err("it names no event".to_owned().into()),
                    ("", "") => Ok(vec![format!("send {}{label}", self.event(event))]),
                    ("", _) => Ok(vec![format!("send {} after {delay}{label}", self.event(event))]),
                    ("#_internal", "") => Ok(vec![format!("raise {}", self.event(event))]),
                    ("#_internal", _) => Err("an internal event cannot wait".to_owned().into()),
                    _ if target.contains(['#', ':', '/']) => Err(format!("{target} is outside the machine").into()),
                    _ => Err(Refusal::Fails(format!("\"{target}\" is not a target"))),
                })
            })
        })?;
        self.keep_other_attributes(item, element, &ATTRIBUTES);
        let source = self.source;
        source.children(element).for_each(|(_, child)| self.keep_unknown(item, child));
        Ok(lines)
    }

    pub(super) fn cancel(&self, element: Node) -> Result<Lines, Refusal> {
        for_each(&self.given(element, "sendid")?, |id| match id {
            "" => Err("it names no send".to_owned().into()),
            _ if self.send_ids.contains(id) => Ok(vec![format!("cancel {}", quote(id))]),
            _ => Ok(vec![format!("# cancel {id}, which nothing sends")]),
        })
    }

    /// What an attribute such as `event`, or its twin `eventexpr`, may give. With neither, it is empty.
    fn given(&self, element: Node, name: &str) -> Result<Vec<Case>, Reason> {
        match attribute(element, &format!("{name}expr")) {
            Some(_) if attribute(element, name).is_some() => Err(format!("it has both {name} and {name}expr")),
            Some(expression) => self.data.cases(&script::parse(expression)?),
            None => Ok(vec![(None, attribute(element, name).unwrap_or_default().to_owned())]),
        }
    }

    /// The delays that a send may have, as code.
    fn delays(&self, element: Node) -> Result<Vec<Case>, Reason> {
        let seconds = match attribute(element, "delayexpr").map(script::parse).transpose()? {
            Some(Script::Binary("+", ref sides)) if let [amount, Script::Text(unit)] = &**sides => {
                match unit.as_str() {
                    "s" => Some(self.data.number(amount)?),
                    "ms" => Some(self.data.number(amount)?.divided_by(1000)),
                    _ => None,
                }
            }
            // The standard asks for text, and the common interpreters also take a number of milliseconds.
            Some(amount) => self.data.number(&amount).ok().map(|amount| amount.divided_by(1000)),
            None => None,
        };
        match seconds {
            Some(seconds) => Ok(vec![(None, seconds.code)]),
            None => {
                self.given(element, "delay")?.into_iter().map(|(test, text)| Ok((test, duration(&text)?))).collect()
            }
        }
    }
}

fn for_each(cases: &[Case], mut steps: impl FnMut(&str) -> Result<Lines, Refusal>) -> Result<Lines, Refusal> {
    let arms = cases.iter().map(|(test, text)| Ok((test.clone(), steps(text)?)));
    arms.collect::<Result<_, _>>().map(branches)
}

/// A CSS time such as `1.5s`, as code. No time at all is empty.
fn duration(text: &str) -> Result<String, Reason> {
    let (amount, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    match (amount.trim().parse::<f32>(), unit.to_lowercase().as_str()) {
        _ if text.is_empty() => Ok(String::new()),
        (Ok(0.0), _) => Ok(String::new()),
        (Ok(amount), unit @ ("s" | "ms")) if amount.is_finite() && amount > 0.0 => Ok(format!("{amount} {unit}")),
        _ => Err(format!("\"{text}\" is not a time such as 2s or 500ms")),
    }
}
