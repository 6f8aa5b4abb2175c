mod comparison;
mod diagnosis;
mod house_rules;
mod properties;
mod reading;
mod rules;
mod solver;
mod tap_log;
