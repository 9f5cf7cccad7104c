// Threads that hold each other up, in the way that the argument names.
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define APART __attribute__((noinline, used))
#define STAY __asm__ volatile("")

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t filled = PTHREAD_COND_INITIALIZER;
static int items;
static int ends[2];
static long rounds;

/// For so many microseconds on the CPU, however busy the machine is.
APART static void work(long length)
{
    struct timespec now;
    long end = 0;
    for (long time = -1; time < end;) {
        for (int step = 0; step < 20000; ++step)
            STAY;
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        end = time < 0 ? now.tv_sec * 1000000 + now.tv_nsec / 1000 + length : end;
        time = now.tv_sec * 1000000 + now.tv_nsec / 1000;
    }
}

/// The first thread's argument is not null.
static void start(int count, void* (*function)(void*), void (*meanwhile)(void))
{
    static pthread_t threads[1000];
    for (int index = 0; index < count; ++index)
        pthread_create(&threads[index], 0, function, index == 0 ? threads : 0);
    if (meanwhile)
        meanwhile();
    for (int index = 0; index < count; ++index)
        pthread_join(threads[index], 0);
}

APART static void* queueUp(void* unused)
{
    for (int round = 0; round < 50; ++round) {
        pthread_mutex_lock(&mutex);
        work(2000);
        pthread_mutex_unlock(&mutex);
        work(200);
    }
    return unused;
}

APART static void* shareUnevenly(void* isFirst)
{
    work(isFirst ? 400000 : 50000);
    return 0;
}

APART static void* shareEvenly(void* unused)
{
    work(100000);
    return unused;
}

APART static void prepare(void)
{
    work(400000);
    STAY;
}

APART static void* consume(void* unused)
{
    for (int round = 0; round < 40; ++round) {
        pthread_mutex_lock(&mutex);
        while (items == 0)
            pthread_cond_wait(&filled, &mutex);
        --items;
        pthread_mutex_unlock(&mutex);
        work(2000);
    }
    return unused;
}

APART static void produce(void)
{
    for (int round = 0; round < 40; ++round) {
        work(10000);
        pthread_mutex_lock(&mutex);
        ++items;
        pthread_mutex_unlock(&mutex);
        pthread_cond_signal(&filled);
    }
}

APART static void* readNews(void* unused)
{
    char byte = 0;
    return read(ends[0], &byte, 1) ? unused : 0;
}

APART static void sendNews(void)
{
    sleep(1); // Long beside any stall that a busy machine adds.
    if (write(ends[1], "x", 1))
        STAY;
}

APART static void* nap(void* unused)
{
    for (long round = 0; round < rounds; ++round)
        usleep(10000);
    return unused;
}

int main(int count, char** words)
{
    const char* name = count > 1 ? words[1] : "";
    if (strcmp(name, "convoy") == 0) {
        start(4, queueUp, 0);
    } else if (strcmp(name, "uneven") == 0) {
        start(2, shareUnevenly, 0);
    } else if (strcmp(name, "serial") == 0) {
        prepare();
        start(2, shareEvenly, 0);
    } else if (strcmp(name, "crowd") == 0) {
        start(4, shareEvenly, 0);
    } else if (strcmp(name, "starved") == 0) {
        start(1, consume, produce);
    } else if (strcmp(name, "pipe") == 0 && pipe(ends) == 0) {
        start(1, readNews, sendNews);
    } else if (strcmp(name, "naps") == 0 && count > 2) {
        rounds = strtol(words[2], 0, 10);
        start(1000, nap, 0);
    } else {
        return 2;
    }
}
