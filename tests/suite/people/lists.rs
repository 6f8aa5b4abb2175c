//! Lists that were made for something else, read with no database.

use proptest::prelude::*;
use sungkahan::internal::sheets::{
    DivisionNames, Doubt, List, ListChoices, Purpose, Skip, read_file, read_pasted,
};

use crate::support::seeded;

fn purpose(of_teams: bool) -> Purpose {
    Purpose { of_teams, divisions: DivisionNames::new(["Open"], 0), this_year: 2027 }
}

fn read(text: &str) -> List {
    List::read(
        &read_file(text.as_bytes(), None).unwrap()[0],
        &purpose(false),
        &ListChoices::default(),
    )
}

fn pasted(text: &str, comma: bool) -> List {
    List::read(&read_pasted(text, comma, false).unwrap(), &purpose(false), &ListChoices::default())
}

/// Each as "name/delegation".
fn people(list: &List) -> Vec<String> {
    assert_eq!(list.doubt(), None);
    assert!(list.rows.iter().all(|row| !row.is_doubtful && !row.overflows));
    list.rows
        .iter()
        .map(|row| format!("{}/{}", row.name, row.delegation).trim_end_matches('/').to_owned())
        .collect()
}

#[test]
fn what_is_no_person_is_skipped_wherever_it_stands() {
    let head = "No.,Name,Sex,School\n1,Ana Uy,F,Toril ES\n2,Ben Go,M,Gitna HS\n";
    let plain = "Name,School\nAna Uy,Toril ES\nBen Go,Gitna HS\n";
    for rest in [
        "TOTAL,2",
        "Total number of players: 2",
        "Male: 1,Female: 1",
        "BYE\nTBA\n(bye)\nBye 2",
        "Prepared by:\nGuro Gawagawa\nClass Adviser\nToril ES",
        "Prepared by: Guro Gawagawa\n\nNoted by:,\nMaestra Likha,Toril ES",
        "\nGuro Gawagawa\nAdviser",
        "\n____________\nSignature over printed name",
        "Coach: Guro Gawagawa",
        "Guro Gawagawa (Coach)",
        "COACHES\nGuro Gawagawa",
        "Legend:\nTransferred out\nDropped",
        "T/O = Transferred out",
        "Note: bring your own board",
        "Please bring a copy of the birth certificate of each player.",
        "*** nothing follows ***",
        "I hereby certify that the above are enrolled",
    ] {
        assert_eq!(
            people(&read(&format!("{plain}{rest}"))),
            ["Ana Uy/Toril ES", "Ben Go/Gitna HS"],
            "{rest}"
        );
        let shifted: String = rest.lines().map(|line| format!(",{line}\n")).collect();
        assert_eq!(
            people(&read(&format!("{head}{shifted}"))),
            ["Ana Uy/Toril ES", "Ben Go/Gitna HS"],
            "{rest}"
        );
    }
    let list = read(&format!(
        "Entry form\n{head}3,,,Toril ES\n4,TBA\n,GIRLS\n2,<=== TOTAL\nIndicator,Code,Required information"
    ));
    let reasons: Vec<_> = list.skipped.iter().map(|one| (one.row, one.why)).collect();
    assert_eq!(
        reasons,
        [
            (1, Skip::Title),
            (5, Skip::Empty),
            (6, Skip::Placeholder),
            (7, Skip::Section),
            (8, Skip::Total),
            (9, Skip::Note)
        ]
    );
}

