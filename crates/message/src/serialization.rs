//! A message as `{"key", "arguments"}`.

use serde::{
    Serialize, Serializer,
    ser::{SerializeMap, SerializeStruct},
};

use crate::{Argument, Message};

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Message", 2)?;
        fields.serialize_field("key", self.key())?;
        fields.serialize_field("arguments", &Arguments(self))?;
        fields.end()
    }
}

struct Arguments<'a>(&'a Message);

impl Serialize for Arguments<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.0.arguments().count()))?;
        self.0.arguments().try_for_each(|(name, argument)| map.serialize_entry(name, argument))?;
        map.end()
    }
}

impl Serialize for Argument {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => serializer.serialize_str(text),
            // Many formats have no 128-bit numbers.
            &Self::Number(number) => match (u64::try_from(number), i64::try_from(number)) {
                (Ok(number), _) => serializer.serialize_u64(number),
                (_, Ok(number)) => serializer.serialize_i64(number),
                _ => serializer.serialize_i128(number),
            },
            Self::Message(message) => message.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
        }
    }
}
