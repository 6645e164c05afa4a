//! Who may use a file after `-o` has replaced it.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use rustix::fs::{XattrFlags, getxattr, setxattr};

use crate::support::{PUZZLE, nonet, unprivileged_copy};

const ACCESS: &str = "system.posix_acl_access";
const STRANGER: u32 = 4321;

/// Read and write for the owner, and these rights for the rest, in the kernel's layout.
fn acl(stranger: u16, group: u16, mask: u16, others: u16) -> Vec<u8> {
    let entries = [(1, 6), (2, stranger), (4, group), (0x10, mask), (0x20, others)];
    let entry = |(tag, rights): (u16, u16)| {
        let id = if tag == 2 { STRANGER } else { u32::MAX };
        [&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat()
    };
    [2u32.to_le_bytes().to_vec(), entries.map(entry).concat()].concat()
}

fn acl_of(path: &Path) -> Option<Vec<u8>> {
    let mut bytes = [0; 256];
    getxattr(path, ACCESS, &mut bytes).ok().map(|length| bytes[..length].to_vec())
}

fn replace(path: &Path) {
    assert_eq!(nonet(&["count", PUZZLE, "-o", path.to_str().unwrap()], "").status, 0);
    assert_eq!(fs::read_to_string(path).unwrap(), "1\n");
}

#[test]
fn a_mask_does_not_become_the_rights_of_the_group() {
    let file = tempfile::NamedTempFile::new().unwrap();
    setxattr(file.path(), ACCESS, &acl(6, 0, 6, 0), XattrFlags::empty()).unwrap();
    replace(file.path());
    assert_eq!(acl_of(file.path()), Some(acl(6, 0, 6, 0)));
}

#[test]
fn only_a_new_file_inherits_the_default_of_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let (old, new) = (folder.path().join("old"), folder.path().join("new"));
    fs::write(&old, "old").unwrap();
    fs::set_permissions(&old, Permissions::from_mode(0o640)).unwrap();
    let default = acl(4, 4, 4, 0);
    setxattr(folder.path(), "system.posix_acl_default", &default, XattrFlags::empty()).unwrap();
    replace(&old);
    replace(&new);
    assert_eq!((acl_of(&old), acl_of(&new)), (None, Some(default)));
    assert_eq!(fs::metadata(&old).unwrap().mode() & 0o777, 0o640);
}

#[test]
#[ignore = "needs root"]
fn as_root_a_group_that_cannot_be_kept_passes_no_rights_to_another() {
    let (folder, binary) = unprivileged_copy();
    let path = folder.path().join("out");
    let replace_as_stranger = || {
        let mut command = Command::new(&binary);
        command.args(["count", PUZZLE, "-o"]).arg(&path).uid(STRANGER).gid(STRANGER);
        assert!(command.status().unwrap().success());
    };
    fs::write(&path, "old").unwrap();
    chown(&path, Some(STRANGER), Some(0)).unwrap();
    fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
    replace_as_stranger();
    assert_eq!(fs::metadata(&path).unwrap().mode() & 0o777, 0o600);

    for (group, others) in [(4, 0), (0, 4)] {
        chown(&path, Some(0), Some(0)).unwrap();
        setxattr(&path, ACCESS, &acl(6, group, 6, others), XattrFlags::empty()).unwrap();
        replace_as_stranger();
        assert_eq!(acl_of(&path), Some(acl(6, 0, 6, 0)));
    }
}
