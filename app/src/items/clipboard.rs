//! Cut, copy, paste and duplicate, through the system's clipboard.

use egui::Context;
use wits_model::{Clipping, Edit, Id, Landing, Project};

use crate::{Command, Cx};

/// Where pasted parts go. It is told whether they are duplicates of what is selected.
pub type Lander<'a> = &'a dyn Fn(&Clipping, bool) -> Landing;

pub fn obey_without_canvas(ctx: &Context, cx: &mut Cx) {
    obey(ctx, cx, Vec::new, None);
}

/// Whether Duplicate has been given for something that the sandbox or the list copies itself.
fn is_of_the_world(cx: &Cx) -> bool {
    let is_copied = |id: &Id| {
        cx.project.scenes.contains(*id)
            || cx.project.kinds.contains(*id)
            || cx.project.variants.contains(*id)
            || cx.project.experiments.contains(*id)
            || cx.scene().is_some_and(|it| it.holds(*id))
    };
    cx.commanded(Command::Duplicate) && cx.focus.selection.ids().iter().any(is_copied)
}

/// `pins` gives the edits that save where the open graph's nodes are drawn. Returns what was pasted.
pub fn obey(ctx: &Context, cx: &mut Cx, pins: impl Fn() -> Vec<Edit>, lander: Option<Lander>) -> Option<Vec<Id>> {
    let [cut, copied, duplicated] = [Command::Cut, Command::Copy, Command::Duplicate].map(|it| cx.commanded(it));
    if (!(cut || copied || duplicated) && cx.pasted.is_none()) || is_of_the_world(cx) {
        return None;
    }
    let project: Project = cx.project.edited(pins()).unwrap_or_else(|_| cx.project.clone());
    let selected = cx.focus.selection.ids().to_vec();
    let clipping = match cx.pasted {
        Some(text) => Clipping::from_text(text).ok_or("The clipboard holds nothing that was copied in Wits."),
        None => {
            Clipping::of(&project, cx.analysis, &selected).ok_or("Select nodes, a graph or a vocabulary entry to copy.")
        }
    };
    let clipping = clipping.map_err(|reason| cx.notify(reason)).ok()?;
    if cut || copied {
        ctx.copy_text(clipping.text());
        if cut {
            cx.change("Cut", pins().into_iter().chain([Edit::Remove(selected)]));
        }
        return None;
    }
    let pasted = clipping.pasted(&project, lander.map(|lander| lander(&clipping, duplicated)));
    let (edits, added) = pasted.map_err(|refusal| cx.notify(refusal.to_string())).ok()?;
    if edits.is_empty() {
        cx.notify("The project has that already.");
    }
    cx.change(if duplicated { "Duplicate" } else { "Paste" }, edits);
    if clipping.parts().is_none() {
        added.first().into_iter().for_each(|item| cx.reveal(*item));
    }
    Some(added)
}
