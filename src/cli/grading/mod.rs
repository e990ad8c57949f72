//! `grade`: every submission of a class, on the same caves.
//!
//! - Whose work is it? [`download`] tells the students apart, by the platforms' [`layouts`].
//! - What does it earn? [`class`] marks each one's [`agent`] and [`axioms`], in
//!   every way that they can be read. The mark is sure only if those [`readings`] agree.
//! - Who is told? [`gradebook`], [`feedback`], [`export`] and [`summary`] write the results.

mod agent;
mod agent_file;
mod archive;
mod axioms;
mod blame;
mod build;
mod class;
mod download;
mod examiner;
mod export;
mod feedback;
mod files;
mod games;
mod gradebook;
mod graded;
mod layouts;
mod readings;
mod roster;
mod scale;
mod secret;
mod submission;
mod summary;
mod table;
mod ways;
mod workspace;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use rayon::ThreadPoolBuilder;

use self::{
    class::ClassFiles, download::Download, examiner::Examiner, export::Export, files::Handouts,
    gradebook::Gradebook, graded::Graded, scale::Scale, submission::Submission,
};
use super::{
    contest_options::ContestOptions,
    csv_file::cannot_write,
    programs::{Sandbox, Scratch, Secrets, seconds},
    say, say_aside,
};
use crate::{course::arena::GuestGame, world::cave::Setting};

#[derive(Args)]
pub struct GradeCommand {
    /// A download from Canvas, Moodle, Blackboard or Brightspace, a folder or zip of students' folders, or one student's work
    #[arg(value_name = "DOWNLOAD")]
    download: PathBuf,
    /// Where to write gradebook.csv and a page for each student. Without it, one student's report is printed
    #[arg(long, value_name = "OUT")]
    out: Option<PathBuf>,
    /// The gradebook or grading worksheet that your platform exports, to be filled in as OUT/import.csv
    #[arg(long, value_name = "CSV", requires = "out")]
    gradebook: Option<PathBuf>,
    /// The assignment's column in that file, if it has several
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
    /// How many points the assignment is worth, if that file does not say
    #[arg(long, value_name = "N", requires = "gradebook", value_parser = points)]
    points: Option<f64>,
    /// Grade one student's work, and write Gradescope's results.json here
    #[arg(long, value_name = "FILE", conflicts_with = "out")]
    gradescope: Option<PathBuf>,
    /// The mean scores that earn 0 and 100 [default: those of climbing out, and of the best built-in agent]
    #[arg(long, value_name = "LOW:HIGH", allow_hyphen_values = true)]
    marks: Option<Scale>,
    /// How much of the total a student's axioms earn. Their agent's play earns the rest
    #[arg(long, value_name = "PERCENT", default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=100))]
    axioms_share: u8,
    /// A folder of the course's own files, which are put beside each agent that lacks them
    #[arg(long, value_name = "DIR")]
    with: Option<PathBuf>,
    /// What to run in each student's folder, in place of looking for the agent
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    /// How long one submission may take in all [default: 270, or that for each 1,000 games]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Run the submissions with all your own rights
    #[arg(long)]
    no_sandbox: bool,
    /// With --gradescope and as root, run the submission as this user
    #[arg(long, value_name = "NAME", requires = "gradescope", conflicts_with = "no_sandbox")]
    user: Option<String>,
    #[command(flatten)]
    options: ContestOptions,
}

/// The usual time limit, for each 1,000 games. It leaves time to write the results in five minutes.
const TIME_LIMIT: Duration = Duration::from_secs(270);

impl GradeCommand {
    pub fn run(mut self) -> Result<()> {
        let download = &self.download;
        ensure!(download.exists(), "there is no folder or zip {}", download.display());
        if let Some(folder) = &self.with {
            ensure!(folder.is_dir(), "--with takes a folder, and {} is none", folder.display());
            self.with = Some(folder.canonicalize()?);
        }
        let has_seed = self.options.deal.has_seed();
        let is_secret = !has_seed && self.options.caves.is_none();
        let secret = is_secret.then(|| secret::find(self.results_folder())).transpose()?;
        self.options.deal.rules.0.extend(secret.clone().map(|secret| (Setting::Seed, secret)));
        let mut contest =
            self.options.contest(|_, cave| Ok(GuestGame::new(cave.clone(), None).map(drop)?))?;
        // Hiding the seeds changes the luck of a duel, which must be the same for a student at home.
        contest.hides_seeds = self.results_folder().is_some() || !contest.game().is_explored;
        contest.guest_game(&contest.fixture(0)?)?;
        let read = |file: &Path| {
            Export::read(file, self.column.as_deref(), self.points)
                .with_context(|| file.display().to_string())
        };
        let export = self.gradebook.as_deref().map(read).transpose()?;
        let scratch = Scratch::new().context("cannot make a scratch folder")?;
        let handouts = Handouts::with(self.with.as_deref());
        let submissions = self.submissions(scratch.path(), &handouts, export.as_ref())?;
        let sandbox = self.sandbox(scratch.path(), has_seed)?.map(Arc::new);
        if let Some(file) = &self.gradescope {
            write_results(file, &Graded::unfinished(&submissions[0], self.axioms_share))?;
        }

        let solver = ThreadPoolBuilder::new().num_threads(1).build()?;
        let cores = self.options.threads()?;
        let pool = if contest.game().is_explored { &solver } else { &cores };
        let built_in = pool.install(|| scale::built_in_agents(&contest));
        let scale = self.marks.map_or_else(|| Scale::of(&contest, &built_in), Ok)?;
        let scale = Scale { is_luck_free: scale::is_marked_without_luck(&contest), ..scale };
        ensure!(
            scale.low < scale.high,
            "no built-in agent beats climbing out on these caves: give more games, or --marks"
        );
        let usual_limit = TIME_LIMIT.mul_f64((contest.games() as f64 / 1000.0).clamp(1.0, 1e5));
        let examiner = Examiner {
            contest: &contest,
            patience: &self.options.patience,
            time_limit: self.time_limit.unwrap_or(usual_limit),
            sandbox: sandbox.as_ref(),
            solver: &solver,
            run: self.run.as_deref(),
            course_files: self.with.as_deref(),
            handouts: &handouts,
            scale,
            axioms_share: self.axioms_share,
            scratch: scratch.path(),
            page: &self.options.base,
        };
        let Some(out) = &self.out else {
            return self.grade_one(examiner, &submissions[0], secret);
        };
        fs::create_dir_all(out).with_context(|| format!("cannot make {}", out.display()))?;
        let files = ClassFiles { out, gradebook: Gradebook::prepare(out, &submissions)?, export };
        if let Some(secret) = secret {
            secret::keep(&secret, out)?;
            let file = out.join(secret::SECRET);
            say!("The caves are those of the secret seed {secret}, kept in {}.\n", file.display());
        }
        class::grade(examiner, &submissions, files, &built_in, cores.current_num_threads())
    }