#[test]
fn a_letterhead_and_the_labels_of_a_class_list_are_no_entrants() {
    let head = "Republic of the Philippines\nDepartment of Education\nRegion XI\nToril District\n";
    for text in [
        format!("{head}Ana Uy\nBen Go"),
        format!("{head}Schools Division of Davao City\nName,Grade\nAna Uy,5\n\n{head}Name,Grade\nBen Go,5"),
        "Palaro 2027\n1. Ana Uy\n2. Ben Go".into(),
        "Sungka Tournament 2027\nBuwan ng Wika\nAna Uy\nBen Go".into(),
        "Venue: Gitna Central School\nName,Grade\nAna Uy,5\nBen Go,6".into(),
        "Name\nVI-Rizal\nAna Uy\nSection Mabini\nReserves\nBen Go\nx-x-x-x\nabsent\nWinner of Game 1".into(),
        "Name,Grade\nCOACHES\nGuro Likha,5\nPLAYERS\nAna Uy,5\nBen Go,5\nCoaches\nGuro Haka,6".into(),
        "No.,Name,Score\n,HIGHEST POSSIBLE SCORE,20\n1,Ana Uy,15\n2,Ben Go,9\n3,0\n4,0".into(),
        "No.,LEARNER'S NAME,Date\nNo.,LEARNER'S NAME,1,2\nNo.,LEARNER'S NAME,M,T\n1,Ana Uy\n2,Ben Go".into(),
        "Mga Kalahok,Baitang\nAna Uy,5\nBen Go,5\nSubmit on or before Friday".into(),
        "Name,First name\nUy,Ana\nGo,Ben".into(),
"Name,Remarks\nGIRLS,one so far\nAna Uy\nBOYS,see the coach\nBen Go".into(),
    ] {
        assert_eq!(people(&read(&text)), ["Ana Uy", "Ben Go"], "{text}");
    }
    assert_eq!(people(&read("1. Uy, Ana G.\n2. Go, Ben")), ["Uy, Ana G.", "Go, Ben"]);
    assert_eq!(people(&read("Name\nP1\nU1\nG2")), ["P1", "U1", "G2"]);
}

#[test]
fn a_school_reaches_only_the_rows_that_it_is_meant_for() {
    for text in [
        "Timestamp,Name,School\n1/2/2027 9:00,Ana Uy,Toril ES\n1/2/2027 9:01,Ben Go,\n1/2/2027 9:02,Cita Li,Gitna Central\n1/2/2027 9:03,Dan Sy,",
        "School: Toril ES   District: Toril\nName,Grade\nAna Uy,5\n\nSchool: ____\nName,Grade\nBen Go,5\n\n\
         Gitna Central\nEntry Form\nName,Grade\nCita Li,5\nSchool: N/A\nDan Sy,5",
    ] {
        assert_eq!(
            people(&read(text)),
            ["Ana Uy/Toril ES", "Ben Go", "Cita Li/Gitna Central", "Dan Sy"],
            "{text}"
        );
    }
    let long = read(&format!("School: {}\nName,Grade\nAna Uy,5", "n".repeat(1 << 20)));
    assert_eq!(long.rows[0].delegation.len(), 250);
}

#[test]
fn a_second_column_of_people_or_a_bare_word_over_pupils_is_asked_about() {
    for text in [
        "Ana Uy,Ben Go\nCita Li,Dan Sy\nEva Ong,Fe Tan",
        "1,Ana Uy,3,Ben Go\n2,Cita Li,4,Dan Sy",
        "No.,BOYS,No.,GIRLS\n1,Ben Go,1,Ana Uy",
        "School,Name of Boy Player,Name of Girl Player\nToril ES,Ben Go,Ana Uy",
    ] {
        assert_eq!(read(text).doubt(), Some(Doubt::SeveralNames), "{text}");
    }
    assert_eq!(read("1. Uy, Ana\n2. Go, Ben").doubt(), Some(Doubt::SplitName));
    let classes = read("Name,School\nSampaguita\nAna Uy,Toril ES\nRosal\nBen Go,Toril ES");
    assert_eq!(
        classes.rows.iter().map(|row| row.is_doubtful).collect::<Vec<_>>(),
        [true, false, true, false]
    );
}

