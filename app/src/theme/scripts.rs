//! Borrows the system's fonts for scripts that the built-in ones lack. They are large, so each is loaded only once
//! some text needs it, and in the background.

use std::collections::BTreeSet;
use std::sync::mpsc::{self, Sender};

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, Event, FontData, FontFamily, ImeEvent};
use foldhash::HashSet;
use skrifa::{FontRef, MetadataProvider};
use wits_model::{Project, saved};

enum Text {
    Typed(String),
    Whole(Box<Project>),
}

pub struct Scripts(Sender<Text>);

impl Scripts {
    pub fn new(ctx: &Context) -> Self {
        let (ctx, (sender, receiver)) = (ctx.clone(), mpsc::channel());
        std::thread::spawn(move || {
            let mut finder = Finder::default();
            for text in receiver {
                let text = match text {
                    Text::Typed(text) => text,
                    Text::Whole(project) => saved::write(&Project { libraries: Default::default(), ..*project }),
                };
                for (name, data) in finder.fonts_for(&text) {
                    let families = [FontFamily::Proportional, FontFamily::Monospace, super::bold(1.0).family];
                    let families = families.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
                    ctx.add_font(FontInsert::new(&name, data, families.into()));
                    ctx.request_repaint();
                }
            }
        });
        Self(sender)
    }

    /// Looks at what is typed or pasted in this frame.
    pub fn follow_input(&self, ctx: &Context) {
        ctx.input(|input| {
            for event in &input.events {
                if let Event::Text(text)
                | Event::Paste(text)
                | Event::Ime(ImeEvent::Commit(text) | ImeEvent::Preedit { text, .. }) = event
                {
                    self.cover(text);
                }
            }
        });
    }

    pub fn cover(&self, text: &str) {
        if !text.is_ascii() {
            _ = self.0.send(Text::Typed(text.to_owned()));
        }
    }

    pub fn cover_project(&self, project: &Project) {
        _ = self.0.send(Text::Whole(project.clone().into()));
    }
}

#[derive(Default)]
struct Finder {
    system: Option<fontdb::Database>,
    /// The letters that have been looked for, found or not.
    settled: HashSet<char>,
    loaded: HashSet<fontdb::ID>,
}

fn has(font: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(font, index)
        .is_ok_and(|font| font.charmap().map(letter).is_some() && font.outline_glyphs().format().is_some())
}

impl Finder {
    /// The fonts, beyond those already given, that the text needs.
    fn fonts_for(&mut self, text: &str) -> Vec<(String, FontData)> {
        let is_new = |letter: &char| !letter.is_ascii() && !letter.is_control() && self.settled.insert(*letter);
        let mut lacking: BTreeSet<char> =
            text.chars().filter(is_new).filter(|it| !has(wits_layout::fonts::SANS, 0, *it)).collect();
        if lacking.is_empty() {
            return Vec::new();
        }
        let system = self.system.get_or_insert_with(|| {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            system
        });
        let mut faces: Vec<&fontdb::FaceInfo> = system.faces().collect();
        faces.sort_by_key(|face| {
            let (name, is_slanted) = (&face.post_script_name, face.style != fontdb::Style::Normal);
            (
                !self.loaded.contains(&face.id),
                is_slanted,
                face.weight.0.abs_diff(400),
                name.contains("Serif"),
                face.monospaced,
                name.len(),
            )
        });
        let mut fonts = Vec::new();
        for face in faces {
            system.with_face_data(face.id, |bytes, index| {
                let before = lacking.len();
                lacking.retain(|letter| !has(bytes, index, *letter));
                if lacking.len() < before && self.loaded.insert(face.id) {
                    fonts.push((
                        face.post_script_name.clone(),
                        FontData { index, ..FontData::from_owned(bytes.to_vec()) },
                    ));
                }
            });
            if lacking.is_empty() {
                break;
            }
        }
        fonts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_system_font_is_borrowed_once_and_only_for_a_letter_that_the_built_in_one_lacks() {
        let is_only_mono = |it: &char| has(wits_layout::fonts::MONO, 0, *it) && !has(wits_layout::fonts::SANS, 0, *it);
        let letters: Vec<String> = ('\u{100}'..'\u{3000}').filter(is_only_mono).take(2).map(String::from).collect();
        let mut system = fontdb::Database::new();
        system.load_font_data(wits_layout::fonts::MONO.to_vec());
        let mut finder = Finder { system: Some(system), ..Finder::default() };
        let counts =
            ["Guard, Wächter, Страж", &letters[0], &letters[1], "巡回"].map(|text| finder.fonts_for(text).len());
        assert_eq!(counts, [0, 1, 0, 0]);
    }
}
