//! One step of Glickman's Glicko-2. The `skillratings` crate, which this is tested against, needs
//! the standard library that the wasm does without.

use std::f64::consts::PI;

/// Rating points to one unit of Glicko-2's own scale.
const SCALE: f64 = 173.7178;
/// How freely the volatility may change.
const TAU: f64 = 0.5;

#[derive(Clone, Copy)]
pub(super) struct Glicko {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Glicko {
    /// After one game against a `rating` of that `deviation`.
    pub fn after(self, rating: f64, deviation: f64, won: bool) -> Glicko {
        let square = |x: f64| x * x;
        let g = 1.0 / (1.0 + 3.0 * square(deviation / SCALE / PI)).sqrt();
        let expected = 1.0 / (1.0 + (g * (rating - self.rating) / SCALE).exp());
        let v = 1.0 / (square(g) * expected * (1.0 - expected));
        let surprise = g * (f64::from(won) - expected);
        let phi2 = square(self.deviation / SCALE);
        // The new volatility is the old times e^(x/2), where Glickman's f(x) is 0. His equation is
        // here solved by repeating it, which settles at once because the volatility is small.
        let mut volatility = self.volatility;
        for _ in 0..4 {
            let sum = phi2 + v + square(volatility);
            let x = square(TAU * volatility / sum) * (square(v * surprise) - sum) / 2.0;
            volatility = self.volatility * (x / 2.0).exp();
        }
        let phi2 = 1.0 / (1.0 / (phi2 + square(volatility)) + 1.0 / v);
        Glicko {
            rating: self.rating + SCALE * phi2 * surprise,
            deviation: SCALE * phi2.sqrt(),
            volatility,
        }
    }
}

#[test]
fn it_agrees_with_skillratings() {
    use skillratings::Outcomes;
    use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

    let (rating, deviation, volatility) = (900.0, 350.0, 0.06);
    let mut ours = Glicko {
        rating,
        deviation,
        volatility,
    };
    let mut theirs = Glicko2Rating {
        rating,
        deviation,
        volatility,
    };
    let config = Glicko2Config {
        tau: TAU,
        convergence_tolerance: 1e-12,
    };
    let mut dice = crate::dice::Dice::new(1);
    for _ in 0..3000 {
        let (rating, won) = (400.0 + dice.below(1600) as f64, dice.below(10) < 7);
        let puzzle = Glicko2Rating {
            rating,
            deviation: 60.0,
            volatility,
        };
        let outcome = if won { Outcomes::WIN } else { Outcomes::LOSS };
        (ours, theirs) = (
            ours.after(rating, 60.0, won),
            glicko2(&theirs, &puzzle, &outcome, &config).0,
        );
        assert!((ours.rating - theirs.rating).abs() < 1e-4);
        assert!((ours.deviation - theirs.deviation).abs() < 1e-4);
        assert!((ours.volatility - theirs.volatility).abs() < 1e-7);
    }
}
