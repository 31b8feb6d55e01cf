use super::document;

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    wits_importers::scxml::import(bytes.as_ref(), "Test").unwrap_err().to_string()
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    assert_eq!(refusal(""), "The file is empty.");
    assert_eq!(refusal("<html/>"), "Line 1: This is not SCXML: it begins <html>, not <scxml>.");
    assert_eq!(refusal("<scxml>\n<state>"), "Line 2: The file is cut off here, before </scxml>.");
    assert!(refusal(b"<scxml>\n<state id='\xe9'/></scxml>").starts_with("Line 2: This is not UTF-8 text."));
    assert!(refusal(document("<state></final>")).starts_with("Line 2: The XML is damaged at column 8"));
    assert_eq!(
        refusal(document("<state id='a'/>\n<state id='a'/>")),
        "Line 3: The id \"a\" is also on line 2. Rename one."
    );
    assert!(refusal(document(&("<state>".repeat(65) + &"</state>".repeat(65)))).contains("more than 64 levels"));
}

#[test]
fn no_truncation_of_a_file_imports() {
    let whole = document("<state id='é'><onentry><raise event='a'/></onentry><!-- note --></state>");
    for length in 0..whole.len() {
        assert!(wits_importers::scxml::import(&whole.as_bytes()[..length], "Test").is_err(), "{length}");
    }
}

#[test]
fn bottomless_content_is_kept_as_text() {
    let brackets = format!("<if cond='{}1{}'/>", "(".repeat(5000), ")".repeat(5000));
    let signs = format!("<if cond='{}1'/>", "!".repeat(5000));
    let few_signs = format!("<if cond='{}1'/>", "!".repeat(100));
    let ifs = "<if cond='true'>".repeat(5000) + &"</if>".repeat(5000);
    for content in [brackets, signs, few_signs, ifs] {
        assert_eq!(super::import(&format!("<state><onentry>{content}</onentry></state>")).remnants.len(), 1);
    }
}
