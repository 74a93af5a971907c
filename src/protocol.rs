//! What the page and the server say to each other about a room. `docs/rooms.md` describes it.
//!
//! A room has one host and some guests. Each owns a slot, which holds a text that the server does not read.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The most guests that a room can have.
pub(crate) const MOST_SEATS: usize = 300;

/// The server answers a request after this long, even if nothing has changed.
pub(crate) const POLL_SECONDS: u32 = 20;

/// The name of a room: six characters that are easy to read aloud and to copy from a projector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Code([u8; 6]);

impl Code {
    /// There are no look-alikes, and no vowels that could spell a word.
    const ALPHABET: &[u8] = b"3479cdfhjkmnprtwx";

    pub fn parse(text: &str) -> Option<Self> {
        let bytes: [u8; 6] = text.as_bytes().try_into().ok()?;
        bytes.iter().all(|byte| Self::ALPHABET.contains(byte)).then_some(Self(bytes))
    }

    #[cfg(feature = "web")]
    pub fn from_entropy(mut entropy: u64) -> Self {
        Self([(); 6].map(|()| {
            let index = entropy % Self::ALPHABET.len() as u64;
            entropy /= Self::ALPHABET.len() as u64;
            Self::ALPHABET[index as usize]
        }))
    }

    /// The fragment of the link that joins the room.
    #[cfg(feature = "web")]
    pub fn link(self) -> String {
        format!("room={self}")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.0).unwrap_or_default())
    }
}

/// The public name of a slot's owner: half of the SHA-256 of their secret token, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Identity(String);

impl Identity {
    pub const DIGITS: usize = 32;

    #[cfg(feature = "server")]
    pub fn of_token(token: &str) -> Self {
        use sha2::{Digest, Sha256};

        let hash = Sha256::digest(token);
        Self(hash[..Self::DIGITS / 2].iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

impl TryFrom<String> for Identity {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
        let is_valid = text.len() == Self::DIGITS && text.bytes().all(is_digit);
        is_valid.then_some(Self(text)).ok_or("an identity is 32 hexadecimal digits")
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The body of `POST rooms/CODE`, which is the only request about a room.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Request {
    /// Without it, the request only reads the host's slot, as a newcomer does before joining.
    pub member: Option<Member>,
    /// The cursor of the last [`RoomUpdate`]. With it, the request waits for a change. Without it, the
    /// request writes the member's state, and is answered at once.
    pub cursor: Option<u64>,
    #[serde(default)]
    pub order: Order,
}

/// All that the server needs to rebuild a slot. Every request has it, so a restart loses nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub token: String,
    pub role: Role,
    pub state: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    Host(Admission),
    /// A guest names the host that they joined, and is refused if the room now has another.
    Guest(Identity),
}

/// The host's rules on who may be in the room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Admission {
    pub seats: usize,
    /// If the room is locked, the guests who may stay.
    pub only: Option<Vec<Identity>>,
    #[serde(default)]
    pub removed: Vec<Identity>,
    #[serde(default)]
    pub is_closed: bool,
}

/// Numbers the writes of one page, so that one that was delayed cannot replace a later one.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Order {
    /// A random number that the page draws when it loads.
    pub page: u32,
    pub number: u32,
}

/// The answer to a [`Request`]. A host gets the guests' slots, and everyone else the host's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RoomUpdate {
    pub cursor: u64,
    /// Whether these are all the slots. Otherwise they are those that changed since the request's cursor.
    pub is_whole: bool,
    pub slots: Vec<Slot>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Slot {
    pub id: Identity,
    pub state: String,
    pub is_present: bool,
}

/// The body of an answer that is not a [`RoomUpdate`].
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Refused {
    pub refusal: Refusal,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Refusal {
    NoRoom,
    /// The room has another host than the one that the request expects.
    Taken,
    Full,
    Locked,
    Removed,
    Closed,
    TooLarge,
    /// The server is at its limit of rooms, memory or open requests.
    Busy,
    /// The address has opened too many rooms, or tried too many wrong codes, in this minute.
    TooFast,
    Malformed,
}