#[test]
fn people_who_look_like_something_else_are_kept() {
    for name in [
        "Boy",
        "Junior Santos",
        "Key Santos",
        "Teacher Cita",
        "Coach Ben",
        "Total Eclipse",
        "Mia Uy Gr. 5",
        "Karl Uy - Toril ES",
        "Karl Uy, Toril ES",
        "Sungka Kings",
    ] {
        assert_eq!(
            people(&pasted(&format!("Ana Uy\n{name}\nBen Go"), false)),
            ["Ana Uy", name, "Ben Go"]
        );
    }
    for entrants in [["Grade 4", "Grade 5"], ["Toril ES", "Gitna HS"], ["1", "2"]] {
        assert_eq!(people(&pasted(&entrants.join("\n"), false)), entrants);
    }
    let remarks = "Name,Remarks\nAna Uy,Approved by the coach\nBen Go,Total beginner";
    assert_eq!(people(&read(remarks)), ["Ana Uy", "Ben Go"]);
}

#[test]
fn a_school_that_is_written_once_belongs_to_its_pupils() {
    for file in [
        "Name\nMalayo ES\nAna Uy\nBen Go\nGitna High School\nCita Li\nDan Sy",
        "Malayo ES\nAna Uy\nBen Go\n\nGitna High School\nCita Li\nDan Sy",
        "No.,Name\nMalayo ES\n1,Ana Uy\n2,Ben Go\nGitna High School\n1,Cita Li\n2,Dan Sy",
        "School,Name\nMalayo ES,Ana Uy\n,Ben Go\nGitna High School,Cita Li\n,Dan Sy",
        "Name,School\nAna Uy,Malayo ES\nBen Go,\nCita Li,Gitna High School\nDan Sy,",
        "School,Name\nMalayo ES,\n,Ana Uy\n,Ben Go\nGitna High School,\n,Cita Li\n,Dan Sy",
        "School: Malayo ES\nName\nAna Uy\nBen Go\nSchool: Gitna High School\nName\nCita Li\nDan Sy",
        "Name of School:,Malayo ES\nNo.,Name\n1,Ana Uy\n2,Ben Go\nPrepared by:\nGuro Likha\n\nEntry form\n\
         Name of School:,Gitna High School\nName,Sex,Birthday\nCita Li,F,\nDan Sy,M,",
        "Name,School\nAna Uy,Malayo ES\nBen Go,-do-\nSubmitted by: Guro Likha\nSchool,Player\nGitna High School,Cita Li\nsame as above,Dan Sy",
    ] {
        let expected = [
            "Ana Uy/Malayo ES",
            "Ben Go/Malayo ES",
            "Cita Li/Gitna High School",
            "Dan Sy/Gitna High School",
        ];
        assert_eq!(people(&read(file)), expected, "{file}");
    }
    // Here a blank means none.
    assert_eq!(
        people(&read("Name,School\nAna Uy,Toril\nBen Go,\nCita Li,Toril")),
        ["Ana Uy/Toril", "Ben Go", "Cita Li/Toril"]
    );
    assert_eq!(
        people(&read("Name,Delegation\nAna Uy,Toril\nBen Go,\nCita Li,")),
        ["Ana Uy/Toril", "Ben Go", "Cita Li"]
    );
}

#[test]
fn the_names_and_the_schools_are_told_from_headings_that_could_be_them() {
    for file in [
        "Number of players,Player,School address,School\n1,Ana Uy,Km 12,Malayo ES\n1,Ben Go,Purok 3,Gitna HS",
        "School ID,School head,Student No.,Student name,School year,School name\n1,Guro Likha,7,Ana Uy,2026,Malayo ES\n2,Guro Haka,8,Ben Go,2026,Gitna HS",
        "Parent's name,Name of child,Institution\nIna Uy,Ana Uy,Malayo ES\nAma Go,Ben Go,Gitna HS",
        "Name,Remarks\nAna Uy,Malayo ES\nBen Go,Gitna HS",
        "Name,Where do you study?,Town\nAna Uy,Malayo ES,Davao\nBen Go,Gitna HS,Davao",
        "Coach,,Player,,School\nName,Phone,First name,Surname,\nGuro Likha,0900,Ana,Uy,Malayo ES\nGuro Haka,0901,Ben,Go,Gitna HS",
        "Malayo ES,Ana Uy\nGitna HS,Ben Go",
    ] {
        assert_eq!(people(&read(file)), ["Ana Uy/Malayo ES", "Ben Go/Gitna HS"], "{file}");
    }
}

