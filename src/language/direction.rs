//! Keeps the left bank on the left when names are in Hebrew or Arabic.

use std::borrow::Cow;

use unicode_bidi::{BidiClass, bidi_class};

/// An invisible mark that counts as a left-to-right letter.
pub(crate) const LEFT_TO_RIGHT: char = '\u{200E}';
/// The signs that stand between names in states, moves and lists.
const JOINTS: &str = "|•→←=,;:)、，；：";

/// Between two right-to-left names, a sign would join them in one run, which is shown reversed.
/// So each such run is closed before the sign, and at both ends of the text.
pub(crate) fn in_written_order(text: &str) -> Cow<'_, str> {
    let runs_leftward = |c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL);
    if text.is_ascii() || !text.contains(runs_leftward) {
        return text.into();
    }
    let (mut marked, mut is_open) = (String::from(LEFT_TO_RIGHT), false);
    // A name may hold a space, but one after a move such as `←F` ends that move.
    let mut is_in_move = false;
    for c in text.chars() {
        let ends_move = c == ' ' && std::mem::take(&mut is_in_move);
        is_in_move |= c == '←';
        if is_open && (ends_move || JOINTS.contains(c)) {
            marked.push(LEFT_TO_RIGHT);
            is_open = false;
        }
        is_open |= runs_leftward(c);
        marked.push(c);
    }
    marked.extend(is_open.then_some(LEFT_TO_RIGHT));
    marked.into()
}

#[cfg(test)]
mod tests {
    use unicode_bidi::BidiInfo;

    use super::*;

    fn as_shown(text: &str) -> String {
        let bidi = BidiInfo::new(text, None);
        let shown = bidi.reorder_line(&bidi.paragraphs[0], 0..text.len());
        shown.replace(LEFT_TO_RIGHT, "")
    }

    #[test]
    fn banks_moves_and_keys_keep_their_order_on_the_screen() {
        for text in ["(א•|ב) (ג|•ד)", "א→ ←ב ג→", "א = ב, ג = ד", "ع | ب"] {
            assert_ne!(as_shown(text), text);
            assert_eq!(as_shown(&in_written_order(text)), text);
        }
    }
}
