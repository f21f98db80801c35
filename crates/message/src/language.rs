//! The languages that messages come in.

/// A language of messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English, which `Display` writes.
    #[default]
    English,
    /// Simplified Chinese.
    #[cfg(feature = "chinese")]
    Chinese,
}

impl Language {
    /// The languages in this build.
    pub const ALL: &[Self] = &[
        Self::English,
        #[cfg(feature = "chinese")]
        Self::Chinese,
    ];

    /// `en` or `zh`.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            #[cfg(feature = "chinese")]
            Self::Chinese => "zh",
        }
    }

    /// The language of a tag or a locale, if this build has it.
    ///
    /// ```
    /// use message::Language;
    ///
    /// assert_eq!(Language::from_locale("zh_CN.UTF-8"), Some(Language::Chinese));
    /// assert_eq!(Language::from_locale("fr"), None);
    /// ```
    pub fn from_locale(locale: &str) -> Option<Self> {
        let tag = locale.trim().split(['-', '_', '.', '@']).next()?;
        Self::ALL.iter().copied().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }
}
