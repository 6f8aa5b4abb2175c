//! Lists that were made for something else, through the API and the pages.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::{Value, json};

use crate::support::{Division, Person, Reply, World, workbook};

fn table_match(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/lists/{name}")).unwrap()
}

async fn preview(admin: &Person, division: &Division, file: impl AsRef<[u8]>) -> Reply {
    let token = admin.browser.token().await;
    admin
        .browser
        .upload(&division.at_desk("import/file"), &[("token", &token)], file.as_ref())
        .await
        .is(200)
}

/// One press of "Register them", after these answers.
async fn register(
    admin: &Person,
    division: &Division,
    page: &Reply,
    answers: &[(&str, &str)],
) -> Reply {
    admin
        .browser
        .send(page, &division.at_desk("import"), &[answers, &[("register", "yes")]].concat())
        .await
}

#[tokio::test]
async fn each_sample_gives_its_entrants() {
    let (world, admin) = World::start().await;
    let cases: Value = serde_json::from_slice(&table_match("expected.json")).unwrap();
    for (file, case) in cases.as_object().unwrap() {
        let boards = case["boards"].as_u64().unwrap_or(1);
        let mut divisions = vec![("Open", admin.division(0, json!({"boards": boards})).await)];
        for name in case["divisions"].as_array().into_iter().flatten().skip(1) {
            divisions.push((
                name.as_str().unwrap(),
                divisions[0].1.sibling(json!({"name": name})).await,
            ));
        }
        let open = &divisions[0].1;
        if file == "unknown-headings.csv" {
            open.import(table_match(file), "").await.is(422).says("Row 1 looks like headings");
        }
        register(&admin, open, &preview(&admin, open, table_match(file)).await, &[]).await.is(303);
        for (name, division) in &divisions {
            let found = division.api.list(&division.path("entrants")).await;
            let found: Vec<_> =
                found.iter().map(|one| json!([name, one["name"], one["delegation"]])).collect();
            let expected =
                case["entrants"].as_array().unwrap().iter().filter(|one| one[0] == *name);
            assert_eq!(found, expected.cloned().collect::<Vec<_>>(), "{file}");
        }
        if file != "unknown-headings.csv" {
            assert_eq!(
                open.import(table_match(file), "").await.is(200).json()["added"],
                0,
                "{file}"
            );
        }
        world.audit(open).await;
    }
}

#[tokio::test]
async fn a_register_reads_the_same_in_every_kind_of_workbook() {
    let (world, admin) = World::start().await;
    let mut lists = Vec::new();
    for kind in ["xlsx", "xls", "ods"] {
        let division = admin.division(0, json!({"youth": true})).await;
        division.import(table_match(&format!("saved/class.{kind}")), "").await.is(201);
        assert_eq!(
            division.by(&world.public()).roll().await,
            ["Bagwis H./Malayo & Gitna ES", "Niño K./Malayo & Gitna ES", "Amihan I./Hilaga ES"]
        );
        lists.push(division.exported(&admin.browser).await);
    }
    assert!(
        lists[0].contains("\"2012-03-04\",\"Male\"") && lists.iter().all(|list| *list == lists[0]),
        "{lists:?}"
    );
}

#[tokio::test]
async fn a_small_workbook_that_would_fill_the_memory_is_refused() {
    let (_world, admin) = World::start().await;
    let division = admin.division(0, json!({})).await;
    division
        .import(table_match("saved/far-corner.xls"), "")
        .await
        .is(422)
        .says("at most 200 columns");
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
    let content = r#"<office:spreadsheet><table:table table:name="A"><table:table-row table:number-rows-repeated="4000000000">
        <table:table-cell table:number-columns-repeated="9"><text:p>Ana</text:p></table:table-cell>"#;
    std::io::Write::write_all(&mut zip, content.as_bytes()).unwrap();
    division
        .import(zip.finish().unwrap().into_inner(), "")
        .await
        .is(422)
        .says("at most 20000 rows");
}

