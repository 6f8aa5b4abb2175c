//! Text from bytes that do not say how they are encoded.
//!
//! One call to a detector will not do. On a short list, chardetng, charset-normalizer-rs and chardet
//! all misread Mac Roman and UTF-16 that has no byte-order mark.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE};

const SAMPLE: usize = 64 * 1024;

/// `None` if it is not text.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, is_damaged) = guess(bytes).decode(bytes);
    let marks = ["%PDF", "{\\rtf", "<?xml", "<html", "<!DOCTYPE"];
    let is_foreign =
        is_damaged || text.contains('\0') || marks.iter().any(|mark| text.starts_with(mark));
    (!is_foreign).then_some(text)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let zeros = |from| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    for (from, encoding) in [(1, UTF_16LE), (0, UTF_16BE)] {
        if zeros(from) > bytes.len() / 4 {
            return encoding;
        }
    }
    let Err(error) = str::from_utf8(bytes) else { return UTF_8 };
    let from = error.valid_up_to().saturating_sub(SAMPLE / 2);
    let sample = &bytes[from..bytes.len().min(from + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    // A few names are too little to tell the Latin code pages apart, and ours have Spanish letters.
    let detected = detector.guess(Some(b"es"), Utf8Detection::Deny);
    // Excel for Mac has an encoding of its own, which the detector never offers.
    let usual = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling(sample).0;
        let is_usual = |pair: &(char, char)| {
            (pair.0.is_alphabetic() && "ñáéíóúüàèçô’".contains(pair.1))
                || (!pair.0.is_lowercase() && "ÑÁÉÍÓÚ".contains(pair.1))
        };
        text.chars().zip(text.chars().skip(1)).filter(is_usual).count()
    };
    if detected.is_single_byte() && usual(MACINTOSH) > usual(detected) {
        MACINTOSH
    } else {
        detected
    }
}
