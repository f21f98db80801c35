//! Reading JavaScript's plain data with serde.
//!
//! A JSON parser, with the code that reads and prints fractions, would be a sixth of a game's module.

use std::fmt::Display;

use js_sys::{Array, Object};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserializer, Expected, IntoDeserializer, Unexpected, Visitor};
use wasm_bindgen::prelude::*;

#[derive(Debug)]
pub struct Error(String);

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
        Self(format!("expected {expected}"))
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }
}

/// What `JSON.parse` gave.
pub struct Value(pub JsValue);

impl IntoDeserializer<'_, Error> for Value {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

enum Shape {
    Null,
    Bool(bool),
    Whole(u64),
    Text(String),
    List(Vec<Value>),
    Fields(Vec<(Value, Value)>),
}

impl Value {
    #[inline(never)]
    fn shape(self) -> Result<Shape, Error> {
        let Self(value) = self;
        Ok(if let Some(number) = value.as_f64() {
            let is_whole = number as u64 as f64 == number;
            is_whole.then_some(Shape::Whole(number as u64)).ok_or(Error("expected a whole number".into()))?
        } else if let Some(simple) = value.as_string().map(Shape::Text).or(value.as_bool().map(Shape::Bool)) {
            simple
        } else if value.is_null() {
            Shape::Null
        } else if Array::is_array(&value) {
            Shape::List(value.unchecked_into::<Array>().iter().map(Self).collect())
        } else {
            let pairs = Object::entries(value.unchecked_ref::<Object>()).into_iter();
            let pairs = pairs.map(JsValue::unchecked_into::<Array>);
            Shape::Fields(pairs.map(|pair| (Self(pair.get(0)), Self(pair.get(1)))).collect())
        })
    }
}

impl<'de> Deserializer<'de> for Value {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.shape()? {
            Shape::Null => visitor.visit_unit(),
            Shape::Bool(flag) => visitor.visit_bool(flag),
            Shape::Whole(number) => visitor.visit_u64(number),
            Shape::Text(text) => visitor.visit_str(&text),
            Shape::List(items) => SeqDeserializer::new(items.into_iter()).deserialize_any(visitor),
            Shape::Fields(fields) => visitor.visit_map(MapDeserializer::new(fields.into_iter())),
        }
    }

    /// JSON names a struct's fields, so the code that takes them in their order is left out.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.shape()? {
            Shape::Fields(fields) => visitor.visit_map(MapDeserializer::new(fields.into_iter())),
            _ => Err(de::Error::invalid_type(Unexpected::Unit, &visitor)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_enum(self.0.as_string().unwrap_or_default().into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct seq
        tuple tuple_struct map identifier ignored_any
    }
}
