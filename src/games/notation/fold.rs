/// Maps the many ways of typing a character to one: lower case, ASCII for full-width forms and
/// Chinese punctuation, and nothing for invisible marks.
///
/// Seeds are folded too, so the mapping is frozen. That is why it does not use
/// `str::to_lowercase`, which follows the Unicode version of the compiler.
pub(crate) fn fold(text: &str) -> String {
    text.chars().filter_map(narrow).map(lower).collect()
}

fn narrow(c: char) -> Option<char> {
    Some(match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {
            return None;
        }
        '！'..='～' => char::from_u32(c as u32 - 0xfee0)?,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '\r' | '\u{2028}' => '\n',
        '、' | '､' | '﹐' | '﹑' => ',',
        '。' | '｡' => '.',
        '‐'..='―' | '−' => '-',
        '〜' => '~',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ => c,
    })
}

fn lower(c: char) -> char {
    let offset = match c {
        'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' | 'Α'..='Ω' | 'А'..='Я' => 0x20,
        'Ѐ'..='Џ' => 0x50,
        _ => 0,
    };
    char::from_u32(c as u32 + offset).unwrap_or(c)
}
