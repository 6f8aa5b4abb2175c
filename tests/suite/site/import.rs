//! Files of entrants, as people save them.

use std::io::{Cursor, Write};

use rust_xlsxwriter::Workbook;
use serde_json::json;

use crate::support::{World, workbook};

#[tokio::test]
async fn five_kinds_of_file_give_the_same_entrants_and_nobody_twice() {
    let (world, admin) = World::start().await;
    let files =
        ["clean.csv", "entry-form.csv", "excel-windows.csv", "online-form.csv", "pasted.tsv"];
    let files = files.map(|name| std::fs::read(format!("tests/fixtures/entrants/{name}")).unwrap());
    for file in &files {
        let division = admin.division(0, json!({})).await;
        assert_eq!(division.import(file, "").await.is(201).json()["added"], 6);
        for again in &files {
            assert_eq!(division.import(again, "").await.is(200).json()["already"], 6);
        }
        division.import("name,school\nNOEL O’BRIEN-UY,sto. niño", "").await.is(200);
        let expected = [
            "Maria Peñaflor/Toril",
            "José Dizon/Buhangin",
            "Maria Santos/Toril",
            "Maria Santos/Buhangin",
            "Ana Liza dela Cruz/76-A Bucana",
            "Noel O'Brien-Uy/Sto. Niño",
        ];
        assert_eq!(division.roll().await, expected);
        world.audit(&division).await;
    }
}

#[tokio::test]
async fn a_list_reads_the_same_however_it_is_laid_out() {
    let (_world, admin) = World::start().await;
    let clean = "Name,School,Seed\nAna Peña,Toril High School,2\nJosé Uy,Barangay 7,1\n";
    let mut files: Vec<Vec<u8>> = [
        clean,
        &clean.replace(',', "|").replace('\n', "\r"),
        &format!("sep=;\r\n{}", clean.replace(',', ";")),
        &clean.replace('ñ', "n\u{303}").replace("Name", "\u{FEFF}fullName"),
        &format!("```csv\n{}```", clean.replace(",2", ",２nd").replace(",1", ",1E+00")),
        "Ana Peña,Toril High School,2\nJosé Uy,Barangay 7,1",
        "Sungka Entry List\n\nAna Peña,Toril High School,2\nJosé Uy,Barangay 7,1",
        "No.,Name,,,School,Seed\n,Last,First,Suffix\n,ELEMENTARY GIRLS\n1,Peña,Ana,none,Toril High School,2\n\
         2,Uy,José,,Barangay 7,1\n,CITA GO,BEN LI\n,Coach,School Head",
        "ID,Name,Name of Player,School,Seed\n1,Teacher Cita,Ana Peña,Toril High School,2\n2,,José Uy,Barangay 7,1",
        "1,Ana Peña,12,Toril High School,2,F\n2,José Uy,11,Barangay 7,1,M",
        "Apelyido;Pangalan;M.I.;Paaralan;Seed\nPeña;Ana;B.;Toril High School;#2\nUy;José;;Barangay 7;1.0",
        "Name of coach,Division,School name,City,Player's name,Seed\nSir Ben,Davao City,Toril High School,Davao,Ana Peña,2\nSir Ben,Davao City,Barangay 7,Davao,José Uy,1",
        "Sample Cup, 2027\nSchool:,Any\n\nNo.,NAME,SCHOOL,SEED\nFEMALE\n1,Ana Peña,Toril High School,2\n\
         No.,NAME,SCHOOL,SEED\n2,José Uy,Barangay 7,1\n3,,,\nTotal:,2\nPrepared by:\n,Teacher Cita",
    ].map(|text| text.into()).into();
    files.extend(
        [encoding_rs::MACINTOSH, encoding_rs::WINDOWS_1252].map(|old| old.encode(clean).0.into()),
    );
    files.push(clean.encode_utf16().flat_map(u16::to_be_bytes).collect());
    files.push(workbook(&[
        ("Read me", "Fill in the next sheet"),
        ("Blank", ""),
        ("List", &format!("Entry form\n\n{clean}")),
    ]));
    for file in files {
        let division = admin.division(0, json!({})).await;
        division.import(&file, "").await.is(201);
        let case = String::from_utf8_lossy(&file);
        assert_eq!(
            division.roll().await,
            ["Ana Peña/Toril High School/2", "José Uy/Barangay 7/1"],
            "{case}"
        );
    }
    let division = admin.division(0, json!({})).await;
    division.import("Name\nPeña, Ana\nUy, José", "").await.is(201);
    assert_eq!(division.roll().await, ["Peña, Ana", "Uy, José"]);
}

