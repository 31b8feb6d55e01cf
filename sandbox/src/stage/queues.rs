//! Taking turns: at an object, and for a team's tokens. First come is first served, and within a tick the lower id.

use wits_model::Id;

use super::Stage;
use crate::messages::intent::{Claim, Intent};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Queue {
    members: Vec<Id>,
    /// How many of the first are being served.
    limit: usize,
}

impl Stage {
    /// Whoever claims again in every tick keeps its place, even across a cancel and a new start. A brain that has just
    /// sensed that it holds a token therefore still does.
    pub(super) fn serve_queues(&mut self, intents: &[Intent]) {
        let mut claims: Vec<(Claim, Id, u32)> = Vec::new();
        for (body, intent) in self.bodies.iter().zip(intents) {
            claims.extend(intent.claims.iter().map(|(claim, limit)| (*claim, body.id, *limit)));
        }
        claims.sort_unstable();
        claims.dedup_by_key(|(claim, body, _)| (*claim, *body));
        let mut before = std::mem::take(&mut self.queues);
        for claims in claims.chunk_by(|a, b| a.0 == b.0) {
            let mut members = before.remove(&claims[0].0).unwrap_or_default().members;
            members.retain(|member| claims.binary_search_by_key(member, |(_, body, _)| *body).is_ok());
            if members.len() < claims.len() {
                members.extend(claims.iter().map(|it| it.1).filter(|body| !members.contains(body)).collect::<Vec<_>>());
            }
            let limit = claims.iter().map(|(.., limit)| *limit as usize).min().unwrap_or(0);
            self.queues.insert(claims[0].0, Queue { members, limit });
        }
    }

    pub(crate) fn is_served(&self, claim: Claim, body: Id) -> bool {
        self.queues.get(&claim).is_some_and(|queue| queue.serves(body))
    }

    /// Whether a body is being served, or would be at once.
    pub(crate) fn has_room(&self, claim: Claim, body: Id) -> bool {
        self.queues.get(&claim).is_none_or(|queue| queue.members.len() < queue.limit || queue.serves(body))
    }

    pub fn has_token(&self, body: Id) -> bool {
        let tokens = self.queues.iter().rev().take_while(|(claim, _)| matches!(claim, Claim::Token { .. }));
        { tokens }.any(|(_, queue)| queue.serves(body))
    }
}

impl Queue {
    fn serves(&self, body: Id) -> bool {
        self.members.iter().take(self.limit).any(|member| *member == body)
    }
}
