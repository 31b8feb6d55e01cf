//! Tables in plain text, with a separator between the cells.

use std::borrow::Cow;

use csv::{Reader, ReaderBuilder, StringRecord};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::TableError;
use super::sheet::Sheet;

/// Of two that fit alike the earlier wins, since commas are common inside cells and tabs are not.
const SEPARATORS: [u8; 4] = *b"\t;,|";

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, TableError> {
    let unmarked = || match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let encoding = Encoding::for_bom(bytes).map_or_else(unmarked, |(encoding, _)| encoding);
    let (text, malformed) = encoding.decode_with_bom_removal(bytes);
    if text.trim_end_matches('\0').contains('\0') {
        return Err(TableError::new("This is not a table: it is not text. Save it as .csv or .xlsx."));
    }
    if malformed && let Some(index) = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        let message = format!("This is not {} text, as the file begins. Save it again as UTF-8.", encoding.name());
        return Err(TableError::in_row(index as u32 + 1, message));
    }
    Ok(text)
}

/// The rows, and the separator that they turned out to have. `usual` wins where another fits no better.
pub(super) fn read(text: &str, usual: Option<u8>) -> Result<(Sheet, u8), TableError> {
    let mut text = text.trim_start_matches('\u{feff}').replace("\r\r\n", "\n");
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    // With a line break at the very end, only a cell whose quotation marks never close can reach the last byte.
    text.push_str("\n\n");
    let (separator, text) = declared(&text).unwrap_or_else(|| (likeliest(&text, usual), &text));

    let (mut sheet, mut reader, mut record) = (Sheet::new(), reader(text, separator), StringRecord::new());
    let (mut number, mut start) = (0, 0);
    while reader.read_record(&mut record).map_err(|error| TableError::in_row(number + 1, error.to_string()))? {
        // The reader skips empty lines, which a spreadsheet counts.
        number += 1 + text.bytes().skip(start).take_while(|byte| *byte == b'\n').count() as u32;
        start = reader.position().byte() as usize;
        if start == text.len() {
            let message = "A quotation mark opens a cell here and never closes. Close it, or delete it.";
            return Err(TableError::in_row(number, message));
        }
        sheet.push(number, record.iter().map(unquoted))?;
    }
    Ok((sheet, separator))
}

fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes())
}

/// After a space, the reader takes quotation marks for text.
fn unquoted(cell: &str) -> &str {
    let inner = || cell.strip_prefix(' ')?.trim().strip_prefix('"')?.strip_suffix('"');
    inner().unwrap_or(cell)
}

/// Excel's first line `sep=;`, which it does not count as a row.
fn declared(text: &str) -> Option<(u8, &str)> {
    let (first, rest) = text.split_once('\n')?;
    match first.trim_matches(['"', ' ']).as_bytes().split_at_checked(4)? {
        (word, [separator, padding @ ..]) if word.eq_ignore_ascii_case(b"sep=") && separator.is_ascii() => {
            padding.iter().all(|byte| byte == separator).then_some((*separator, rest))
        }
        _ => None,
    }
}

/// The separator that cuts the most rows, and cuts them alike.
fn likeliest(text: &str, usual: Option<u8>) -> u8 {
    let fit = |separator: &u8| {
        let records = reader(text, *separator).into_records().map_while(Result::ok).take(200);
        // A quotation mark left at one end of a cell shows that a quoted cell was cut in two.
        let is_torn = |cell: &str| cell.trim().starts_with('"') != cell.trim().ends_with('"');
        let is_cut = |record: &StringRecord| record.len() > 1 && !record.iter().any(is_torn);
        let mut widths: Vec<usize> = records.filter(is_cut).map(|record| record.len()).collect();
        widths.sort_unstable();
        widths.len() + widths.chunk_by(usize::eq).map(<[usize]>::len).max().unwrap_or(0)
    };
    let candidates = usual.into_iter().chain(SEPARATORS).rev();
    candidates.max_by_key(fit).unwrap_or(b',')
}
