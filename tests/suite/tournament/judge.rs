//! The table of what happens to each kind of result.

use sungkahan::Outcome::{Draw, North, South};
use sungkahan::internal::game::{Capture, Owed, Rules};
use sungkahan::internal::tournament::Settings;
use sungkahan::internal::tournament::Status::{self, Counted, Flagged, Held};
use sungkahan::internal::tournament::judge::{Played, Refusal, judge};
use sungkahan::{Game, Outcome, Score, Unreadable};

use crate::support::{DECIDED, GAME, miscopied};

type Judgement = Result<(Status, Option<Outcome>, Option<Score>), Refusal>;

fn played(winner: Option<Outcome>, count: Option<Score>, record: &str) -> Played {
    Played {
        winner,
        count,
        partial: false,
        record: Some(record.to_owned()).filter(|text| !text.is_empty()),
    }
}

fn partial(winner: Option<Outcome>, count: Score, record: &str) -> Played {
    Played { partial: true, ..played(winner, Some(count), record) }
}

fn under(settings: &Settings, played: &Played) -> Judgement {
    let judged = judge(played, settings, settings.rules.set_up(), Owed::default())?;
    Ok((judged.status, judged.report.outcome, judged.report.score))
}

#[track_caller]
fn check(played: Played, expected: Judgement) {
    assert_eq!(under(&Settings::default(), &played), expected);
}

#[test]
fn a_proof_counts() {
    check(played(None, None, GAME), Ok((Counted, Some(South), Some([60, 38]))));
    check(played(Some(South), Some([60, 38]), GAME), Ok((Counted, Some(South), Some([60, 38]))));
    check(played(None, None, DECIDED), Ok((Counted, Some(South), None)));
    check(played(None, Some([70, 28]), DECIDED), Ok((Counted, Some(South), Some([70, 28]))));
    check(partial(None, [54, 0], DECIDED), Ok((Counted, Some(South), None)));
}

#[test]
fn an_officials_word_counts() {
    check(played(Some(North), None, ""), Ok((Counted, Some(North), None)));
    check(played(None, Some([49, 49]), ""), Ok((Counted, Some(Draw), Some([49, 49]))));
    check(played(Some(North), None, "S5 N1"), Ok((Counted, Some(North), None)));
    check(played(None, None, "S5 N1 40-58"), Ok((Counted, Some(North), Some([40, 58]))));
}

#[test]
fn a_faulty_record_with_a_result_is_flagged() {
    check(played(Some(North), None, &miscopied()), Ok((Flagged, Some(North), None)));
    check(played(None, Some([61, 37]), GAME), Ok((Flagged, Some(South), Some([61, 37]))));
    check(played(None, Some([50, 48]), DECIDED), Ok((Flagged, Some(South), Some([50, 48]))));
}

#[test]
fn a_record_that_proves_another_outcome_or_stands_alone_is_held() {
    check(played(Some(North), None, GAME), Ok((Held, Some(North), None)));
    check(played(None, Some([49, 49]), DECIDED), Ok((Held, Some(Draw), Some([49, 49]))));
    check(played(None, None, &miscopied()), Ok((Held, None, None)));
    check(played(None, None, &format!("{GAME} 61-37")), Ok((Held, Some(South), Some([61, 37]))));
    check(
        played(None, None, &format!("[Result \"60000-60000\"] {GAME}")),
        Ok((Held, Some(Draw), None)),
    );
}

#[test]
fn a_partial_count_needs_an_arbiter_only_if_the_rest_could_matter() {
    check(played(None, Some([50, 47]), ""), Err(Refusal::CountUnder { total: 97, expected: 98 }));
    check(partial(None, [50, 47], ""), Ok((Counted, Some(South), Some([50, 47]))));
    check(partial(None, [49, 48], ""), Ok((Held, None, Some([49, 48]))));
    check(partial(Some(North), [40, 30], ""), Ok((Held, Some(North), Some([40, 30]))));
    check(partial(None, [60, 39], ""), Err(Refusal::CountOver { total: 99, expected: 98 }));
}

#[test]
fn contradictions_and_empty_entries_are_refused() {
    check(played(None, None, ""), Err(Refusal::NothingEntered));
    check(played(None, None, "S5 N1"), Err(Refusal::UnfinishedWithoutResult));
    check(played(Some(North), Some([58, 40]), ""), Err(Refusal::WinnerAgainstCount));
    check(played(Some(Draw), Some([58, 40]), ""), Err(Refusal::WinnerAgainstCount));
    let tagged = format!("[Result \"60-38\"] {GAME}");
    for sent in [played(Some(North), None, &tagged), played(None, Some([61, 37]), &tagged)] {
        check(sent, Err(Refusal::AgainstResultTag(sungkahan::Claim::Count([60, 38]))));
    }
}

#[test]
fn a_strict_division_holds_all_but_whole_proofs() {
    let strict = Settings { strict: true, ..Settings::default() };
    let status = |played| under(&strict, &played).unwrap().0;
    let ending = "[Position \"0,0,0,0,0,0,1/57 0,0,0,0,0,0,0/40\"] S7";
    assert_eq!(status(played(None, None, GAME)), Counted);
    assert_eq!(status(played(None, None, DECIDED)), Counted);
    assert_eq!(status(played(None, None, ending)), Counted, "a raced opening is no late gap");
    assert_eq!(status(played(None, None, &format!("S5 {ending}"))), Held);
    assert_eq!(status(played(Some(South), None, "")), Held);
    assert_eq!(status(played(Some(South), None, &miscopied())), Held);
}

#[test]
fn the_divisions_rules_apply_where_a_tag_is_absent() {
    let with = |rules| Settings { rules, ..Settings::default() };
    let opposite = with(Rules { capture: Capture::OppositeOnly, ..Rules::default() });
    assert_eq!(under(&opposite, &played(None, None, GAME)), Ok((Held, None, None)));
    let Err(Refusal::Unreadable(error)) =
        under(&opposite, &played(None, None, "[Capture \"standard\"] S5"))
    else {
        panic!("a contradicting tag was accepted");
    };
    assert_eq!(
        error.reason,
        Unreadable::Contradicts { tag: "Capture", expected: "opposite-only".into() }
    );

    let katra = with(Rules { game: Game::KatraBoaoaka, ..Rules::default() });
    assert_eq!(
        under(&katra, &played(None, None, "Nf8cw Sf5ccw Nb3 Sb1")),
        Ok((Counted, Some(South), Some([64, 0])))
    );
    assert_eq!(
        under(&katra, &played(None, Some([58, 40]), "")),
        Err(Refusal::CountOver { total: 98, expected: 64 })
    );
}
