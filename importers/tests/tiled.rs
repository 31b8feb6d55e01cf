//! Maps in each of the forms that Tiled saves.

use std::io::Write;
use std::path::Path;

use base64::prelude::*;
use serde_json::json;
use wits_importers::tiled::{self, Choices};
use wits_model::Project;
use wits_model::scene::{Cell, Position, Scene};

/// A wall with a gap. One of its tiles is flipped.
const TILES: [u32; 12] = [0, 1, 0, 0, 0, 0, 0, 0, 0, 0x8000_0001, 1, 0];
const PLAN: [&str; 3] = [".#..", "....", ".##."];

fn tmx(inside: &str) -> String {
    format!(
        "<map orientation=\"orthogonal\" width=\"4\" height=\"3\" tilewidth=\"16\" tileheight=\"16\">\n{inside}\n</map>"
    )
}

fn layer(name: &str, data: &str) -> String {
    format!("<layer name=\"{name}\" width=\"4\" height=\"3\">{data}</layer>")
}

fn csv() -> String {
    format!("<data encoding=\"csv\">\n{}\n</data>", TILES.map(|tile| tile.to_string()).join(","))
}

fn import_with(text: &str, choices: &Choices, tileset: Option<&str>) -> Result<(Project, Scene, Vec<String>), String> {
    let (project, read) = (Project::starter(), |path: &Path| tileset.filter(|_| path == "maps/set.tsx").map(Vec::from));
    let map = tiled::import(text.as_bytes(), Path::new("maps/keep.tmx"), &project, choices, read)
        .map_err(|it| it.to_string())?;
    let project = project.edited(map.edits).unwrap();
    let scene = project.scenes.get(map.scene).unwrap().clone();
    Ok((project, scene, map.remarks))
}

fn import(text: &str) -> Scene {
    import_with(text, &Choices::new(), None).unwrap().1
}

fn plan(scene: &Scene) -> Vec<String> {
    let sign = |x, y| ['.', ',', '~', '#'][scene.ground.cell(x, y) as usize];
    (0..scene.ground.height()).map(|y| (0..scene.ground.width()).map(|x| sign(x, y)).collect()).collect()
}

#[test]
fn every_encoding_gives_the_same_walls_in_both_formats() {
    let bytes: Vec<u8> = TILES.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let (mut zlib, mut gzip) = (
        flate2::write::ZlibEncoder::new(Vec::new(), Default::default()),
        flate2::write::GzEncoder::new(Vec::new(), Default::default()),
    );
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let zstd = ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let tmj = |mut layer: serde_json::Value| {
        layer.as_object_mut().unwrap().extend(
            json!({"name": "Walls", "type": "tilelayer", "width": 4, "height": 3}).as_object().unwrap().clone(),
        );
        json!({"width": 4, "height": 3, "tilewidth": 16, "tileheight": 16, "layers": [layer]}).to_string()
    };
    let elements = format!(
        "<data>{}</data>",
        TILES.map(|tile| if tile == 0 { "<tile/>".to_owned() } else { format!("<tile gid=\"{tile}\"/>") }).concat()
    );
    let mut maps = vec![tmx(&layer("Walls", &csv())), tmx(&layer("Walls", &elements)), tmj(json!({"data": TILES}))];
    for (compression, packed) in
        [("", bytes), ("zlib", zlib.finish().unwrap()), ("gzip", gzip.finish().unwrap()), ("zstd", zstd)]
    {
        let text = BASE64_STANDARD.encode(packed);
        maps.push(tmx(&layer(
            "Walls",
            &format!("<data encoding=\"base64\" compression=\"{compression}\">\n {text}\n</data>"),
        )));
        maps.push(format!("\u{feff}{}", tmj(json!({"data": text, "encoding": "base64", "compression": compression}))));
    }
    maps.iter().for_each(|map| assert_eq!(plan(&import(map)), PLAN, "{map}"));
}

