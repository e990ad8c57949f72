//! Hints, slips and rules as pictures: what to draw on the board, and the words that go with it.

use super::{Absence, Argument, Claim, Group, Presence, Slip, Solving, SupmuwGround};
use crate::{
    data::view_type,
    game::{
        narrate::{
            Said,
            symbols::{sign, signs},
        },
        scene::Art,
    },
    words::{capitalised, listed},
    world::{
        cave::Thing,
        grid::{Square, SquareSet},
    },
};

view_type! {
    pub struct Diagram {
        pub words: Said,
        pub groups: Vec<OutlinedGroup>,
        pub ruled_out: Vec<RuledOut>,
        /// The lit squares whose percepts it speaks of.
        pub evidence: Vec<Square>,
        /// The square that it is about, which gets a ring.
        pub target: Option<Square>,
    }

    /// Squares that hold a danger between them.
    pub struct OutlinedGroup {
        pub squares: Vec<Square>,
        pub art: Art,
        /// The numbers of the dangers that it takes, such as "#2" or "#2–3". It is empty for a lone one.
        pub number: String,
    }

    pub struct RuledOut {
        pub square: Square,
        pub art: Art,
    }
}

impl Diagram {
    pub fn of_words(words: Said) -> Self {
        Self {
            words,
            groups: Vec::new(),
            ruled_out: Vec::new(),
            evidence: Vec::new(),
            target: None,
        }
    }

    /// Why a claim that is proved holds.
    pub fn of_claim(Claim { square, shoots }: Claim, solving: &Solving) -> Self {
        let lead = if shoots {
            "A wumpus is in the dashed ring: press Shoot, and tap it."
        } else {
            "The square in the dashed ring is safe: tap it."
        };
        let mut diagram = Self { target: Some(square), ..Self::of_words(Said::new(lead, "")) };
        if shoots {
            diagram.show_presence(Thing::Wumpus, square, solving);
            return diagram;
        }
        let Argument { pit, wumpus, supmuw } = Argument::for_square(square, solving);
        match (pit, wumpus) {
            (None, _) => {
                let history = solving.history();
                diagram.evidence.extend(history.moos.iter());
                diagram.say("The moos leave only this square for the supmuw. No wumpus can be beside it, so it is a friend, and will catch you if there is a pit.");
                return diagram;
            }
            (Some(Absence::NoWarning(one)), Absence::NoWarning(other)) if one == other => {
                diagram.point_out(one, square, &[Thing::Pit, Thing::Wumpus]);
                diagram.say(format!("{one} has no breeze and no stench."));
            }
            (Some(pit), wumpus) => {
                diagram.show_absence(Thing::Pit, pit, square, solving);
                diagram.show_absence(Thing::Wumpus, wumpus, square, solving);
            }
        }
        supmuw.into_iter().for_each(|ground| diagram.show_supmuw(ground, square));
        diagram
    }

    /// Why a claim is a slip. The diagram is drawn over a cave that fits the percepts, and in which
    /// the claim is false.
    pub fn of_slip(Claim { square, shoots }: Claim, slip: &Slip, solving: &Solving) -> Self {
        let lead = match (slip.is_certain, shoots) {
            (false, _) => "That was a guess.",
            (true, true) => "That would miss.",
            (true, false) => "That would kill you.",
        };
        let mut diagram = Self { target: Some(square), ..Self::of_words(Said::new(lead, "")) };
        let flaw = match slip.thing {
            _ if shoots => "no wumpus",
            Thing::Supmuw => "the supmuw, made wild by the wumpus,",
            Thing::Pit => "a pit",
            _ => "a wumpus",
        };
        if !slip.is_certain {
            diagram.say(format!(
                "The cave drawn here fits all that you have sensed, and has {flaw} in the ring."
            ));
        } else if shoots || slip.thing == Thing::Supmuw {
            diagram.say(format!("Every cave that fits what you have sensed has {flaw} in the ring, as this one does."));
        } else {
            diagram.show_presence(slip.thing, square, solving);
        }
        diagram
    }

