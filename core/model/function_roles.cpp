#include "core/model/function_roles.h"

#include "core/model/namesakes.h"
#include "core/support/glob.h"

#include <algorithm>
#include <atomic>

namespace pclens {
namespace {

// In the order of Role. Each is matched without the prefixes that glibc puts before its own names. A C++ template's
// name may start with its return type.
constexpr auto patterns = std::to_array<std::string_view>({
    "",
    "asm_exc_page_fault|exc_page_fault|page_fault|do_page_fault|do_user_addr_fault|handle_mm_fault|do_mem_abort",
    "entry_SYSCALL_*|do_syscall_64|el0_svc*|system_call*",
    "asm_sysvec_*|sysvec_*|asm_common_interrupt|*apic_timer_interrupt|el0t_64_irq*|el1h_64_irq*",
    "perf_event_init_task|perf_event_init_context|perf_trace_init",

    "malloc|calloc|realloc|free|cfree|memalign|aligned_alloc|posix_memalign|int_malloc|int_free|int_realloc|"
    "malloc_consolidate|operator new*|operator delete*|tc_malloc|tc_free|tc_new*|tc_delete*|je_*|rjem_*|mi_malloc*|"
    "mi_free*|*rust_alloc*|*rust_dealloc|*rust_realloc|*rdl_alloc*|*rdl_dealloc|*rdl_realloc|runtime.mallocgc|"
    "runtime.newobject|runtime.makeslice|runtime.growslice",

    "memcpy*|memmove*|mempcpy*|memset*|bzero*|strcpy*|stpcpy*|strncpy*|strcat*|wmemcpy*|wmemset*|runtime.memmove|"
    "runtime.memclr*|runtime.duffcopy|gfortran_internal_pack*|gfortran_internal_unpack*",

    "pow|powf|powl|exp|expf|exp2|exp2f|expm1|log|logf|log2|log2f|log10|log10f|log1p|sin|sinf|cos|cosf|sincos|sincosf|"
    "tan|tanf|tanh|tanhf|atan|atanf|atan2|atan2f|asin|acos|cbrt|hypot|fmod|fmodf|erf|erfc|lgamma|ieee754_*|pow_fma|"
    "exp_fma|log_fma|sin_fma|cos_fma|muldc3|mulsc3|divdc3|divsc3|math.Pow|math.Exp|math.Log|math.Sin|math.Cos|"
    "math.pow|math.log|math.sin|math.cos|math.archExp|math.archLog",

    "aarch64_ldadd*|aarch64_cas*|aarch64_swp*|aarch64_ldset*|aarch64_ldclr*",
    "std::_Rb_tree_increment|std::_Rb_tree_decrement",
    "qsort|qsort_r|bsearch|msort_with_tmp*",
    "pthread_spin_*lock|sched_yield",

    "pthread_mutex_*lock*|pthread_rwlock_*lock|mtx_*lock|lll_lock_wait*|lll_lock_wake*|std::mutex::*lock|"
    "std::shared_mutex::*lock*|flock|lockf|GOMP_critical_*|omp_set_lock|kmpc_critical*|std::sys::sync::mutex::*|"
    "std::sys::sync::rwlock::*|<std::sys::sync::mutex::*|<std::sys::sync::rwlock::*|sync.(\\*Mutex).*|"
    "take_gil|rwsem_down_*|mutex_lock_slowpath|futex_lock_pi|sync.(\\*RWMutex).*|internal/sync.(\\*Mutex).*",

    "pthread_cond_*wait*|sem_*wait*|cnd_*wait|std::condition_variable::wait*",
    "pthread_barrier_wait|gomp_*barrier_wait*|GOMP_barrier|kmp_barrier|kmp_join_barrier|kmp_fork_barrier|kmpc_barrier|"
    "kmp_*barrier_release*|kmp_*barrier_gather*|*std::barrier<*>::*wait|std::latch::*wait|*tbb::*::receive_or_steal_"
    "task*|"
    "*tbb::*::stealing_loop_backoff::pause|sync.(\\*WaitGroup).Wait",

    "pthread_join*|pthread_clockjoin*|thrd_join|std::thread::join|wait4|waitpid|waitid|kernel_wait4|kernel_waitid|"
    "*std::*future*::wait|*std::thread::*JoinInner*::join|*std::sys::*::Thread*::join",
    "sleep|usleep|nanosleep|clock_nanosleep*|thrd_sleep|do_nanosleep|time.Sleep",

    "read|write|pread*|pwrite*|readv|writev|send|sendto|sendmsg|recv|recvfrom|recvmsg|read_nocancel|write_nocancel|"
    "fread*|fwrite*|fflush*",

    "poll|ppoll|select|pselect|epoll_wait|epoll_pwait*|accept|accept4|connect|fsync|fdatasync|io_schedule*|"
    "*pipe_read|*pipe_write|sk_wait_data|sk_stream_wait_memory|unix_stream_read_generic|n_tty_read|ep_poll|do_sys_poll|"
    "do_select|"
    "ksys_read|ksys_write|io_cqring_wait",

    "pthread_create*|pthread_join*|pthread_clockjoin*|pthread_detach*|pthread_attr_*|start_thread|create_thread|"
    "allocate_stack|clone|clone3|clone_internal|thrd_create|thrd_join|std::thread::*|std::jthread::*|"
    "pthread_barrier_init|pthread_barrier_destroy|pthread_mutex_init|pthread_cond_init|sem_init|mq_open|mq_close|"
    "msgget|gomp_team_start|gomp_barrier_init|std::barrier<*>::barrier",

    // V8, HotSpot, Go, CPython, Ruby and ART, here and below. Where work starts is enough if there are stacks.
    "(garbage collector)|v8::internal::Heap::CollectGarbage|v8::internal::Heap::PerformGarbageCollection|"
    "*v8::internal::Scavenger*|v8::internal::MarkCompactCollector::*|v8::internal::ConcurrentMarking::*|"
    "v8::internal::IncrementalMarking::*|v8::internal::Sweeper::*|v8::internal::Evacuator::*|"
    "v8::internal::PageEvacuationJob::*|v8::internal::PointersUpdatingJob::*|*v8::internal::MarkingVisitorBase<*|"
    "ConcurrentGCThread::run|GangWorker::loop|GangWorker::run|GCTaskThread::run|G1ParScanThreadState::*|"
    "G1Concurrent*::*|G1CM*::*|G1FullGC*::*|G1RemSet::*|G1*Task::work|*G1*Closure*|VM_G1*::doit|VM_GenCollect*::doit|"
    "VM_ParallelGC*::doit|PSScavenge::*|PSPromotionManager::*|PSParallelCompact::*|DefNewGeneration::collect|"
    "ZDriver*::*|ZMark::*|ZRelocate::*|Shenandoah*Task::work|"
    "runtime.gcBgMarkWorker*|runtime.gcDrain*|runtime.gcAssistAlloc*|runtime.gcStart*|runtime.gcMark*|"
    "runtime.markroot*|runtime.scanobject|runtime.scanObject*|runtime.scanSpan|runtime.scanblock|runtime.greyobject|"
    "runtime.tryDeferToSpanScan|runtime.wbBufFlush*|runtime.bgsweep|runtime.bgscavenge|runtime.sweepone|"
    "runtime.(\\*sweepLocked).sweep|"
    "gc_collect_main|gc_collect_region|PyGC_Collect*|collect_with_callback|deduce_unreachable|visit_decref|"
    "visit_reachable|garbage_collect_with_gvl|gc_marks_rest|gc_sweep_step|art::gc::collector::*",

    "v8::internal::Compiler::*|*v8::internal::compiler::*|v8::internal::maglev::*|v8::internal::baseline::*|"
    "v8::internal::OptimizingCompileDispatcher::*|v8::internal::interpreter::BytecodeGenerator::*|"
    "v8::internal::Parser::*|v8::internal::parsing::*|"
    "CompileBroker::*|C2Compiler::*|Compile::Compile|Compile::Optimize|Compile::Code_Gen|Compilation::compile_method|"
    "PhaseChaitin::*|PhaseIdealLoop::*|PhaseIterGVN::*|PhaseLive::*|PhaseCFG::*|LinearScan::*|"
    "PyAST_Compile*|PyPegen_*|art::jit::Jit::CompileMethod*|art::OptimizingCompiler::*",

    "benchmark::RunSpecifiedBenchmarks|benchmark::internal::*|benchmark::State::*|criterion::bencher::*|"
    "criterion::routine::*|<criterion::bencher::*|<criterion::routine::*|testing.(\\*B).*",
});

std::string_view bare(std::string_view name)
{
    for (const std::string_view prefix : {"__GI_", "__", "_", "libc_", "new_", "IO_"}) {
        if (name.starts_with(prefix))
            name.remove_prefix(prefix.size());
    }
    // Folded stacks mark the kernel's frames.
    name.remove_suffix(name.ends_with("_[k]") ? 4 : 0);
    name = name.substr(0, name.find('@'));
    // In Go's "testing.(*B).runN" the brackets hold a type.
    return name.find(".(*") != std::string_view::npos ? name : withoutParameters(name);
}

const std::vector<Glob>& globs()
{
    static const std::vector<Glob> all(patterns.begin(), patterns.end());
    return all;
}

} // namespace

bool hasRole(std::string_view function, Role role)
{
    return globs()[static_cast<size_t>(role)].matches(bare(function));
}

Role roleOf(std::string_view function)
{
    const auto found =
        std::ranges::find_if(globs(), [name = bare(function)](const Glob& glob) { return glob.matches(name); });
    return found == globs().end() ? Role::None : static_cast<Role>(found - globs().begin());
}

Role FunctionRoles::operator[](FunctionId function) const
{
    // Scripts have their own log, read and free.
    static const Glob scripts(
        "*.js|*.mjs|*.cjs|*.ts|*.py|*.rb|node:*|ext:*|deno:*|http:*|https:*|<frozen *|<internal:*");
    const std::atomic_ref known(known_[function]);
    if (const Function& own = code_.functions[function]; known == 0)
        known = static_cast<uint8_t>(static_cast<int>(scripts.matches(own.file) ? Role::None : roleOf(own.name)) + 1);
    return static_cast<Role>(known - 1);
}

} // namespace pclens
