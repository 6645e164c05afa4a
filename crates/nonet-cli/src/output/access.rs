//! Who may use a file, carried over to the file that replaces it.

use std::fs::{File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt as _, PermissionsExt, fchown};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use atomic_write_file::unix::OpenOptionsExt as _;

const OWNER_READS: u32 = 0o400;
const SET_USER: u32 = 0o4000;
const SET_GROUP: u32 = 0o2000;

/// A replacement that only its maker can open, whatever the folder's default ACL says.
pub fn open_private(path: &Path) -> io::Result<AtomicWriteFile> {
    AtomicWriteFile::options().mode(0o600).preserve_mode(false).preserve_owner(false).open(path)
}

/// Gives `new` the owner, group, ACL and mode of `old`, which is at `path`. What cannot be kept
/// narrows access, and no step on the way widens it.
pub fn carry_over(old: &File, path: &Path, new: &File) -> io::Result<()> {
    let before = old.metadata()?;
    // Apart, since a member of the group may keep that, while only root may keep another's file.
    fchown(new, None, Some(before.gid())).ok();
    fchown(new, Some(before.uid()), None).ok();
    let after = new.metadata()?;

    let (mut mode, mut acl) = (before.mode() & 0o7777, acl::read(old)?);
    if after.uid() != before.uid() {
        mode &= !SET_USER;
        if File::open(path).is_err() {
            mode &= !OWNER_READS;
        }
    }
    if after.gid() != before.gid() {
        // People move between "group" and "others", so both get only what all of them had.
        let common = mode >> 3 & mode & 0o7;
        mode = match &mut acl {
            // With an ACL, the mode's middle digit is the mask.
            Some(acl) => mode & !0o7 | acl::level_groups(acl, common),
            None => mode & !0o77 | common << 3 | common,
        } & !SET_GROUP;
    }
    acl::write(new, acl.as_deref())?;
    new.set_permissions(Permissions::from_mode(mode))
}

/// A POSIX ACL as Linux stores it: a version, and then entries of a tag, rights and an id.
mod acl {
    #[cfg(target_os = "linux")]
    pub use linux::{read, write};

    const VERSION_BYTES: usize = 4;
    const ENTRY_BYTES: usize = 8;
    /// The low bytes of an entry's two little-endian fields.
    const TAG: usize = 0;
    const RIGHTS: usize = 2;

    const OWNING_GROUP: u8 = 0x04;
    const NAMED_GROUP: u8 = 0x08;
    const OTHERS: u8 = 0x20;

    /// Gives the owning group and others the rights of `most` that every group has; returns those.
    pub fn level_groups(acl: &mut [u8], most: u32) -> u32 {
        let (entries, _) = acl[VERSION_BYTES..].as_chunks_mut::<ENTRY_BYTES>();
        let groups = entries.iter().filter(|it| matches!(it[TAG], OWNING_GROUP | NAMED_GROUP));
        let common = groups.fold(most as u8, |common, entry| common & entry[RIGHTS]);
        for entry in entries.iter_mut().filter(|it| matches!(it[TAG], OWNING_GROUP | OTHERS)) {
            entry[RIGHTS] = common;
        }
        common.into()
    }

    #[cfg(target_os = "linux")]
    mod linux {
        use std::fs::File;
        use std::io;

        use rustix::fs::{XattrFlags, fgetxattr, fremovexattr, fsetxattr};
        use rustix::io::Errno;

        const NAME: &str = "system.posix_acl_access";
        /// The kernel's limit for any attribute.
        const MAX_BYTES: usize = 64 << 10;

        pub fn read(file: &File) -> io::Result<Option<Vec<u8>>> {
            let mut acl = vec![0; MAX_BYTES];
            match fgetxattr(file, NAME, &mut acl[..]) {
                Ok(length) => Ok(Some(acl[..length].to_vec())),
                Err(Errno::NODATA | Errno::NOTSUP) => Ok(None),
                Err(error) => Err(error.into()),
            }
        }

        /// `None` removes the ACL that the file has inherited from its folder.
        pub fn write(file: &File, acl: Option<&[u8]>) -> io::Result<()> {
            match acl {
                Some(acl) => fsetxattr(file, NAME, acl, XattrFlags::empty())?,
                None if read(file)?.is_some() => fremovexattr(file, NAME)?,
                None => {}
            }
            Ok(())
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn read(_: &std::fs::File) -> std::io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    #[cfg(not(target_os = "linux"))]
    pub fn write(_: &std::fs::File, _: Option<&[u8]>) -> std::io::Result<()> {
        Ok(())
    }
}
