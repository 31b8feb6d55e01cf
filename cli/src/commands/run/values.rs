//! The runtime's values to and from JSON.

use serde_json::{Map, Value as Json, json};
use wits_importers::table::cell;
use wits_model::rule_table::OTHER;
use wits_runtime::{Field, ListKey, Program, Type, Value};

use super::script::misfit;
use crate::input::pick;
use crate::output::numbers::shortest;

pub fn write(program: &Program, ty: Type, value: Value) -> Json {
    match (value, ty) {
        (Value::Flag(flag), _) => json!(flag),
        (Value::Number(number), _) => shortest(number),
        (Value::Choice(option), Type::Choice(choice)) => {
            json!(program.options(choice).nth(option as usize).and_then(|id| program.name(id)))
        }
        (Value::Choice(option), _) => json!(option),
        (Value::Point(point), _) => point.into_iter().map(shortest).collect(),
        (Value::Entity(entity), _) => json!(entity),
        (Value::Text(text), _) => json!(program.text(text)),
    }
}

/// `name` is what to call the value if it does not fit.
pub fn read(program: &Program, name: &str, ty: Type, json: &Json) -> Result<Value, String> {
    let wrong = |wanted: &str| misfit(name, wanted, json);
    let number = |part: &Json, wanted: &str| match part.as_f64().ok_or_else(|| wrong(wanted))? as f32 {
        number if number.is_finite() => Ok(number),
        _ => Err(format!("{part} is too large for {name}. Numbers go up to {:e}.", f32::MAX)),
    };
    match ty {
        Type::Flag => json.as_bool().map(Value::Flag).ok_or_else(|| wrong("true or false")),
        Type::Number => number(json, "a number").map(Value::Number),
        Type::Choice(choice) => {
            let options: Vec<&str> = program.options(choice).map(|id| program.name(id).unwrap_or_default()).collect();
            let word = json.as_str().map(cell::folded);
            let position = (options.iter().position(|option| json == option))
                .or_else(|| options.iter().position(|option| word == Some(cell::folded(option))))
                .or_else(|| options.iter().position(|option| word.is_some() && *option == OTHER));
            position.map(|it| Value::Choice(it as u32)).ok_or_else(|| wrong(&format!("one of {}", options.join(", "))))
        }
        Type::Point => {
            const WANTED: &str = "a point, [x, y, z]";
            let Some([x, y, z]) = json.as_array().map(Vec::as_slice) else { return Err(wrong(WANTED)) };
            Ok(Value::Point([number(x, WANTED)?, number(y, WANTED)?, number(z, WANTED)?]))
        }
        Type::Entity if json.is_null() || json.is_u64() => Ok(Value::Entity(json.as_u64())),
        Type::Entity => Err(wrong("an entity: null, or a whole number from 0")),
        Type::Text => Err(format!("{name} is text, which only a brain can give.")),
    }
}

fn columns(program: &Program, list: ListKey) -> Vec<(&str, Type)> {
    program.columns(list).map(|Field { id, ty, .. }| (program.name(id).unwrap_or_default(), ty)).collect()
}

/// `cells` are row after row.
pub fn write_list(program: &Program, list: ListKey, cells: &[Value]) -> Json {
    let columns = columns(program, list);
    let record = |row: &[Value]| {
        let cells = columns.iter().zip(row).map(|((name, ty), value)| (*name, write(program, *ty, *value)));
        cells.collect::<Json>()
    };
    cells.chunks(columns.len().max(1)).map(record).collect()
}

pub fn read_list(program: &Program, list: ListKey, json: &Json) -> Result<Vec<Value>, String> {
    let (name, most) = (program.name_of(list).unwrap_or_default(), program.most_records(list));
    let records = json.as_array().and_then(|records| records.iter().map(Json::as_object).collect::<Option<Vec<_>>>());
    let records: Vec<&Map<_, _>> = records.ok_or_else(|| misfit(name, "an array of objects", json))?;
    if records.len() > most {
        return Err(format!("{name} holds at most {most} records, and is given {}.", records.len()));
    }
    let columns = columns(program, list);
    let known: Vec<&str> = columns.iter().map(|(column, _)| *column).collect();
    let mut cells = Vec::new();
    for (position, record) in (1..).zip(records) {
        if let Some(other) = record.keys().find(|key| !known.contains(&key.as_str())) {
            return Err(pick::unknown(&format!("column of {name}"), other, &known));
        }
        for (column, ty) in &columns {
            let cell = record.get(*column).ok_or_else(|| format!("Record {position} of {name} needs its {column}."))?;
            cells.push(read(program, &format!("{column} in record {position} of {name}"), *ty, cell)?);
        }
    }
    Ok(cells)
}
