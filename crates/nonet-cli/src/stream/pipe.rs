//! Reading pipes and terminals: in large pieces when data flows, and at once when it does not.

use std::fs::File;
use std::io;

#[cfg(unix)]
pub use unix::{gather, has_stopped};

/// Standard input without the standard library's buffer, which would hide data from `poll`.
pub fn stdin() -> io::Result<File> {
    #[cfg(not(windows))]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

/// With no way to ask what is ready, each read has to stand by itself.
#[cfg(not(unix))]
pub fn gather(file: File) -> File {
    file
}

/// With no way to ask, only a person is taken to be waiting.
#[cfg(not(unix))]
pub fn has_stopped(file: &File) -> bool {
    io::IsTerminal::is_terminal(file)
}

#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::io::{self, ErrorKind, IsTerminal, Read};
    use std::time::{Duration, Instant};

    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    /// A writer that sends this much at once is streaming, not waiting for an answer.
    const BULK: usize = 4096;
    /// How long such a writer is given to refill the pipe.
    const PAUSE: Timespec = Timespec { tv_sec: 0, tv_nsec: 1_000_000 };
    /// How long data is held back at most, however steadily more trickles in.
    const PATIENCE: Duration = Duration::from_millis(20);

    /// After this long a silence, a program is taken to be waiting for an answer.
    const PROGRAM_WAITS: Timespec = Timespec { tv_sec: 2, tv_nsec: 0 };
    /// A person expects it sooner, and a paste has no such gaps.
    const PERSON_WAITS: Timespec = Timespec { tv_sec: 0, tv_nsec: 200_000_000 };

    /// Waits for more input, and says whether none came.
    pub fn has_stopped(file: &File) -> bool {
        let silence = if file.is_terminal() { PERSON_WAITS } else { PROGRAM_WAITS };
        poll(&mut [PollFd::new(file, PollFlags::IN)], Some(&silence)) == Ok(0)
    }

    struct Gather {
        file: File,
        /// A terminal reports its end only once.
        ended: bool,
    }

    /// A reader that blocks for its first byte only, and then takes whatever else is ready.
    pub fn gather(file: File) -> impl Read + Send {
        // A larger pipe means fewer switches between processes. It may be refused, or no pipe.
        #[cfg(target_os = "linux")]
        rustix::pipe::fcntl_setpipe_size(&file, 1 << 20).ok();
        Gather { file, ended: false }
    }

    impl Gather {
        fn is_ready(&self, timeout: Option<&Timespec>) -> bool {
            poll(&mut [PollFd::new(&self.file, PollFlags::IN)], timeout) == Ok(1)
        }

        fn read_once(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            while !self.ended {
                match self.file.read(buffer) {
                    Ok(0) if !buffer.is_empty() => self.ended = true,
                    // Another program may have left a shared pipe in non-blocking mode.
                    Err(error) if error.kind() == ErrorKind::WouldBlock => _ = self.is_ready(None),
                    result => return result,
                }
            }
            Ok(0)
        }
    }

    impl Read for Gather {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let mut held = self.read_once(buffer)?;
            let started = Instant::now();
            while held < buffer.len() && !self.ended && started.elapsed() < PATIENCE {
                let timeout = if held < BULK { Timespec::default() } else { PAUSE };
                if !self.is_ready(Some(&timeout)) {
                    break;
                }
                held += match self.read_once(&mut buffer[held..]) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => 0,
                    result => result?,
                };
            }
            Ok(held)
        }
    }
}
