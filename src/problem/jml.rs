//! What can be wrong with a JML file or link. Paths are numbered from 1, as in the file.

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JmlFault {
    NotXml,
    BrokenLink,
    LaterVersion,
    UnknownElement(String),
    MissingElement(&'static str),
    /// Its value is wrong, or it is needed and absent.
    BadAttribute(&'static str),
    NotOneDelay,
    UnusedPath(usize),
    ThrowWithoutCatch(usize),
    CatchWithoutThrow(usize),
    ChangesHands(usize),
    IsList,
    NoSiteswap,
    TooLarge,
}
