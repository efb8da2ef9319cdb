//! What was written against release 1, or stored with it, keeps working.

mod commands;
mod interface;
