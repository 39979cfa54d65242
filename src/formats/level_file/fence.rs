//! Finds a level that was copied from a chat or a web page, with its Markdown fence and the words around it.

use crate::formats::json::{Json, SyntaxFault};

/// The JSON that is all of `text`, or else that of its one fenced block. Lines count from the top of `text`.
pub fn parse_fenced_or_bare(text: &str) -> Result<Json, SyntaxFault> {
    Json::parse(text).or_else(|fault| {
        let blocks = ["```", "~~~", "`"].into_iter().map(|fence| blocks_with_an_object(text, fence));
        match blocks.into_iter().find(|blocks| !blocks.is_empty()).as_deref() {
            None | Some([]) => Err(fault),
            Some(&[(start, block)]) => {
                let line_ends = text[..start].replace("\r\n", "\n").replace(|c| c != '\n' && c != '\r', "");
                Json::parse(&(line_ends.replace('\r', "\n") + block))
            }
            Some(&[_, (second, _), ..]) => Err(SyntaxFault::after(
                &text.as_bytes()[..second],
                "this is a second fenced level; keep only one",
            )),
        }
    })
}

/// Each with where it starts, and without the language named after its fence.
fn blocks_with_an_object<'a>(text: &'a str, fence: &str) -> Vec<(usize, &'a str)> {
    // A fence that first appears inside an object is part of a faulty level.
    if text.split(fence).next().is_some_and(|before| before.contains('{')) {
        return Vec::new();
    }
    let mut fences = text.match_indices(fence).map(|(at, _)| at);
    let mut blocks = Vec::new();
    while let Some(open) = fences.next() {
        let close = fences.next().unwrap_or(text.len());
        let after_fence = text[open..close].trim_start_matches(|c| c == ' ' || fence.contains(c));
        let block = after_fence.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        if block.contains('{') {
            blocks.push((close - block.len(), block));
        }
    }
    blocks
}
