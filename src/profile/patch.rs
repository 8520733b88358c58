//! Applies a change to stored JSON and leaves all the rest as it is. That keeps the fields which
//! this release does not know, and the settings which another running copy has changed.

use serde::Serialize;
use serde_json::Value;

pub fn to_json(content: &impl Serialize) -> Value {
    serde_json::to_value(content).expect("every map that is stored has text for keys")
}

/// Does to `stored` what turned `before` into `after`.
pub fn patch(stored: &mut Value, before: &Value, after: &Value) {
    if before == after {
        return;
    }
    match (&mut *stored, before, after) {
        (Value::Object(stored), Value::Object(before), Value::Object(after)) => {
            stored.retain(|name, _| after.contains_key(name) || !before.contains_key(name));
            for (name, new) in after {
                match (stored.get_mut(name), before.get(name)) {
                    (Some(field), Some(old)) => patch(field, old, new),
                    _ => {
                        stored.insert(name.clone(), new.clone());
                    }
                }
            }
        }
        (Value::Array(stored), Value::Array(before), Value::Array(after))
            if stored.len() == before.len() && before.iter().all(Value::is_object) =>
        {
            // An entry that has only changed its place stays as it was stored.
            let as_stored = |new| before.iter().position(|old| old == new).map_or(new, |old| &stored[old]);
            *stored = after.iter().map(as_stored).cloned().collect();
        }
        _ => *stored = after.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn only_what_changed_is_touched() {
        let mut stored = json!({"a": 5, "b": {"c": 1, "later": 2}, "list": [{"n": 1, "later": 3}, {"n": 2}]});
        let before = json!({"a": 1, "b": {"c": 1}, "list": [{"n": 1}, {"n": 2}]});
        patch(&mut stored, &before, &json!({"a": 1, "b": {"c": 7}, "list": [{"n": 0}, {"n": 1}]}));
        assert_eq!(
            stored,
            json!({"a": 5, "b": {"c": 7, "later": 2}, "list": [{"n": 0}, {"n": 1, "later": 3}]})
        );
    }

    #[test]
    fn a_change_of_variant_leaves_nothing_of_the_old_one() {
        let (before, after) = (json!({"players": {"computer": "easy"}}), json!({"players": "solo"}));
        let mut stored = before.clone();
        patch(&mut stored, &before, &after);
        assert_eq!(stored, after);
    }
}
