use proptest::prelude::*;
use sungkahan::internal::people::category::is_for_children;
use sungkahan::internal::people::{
    Limits, NameOrder, NameParts, Naming, is_respelling, parts_in_list, words,
};

use crate::support::seeded;

fn public(name: &str) -> String {
    Naming::default().public(name).text
}

fn in_list(names: &[&str], stated: Option<NameOrder>) -> Vec<String> {
    let parts = parts_in_list(names, stated).into_iter().zip(names);
    parts.map(|(parts, name)| Naming { parts, public_name: None }.public(name).text).collect()
}

#[test]
fn a_public_name_is_one_given_name_and_an_initial() {
    for (names, expected) in [
        (
            "Mutya Salawikain; SALAWIKAIN, MUTYA; Salawikain Mutya C.; mutya salawikain; MUTYA C. SALAWIKAIN",
            "Mutya S.",
        ),
        (
            "KUNWARI,DAKILA, LIKHA; Dakila Likha Kunwari; KUNWARI, DAKILA LIKHA; KUNWARI DAKILA L",
            "Dakila K.",
        ),
        (
            "Ma Luisa Huwaran; Ma. Luisa Huwaran; HUWARAN, MA. LUISA; MA.LUISA HUWARAN; Huwaran Ma. Luisa C.",
            "Ma. Luisa H.",
        ),
        ("Maria Clara Huwaran; Huwaran, Maria Clara", "Maria Clara H."),
        (
            "Huwaran Maria C.; Maria Huwaran; Maria C. Huwaran; HUWARAN,MARIA, LIKHA; Maria Huwaran (2); Maria H.",
            "Maria H.",
        ),
        (
            "Maria Huwaran Gr. 5; Maria Huwaran Toril ES; Maria (Inday) Huwaran; Maria \"Inday\" Huwaran",
            "Maria H.",
        ),
        (
            "Lakan Paslit Jr.; Paslit Jr., Lakan; Paslit, Lakan Jr.; Lakan Paslit, Jr.; PASLIT JR. LAKAN",
            "Lakan P.",
        ),
        (
            "Sinag dela Alamat; Dela Alamat, Sinag; DELA ALAMAT SINAG P.; Dela Alamat Sinag; SINAG DE LA ALAMAT",
            "Sinag D.",
        ),
        (
            "Mia Bugtong Gr. 5; Mia Bugtong (Grade 5); Mia Bugtong - Grade 5; Mia Bugtong, Grade V; Mia Bugtong G5",
            "Mia B.",
        ),
        (
            "Mia Bugtong 5-Rosal; 1. Mia Bugtong; Mia Bugtong/Toril; Mia_Bugtong; mia.bugtong@example.org",
            "Mia B.",
        ),
        ("Karl Bugtong, Toril ES; Karl Bugtong, Toril E.S.; Karl Bugtong, Brgy. Toril", "Karl B."),
        ("MARY-ANN Ñ. ÑAÑEZ", "Mary-Ann Ñ."),
        ("Tala", "Tala"),
        ("Player 12", "Player 12"),
    ] {
        for name in names.split("; ") {
            let proposed = Naming::default().public(name);
            assert_eq!((&*proposed.text, proposed.is_in_doubt), (expected, false), "{name}");
        }
    }
}

#[test]
fn a_name_whose_order_is_in_doubt_shows_only_initials() {
    for (name, expected) in [
        ("BUGTONG JUAN", "B. J."),
        ("JUAN BUGTONG JR.", "J. B."),
        ("RAKOTO Soa", "R. S."),
        ("Juan Bugtong V", "J. B."),
        ("Huwaran Ma. Luisa", "H. M."),
        ("Karl Bugtong, Toril", "K. B."),
    ] {
        let proposed = Naming::default().public(name);
        assert_eq!((&*proposed.text, proposed.is_in_doubt), (expected, true), "{name}");
    }
}

#[test]
fn a_lists_heading_or_its_other_names_settle_the_order() {
    assert_eq!(
        in_list(&["BUGTONG JUAN", "Haka"], Some(NameOrder::SurnameFirst)),
        ["Juan B.", "H."]
    );
    assert_eq!(in_list(&["JUAN BUGTONG"], Some(NameOrder::GivenFirst)), ["Juan B."]);
    assert_eq!(in_list(&["BUGTONG JUAN", "HAKA, TALA"], None), ["Juan B.", "Tala H."]);
    assert_eq!(
        in_list(&["BUGTONG JUAN", "LIKHA ANA", "HAKA TALA C."], None),
        ["Juan B.", "Ana L.", "Tala H."]
    );
    assert_eq!(in_list(&["JUAN BUGTONG", "TALA C. HAKA"], None), ["Juan B.", "Tala H."]);
    assert_eq!(in_list(&["Bugtong Juan", "Haka Tala C."], None), ["Juan B.", "Tala H."]);
    assert_eq!(in_list(&["RAKOTO Soa", "OHATRA Vola"], None), ["Soa R.", "Vola O."]);
    // One odd row must not turn the rest round, nor the rest one that was added later.
    assert_eq!(
        in_list(&["JUAN BUGTONG", "ANA LIKHA", "HAKA, TALA"], None),
        ["J. B.", "A. L.", "Tala H."]
    );
    assert_eq!(
        in_list(&["Juan Bugtong", "Ana Likha", "Haka, Tala"], None),
        ["Juan B.", "Ana L.", "Tala H."]
    );
    assert_eq!(
        in_list(&["Likha, Ana", "Haka, Tala", "Juan Bugtong"], None),
        ["Ana L.", "Tala H.", "J. B."]
    );
}