    /// Where the results are written. There is none when students check their own work.
    fn results_folder(&self) -> Option<&Path> {
        let beside = self.gradescope.as_deref().map(|file| match file.parent() {
            Some(folder) if folder != Path::new("") => folder,
            _ => Path::new("."),
        });
        self.out.as_deref().or(beside)
    }

    fn submissions(
        &self,
        scratch: &Path,
        handouts: &Handouts,
        export: Option<&Export>,
    ) -> Result<Vec<Submission>> {
        let path = &self.download;
        if self.gradescope.is_some() {
            return Ok(vec![Submission::whole(path)]);
        }
        let out = self.out.as_ref().map(|out| out.canonicalize().unwrap_or(out.clone()));
        let (roster, has_command) = (export.map(|export| &export.roster), self.run.is_some());
        let mut submissions =
            Download { path, scratch, out, has_command, handouts, roster }.submissions()?;
        ensure!(
            self.out.is_some() || submissions.len() == 1,
            "{} holds {} submissions: give --out, with a folder for their results",
            path.display(),
            submissions.len()
        );
        roster.inspect(|roster| roster.question(&mut submissions));
        Ok(submissions)
    }

    /// The sandbox, once it is proved to hold. Only students who check their own work, and lecturers
    /// who ask for it, go without one.
    fn sandbox(&self, scratch: &Path, is_seed_an_argument: bool) -> Result<Option<Sandbox>> {
        if self.no_sandbox {
            return Ok(None);
        }
        // A folder that is still to be made can be read if the folder above it can.
        let results = self.results_folder().map(std::path::absolute).transpose()?;
        let results = results.and_then(|it| it.ancestors().find(|it| it.exists()).map(Into::into));
        let class = self.out.as_ref().map(|_| self.download.clone());
        let paths = [results, class, self.gradebook.clone(), self.options.caves.clone()];
        let paths = paths.into_iter().flatten().collect();
        let (secrets, command) =
            (Secrets { scratch, paths, is_seed_an_argument }, self.run.as_deref());
        let cause = match Sandbox::new(self.user.as_deref(), command, &secrets) {
            Ok(sandbox) => return Ok(Some(sandbox)),
            Err(cause) => cause,
        };
        if let Some(user) = &self.user {
            say_aside!(
                "Only its lack of rights confines {user}, as the sandbox does not hold: {cause}."
            );
            let alone = Sandbox::of_user_alone(user, command, &secrets);
            return alone.map(Some).with_context(|| format!("cannot keep the results from {user}"));
        }
        ensure!(
            self.results_folder().is_none(),
            "the sandbox does not hold here: {cause}. Without it, one submission could read or \
             change the others, and your own files. Grade on Linux, such as a virtual machine with \
             Ubuntu 22.04 or later. If you trust every submission, give --no-sandbox"
        );
        say_aside!(
            "This work runs with all your rights, as the sandbox does not hold here: {cause}."
        );
        Ok(None)
    }

    fn grade_one(
        &self,
        examiner: Examiner,
        work: &Submission,
        secret: Option<String>,
    ) -> Result<()> {
        let keep =
            |graded: &Graded| self.gradescope.iter().try_for_each(|it| write_results(it, graded));
        if let Some((secret, folder)) = secret.as_ref().zip(self.results_folder()) {
            secret::keep(secret, folder)?;
        }
        let graded = class::grade_submission(&examiner, work, keep)?;
        keep(&graded)?;
        say!("{}\n{}", feedback::text(&graded), examiner.scale);
        // Gradescope can be set to show students what is printed.
        if let Some(secret) = secret.filter(|_| self.gradescope.is_none()) {
            say!("To play the same caves again, give --seed {secret}.");
        }
        Ok(())
    }
}

/// The file is replaced in one step, so it is whole whenever Gradescope stops us.
fn write_results(file: &Path, graded: &Graded) -> Result<()> {
    let (draft, results) = (file.with_extension("new"), feedback::for_gradescope(graded));
    fs::write(&draft, format!("{results:#}\n"))
        .and_then(|()| fs::rename(&draft, file))
        .with_context(|| cannot_write(file))
}

fn points(text: &str) -> Result<f64, &'static str> {
    let points = text.parse().ok().filter(|points: &f64| points.is_finite() && *points > 0.0);
    points.ok_or("give a number above 0, such as 20 or 12.5")
}
