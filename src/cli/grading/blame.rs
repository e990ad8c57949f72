//! Tells a failure that may be ours or this computer's from one that is the student's own.

/// Each cause that is not the student's, with the words by which an error shows it.
const NOT_THEIRS: [(&str, &[&str]); 5] = [
    (
        "the sandbox may have refused it something",
        &[
            "Permission",
            "No permission",
            "not permitted",
            "not implemented",
            "AccessDenied",
            "unable to open",
            "cross-device",
        ],
    ),
    ("this computer may be slow", &["it did not end"]),
    (
        "it may have lacked memory or room on the disk",
        &[
            "MemoryError",
            "bad_alloc",
            "allocate memory",
            "Out of memory",
            "No space left",
            "File too large",
            "temporarily unavailable",
            "start new thread",
            "SIGKILL",
            "SIGXFSZ",
        ],
    ),
    (
        "it may need a package that this computer lacks, or its files laid out in another way",
        &[
            "ModuleNotFoundError",
            "ImportError",
            "FileNotFound",
            "No such file",
            "NoSuchFile",
            "does not exist",
            "NoClassDefFound",
            "ClassNotFound",
            "cannot find symbol",
            "cannot access",
            "duplicate class",
            "should be declared in a file",
            "undefined reference",
            "multiple definition",
        ],
    ),
    (
        "it may be written for another version of its language, or in another encoding",
        &[
            ": module '",
            "f-string",
            "newer Python",
            "preview feature",
            "not supported in -source",
            "is not a member of",
            "was not declared",
            "in namespace",
            "illegal character",
            "codec can't",
            "null bytes",
        ],
    ),
];

/// If this error may not be the student's fault, gives a clause that says what else it may be.
pub fn other_cause(error: &str) -> Option<&'static str> {
    let is_shown = |signs: &[&str]| signs.iter().any(|sign| error.contains(sign));
    NOT_THEIRS.iter().find(|(_, signs)| is_shown(signs)).map(|&(cause, _)| cause)
}

/// The errors with which a program's own logic fails. The last also stands for Java's exceptions.
const THEIRS: &str = "ArithmeticError AssertionError AttributeError IndentationError IndexError \
    JSONDecodeError KeyError NameError NotImplementedError OverflowError RecursionError RuntimeError \
    StopIteration SyntaxError TabError TypeError UnboundLocalError ValueError ZeroDivisionError \
    Assertion what(): Exception";

/// The same for the last words of a program that has crashed. A program can word a missing package in
/// any way, so the crash is taken for its own only if it ends with one of the usual errors.
pub fn other_cause_of_crash(last_words: &str) -> Option<&'static str> {
    let is_usual = THEIRS.split_whitespace().any(|error| last_words.contains(error));
    other_cause(last_words).or((!is_usual).then_some("the cause may lie with this computer"))
}
