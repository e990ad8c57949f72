//! A command and everything that it starts, which can be ended together.

pub use host::{Family, shell};

#[cfg(unix)]
mod host {
    use std::{
        io::Result,
        os::unix::process::CommandExt,
        process::{Child, Command, Stdio},
    };

    use rustix::process::{Pid, Signal, kill_process_group};

    /// Waits for its input to end, and then kills its own process group.
    const WATCHDOG: &str = "read -r nothing; kill -s KILL 0";

    pub fn shell(line: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", line]);
        shell
    }

    /// A process group. Its leader is a watchdog whose input ends when this program does, however
    /// that happens. So no signal needs a handler, and one that `nohup` ignores stays ignored.
    pub struct Family {
        watchdog: Child,
    }

    impl Family {
        pub fn new() -> Result<Self> {
            let mut shell = Command::new("sh");
            shell.args(["-c", WATCHDOG]).process_group(0);
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            Ok(Self { watchdog: shell.spawn()? })
        }

        pub fn adopt(&self, command: &mut Command) {
            command.process_group(self.watchdog.id() as i32);
        }

        pub fn end(&mut self, shell: &mut Child) {
            let _ = kill_process_group(Pid::from_child(&self.watchdog), Signal::KILL);
            // The shell may have left the group.
            let _ = shell.kill();
            let _ = self.watchdog.wait();
        }
    }
}

#[cfg(windows)]
mod host {
    use std::{
        io::Result,
        os::windows::process::CommandExt,
        process::{Child, Command},
    };

    /// `cmd` does not understand the usual escapes. With `/S` it strips the outer quotes and runs
    /// the rest as it stands.
    pub fn shell(line: &str) -> Command {
        let mut shell = Command::new("cmd");
        shell.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
        shell
    }

    /// A tree of processes. They share our console, so Ctrl+C reaches them too.
    pub struct Family;

    impl Family {
        pub fn new() -> Result<Self> {
            Ok(Self)
        }

        pub fn adopt(&self, _: &mut Command) {}

        pub fn end(&mut self, shell: &mut Child) {
            let id = shell.id().to_string();
            let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id]).output();
        }
    }
}
