//! The faults of scenes, kinds and meetings. They are all warnings, since none of these is part of the export.

use std::collections::BTreeSet;

use crate::base::nearest;
use crate::data::scene::{PLAYER, PLAYER_TAG, Scene, SceneAgent, Tag};
use crate::data::{Position, Project, WarningKind};
use crate::edit::Edit;
use crate::lookup::Reference;
use crate::problem::Problem;

pub(super) fn check(project: &Project, problems: &mut Vec<Problem>) {
    for scene in project.scenes.ordered() {
        problems.extend(scene.agents.ordered().iter().filter_map(|agent| brain_fault(project, scene, agent)));
        off_the_floor(project, scene, problems);
    }
    unknown_tags(project, problems);
    let references = project.references();
    for Reference { holder, target } in references.iter().copied() {
        if project.attribute(target).is_none() && project.title(target).is_none() {
            let message = format!("{} names something that is no longer in the project.", project.name_of(holder));
            let problem = WarningKind::Unbound.on(None, holder, message);
            problems.push(problem.with_fix("Take it out", vec![Edit::Remove(vec![target])]));
        }
    }
    for kind in project.spawned_kinds() {
        if kind.physique().is_some_and(|physique| physique.brain.is_none()) {
            let message = format!("{} has no brain, so one that is spawned will stand still.", kind.name);
            problems.push(WarningKind::NoBrain.on(None, kind.id, message));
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

fn off_the_floor(project: &Project, scene: &Scene, problems: &mut Vec<Problem>) {
    let ground = &scene.ground;
    let mut report = |what: String, at: Position, put: &dyn Fn(&mut Scene, Position)| {
        let inside = (0.0..ground.width() as f32).contains(&at.x) && (0.0..ground.height() as f32).contains(&at.y);
        let message = format!("{what} is {}.", if inside { "in a wall" } else { "outside the scene" });
        let problem = WarningKind::OffTheFloor.on(None, scene.id, message);
        problems.push(ground.nearest_open(at).into_iter().fold(problem, |problem, to| {
            problem.with_fix("Move it to the nearest floor", vec![scene.changed(|scene| put(scene, to))])
        }));
    };
    for (id, post) in scene.posts().filter(|(_, post)| !ground.is_open(post.at)) {
        let who = scene.agents.get(id).filter(|_| id != PLAYER).map_or("The player", |agent| &agent.name);
        report(who.to_owned(), post.at, &|scene, to| scene.post_mut(id).into_iter().for_each(|post| post.at = to));
    }
    for object in scene.objects.ordered().into_iter().filter(|object| !ground.is_open(object.at)) {
        let what = format!("The {} at {}, {}", project.name_of(object.kind), object.at.x, object.at.y);
        report(what, object.at, &|scene, to| scene.objects.get_mut(object.id).into_iter().for_each(|it| it.at = to));
    }
    for route in scene.routes.ordered() {
        if let Some((index, point)) = route.points.iter().enumerate().find(|(_, point)| !ground.is_open(**point)) {
            report(format!("Point {} of {}", index + 1, route.name), *point, &|scene, to| {
                scene.routes.get_mut(route.id).into_iter().for_each(|route| route.points[index] = to);
            });
        }
    }
}

fn unknown_tags(project: &Project, problems: &mut Vec<Problem>) {
    let mentions = project.tag_mentions().into_iter().filter_map(|(holder, text)| Some((holder, Tag::of(text)?, text)));
    let mentions: BTreeSet<_> = mentions.filter(|(_, tag, _)| Some(*tag) != Tag::of(PLAYER_TAG)).collect();
    let known = if mentions.is_empty() { return } else { project.tags() };
    for (holder, _, text) in mentions.into_iter().filter(|(_, tag, _)| !known.contains_key(tag)) {
        let hint = nearest(text, known.values().copied()).map(|tag| format!(" Did you mean {tag}?"));
        let message = format!("Nothing has the tag {}.{}", text.trim(), hint.unwrap_or_default());
        problems.push(WarningKind::UnknownTag.on(None, holder, message));
    }
}