#[tokio::test]
async fn birth_dates_are_read_from_three_columns_and_from_the_1904_calendar() {
    let (_world, admin) = World::start().await;
    for file in [
        "Name,Birth Month,Birth Day,Birth Year\nAna Uy,3,4,2012".into(),
        "Name,Year,DD,MM,YYYY\nAna Uy,5,04,03,12".into(),
        "Name,Date of birth,,\n,Month,Day,Year\nAna Uy,March,4,2012".into(),
        "Name,Birthday (mm/dd/yyyy),,\nAna Uy,3,4,2012".into(),
        table_match("saved/from-1904.xlsx"),
    ] {
        let division = admin.division(0, json!({})).await;
        division.import(&file, "").await.is(201);
        let list = division.exported(&admin.browser).await;
        assert_eq!(list.matches("2012-03-04").count(), division.roll().await.len(), "{list}");
    }
}

#[tokio::test]
async fn dates_that_a_spreadsheet_may_have_swapped_are_asked_about() {
    let (_world, admin) = World::start().await;
    let file = |day| {
        let mut book = Workbook::new();
        let sheet = book.add_worksheet().write_column(0, 0, ["Name", "Ana Uy", "Ben Go"]).unwrap();
        sheet.write_column(0, 1, ["Birthday", "25/04/2012"]).unwrap();
        let date = ExcelDateTime::from_ymd(2012, 3, day).unwrap();
        sheet.write_with_format(2, 1, &date, &Format::new().set_num_format("m/d/yyyy")).unwrap();
        book.save_to_buffer().unwrap()
    };
    admin.division(0, json!({})).await.import(file(4), "").await.is(422).says("may have swapped");
    for (day, query, born) in [
        (4, "?dates=day-first", "2012-04-03"),
        (4, "?dates=month-first", "2012-03-04"),
        (14, "", "2012-03-14"),
    ] {
        let division = admin.division(0, json!({})).await;
        division.import(file(day), query).await.is(201);
        let list = division.exported(&admin.browser).await;
        assert!(list.contains(born) && list.contains("2012-04-25"), "{list}");
    }
}

#[tokio::test]
async fn sections_and_sheets_go_to_the_divisions_that_they_name() {
    let (_world, admin) = World::start().await;
    for file in [
        "Name\nGRADE 5\nBOYS\nBen Go\nGIRLS\nAna Uy\nOpen\nCita Li".into(),
        "Name,Grade,Sex\nBen Go,5,M\nAna Uy,V,F\nCita Li,,F".into(),
        workbook(&[
            ("Read me", "Fill in each sheet"),
            ("Gr 5 Boys", "Name\nBen Go"),
            ("G5 girls", "Ana Uy"),
            ("Open", "Name\nCita Li"),
        ]),
    ] {
        let open = admin.division(0, json!({})).await;
        let boys = open.sibling(json!({"name": "Grade 5 Boys"})).await;
        let girls = open.sibling(json!({"name": "Grade 5 Girls"})).await;
        open.import(&file, "").await.is(201);
        assert_eq!(
            [open.roll().await, boys.roll().await, girls.roll().await],
            [["Cita Li"], ["Ben Go"], ["Ana Uy"]]
        );
        assert!(girls.exported(&admin.browser).await.contains("Female"));
    }
    // A class's girls do not join the women.
    let class = admin.division(0, json!({"name": "Grade 5"})).await;
    let women = class.sibling(json!({"name": "Women"})).await;
    class.import("Name\nMALE\nBen Go\nFEMALE\nAna Uy", "").await.is(201);
    assert_eq!(class.roll().await, ["Ben Go", "Ana Uy"]);

    let file = workbook(&[
        ("Rosal", "Name\nCita Li"),
        ("Staff", "Name\nGuro Likha"),
        ("Visitors", "Name\nDan Sy"),
    ]);
    let page = preview(&admin, &class, &file).await.says("Say where each goes");
    let changed =
        register(&admin, &class, &page, &[("sheet-1", &women.id.to_string()), ("sheet-2", "")])
            .await
            .is(409);
    register(&admin, &class, &changed.says("Check it below"), &[]).await.is(303);
    assert_eq!((class.roll().await.len(), women.roll().await), (3, vec!["Guro Likha".into()]));
    assert_eq!(class.import(&file, "?sheet=*").await.is(201).json()["added"], 2);
}