#[tokio::test]
async fn a_fault_or_a_doubt_is_named_and_registers_nobody() {
    let (_world, admin) = World::start().await;
    let division = admin.division(0, json!({})).await;
    let two_lists = workbook(&[("Boys", "Name\nBen Uy"), ("Girls", "Name\nAna Uy")]);
    for (file, cause) in [
        (&b"name,school\nAna,Toril\n\n,Toril"[..], "Row 4: It has no name"),
        (b"name,seed\nAna,1\nBen,top", "Row 3: A seed is a number"),
        (b"name,seed\nAna,1.5", "Row 2: A seed is a number"),
        (b"name\nAna\nBen\nANA", "Row 4: ANA is also in row 2"),
        (b"name,school\nBen Uy, Jr.,Toril", "Row 2: It has more cells"),
        (b"name,school\n\"Ana,Toril\nBen,Toril", "Row 2 opens a quotation mark"),
        (format!("name\nAna\n{}", "n".repeat(201)).as_bytes(), "Row 3: This is 201 characters"),
        (b"name,division\nAna,Open\nBen,Masters", "no division called"),
        (b"Age,School\n12,Toril", "No column is known to hold the names"),
        (b"Uy,Ana\nGo,Ben", "the rest of each name"),
        (b"Dela Cruz, Ana Liza\nSan Jose, Ben", "the rest of each name"),
        (b"Name,,School\nUy,Ana,Toril", "the rest of each name"),
        (b"Name,School,Name,School\nAna Uy,Toril,Ben Go,Toril", "different people's names"),
        (b"School,Player 1,Player 2\nToril,Ana Uy,Ben Go", "different people's names"),
        (b"name,school\n", "no names"),
        (b"", "no names"),
        (b"%PDF-1.4\nAna", "cannot be read"),
        (b"\xD0\xCF\x11\xE0\0\0\x01\x02\x03", "cannot be read"),
        (&two_lists[..two_lists.len() / 2], "cannot be read"),
        (&two_lists, "Boys, Girls"),
    ] {
        division.import(file, "").await.is(422).says(cause);
    }
    assert_eq!(division.roll().await, [""; 0]);
    division.import("Uy,Ana\nGo,Ben", "?columns=surname,first-name").await.is(201);
    division.import(&two_lists, "?sheet=Boys").await.is(201);
    assert_eq!(division.roll().await, ["Ana Uy", "Ben Go", "Ben Uy"]);
    let division = division.drawn().await;
    division.import("name\nAna Uy", "").await.is(200);
    division.import("name\nCita Uy", "").await.is(409).says("is paired");
}

#[tokio::test]
async fn each_limit_is_refused_by_name() {
    let (_world, admin) = World::start().await;
    let division = admin.division(0, json!({})).await;
    let names =
        |count| (0..count).map(|number| format!("Sample Player {number}\n")).collect::<String>();
    division.import(names(10_001), "").await.is(422).says("at most 10000 entrants");
    division.import(names(20_002), "").await.is(422).says("at most 20000 rows");
    division.import(vec![b'a'; (10 << 20) + 1], "").await.is(413).says("10 MiB");

    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let quick = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    zip.start_file("xl/sharedStrings.xml", quick).unwrap();
    zip.write_all(&vec![b' '; 101 << 20]).unwrap();
    division.import(zip.finish().unwrap().into_inner(), "").await.is(422).says("100 MiB unzipped");

    let mut book = Workbook::new();
    book.add_worksheet().write(0, 0, "Ana").unwrap().write(1_000_000, 16_000, "far").unwrap();
    division.import(book.save_to_buffer().unwrap(), "").await.is(422).says("at most 200 columns");
    let wide = format!("Name,School{0}\nAna Uy,Toril{0}", ",x".repeat(199));
    division.import(wide, "").await.is(422).says("at most 200 columns");

    // Larger than any other request may be.
    division.import(format!("name,notes\nAna,{}", "n".repeat(2 << 20)), "").await.is(201);
}

