// Samples the stack of the program that it is linked into. It compiles as C and as C++.
//
// Each sample is one line, which `stacks.py` reads. All its numbers are hexadecimal:
//     @ <nanoseconds of CPU time> <resident bytes> <address>...
// The time is what the thread has used since its last sample. The addresses are those of the
// program's own file, innermost first, and `+` after them says that the stack went on. The sample
// that the worker asks for at a limit begins with `!` instead.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>

// A solution may define a `write` or an `open` of its own, so those go through `syscall`.

enum { REPORTS = 5, MAX_FRAMES = 128, NO_TIMER = -1 };

// The system's CPU timer ticks only every few milliseconds, which is all that many solutions take.
// So the main thread also has a timer on the wall clock, which slows down as the run goes on.
static const uint64_t MIN_PAUSE_NS = 200000;
static const uint64_t PAUSES_PER_RUN = 500;
static int fine_timer = NO_TIMER;

static uintptr_t load_offset, code_start, code_end;
static int memory_file = -1;
static uint64_t page_size;
static __thread uint64_t sampled_at_ns;
static __thread int is_main_thread;
static __thread volatile int owes_sample;

struct Record {
    char text[64 + 17 * MAX_FRAMES];
    size_t size;
    int frames;
};

static void add_number(struct Record* record, uint64_t number) {
    int shift = 60;
    while (shift && !(number >> shift)) shift -= 4;
    record->text[record->size++] = ' ';
    for (; shift >= 0; shift -= 4) {
        record->text[record->size++] = "0123456789abcdef"[number >> shift & 15];
    }
}

static _Unwind_Reason_Code add_frame(struct _Unwind_Context* context, void* data) {
    struct Record* record = (struct Record*)data;
    if (++record->frames > MAX_FRAMES) {
        record->text[record->size++] = '+';
        return _URC_END_OF_STACK;
    }
    int is_interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &is_interrupted);
    if (!is_interrupted) --address;  // A return address may be on the line after the call.
    if (code_start <= address && address < code_end) add_number(record, address - load_offset);
    return _URC_NO_REASON;
}

// LLVM's unwinder may crash on a stack that was interrupted at an awkward instruction. The sample
// then keeps the frames that it has. Any other crash is the solution's, and happens again.
static __thread sigjmp_buf* volatile way_out;
static struct sigaction usual_crash_action;

static void on_crash(int number) {
    if (way_out) siglongjmp(*way_out, 1);
    sigaction(number, &usual_crash_action, NULL);
}

__attribute__((noinline)) static void add_stack(struct Record* record) {
    sigjmp_buf here;
    if (!sigsetjmp(here, 0)) {
        way_out = &here;
        _Unwind_Backtrace(add_frame, record);
    }
    way_out = NULL;
}

static uint64_t thread_cpu_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

// The code of libraries that is paged in as the run goes on is no line's memory, and is left out.
static uint64_t resident_bytes(void) {
    static uint64_t shared_at_start;
    char text[128] = {0};
    if (syscall(SYS_pread64, memory_file, text, sizeof text - 1, 0L) <= 0) return 0;
    uint64_t pages[3] = {0, 0, 0};  // They are all, the resident, and the shared among those.
    for (int at = 0, field = 0; text[at] && field < 3; ++at) {
        if (text[at] == ' ') ++field;
        else pages[field] = 10 * pages[field] + (uint64_t)(text[at] - '0');
    }
    if (!shared_at_start) shared_at_start = pages[2];
    return (pages[1] - pages[2] + shared_at_start) * page_size;
}

static void write_sample(char mark, uint64_t used_ns) {
    struct Record record;
    record.text[0] = mark;
    record.size = 1;
    record.frames = 0;
    add_number(&record, used_ns);
    add_number(&record, resident_bytes());
    add_stack(&record);
    record.text[record.size++] = '\n';
    syscall(SYS_write, REPORTS, record.text, record.size);
}

// The pause varies with the clock's last digits, so that it cannot fall into step with a loop.
static void start_fine_timer(uint64_t now_ns) {
    uint64_t pause_ns = now_ns / PAUSES_PER_RUN;
    if (pause_ns < MIN_PAUSE_NS) pause_ns = MIN_PAUSE_NS;
    pause_ns = pause_ns / 2 + now_ns * 7919 % pause_ns;
    struct itimerspec once;
    memset(&once, 0, sizeof once);
    once.it_value.tv_sec = (time_t)(pause_ns / 1000000000);
    once.it_value.tv_nsec = (long)(pause_ns % 1000000000);
    syscall(SYS_timer_settime, fine_timer, 0, &once, NULL);
}