#[tokio::test]
async fn the_preview_takes_every_answer_about_a_row_in_one_press() {
    let (world, admin) = World::start().await;
    let limits = json!({"max_age": 11, "age_on": "2026-08-01"});
    let division = admin
        .division(0, json!({"youth": true, "limits": limits}))
        .await
        .with(&["Ana Uy/Toril", "Ben Go/Toril"])
        .await;
    let file = "Name,School,Born\nAna B. Uy,Toril,\nBen Go,,\nCita Li,Toril,2010-04-13\nDan Sy,Toril,soon\nEva Haka,Toril,\n\
                BUGTONG JUAN,Toril,\nBye,Toril,\nFe Likha,Toril,\nFe Likha,Toril,\nTotal,9";
    let page = preview(&admin, &division, file)
        .await
        .says("may be Ana Uy (Toril), who is registered")
        .says("Cita Li is outside");
    let page =
        page.says("Row 8: Bye Toril A bye").says("Row 11: Total 9 A total").says("only initials");
    let answers = [
        ("row-0-2", "same"),
        ("row-0-3", "another"),
        ("exception", "In Grade 5"),
        ("row-0-5", "leave"),
        ("row-0-6", "leave"),
        ("public-0-7", "Juan B."),
        ("row-0-8", "keep"),
        ("row-0-10", "another"),
    ];
    let expected = [
        "Ana U./Toril",
        "Ben G./Toril",
        "Ben G.",
        "Cita L./Toril",
        "Juan B./Toril",
        "Bye/Toril",
        "Fe L./Toril",
        "Fe L. (2)/Toril",
    ];
    for _tap in 0..2 {
        register(&admin, &division, &page, &answers).await.is(303);
        assert_eq!(division.by(&world.public()).roll().await, expected);
    }
    admin
        .browser
        .get(&division.at_desk("entrants"))
        .await
        .says("Exception")
        .omits("registered twice");
    world.audit(&division).await;
}

#[tokio::test]
async fn a_team_stays_whole_without_its_bad_first_row() {
    let (_world, admin) = World::start().await;
    let teams = admin.division(0, json!({"boards": 2})).await;
    let file = "Team,School,Name,Born\nStars,Toril,Ana Uy,soon\n,,Ben Go,\n,,Cita Li,\nSuns,Matina,Dan Sy,\n,,Eva Haka,\nMix,Toril,Fe Li,\nMix,Matina,Gil Uy,";
    let page = preview(&admin, &teams, file).await.says("One row needs").says("Ana Uy, Stars");
    let leave_suns = page.field("row-0-5");
    register(&admin, &teams, &page, &[("row-0-2", "leave"), ("row-0-5", &leave_suns)])
        .await
        .is(303);
    assert_eq!(teams.roll().await, ["Stars/Toril//Ben Go/Cita Li", "Mix/Toril//Fe Li/Gil Uy"]);
}

#[tokio::test]
async fn a_list_of_pupils_makes_a_team_of_each_school_and_none_of_a_child() {
    let (world, admin) = World::start().await;
    let teams = admin.division(0, json!({"boards": 2, "youth": true})).await;
    teams.import("Surname,First name,School\nUy,Ana,Toril ES\nGo,Ben,Toril ES", "").await.is(201);
    assert_eq!(teams.by(&world.public()).roll().await, ["Toril ES/Toril ES//Ana U./Ben G."]);
}

