//! The tiles of a layer, in any of Tiled's encodings.

use std::io::Read;

use base64::Engine;
use serde_json::Value;
use wits_model::limits::SCENE_SIDE;

use super::file::Layer;
use crate::ImportError;

/// The bits of a tile's number that are not its flips.
pub(super) const UNFLIPPED: u32 = 0x0fff_ffff;

/// Calls `each` with the cell and the number of every tile that is there.
pub(super) fn read(layer: &Layer, mut each: impl FnMut([i64; 2], u32)) -> Result<(), ImportError> {
    let whole =
        layer.data.iter().filter(|_| layer.chunks.is_empty()).map(|data| ([0, 0], layer.width, layer.height, data));
    let chunks = layer.chunks.iter().map(|it| ([it.x, it.y], it.width, it.height, &it.data));
    for ([x, y], width, height, data) in whole.chain(chunks) {
        let fault =
            |cause: String| ImportError::new(layer.label.line, format!("The layer \"{}\" {cause}.", layer.label.name));
        if width.max(height) > SCENE_SIDE as usize {
            return Err(fault(format!(
                "is {width} by {height} tiles, and a scene is at most {SCENE_SIDE} by {SCENE_SIDE}"
            )));
        }
        let numbers = decode(layer, data, width * height).map_err(fault)?;
        // An infinite map's layer that has nothing in it has no data either.
        if numbers.len() != width * height && !numbers.is_empty() {
            return Err(fault(format!(
                "has {} tiles, but its size of {width} by {height} needs {}",
                numbers.len(),
                width * height
            )));
        }
        for (index, number) in numbers.into_iter().enumerate().filter(|(_, number)| number & UNFLIPPED != 0) {
            each([i64::from(x) + (index % width) as i64, i64::from(y) + (index / width) as i64], number & UNFLIPPED);
        }
    }
    Ok(())
}

fn decode(layer: &Layer, data: &Value, count: usize) -> Result<Vec<u32>, String> {
    let not_a_tile =
        |text: &dyn std::fmt::Display| format!("has {:.20} where a tile's number should be", text.to_string());
    let text = match data {
        Value::Array(items) => {
            return items
                .iter()
                .map(|it| it.as_u64().and_then(|it| it.try_into().ok()).ok_or_else(|| not_a_tile(it)))
                .collect();
        }
        Value::String(text) => text,
        other => return Err(not_a_tile(other)),
    };
    if layer.encoding != "base64" {
        let cells = text.split(|it: char| it == ',' || it.is_whitespace()).filter(|cell| !cell.is_empty());
        return cells.map(|cell| cell.parse().map_err(|_| not_a_tile(&cell))).collect();
    }
    let packed = base64::prelude::BASE64_STANDARD.decode(text.split_whitespace().collect::<String>());
    let damaged = |error: &dyn std::fmt::Display| format!("has damaged data ({error}). Save it again in Tiled");
    let packed = packed.map_err(|error| damaged(&error))?;
    let reader: Box<dyn Read> = match layer.compression.as_str() {
        _ if packed.is_empty() => return Ok(Vec::new()),
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(|error| damaged(&error))?),
        other => return Err(format!("is compressed with {other}. Save it as CSV, or with zlib, gzip or Zstandard")),
    };
    let mut bytes = Vec::new();
    // One tile more than fits is enough to tell that there are too many.
    reader.take(4 * count as u64 + 4).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}
