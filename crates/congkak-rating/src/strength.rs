//! Her share of best choices over many games, and whether it has really changed.

/// A share is of at least this many choices, which leaves about five points to luck.
const POOLED: i32 = 100;
/// A weaker opponent alone can raise a share by about six points.
const LEAST_CHANGE: i32 = 7;
/// The square of the standard errors by which two shares must differ.
const CLEAR: f64 = 6.25;

/// What her games say of her strength. A share is the percentage of her judged choices that were best.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strength {
    /// For each game, the share in it and enough of those before. The first games borrow from those after.
    pub shares: Vec<i32>,
    /// The later half of her games' share less the earlier half's, or 0 if luck could explain that.
    /// `None` while there are too few choices to tell.
    pub change: Option<i32>,
}

/// Best and judged choices.
#[derive(Clone, Copy, Default)]
struct Pool(i32, i32);

impl Pool {
    fn add(&mut self, (best, judged): (u16, u16)) {
        *self = Pool(self.0 + i32::from(best), self.1 + i32::from(judged));
    }

    fn share(self) -> i32 {
        (100.0 * f64::from(self.0) / f64::from(self.1) + 0.5) as i32
    }
}

/// Of games given as best and judged choices, oldest first.
pub fn strength(games: &[(u16, u16)]) -> Strength {
    let (mut shares, mut earlier, mut later) = (Vec::new(), Pool::default(), Pool::default());
    for (index, &game) in games.iter().enumerate() {
        let mut pool = Pool::default();
        for &game in games[..=index].iter().rev().chain(&games[index + 1..]) {
            if pool.1 >= POOLED {
                break;
            }
            pool.add(game);
        }
        shares.push(pool.share());
        match 2 * index < games.len() {
            true => earlier.add(game),
            false => later.add(game),
        }
    }
    let change = later.share() - earlier.share();
    // The variance of one choice is at most 50 points squared.
    let variance = 2500.0 / f64::from(earlier.1) + 2500.0 / f64::from(later.1);
    let is_clear = change.abs() >= LEAST_CHANGE && f64::from(change * change) >= CLEAR * variance;
    let is_enough = earlier.1.min(later.1) >= POOLED / 2;
    Strength {
        shares,
        change: is_enough.then_some(if is_clear { change } else { 0 }),
    }
}

#[cfg(test)]
mod tests {
    use super::strength;

    #[test]
    fn a_share_pools_a_hundred_choices_so_a_lucky_first_game_starts_no_fall() {
        let games = [(3, 3), (20, 47), (27, 50), (40, 50), (50, 50)];
        assert_eq!(strength(&games).shares, [50, 50, 50, 67, 90]);
        assert_eq!(strength(&[(0, 0)]).shares, [0]);
        assert_eq!(strength(&[]).change, None);
    }

    #[test]
    fn a_change_is_told_only_when_neither_luck_nor_the_opponent_explains_it() {
        let change = |games, before, after| {
            strength(&[vec![(before, 20); games], vec![(after, 20); games]].concat()).change
        };
        assert_eq!(change(2, 0, 20), None);
        assert_eq!(change(3, 9, 12), Some(0));
        assert_eq!(
            [change(10, 9, 12), change(10, 12, 9)],
            [Some(15), Some(-15)]
        );
        assert_eq!(change(100, 10, 11), Some(0));

        let (mut seed, mut alarms) = (1_u64, 0);
        let mut toss = || {
            seed = seed * 48271 % 2147483647;
            u16::from(seed > 2147483647 / 2)
        };
        for _ in 0..500 {
            let steady = [(); 20].map(|()| ((0..12).map(|_| toss()).sum(), 12));
            alarms += usize::from(strength(&steady).change != Some(0));
        }
        assert!(alarms <= 15);
    }
}
