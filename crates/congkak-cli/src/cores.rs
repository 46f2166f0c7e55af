//! Shares the processor's cores between the records that are being answered.

use std::collections::BTreeMap;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

/// How many jobs are being worked on.
static BUSY: AtomicUsize = AtomicUsize::new(0);

/// One job's share of so many cores, at this moment.
pub fn share(cores: usize) -> usize {
    cores / BUSY.load(Relaxed).max(1)
}

/// Works on several jobs at once, and writes each result as soon as those before it are written.
/// So a program may send one line and wait for its answer, which a pool that reads ahead forbids.
pub fn map_in_order<Job, Done: Send>(
    threads: usize,
    read: impl FnMut() -> io::Result<Option<Job>> + Send,
    work: impl Fn(Job) -> Done + Sync,
    write: impl FnMut(Done) -> io::Result<()> + Send,
) -> io::Result<()> {
    let reader = Mutex::new(Some((read, 0_u64)));
    let writer = Mutex::new((write, 0, BTreeMap::new()));
    let take_job = || -> io::Result<_> {
        let mut reader = reader.lock().expect("no thread panics");
        // It is not put back at the end, which a terminal tells only once.
        let Some((mut read, number)) = reader.take() else {
            return Ok(None);
        };
        Ok(read()?.map(|job| {
            *reader = Some((read, number + 1));
            (number, job)
        }))
    };
    let serve = || {
        while let Some((number, job)) = take_job()? {
            BUSY.fetch_add(1, Relaxed);
            let done = work(job);
            BUSY.fetch_sub(1, Relaxed);
            let (write, next, waiting) = &mut *writer.lock().expect("no thread panics");
            waiting.insert(number, done);
            while let Some(done) = waiting.remove(next) {
                *next += 1;
                write(done)?;
            }
        }
        Ok(())
    };
    thread::scope(|scope| {
        // If the system has no thread to spare, the rest do the work.
        let start = |_| thread::Builder::new().spawn_scoped(scope, serve).ok();
        let others: Vec<_> = (1..threads).map_while(start).collect();
        let join = |other: thread::ScopedJoinHandle<_>| other.join().expect("no thread panics");
        others.into_iter().map(join).fold(serve(), Result::and)
    })
}
