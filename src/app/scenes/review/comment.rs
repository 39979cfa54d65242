//! What is written under the graph, and what a screen reader is told, at each position.

use crate::app::reel::Reel;
use crate::bot::review::Findings;
use crate::words::{append_sentence, blitz, review as words};

pub fn shown(reel: &Reel, findings: &Findings) -> String {
    match (findings.verdicts.get(reel.turn()), findings.summary) {
        (Some(verdict), _) => words::comment(reel.turn() + 1, verdict),
        (None, Some(summary)) => {
            let mut comment = words::luck(findings.measure, summary.luck);
            if reel.recorded().blitz().is_some() {
                append_sentence(&mut comment, blitz::REVIEW_LEAVES_OUT.text());
            }
            comment
        }
        (None, None) => words::reviewing((findings.verdicts.len() + 1).min(reel.moves()), reel.moves()),
    }
}

pub fn spoken(reel: &Reel, findings: &Findings) -> String {
    let mut speech = String::new();
    let verdict = findings.verdicts.get(reel.turn());
    if let (None, Some(summary)) = (verdict, findings.summary) {
        append_sentence(&mut speech, &words::say_accuracy(summary.accuracy));
        append_sentence(&mut speech, &words::say_faults(&findings.verdicts));
    }
    append_sentence(&mut speech, &shown(reel, findings));
    append_sentence(&mut speech, &verdict.map(words::say_moves).unwrap_or_default());
    speech
}