    /// What the percepts of one lit square say of the dark squares around it.
    pub fn of_lit_square(square: Square, solving: &Solving) -> Self {
        let things = [Thing::Pit, Thing::Wumpus, Thing::Supmuw];
        let things = &things[..2 + usize::from(solving.history().has_unmet_supmuw())];
        let mut diagram = Self::of_warnings(square, things, solving);
        diagram.words.lead = format!("What {square} tells you.");
        if diagram.words.rest.is_empty() {
            diagram.say("Every square beside it is lit, so it has nothing more to tell.");
        }
        diagram
    }

    /// What the percepts of one lit square say about the given dangers on the dark squares around
    /// it.
    pub fn of_warnings(square: Square, things: &[Thing], solving: &Solving) -> Self {
        let (history, size) = (solving.history(), solving.history().size());
        let mut diagram = Self { evidence: vec![square], ..Self::of_words(Said::new("", "")) };
        for &thing in things {
            let (near, is_sensed) = match thing {
                Thing::Supmuw => {
                    (SquareSet::of(size, size.on_or_around(square)), history.moos.contains(square))
                }
                _ => (
                    SquareSet::of(size, size.beside(square)),
                    solving.warnings_of(thing).contains(square),
                ),
            };
            let (dark, sign) = (near - &history.visited, sign(thing));
            if dark.is_empty() {
                continue;
            } else if !is_sensed {
                dark.iter().for_each(|near| diagram.point_out(square, near, &[thing]));
                diagram.say(match thing {
                    Thing::Supmuw => "It has no moo, so the supmuw is not near it.".to_owned(),
                    _ => format!("It has no {sign}, so no {thing} is beside it."),
                });
            } else if thing != Thing::Supmuw && !solving.unexplained(thing).contains(square) {
                diagram.say(format!(
                    "The {thing} that you found explains the {sign}, so it rules nothing out."
                ));
            } else {
                let article = if thing == Thing::Supmuw { "the" } else { "a" };
                diagram.outline(thing, &[Group { squares: dark, needs: 1 }]);
                diagram.say(format!("The {sign} means {article} {thing} in an outlined square."));
            }
        }
        diagram
    }

    fn show_absence(&mut self, thing: Thing, absence: Absence, square: Square, solving: &Solving) {
        match absence {
            Absence::NoWarning(near) => {
                self.point_out(near, square, &[thing]);
                self.say(format!("{near} has no {}, which rules out a {thing}.", sign(thing)));
            }
            Absence::Dead => self.say("Its wumpus is dead."),
            Absence::Counted(groups) if groups.is_empty() => {
                self.say(format!("No {thing} is left to find."))
            }
            // Two counts in one picture could not be told apart.
            Absence::Counted(_) if !self.groups.is_empty() => {
                self.say(format!("Counting rules out a {thing} too."))
            }
            Absence::Counted(groups) => match &groups[..] {
                [Group { squares, needs: 1 }] => self.show_the_one_left(thing, squares, solving),
                _ => {
                    self.outline(thing, &groups);
                    self.evidence.extend(warnings_behind(&groups, thing, solving).iter());
                    self.say(format!(
                        "The {} need {} in the numbered outlines, so none is left for the ring.",
                        signs(thing),
                        left_to_find(thing, solving)
                    ));
                }
            },
        }
    }

    /// One danger has to explain all the warnings, so it is drawn only where it is beside them all.
    fn show_the_one_left(&mut self, thing: Thing, suspects: &SquareSet, solving: &Solving) {
        let warnings = solving.unexplained(thing);
        let squares = suspects.filter(|square| warnings.iter().all(|at| at.distance(square) == 1));
        self.outline(thing, &[Group { squares, needs: 1 }]);
        self.evidence.extend(warnings.iter());
        self.say(format!(
            "{} must explain the {} in {}, so it is in {}.",
            capitalised(&left_to_find(thing, solving)),
            if warnings.len() == 1 { sign(thing) } else { signs(thing) },
            listed(warnings.iter(), "and"),
            self.outlined()
        ));
    }

