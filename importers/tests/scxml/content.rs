use wits_model::saved;

use super::{document, import, machine, state};

const DATA: &str =
    r#"<datamodel><data id="n" expr="2"/><data id="on" expr="true"/><data id="mode" expr="'a'"/></datamodel>"#;

fn entry(content: &str) -> String {
    let project = import(&format!("{DATA}<state id=\"s\"><onentry>{content}</onentry></state>"));
    assert!(project.remnants.is_empty(), "{:?}", project.remnants);
    state(&project, "s").entry.clone()
}

#[test]
fn conditions_keep_their_meaning() {
    for (script, code) in [
        ("n === 2 &amp;&amp; !(on || In('s'))", "n == 2 and not (`on` or in(s))"),
        ("n", "n != 0"),
        ("on == 1", "`on` == true"),
        ("n - (n - 1) * -n &lt; 0x10", "n - (n - 1) * -n < 16"),
        ("mode != 'a' || mode == 'never'", "mode != a or false"),
        ("on ? n > 1 : false", "`on` and n > 1 or not `on` and false"),
        ("Math.max(1, n, 3) >= Math.round(n)", "max(max(1, n), 3) >= floor(n + 0.5)"),
    ] {
        assert_eq!(entry(&format!("<if cond=\"{script}\"/>")), format!("if {code}\nend"));
    }
}

#[test]
fn executable_content_becomes_steps() {
    for (content, steps) in [
        (r#"<raise event="a.b"/><log label="x" expr="boom()"/>"#, "raise a.b\n# log x: boom()"),
        (r#"<send event="go" delay=".5s" id="t"/><cancel sendid="t"/>"#, "send go after 0.5 s as t\ncancel t"),
        (r##"<send event="go" target="#_internal"/><send eventexpr="'go'"/>"##, "raise go\nsend go"),
        (r#"<send event="go" delayexpr="n + 'ms'"/>"#, "send go after n / 1000"),
        (r#"<assign location="n" expr="on ? 1 : n"/>"#, "if `on`\n    n = 1\nelse\n    n = n\nend"),
        (
            r#"<if cond="on"><elseif cond="n"/><raise event="e"/><else/></if>"#,
            "if `on`\nelse if n != 0\n    raise e\nelse\nend",
        ),
    ] {
        assert_eq!(entry(content), steps);
    }
}

#[test]
fn what_cannot_run_stays_on_its_node_with_its_line() {
    let project = import(
        "<state id=\"s\">\n<invoke src=\"child.scxml\"/>\n<onentry><script>go()</script><raise event=\"e\"/></onentry>\n\
         <transition event=\"e\" cond=\"_event.data\" target=\"s\"/>\n<transition target=\"nowhere\"/></state>",
    );
    let (state, arrow) = (state(&project, "s"), machine(&project).arrows.ordered()[0]);
    let kept: Vec<_> = project.remnants.ordered().iter().map(|it| (it.line, it.item, it.text.as_str())).collect();
    let expected = [
        (3, state.id, "<invoke src=\"child.scxml\"/>"),
        (4, state.id, "<script>go()</script>"),
        (5, arrow.id, "cond=\"_event.data\""),
        (6, state.id, "<transition target=\"nowhere\"/>"),
    ];
    assert_eq!(kept, expected);
    assert_eq!((state.entry.as_str(), arrow.condition.as_str()), ("raise e", "false"));
    assert_eq!(saved::read(&saved::write(&project)).unwrap(), project);
}

#[test]
fn every_way_to_save_a_file_gives_the_same_project() {
    let plain = document("<state id=\"Fermé\"><transition event=\"go\" target=\"b\"/></state>\n<final id=\"b\"/>");
    let import = |bytes: &[u8]| wits_importers::scxml::import(bytes, "Test").unwrap();
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let prefixed = plain.replace('<', "<sc:").replace("<sc:/", "</sc:").replace("xmlns=", "xmlns:sc=");
    for bytes in [
        format!("\u{feff}{}", plain.replace('\n', "\r\n")).into_bytes(),
        utf16(&format!("\u{feff}{plain}"), u16::to_le_bytes),
        utf16(&plain, u16::to_be_bytes),
        format!("<?xml version='1.0' encoding='ISO-8859-1'?>{plain}").chars().map(|c| c as u8).collect(),
        prefixed.into_bytes(),
        plain.replace("<final", "<x:shape xmlns:x=\"urn:editor\"><x:state/></x:shape><final").into_bytes(),
    ] {
        assert_eq!(import(&bytes), import(plain.as_bytes()));
    }
}
