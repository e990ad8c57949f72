//! What a confined program may ask of the kernel. A call that is not listed fails, so a kernel that
//! gains a call opens no new way out.

use std::{collections::BTreeMap, io};

use anyhow::Result;
use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen,
    SeccompCmpOp::{self, Eq, MaskedEq, Ne},
    SeccompCondition, SeccompFilter, SeccompRule,
};

use super::Processes;

/// These concern only the program itself, or files that Landlock guards.
#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_close, SYS_close_range, SYS_lseek, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_newfstatat,
    SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat2,
    SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock, SYS_umask, SYS_copy_file_range,
    // Waiting, and the pair of sockets that an event loop makes for itself.
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    SYS_futex, SYS_nanosleep, SYS_clock_nanosleep, SYS_sched_yield, SYS_restart_syscall,
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_getsockname, SYS_getsockopt,
    SYS_shutdown,
    // Memory and threads.
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_prctl, SYS_execve,
    SYS_wait4, SYS_waitid, SYS_exit, SYS_exit_group,
    // Its own signals and timers.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_setitimer, SYS_getitimer, SYS_timer_create,
    SYS_timer_settime, SYS_timer_delete, SYS_timerfd_create, SYS_timerfd_settime,
    // Questions.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getrandom, SYS_getrusage,
    SYS_getcpu, SYS_getpriority, SYS_prlimit64, SYS_times, SYS_uname, SYS_sysinfo, SYS_capget,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_min,
    SYS_sched_get_priority_max,
];

/// Landlock does not guard a file's mode, owner, times and attributes, nor another process's priority. These
/// calls do nothing and report success, so that copying a file still works.
#[rustfmt::skip]
const IGNORED: &[c_long] = &[
    SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_setpriority, SYS_sched_setaffinity,
    SYS_listxattr, SYS_llistxattr, SYS_flistxattr,
    // `make` sets these to what they already are.
    SYS_setresuid, SYS_setresgid,
];

/// The calls that differ between the processors. Most are older forms, which only x86-64 has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
mod older {
    use libc::*;

    pub const ALLOWED: &[c_long] = &[
        SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat, SYS_mkdir,
        SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
        SYS_epoll_create, SYS_epoll_wait, SYS_alarm, SYS_pause, SYS_time, SYS_getpgrp,
        SYS_getrlimit, SYS_arch_prctl, SYS_sendfile, SYS_fadvise64,
    ];
    pub const FORKS: &[c_long] = &[SYS_fork, SYS_vfork];
    pub const OPENS: &[(c_long, u8)] = &[(SYS_open, 1)];
    pub const CHMODS: &[(c_long, u8)] = &[(SYS_chmod, 1)];
}

#[cfg(target_arch = "aarch64")]
mod older {
    use libc::c_long;

    /// These are `renameat`, `sendfile` and `fadvise64`, which not every C library names here.
    pub const ALLOWED: &[c_long] = &[38, 71, 223];
    pub const FORKS: &[c_long] = &[];
    pub const OPENS: &[(c_long, u8)] = &[];
    pub const CHMODS: &[(c_long, u8)] = &[];
}

/// This stands for the program's own process number, which is not known until it has been started.
const OWN_PROCESS: u32 = 0x7e1f_7e1f;

/// A call's rules. It matches if any one does, or if there are none.
type Calls = BTreeMap<c_long, Vec<SeccompRule>>;

pub struct Filters([BpfProgram; 2]);

impl Filters {
    pub fn new(processes: Processes) -> Result<Self> {
        let ignored = ignored(processes)?;
        let mut allowed = allowed(processes)?;
        // Of two filters, the stricter decides. So the first ignores what the second lets through.
        allowed.extend(ignored.keys().map(|&call| (call, Vec::new())));
        // With this error, the C library falls back on an older call where there is one.
        let (fail, ignore) = (SeccompAction::Errno(ENOSYS as u32), SeccompAction::Errno(0));
        let compile = |calls, otherwise, if_listed| -> Result<BpfProgram> {
            let processor = std::env::consts::ARCH.try_into()?;
            Ok(SeccompFilter::new(calls, otherwise, if_listed, processor)?.try_into()?)
        };
        Ok(Self([
            compile(ignored, SeccompAction::Allow, ignore)?,
            compile(allowed, fail, SeccompAction::Allow)?,
        ]))
    }

