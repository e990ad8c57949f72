#![no_main]

use wumpus::game::puzzle::{
    Name, Progress, Puzzle, PuzzleRequest,
    view::{PuzzleList, PuzzleTurn},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(file) = serde_json::from_slice::<Progress>(bytes) else { return };
    let (mut progress, today) = (Progress::of(Vec::new()), "2027-03-14".parse().unwrap());
    if progress.merge(file).is_err() {
        return assert!(progress.attempts.is_empty());
    }
    PuzzleList::of(&progress, today, None).unwrap();
    for attempt in progress.attempts.into_iter().take(3) {
        let name: Name = attempt.puzzle.parse().unwrap();
        let Ok(puzzle) = Puzzle::named(name) else { continue };
        // Whatever a file says, its puzzle still opens.
        PuzzleTurn::of(&puzzle, attempt, PuzzleRequest::Look, today).unwrap();
    }
});
