mod comparison;
mod diagnosis;
mod properties;
mod reading;
mod rules;
mod solver;
mod tap_log;
