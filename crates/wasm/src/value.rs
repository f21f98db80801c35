//! Reading JavaScript's plain data with serde.
//!
//! A JSON parser, with the code that reads and prints fractions, would be a sixth of a game's module.

use std::fmt::Display;

use js_sys::{Array, Object};
use serde::de::{DeserializeSeed, MapAccess, SeqAccess};
use serde::de::{self, Deserializer, Expected, IntoDeserializer, Unexpected, Visitor};
use wasm_bindgen::prelude::*;

#[derive(Debug)]
pub struct Error(String);

impl Error {
    fn expected(what: &dyn Expected) -> Self {
        Self(format!("expected {what}"))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl de::Error for Error {
    fn custom<T: Display>(message: T) -> Self {
        Self(message.to_string())
    }

    fn invalid_type(_: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::expected(expected)
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }
}

/// What `JSON.parse` gave.
pub struct Value(pub JsValue);

impl Value {
    fn text(&self, expected: &dyn Expected) -> Result<String, Error> {
        self.0.as_string().ok_or_else(|| Error::expected(expected))
    }

    fn flag(&self, expected: &dyn Expected) -> Result<bool, Error> {
        self.0.as_bool().ok_or_else(|| Error::expected(expected))
    }

    fn whole(&self, expected: &dyn Expected) -> Result<u64, Error> {
        let number = self.0.as_f64().filter(|&number| number as u64 as f64 == number);
        number.map(|number| number as u64).ok_or_else(|| Error::expected(expected))
    }

    fn items(self, expected: &dyn Expected) -> Result<Items, Error> {
        let is_array = Array::is_array(&self.0);
        is_array.then(|| Items(self.0.unchecked_into(), 0)).ok_or_else(|| Error::expected(expected))
    }

    fn fields(self, expected: &dyn Expected) -> Result<Items, Error> {
        let pairs = || Object::entries(self.0.unchecked_ref::<Object>());
        self.0.is_object().then(|| Items(pairs(), 0)).ok_or_else(|| Error::expected(expected))
    }
}

/// An array's items or an object's pairs, and how many of them were taken.
struct Items(Array, u32);

impl Items {
    fn next(&mut self) -> Option<JsValue> {
        self.1 += 1;
        (self.1 <= self.0.length()).then(|| self.0.get(self.1 - 1))
    }
}

impl<'de> SeqAccess<'de> for Items {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Error> {
        self.next().map(|item| seed.deserialize(Value(item))).transpose()
    }
}

impl<'de> MapAccess<'de> for Items {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Error> {
        self.next().map(|pair| seed.deserialize(part(pair, 0))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        seed.deserialize(part(self.0.get(self.1 - 1), 1))
    }
}

fn part(pair: JsValue, index: u32) -> Value {
    Value(pair.unchecked_into::<Array>().get(index))
}

/// Each method visits only the one shape that it asks for, so no code is made for the others.
macro_rules! visit {
    ($($visit:ident($take:ident): $($method:ident($($unused:ty),*))+;)+) => {$($(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value, Error> {
            let taken = self.$take(&visitor)?;
            visitor.$visit(taken)
        }
    )+)+};
}

impl<'de> Deserializer<'de> for Value {
    type Error = Error;

    visit! {
        visit_string(text): deserialize_str() deserialize_string() deserialize_identifier();
        visit_u64(whole): deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64();
        visit_bool(flag): deserialize_bool();
        visit_seq(items): deserialize_seq() deserialize_tuple(usize) deserialize_tuple_struct(&str, usize);
        visit_map(fields): deserialize_map() deserialize_struct(&str, &[&str]);
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_object() { self.deserialize_map(visitor) } else { self.deserialize_str(visitor) }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        let name = self.text(&visitor)?;
        visitor.visit_enum(name.into_deserializer())
    }

    serde::forward_to_deserialize_any! { i8 i16 i32 i64 f32 f64 char bytes byte_buf unit unit_struct }
}