#[tokio::test]
async fn one_file_fills_several_divisions_and_teams() {
    let (world, admin) = World::start().await;
    let open = admin.division(0, json!({})).await;
    let young = open.sibling(json!({"name": "Under 12"})).await;
    let teams = open.sibling(json!({"name": "Teams", "boards": 2})).await;
    let file = "Category,Team,Name\nUNDER-12,Toril,Ana Uy\n,,Ben Uy\nteams,Stars,Ana Uy\nteams,,Cita Go\nteams,Suns,Dan Go\nteams,Stars,Eva Go";
    assert_eq!(open.import(file, "").await.is(201).json()["added"], 4);
    assert_eq!(open.roll().await, ["Ben Uy"]);
    assert_eq!(young.roll().await, ["Ana Uy/Toril"]);
    teams
        .import("Team name,School,Player 1,Player 2\nMoons,Toril,\"Go, Fe\",Gil Go", "")
        .await
        .is(201);
    teams.import("Team;Members\nComets;Ina Go, Jun Go", "").await.is(201);
    let expected = [
        "Stars///Ana Uy/Cita Go/Eva Go",
        "Suns///Dan Go",
        "Moons/Toril//Go, Fe/Gil Go",
        "Comets///Ina Go/Jun Go",
    ];
    assert_eq!(teams.roll().await, expected);
    world.audit(&teams).await;
}

#[tokio::test]
async fn a_school_given_once_belongs_to_the_rows_below() {
    let (_world, admin) = World::start().await;
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().write_column(0, 1, ["Name", "Ana Uy", "Ben Go"]).unwrap();
    sheet
        .write(0, 0, "School")
        .unwrap()
        .merge_range(1, 0, 2, 0, "Toril", &Default::default())
        .unwrap();
    for file in [book.save_to_buffer().unwrap(), "Name,School\nAna Uy,Toril\nBen Go,-do-".into()] {
        let division = admin.division(0, json!({})).await;
        division.import(file, "").await.is(201);
        assert_eq!(division.roll().await, ["Ana Uy/Toril", "Ben Go/Toril"]);
    }
}

#[tokio::test]
async fn the_column_of_divisions_is_the_one_that_names_the_events_own() {
    let (_world, admin) = World::start().await;
    let open = admin.division(0, json!({})).await;
    let girls = open.sibling(json!({"name": "Young Girls"})).await;
    open.import("Name,Category\nAna Uy,Girls", "").await.is(422).says("no division called");
    open.import("Name,Division,Category\nAna Uy,Davao City,young girls", "").await.is(201);
    assert_eq!(girls.roll().await, ["Ana Uy"]);
}

#[tokio::test]
async fn a_team_sheet_gives_its_players_and_nobody_else() {
    let (_world, admin) = World::start().await;
    for file in [
        "School,Board 1,Board 2,Board 3\nToril,Ana Uy,\"Ben Go, Jr.\",Cita Li",
        "Team,Coach,Team Captain,Member 2,Member 2 Grade,Alternate\nToril,Sir Dan,Ana Uy,\"Ben Go, Jr.\",Five,Cita Li",
        "Team;Player 1 Name;Player 1 Section;Player 2 Name;Player 3 Name\nToril;Ana Uy;Rosal;Ben Go, Jr.;Cita Li",
        "Team;Name;Role\nToril;Sir Dan;Coach\n;Ana Uy;Player\n;Ben Go, Jr.;Player\n;Cita Li;Player",
        "Team;Members\nToril;Ana Uy, Ben Go, Jr. and Cita Li",
        "Team,Members\nToril,\"1. Ana Uy\n2. Ben Go, Jr.\n3. Cita Li\"",
    ] {
        let teams = admin.division(0, json!({"boards": 2})).await;
        teams.import(file, "").await.is(201);
        assert_eq!(teams.roll().await, ["Toril///Ana Uy/Ben Go, Jr./Cita Li"], "{file}");
    }
}
