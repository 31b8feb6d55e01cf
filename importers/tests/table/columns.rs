use wits_importers::table::{Decimal, NumberError, Values, cell};

use crate::{columns, grid, refusal};

fn first_column(cells: &[&str]) -> Values {
    let rows: String = cells.iter().map(|cell| format!("{cell}\tx\n")).collect();
    columns(&grid(&format!("a\tb\n{rows}"))).unwrap().remove(0).1
}

#[test]
fn a_number_that_shows_its_own_mark_reads_alike_in_any_table() {
    let cases = [
        ("1,5", 1.5),
        ("0,125", 0.125),
        ("-.5", -0.5),
        ("−3", -3.0),
        ("+4", 4.0),
        ("1234.567", 1234.567),
        ("1.234,5", 1234.5),
        ("1,234,567", 1_234_567.0),
        ("1'234.5", 1234.5),
        ("1,5E+03", 1500.0),
        ("12,5 %", 0.125),
    ];
    for decimal in [Decimal::Point, Decimal::Comma, Decimal::LikelyPoint, Decimal::Unknown] {
        for (text, value) in cases {
            assert_eq!(cell::number(text, decimal), Ok(value), "{text}");
        }
        for text in ["", ".", "-", "inf", "NaN", "1.2.3", "10..20", "1,23,4", "1 2", "e5", "2026-01-02"] {
            assert_eq!(cell::number(text, decimal), Err(NumberError::NotANumber), "{text}");
        }
        assert_eq!(cell::number("1e39", decimal), Err(NumberError::TooLarge));
    }
}

#[test]
fn one_mark_before_three_digits_is_settled_by_the_table_or_refused() {
    let both = |decimal| ["1,234", "1.234"].map(|text| cell::number(text, decimal).ok());
    assert_eq!(both(Decimal::Point), [Some(1234.0), Some(1.234)]);
    assert_eq!(both(Decimal::Comma), [Some(1.234), Some(1234.0)]);
    assert_eq!(both(Decimal::LikelyPoint), [None, Some(1.234)]);
    assert_eq!(
        refusal("Loot\nact;Gold\nrun;7\nhide;1,234\n"),
        "Row 4, column B (Gold): The mark in \"1,234\" may stand between thousands or before decimals, and the other \
         numbers do not settle which. Write 1234 or 1,2340."
    );
}

#[test]
fn a_slip_among_numbers_is_refused_and_a_mixed_choice_is_not() {
    assert_eq!(
        refusal("hp,act\n10,a\n20,b\n3O,a\n40,b\n50,a\n"),
        "Row 4, column A (hp): \"3O\" is not a number. Correct it, or write ? if the value is not known."
    );
    assert_eq!(first_column(&["2", "4", "more", "2", "4", "more"]).noun(), "choice");
}

#[test]
fn a_unit_on_every_number_is_the_unit_of_the_column() {
    let metres = Values::Numbers { cells: vec![Some(2.5), None, Some(10.0)], unit: "m".into() };
    assert_eq!(first_column(&["2,5 m", "?", "10m"]), metres);
    assert_eq!(first_column(&["2d", "3d"]).noun(), "choice");
    assert_eq!(first_column(&["2 m", "3 km"]).noun(), "choice");
}

#[test]
fn an_option_takes_its_commonest_spelling() {
    let Values::Choices { options, cells } = first_column(&["RUN  AWAY", "NA", "Run away", "Run away", "'=x"]) else {
        panic!("not a choice")
    };
    assert_eq!(options, ["Run away", "NA", "=x"]);
    assert_eq!(cells, [0, 1, 0, 0, 2].map(Some));
}

#[test]
fn only_a_guarding_apostrophe_is_removed() {
    assert_eq!(["'=1", "'-5", "''@a", "'tis", "=1"].map(cell::unguarded), ["=1", "-5", "'@a", "'tis", "=1"]);
}
