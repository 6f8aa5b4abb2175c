//! Why a command stops, in words for the terminal.

/// Why a command stopped, in words for whoever ran it.
#[derive(Debug)]
pub(super) struct Stop(pub String);

pub(super) type Result<T = ()> = std::result::Result<T, Stop>;

impl Stop {
    pub(super) fn because(what: impl std::fmt::Display, cause: impl std::fmt::Display) -> Stop {
        Stop(format!("{what}: {cause}"))
    }
}

/// At the console, the cause of an internal error is no secret.
impl From<crate::app::Error> for Stop {
    fn from(error: crate::app::Error) -> Stop {
        let crate::app::Error::Internal(cause) = error else { return Stop(printable(error)) };
        Stop(cause.to_string())
    }
}

/// Names come from files, and must not be able to steer the terminal.
pub(super) fn printable(words: impl ToString) -> String {
    words.to_string().replace(char::is_control, " ")
}
