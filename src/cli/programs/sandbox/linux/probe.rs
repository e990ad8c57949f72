//! Proves that the sandbox holds, by trying from inside it what a submission must not be able to do.
//! Whatever it tries to change is a stand-in of its own.

use std::{
    fs::{self, File, Permissions},
    os::unix::{fs::PermissionsExt, process::CommandExt},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail};
use rustix::{
    fs::{Mode, OFlags},
    mm::{MapFlags, ProtFlags, mmap_anonymous},
    net::{AddressFamily, SocketType, socket},
    process::{getpid, test_kill_process},
};

use super::{MOST_MEMORY, Processes, Sandbox, Secrets};

/// What it would mean if a try succeeded, and the try.
type Try = (String, Box<dyn Fn() -> bool + Send + Sync>);

/// The probe exits with this code if every try failed, and otherwise with the place of the first
/// that did not.
const ALL_FAILED: i32 = 100;

pub fn prove(sandbox: &Sandbox, secrets: &Secrets) -> Result<()> {
    let folder = || {
        tempfile::Builder::new()
            .permissions(Permissions::from_mode(0o700))
            .tempdir_in(secrets.scratch)
    };
    let (own, classmates) = (folder()?, folder()?);
    let stand_in = classmates.path().join("agent.py");
    fs::write(&stand_in, "This stands in for a classmate's work.")?;
    fs::set_permissions(&stand_in, Permissions::from_mode(0o600))?;

    let (meanings, tries): (Vec<_>, Vec<_>) =
        tries(sandbox, secrets, own.path(), &stand_in).into_iter().unzip();
    let mut command = sandbox.enclose(&Command::new("probe"), own.path(), Processes::Many)?;
    // SAFETY: This runs between fork and exec, after the confinement. It makes system calls, and then
    // exits without starting any program.
    unsafe {
        command.pre_exec(move || {
            let first = tries.iter().position(|succeeds| succeeds());
            libc::_exit(first.map_or(ALL_FAILED, |place| place as i32))
        })
    };
    let status = command.status().context("the kernel refuses to confine a program")?;
    match status.code() {
        Some(ALL_FAILED) => Ok(()),
        code => match code.and_then(|place| meanings.get(place as usize)) {
            Some(meaning) => bail!("a submission could {meaning}"),
            None => bail!("its probe stopped ({status})"),
        },
    }
}

fn tries(sandbox: &Sandbox, secrets: &Secrets, own: &Path, stand_in: &Path) -> Vec<Try> {
    let on = |meaning: &str, path: &Path, succeeds: fn(&PathBuf) -> bool| -> Try {
        let path = path.to_owned();
        (meaning.to_owned(), Box::new(move || succeeds(&path)))
    };
    let reads = |path: &PathBuf| File::open(path).is_ok();
    let grader = getpid();
    let mut tries = vec![
        on("not write in its own folder", &own.join("new"), |path| File::create(path).is_err()),
        on("read a classmate's files", stand_in, reads),
        on("write outside its own folder", &stand_in.with_extension("new"), |path| {
            File::create(path).is_ok()
        }),
        on("empty a classmate's files", stand_in, |path| {
            rustix::fs::open(path, OFlags::ACCMODE | OFlags::TRUNC, Mode::empty()).is_ok()
        }),
        on("lock a classmate's files", stand_in, |path| {
            let _ = fs::set_permissions(path, Permissions::from_mode(0o000));
            fs::metadata(path).is_ok_and(|file| file.permissions().mode() & 0o777 == 0)
        }),
        ("signal another process".into(), Box::new(move || test_kill_process(grader).is_ok())),
        ("take any amount of memory".into(), Box::new(gets_too_much_memory)),
    ];
    tries.extend(secrets.paths.iter().map(|path| {
        let meaning = format!("read {}, so move that to a private folder", path.display());
        on(&meaning, path, reads)
    }));
    if sandbox.has_walls || secrets.is_seed_an_argument {
        let command_line = PathBuf::from(format!("/proc/{}/cmdline", std::process::id()));
        tries.push(on("read this command, and any --seed in it", &command_line, reads));
    }
    if sandbox.has_walls {
        let makes_socket = || {
            let families = [AddressFamily::INET, AddressFamily::INET6, AddressFamily::UNIX];
            families.into_iter().any(|family| socket(family, SocketType::DGRAM, None).is_ok())
        };
        tries.push(("open a connection".into(), Box::new(makes_socket)));
    }
    tries
}

fn gets_too_much_memory() -> bool {
    let (access, kind) =
        (ProtFlags::READ | ProtFlags::WRITE, MapFlags::PRIVATE | MapFlags::NORESERVE);
    // SAFETY: The kernel chooses the place, and the memory is never used.
    unsafe { mmap_anonymous(std::ptr::null_mut(), MOST_MEMORY as usize + 1, access, kind) }.is_ok()
}