    fn show_presence(&mut self, thing: Thing, square: Square, solving: &Solving) {
        let sign = sign(thing);
        match Presence::of(thing, square, solving) {
            Some(Presence::OnlySuspect(near)) => {
                self.evidence.push(near);
                self.say(format!("The {sign} in {near} needs a {thing}, and its other neighbours are lit or beside a square with no {sign}."));
            }
            Some(Presence::TooMany(groups)) => {
                self.outline(thing, &groups);
                self.evidence.extend(warnings_behind(&groups, thing, solving).iter());
                self.say(format!(
                    "Without a {thing} in the ring, the numbered outlines would need more than {}.",
                    left_to_find(thing, solving)
                ));
            }
            _ => self.say(format!("There is no other room for {}.", left_to_find(thing, solving))),
        }
    }

    fn show_supmuw(&mut self, ground: SupmuwGround, square: Square) {
        match ground {
            SupmuwGround::NoMoo(near) => {
                self.point_out(near, square, &[Thing::Supmuw]);
                self.say(format!("{near} has no moo, which rules out the supmuw."));
            }
            SupmuwGround::Elsewhere(homes) if self.groups.is_empty() => {
                self.outline(Thing::Supmuw, &[Group { squares: homes, needs: 1 }]);
                self.say(format!("The supmuw is near every moo, so it is in {}.", self.outlined()));
            }
            SupmuwGround::Elsewhere(_) => {
                self.say("The supmuw is near every moo, so it is elsewhere.")
            }
            SupmuwGround::Friend => {
                self.say("No wumpus can be beside it either, so a supmuw there would be a friend.")
            }
        }
    }

    fn outline(&mut self, thing: Thing, groups: &[Group]) {
        let mut counted = 0;
        for Group { squares, needs } in groups {
            let number = match (groups.len(), needs) {
                (1, 1) => String::new(),
                (_, 1) => format!("#{}", counted + 1),
                _ => format!("#{}–{}", counted + 1, counted + needs),
            };
            counted += needs;
            self.groups.push(OutlinedGroup {
                squares: squares.iter().collect(),
                art: Art::of(thing, false),
                number,
            });
        }
    }

    /// Where a picture with one group has drawn its danger, in words.
    fn outlined(&self) -> &'static str {
        match self.groups[0].squares.len() {
            1 => "the blue outline",
            _ => "a blue outline",
        }
    }

    /// What is not sensed on the lit square rules these things out of the dark one.
    fn point_out(&mut self, lit: Square, square: Square, things: &[Thing]) {
        self.evidence.extend((!self.evidence.contains(&lit)).then_some(lit));
        self.ruled_out
            .extend(things.iter().map(|&thing| RuledOut { square, art: Art::of(thing, false) }));
    }

    fn say(&mut self, sentence: impl AsRef<str>) {
        self.words.rest += &format!(" {}", sentence.as_ref());
    }
}

/// Such as "the cave’s 5 pits", "the only wumpus" or "the last wumpus".
fn left_to_find(thing: Thing, solving: &Solving) -> String {
    let found = solving.found(thing).len();
    match (solving.history().briefing.count(thing).unwrap_or(0) - found, found) {
        (1, 0) => format!("the only {thing}"),
        (1, _) => format!("the last {thing}"),
        (left, 0) => format!("the cave’s {}", thing.counted(left)),
        (left, _) => format!("the other {}", thing.counted(left)),
    }
}

/// The squares whose warnings show that the groups hold dangers. A group that needs one danger gets
/// one warning, and a group that needs several gets every unexplained warning beside it.
fn warnings_behind(groups: &[Group], thing: Thing, solving: &Solving) -> SquareSet {
    let unexplained = solving.unexplained(thing);
    let size = unexplained.size();
    let behind = |Group { squares, needs }: &Group| {
        let is_beside_all =
            |&warning: &Square| squares.iter().all(|square| square.distance(warning) == 1);
        let cleared = &solving.history().visited - solving.warnings_of(thing);
        let suspects = |warning: Square| {
            let is_suspect = |&near: &Square| {
                !solving.history().visited.contains(near) && !cleared.borders(near)
            };
            size.beside(warning).filter(is_suspect).count()
        };
        match needs {
            1 => unexplained
                .iter()
                .filter(is_beside_all)
                .min_by_key(|&warning| suspects(warning))
                .into_iter()
                .collect(),
            _ => unexplained.iter().filter(|&warning| squares.borders(warning)).collect::<Vec<_>>(),
        }
    };
    SquareSet::of(size, groups.iter().flat_map(behind))
}
