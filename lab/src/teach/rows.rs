//! A lesson as examples: one row for each time that a situation came about.

use foldhash::HashMap;
use wits_debugger::{Tick, time};
use wits_model::testing::Manner;

use super::{Lesson, Picked, QUICKEST, SLOWEST, Stretch, Study, Unteachable};
use crate::examples::Origin;
use crate::{Contradiction, Examples, Sense, SenseKind, Target};

/// The row under a table's header.
const FIRST_ROW: u32 = 2;

struct Row<'a> {
    tick: Tick,
    /// Of every sense, be it left out or not.
    cells: &'a [f32],
    answer: u32,
}

impl Lesson {
    pub fn examples(&self, study: &Study) -> Result<Examples, Unteachable> {
        let stretches = self.stretches_of(study.teacher)?;
        let used: Vec<usize> =
            (0..self.senses.len()).filter(|it| !study.left_out.contains(&self.senses[*it].0)).collect();
        if used.is_empty() {
            return Err(Unteachable::NoSenses);
        }
        let mut rows: Vec<Row> = Vec::new();
        for stretch in stretches {
            match &stretch.picks {
                Some(picks) => {
                    (0..picks.len()).for_each(|pick| self.played_rows(stretch, picks, pick, &used, &mut rows))
                }
                None => rows.extend(stretch.spells.iter().flat_map(|it| self.rows(it.from, it.until, it.doing))),
            }
        }
        // A situation that lasts is one example, or standing about would outweigh all else.
        rows.dedup_by(|a, b| a.answer == b.answer && used.iter().all(|it| a.cells[*it] == b.cells[*it]));
        if study.latest_wins {
            let situation = |row: &Row| used.iter().map(|it| row.cells[*it].to_bits()).collect::<Vec<u32>>();
            let latest: HashMap<Vec<u32>, u32> = rows.iter().map(|row| (situation(row), row.answer)).collect();
            rows.retain(|row| latest[&situation(row)] == row.answer);
        }
        self.tabled(&rows, &used).ok_or_else(|| Unteachable::NoActions(self.name.clone()))
    }

    fn rows(&self, from: Tick, until: Tick, answer: u32) -> impl Iterator<Item = Row<'_>> {
        self.frames(from, until).iter().map(move |it| Row { tick: it.tick.max(from), cells: &it.cells, answer })
    }

    /// A choice, and then the situations in which the designer had the time to choose again, and did not.
    fn played_rows<'a>(
        &'a self,
        stretch: &Stretch,
        picks: &'a [Picked],
        place: usize,
        used: &[usize],
        rows: &mut Vec<Row<'a>>,
    ) {
        let (pick, next) = (&picks[place], picks.get(place + 1));
        let Some(answer) = pick.answer else { return };
        let cells = match pick.manner {
            Manner::Playing if pick.is_faithful => {
                let then = pick.tick.saturating_sub(QUICKEST).max(picks[..place].last().map_or(0, |it| it.tick));
                self.frames(then, then + 1).first().map_or(&pick.cells, |frame| &frame.cells)
            }
            _ => &pick.cells,
        };
        rows.extend((pick.manner != Manner::Repeated).then_some(Row { tick: pick.tick, cells, answer }));
        if !pick.is_faithful || next.is_some_and(|next| !next.is_faithful) {
            return;
        }
        let until = match next {
            Some(next) if next.manner != Manner::Playing => next.tick,
            _ => next.map_or(stretch.until, |next| next.tick).saturating_sub(SLOWEST),
        };
        let is_plain = |sense: &&usize| !matches!(self.senses[**sense].1.kind, SenseKind::Number { .. });
        let look_alike = |a: &[f32], b: &[f32]| used.iter().filter(is_plain).all(|it| a[*it] == b[*it]);
        let later: Vec<Row> = self.rows(pick.tick, until, answer).collect();
        let mut alike = later.chunk_by(|a, b| look_alike(a.cells, b.cells)).peekable();
        while let Some(these) = alike.next() {
            let lasted = alike.peek().map_or(until, |others| others[0].tick) - these[0].tick;
            if lasted >= SLOWEST || (these[0].tick == pick.tick && look_alike(these[0].cells, cells)) {
                rows.extend(these.iter().map(|row| Row { ..*row }));
            }
        }
    }

    /// None if there are no rows.
    fn tabled(&self, rows: &[Row], used: &[usize]) -> Option<Examples> {
        let mut given: Vec<u32> = Vec::new();
        let place = |row: &Row| {
            given.iter().position(|it| *it == row.answer).unwrap_or_else(|| {
                given.push(row.answer);
                given.len() - 1
            }) as u32
        };
        let answers = rows.iter().map(place).collect();
        let answer = |place: &u32| &self.answers[*place as usize];
        let (values, activities) = given.iter().map(answer).map(|it| (it.name.clone(), it.code.clone())).unzip();
        let column = |sense: &usize| {
            let (entry, unfilled) = &self.senses[*sense];
            (*entry, Sense { cells: rows.iter().map(|row| row.cells[*sense]).collect(), ..unfilled.clone() })
        };
        let (entries, senses): (Vec<_>, Vec<Sense>) = used.iter().map(column).unzip();
        let name = wits_model::unused_name("action", |name| senses.iter().any(|sense| sense.name == name));
        let ticks = rows.iter().map(|row| row.tick).collect();
        let origin = Origin { agent: self.name.clone(), senses: entries, activities, ticks };
        let mut examples = Examples::from_run(FIRST_ROW, senses, Target { name, values, answers }, origin)?;
        examples.remarks.clone_from(&self.remarks);
        Some(examples)
    }
}

impl Examples {
    /// A sentence for each flag that never changed, since nothing can be learned about it.
    pub fn blind_spots(&self) -> impl Iterator<Item = String> {
        let flags = self.senses().iter().filter(|sense| matches!(sense.kind, SenseKind::Flag));
        flags.filter(|sense| sense.cells.iter().all(|cell| *cell == sense.cells[0])).map(|sense| {
            let never = if sense.cells[0] == 0.0 { "yes" } else { "no" };
            format!("{} was never {never}, so it will not know what to do when it is.", sense.name)
        })
    }
    /// Such as "With enemy yes, dead no: Attack at 2.00 s; but Flee at 5.10 s." Rows of a table go by their numbers.
    pub fn explain(&self, contradiction: &Contradiction) -> String {
        const MOST: usize = 3;
        let Some(origin) = self.origin() else { return contradiction.sentence() };
        let place = |number: &u32| (number - FIRST_ROW) as usize;
        let row = contradiction.rows().first().map_or(0, place);
        let senses = self.senses().iter().map(|sense| format!("{} {}", sense.name, sense.shown(sense.cells[row])));
        let side = |(answer, rows): &(String, Vec<u32>)| {
            let times: Vec<String> = rows.iter().take(MOST).map(|row| time(origin.ticks[place(row)])).collect();
            let more = rows.len().checked_sub(MOST).filter(|more| *more > 0).map(|more| format!(" and {more} more"));
            format!("{answer} at {}{}", times.join(", "), more.unwrap_or_default())
        };
        let sides: Vec<String> = contradiction.sides.iter().map(side).collect();
        format!("With {}: {}.", senses.collect::<Vec<_>>().join(", "), sides.join("; but "))
    }
}