#ifdef __cplusplus
int exceptions_in_flight() __asm__("_ZSt19uncaught_exceptionsv");  // Not every standard names it.
#else
static int exceptions_in_flight(void) { return 0; }
#endif

static void on_timer(int number) {
    (void)number;
    owes_sample = exceptions_in_flight();
    if (owes_sample) return;
    int saved_errno = errno;
    uint64_t used_ns = thread_cpu_ns() - sampled_at_ns;
    write_sample('@', used_ns);
    sampled_at_ns = thread_cpu_ns();  // The sampler's own time goes to no line.
    // A thread that waits is left alone, until the CPU timer finds it running again.
    if (is_main_thread && fine_timer != NO_TIMER && used_ns > MIN_PAUSE_NS / 3) {
        start_fine_timer(sampled_at_ns);
    }
    errno = saved_errno;
}

#ifdef __cplusplus
// While an exception is in flight, the unwinder may hold a lock that a sample would wait for. So
// that sample is put off, and the time goes to the line that catches.
extern "C" void* __real___cxa_begin_catch(void* exception);
extern "C" void* __wrap___cxa_begin_catch(void* exception) {
    void* caught = __real___cxa_begin_catch(exception);
    if (owes_sample) syscall(SYS_tgkill, syscall(SYS_getpid), syscall(SYS_gettid), SIGPROF);
    return caught;
}
#endif

static void on_limit(int number) {
    (void)number;
    write_sample('!', thread_cpu_ns() - sampled_at_ns);
    syscall(SYS_kill, syscall(SYS_getpid), SIGKILL);
}

static void handle(int number, void (*handler)(int)) {
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    if (number == SIGSEGV) action.sa_flags |= SA_NODEFER;  // Its handler may not return.
    sigfillset(&action.sa_mask);
    sigdelset(&action.sa_mask, SIGSEGV);
    sigaction(number, &action, number == SIGSEGV ? &usual_crash_action : NULL);
}

// The first object that the loader lists is the program itself.
static int find_code(struct dl_phdr_info* object, size_t size, void* data) {
    (void)size, (void)data;
    load_offset = object->dlpi_addr;
    for (int index = 0; index < object->dlpi_phnum; ++index) {
        const ElfW(Phdr)* segment = &object->dlpi_phdr[index];
        if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_X)) continue;
        if (!code_end) code_start = load_offset + segment->p_vaddr;
        code_end = load_offset + segment->p_vaddr + segment->p_memsz;
    }
    return 1;
}

static void create_fine_timer(void) {
    struct sigevent event;
    memset(&event, 0, sizeof event);
    event.sigev_signo = SIGPROF;
    event.sigev_notify = SIGEV_THREAD_ID;
#ifndef sigev_notify_thread_id
#define sigev_notify_thread_id _sigev_un._tid
#endif
    event.sigev_notify_thread_id = (int)syscall(SYS_gettid);
    syscall(SYS_timer_create, CLOCK_MONOTONIC, &event, &fine_timer);
}

// A static program can be unwound only between the runtime's own constructor and destructor.
__attribute__((destructor)) static void stop_sampling(void) {
    handle(SIGPROF, SIG_IGN);
}

// This file is linked first, so this runs before the constructors of the solution's variables.
__attribute__((constructor)) static void start_sampling(void) {
    dl_iterate_phdr(find_code, NULL);
    memory_file = (int)syscall(SYS_openat, AT_FDCWD, "/proc/self/statm", O_RDONLY | O_CLOEXEC);
    page_size = (uint64_t)sysconf(_SC_PAGESIZE);
    is_main_thread = 1;
    write_sample('@', 0);  // The unwinder sets itself up here, which is unsafe in a handler.
    handle(SIGSEGV, on_crash);
    handle(SIGPROF, on_timer);
    handle(SIGUSR2, on_limit);

    const char* probe = getenv("JUDGE_PROBE");
    int is_profile = probe && strcmp(probe, "time") == 0;
    struct itimerval ticks;
    memset(&ticks, 0, sizeof ticks);
    ticks.it_interval.tv_usec = ticks.it_value.tv_usec = is_profile ? 4000 : 10000;
    sampled_at_ns = thread_cpu_ns();
    setitimer(ITIMER_PROF, &ticks, NULL);
    if (is_profile) {
        create_fine_timer();
        start_fine_timer(sampled_at_ns);
    }
}
