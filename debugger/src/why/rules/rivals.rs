//! Why one matching rule lost to another.

use wits_model::Id;
use wits_model::rules::{Filter, Mode, Ranked, Scoring};
use wits_runtime::tools::Verdict;

use super::Network;
use super::degrees::shown;

impl Network<'_> {
    pub(super) fn outranked(&self, rule: Id, rival: Id) -> String {
        let (name, now) = (self.asker.name_of(rival), &self.asker.now);
        let [own, its] = [rule, rival].map(|id| self.degree(id));
        let filtered = now.judgements(rule, now.end()).find_map(|it| match it.verdict {
            Verdict::Filtered(position) => self.rules.filters.get(position).copied(),
            _ => None,
        });
        match self.rules.mode {
            _ if filtered.is_some() => {}
            Mode::Score(Scoring::Highest) if its > own => {
                return format!("{name} scores {}, which is higher.", shown(its));
            }
            Mode::Score(Scoring::Highest) if its < own || self.margin() > 0.0 => {
                let bonus = shown(self.margin().abs());
                return format!("{name} scores {}, but having the floor is worth {bonus}.", shown(its));
            }
            Mode::Score(Scoring::Draw) if own == 0.0 && its > 0.0 => return "A score of 0 is never drawn.".to_owned(),
            Mode::Score(Scoring::Draw) if its > 0.0 => {
                let chance = self.chance(rule).unwrap_or(0.0);
                return format!(
                    "{name} was, and runs until it ends or scores 0. This one's chance now is {chance:.0}%."
                );
            }
            _ => {}
        }
        let ranked = self.rules.best_first(self.graph, self.asker.analysis);
        let [own, its] = [rule, rival].map(|id| ranked.iter().find(|it| it.id == id));
        let standings = |filter| [own, its].map(|it| it.and_then(|it: &Ranked| it.standing(filter)).unwrap_or(0));
        let differs = |filter: &Filter| standings(*filter)[0] != standings(*filter)[1];
        let filter = filtered.or_else(|| self.rules.filters.iter().copied().find(differs));
        let reason = match filter.map(|filter| (filter, standings(filter))) {
            Some((Filter::Priority, [own, its])) => format!("its priority is {its}, and this one's {own}"),
            Some((Filter::MostConditions, [own, its])) => format!("it has {its} conditions, and this one {own}"),
            Some((Filter::Newest, _)) => "its data changed more recently".to_owned(),
            Some((Filter::NotLast, _)) => "this one ran last time".to_owned(),
            Some((Filter::Random, _)) => "it was picked at random".to_owned(),
            None => "it is earlier in the order".to_owned(),
        };
        let ties =
            if matches!(self.rules.mode, Mode::Score(Scoring::Highest)) { "scores the same" } else { "matches too" };
        format!("{name} {ties}, and comes first: {reason}.")
    }
}
