// Serves gridstep's requests for a C++ solution. The protocol is in docs/architecture.md.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

void gridstep_call_solution();

static FILE *requests;
static FILE *replies;
static const char *marker;

const char *gridstep_next_word() {
    static char word[1024];
    if (fscanf(requests, "%1023s", word) != 1) exit(0);
    return word;
}

long long gridstep_next_number() { return atoll(gridstep_next_word()); }

static void reply(const char *kind, const char *json) {
    fprintf(replies, "\n%s{\"%s\":%s}\n", marker, kind, json);
    fflush(replies);
}

void gridstep_reply(const char *json) {
    const bool has_read_input = lseek(0, 0, SEEK_CUR) > 0;
    reply(has_read_input ? "reads-input" : "answer", has_read_input ? "null" : json);
}

int main(int, char **arguments) {
    marker = arguments[1];
    requests = fdopen(dup(0), "r");
    replies = fdopen(dup(1), "w");
    // Any file serves as the solution's input: a read shows as a moved position.
    dup2(open("serve.cpp", O_RDONLY), 0);
    dup2(2, 1);
    reply("ready", "null");
    for (;;) {
        gridstep_next_word();  // Fresh globals mean a fresh process, so F and K are alike here.
        gridstep_next_word();  // The number of arguments.
        gridstep_call_solution();
    }
}
