//! A scene's faults. They are all warnings, since a scene is no part of the export.

use super::{Position, Post, Scene, SceneAgent};
use crate::{Edit, Problem, Project, WarningKind};

pub(crate) fn check(project: &Project, problems: &mut Vec<Problem>) {
    for scene in project.scenes.ordered() {
        let agents = scene.agents.ordered();
        problems.extend(agents.iter().filter_map(|agent| brain_fault(project, scene, agent)));
        problems.extend(agents.iter().filter_map(|agent| {
            post_fault(scene, &agent.name, &agent.post, |post| {
                scene.with_agent(SceneAgent { post, ..(*agent).clone() })
            })
        }));
        problems.extend(scene.player.iter().filter_map(|post| {
            post_fault(scene, "The player", post, |post| Edit::PutScene(Scene { player: Some(post), ..scene.clone() }))
        }));
        for prop in scene.props.ordered().into_iter().filter(|prop| !scene.ground.is_open(prop.at)) {
            let mut without = scene.clone();
            without.props.remove(prop.id);
            let message =
                format!("The {} at {}, {} {}.", prop.kind.noun(), prop.at.x, prop.at.y, place(scene, prop.at));
            problems.push(
                WarningKind::OffTheFloor
                    .on(None, scene.id, message)
                    .with_fix("Delete it", vec![Edit::PutScene(without)]),
            );
        }
    }
}

fn brain_fault(project: &Project, scene: &Scene, agent: &SceneAgent) -> Option<Problem> {
    if agent.brain.is_some_and(|brain| project.brains.contains(brain)) {
        return None;
    }
    let problem =
        WarningKind::NoBrain.on(None, scene.id, format!("{} has no brain, so it will stand still.", agent.name));
    Some(project.brains.ordered().into_iter().take(3).fold(problem, |problem, brain| {
        let given = scene.with_agent(SceneAgent { brain: Some(brain.id), ..agent.clone() });
        problem.with_fix(format!("Give it {}", brain.name), vec![given])
    }))
}

fn post_fault(scene: &Scene, who: &str, post: &Post, put: impl Fn(Post) -> Edit) -> Option<Problem> {
    let ground = &scene.ground;
    let message = if ground.is_open(post.at) {
        let (index, point) = post.route.iter().enumerate().find(|(_, point)| !ground.is_open(**point))?;
        format!("{who} has a route whose point {} {}.", index + 1, place(scene, *point))
    } else {
        format!("{who} {}.", place(scene, post.at))
    };
    let problem = WarningKind::OffTheFloor.on(None, scene.id, message);
    let freed = |at: &Position| if ground.is_open(*at) { Some(*at) } else { ground.nearest_open(*at) };
    Some(match freed(&post.at).zip(post.route.iter().map(freed).collect()) {
        Some((at, route)) => problem.with_fix("Move it to the nearest floor", vec![put(Post { at, route, ..*post })]),
        None => problem,
    })
}

fn place(scene: &Scene, at: Position) -> &'static str {
    let inside =
        (0.0..scene.ground.width() as f32).contains(&at.x) && (0.0..scene.ground.height() as f32).contains(&at.y);
    if inside { "is in a wall" } else { "is outside the scene" }
}
