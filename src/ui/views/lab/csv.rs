//! The lab's findings for a spreadsheet.

use std::fmt::Write;

use crate::{games::HeapRule, worker::Findings};

/// Excel's limit on rows, less one for the header.
const MOST_ROWS: usize = (1 << 20) - 1;
const LONGEST_RULE: usize = 24;

/// Returns the file's name and text, for the first `count` heaps. If the header leaves too few
/// rows, heap 0 is dropped.
pub(super) fn file(
    findings: &Findings,
    rule: &HeapRule,
    is_misere: bool,
    count: usize,
    is_partial: bool,
) -> (String, String) {
    let heaps = count.saturating_sub(MOST_ROWS)..count;
    let mut rule = rule.to_string();
    if let Some(cut) = rule.get(..LONGEST_RULE).and_then(|start| start.rfind(',')) {
        rule.replace_range(cut.., ",etc");
    }
    let name = format!(
        "nimsum-{rule}{}-heaps-{}-to-{}{}.csv",
        if is_misere { "-misere" } else { "" },
        heaps.start,
        count.saturating_sub(1),
        if is_partial { "-partial" } else { "" },
    );
    // Excel needs the byte order mark to read the superscripts.
    let mut text =
        String::from(if is_misere { "\u{feff}heap,element,outcome\n" } else { "heap,grundy\n" });
    for heap in heaps {
        let _ = match (findings.values[heap], findings.quotient.heaps.get(heap)) {
            (0, Some(element)) => writeln!(text, "{heap},{element},loss"),
            (_, Some(element)) => writeln!(text, "{heap},{element},win"),
            (value, None) => writeln!(text, "{heap},{value}"),
        };
    }
    (name, text)
}
