//! From the bytes of an XML file to its tree.

mod source;

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use roxmltree::{Document, Error, ParsingOptions};

use crate::ImportError;
pub(crate) use source::{Source, attribute, comments};

/// Follows the XML standard: a byte-order mark decides, then the declaration, and otherwise it is UTF-8.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ImportError> {
    let declared = match bytes {
        [b'<', 0, ..] => UTF_16LE,
        [0, b'<', ..] => UTF_16BE,
        // A declaration that can be read as ASCII is not in UTF-16, whatever it claims.
        _ => declared_encoding(bytes)?.output_encoding(),
    };
    let (text, used, malformed) = declared.decode(bytes);
    match text.lines().position(|line| malformed && line.contains(char::REPLACEMENT_CHARACTER)) {
        Some(index) => Err(ImportError::new(
            index as u32 + 1,
            format!("This is not {} text. Save the file as UTF-8, or name its encoding in <?xml ?>.", used.name()),
        )),
        None => Ok(text),
    }
}

fn declared_encoding(bytes: &[u8]) -> Result<&'static Encoding, ImportError> {
    let head = String::from_utf8_lossy(bytes.split(|byte| *byte == b'>').next().unwrap_or_default());
    let after_word = head.trim_start().strip_prefix("<?xml").and_then(|declaration| declaration.split_once("encoding"));
    let Some(label) = after_word.and_then(|(_, rest)| rest.split(['"', '\'']).nth(1)) else { return Ok(UTF_8) };
    Encoding::for_label(label.as_bytes())
        .ok_or_else(|| ImportError::new(1, format!("The encoding \"{label}\" is unknown. Save the file as UTF-8.")))
}

/// `format` and `root` name what was expected, for the messages.
pub(crate) fn parse<'a>(text: &'a str, format: &str, root: &str) -> Result<Document<'a>, ImportError> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        _ if text.trim().is_empty() => ImportError::new(None, "The file is empty."),
        _ if !text.trim_start().starts_with('<') => {
            ImportError::new(None, format!("This is not {format}: it is not even XML."))
        }
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream | Error::NoRootNode => {
            ImportError::new(text.lines().count() as u32, format!("The file is cut off here, before </{root}>."))
        }
        _ => {
            let cause = error.to_string().replace(&format!(" at {}", error.pos()), "");
            ImportError::new(error.pos().row, format!("The XML is damaged at column {}: {cause}.", error.pos().col))
        }
    })
}
