//! Reads a form's fields as a type, with serde. A refusal names the field.
//!
//! | Type | Reads | When blank |
//! |---|---|---|
//! | `String` | The text as typed | Empty |
//! | `bool` | A tick, or the button that was pressed | `false` |
//! | A number from 0 up | | 0 |
//! | An id, an enum, a date | | Refused |
//! | `Vec` | Items with commas or spaces between them | Empty |
//! | A tuple or an array | Numbers or ids with dashes between them, as `3-7` | Refused |
//! | A struct in the field `limits` | The fields `limits.min_age` and so on | |
//! | A map in the field `seed` | The fields `seed-12` and so on, by what follows the dash | Empty |
//! | `Option` | | `None` |
//! | `Lazy` | Any text, and its field's name | |

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};

use crate::app::Error;
use crate::text::{Message, t};

pub fn read<T: DeserializeOwned>(
    values: &BTreeMap<String, String>,
    name: &str,
    suffix: &str,
) -> Result<T, Error> {
    Field { suffix, ..Field::named(values, name.into()) }.read()
}

/// One field's text, apart from its form.
pub fn read_text<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, Error> {
    Field { text, ..Field::named(&BTreeMap::new(), name.into()) }.read()
}

struct Field<'a> {
    values: &'a BTreeMap<String, String>,
    name: String,
    text: &'a str,
    /// What the names of a struct's fields end in.
    suffix: &'a str,
}

/// `None` as serde raises it. `Field::or_refuse` then adds the field's name and the message.
#[derive(Debug, thiserror::Error)]
#[error("a field is refused")]
struct Refusal(Option<Error>);

impl de::Error for Refusal {
    fn custom<T: Display>(_: T) -> Refusal {
        Refusal(None)
    }
}

impl<'a> Field<'a> {
    fn named(values: &'a BTreeMap<String, String>, name: String) -> Field<'a> {
        Field { values, text: values.get(&name).map_or("", String::as_str), name, suffix: "" }
    }

    fn part(&self, text: &'a str) -> Field<'a> {
        Field { text, name: self.name.clone(), ..*self }
    }

    fn read<T: DeserializeOwned>(self) -> Result<T, Error> {
        T::deserialize(self)
            .map_err(|Refusal(error)| error.unwrap_or_else(|| Error::internal("a form's type")))
    }

    fn or_refuse<T>(&self, read: Result<T, Refusal>, why: Message) -> Result<T, Refusal> {
        let refusal = || Error::invalid(&self.name, why.with("found", self.text.trim()));
        read.map_err(|Refusal(inner)| Refusal(inner.or_else(|| Some(refusal()))))
    }
}

impl<'de> Deserializer<'de> for Field<'_> {
    type Error = Refusal;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        self.or_refuse(visitor.visit_str(self.text), t("form-choose"))
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        self.deserialize_u64(visitor)
    }

    fn deserialize_u8<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        self.deserialize_u64(visitor)
    }

    fn deserialize_u16<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        self.deserialize_u64(visitor)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        self.deserialize_u64(visitor)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let typed = Some(self.text.trim()).filter(|typed| !typed.is_empty()).unwrap_or("0");
        let read =
            typed.parse().map_err(de::Error::custom).and_then(|number| visitor.visit_u64(number));
        self.or_refuse(read, t("form-number"))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_bool(!self.text.trim().is_empty())
    }

    /// What chrono asks for.
    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        self.or_refuse(visitor.visit_str(self.text.trim()), t("form-date"))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        if self.text.trim().is_empty() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        let id = self.text.trim().parse::<i64>().map_err(de::Error::custom);
        let read = id.and_then(|id| visitor.visit_newtype_struct(id.into_deserializer()));
        self.or_refuse(read, t("form-choose"))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        self.or_refuse(visitor.visit_enum(self.text.into_deserializer()), t("form-choose"))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let items = self.text.split([',', ' ']).filter(|item| !item.is_empty());
        visitor.visit_seq(SeqDeserializer::new(items.map(|item| self.part(item))))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Refusal> {
        let parts = SeqDeserializer::new(self.text.split('-').map(|part| self.part(part)));
        self.or_refuse(parts.deserialize_any(visitor), t("form-choose"))
    }

    /// What a `Lazy` asks for.
    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: usize,
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        visitor.visit_seq(SeqDeserializer::new([&*self.name, self.text].into_iter()))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let prefix = format!("{}-", self.name);
        let entries = self.values.keys().filter_map(|name| {
            let key = name.strip_prefix(&prefix)?;
            let field = Field::named(self.values, name.clone());
            key.split('-')
                .all(|number| number.parse::<u32>().is_ok())
                .then(|| (field.part(key), field))
        });
        visitor.visit_map(MapDeserializer::new(entries))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        let field = |&key: &&'static str| {
            (key, Field::named(self.values, within(&self.name, key) + self.suffix))
        };
        visitor.visit_map(MapDeserializer::new(fields.iter().map(field)))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 f32 f64 char string bytes byte_buf unit unit_struct identifier ignored_any
    }
}

impl IntoDeserializer<'_, Refusal> for Field<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// The name of a struct's field, where the struct is the whole form or one field of it.
pub fn within(outer: &str, key: &str) -> String {
    if outer.is_empty() { key.into() } else { format!("{outer}.{key}") }
}
