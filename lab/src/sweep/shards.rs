//! Joining the parts of a sweep that different machines have played.

use wits_model::experiment::Measure;

use super::{Heat, Results, Run, Sweep};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ShardError {
    /// Its position among those given.
    pub shard: usize,
    pub cause: String,
}

impl Sweep {
    /// The same as one sweep over all their seeds. They may come in any order. None if there are none.
    pub fn merge(&self, shards: Vec<Results>) -> Result<Option<Results>, ShardError> {
        let mut shards: Vec<(usize, Results)> = shards.into_iter().enumerate().collect();
        shards.sort_by_key(|(_, shard)| shard.seeds.from);
        let mut whole: Option<Results> = None;
        for (position, shard) in shards {
            let refuse = |cause: String| Err(ShardError { shard: position, cause });
            if shard.fingerprint != self.fingerprint {
                return refuse(
                    "It is of another experiment, or of another version of the project. Sweep it again.".into(),
                );
            } else if !self.could_have_made(&shard) {
                return refuse(
                    "It is damaged: its runs do not fit its seeds or the experiment. Sweep it again.".into(),
                );
            }
            let Some(whole) = &mut whole else {
                whole = Some(shard);
                continue;
            };
            let (end, own) = (whole.seeds.to, shard.seeds);
            if own.from < end {
                let twice = format!("{}..{}", own.from, end.min(own.to));
                return refuse(format!(
                    "Another shard has the seeds {twice} too. A..B ends before B, so follow it with B..C."
                ));
            } else if own.from > end {
                return refuse(format!(
                    "No shard has the seeds {end}..{}, which come before its own. Add that one.",
                    own.from
                ));
            }
            whole.seeds.to = own.to;
            for (sum, part) in whole.combinations.iter_mut().zip(shard.combinations) {
                sum.heat.add(&part.heat);
                sum.runs.extend(part.runs);
            }
        }
        Ok(whole)
    }

    fn could_have_made(&self, Results { seeds, combinations, .. }: &Results) -> bool {
        let (heat, measures) = (Heat::over(&self.version.scene.ground), &self.experiment.measures);
        let is_possible = |(value, measure): (&Option<f64>, &Measure)| match measure {
            Measure::Whether(_) => matches!(value, None | Some(0.0 | 1.0)),
            _ => value.is_none_or(|value| value.abs() <= f64::from(f32::MAX)),
        };
        let fits = |run: &Run| run.values.len() == measures.len() && run.values.iter().zip(measures).all(is_possible);
        seeds.count() > 0
            && combinations.len() == self.combinations()
            && combinations.iter().all(|it| {
                it.heat.is_shaped_like(&heat)
                    && it.runs.iter().map(|run| run.seed).eq(seeds.from..seeds.to)
                    && it.runs.iter().all(fits)
            })
    }
}
