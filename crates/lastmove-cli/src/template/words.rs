//! A question's words, sorted so that one flag or number can be changed.

/// The words of a question that has been parsed without error.
#[derive(Clone, Debug, Default)]
pub struct Words {
    pub command: String,
    pub positionals: Vec<String>,
    pub flags: Vec<(String, Option<String>)>,
}

impl Words {
    pub fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|(name, _)| name == flag)
    }

    pub fn value(&self, flag: &str) -> Option<&str> {
        self.flags.iter().find(|(name, _)| name == flag)?.1.as_deref()
    }

    /// Sets the flag, in place of any earlier value.
    pub fn with(mut self, flag: &str, value: Option<&str>) -> Self {
        self.flags.retain(|(name, _)| name != flag);
        self.flags.push((flag.into(), value.map(String::from)));
        self
    }

    /// Removes the flag. `None` if it was not there.
    pub fn without(mut self, flag: &str) -> Option<Self> {
        let index = self.flags.iter().position(|(name, _)| name == flag)?;
        self.flags.remove(index);
        Some(self)
    }

    pub fn into_vec(self) -> Vec<String> {
        let flags = self
            .flags
            .into_iter()
            .map(|(name, value)| value.map_or(name.clone(), |value| format!("{name}={value}")));
        [self.command]
            .into_iter()
            .chain(flags)
            .chain(["--".into()])
            .chain(self.positionals)
            .collect()
    }
}
