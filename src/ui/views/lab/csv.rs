//! The lab's findings for a spreadsheet.

use std::{fmt::Write, ops::Range};

use crate::{games::HeapRule, worker::Findings};

/// Excel's limit on rows, less one for the header.
const MOST_ROWS: u64 = (1 << 20) - 1;
const LONGEST_RULE: usize = 24;

/// The heaps for a file: the `count` computed ones, and any more that a period puts on the screen.
/// If those are too many, it is the ones on the screen, or else heap 0 is dropped.
pub(super) fn heaps(count: usize, shown: Option<Range<u64>>) -> Range<u64> {
    let count = count as u64;
    match shown.filter(|shown| shown.end > count) {
        Some(shown) if shown.end <= MOST_ROWS => 0..shown.end,
        Some(shown) => shown.start..shown.end.min(shown.start + MOST_ROWS),
        None => count.saturating_sub(MOST_ROWS)..count,
    }
}

/// Returns the file's name and text.
pub(super) fn file(
    findings: &Findings,
    rule: &HeapRule,
    is_misere: bool,
    heaps: Range<u64>,
    is_partial: bool,
) -> (String, String) {
    let mut rule = rule.to_string();
    if let Some(cut) = rule.get(..LONGEST_RULE).and_then(|start| start.rfind(',')) {
        rule.replace_range(cut.., ",etc");
    }
    let name = format!(
        "nimsum-{rule}{}-heaps-{}-to-{}{}.csv",
        if is_misere { "-misere" } else { "" },
        heaps.start,
        heaps.end.saturating_sub(1),
        if is_partial { "-partial" } else { "" },
    );
    // Excel needs the byte order mark to read the superscripts.
    let mut text =
        String::from(if is_misere { "\u{feff}heap,element,outcome\n" } else { "heap,grundy\n" });
    for heap in heaps {
        let Some(value) = findings.value(heap) else { break };
        let _ = match (value, findings.quotient.element(heap)) {
            (0, Some(element)) => writeln!(text, "{heap},{element},loss"),
            (_, Some(element)) => writeln!(text, "{heap},{element},win"),
            (value, None) => writeln!(text, "{heap},{value}"),
        };
    }
    (name, text)
}
