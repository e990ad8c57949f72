//! The sandbox on Linux.
//!
//! It asks of Landlock only what its first version can do, which is to guard files, and leaves the
//! rest to seccomp. So it is as tight on Linux 5.13 as on later kernels.
//!
//! [`toolchain`] finds what a program may read, [`system_calls`] lists what it may ask of the kernel,
//! and [`probe`] proves that all this holds before anybody is run.

mod probe;
mod system_calls;
mod toolchain;

use std::{
    ffi::CString,
    io,
    os::unix::{fs::lchown, process::CommandExt},
    path::Path,
    process::Command,
};

use anyhow::{Context, Result, ensure};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, path_beneath_rules,
};
use rustix::{
    fs::Mode,
    process::{Resource, Rlimit, geteuid, getrlimit, setrlimit, umask},
    thread::{CapabilitySet, CapabilitySets, set_capabilities},
};
use walkdir::WalkDir;

use self::{system_calls::Filters, toolchain::Toolchain};
use super::{Processes, Secrets};
use crate::cli::programs::python;

/// This caps the memory that a process can write to, and not the addresses that it reserves. Java
/// reserves far more than it uses, and would not start under a cap on those.
const MOST_MEMORY: u64 = 2 << 30;
const LARGEST_FILE: u64 = 256 << 20;
/// Java would otherwise size its heap by the computer's memory, and write to `/tmp`.
const JAVA_OPTIONS: &str = "-Xms16m -Xmx1g -XX:-UsePerfData -Djava.io.tmpdir=.";

pub struct Sandbox {
    toolchain: Toolchain,
    /// The numbers of the user and the group that programs run as, if those are not ours.
    user: Option<(u32, u32)>,
    /// Without Landlock and seccomp, only the other user's lack of rights confines a program.
    has_walls: bool,
}

impl Sandbox {
    /// Makes the sandbox and proves that it holds. An error says why it does not. `command` is the
    /// lecturer's command for starting the agents, whose program must be readable.
    pub fn new(user: Option<&str>, command: Option<&str>, secrets: &Secrets) -> Result<Self> {
        let user = user.map(look_up).transpose()?;
        Self { toolchain: Toolchain::find(command), user, has_walls: true }.proved(secrets)
    }

    /// For a machine that grades one student and has no Landlock. Programs run as this user, who is
    /// proved unable to reach the secrets.
    pub fn of_user_alone(user: &str, command: Option<&str>, secrets: &Secrets) -> Result<Self> {
        let user = Some(look_up(user)?);
        Self { toolchain: Toolchain::find(command), user, has_walls: false }.proved(secrets)
    }

    fn proved(self, secrets: &Secrets) -> Result<Self> {
        probe::prove(&self, secrets)?;
        Ok(self)
    }

    pub(super) fn enclose(
        &self,
        plain: &Command,
        folder: &Path,
        processes: Processes,
    ) -> Result<Command> {
        let mut command = match &self.toolchain.python {
            Some(real) if plain.get_program() == python().get_program() => Command::new(real),
            _ => Command::new(plain.get_program()),
        };
        command.args(plain.get_args()).current_dir(plain.get_current_dir().unwrap_or(folder));
        command.env_clear().envs(self.toolchain.environment.iter().cloned());
        command.env("HOME", folder).env("TMPDIR", folder).env("JAVA_TOOL_OPTIONS", JAVA_OPTIONS);
        command.envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))));
        if let Some((user, group)) = self.user {
            for entry in WalkDir::new(folder) {
                lchown(entry?.path(), Some(user), Some(group))?;
            }
            command.uid(user).gid(group);
        }
        let mut walls = match self.has_walls {
            true => Some((Some(self.rules_for_files(folder)?), Filters::new(processes)?)),
            false => None,
        };
        let confine = move || {
            set_limits()?;
            let Some((files, filters)) = &mut walls else { return Ok(()) };
            give_up_rights()?;
            let files = files.take().ok_or(io::ErrorKind::InvalidInput)?;
            files.restrict_self().map_err(|_| io::Error::last_os_error())?;
            filters.apply()
        };
        // SAFETY: This runs between fork and exec. It only makes system calls with what was prepared
        // above, and takes no lock.
        unsafe { command.pre_exec(confine) };
        Ok(command)
    }

    fn rules_for_files(&self, folder: &Path) -> Result<RulesetCreated> {
        let (all, read) = (AccessFs::from_all(ABI::V2), AccessFs::from_read(ABI::V2));
        // With no way to make a link, a program cannot lead us to a file that it cannot open itself.
        let own = all & !(AccessFs::MakeSym | AccessFs::MakeChar | AccessFs::MakeBlock);
        let rules = Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(ABI::V1))
            .ok()
            .context("this kernel has no Landlock, which came with Linux 5.13")?
            // The second version only adds a right: that of moving a file to another folder.
            .set_compatibility(CompatLevel::BestEffort)
            .handle_access(all)?
            .create()?;
        Ok(rules
            .add_rules(path_beneath_rules(&self.toolchain.readable, read))?
            .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], own))?)
    }
}

fn set_limits() -> io::Result<()> {
    let limits =
        [(Resource::Data, MOST_MEMORY), (Resource::Fsize, LARGEST_FILE), (Resource::Core, 0)];
    for (resource, most) in limits {
        let most = Some(getrlimit(resource).maximum.map_or(most, |own| own.min(most)));
        setrlimit(resource, Rlimit { current: most, maximum: most })?;
    }
    umask(Mode::RWXG | Mode::RWXO);
    Ok(())
}

/// Gives up root's powers, and any file that was left open by whatever started us.
fn give_up_rights() -> io::Result<()> {
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    // SAFETY: The call takes no pointer, and only marks descriptors to be closed at exec.
    match unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

fn look_up(user: &str) -> Result<(u32, u32)> {
    ensure!(geteuid().is_root(), "only root can run programs as another user");
    let name = CString::new(user)?;
    // SAFETY: The entry is read at once, before any other thread of ours could look a user up.
    let entry = unsafe { libc::getpwnam(name.as_ptr()).as_ref() };
    entry.map(|entry| (entry.pw_uid, entry.pw_gid)).with_context(|| format!("{user} is no user"))
}