    /// Binds this process, and all that it starts, for good.
    pub fn apply(&mut self) -> io::Result<()> {
        for filter in &mut self.0 {
            for instruction in filter.iter_mut().filter(|each| each.k == OWN_PROCESS) {
                instruction.k = std::process::id();
            }
            seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
        }
        Ok(())
    }
}

/// A rule that holds if all of these do. Each compares the argument at some place with a value.
fn when(tests: &[(u8, SeccompCmpOp, c_int)]) -> Result<SeccompRule> {
    let condition = |(place, test, value): &(u8, SeccompCmpOp, c_int)| {
        SeccompCondition::new(*place, SeccompCmpArgLen::Dword, test.clone(), *value as u64)
    };
    Ok(SeccompRule::new(tests.iter().map(condition).collect::<Result<_, _>>()?)?)
}

fn bits(mask: c_int) -> SeccompCmpOp {
    MaskedEq(mask as u64)
}

fn allowed(processes: Processes) -> Result<Calls> {
    let mut calls: Calls =
        [ALLOWED, older::ALLOWED].concat().into_iter().map(|call| (call, Vec::new())).collect();
    for &(call, flags) in older::OPENS.iter().chain(&[(SYS_openat, 2)]) {
        // Older Landlock lets a file be emptied by a call that does not open it for writing.
        let rules = [(O_TRUNC, 0), (O_ACCMODE, O_WRONLY), (O_ACCMODE, O_RDWR)];
        let rules = rules.iter().map(|&(mask, value)| when(&[(flags, bits(mask), value)]));
        calls.insert(call, rules.collect::<Result<_>>()?);
    }
    for call in [SYS_kill, SYS_tkill, SYS_tgkill] {
        calls.insert(call, vec![when(&[(0, Eq, OWN_PROCESS as c_int)])?]);
    }
    // The other commands can have signals sent to another process, or hold up its files.
    let commands = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK];
    let requests = [TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    for (call, values) in [(SYS_fcntl, &commands[..]), (SYS_ioctl, &requests.map(|it| it as _))] {
        calls.insert(call, values.iter().map(|&it| when(&[(1, Eq, it)])).collect::<Result<_>>()?);
    }
    // A pair of datagram sockets could send to other sockets than each other.
    calls.insert(SYS_socketpair, vec![when(&[(0, Eq, AF_UNIX), (1, bits(0xf), SOCK_STREAM)])?]);
    // Shared memory with no file behind it, and stacks, would not count towards the cap on memory.
    let kinds = [MAP_SHARED, MAP_ANONYMOUS].map(|kind| when(&[(3, bits(kind | MAP_GROWSDOWN), 0)]));
    calls.insert(SYS_mmap, kinds.into_iter().collect::<Result<_>>()?);
    // No call for leaving the process group is listed, so whatever is started is ended with it.
    match processes {
        Processes::One => {
            calls.insert(SYS_clone, vec![when(&[(0, bits(CLONE_THREAD), CLONE_THREAD)])?]);
        }
        Processes::Many => {
            calls.insert(SYS_clone, vec![when(&[(0, bits(CLONE_NEWUSER), 0)])?]);
            calls.extend(older::FORKS.iter().map(|&call| (call, Vec::new())));
        }
    }
    Ok(calls)
}

fn ignored(processes: Processes) -> Result<Calls> {
    let mut calls: Calls = IGNORED.iter().map(|&call| (call, Vec::new())).collect();
    for &(call, mode) in older::CHMODS.iter().chain(&[(SYS_fchmod, 1), (SYS_fchmodat, 2)]) {
        // A linker has to make its output executable, and does so with this mode.
        let is_not_a_linkers = when(&[(mode, Ne, 0o700)])?;
        calls.insert(
            call,
            Vec::from_iter((processes == Processes::Many).then_some(is_not_a_linkers)),
        );
    }
    // Limits can be read, but not set. The third argument points to the new limit.
    let sets = SeccompCondition::new(2, SeccompCmpArgLen::Qword, Ne, 0)?;
    calls.insert(SYS_prlimit64, vec![SeccompRule::new(vec![sets])?]);
    Ok(calls)
}