#[test]
fn a_layer_is_what_its_name_its_group_its_switch_or_the_designer_says() {
    let first_row = |inside: &str| plan(&import(&tmx(inside))).remove(0);
    let named = ["innerWalls", "Collision_2", "Mud", "deep water", "Wallpaper", "No collision", "Ground"]
        .map(|name| first_row(&layer(name, &csv())));
    assert_eq!(named, [".#..", ".#..", ".,..", ".~..", "....", "....", "...."]);
    assert_eq!(first_row(&format!("<group name=\"Solid\" offsetx=\"16\">{}</group>", layer("A", &csv()))), "..#.");
    assert_eq!(
        first_row(&layer(
            "A",
            &format!("<properties><property name=\"collides\" type=\"bool\" value=\"true\"/></properties>{}", csv())
        )),
        ".#.."
    );

    let (map, choice) = (tmx(&layer("Top", &csv())), |name: &str| Choices::from([(name.to_owned(), Some(Cell::Wall))]));
    assert!(import_with(&map, &Choices::new(), None).unwrap().2[0].ends_with("The layers are: Top."));
    assert_eq!(plan(&import_with(&map, &choice("Top"), None).unwrap().1), PLAN);
    assert_eq!(
        import_with(&map, &choice("top"), None).unwrap_err(),
        "It has no layer called top. Its layers are: Top."
    );
}

#[test]
fn a_tileset_marks_walls_and_one_that_is_missing_is_said_to_be() {
    let map = tmx(&format!("<tileset firstgid=\"1\" source=\"set.tsx\"/>{}", layer("Ground", &csv())));
    let tileset = "<tileset><tile id=\"0\"><objectgroup><object id=\"1\" width=\"16\" height=\"16\"/></objectgroup></tile></tileset>";
    assert_eq!(plan(&import_with(&map, &Choices::new(), Some(tileset)).unwrap().1), PLAN);
    assert!(import_with(&map, &Choices::new(), None).unwrap().2[0].starts_with("The tileset set.tsx was not read"));
}

#[test]
fn an_infinite_map_is_as_large_as_what_is_painted() {
    let chunk = |x, data| format!("<chunk x=\"{x}\" y=\"-2\" width=\"2\" height=\"2\">{data}</chunk>");
    let data = format!("<data encoding=\"csv\">{}{}</data>", chunk(-2, "0,1,0,0"), chunk(0, "0,0,0,1"));
    let player =
        "<objectgroup><object id=\"1\" name=\"Player start\" x=\"8\" y=\"-24\"><point/></object></objectgroup>";
    let scene = import(&tmx(&(layer("Walls", &data) + player)).replace("<map ", "<map infinite=\"1\" "));
    assert_eq!(
        (plan(&scene), scene.player.unwrap().post.at),
        (vec!["#..".to_owned(), "..#".to_owned()], Position::new(1.5, 0.5))
    );
}

