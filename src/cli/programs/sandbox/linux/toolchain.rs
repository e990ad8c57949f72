//! What a student's program may read besides its own folder, and the environment that it sees.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    time::Duration,
};

use crate::cli::programs::{python, run_to_end};

/// The folders of an installation, such as `/usr` or a virtual environment. The installation is not
/// opened as a whole, because people keep their work in `/usr/src` and beside an environment's `bin`.
const INSTALLED: [&str; 9] =
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
/// How the names in `/etc` begin that languages need. The rest of that folder may hold passwords.
const SETTINGS: [&str; 8] =
    ["ld.so", "localtime", "passwd", "nsswitch", "java", "python", "crypto-policies", "mime.types"];
const SYSTEM: [&str; 10] = [
    "/usr/share",
    "/usr/local/share",
    "/nix/store",
    "/etc/ssl/openssl.cnf",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
];
const TOOLS: [&str; 4] = ["java", "javac", "c++", "swipl"];
const ASK_PYTHON: &str = "import sys; print(sys.executable, sys.prefix, sys.base_prefix, \
                          *filter(None, sys.path), sep='\\n')";

pub struct Toolchain {
    pub readable: Vec<PathBuf>,
    pub environment: Vec<(&'static str, OsString)>,
    /// The interpreter itself. What is on the `PATH` may only be a script that looks for it.
    pub python: Option<PathBuf>,
}

impl Toolchain {
    /// Finds the languages on this computer, and the program with which the lecturer's command begins.
    pub fn find(command: Option<&str>) -> Self {
        let mut question = python();
        question.args(["-c", ASK_PYTHON]);
        let said = run_to_end(question, Duration::from_secs(60)).unwrap_or_default();
        let said: Vec<PathBuf> = String::from_utf8_lossy(&said).lines().map(Into::into).collect();
        let (python, packages) = (said.first().cloned(), said.get(3..).unwrap_or_default());

        let folders_in = |name| env::split_paths(&env::var_os(name).unwrap_or_default()).collect();
        let (path, libraries): (Vec<_>, Vec<_>) =
            (folders_in("PATH"), folders_in("LD_LIBRARY_PATH"));
        let libraries: Vec<_> = libraries.into_iter().filter(|path| path.is_absolute()).collect();
        let beside_python = python.iter().filter_map(|python| python.parent().map(Path::to_owned));
        let path: Vec<PathBuf> = beside_python
            .chain(path)
            .filter(|folder| folder.is_absolute())
            .filter(|folder| folder.ends_with("bin") || folder.ends_with("sbin"))
            .collect();

        let first_word = command.and_then(|line| line.split_whitespace().next());
        let tools: Vec<PathBuf> = TOOLS
            .into_iter()
            .chain(first_word.map(|word| word.trim_matches(['"', '\''])))
            .filter_map(|tool| path.iter().find_map(|folder| folder.join(tool).canonicalize().ok()))
            .filter(|tool| tool.is_file())
            .collect();
        let installations = ["/", "/usr", "/usr/local"]
            .map(Path::new)
            .into_iter()
            .chain(said.iter().skip(1).take(2).map(PathBuf::as_path))
            .chain(path.iter().filter_map(|folder| folder.parent()))
            .chain(tools.iter().filter_map(|tool| {
                tool.parent().filter(|folder| folder.ends_with("bin"))?.parent()
            }));
        let is_installed = |name: &str| INSTALLED.contains(&name) || name.ends_with("-linux-gnu");
        let is_setting = |name: &str| SETTINGS.iter().any(|start| name.starts_with(start));
        let mut readable: Vec<PathBuf> = installations
            .flat_map(|folder| entries_named(folder, is_installed))
            .chain(entries_named(Path::new("/etc"), is_setting))
            .chain(SYSTEM.map(PathBuf::from))
            .chain([packages, &libraries, &tools].concat())
            .collect();
        readable.sort();
        readable.dedup();

        let joined = |folders: &[PathBuf]| env::join_paths(folders).unwrap_or_default();
        let mut environment = vec![
            ("PATH", joined(&path)),
            ("LANG", "C.UTF-8".into()),
            // With another home folder, Python would not find the packages of `pip install --user`.
            ("PYTHONPATH", joined(packages)),
            ("LD_LIBRARY_PATH", joined(&libraries)),
            // Each of NumPy's threads takes memory, and it starts one for every core.
            ("OPENBLAS_NUM_THREADS", "1".into()),
        ];
        environment.retain(|(_, value)| !value.is_empty());
        Self { readable, environment, python }
    }
}

fn entries_named(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let wanted = entries.filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    wanted.map(|entry| entry.path()).collect()
}
