//! ScxmlEditor keeps its drawing in a comment after the document: a Delphi form, in Base64.

use std::collections::HashMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use roxmltree::Document;

/// The centre of each state, by its id. None unless the whole drawing is understood.
pub(super) fn centres(document: &Document) -> Option<HashMap<String, [f32; 2]>> {
    document.root().children().filter(|node| node.is_comment()).find_map(|comment| {
        let form = BASE64_STANDARD.decode(comment.text()?.split_whitespace().collect::<String>()).ok()?;
        Form(form.strip_prefix(b"TPF0")?).centres()
    })
}

/// What is left to read.
struct Form<'a>(&'a [u8]);

enum Property<'a> {
    Integer(i32),
    Text(&'a [u8]),
    Other,
}

impl<'a> Form<'a> {
    /// Each object is its class, its name, its properties, a zero, its children and a zero.
    fn centres(mut self) -> Option<HashMap<String, [f32; 2]>> {
        let mut centres = HashMap::new();
        while !self.0.is_empty() {
            let class = self.sized(1)?;
            if class.is_empty() {
                continue;
            }
            self.sized(1)?;
            let (mut id, mut centre) = (None, [0.0; 2]);
            while let name @ [_, ..] = self.sized(1)? {
                match (name, self.property()?) {
                    (b"Id", Property::Text(text)) => id = Some(String::from_utf8_lossy(text).into_owned()),
                    (b"X0" | b"X1", Property::Integer(edge)) => centre[0] += edge as f32 / 2.0,
                    (b"Y0" | b"Y1", Property::Integer(edge)) => centre[1] += edge as f32 / 2.0,
                    _ => {}
                }
            }
            if matches!(class, b"TStateShape" | b"TParallelShape" | b"TFinalShape" | b"THistoryShape") {
                centres.extend(id.map(|id| (id, centre)));
            }
        }
        Some(centres)
    }

    /// Reads one value, and all that is inside it if it is a list.
    fn property(&mut self) -> Option<Property<'a>> {
        let mut open_lists = 0_usize;
        loop {
            let tag = self.bytes(1)?[0];
            let mut property = Property::Other;
            match tag {
                0 => open_lists = open_lists.checked_sub(1)?,
                1 | 14 => open_lists += 1,
                2 => property = Property::Integer(i8::from_le_bytes(self.array()?).into()),
                3 => property = Property::Integer(i16::from_le_bytes(self.array()?).into()),
                4 => property = Property::Integer(i32::from_le_bytes(self.array()?)),
                5 => _ = self.bytes(10)?,
                6 | 7 => property = Property::Text(self.sized(1)?),
                8 | 9 | 13 => {}
                10 | 12 | 20 => property = Property::Text(self.sized(4)?),
                11 => while !self.sized(1)?.is_empty() {},
                18 => {
                    let letters = u32::from_le_bytes(self.array()?) as usize;
                    self.bytes(letters.checked_mul(2)?)?;
                }
                _ => return None,
            }
            if open_lists == 0 {
                return Some(property);
            }
        }
    }

    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.bytes(N)?.try_into().ok()
    }

    /// Bytes that follow their own count, which is `width` bytes wide.
    fn sized(&mut self, width: usize) -> Option<&'a [u8]> {
        let count = self.bytes(width)?.iter().rev().fold(0, |count, byte| count << 8 | usize::from(*byte));
        self.bytes(count)
    }
}
