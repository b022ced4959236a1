//! Texts and file names whose encoding is not known.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Text of unknown encoding. Where a few bytes fit many, Chinese Windows' is preferred.
pub fn decode(bytes: &[u8]) -> String {
    guessed(bytes, Utf8Detection::Allow)
}

fn guessed(bytes: &[u8], utf8: Utf8Detection) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"cn"), utf8).decode(bytes).0.into_owned()
}

/// Each name comes with whether it is known to be UTF-8. One is too short to show another encoding,
/// so all that have one are read together.
pub fn decode_names(names: &[(Vec<u8>, bool)]) -> Vec<String> {
    let as_utf8 = |(name, is_known): &(Vec<u8>, bool)| {
        String::from_utf8(name.clone()).ok().filter(|name| *is_known || !is_utf8_by_chance(name))
    };
    let others = names.iter().filter(|name| as_utf8(name).is_none()).map(|name| &name.0[..]);
    let others = guessed(&others.collect::<Vec<_>>().join(&0), Utf8Detection::Deny);
    let mut others = others.split('\0');
    let read = |name| as_utf8(name).unwrap_or_else(|| others.next().unwrap_or("?").into());
    names.iter().map(read).collect()
}

/// 谢强 in GBK is valid UTF-8, for "лǿ". A true name has a letter that GBK's common characters cannot
/// pass for, or an accent within a Latin word.
fn is_utf8_by_chance(name: &str) -> bool {
    let letters: Vec<_> = name.chars().collect();
    let is_accent = |pair: &[char]| {
        pair.iter().any(char::is_ascii_alphabetic)
            && pair.iter().any(|letter| ('À'..='ž').contains(letter))
    };
    !name.is_ascii()
        && letters.iter().all(|letter| letter.len_utf8() <= 2)
        && name.bytes().all(|byte| byte.is_ascii() || byte > 0xA0)
        && !letters.windows(2).any(is_accent)
}

#[cfg(test)]
mod tests {
    use super::decode_names;

    #[test]
    fn a_name_in_gbk_that_is_valid_utf8_too_is_chinese() {
        for name in ["郑伟.c", "谢强.c", "hw/源.cpp", "hw源.cpp", "2023001卢伟.zip", "李娜.c"]
        {
            assert_eq!(decode_names(&[(encoding_rs::GBK.encode(name).0.into(), false)]), [name]);
        }
    }

    #[test]
    fn a_name_in_utf8_stays_beside_one_in_gbk() {
        let gbk = (encoding_rs::GBK.encode("张三").0.into(), false);
        for (name, is_known) in [
            ("García", false),
            ("Garci\u{301}a", false),
            ("Иван", false),
            ("郑伟", false),
            ("Семен", true),
        ] {
            assert_eq!(decode_names(&[(name.into(), is_known), gbk.clone()]), [name, "张三"]);
        }
    }
}