#[tokio::test]
async fn a_quick_bracket_reads_a_list_as_an_import_does() {
    let (world, admin) = World::start().await;
    let quick = async |names: &str, answer: (&str, &str)| {
        admin
            .browser
            .post("/desk/quick", &[("name", "Cup"), ("names", names), ("youth", "yes"), answer])
            .await
    };
    let (apart, headed) =
        ("Dela Alamat\tSinag\nHaka\tTala Luz", "Kalahukan\nSinag dela Alamat\nTala Haka");
    quick(apart, ("", ""))
        .await
        .is(422)
        .says("Surname, then first name")
        .has_markup("Haka\tTala Luz</textarea>");
    quick(headed, ("", "")).await.is(422).says("Line 1 looks like a heading");
    for (id, (names, answer)) in (1..).zip([
        ("BOYS\n1. Sinag dela Alamat\n2. BYE\nGIRLS\n1. Tala Haka\nTotal: 2", ("", "")),
        ("Surname\tFirst name\nDela Alamat\tSinag\nHaka\tTala Luz", ("", "")),
        (apart, ("two_columns", "surname-first")),
        (headed, ("first_line", "headings")),
    ]) {
        let made = quick(names, answer).await.is(303);
        let page = admin.browser.open(made.header("location")).await;
        assert_eq!(page.text().contains("Not taken for names: “BOYS”, “2. BYE”"), id == 1);
        let entrants = world.public().list(&format!("/divisions/{id}/entrants")).await;
        assert_eq!(
            entrants.iter().map(|one| &one["name"]).collect::<Vec<_>>(),
            ["Sinag D.", "Tala H."],
            "{names}"
        );
    }
}

#[tokio::test]
async fn a_pasted_list_leads_to_the_preview_when_there_is_something_to_ask() {
    let (_world, admin) = World::start().await;
    let division = admin.division(0, json!({})).await.with(&["Ana Uy/Toril"]).await;
    let typed = [("names", "Ana Uy\nBen Go, Matina"), ("comma", "yes")];
    let page = admin
        .browser
        .post(&division.at_desk("entrants/paste"), &typed)
        .await
        .is(200)
        .says("may be Ana Uy (Toril)");
    register(&admin, &division, &page, &[("row-0-1", "same")]).await.is(303);
    assert_eq!(division.roll().await, ["Ana Uy/Toril", "Ben Go/Matina"]);
}

#[tokio::test]
async fn ticks_and_sections_choose_a_division_and_one_that_is_not_there_is_asked_about() {
    let (_world, admin) = World::start().await;
    let open = admin.division(0, json!({})).await;
    let young = open.sibling(json!({"name": "Under 12"})).await;
    let sections = "Name\nUNDER 12\nAna Uy\nUNDER 18\nBen Go";
    open.import(sections, "").await.is(422).says("no division called “UNDER 18”");
    open.import("Name,U12,Open,Birthday\nAna Uy,x,,to follow\nBen Go,,/", "").await.is(201);
    assert_eq!([young.roll().await, open.roll().await], [["Ana Uy"], ["Ben Go"]]);

    let by_school = workbook(&[("Toril ES", "Name\nCita Li"), ("Coaches", "Name\nGuro Likha")]);
    open.import(by_school, "").await.is(201);
    assert_eq!(open.roll().await, ["Ben Go", "Cita Li/Toril ES"]);
}

#[tokio::test]
async fn a_program_may_send_names_that_differ_only_in_order() {
    let (_world, admin) = World::start().await;
    let mut division = admin.division(0, json!({})).await;
    division.register(json!({"name": "Jose Maria Uy", "gender": "male"})).await.is(201);
    division.register(json!({"name": "Maria Jose Uy", "gender": "female"})).await.is(201);
    assert_eq!(division.import("Name\nAna Go\nGo Ana", "").await.is(201).json()["added"], 1);
}
