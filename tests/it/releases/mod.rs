//! What was written against an earlier release, or stored with it, keeps working.

mod commands;
mod first;
mod second;
