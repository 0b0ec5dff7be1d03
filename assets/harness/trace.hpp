// Logs what a C++ solution does, among its prints. serve.cpp includes it, away from the student's
// names. The format is in assets/harness/README.md.
#include <iostream>
#include <map>

/// Nothing is logged before the call, while globals are still being made.
long gridstep_budget = 0;
size_t gridstep_side = 0;
static long pulse = 0;

static void start_tracing() {
    long side = 0;
    sscanf(getenv("GRIDSTEP_TRACE"), "%ld %ld %ld", &side, &gridstep_budget, &pulse);
    gridstep_side = side;
}

static void write_event(char letter, int number, const std::string &json) {
    // It has a buffer of its own after sync_with_stdio(false).
    std::cout.flush();
    const std::string event = std::string{'\1', letter, ' '} + std::to_string(number) + ' ' + json + '\n';
    fwrite(event.data(), 1, event.size(), stdout);
}

static void spend(long cost) {
    gridstep_budget -= cost;
    if (gridstep_budget <= 0) write_event('C', 0, "");
    if (gridstep_budget <= 0 && pulse < 0) _Exit(0);
}

void gridstep_log(char letter, int number, const std::string &json) {
    if (gridstep_budget <= 0) return;
    write_event(letter, number, json);
    spend(1);
}

bool gridstep_line(int line) {
    static long long lines_since_cut = 0;
    if (gridstep_budget > 0) gridstep_log('L', line, "");
    else if (pulse > 0 && ++lines_since_cut % pulse == 0) write_event('L', line, "");
    return true;
}

void gridstep_log_array(char letter, int site, const std::string &json) {
    static std::map<int, std::string> snapshots;
    write_event(letter, site, snapshots[site] == json ? "" : json);
    snapshots[site] = json;
    spend(1 + json.size() / 100);
}

size_t &gridstep_length_at(const void *start, size_t row_bytes) {
    static std::map<std::pair<const void *, size_t>, size_t> lengths;
    return lengths[{start, row_bytes}];
}
