//! The equilibrium of a zero-sum matrix game, by the simplex method.

pub(crate) const TINY: f64 = 1e-9;

/// The value of the game to the side that picks a row, and a best mix of rows.
/// `payoff` holds the rows one after another, each `columns` long, with entries from −1 to 1.
pub(crate) fn equilibrium(payoff: &[f64], columns: usize) -> (f64, Vec<f64>) {
    // With every payoff made positive, the column side maximises the sum of `y` under
    // `payoff · y ≤ 1`. That sum is 1 / value, and the prices of the constraints are the row mix.
    const SHIFT: f64 = 2.0;
    let rows = payoff.len() / columns;
    let last = columns + rows;
    let (width, gains) = (last + 1, rows * (last + 1));
    // A row for each constraint, and then one of gains.
    let mut table = vec![0.0; gains + width];
    let mut basis = Vec::new();
    for row in 0..rows {
        for column in 0..columns {
            table[row * width + column] = payoff[row * columns + column] + SHIFT;
            table[gains + column] = -1.0;
        }
        (
            table[row * width + columns + row],
            table[row * width + last],
        ) = (1.0, 1.0);
        basis.push(columns + row);
    }

    // Bland's rule, the lowest index among equals, cannot cycle.
    while let Some(entering) = (0..last).find(|column| table[gains + column] < -TINY) {
        let (mut leaving, mut tightest) = (rows, f64::MAX);
        for row in (0..rows).filter(|row| table[row * width + entering] > TINY) {
            let ratio = table[row * width + last] / table[row * width + entering];
            let slack = ratio - tightest;
            if slack < -TINY || (slack < TINY && basis[row] < basis[leaving]) {
                (leaving, tightest) = (row, ratio);
            }
        }
        if leaving == rows {
            break;
        }
        let scale = table[leaving * width + entering];
        for column in 0..width {
            table[leaving * width + column] /= scale;
        }
        for row in (0..rows + 1).filter(|&row| row != leaving) {
            let factor = table[row * width + entering];
            for column in 0..width {
                table[row * width + column] -= factor * table[leaving * width + column];
            }
        }
        basis[leaving] = entering;
    }
    let (sum, mut mix) = (table[gains + last], Vec::new());
    for price in &table[gains + columns..gains + last] {
        mix.push(tidy(price / sum));
    }
    (tidy(1.0 / sum - SHIFT), mix)
}

/// Drops rounding error, so that a certain result is exactly 1, 0 or −1.
fn tidy(value: f64) -> f64 {
    // The wasm has no `round`.
    (value * 1e12 + 0.5_f64.copysign(value)) as i64 as f64 / 1e12
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn finds_a_known_uneven_mix() {
        let (value, mix) = equilibrium(&[1.0, -1.0, -1.0, 0.0], 2);
        assert!((value + 1.0 / 3.0).abs() < TINY && (mix[0] - 1.0 / 3.0).abs() < TINY);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn both_sides_mixes_guarantee_the_same_value(
            (rows, columns) in (1..=11_usize, 1..=11_usize),
            cells in prop::collection::vec(-2..=2, 121),
        ) {
            let at = |row: usize, column: usize| f64::from(cells[row * 11 + column]) / 2.0;
            let guarantee = |rows: usize, columns: usize, at: &dyn Fn(usize, usize) -> f64| {
                let payoff: Vec<_> = (0..rows * columns).map(|i| at(i / columns, i % columns)).collect();
                let (value, mix) = equilibrium(&payoff, columns);
                assert!((mix.iter().sum::<f64>() - 1.0).abs() < TINY && mix.iter().all(|&p| p >= 0.0));
                for column in 0..columns {
                    assert!((0..rows).map(|row| mix[row] * at(row, column)).sum::<f64>() > value - TINY);
                }
                value
            };
            let other = guarantee(columns, rows, &|column, row| -at(row, column));
            prop_assert!((guarantee(rows, columns, &at) + other).abs() < TINY);
        }
    }
}
