mod examples;
mod into_project;
mod random_tables;
mod rig;
mod trees;
mod worked;