#[test]
fn the_parts_of_a_name_follow_its_corrections() {
    let parts = Some(NameParts::Known { given: "Juan".into(), surname: "Bugtng".into() });
    let after = |name| {
        Naming { parts: parts.clone(), public_name: None }
            .after_change("Bugtng Juan", name)
            .public(name)
            .text
    };
    assert_eq!(
        ["Bugtong Juan", "Juan Bugtong", "Bugtng Juann"].map(after),
        ["Juan B.", "Juan B.", "Juann B."]
    );
    assert_eq!(["Bugtong Juann", "Tala Haka"].map(after), ["B. J.", "Tala H."]);
}

#[test]
fn a_slip_is_a_respelling_and_another_name_is_not() {
    for (old, new) in [
        ("Ana Alamt", "Ana Alamat"),
        ("Ana", "Anna"),
        ("Uy, Ana", "Ana B. Uy"),
        ("Nino Pena", "Niño Peña"),
    ] {
        assert!(is_respelling(old, new), "{new}");
    }
    for (old, new) in [
        ("Ana Alamat", "Ben Alamat"),
        ("Player 1", "Player 3"),
        ("Team A", "Team B"),
        ("Jo Uy Jr.", "Jo Uy Sr."),
    ] {
        assert!(!is_respelling(old, new), "{new}");
    }
}

#[test]
fn a_search_ignores_accents_case_and_order() {
    let finds = |search| words::is_found(&words::sought(search), "José dela Cruz-Peñaflor O'Brien");
    assert!(
        ["jose penaflor", "PENAFLOR, josé", "pen jo", "delacruz", "obrien", ""]
            .into_iter()
            .all(finds)
    );
    assert!(!["josefa", "jose santos", "flor"].into_iter().any(finds));
}

#[test]
fn a_divisions_name_or_age_limit_says_that_it_is_for_children() {
    let says = |name| is_for_children(name, &Limits::default());
    for name in "Under 12; U15; U-18 Girls; 12 and under; Grade 5; Gr. VI; Elementary; Juniors; High School; Ages 7-12".split("; ") {
        assert!(says(name), "{name}");
    }
    for name in ["Open", "Women", "Under 21", "Seniors", "Ages 12 and over", "Group 5"] {
        assert!(!says(name), "{name}");
    }
    let aged = |most| is_for_children("Open", &Limits { max_age: Some(most), ..Limits::default() });
    assert_eq!([17, 18].map(aged), [true, false]);
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn any_text_has_a_public_name(text in "[ ,.()\"'’/:_0-9a-cJMrVñ李-]{0,24}", order in 0..3) {
        let stated = [None, Some(NameOrder::GivenFirst), Some(NameOrder::SurnameFirst)][order as usize];
        prop_assert!(!in_list(&[&text, "HAKA, TALA"], stated)[0].is_empty());
        prop_assert!(is_respelling(&text, &text));
    }

    #[test]
    fn the_surname_is_in_no_usual_spellings_public_name(
        shape in prop::sample::select(vec![
            "{g} {s}", "{g} C. {s}", "{s}, {g}", "{s},{g}, Likha", "{s} {g} C.", "{g} dela {s}", "{s} Jr., {g}",
        ]),
        given in prop::sample::select(vec!["Tala", "Maria", "Ma. Luisa", "Ana Liza", "Mary-Ann"]),
        after in prop::sample::select(vec!["", " Jr.", " Gr. 5", " (2)", ", Toril ES", " - Rosal", " 12"]),
        in_capitals: bool,
    ) {
        let name = shape.replace("{g}", given).replace("{s}", "Salawikain") + after;
        let name = if in_capitals { name.to_uppercase() } else { name };
        prop_assert!(!public(&name).to_lowercase().contains("alawik"), "{} is {}", name, public(&name));
    }
}

#[test]
fn a_word_that_may_be_the_surname_is_never_shown_alone() {
    let names =
        ["Kunwari; Dakila", "Kunwari - Likha", "KUNWARI J.", "Kunwari.Dakila", "Tala - Toril ES"];
    assert_eq!(names.map(public), ["K.", "K.", "K. J.", "K. D.", "Tala"]);
    assert_eq!(
        in_list(&["Paslit Juan", "Haka Tala", "Uy, Ana", "Go, Ben"], None),
        ["P. J.", "H. T.", "Ana U.", "Ben G."]
    );
    let parts = Some(NameParts::Known { given: "Juan".into(), surname: "Paslit".into() });
    let changed = Naming { parts, public_name: None }.after_change("Paslit Juan", "Paslit Juancho");
    assert_eq!(changed.public("Paslit Juancho").text, "Juancho P.");
}
