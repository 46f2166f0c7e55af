//! Reviews, analysis, drills and the tables of fair starts.

use congkak_ai::coach::{self, Drill, Sowing};
use congkak_ai::{HoleVerdict, Judgement, Verdict};
use congkak_core::{BySide, Hole};
use wasm_bindgen::prelude::*;

use crate::convert::{game, parse, plain, to_js};
use crate::fields::{field, item, items};
use crate::game::Game;
use crate::js::Error;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Judgement")]
    pub type Judged;
}

/// The small whole number at this index of an array.
#[inline(never)]
fn whole(array: &JsValue, index: usize) -> i16 {
    item(array, index).as_f64().unwrap_or(0.0) as i16
}

/// A judgement that has come back from a worker. It and its holes each have a `verdict`.
fn read(judged: &Judged) -> Option<Judgement> {
    let hole = |value: JsValue| value.as_string()?.parse::<Hole>().ok();
    let verdict = |of: &JsValue| {
        let verdict = field(of, "verdict");
        let is = |name| field(&verdict, name).as_bool();
        let margin = field(&verdict, "margin").as_f64()? as i16;
        Some(Verdict::new(margin.into(), is("proved")?, is("exact")?))
    };
    let (mut holes, mut sure, mut line) = (Vec::new(), Vec::new(), Vec::new());
    for each in items(field(judged, "holes")) {
        holes.push(HoleVerdict {
            hole: hole(field(&each, "hole"))?,
            verdict: verdict(&each)?,
        });
    }
    for each in items(field(judged, "sure")) {
        sure.push(BySide(whole(&each, 0).into(), whole(&each, 1).into()));
    }
    for each in items(field(judged, "line")) {
        line.push(hole(each)?);
    }
    let verdict = verdict(judged)?;
    Some(Judgement {
        verdict,
        holes,
        sure,
        line,
    })
}

/// Looks back over a game. Put each `query` to a `Judge`, and `answer` with its judgement.
#[wasm_bindgen]
pub struct Review(coach::Review);

#[wasm_bindgen]
impl Review {
    /// Of one round, or with no `round` of the match's last three.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game, round: Option<usize>) -> Review {
        Review(match round {
            Some(number) => coach::Review::of_round(&game.0, number),
            None => coach::Review::of_match(&game.0),
        })
    }

    /// The position to judge next, until the review is finished.
    #[wasm_bindgen(getter, unchecked_return_type = "Query | null")]
    pub fn query(&self) -> JsValue {
        to_js(&self.0.query())
    }

    /// Answers the query. Without a judgement it moves on, and claims less.
    pub fn answer(&mut self, judgement: Option<Judged>) {
        self.0.answer(judgement.as_ref().and_then(read));
    }

    /// How many passes are done.
    #[wasm_bindgen(getter)]
    pub fn passes(&self) -> usize {
        self.0.passes()
    }

    /// What is known of each moment.
    #[wasm_bindgen(getter, unchecked_return_type = "Assessment[]")]
    pub fn assessments(&self) -> JsValue {
        to_js(&self.0.assessments())
    }

    /// The lead, highlights and best choices, given which sides were people. `takenOver` has, for each round
    /// that the computer finished for them, how many actions came before it did.
    #[wasm_bindgen(unchecked_return_type = "MatchReport")]
    pub fn report(
        &self,
        south: bool,
        north: bool,
        #[wasm_bindgen(js_name = takenOver, unchecked_param_type = "Record<number, number>")]
        taken_over: &JsValue,
    ) -> JsValue {
        to_js(&self.0.report(&|side, round, played| {
            let from = item(taken_over, round).as_f64();
            BySide(south, north)[side] && from.is_none_or(|from| (played as f64) < from)
        }))
    }
}

/// What each hole is worth. Put each `query` to a `Judge`, and `answer` with its judgement.
#[wasm_bindgen]
pub struct Analysis(coach::Analysis);

#[wasm_bindgen]
impl Analysis {
    /// Throws an `Error` for a bad record.
    #[wasm_bindgen(constructor)]
    pub fn new(record: &str) -> Result<Analysis, Error> {
        Ok(Analysis(coach::Analysis::new(&game(record)?)))
    }

    /// The position to judge next, until the values are final.
    #[wasm_bindgen(getter, unchecked_return_type = "Query | null")]
    pub fn query(&self) -> JsValue {
        to_js(&self.0.query())
    }

    /// Answers the query.
    pub fn answer(&mut self, judgement: &Judged) -> Result<(), Error> {
        (self.0).answer(read(judgement).ok_or_else(|| Error::new("that is not a judgement"))?);
        Ok(())
    }

    /// How many passes are done.
    #[wasm_bindgen(getter)]
    pub fn passes(&self) -> usize {
        self.0.passes()
    }

    /// What the passes have found, once the first is done.
    #[wasm_bindgen(getter, unchecked_return_type = "Values | null")]
    pub fn values(&self) -> JsValue {
        to_js(&self.0.values())
    }
}

/// What a choice would do after a record. Throws an `Error` for a bad record or hole.
#[wasm_bindgen(js_name = trySowing, unchecked_return_type = "Sowing")]
pub fn try_sowing(
    record: &str,
    #[wasm_bindgen(unchecked_param_type = "Hole")] hole: &str,
) -> Result<JsValue, Error> {
    let sowing = Sowing::of(&game(record)?, parse(hole)?);
    Ok(to_js(&sowing.map_err(plain)?))
}

/// The same seed gives the same question. Throws an `Error` unless the level is from 1 to 5.
#[wasm_bindgen(js_name = drillQuestion, unchecked_return_type = "DrillQuestion")]
pub fn drill_question(
    #[wasm_bindgen(unchecked_param_type = "Drill")] drill: &str,
    level: usize,
    seed: u32,
) -> Result<JsValue, Error> {
    let question = Drill::named(drill).and_then(|drill| drill.question(level, seed));
    Ok(to_js(
        &question.ok_or_else(|| Error::new("there is no such drill"))?,
    ))
}

/// The record of a fair start from a line of `congkak start-tables`, if that has one for the options
/// of the record `rules` and this margin. Throws like `new Game`.
#[wasm_bindgen(js_name = tabledStart)]
pub fn tabled_start(
    table: &str,
    rules: &str,
    margin: i32,
    seed: u32,
) -> Result<Option<String>, Error> {
    let start = coach::tabled_start(table, *game(rules)?.position().rules(), margin, seed);
    Ok(start.map(|start| start.record().to_owned()))
}

/// The record of a start with the seats exchanged. Throws an `Error` if the record leads to none.
#[wasm_bindgen(js_name = swappedStart)]
pub fn swapped_start(record: &str) -> Result<String, Error> {
    let start =
        coach::swapped_start(&game(record)?).ok_or_else(|| Error::new("that is not a start"))?;
    Ok(start.record().to_owned())
}
