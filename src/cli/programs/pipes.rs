//! A process's input and output. Writing never waits and reading has a deadline, so that a process
//! cannot block the run.

pub use host::{Input, Output};

/// Nothing goes through a thread, as waking one costs more than a quick agent takes to answer.
#[cfg(unix)]
mod host {
    use std::{
        io::{ErrorKind, Read, Result, Write},
        process::{ChildStdin, ChildStdout},
        time::Duration,
    };

    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    pub struct Input(ChildStdin);

    impl Input {
        pub fn new(pipe: ChildStdin) -> Result<Self> {
            rustix::io::ioctl_fionbio(&pipe, true)?;
            Ok(Self(pipe))
        }

        /// Writes the line without waiting, and returns false if the pipe is full. A process that
        /// has exited is not reported here: it is noticed when its output ends.
        pub fn offer(&mut self, line: Vec<u8>) -> bool {
            !self.0.write_all(&line).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
        }
    }

    pub struct Output(ChildStdout);

    impl Output {
        pub fn new(pipe: ChildStdout) -> Self {
            Self(pipe)
        }

        /// The next bytes, unless none come in time. They are empty once the output has ended.
        pub fn read(&mut self, timeout: Duration) -> Option<Vec<u8>> {
            let timeout = Timespec::try_from(timeout).ok();
            let ready = poll(&mut [PollFd::new(&self.0, PollFlags::IN)], timeout.as_ref());
            ready.is_ok_and(|ready| ready > 0).then(|| {
                let mut chunk = [0; 8192];
                let length = self.0.read(&mut chunk).unwrap_or(0);
                chunk[..length].to_vec()
            })
        }
    }
}

/// A pipe cannot be polled here, so a thread waits on each.
#[cfg(windows)]
mod host {
    use std::{
        io::{Read, Result, Write},
        process::{ChildStdin, ChildStdout},
        sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, TrySendError, sync_channel},
        thread,
        time::Duration,
    };

    /// This is about as many messages as a pipe holds on Unix.
    const WAITING_LINES: usize = 256;

    pub struct Input(SyncSender<Vec<u8>>);

    impl Input {
        pub fn new(mut pipe: ChildStdin) -> Result<Self> {
            let (sender, lines) = sync_channel::<Vec<u8>>(WAITING_LINES);
            thread::spawn(move || lines.iter().try_for_each(|line| pipe.write_all(&line)));
            Ok(Self(sender))
        }

        /// Queues the line without waiting, and returns false if the queue is full. A process that
        /// has exited is not reported here: it is noticed when its output ends.
        pub fn offer(&mut self, line: Vec<u8>) -> bool {
            !matches!(self.0.try_send(line), Err(TrySendError::Full(_)))
        }
    }

    pub struct Output(Receiver<Vec<u8>>);

    impl Output {
        pub fn new(mut pipe: ChildStdout) -> Self {
            let (sender, chunks) = sync_channel(1);
            thread::spawn(move || {
                let mut chunk = [0; 8192];
                while let Ok(length @ 1..) = pipe.read(&mut chunk)
                    && sender.send(chunk[..length].to_vec()).is_ok()
                {}
            });
            Self(chunks)
        }

        /// The next bytes, unless none come in time. They are empty once the output has ended.
        pub fn read(&mut self, timeout: Duration) -> Option<Vec<u8>> {
            match self.0.recv_timeout(timeout) {
                Err(RecvTimeoutError::Timeout) => None,
                chunk => Some(chunk.unwrap_or_default()),
            }
        }
    }
}
