use std::path::Path;

use wits_model::{Body, saved};

use crate::{losses, outline, read};

fn with_files(first: &str, others: &[(&str, &str)]) -> Result<wits_importers::Imported, wits_importers::ImportError> {
    let read =
        |path: &Path| others.iter().find(|(name, _)| Path::new(name) == path).map(|(_, text)| text.as_bytes().to_vec());
    wits_importers::import_graphs(first.as_bytes(), Path::new("ai/game.btproj"), read)
}

#[test]
fn includes_are_followed_once_each_and_a_missing_one_is_told() {
    let project = "<root BTCPP_format='4'><Project name='Game'><include path='trees\\main.xml'/><include path='gone.xml'/>\
        <TreeNodesModel><Condition ID='Dark'/></TreeNodesModel></Project></root>";
    let main = "<root BTCPP_format='4'><include path='../night.xml'/><include path='./main.xml'/>\
        <BehaviorTree ID='Main'><Sequence><SubTree ID='Night'/>\n<SubTree ID='Gone'/></Sequence></BehaviorTree></root>";
    let night = "<root><include path='game.btproj'/><BehaviorTree ID='Night'><Dark/></BehaviorTree></root>";
    let imported = with_files(project, &[("ai/trees/main.xml", main), ("ai/night.xml", night)]).unwrap();
    let outlines = ["Main", "Night"].map(|name| outline(&imported.project, name));
    assert_eq!(outlines, ["Sequence[run Night, Gone()]", "Dark?"]);
    assert_eq!(imported.remarks, ["The included file \"gone.xml\" could not be read."]);
    let loss =
        "<SubTree ID='Gone'/>: no tree is called Gone, so a stand-in takes its place (the line is in trees\\main.xml)";
    assert_eq!(losses(&imported.project), [loss]);
    let damaged = with_files(project, &[("ai/gone.xml", "<root>\n<a></root>")]).unwrap_err().to_string();
    assert!(damaged.starts_with("In the included file gone.xml: Line 2: The XML is damaged"), "{damaged}");
}

#[test]
fn a_file_that_means_nothing_is_refused_by_its_line() {
    let tree = |nodes: &str| format!("<root>\n<BehaviorTree ID='Main'>\n{nodes}</BehaviorTree></root>");
    let doubling = |level: usize| {
        let call = |value| format!("<SubTree ID='T{}' _autoremap='true' p{level}='{value}'/>", level + 1);
        format!("<BehaviorTree ID='T{level}'><Sequence>{}{}</Sequence></BehaviorTree>", call(1), call(2))
    };
    for (text, expected) in [
        ("<html/>".to_owned(), "Line 1: This is not a BehaviorTree.CPP file: it begins <html>, not <root>."),
        ("<root/>".to_owned(), "Line 1: This file holds no <BehaviorTree>"),
        ("<root>\n<BehaviorTree>".to_owned(), "Line 2: The file is cut off here, before </root>."),
        (tree("<A/>").replace("<root>", "<root main_tree_to_execute='X'>"), "Line 1: The main tree is said to be X"),
        (tree("<A/></BehaviorTree><BehaviorTree ID='Main'>"), "Line 3: There is already a tree called Main."),
        (tree("<A/>\n<B/>"), "Line 4: The tree Main has a second root."),
        (tree("<Inverter><A/>\n<B/></Inverter>"), "Line 4: This Inverter takes one child"),
        (tree("<Timeout><A/></Timeout>"), "Line 3: This Timeout needs its msec."),
        (tree("<Sleep msec='soon'/>"), "Line 3: msec needs a number, or a key in braces, and \"soon\" is neither."),
        (tree("<SubTree ID='Main'/>"), "Line 3: The tree Main runs itself here"),
        (
            tree(&("<Inverter>".repeat(70) + &"</Inverter>".repeat(70))),
            "Line 3: Nodes can be nested at most 64 levels deep.",
        ),
        (
            format!("<root>{}</root>", (0..25).map(doubling).collect::<String>()),
            "Line 1: An import can make at most 500 graphs",
        ),
    ] {
        let error = read(&text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn the_same_file_gives_the_same_project_laid_out_and_with_a_room() {
    let text = "<root><BehaviorTree><Fallback><IsNear/><Walk/></Fallback></BehaviorTree></root>";
    let [one, other] = [(); 2].map(|()| read(text).unwrap().project);
    assert_eq!(saved::write(&one), saved::write(&other));
    let graph = one.graphs.ordered()[0];
    assert_eq!((graph.name.as_str(), graph.places.len(), one.scenes.len()), ("Test", 3, 1));
}

#[test]
fn scxml_in_an_xml_file_is_still_a_machine() {
    let project = read("<scxml><state id='a'/></scxml>").unwrap().project;
    assert!(matches!(project.graphs.ordered()[0].body, Body::Machine(_)));
}
