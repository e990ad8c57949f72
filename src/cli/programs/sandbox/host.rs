//! Stands in for the sandbox on a system that has none.

use std::{path::Path, process::Command};

use anyhow::{Result, bail};

use super::{Processes, Secrets};

pub enum Sandbox {}

impl Sandbox {
    pub fn new(_: Option<&str>, _: Option<&str>, _: &Secrets) -> Result<Self> {
        bail!("it is only made for Linux, on x86-64 and 64-bit Arm")
    }

    pub fn of_user_alone(_: &str, _: Option<&str>, _: &Secrets) -> Result<Self> {
        bail!("--user is only for Linux")
    }

    pub(super) fn enclose(&self, _: &Command, _: &Path, _: Processes) -> Result<Command> {
        match *self {}
    }
}
