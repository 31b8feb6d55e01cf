mod examples;
mod into_project;
mod random_tables;
mod rig;
mod teaching;
mod trees;
mod worked;
