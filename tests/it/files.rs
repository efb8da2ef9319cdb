//! Writing files and pipes safely.

use std::io::Read;

use crate::run::Folder;

#[test]
fn no_file_is_replaced_unless_all_can_be() {
    let folder = Folder::new().with("old.json", "old").with("blocker", "");
    folder.run("export -o old.json -o blocker/g.dot").refuses("cannot write blocker");
    folder.run("export -o old.json -o g.pdf").refuses("Graphviz");
    folder.run("export -o old.json -o new/g.dot -n 100000").refuses("--states legal");
    folder.run("export -f dot -o .").refuses("it is a folder");
    folder.run("export -f dot -o new/").refuses("it is a folder");
    folder.run("export -o hedges.csv").refuses("cannot tell the format");
    folder.run("export -o old.json -o g.svg -n 60 -k 4").refuses("the picture");
    assert_eq!(
        (folder.read("old.json"), folder.names()),
        ("old".into(), vec!["blocker".into(), "old.json".into()])
    );
    folder.run("export -o old.json").exits(0);
    assert!(folder.read("old.json").ends_with("]}\n"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in [
        "export -m 100 -c 50 -k 4 -f json",
        "export -m 100 -c 50 -k 4 -f graphml",
        "solve -m 100 -c 50 -k 4 --all",
        "solve -m 30 -c 15 -k 4 --loop-free --all -f json",
        "search -n 100 -k 4 -f csv",
        "draw -n 20 -k 4 --view map",
    ] {
        let folder = Folder::new();
        let mut child = folder.command(arguments).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("error"),
            "{arguments}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let folder = Folder::new();
    folder.run("export -f json -o /dev/full").refuses("No space left");
    for arguments in ["export", "export -m 100 -c 50 -k 4", "solve", "generate bash"] {
        let output = folder
            .command(arguments)
            .stdout(std::fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
    }
}

#[cfg(unix)]
mod unix {
    use std::fs;
    use std::io::Read;
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    use crate::run::Folder;

    #[test]
    fn links_pipes_and_permissions_survive() {
        let folder = Folder::new().with("real.json", "old");
        fs::set_permissions(folder.path("real.json"), fs::Permissions::from_mode(0o600)).unwrap();
        symlink("real.json", folder.path("link.json")).unwrap();
        assert!(Command::new("mkfifo").arg(folder.path("pipe.json")).status().unwrap().success());
        let mut child = folder.command("export -o link.json -o pipe.json").spawn().unwrap();
        let piped = folder.read("pipe.json");
        assert!(child.wait().unwrap().success());
        assert_eq!(folder.read("real.json"), piped);
        let metadata = |name| fs::symlink_metadata(folder.path(name)).unwrap();
        assert!(metadata("link.json").is_symlink() && metadata("pipe.json").file_type().is_fifo());
        assert_eq!(metadata("real.json").permissions().mode() & 0o777, 0o600);
    }

    #[test]
    fn an_interrupted_export_leaves_the_old_file_and_nothing_else() {
        for signal in [2, 15] {
            let folder = Folder::new().with("old.json", "old");
            // Standard output comes first and is read to its last line, so the signal arrives
            // while the files, which take far longer, are being written.
            let files = "-o old.json -o a.graphml -o b.dot ".repeat(3);
            let mut child = folder
                .command(&format!("export -n 600 -k 4 -f edges-csv -o - {files}"))
                .spawn()
                .unwrap();
            let expected = folder.run("export -n 600 -k 4 -f edges-csv").stdout.len();
            child.stdout.as_mut().unwrap().read_exact(&mut vec![0; expected]).unwrap();
            let kill = format!("kill -{signal} {}", child.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            assert_eq!(child.wait().unwrap().signal(), Some(signal));
            assert_eq!(
                (folder.read("old.json"), folder.names()),
                ("old".into(), vec!["old.json".into()])
            );
        }
    }

    #[test]
    fn a_failing_dot_passes_on_its_message_and_leaves_no_file() {
        let folder = Folder::new()
            .with("dot", "#!/bin/sh\necho partial\necho 'no cairo here' >&2\nexit 1\n");
        fs::set_permissions(folder.path("dot"), fs::Permissions::from_mode(0o755)).unwrap();
        folder.run("draw -o a.svg -o a.pdf").refuses("no cairo here");
        assert_eq!(folder.names(), ["dot"]);
    }
}
