// host MODE [THREADS]: a program that uses cblas_sgemm as real ones do. It exits 0 if every product
// was exact and, where THREADS is given, the process ended up with so many. scripts/hosts.sh builds
// it with each OpenMP runtime, with none, and with the stubs of a build without OpenMP.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include <dirent.h>
#include <fenv.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef _OPENMP
#include <omp.h>
#elif defined(STUBS)
int omp_get_thread_num(void) {
    return 0;
}
int omp_in_parallel(void) {
    return 0;
}
#endif

void cblas_sgemm(int, int, int, int, int, int, float, const float*, int, const float*, int, float,
                 float*, int);

enum { Side = 600, RowMajor = 101, NoTrans = 111 };
static float a[Side * Side], b[Side * Side], results[2][Side * Side];

static void require(int condition, const char* complaint) {
    if (!condition) {
        fprintf(stderr, "%s\n", complaint);
        _exit(1);
    }
}

static void multiply(int side, float* c) {
    cblas_sgemm(RowMajor, NoTrans, NoTrans, side, side, side, 1, a, side, b, side, 0, c, side);
}

static void* multiplyExactly(void* result) {
    float* c = result;
    for (int call = 0; call < 3; ++call) {
        multiply(Side, c);
        for (int at = call; at < Side * Side; at += 101) {
            float sum = 0;
            for (int k = 0; k < Side; ++k)
                sum += a[at / Side * Side + k] * b[k * Side + at % Side];
            require(c[at] == sum, "an element is wrong");
        }
    }
    return NULL;
}

static int threadCount(void) {
    DIR* tasks = opendir("/proc/self/task");
    int count = -2;
    while (readdir(tasks) != NULL) // NOLINT(concurrency-mt-unsafe)
        ++count;
    closedir(tasks);
    return count;
}

static cpu_set_t affinity(void) {
    cpu_set_t cpus;
    sched_getaffinity(0, sizeof cpus, &cpus);
    return cpus;
}

static void* multiplyWhilePinned(void* result) {
    const cpu_set_t before = affinity();
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    sched_setaffinity(0, sizeof one, &one);
    const int threads = threadCount();
    multiplyExactly(result);
    require(threadCount() == threads, "a thread was started for a caller with one CPU");
    const cpu_set_t after = affinity();
    require(CPU_EQUAL(&after, &one), "the caller's affinity was changed");
    sched_setaffinity(0, sizeof before, &before);
    return NULL;
}

static void plain(void) {
    multiplyExactly(results[0]);
}

static void small(void) {
    multiply(40, results[0]);
}

static void pinnedFirst(void) {
    multiplyWhilePinned(results[0]);
    plain();
}

// Children, forked at many moments of another thread's first calls, must all finish their own.
static void forking(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, multiplyExactly, results[1]);
    for (int child = 0; child < 30; ++child, usleep(20 * child)) {
        if (fork() == 0) {
            alarm(60);
            plain();
            _exit(threadCount() == 2 ? 0 : 1);
        }
    }
    for (int status = 0; wait(&status) > 0;)
        require(status == 0, "a child hung, was wrong, or had no helper");
    pthread_join(thread, NULL);
}

// Room to pack into, but not for a thread's stack.
static void littleMemory(void) {
    char pages[32];
    FILE* sizes = fopen("/proc/self/statm", "r");
    require(fgets(pages, sizeof pages, sizes) != NULL, "the size is unknown");
    fclose(sizes);
    const rlim_t bytes = strtol(pages, NULL, 10) * sysconf(_SC_PAGESIZE) + 1900000;
    setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
    plain();
}

static void resting(void) {
    plain();
    const clock_t before = clock();
    usleep(300000);
    require(clock() - before < CLOCKS_PER_SEC / 50, "a thread spun between calls");
}

// The process ends only when its last thread does.
static void leavingByPthreadExit(void) {
    plain();
    pthread_exit(NULL);
}

// A program that collects a signal in one thread has blocked it in all those that it knows of.
static void awaitingASignal(void) {
    plain();
    sigset_t wanted;
    sigemptyset(&wanted);
    sigaddset(&wanted, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &wanted, NULL);
    kill(getpid(), SIGUSR1);
    usleep(20000);
    require(sigwaitinfo(&wanted, NULL) == SIGUSR1, "the signal went elsewhere");
}

static void trapping(void) {
    feenableexcept(FE_ALL_EXCEPT);
    plain();
}

#ifdef _OPENMP
static void limited(void) {
    omp_set_num_threads(1);
    plain();
}

static void nested(void) {
#pragma omp parallel num_threads(2)
    multiplyExactly(results[omp_get_thread_num()]);
}

static void pinnedBesideOpenMp(void) {
    require(omp_get_max_threads() > 1, "OpenMP has one thread");
    pthread_t thread;
    pthread_create(&thread, NULL, multiplyWhilePinned, results[1]);
    pthread_join(thread, NULL);
}

static void afterStartingOpenMp(void) {
    require(omp_get_max_threads() > 1, "OpenMP has one thread");
    plain();
}
#endif

static const struct {
    const char* name;
    void (*run)(void);
} modes[] = {
    {"plain", plain},
    {"small", small},
    {"pinned-first", pinnedFirst},
    {"fork", forking},
    {"memory", littleMemory},
    {"rest", resting},
    {"pthread-exit", leavingByPthreadExit},
    {"signal", awaitingASignal},
    {"trap", trapping},
#ifdef _OPENMP
    {"limit", limited},
    {"nested", nested},
    {"pinned-beside", pinnedBesideOpenMp},
    {"started", afterStartingOpenMp},
#endif
};

int main(int argc, char** argv) {
    for (int at = 0; at < Side * Side; ++at) {
        a[at] = (float)(at * 7 % 11 - 5);
        b[at] = (float)(at * 5 % 13 - 6);
    }
    for (size_t mode = 0; argc > 1 && mode < sizeof modes / sizeof *modes; ++mode) {
        if (strcmp(argv[1], modes[mode].name) == 0) {
            modes[mode].run();
            require(argc < 3 || threadCount() == strtol(argv[2], NULL, 10),
                    "there is another number of threads");
            return 0;
        }
    }
    return 2;
}
