//! A process's memory, as Linux reports it.

use std::process::Child;

/// The most that it has had resident.
pub fn peak_megabytes(child: &Child) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    kibibytes.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}
