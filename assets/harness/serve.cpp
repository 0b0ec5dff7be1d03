// Serves gridstep's requests for a C++ solution. The protocol is in assets/harness/README.md.
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string>

// A student's global may be named `open` or `dup`, and the linker would take it for the function.
// The names of <stdio.h> and <stdlib.h> are safe, since <string> declares them in their file too.
#ifdef _WIN32
#include <io.h>
#define SYSTEM(name) _##name
extern "C" __declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned);
using CrashFilter = long(__stdcall *)(void *);
extern "C" __declspec(dllimport) CrashFilter __stdcall SetUnhandledExceptionFilter(CrashFilter);
#else
#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>
#define SYSTEM(name) reinterpret_cast<decltype(&name)>(dlsym(RTLD_NEXT, #name))
#endif

#ifdef GRIDSTEP_TRACED
#include "trace.hpp"
#else
static void start_tracing() {}
#endif

void gridstep_call_solution();

static FILE *replies;
static const char *marker;
static std::string request;
static size_t position;

const char *gridstep_next_word() {
    const size_t start = position;
    while (position < request.size() && request[position] != '\0') position++;
    if (position < request.size()) position++;
    return request.c_str() + start;
}

long long gridstep_next_number() { return atoll(gridstep_next_word()); }

void gridstep_fail_assertion(const char *condition) {
    fflush(stdout);
    fprintf(stderr, "Assertion '%s' failed.\n", condition);
    abort();
}

/// Ends each word with a zero. False once gridstep has no more to ask.
static bool read_request(FILE *requests) {
    request.clear();
    position = 0;
    for (int c; (c = getc(requests)) != '\n'; request += c == ' ' ? '\0' : static_cast<char>(c)) {
        if (c == EOF) return false;
    }
    return true;
}

static void reply(const char *kind, const char *json) {
    fflush(stdout);
    fprintf(replies, "\n%s{\"%s\":%s}\n", marker, kind, json);
    fflush(replies);
}

void gridstep_reply(const char *json) {
    const bool has_read_input = SYSTEM(lseek)(0, 0, SEEK_CUR) > 0;
    SYSTEM(lseek)(0, 0, SEEK_SET);
    reply(has_read_input ? "reads-input" : "answer", has_read_input ? "null" : json);
}

#ifndef _WIN32
/// A copy of this process has fresh globals, and costs far less than a new one.
static void call_in_copy() {
    const int ANSWERED = 113;
    const pid_t copy = SYSTEM(fork)();
    if (copy == 0) {
        gridstep_call_solution();
        // No destructors: one that fails after the answer would be blamed on the next input.
        _Exit(ANSWERED);
    }
    int status = 0;
    SYSTEM(waitpid)(copy, &status, 0);
    if (WIFSIGNALED(status)) SYSTEM(raise)(WTERMSIG(status));
    if (WEXITSTATUS(status) != ANSWERED) _Exit(WEXITSTATUS(status));
}
#endif

int main(int, char **arguments) {
    marker = arguments[1];
#ifdef _WIN32
    // Otherwise a crash waits for someone to close a dialog.
    const unsigned NO_DIALOGS = 0x0001 | 0x0002;
    SetErrorMode(NO_DIALOGS);
    // Or for a debugger. The runtime's own filter goes first, to report a C++ exception.
    static CrashFilter runtimes = SetUnhandledExceptionFilter([](void *crash) {
        const long UNHANDLED = 0, END_PROCESS = 1;
        const long verdict = runtimes ? runtimes(crash) : UNHANDLED;
        return verdict == UNHANDLED ? END_PROCESS : verdict;
    });
#endif
    FILE *requests = fdopen(SYSTEM(dup)(0), "r");
    replies = fdopen(SYSTEM(dup)(1), "w");
    // Any file serves as the solution's input: a read shows as a moved position.
    SYSTEM(dup2)(SYSTEM(open)("serve.cpp", O_RDONLY), 0);
    SYSTEM(dup2)(2, 1);
    reply("ready", "null");
    while (read_request(requests)) {
        const char kind = *gridstep_next_word();
        gridstep_next_word();  // The number of arguments.
#ifndef _WIN32
        if (kind == 'F') {
            call_in_copy();
            continue;
        }
        if (kind == 'H') {
            // The sanitizer then prints where the solution was.
            SYSTEM(signal)(SIGALRM, [](int) { abort(); });
            SYSTEM(alarm)(1);
        }
#endif
        // A crash must not take the last prints with it.
        if (kind != 'F') setvbuf(stdout, nullptr, _IONBF, 0);
        start_tracing();
        gridstep_call_solution();
    }
}