#[test]
fn headings_that_are_not_known_are_asked_about_and_are_no_entrant() {
    for file in [
        "Bil.,Peserta,Pasukan\n1,Ana Uy,Malayo ES\n2,Ben Go,Gitna HS",
        "Sankashamei,Gakkou\nAna Uy,Malayo ES\nBen Go,Gitna HS",
        "Nama Lengkap,Asal Sekolah\nAna Uy,Malayo ES\nBen Go,Gitna HS",
        "Jina la mshiriki,Umri wake\nAna Uy,11\nBen Go,12",
        "No.,Osallistuja,School\n1,Ana Uy,Malayo ES\n2,Ben Go,Gitna HS",
        "Deelnemer\nAna Uy\nBen Go",
    ] {
        let list = read(file);
        assert_eq!(list.doubt(), Some(Doubt::UnknownHeadings { row: 1 }), "{file}");
        assert_eq!(
            list.rows.iter().map(|row| &row.name).collect::<Vec<_>>(),
            ["Ana Uy", "Ben Go"],
            "{file}"
        );
    }
    assert_eq!(read("BOYS,GIRLS\nBen Go,Ana Uy").doubt(), Some(Doubt::SeveralNames));
}

#[test]
fn a_pasted_list_loses_its_numbers_bullets_and_heading() {
    let list = pasted("Name:\r\n1. Ana\r\n\r\n2) Ben\n• Carla\n4 Dan\n5.\n- 3rd Man\n7 Up", false);
    assert_eq!(people(&list), ["Ana", "Ben", "Carla", "Dan", "3rd Man", "7 Up"]);
    let cells = "No.\tPlayer\tBarangay\n1\tAna\t76-A Bucana\t0917\n2\tBen\t\n\t\t";
    assert_eq!(people(&pasted(cells, false)), ["Ana/76-A Bucana", "Ben"]);
    assert_eq!(people(&pasted("Dela Cruz, Juan", false)), ["Dela Cruz, Juan"]);
    assert_eq!(people(&pasted("Dela Cruz, Juan, Toril", true)), ["Dela Cruz, Juan/Toril"]);
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn no_row_of_any_sheet_goes_unaccounted_for(
        rows in prop::collection::vec(prop::collection::vec(prop::sample::select(vec![
            "", "", "", "Name", "School", "Surname", "Team", "Sex", "Birthday", "Month", "Day", "Year", "Player 1",
            "Ana Uy", "Go", "Toril ES", "BOYS", "Grade 5", "1", "F", "03/04/2012", "Total", "Prepared by:", "Coach",
            "School: X", "Legend", "(ñ)", "-", "Open",
        ]), 1..5), 1..8),
        of_teams: bool,
    ) {
        let text: String = rows.iter().map(|row| row.join("\t") + "\n").collect();
        let sheets = read_file(text.as_bytes(), None).into_iter().flatten().chain(read_pasted(&text, true, of_teams));
        for sheet in sheets {
            let list = List::read(&sheet, &purpose(of_teams), &ListChoices::default());
            let is_told = |number| list.rows.iter().any(|row| row.row == number) || list.skipped.iter().any(|one| one.row == number);
            // Only the first headings, which can take two rows, are neither.
            prop_assert!(sheet.rows.iter().filter(|row| !is_told(row.number)).count() <= 2, "{}", text);
        }
    }
}