#[test]
fn objects_become_bodies_objects_routes_zones_and_walls() {
    let objects = r#"<objectgroup name="Things">
        <object id="1" name="Ada" type="guard" x="8" y="8" rotation="90"><properties>
            <property name="route" type="object" value="2"/><property name="team" value="Red"/></properties><point/></object>
        <object id="2" name="Round" class="spline" x="8" y="8"><polygon points="0,0 32,0 32,16"/></object>
        <object id="3" x="0" y="40"><polyline points="0,0 16,0"/></object>
        <object id="4" name="Guard room" x="16" y="0" width="32" height="16"/>
        <object id="5" type="HealthPack" gid="7" x="48" y="16" width="16" height="16"/>
        <object id="6" name="exit" x="56" y="24"><point/></object>
        <object id="7" type="wall" x="64" y="32" width="16" height="32" rotation="90"/>
        <object id="8" gid="7" x="0" y="16" width="16" height="16"/></objectgroup>"#;
    let (project, scene, remarks) = import_with(&tmx(objects), &Choices::new(), None).unwrap();
    let (agent, routes, zone) = (scene.agents.ordered()[0], scene.routes.ordered(), scene.zones.ordered()[0]);
    let post = agent.post.as_ref().unwrap();
    assert_eq!((&*agent.name, &*agent.team, project.name_of(agent.brain.unwrap())), ("Ada", "Red", "Guard".to_owned()));
    assert_eq!((post.at, post.facing, post.route), (Position::new(0.5, 0.5), 90.0, Some(routes[0].id)));
    let shapes: Vec<_> = routes.iter().map(|it| (&*it.name, it.smooth, it.looped, it.points[1])).collect();
    assert_eq!(
        shapes,
        [("Round", true, true, Position::new(2.5, 0.5)), ("Route 3", false, false, Position::new(1.0, 2.5))]
    );
    assert_eq!((&*zone.name, zone.from, zone.to), ("Guard room", Position::new(1.0, 0.0), Position::new(3.0, 1.0)));
    let things: Vec<_> = scene
        .objects
        .ordered()
        .iter()
        .map(|it| (project.name_of(it.kind), it.tags.clone(), it.at.x, it.at.y))
        .collect();
    assert_eq!(
        things,
        [("Health pack".into(), "HealthPack".into(), 3.5, 0.5), ("Marker".into(), "exit".into(), 3.5, 1.5)]
    );
    assert_eq!(plan(&scene), ["....", "....", "..##"]);
    assert_eq!(remarks, ["Text, and pictures with no name or class, were left out: 1 in all."]);
}

#[test]
fn a_bad_map_is_refused_with_its_place_and_cause() {
    let good = tmx(&layer("Walls", &csv()));
    let cases = [
        (
            good.replace("0,1,0,0,", "0,1,0,"),
            "Line 2: The layer \"Walls\" has 11 tiles, but its size of 4 by 3 needs 12.",
        ),
        (good.replace("0,1,", "0,x,"), "Line 2: The layer \"Walls\" has x where a tile's number should be."),
        (
            good.replace("orthogonal", "hexagonal"),
            "The map is hexagonal. Only orthogonal and isometric maps have square cells.",
        ),
        (good.replacen("width=\"4\"", "width=\"4000\"", 1), "A scene's width is 4000, but must be from 1 to 1024."),
        (good.replace("tilewidth=\"16\"", "tilewidth=\"0\""), "Its tiles are 0 by 16 pixels, but must have a size."),
        (good.replace("tilewidth=\"16\"", "tilewidth=\"wide\""), "Line 1: \"wide\" is not a number."),
        ("<scxml/>".to_owned(), "This is not a Tiled map: it begins <scxml>, not <map>."),
        ("{\"wits\": 1}".to_owned(), "Line 1: This is not a Tiled map: missing field `width`."),
    ];
    for (map, message) in cases {
        assert_eq!(import_with(&map, &Choices::new(), None).unwrap_err(), message);
    }
    assert!((0..good.len()).all(|end| import_with(&good[..end], &Choices::new(), None).is_err()));
}

#[test]
fn no_size_or_place_makes_an_import_panic_or_hang() {
    for far in ["1e38", "-1e38", "1e300", "2147483648", "1e-40"] {
        let shapes = [
            "",
            "<ellipse/>",
            &format!("<polygon points=\"0,0 {far},1 3,{far}\"/>"),
            &format!("<polyline points=\"{far},0 0,{far}\"/>"),
        ];
        let objects = shapes.map(|shape| format!("<object x=\"{far}\" width=\"{far}\" height=\"9\" rotation=\"{far}\">{shape}</object><object width=\"9\" height=\"{far}\">{shape}</object>"));
        for name in ["Walls", "Things"] {
            let inside = format!(
                "<group offsety=\"{far}\">{}</group><objectgroup name=\"{name}\">{}</objectgroup>",
                layer(name, &csv()),
                objects.concat()
            );
            let (project, ..) = import_with(&tmx(&inside), &Choices::new(), None).unwrap();
            assert!(wits_model::saved::read(&wits_model::saved::write(&project)).is_ok());
        }
    }
}
