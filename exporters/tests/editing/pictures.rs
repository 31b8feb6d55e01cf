use wits_exporters::picture::{Palette, dot, svg};
use wits_layout::Drawing;
use wits_model::{Comment, Edit, Graph, GraphKind, Order, Place, Project};
use wits_sketch::{Sketch, machine};

fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    assert!(document.descendants().all(|node| !node.has_tag_name("script")));
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text().map(str::to_owned))
        .collect()
}

#[test]
fn a_picture_says_all_that_the_canvas_does() {
    for sample in crate::samples() {
        for graph in sample.graphs.iter() {
            let (drawing, texts, dot) =
                (Drawing::of(&sample, graph), texts(&svg(&sample, graph, &Palette::LIGHT)), dot(&sample, graph));
            let titles = drawing.nodes.iter().map(|node| &node.card.title).filter(|title| !title.is_empty());
            let labels = drawing.links.iter().flat_map(|link| &link.label).flat_map(|label| &label.lines);
            for words in titles.chain(labels).map(|words| words.trim()) {
                assert!(texts.iter().any(|text| text == words) && dot.contains(&words.replace('"', "\\\"")), "{words}");
            }
            assert_eq!(dot.matches(" -> ").count(), drawing.links.len());
        }
    }
}

#[test]
fn the_designers_text_stays_text() {
    let (name, sketch) = ("<script>&lt;\"\\N]", machine(&["A", "A > A: gap < 1"]));
    let comment = Comment::note(Order::nth(0), "\u{0}--> \"}", Place::default());
    let renames = ["A", "Main"].map(|title| Edit::Rename { item: sketch.id(title), name: name.into() });
    let project = sketch.edited(renames).edited([Edit::PutComment { graph: sketch.id("Main"), comment }]).project;
    let graph = project.graphs.ordered()[0];
    assert_eq!(texts(&svg(&project, graph, &Palette::DARK)), [name, "--> \"}", name, "gap < 1"]);
    let dot = dot(&project, graph);
    assert!(dot.contains(r#"label="<script>&amp;lt;\"\\N]""#) && dot.contains(r#"label=" --> \"}""#), "{dot}");
}

#[test]
fn an_empty_graph_is_a_picture_of_its_name() {
    let graph = Graph::new("Blank", Order::nth(0), GraphKind::Machine);
    assert_eq!(texts(&svg(&Project::default(), &graph, &Palette::LIGHT)), ["Blank"]);
}

#[test]
fn a_nets_lines_show_the_sign_and_size_of_its_weights() {
    let project = Sketch::new().net("Net", &["in seen", "in heard", "out Go | 0 4 -1 | wait 1 s"]).project;
    let (graph, colors) = (project.graphs.ordered()[0], &Palette::LIGHT);
    let svg = svg(&project, graph, colors);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let lines = document.descendants().filter(|node| node.has_tag_name("polyline"));
    let lines = lines.map(|line| (line.attribute("stroke-width").unwrap(), line.has_attribute("stroke-dasharray")));
    assert_eq!(lines.collect::<Vec<_>>(), [("0.8", true), ("2.8", false)]);
    assert!(dot(&project, graph).contains("style=dashed, arrowhead=none, penwidth=0.8"));
}

#[test]
fn a_planners_edges_are_labelled_with_the_clauses_that_they_serve() {
    let project = Sketch::new().planner("Plan", &["Win | goal seen and dead", "Fire | effects dead = true"]).project;
    let dot = dot(&project, project.graphs.ordered()[0]);
    assert!(dot.contains("n1 -> n0 [label=\"dead\"]") && dot.contains("Win (goal)"), "{dot}");
}
