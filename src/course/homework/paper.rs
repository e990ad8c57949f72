//! A set of homework, one student's paper, and the code that carries both in a link.

use sha2::{Digest, Sha256};

use crate::{
    course::exercises::{Kind, Task},
    error::{Result, error, require},
    game::formats::packed,
    world::cave::Seed,
};

/// Every code begins so, with its version, which lets it be found in any text.
pub const PREFIX: &str = "wh1-";
/// Every code ends with this letter, so that it never ends with an underscore, which Markdown would
/// leave out of a link.
const SUFFIX: &str = "x";
const LONGEST_NAME: usize = 60;
const LONGEST_ANSWER: usize = 2000;
const MOST_QUESTIONS: usize = 10;

/// Describes a homework set: its name, its kinds of question, and a hash of its secret.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Set {
    pub name: String,
    pub kinds: Vec<Kind>,
    /// A hash of the lecturer's secret. It tells that secret from others, but does not give it away.
    seal: u64,
}

/// Holds one student's answers to a set. The link that the class is given holds a paper with no ID.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Paper {
    pub set: Set,
    pub id: String,
    /// One for each question. `docs/reference/formats.md` says how each is written.
    pub answers: Vec<String>,
}

impl Set {
    /// Makes a set from its name, its kinds of question separated by commas, and a secret.
    pub fn new(name: &str, kinds: &str, secret: &str) -> Result<Self> {
        Self::sealed(name, kinds, hash(&[secret, name.trim(), kinds]))
    }

    pub fn is_opened_by(&self, secret: &str) -> bool {
        self.seal == hash(&[secret, &self.name, &self.kinds_in_words()])
    }

    pub fn seal(&self) -> String {
        format!("{:x}", self.seal)
    }

    /// Returns the name and four digits of the hash, so that two sets of one name look different.
    pub fn title(&self) -> String {
        format!("{} (set {:04X})", self.name, self.seal >> 48)
    }

    fn sealed(name: &str, kinds: &str, seal: u64) -> Result<Self> {
        let name = one_line(name, "a set's name")?;
        require!(!name.is_empty(), Invalid, "give the set a name");
        require!(!kinds.is_empty(), Invalid, "pick at least one question");
        let kinds: Vec<Kind> = kinds.split(',').map(str::parse).collect::<Result<_>>()?;
        require!(
            kinds.len() <= MOST_QUESTIONS,
            TooLarge,
            "a set has at most {MOST_QUESTIONS} questions"
        );
        Ok(Self { name, kinds, seal })
    }

    fn kinds_in_words(&self) -> String {
        self.kinds.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(",")
    }
}

impl Paper {
    /// Makes a student's paper. Answers that are missing at the end are left blank.
    pub fn new(set: Set, id: &str, answers: &[impl AsRef<str>]) -> Result<Self> {
        let answer = |place: usize| {
            let answer = answers.get(place).map_or("", AsRef::as_ref);
            let is_fit = answer.len() <= LONGEST_ANSWER && !answer.contains('\n');
            require!(
                is_fit,
                TooLarge,
                "an answer is one line of at most {LONGEST_ANSWER} characters"
            );
            Ok(answer.to_owned())
        };
        let answers = (0..set.kinds.len()).map(answer).collect::<Result<_>>()?;
        Ok(Self { id: one_line(id, "an ID")?, answers, set })
    }

    /// Reads a paper from the code in a homework link.
    pub fn read(code: &str) -> Result<Self> {
        let damaged = || error!(Syntax, "this homework link is damaged or cut short");
        let is_later = code.starts_with("wh") && !code.starts_with(PREFIX) && code.contains('-');
        require!(!is_later, TooNew, "this homework link is from a later release: reload the page");
        let sealed = code.strip_prefix(PREFIX).and_then(|rest| rest.strip_suffix(SUFFIX));
        let body = sealed.and_then(packed::unseal).and_then(|bytes| String::from_utf8(bytes).ok());
        let body = body.ok_or_else(damaged)?;
        let [name, kinds, seal, id, ref answers @ ..] = body.split('\n').collect::<Vec<_>>()[..]
        else {
            return Err(damaged());
        };
        let seal = u64::from_str_radix(seal, 16).map_err(|_| damaged())?;
        Self::new(Set::sealed(name, kinds, seal)?, id, answers)
    }

    /// Writes the paper as the code that goes in a homework link.
    pub fn code(&self) -> String {
        let Self { set, id, answers } = self;
        let body = format!(
            "{}\n{}\n{:x}\n{id}\n{}",
            set.name,
            set.kinds_in_words(),
            set.seal,
            answers.join("\n")
        );
        format!("{PREFIX}{}{SUFFIX}", packed::seal(body.as_bytes()))
    }

    /// The ID in lower case, so that IDs which differ only in case count as one student.
    pub fn student(&self) -> String {
        self.id.to_lowercase()
    }

    pub fn tasks(&self) -> Result<Vec<Box<dyn Task>>> {
        let task = |(place, &kind): (usize, &Kind)| {
            let seed = hash(&[&self.set.seal(), &self.student(), &place.to_string()]);
            kind.draw(Seed(seed))
        };
        self.set.kinds.iter().enumerate().map(task).collect()
    }
}

fn one_line(text: &str, what: &str) -> Result<String> {
    let is_fit =
        text.trim().chars().count() <= LONGEST_NAME && !text.trim().contains(char::is_control);
    require!(is_fit, Invalid, "{what} is one line of at most {LONGEST_NAME} characters");
    Ok(text.trim().to_owned())
}

fn hash(parts: &[&str]) -> u64 {
    let digest = Sha256::digest(parts.join("\n"));
    u64::from_be_bytes(std::array::from_fn(|place| digest[place]))
}
