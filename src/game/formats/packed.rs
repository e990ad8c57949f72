//! Version 1 of the packed link: a checksum and then scrambled, tagged fields, in base64. People's
//! saved links depend on the tags and on the order of every table here, so only ever add to them.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::{Commentary, Record};
use crate::{
    error::{Error, Result, error, require},
    game::kinds::GameKind,
    world::{
        cave::{
            Chance, MoveKind, Pits, Random, Reach, Rules, Scoring, Seed, Setting, Setup, Stream,
            Thing,
        },
        engine::{Action, Move},
        grid::{Facing, Pose, Size, SquareSet},
    },
};

pub const TOO_NEW: &str = "the link was made by a newer release of the game than this one";

/// The checksum of zip and PNG. A table would be quicker, but would add 1 KB to the first load.
pub(super) static CRC_32: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

mod tag {
    pub const SCORING: u8 = 1;
    pub const PIT_CHANCE: u8 = 2;
    pub const PIT_COUNT: u8 = 3;
    pub const WALL_CHANCE: u8 = 4;
    pub const SEED: u8 = 5;
    pub const REACH: u8 = 6;
    pub const HIDDEN: u8 = 7;
    pub const FAIR: u8 = 8;
    pub const AT: u8 = 9;
    pub const SELECTED: u8 = 10;
    pub const MOVES: u8 = 11;
    /// One for each seat.
    pub const STARTS: [u8; 2] = [12, 13];
    pub const AGENTS: [u8; 2] = [14, 15];
    /// One for each thing.
    pub const THINGS: [u8; 5] = [16, 17, 18, 19, 20];
    pub const COMMENTARY: u8 = 21;
    // The tags from 22 on are those of `Setting::tag`.
}

pub fn pack(record: &Record) -> String {
    let Record { cave, moves, at, viewpoint, guest, .. } = record;
    let (rules, size) = (cave.rules, cave.size());
    let usual = Rules::of(rules.game);
    let mut out = Writer(vec![GameKind::of(rules.game) as u8, size.width(), size.height()]);
    out.number(tag::SCORING, (rules.scoring != usual.scoring).then_some(rules.scoring as u64));
    match rules.pits {
        pits if pits == usual.pits => {}
        Pits::Chance(chance) => out.number(tag::PIT_CHANCE, Some(chance.billionths())),
        Pits::Exactly(count) => out.number(tag::PIT_COUNT, Some(count as u64)),
    }
    out.number(tag::WALL_CHANCE, (rules.walls != usual.walls).then_some(rules.walls.billionths()));
    out.number(tag::SEED, (rules.seed != usual.seed).then_some(rules.seed.0));
    out.number(tag::REACH, (rules.reach != usual.reach).then_some(rules.reach as u64));
    out.number(
        tag::HIDDEN,
        rules.game.settings.contains(&Setting::Hidden).then_some(rules.hides_wumpus().into()),
    );
    for tag in tag::COMMENTARY + 1.. {
        let Some(setting) = setting_with(tag) else { break };
        let text =
            setting.write(&rules).filter(|text| Some(text) != setting.write(&usual).as_ref());
        out.field(tag, text.unwrap_or_default().as_bytes());
    }
    out.number(tag::FAIR, cave.fair.then_some(1));
    for seat in 0..2 {
        out.number(tag::STARTS[seat], cave.starts[seat].map(|start| start.index(size) as u64));
        out.field(
            tag::AGENTS[seat],
            viewpoint.agents[seat].map_or("", |agent| agent.name()).as_bytes(),
        );
    }
    for &thing in Thing::ALL {
        out.field(tag::THINGS[thing as usize], &pack_squares(cave.all(thing)));
    }
    out.field(tag::MOVES, &pack_moves(moves, cave));
    out.number(tag::AT, (*at != moves.len()).then_some(*at as u64));
    out.number(tag::SELECTED, viewpoint.selected.map(|square| size.index(square) as u64));
    out.field(
        tag::COMMENTARY,
        guest.as_ref().map(Commentary::write).unwrap_or_default().as_bytes(),
    );
    seal(&out.0)
}

/// Scrambles the bytes, adds a checksum, and encodes them as text that is safe in a URL.
pub fn seal(body: &[u8]) -> String {
    let checksum = CRC_32.checksum(body);
    URL_SAFE_NO_PAD.encode([&checksum.to_le_bytes()[..], &veil(body, checksum)].concat())
}

