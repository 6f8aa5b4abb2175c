use sungkahan::internal::sheets::read_pasted;

fn read(text: &str, comma: bool) -> Vec<(&str, &str)> {
    read_pasted(text, comma).iter().map(|row| (row.name, row.delegation)).collect()
}

#[test]
fn numbers_bullets_blank_lines_and_a_heading_are_dropped() {
    let pasted = "Name:\r\n1. Ana\r\n\r\n2) Ben\n• Carla\n4 Dan\n5.\n- 3rd Man\n7 Up";
    let names: Vec<_> = read(pasted, false).into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["Ana", "Ben", "Carla", "Dan", "3rd Man", "7 Up"]);
}

#[test]
fn spreadsheet_cells_give_the_delegation() {
    let pasted = "No.\tPlayer\tBarangay\n1\tAna\t76-A Bucana\t0917\n2\tBen\t\n\t\t";
    assert_eq!(read(pasted, false), [("Ana", "76-A Bucana"), ("Ben", "")]);
}

#[test]
fn a_comma_is_part_of_the_name_unless_asked() {
    assert_eq!(read("Dela Cruz, Juan", false), [("Dela Cruz, Juan", "")]);
    assert_eq!(read("Dela Cruz, Juan, Toril", true), [("Dela Cruz, Juan", "Toril")]);
}
