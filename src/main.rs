//! The `rivercross` command.

fn main() -> std::process::ExitCode {
    rivercross::run_command_line()
}
