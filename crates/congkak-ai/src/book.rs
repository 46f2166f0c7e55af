use crate::Reason;
use congkak_core::{Position, Side};
pub(crate) fn look_up(_: &Position, _: Side) -> Option<(Vec<f64>, Option<Reason>)> {
    None
}
