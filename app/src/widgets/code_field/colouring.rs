//! Code in its colours, with its problems underlined.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{Color32, Context, Stroke, TextFormat};
use wits_model::Severity;
use wits_model::language::{self, Highlight};

use crate::theme::{self, Palette, size};

/// Code in its colours, for a label.
pub fn highlighted(ctx: &Context, code: &str) -> LayoutJob {
    marked(ctx, code, &[])
}

/// Code in its colours, with these bytes underlined. The marks may be of an older text.
pub fn marked(ctx: &Context, code: &str, marks: &[(Range<usize>, Severity)]) -> LayoutJob {
    let colors = theme::colors(ctx);
    let highlights = language::highlight(code);
    let edges = highlights.iter().flat_map(|(span, _)| [span.start, span.end]);
    let edges = edges.chain(marks.iter().flat_map(|(bytes, _)| [bytes.start, bytes.end])).chain([0, code.len()]);
    let mut edges: Vec<usize> = edges.filter(|edge| code.is_char_boundary(*edge)).collect();
    edges.sort_unstable();
    edges.dedup();

    let plain = TextFormat::simple(theme::mono(size::CODE), colors.text);
    let mut job = LayoutJob { keep_trailing_whitespace: true, ..LayoutJob::default() };
    if code.is_empty() {
        job.append("", 0.0, plain.clone());
    }
    for piece in edges.windows(2) {
        let start = piece[0];
        let highlight = highlights.get(highlights.partition_point(|(span, _)| span.end <= start));
        let color = highlight.filter(|(span, _)| span.start <= start).map_or(colors.text, |(_, it)| color(it, colors));
        let worst = marks.iter().filter(|(bytes, _)| bytes.contains(&start)).map(|(_, severity)| *severity).min();
        let underline = worst.map_or(Stroke::NONE, |severity| Stroke::new(1.5, colors.severity(severity)));
        job.append(&code[start..piece[1]], 0.0, TextFormat { color, underline, ..plain.clone() });
    }
    job
}

fn color(highlight: &Highlight, colors: &Palette) -> Color32 {
    match highlight {
        Highlight::Keyword => colors.tree,
        Highlight::Number => colors.rules,
        Highlight::Text => colors.running,
        Highlight::Call => colors.selected,
        Highlight::Note => colors.wire,
        Highlight::Sign => colors.quiet,
        Highlight::Name => colors.text,
    }
}
