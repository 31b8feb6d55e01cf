use wits_importers::table::{Decimal, Grid};

use crate::{CLEAN, clean, columns, grid, refusal, row_numbers};

#[test]
fn every_way_to_save_a_table_reads_as_the_clean_one() {
    let semicolons = CLEAN.replace(',', ";").replace('.', ",");
    let forms = [
        CLEAN.to_owned(),
        CLEAN.trim_end().to_owned(),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\n\n"),
        CLEAN.replace('\n', ",,\n,,,,\n"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', " ,\u{a0}"),
        CLEAN.replace(',', ",,"),
        CLEAN.replace("calm", " \"calm\""),
        CLEAN.replace(",,", ",?,"),
        CLEAN.replace(",,", ",NaN,"),
        CLEAN.replace("yes", "TRUE").replace("no", "False"),
        CLEAN.replace("yes", "1").replace("no", "0"),
        CLEAN.replace("low_health,durée", "\"Low\nHealth?\", DURE\u{301}E "),
        CLEAN.replace("no,,calm", "no,,CALM"),
        CLEAN.replace("no,,calm", "no,,ｃａｌｍ."),
        CLEAN.replace("1.5", "１．５"),
        CLEAN.replace("1200", "\"1,200\""),
        CLEAN.replace("1.5", "\"1,5\""),
        CLEAN.replace("\nno,,", "\nlow_health,durée,mood\nno,,"),
        format!("Guard moods\n\n{CLEAN}\nSource: playtest\n"),
        format!("Guard moods, second try\n{CLEAN}"),
        format!("Moods; all,,\nSaved,2026\n,,\n{CLEAN}"),
        format!("sep=;\n{semicolons}"),
        format!("Moods, all\n{semicolons}"),
        semicolons.replace("1200", "1.200"),
        semicolons.replace("1200", "1\u{202f}200,00"),
        semicolons,
    ];
    for form in forms {
        assert_eq!(columns(&grid(&form)), Ok(clean()), "{form}");
        assert_eq!(columns(&Grid::pasted(&form).unwrap()), Ok(clean()), "{form}");
    }
}

#[test]
fn every_encoding_reads_alike() {
    let marked = format!("\u{feff}{CLEAN}");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let files = [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(CLEAN).0.into_owned(),
    ];
    for file in files {
        assert_eq!(columns(&Grid::read(&file, "csv").unwrap()), Ok(clean()));
    }
}

#[test]
fn rows_are_numbered_as_a_spreadsheet_shows_them() {
    let table = grid("sep=,\r\nTitle\r\n\r\na,b\r\n\"two\r\nlines\",1\r\n\r\n,\r\nx\r\ny,2");
    assert_eq!((table.header_row, row_numbers(&table)), (3, vec![4, 7, 8]));
    assert_eq!(table.rows().nth(1).unwrap().cells().collect::<Vec<_>>(), ["x", ""]);
}

#[test]
fn blank_and_repeated_headers_get_names() {
    let table = grid(",hp,,HP,act\n0,5,,6,run\n1,7,,8,hide\n");
    let names: Vec<&str> = table.headings().iter().map(|heading| heading.name.as_str()).collect();
    assert_eq!(names, ["column_a", "hp", "hp_d", "act"]);
    assert_eq!(table.remarks[1], "Column D (HP) repeats a name, so it is called hp_d.");
    assert_eq!(grid("sky,,act\nsun,hot,go\nrain,hot,stay\n").header_row, 1);
}

#[test]
fn a_column_is_found_however_it_is_typed() {
    let table = grid(CLEAN);
    assert_eq!(["Low Health", "duree", " MOOD"].map(|name| table.find(name)), [Ok(0), Ok(1), Ok(2)]);
    assert_eq!(
        table.find("mod").unwrap_err().to_string(),
        "Row 1: No column is called \"mod\". Did you mean mood? The columns are low_health, durée, mood."
    );
}

#[test]
fn the_tests_of_a_rule_table_show_its_decimal_mark() {
    let table = grid("hp;range;act\n< 0,5;-;flee\n;;wait\n");
    assert_eq!((table.decimal, row_numbers(&table)), (Decimal::Comma, vec![2, 3]));
    assert_eq!(grid("hp;act\n1.5..20;flee\n").decimal, Decimal::Point);
    assert_eq!(grid("hp;act\n10..20;flee\n").decimal, Decimal::Unknown);
}

#[test]
fn what_cannot_be_read_is_named_with_its_row() {
    let cases: [(&[u8], &str); 7] = [
        (b" \n,,\n", "The table is empty."),
        (b"a,b\n1,x\n\n2,5,y\n", "Row 4: This row has 3 cells, and the header in row 1 has 2."),
        (b"a,b\n1,x\n2,\"y\n3,z\n", "Row 3: A quotation mark opens a cell here and never closes."),
        (b"3,go\n4,stay\n5,go\n", "Row 1: This row holds values, and the table has no header."),
        (b"\xef\xbb\xbfa,b\n1,\xff\n", "Row 2: This is not UTF-8 text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "This is not a table"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "This workbook is in the old .xls format"),
    ];
    for (bytes, start) in cases {
        assert!(refusal(bytes).starts_with(start), "{}", refusal(bytes));
    }
}

#[test]
fn the_limits_are_exact() {
    let mut text = "a\n".to_owned() + &"1\n".repeat(1_000_000);
    assert_eq!(grid(&text).rows().len(), 1_000_000);
    text.push('1');
    assert!(refusal(text).contains("more than 1,000,000 rows"));
    assert!(refusal(vec![b'a'; 64 * 1024 * 1024 + 1]).contains("larger than 64 MiB"));
}

#[test]
fn no_text_panics() {
    let pieces =
        [",", ";", "\t", "\n", "\n", "\r", "\"", " ", "1", "234", ".", "é", "sep=", "-", "%", "e", "$", "'", "?"];
    let mut random = fastrand::Rng::with_seed(1);
    let mut read = 0;
    for _ in 0..5000 {
        let text: String = (0..random.usize(..40)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        read += usize::from(Grid::pasted(&text).and_then(|grid| columns(&grid)).is_ok());
    }
    assert!(read > 1000, "{read}");
}
