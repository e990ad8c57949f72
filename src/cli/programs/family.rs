//! What must not outlive a run: a command with all that it starts, and a scratch folder.
//!
//! On Unix each has a watchdog, which is a shell that waits for its input to end and then cleans
//! up. That input ends when this program does, however that happens. So no signal needs a handler,
//! and one that `nohup` ignores stays ignored.

use std::{io::Result, path::Path};

pub use host::{Family, shell};

/// A student's program may have made a folder that cannot be entered.
#[cfg(unix)]
const REMOVE: &str = r#"chmod -R u+rwx -- "$0"; rm -rf -- "$0""#;

/// A folder that is removed at the end of the run.
pub struct Scratch {
    folder: tempfile::TempDir,
    #[cfg(unix)]
    _watchdog: host::Watchdog,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("wumpus-").tempdir()?;
        Ok(Self {
            #[cfg(unix)]
            _watchdog: host::Watchdog::start(REMOVE, folder.path().as_os_str())?,
            folder,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

#[cfg(unix)]
mod host {
    use std::{
        ffi::OsStr,
        io::{Error, Result},
        os::unix::process::CommandExt,
        process::{Child, Command, Stdio},
    };

    /// The watchdog's script, which kills its process group. A process may have left the group, so
    /// the script first kills any that has our `WUMPUS_FAMILY` value in `/proc`, where Linux lists
    /// it.
    const END_FAMILY: &str = r#"
        for file in $(grep -ls "WUMPUS_FAMILY=$0" /proc/[0-9]*/environ); do
            file=${file%/*}
            kill -s KILL "${file##*/}"
        done
        kill -s KILL 0"#;

    pub fn shell(line: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]);
        shell
    }

    pub struct Watchdog(Child);

    impl Watchdog {
        /// Starts a shell that runs the script, with the argument as `$0`, once its input is
        /// closed. The shell gets its own process group, so that Ctrl+C does not kill it before it
        /// cleans up.
        pub fn start(script: &str, argument: &OsStr) -> Result<Self> {
            let mut shell = shell(&format!("read -r nothing\n{script}"));
            shell.arg(argument).process_group(0);
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            shell.spawn().map(Self)
        }
    }

    impl Drop for Watchdog {
        fn drop(&mut self) {
            // `wait` first closes the shell's input, which makes it run its script.
            let _ = self.0.wait();
        }
    }

    /// The process group of a watchdog. Its members are killed when it is dropped.
    pub struct Family {
        watchdog: Watchdog,
        mark: String,
    }

    impl Family {
        pub fn new() -> Result<Self> {
            let random = getrandom::u64().map_err(|cause| Error::other(cause.to_string()))?;
            let mark = format!("{random:016x}");
            Ok(Self { watchdog: Watchdog::start(END_FAMILY, mark.as_ref())?, mark })
        }

        pub fn spawn(&self, command: &mut Command) -> Result<Child> {
            command.process_group(self.watchdog.0.id() as i32);
            command.env("WUMPUS_FAMILY", &self.mark).spawn()
        }
    }
}

#[cfg(windows)]
mod host {
    use std::{
        io::Result,
        os::windows::{io::AsRawHandle, process::CommandExt},
        process::{Child, Command},
    };

    use win32job::{ExtendedLimitInfo, Job};

    /// `cmd` does not understand the usual escapes. With `/S` it strips the outer quotes and runs
    /// the rest as it stands.
    pub fn shell(line: &str) -> Command {
        let mut shell = Command::new("cmd");
        shell.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
        shell
    }

    /// A job, whose processes Windows kills when it is dropped or this program ends.
    pub struct Family(Job);

    impl Family {
        pub fn new() -> Result<Self> {
            let mut limits = ExtendedLimitInfo::new();
            limits.limit_kill_on_job_close();
            Ok(Self(Job::create_with_limit_info(&limits)?))
        }

        pub fn spawn(&self, command: &mut Command) -> Result<Child> {
            let child = command.spawn()?;
            // This fails only if it has already exited.
            let _ = self.0.assign_process(child.as_raw_handle() as isize);
            Ok(child)
        }
    }
}
