#![no_main]

use wumpus::{
    course::lessons::{ByHand, Lesson, Method, Problem, Try},
    game::formats::Texts,
};

// The last three lines are the question, the worlds' symbols, and the lines to resolve by hand.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut parts = text.rsplitn(4, '\n').map(str::to_owned);
    let [picks, over, ask, kb] = std::array::from_fn(|_| parts.next().unwrap_or_default());
    if let Ok(problem) = Problem::read(&kb, &ask) {
        let picks: Vec<usize> = picks.bytes().map(|byte| usize::from(byte % 16)).collect();
        let pairs: Vec<_> = picks.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
        let kept = over.split(' ').map(str::to_owned).collect();
        let tried = pairs.first().map(|&pair| Try { pair, kept });
        _ = ByHand::of(&problem, pairs.get(1..).unwrap_or_default(), tried.as_ref());
    }
    let texts = Texts { kb, ask, over };
    let lessons = Method::ALL.iter().filter_map(|&method| Lesson::of(method, &texts).ok());
    let verdicts: Vec<_> = lessons.filter_map(|lesson| lesson.verdict).collect();
    assert!(verdicts.windows(2).all(|pair| pair[0] == pair[1]), "{verdicts:?}");
});
