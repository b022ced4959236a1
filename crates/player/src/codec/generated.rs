//! What is made from the table of keys, for JavaScript, TypeScript and the command.

use super::declarations::{Declaration, Flag, FlagGroup, Property};
use super::keys::DECLARATIONS;

/// The flags of one group.
pub fn flags(group: FlagGroup) -> impl Iterator<Item = &'static Flag> {
    DECLARATIONS.iter().flat_map(|key| key.flag).filter(move |flag| flag.group == group)
}

/// The lines of the list in `web/keys.js`.
pub fn script_keys() -> String {
    let line = |key: &Declaration| format!("  [\"{}\", \"{}\"],\n", key.name, key.property.kind);
    DECLARATIONS.iter().map(line).collect()
}

/// The lines of the settings in `web/tromino.d.ts`.
pub fn typescript_properties() -> String {
    let mut lines = String::new();
    for key in DECLARATIONS.iter().filter(|key| key.property.kind != Property::INHERITED.kind) {
        let (name, gives) = (camel_case(key.name), key.property.gives);
        if !key.doc.is_empty() {
            lines += &format!("  /**{} */\n", key.doc);
        }
        lines += &match key.property.also_takes {
            Some(more) => {
                format!("  get {name}(): {gives};\n  set {name}(value: {gives} | {more});\n")
            }
            None => format!("  {name}: {gives};\n"),
        };
    }
    lines
}

fn camel_case(name: &str) -> String {
    match name.split_once('-') {
        Some((first, rest)) => format!("{first}{}{}", rest[..1].to_uppercase(), &rest[1..]),
        None => name.into(),
    }
}
