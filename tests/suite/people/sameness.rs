use proptest::prelude::*;
use sungkahan::internal::people::Difference::*;
use sungkahan::internal::people::Sameness::*;
use sungkahan::internal::people::{
    DuplicateIndex, Identity, PrivateDetails, alike_pairs, compare, delegation,
};

use crate::support::seeded;

/// From "name/delegation/birth date".
fn who(text: &str) -> Identity {
    let parts: Vec<_> = text.split('/').chain([""; 2]).collect();
    Identity::new(
        parts[0],
        Some(parts[1]),
        &PrivateDetails { born_on: parts[2].parse().ok(), ..PrivateDetails::default() },
    )
}

#[test]
fn two_people_are_the_same_perhaps_or_different() {
    for (one, other, expected) in [
        ("Ana Uy/Toril/2012-04-13", "Ana Uy/Toril/2013-01-20", Different(BirthDates)),
        ("Lakan Paslit Jr./Toril", "Lakan Paslit Sr./Toril", Different(Names)),
        ("Ana B. Uy/Toril", "Ana C. Uy/Toril", Different(Names)),
        ("Ana Likha Uy/Toril", "Ana C. Uy/Toril", Different(Names)),
        ("José Peñaflor/Toril E.S.", "PENAFLOR, JOSE/Toril Elementary School", Same),
        ("Ma. Ana de la Cruz", "DELA CRUZ MARIA ANA", Same),
        ("Ana Uy/Toril/2012-04-13", "Ana Uy/Matina/2012-04-13", Same),
        ("Ana B. Uy/Toril", "Ana Uy/Toril", Perhaps),
        ("Lakan Paslit Jr./Toril", "Lakan Paslit/Toril", Perhaps),
        ("KUNWARI,DAKILA, LIKHA/Toril", "Dakila Kunwari/Toril", Perhaps),
        ("KUNWARI,DAKILA, LIKHA/Toril", "Dakila L. Kunwari/Toril", Perhaps),
        ("Ana Uy/Toril", "Ana Uy", Perhaps),
        ("Ana Uy/Toril", "Ana Uy/Matina", Different(Delegations)),
        ("Maria Peñaflor/Toril", "Maria Penaflar/Toril", Different(Spelling)),
        ("Ana Uy/Toril", "Ana Uy (2)/Toril", Different(Names)),
        ("Ana", "Ana Uy", Different(Names)),
        ("Contestant 1", "Contestant 2", Different(Names)),
        ("=1+1", "+1+1", Different(Names)),
    ] {
        assert_eq!(compare(&who(one), &who(other), false), expected, "{one} and {other}");
        assert_eq!(compare(&who(other), &who(one), false), expected, "{other} and {one}");
    }
    assert_eq!(compare(&who("Ana Uy"), &who("Ana Uy"), true), Different(HavePlayed));
}

#[test]
fn the_spellings_of_one_school_have_one_key() {
    let schools = [
        "Sto. Niño E.S.; Sto Nino ES; Santo Niño Elementary School; Sto.Niño E. S.; STO. NINO ELEM. SCHOOL; Sto Nino Elementary",
        "Sto. Niño Central Elementary School; Sto Nino CES; Sto. Nino Central E.S.",
        "Sto. Niño National High School; Sto. Nino NHS; Santo Nino Nat'l High School; Sto. Nino N.H.S.",
        "Sto. Niño HS; Sto Nino High School; Sto Nino High",
        "Sto. Niño; Brgy. Santo Nino; Barangay Sto. Niño",
        "Purok 1-1",
        "Purok 11",
    ];
    let keys = schools.map(|spellings| {
        let keys: Vec<_> =
            spellings.split("; ").map(|name| delegation::key(name).unwrap()).collect();
        assert!(keys.iter().all(|key| *key == keys[0]), "{keys:?}");
        keys[0].clone()
    });
    assert_eq!(std::collections::HashSet::from(keys).len(), schools.len());
    for nothing in ["N/A", "n.a.", "None", "WALA", "-", "—", "--", "#N/A", ""] {
        assert_eq!(delegation::key(nothing), None, "{nothing}");
    }
}

#[test]
fn one_is_found_among_thousands_of_namesakes() {
    let index: DuplicateIndex<_> =
        (0..3_000).map(|at| (who(&format!("Maria Santos/School {at}")), at)).collect();
    assert_eq!(index.find(&who("SANTOS, MARIA/School 2999")), [(Same, &2_999)]);
}

fn anyone() -> impl Strategy<Value = Identity> {
    let from = |all: &[&'static str]| prop::sample::select(all.to_vec());
    let name = (
        from(&["Anabel", "Anabal", "Ma. Anabel"]),
        from(&["", "B.", "Bugtong", "Cruz"]),
        from(&["Uy", "Likha"]),
        from(&["", "Jr."]),
    );
    (name, from(&["", "Toril", "Matina"]), from(&["", "2012-04-13", "2013-01-20"])).prop_map(
        |((given, middle, surname, suffix), school, born)| {
            who(&format!("{given} {middle} {surname} {suffix}/{school}/{born}"))
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_index_finds_what_comparing_every_pair_would(all in prop::collection::vec(anyone(), 0..25), one in anyone()) {
        let index: DuplicateIndex<_> = all.iter().cloned().zip(0..).collect();
        let mut expected: Vec<_> = (0..all.len()).map(|at| (compare(&one, &all[at], false), at)).collect();
        expected.retain(|(found, _)| found.could_be());
        expected.sort();
        prop_assert_eq!(index.find(&one).into_iter().map(|(found, &at)| (found, at)).collect::<Vec<_>>(), expected);
        let is_same = |one: usize, other: usize| compare(&all[one], &all[other], false) == Same;
        let pairs = (0..all.len()).flat_map(|other| (0..other).filter(move |&one| is_same(one, other)));
        prop_assert_eq!(alike_pairs(&all, usize::MAX, is_same).len(), pairs.count());
    }
}
