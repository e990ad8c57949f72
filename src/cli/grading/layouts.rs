//! How each platform names the students' work in its download.

/// A platform whose downloads are understood.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Platform {
    Moodle,
    Blackboard,
    Brightspace,
    Canvas,
}

/// Whose work a submission is. It may also be a team's.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Student {
    pub name: String,
    /// The platform's number for this student, if it gives one.
    pub id: Option<String>,
    /// Only Canvas says whether the work was late.
    pub is_late: Option<bool>,
    pub platform: Option<Platform>,
}

/// What the name of a file or folder in a download says.
#[derive(Debug, Clone, Default)]
pub struct Upload {
    pub student: Student,
    /// The name that the student gave the file. A folder of their files has none.
    pub own_name: String,
    /// When it was handed in, on a platform whose download keeps earlier attempts.
    pub attempt: String,
    /// Canvas's number for the file, which no other file has.
    pub file_id: Option<String>,
}

/// Gives every way in which a name can be read, and is told whether it is a folder's.
type Layout = fn(&str, bool) -> Vec<Upload>;

/// Canvas comes last, since its names are the least distinctive.
const LAYOUTS: [(Platform, Layout); 4] = [
    (Platform::Moodle, |name, _| Vec::from_iter(moodle(name))),
    (Platform::Blackboard, |name, is_folder| {
        Vec::from_iter(blackboard(name).filter(|_| !is_folder))
    }),
    (Platform::Brightspace, |name, is_folder| Vec::from_iter(brightspace(name, is_folder))),
    (Platform::Canvas, |name, is_folder| if is_folder { Vec::new() } else { canvas(name) }),
];

/// The ways in which a platform could have come to this name. There are none if no platform could.
pub fn read(name: &str, is_folder: bool) -> Vec<Upload> {
    let on_platform = |(platform, layout): (Platform, Layout)| {
        let mut uploads = layout(name, is_folder);
        uploads.iter_mut().for_each(|upload| upload.student.platform = Some(platform));
        (!uploads.is_empty()).then_some(uploads)
    };
    LAYOUTS.into_iter().find_map(on_platform).unwrap_or_default()
}

fn upload(name: &str, id: Option<&str>, own_name: &str) -> Upload {
    let student = Student { name: name.into(), id: id.map(Into::into), ..Student::default() };
    Upload { student, own_name: own_name.into(), ..Upload::default() }
}

/// Reads `Full Name_ID_assignsubmission_file`. Without folders, `_` and the file's name follow. A
/// team's work has the team's name and number, and that of the default team has no number.
fn moodle(name: &str) -> Option<Upload> {
    let (student, rest) = name.split_once("_assignsubmission_")?;
    let own_name = rest.split_once('_').map_or("", |(_kind, own_name)| own_name);
    Some(match student.rsplit_once('_').filter(|(_, id)| is_number(id)) {
        Some((name, id)) => upload(name, Some(id), own_name),
        None => upload(student, None, own_name),
    })
}

/// Reads `Title_username_attempt_2026-10-01-21-14-05_name`, where `attempt` may be in any language.
/// The title stays in the student's name, as only the whole download shows where it ends.
fn blackboard(name: &str) -> Option<Upload> {
    const TIME: &str = "_0000-00-00-00-00-00";
    let is_time = |text: &str| {
        text.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }).eq(TIME.bytes())
    };
    let start = (0..name.len()).find(|&at| name.get(at..at + TIME.len()).is_some_and(is_time))?;
    let (student, _attempt) = name[..start].rsplit_once('_').filter(|(it, _)| it.contains('_'))?;
    let (time, rest) = name[start..].split_at(TIME.len());
    // Blackboard adds a file with the student's comments to every attempt. It is kept hidden.
    let own_name = if rest == ".txt" { ".comments.txt" } else { rest.strip_prefix('_')? };
    Some(Upload { attempt: time[1..].into(), ..upload(student, None, own_name) })
}

/// Reads the folder `USERID-FOLDERID - Full Name - Oct 1, 2026 914 PM`. A file has ` - ` and its own
/// name after that.
fn brightspace(name: &str, is_folder: bool) -> Option<Upload> {
    let parts: Vec<&str> = name.split(" - ").collect();
    let (id, _) = parts[0].split_once('-').filter(|(id, of)| is_number(id) && is_number(of))?;
    let has_year = |part: &str| {
        part.split(|c: char| !c.is_ascii_digit()).any(|it| it.len() == 4 && it.starts_with("20"))
    };
    let time = (2..parts.len()).find(|&at| has_year(parts[at]) && parts[at].contains(' '))?;
    let (student, own_name) = (parts[1..time].join(" - "), parts[time + 1..].join(" - "));
    (is_folder == own_name.is_empty())
        .then(|| Upload { attempt: parts[time].into(), ..upload(&student, Some(id), &own_name) })
}

/// Reads `lastfirst_[LATE_]USERID_FILEID_name`. Text or a link that was handed in has no file's
/// number, and under anonymous marking `anon_` and a code stand for the student. A team's name may
/// end with a number, and a file's name may begin with one, so there can be several readings.
fn canvas(name: &str) -> Vec<Upload> {
    let words: Vec<&str> = name.split('_').collect();
    let with_id_at = |place: usize| {
        let (file_id, own_name) = match words[place + 1..] {
            [page @ ("text.html" | "link.html")] => (None, page.to_owned()),
            [file_id, _, ..] if is_number(file_id) => (Some(file_id), words[place + 2..].join("_")),
            _ => return None,
        };
        let (late, name): (Vec<&str>, _) =
            words[..place].iter().partition(|word| word.eq_ignore_ascii_case("late"));
        let mut upload = upload(&name.join("_"), Some(words[place]), &own_name);
        (upload.student.is_late, upload.file_id) =
            (Some(!late.is_empty()), file_id.map(Into::into));
        // Canvas takes the underscores from around a number in the middle of a name.
        let has_inner_number = name.iter().skip(1).rev().skip(1).any(|word| is_number(word));
        ((is_number(words[place]) || name == ["anon"]) && !has_inner_number).then_some(upload)
    };
    (1..words.len()).filter_map(with_id_at).collect()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
