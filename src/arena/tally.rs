use super::GameResult;

/// Running sums. They are whole numbers, so the order of the games cannot change them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    games: u64,
    total: i128,
    total_of_squares: i128,
    wins: u64,
    deaths: u64,
}

#[derive(Debug, Clone, PartialEq, serde::Serialize)]
pub struct Summary {
    pub name: String,
    pub games: u64,
    pub mean: f64,
    pub standard_error: f64,
    pub win_rate: f64,
    pub death_rate: f64,
}

impl Tally {
    pub fn add(&mut self, result: &GameResult) {
        let score = i128::from(result.score);
        self.games += 1;
        self.total += score;
        self.total_of_squares += score * score;
        self.wins += u64::from(result.won);
        self.deaths += u64::from(result.outcome.is_death());
    }

    pub fn summary(&self, name: &str) -> Summary {
        let games = self.games.max(1) as f64;
        let spread = i128::from(self.games) * self.total_of_squares - self.total * self.total;
        Summary {
            name: name.to_owned(),
            games: self.games,
            mean: self.total as f64 / games,
            standard_error: (spread as f64 / (games - 1.0).max(1.0)).sqrt() / games,
            win_rate: self.wins as f64 / games,
            death_rate: self.deaths as f64 / games,
        }
    }
}
