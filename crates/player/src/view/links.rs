//! The addresses of the site's other pages, with what the reader has chosen here.

use crate::codec::url;
use crate::model::Model;

/// The address of the lab, if there is one, and with a `source` that opens it at that program.
pub(crate) fn lab(model: &Model, source: Option<&str>) -> Option<String> {
    let address = model.host.lab_address.as_ref()?;
    let mut keys = linked(model, &["lang", "theme", "format"]);
    if let Some(source) = source {
        keys.extend([("pasted", "1".into()), ("source", source.into())]);
    }
    Some(format!("{address}#{}", url::write(&keys)))
}

pub(crate) fn lesson(model: &Model, address: &Option<String>) -> Option<String> {
    let keys = linked(model, &["lang", "theme", "wording", "format"]);
    Some(format!("{}#{}", address.as_ref()?, url::write(&keys)))
}

fn linked(model: &Model, keys: &[&str]) -> Vec<(&'static str, String)> {
    let mut pairs = model.settings().link();
    pairs.retain(|pair| keys.contains(&pair.0));
    pairs
}
