//! Numbers, with a point or a comma before the decimals and perhaps a mark between the thousands.

use super::spelling;

/// What stands before the decimals in a table. It matters only to numbers such as `1,234` and `1.234`: any other
/// shows by its own shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decimal {
    Point,
    Comma,
    /// Nothing shows which, in a kind of file where points are usual. `1,234` is refused.
    LikelyPoint,
    /// Both `1,234` and `1.234` are refused.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    NotANumber,
    /// Its one mark may stand before decimals or between thousands.
    Ambiguous,
    TooLarge,
}

impl NumberError {
    /// The cause and the way out.
    pub fn message(self, cell: &str) -> String {
        let shown = spelling::shown(cell);
        match self {
            Self::NotANumber => format!("{shown} is not a number. Correct it, or write ? if the value is not known."),
            Self::TooLarge => format!("{shown} is too large. A number can be at most 3.4e38."),
            Self::Ambiguous => {
                let cell = spelling::narrowed(cell);
                let (whole, rest) = cell.split_at(cell.find([',', '.']).unwrap_or(0));
                let (decimals, sign) = rest.split_at_checked(4).unwrap_or((rest, ""));
                format!(
                    "The mark in {shown} may stand between thousands or before decimals, and the other numbers do not \
                     settle which. Write {} or {whole}{decimals}0{sign}.",
                    cell.replace([',', '.'], "")
                )
            }
        }
    }
}

/// Such as `-1.5`, `1,5`, `1 234,5`, `2e3` or `50%`, which is 0.5 as it is in a spreadsheet.
pub fn number(cell: &str, decimal: Decimal) -> Result<f32, NumberError> {
    let is_plain = |byte: u8| byte.is_ascii_digit() || byte == b'.' || byte == b'-';
    let points_are_decimal = matches!(decimal, Decimal::Point | Decimal::LikelyPoint);
    let plain = if points_are_decimal && cell.bytes().all(is_plain) { cell.parse().ok() } else { None };
    let value = plain
        .map_or_else(|| Written::of(&spelling::narrowed(cell)).ok_or(NumberError::NotANumber)?.value(decimal), Ok)?;
    // Adding zero turns -0 into 0.
    Some(value as f32 + 0.0).filter(|value| value.is_finite()).ok_or(NumberError::TooLarge)
}

/// The mark that the numbers in these cells show, also those in tests such as `< 1,5` and `0,5..2`.
pub(super) fn decimal_of<'a>(cells: impl Iterator<Item = &'a str>, otherwise: Decimal) -> Decimal {
    let (mut point, mut comma) = (false, false);
    for cell in cells {
        let may_tell = cell.bytes().any(|byte| byte == b',' || (byte == b'.' && !point));
        if !may_tell || (comma && !cell.contains('.')) {
            continue;
        }
        let pieces = cell.split("..").map(|piece| piece.trim_matches(|c| "'<>=!≤≥≠ ".contains(c)));
        for written in pieces.filter_map(Written::of) {
            match (written.digits('.').is_some(), written.digits(',').is_some()) {
                (true, false) => point = true,
                (false, true) => comma = true,
                _ => {}
            }
        }
    }
    match (point, comma) {
        (true, false) => Decimal::Point,
        (false, true) => Decimal::Comma,
        _ => otherwise,
    }
}

struct Written<'a> {
    negative: bool,
    /// Digits and marks.
    body: &'a str,
    exponent: i32,
}

impl<'a> Written<'a> {
    fn of(cell: &'a str) -> Option<Self> {
        let unsigned = cell.strip_prefix(['-', '−', '–']);
        let rest = unsigned.or(cell.strip_prefix('+')).unwrap_or(cell);
        let (rest, shift) = rest.strip_suffix('%').map_or((rest, 0), |rest| (rest.trim_end(), -2));
        let (body, exponent) = match rest.split_once(['e', 'E']) {
            Some((body, exponent)) => (body, exponent.parse::<i16>().ok()?.into()),
            None => (rest, 0),
        };
        let begins_well = body.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
        begins_well.then_some(Self { negative: unsigned.is_some(), body, exponent: exponent + shift })
    }

    /// The body as Rust writes it, if it makes sense with this decimal mark.
    fn digits(&self, mark: char) -> Option<String> {
        let (whole, decimals) = self.body.split_once(mark).unwrap_or((self.body, ""));
        let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let groups = || whole.split([',', '.', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’']);
        let is_grouped = || {
            let fits = |(n, group): (usize, &str)| group.len() == 3 || (n == 0 && matches!(group.len(), 1 | 2));
            !whole.starts_with('0') && groups().all(are_digits) && groups().enumerate().all(fits)
        };
        let is_sound = are_digits(decimals) && (are_digits(whole) || is_grouped());
        (is_sound && whole.len() + decimals.len() > 0).then(|| groups().chain([".", decimals]).collect())
    }

    fn value(&self, decimal: Decimal) -> Result<f64, NumberError> {
        let digits = match (self.digits('.'), self.digits(','), decimal) {
            (None, None, _) => return Err(NumberError::NotANumber),
            (Some(only), None, _) | (None, Some(only), _) => only,
            (Some(point), Some(comma), _) if point == comma => point,
            (Some(point), _, Decimal::Point) => point,
            (Some(point), _, Decimal::LikelyPoint) if self.body.contains('.') => point,
            (_, Some(comma), Decimal::Comma) => comma,
            _ => return Err(NumberError::Ambiguous),
        };
        let size: f64 = format!("{digits}e{}", self.exponent).parse().map_err(|_| NumberError::NotANumber)?;
        Ok(if self.negative { -size } else { size })
    }
}