/// Decodes the bytes that `seal` encoded, or returns `None` if the text is damaged.
pub fn unseal(text: &str) -> Option<Vec<u8>> {
    let bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
    let (checksum, veiled) = bytes.split_first_chunk()?;
    let checksum = u32::from_le_bytes(*checksum);
    Some(veil(veiled, checksum)).filter(|body| CRC_32.checksum(body) == checksum)
}

pub fn unpack(text: &str) -> Result<Record> {
    // Markdown takes underscores at the end of an address for emphasis, and leaves them out of the
    // link. The checksum tells whether that is all that is missing.
    let body = ["", "_", "__"].iter().find_map(|lost| unseal(&[text, lost].concat()));
    let body = body.ok_or_else(damaged)?;
    let (&[game, width, height], mut fields) = body.split_first_chunk().ok_or_else(damaged)?;
    let size = Size::new(width.into(), height.into())?;
    let mut setup = Setup::empty(Rules::of(choice(GameKind::ALL, game.into())?.rulebook()), size);
    let (mut moves, mut at, mut viewpoint) = (Vec::new(), None, super::Viewpoint::default());
    let mut guest = None;
    while let Some((&tag, rest)) = fields.split_first() {
        let (length, rest) = read_varint(rest)?;
        let (data, rest) = rest.split_at_checked(length).ok_or_else(damaged)?;
        fields = rest;
        match tag {
            tag::MOVES => moves = unpack_moves(data, &setup)?,
            tag::COMMENTARY => guest = Some(Commentary::read(&String::from_utf8_lossy(data))),
            tag::AT => at = Some(number(data)?),
            tag::SELECTED => viewpoint.selected = Some(size.square(below(data, size.area())?)),
            _ if tag::AGENTS.contains(&tag) => {
                let seat = usize::from(tag - tag::AGENTS[0]);
                let agent = String::from_utf8_lossy(data).parse();
                viewpoint.agents[seat] = Some(agent.map_err(|_| error!(TooNew, "{TOO_NEW}"))?);
            }
            _ => unpack_cave_field(&mut setup, tag, data)?,
        }
    }
    let at = at.unwrap_or(moves.len() as u64);
    require!(at <= moves.len() as u64, Syntax, "{}", damaged());
    Ok(Record { at: at as usize, viewpoint, guest, ..Record::with_moves(setup.validate()?, moves) })
}

fn unpack_cave_field(setup: &mut Setup, tag: u8, data: &[u8]) -> Result<()> {
    let size = setup.size();
    let chance = || Chance::from_billionths(number(data)?).ok_or_else(damaged);
    if let Some(seat) = tag::STARTS.iter().position(|&known| known == tag) {
        setup.starts[seat] = Some(Pose::from_index(below(data, size.area() * 4)?, size));
    } else if let Some(thing) = tag::THINGS.iter().position(|&known| known == tag) {
        *setup.all_mut(Thing::ALL[thing]) = unpack_squares(data, size)?;
    } else {
        let rules = &mut setup.rules;
        match tag {
            tag::SCORING => {
                rules.set(Setting::Scoring, choice(Scoring::ALL, number(data)?)?.name())?
            }
            tag::PIT_CHANCE => rules.set(Setting::Pits, &chance()?.to_string())?,
            tag::PIT_COUNT => {
                rules.set(Setting::Pits, &Pits::Exactly(below(data, size.area())?).to_string())?
            }
            tag::WALL_CHANCE => rules.set(Setting::Walls, &chance()?.to_string())?,
            tag::SEED => rules.seed = Seed(number(data)?),
            tag::REACH => rules.set(Setting::Reach, choice(Reach::ALL, number(data)?)?.name())?,
            tag::HIDDEN => rules.set(Setting::Hidden, &number(data)?.to_string())?,
            tag::FAIR => setup.fair = true,
            _ => {
                // A rule that we do not know would make it another game.
                let setting = setting_with(tag).ok_or_else(|| error!(TooNew, "{TOO_NEW}"))?;
                rules.set(setting, &String::from_utf8_lossy(data))?;
            }
        }
    }
    Ok(())
}

fn setting_with(tag: u8) -> Option<Setting> {
    Setting::ALL.iter().copied().find(|setting| setting.tag() == Some(tag))
}

fn damaged() -> Error {
    error!(Syntax, "the link is cut short or altered: copy all of it again")
}

