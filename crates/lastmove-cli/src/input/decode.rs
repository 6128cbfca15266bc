//! Bytes to text: a byte-order mark first, then strict UTF-8, then a guess that is announced.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use lastmove::Error;

use crate::failure::Result;

/// Whether the bytes are UTF-8 text, but for a last character that is cut short.
pub fn starts_as_utf8(bytes: &[u8]) -> bool {
    !bytes.contains(&0)
        && str::from_utf8(bytes).map_or_else(|error| error.error_len().is_none(), |_| true)
}

/// The text, and a note if its encoding had to be guessed.
pub fn text(bytes: &[u8], label: Option<&str>) -> Result<(String, Option<String>)> {
    let unknown = || {
        Error::invalid("--encoding", "unknown name; some are utf-8, utf-16le, gbk and windows-1252")
    };
    let named =
        label.map(|label| Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(unknown));
    let (encoding, body, guessed) = match (Encoding::for_bom(bytes), named.transpose()?) {
        (Some((encoding, mark)), _) => (encoding, &bytes[mark..], false),
        (None, Some(encoding)) => (encoding, bytes, false),
        (None, None) if !bytes.contains(&0) && str::from_utf8(bytes).is_ok() => {
            (UTF_8, bytes, false)
        }
        (None, None) => (guess(bytes), bytes, true),
    };
    let name = encoding.name();
    match encoding.decode_without_bom_handling_and_without_replacement(body) {
        Some(text) if !text.contains('\0') => {
            let note = format!("read as {name}, which is a guess; --encoding names another");
            Ok((text.into_owned(), guessed.then_some(note)))
        }
        _ => Err(Error::invalid(
            "--encoding",
            format!("the file is not text in {name}; name its encoding, or save it as UTF-8"),
        )
        .into()),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // Text has zero bytes only in UTF-16, as the high halves of its ASCII.
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (0, 0) => {}
        // A stray one is damage, which the caller refuses.
        (even, odd) if (even + odd) * 20 < bytes.len() => return UTF_8,
        (even, odd) => return if odd >= even { UTF_16LE } else { UTF_16BE },
    }
    // Short lists mislead the detector, so the two commonest cases are told by their shape.
    let runs = || bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    let is_western = |run: &[u8]| {
        run.len() <= 2
            && run
                .iter()
                .all(|&byte| byte >= 0xc0 || b"\x80\x91\x92\x93\x94\x96\xa0".contains(&byte))
    };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let detected = detector.guess(None, Utf8Detection::Deny);
    let is_common_hanzi = |run: &[u8]| {
        run.len().is_multiple_of(2)
            && run.chunks(2).all(|pair| matches!(pair, [0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe]))
    };
    if runs().all(is_common_hanzi)
        && runs().any(|run| run.len() >= 4)
        && runs().flat_map(|run| run.chunks(2)).any(|pair| pair[0] > 0xc8)
    {
        // Korean has no syllables past 0xc8, and Cyrillic in lower case lies past 0xd7.
        GBK
    } else if runs().all(is_western) && runs().count() < 20 {
        WINDOWS_1252
    } else {
        detected
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_lists_in_old_encodings_are_read() {
        for (encoding, list) in [
            (GBK, "刘洋\n张伟\n"),
            (GBK, "王芳"),
            (WINDOWS_1252, "Zoë\nÅke\nNúñez\n"),
            (encoding_rs::WINDOWS_1251, "Иван Петров\nМария Иванова\n"),
            (encoding_rs::EUC_KR, "김민준\n이서연\n박지훈\n"),
        ] {
            let (read, note) = text(&encoding.encode(list).0, None).unwrap();
            assert_eq!(read, list);
            assert!(note.unwrap().contains("guess"));
        }
    }

    #[test]
    fn utf_16_is_read_with_or_without_its_mark() {
        for list in ["\u{feff}Al\n刘", "Al\n刘"] {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = list.encode_utf16().flat_map(to_bytes).collect();
                assert_eq!(text(&bytes, None).unwrap().0, "Al\n刘");
            }
        }
    }

    #[test]
    fn what_is_not_text_is_refused() {
        assert!(text(b"\0\0\0\0\x01", None).is_err());
        assert!(text(b"Zo\xeb", Some("utf-8")).is_err());
    }
}
