use std::io::{Cursor, Write};

use wits_importers::table::{Grid, Values};
use zip::write::SimpleFileOptions;

use crate::{clean, columns, refusal, row_numbers};

const MOODS: &str = r#"<sheetData>
    <row r="1"><c r="B1" t="inlineStr"><is><t>Guard moods</t></is></c></row>
    <row r="3"><c r="B3" t="str"><v>Low health</v></c><c r="C3" t="str"><v>Durée</v></c><c r="E3" t="str"><v>mood</v></c></row>
    <row r="4"><c r="B4" t="b"><v>1</v></c><c r="C4"><f>3/2</f><v>1.5000000000000002</v></c><c r="E4" t="s"><v>0</v></c></row>
    <row r="5"><c r="B5" t="b"><v>0</v></c><c r="C5"><v>1200</v></c><c r="E5" t="s"><v>1</v></c></row>
    <row r="6"><c r="C6" t="e"><v>#N/A</v></c><c r="E6" t="s"><v>0</v></c></row>
    </sheetData><mergeCells><mergeCell ref="B1:E1"/><mergeCell ref="B5:B6"/></mergeCells>"#;

fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, text: String| {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    };
    let link = |id: &str, kind, to: &str| format!(r#"<Relationship Id="{id}" Type="{KINDS}/{kind}" Target="{to}"/>"#);
    let (mut list, mut links) = (String::new(), link("words", "sharedStrings", "sharedStrings.xml"));
    for (name, cells) in sheets {
        list += &format!(r#"<sheet name="{name}" r:id="{name}"/>"#);
        links += &link(name, "worksheet", &format!("worksheets/{name}.xml"));
        add(&format!("xl/worksheets/{name}.xml"), format!("<worksheet>{cells}</worksheet>"));
    }
    add("_rels/.rels", format!("<Relationships>{}</Relationships>", link("book", "officeDocument", "xl/workbook.xml")));
    add("xl/workbook.xml", format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{list}</sheets></workbook>"#));
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"));
    add("xl/sharedStrings.xml", "<sst><si><t>calm</t></si><si><t>fâché</t></si></sst>".into());
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_workbook_reads_as_the_clean_table() {
    let grid = Grid::read(&workbook(&[("Moods", MOODS)]), "xlsx").unwrap();
    assert_eq!(columns(&grid), Ok(clean()));
    assert_eq!(row_numbers(&grid), [4, 5, 6]);
    assert_eq!((grid.rows().next().unwrap().cell(1), grid.headings()[2].letter().as_str()), ("1.5", "E"));
}

#[test]
fn numbers_typed_as_text_have_their_own_decimal_mark() {
    let cells = [r#"t="str"><v>hp"#, r#"t="str"><v>0,5"#, r#"t="str"><v>1.200"#, "><v>1.125"];
    let rows: String = cells.iter().map(|cell| format!("<row><c {cell}</v></c></row>")).collect();
    let grid = Grid::read(&workbook(&[("Moods", &format!("<sheetData>{rows}</sheetData>"))]), "xlsx").unwrap();
    let numbers = Values::Numbers { cells: vec![Some(0.5), Some(1200.0), Some(1.125)], unit: String::new() };
    assert_eq!(columns(&grid).unwrap()[0].1, numbers);
}

#[test]
fn the_first_sheet_with_a_table_is_read_unless_another_is_named() {
    let other = MOODS.replace("Durée", "time");
    let file = workbook(&[("Cover", "<sheetData/>"), ("Moods", MOODS), ("Other", &other)]);
    assert_eq!(Grid::read(&file, "xlsx").unwrap().remarks, ["Of the workbook's 3 sheets, \"Moods\" is read."]);
    assert_eq!(Grid::read_sheet(&file, "xlsx", Some("other")).unwrap().headings()[1].name, "time");
    let error = Grid::read_sheet(&file, "xlsx", Some("x")).unwrap_err();
    assert_eq!(error.message, "No sheet is called \"x\". The sheets are Cover, Moods, Other.");
}

#[test]
fn a_cell_in_the_far_corner_costs_nothing() {
    let far = MOODS.replace("</sheetData>", r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>"#);
    let grid = Grid::read(&workbook(&[("Moods", &far)]), "xlsx").unwrap();
    assert_eq!((grid.headings()[3].letter().as_str(), row_numbers(&grid)[3]), ("XFD", 1_048_576));
}

#[test]
fn a_workbook_that_unpacks_to_too_much_is_refused() {
    let mut file = workbook(&[("Moods", MOODS)]);
    let listing = file.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    file[listing + 24..listing + 28].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    assert!(refusal(&file).contains("unpacks to more than 256 MiB"), "{}", refusal(&file));
}

#[test]
fn a_damaged_workbook_is_refused_and_never_panics() {
    let file = workbook(&[("Moods", MOODS)]);
    for length in (4..file.len() - 22).step_by(13) {
        assert!(refusal(&file[..length]).starts_with("This is not a whole .xlsx workbook"));
    }
    let mut random = fastrand::Rng::with_seed(2);
    let slips = ["", "0", "99999999999", "ZZZZZZZZZ", "-", "\"", "<", ":", "A"];
    for _ in 0..400 {
        let mut cells = MOODS.replace('é', "e");
        let at = random.usize(..cells.len());
        cells.replace_range(at..=at, slips[random.usize(..slips.len())]);
        let _ = Grid::read(&workbook(&[("Moods", &cells)]), "xlsx");
    }
}