/// Scrambles the bytes by XOR with a stream seeded by the checksum, so that similar caves get very
/// different links. Applying it twice restores the bytes. It is not encryption.
fn veil(bytes: &[u8], checksum: u32) -> Vec<u8> {
    let mut random = Random::new(Seed(checksum.into()), Stream::Veil, 0);
    bytes.iter().map(|byte| byte ^ random.below(256) as u8).collect()
}

struct Writer(Vec<u8>);

impl Writer {
    /// An empty field is left out.
    fn field(&mut self, tag: u8, data: &[u8]) {
        if !data.is_empty() {
            self.0.push(tag);
            write_varint(&mut self.0, data.len());
            self.0.extend(data);
        }
    }

    /// Little-endian, in as few bytes as it takes.
    fn number(&mut self, tag: u8, value: Option<u64>) {
        if let Some(value) = value {
            let length = (8 - value.leading_zeros() as usize / 8).max(1);
            self.field(tag, &value.to_le_bytes()[..length]);
        }
    }
}

fn number(data: &[u8]) -> Result<u64> {
    require!(data.len() <= 8, Syntax, "{}", damaged());
    Ok(data.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte)))
}

fn below(data: &[u8], limit: usize) -> Result<usize> {
    number(data)
        .ok()
        .filter(|&value| value < limit as u64)
        .map(|value| value as usize)
        .ok_or_else(damaged)
}

fn choice<T: Copy>(choices: &[T], index: u64) -> Result<T> {
    usize::try_from(index)
        .ok()
        .and_then(|index| choices.get(index).copied())
        .ok_or_else(|| error!(TooNew, "{TOO_NEW}"))
}

fn write_varint(out: &mut Vec<u8>, mut value: usize) {
    while value >= 0x80 {
        out.push(value as u8 | 0x80);
        value >>= 7;
    }
    out.push(value as u8);
}

fn read_varint(bytes: &[u8]) -> Result<(usize, &[u8])> {
    let length = bytes.iter().take(4).position(|&byte| byte < 0x80).ok_or_else(damaged)? + 1;
    let value =
        bytes[..length].iter().rev().fold(0, |value, &byte| value << 7 | usize::from(byte & 0x7f));
    Ok((value, &bytes[length..]))
}

/// The gaps between the members' indexes.
fn pack_squares(squares: &SquareSet) -> Vec<u8> {
    let (mut out, mut next) = (Vec::new(), 0);
    for index in squares.iter().map(|square| squares.size().index(square)) {
        write_varint(&mut out, index - next);
        next = index + 1;
    }
    out
}

fn unpack_squares(mut data: &[u8], size: Size) -> Result<SquareSet> {
    let (mut squares, mut next) = (SquareSet::empty(size), 0);
    while !data.is_empty() {
        let (gap, rest) = read_varint(data)?;
        require!(next + gap < size.area(), Syntax, "{}", damaged());
        squares.insert(size.square(next + gap));
        (next, data) = (next + gap + 1, rest);
    }
    Ok(squares)
}

/// Packs each move into four bits. To fill whole bytes, an odd number of moves is followed by 0 and
/// an even number by 0, 1. So the last four bits tell the reader how much padding to drop.
fn pack_moves(moves: &[Move], setup: &Setup) -> Vec<u8> {
    let (game, size) = (setup.rules.game, setup.size());
    let code = |made: &Move| match *made {
        Move::Act(action) => action as u8,
        Move::Head(facing) => facing as u8,
        Move::Go(to) => size.index(game.square_at(to, size).expect("a move is on the board")) as u8,
    };
    let mut codes: Vec<u8> = moves.iter().map(code).collect();
    if !codes.is_empty() {
        codes.extend(if codes.len().is_multiple_of(2) { &[0, 1][..] } else { &[0] });
    }
    codes.chunks(2).map(|pair| pair[0] << 4 | pair[1]).collect()
}

fn unpack_moves(data: &[u8], setup: &Setup) -> Result<Vec<Move>> {
    let mut codes: Vec<u8> = data.iter().flat_map(|byte| [byte >> 4, byte & 0xf]).collect();
    if codes.pop() == Some(1) {
        codes.pop();
    }
    let game = setup.rules.game;
    let decode = |code: u8| match game.moves {
        MoveKind::Squares => Ok(Move::Go(game.coordinates(game.usual_size.square(code.into())))),
        MoveKind::Actions => choice(Action::ALL, code.into()).map(Move::Act),
        MoveKind::Directions => choice(Facing::ALL, code.into()).map(Move::Head),
    };
    codes.into_iter().map(decode).collect()
}
