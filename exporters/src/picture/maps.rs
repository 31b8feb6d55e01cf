//! Maps of one scene, side by side.

use ecolor::Color32;
use emath::{Rect, pos2, vec2};
use wits_layout::Palette;

use super::hex;
use super::svg::{number, painted};
use crate::xml::Element;

const WIDTH: f32 = 400.0;
const MARGIN: f32 = 16.0;
const LINE: f32 = 20.0;

pub struct Map {
    pub caption: String,
    /// In metres. The first is the whole floor.
    pub patches: Vec<(Rect, Color32)>,
}

/// An SVG picture, with a heading over each row.
pub fn maps(title: &str, rows: &[(String, Vec<Map>)], colors: &Palette) -> String {
    let rect = |rect: Rect, fill: Color32| {
        let sides = [("x", rect.left()), ("y", rect.top()), ("width", rect.width()), ("height", rect.height())];
        let shape =
            sides.into_iter().fold(Element::new("rect"), |shape, (name, value)| shape.with(name, number(value)));
        painted(shape, fill, None, false)
    };
    let text = |x: f32, y: f32, words: &str, color: Color32| {
        Element::new("text").with("x", number(x)).with("y", number(y)).with("fill", hex(color)).saying(words)
    };
    let (mut shapes, mut page) = (Vec::new(), Rect::from_min_size(pos2(0.0, 0.0), vec2(WIDTH, 0.0)));
    for (heading, maps) in rows {
        let top = page.bottom() + MARGIN + 2.0 * LINE;
        shapes.push(text(MARGIN, top - LINE - 6.0, heading, colors.text));
        page.max.y = top;
        for (position, Map { caption, patches }) in maps.iter().enumerate() {
            let corner = vec2(MARGIN + position as f32 * (WIDTH + MARGIN), top);
            let scale = WIDTH / patches.first().map_or(1.0, |(floor, _)| floor.size().max_elem());
            shapes.push(text(corner.x, top - 6.0, caption, colors.quiet));
            for (patch, color) in patches {
                let placed = (*patch * scale).translate(corner);
                page.extend_with(pos2(corner.x + WIDTH, placed.bottom()));
                shapes.push(rect(placed, *color));
            }
        }
    }
    page.max += vec2(MARGIN, MARGIN);
    Element::new("svg")
        .with("xmlns", "http://www.w3.org/2000/svg")
        .with("width", number(page.width()))
        .with("height", number(page.height()))
        .with("font-family", "Inter, 'Segoe UI', Arial, sans-serif")
        .with("font-size", "13")
        .with("shape-rendering", "crispEdges")
        .holding([Element::new("title").saying(title), rect(page, colors.panel)])
        .holding(shapes)
        .document()
}
