mod list;
mod names;
mod number;
mod numbers;

use crate::Result;

/// Reads each text of a file of examples, and compares it with the `=>` line above it.
fn check_examples(examples: &str, read: impl Fn(&str) -> Result<Vec<String>>) {
    let mut expected = "";
    for line in examples.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(result) = line.strip_prefix("=> ") {
            expected = result;
            continue;
        }
        let outcome = read(&serde_json::from_str::<String>(line).unwrap());
        let is_right = match (&outcome, expected.strip_prefix("! ")) {
            (Ok(items), None) => items.join("|") == expected,
            (Err(refusal), Some(part)) => refusal.to_string().contains(part),
            _ => false,
        };
        assert!(is_right, "{line} should give {expected}, and gives {outcome:?}");
    }
}
