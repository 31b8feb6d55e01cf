//! The odds of the open graph's chance nodes, for the watched agent.

use foldhash::HashMap;
use wits_debugger::Debugger;
use wits_model::{Graph, Id};
use wits_runtime::Agent;
use wits_sandbox::{Detail, What};

use crate::Odds;

/// By arrow or branch. With no `agent` to work out the weights, there are only the counts.
pub fn of(debugger: &Debugger, agent: Option<&Agent>, graph: &Graph) -> HashMap<Id, Odds> {
    let ways = crate::kinds::of(graph).weighted();
    let mut odds: HashMap<Id, Odds> = ways.iter().map(|(way, _)| (*way, Odds::default())).collect();
    if ways.is_empty() {
        return odds;
    }
    for it in agent.into_iter().flat_map(|agent| agent.odds(graph.id.to_bits())) {
        let (set, learned) = (Some(it.set_share), Some(it.share));
        odds.entry(Id::from_bits(it.link)).and_modify(|odds| *odds = Odds { set, learned, ..*odds });
    }
    let now = debugger.tick();
    for line in debugger.diary().into_iter().flat_map(|diary| diary.until(now)) {
        if let What::Took(way) | What::Detail(Detail::Answered(way)) = line.what {
            odds.entry(way).and_modify(|odds| odds.taken += line.last.min(now) - line.first + 1);
        }
    }
    // Part of the way through a tick, its later draws have not been made.
    for later in debugger.step().into_iter().flat_map(|(steps, step)| steps.into_iter().skip(step + 1)) {
        odds.entry(later).and_modify(|odds| odds.taken = odds.taken.saturating_sub(1));
    }
    let mut draws: HashMap<Id, u32> = HashMap::default();
    ways.iter().for_each(|(way, node)| *draws.entry(*node).or_default() += odds[way].taken);
    ways.iter().for_each(|(way, node)| _ = odds.entry(*way).and_modify(|odds| odds.draws = draws[node]));
    odds
}
