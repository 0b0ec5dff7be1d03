// Logs what a C++ solution does, among its prints. serve.cpp includes it, away from the student's
// names. The format is in assets/harness/README.md.
#include <iostream>
#include <map>
#include <vector>

/// Nothing is logged before the call, while globals are still being made.
long gridstep_budget = 0;
size_t gridstep_side = 0;
static long pulse = 0;
/// The log has a descriptor of its own, so that a solution may close or reopen its streams.
static FILE *log_stream;

static void write_event(char letter, int number, const std::string &json) {
    // It has a buffer of its own after sync_with_stdio(false).
    std::cout.flush();
    fprintf(log_stream, "\037\1\036%c %d %s\n", letter, number, json.c_str());
    fflush(log_stream);
}

/// Starts the log, unless the call only sets the globals up for a later one.
static void start_tracing() {
    static long call_count = 0;
    long side = 0, budget = 0, interval = 0, untraced_calls = 0;
    sscanf(getenv("GRIDSTEP_TRACE"), "%ld %ld %ld %ld", &side, &budget, &interval, &untraced_calls);
    if (call_count++ != untraced_calls) return;
    log_stream = fdopen(SYSTEM(dup)(2), "w");
    if (untraced_calls > 0) write_event('S', 0, "");
    gridstep_side = side;
    gridstep_budget = budget;
    pulse = interval;
}

static void spend(long cost) {
    if (gridstep_budget <= 0) return;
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

#ifdef GRIDSTEP_DECISIONS
#include "writer.hpp"

namespace {

/// A collection that some variable holds.
struct Watched {
    int number, holders;
    const void *address;
    gridstep_Describer describe;
    bool may_dangle;
    std::string text;
};

/// The oldest first. It is never destroyed, since a static variable's probe may outlast it.
/// It may be made after the student's globals, so a probe must leave it alone before the call.
std::vector<Watched> &watched = *new std::vector<Watched>;

std::string described(const void *address, gridstep_Describer describe, int most_values) {
    gridstep_Writer writer{"", most_values, 0};
    describe(writer, address);
    return writer.json;
}

const int MOST_VALUES = 600;

void log_contents(const Watched &collection) {
    gridstep_log('O', collection.number, collection.text);
    spend(collection.text.size() / 200);
}

} // namespace

void gridstep_Writer::open(const char *kind, size_t size, const char *name) {
    json += std::string("[\"") + kind + "\"," + std::to_string(size);
    if (name) json += std::string(",\"") + name + '"';
}

bool gridstep_Writer::has_room(size_t written) const {
    const size_t MOST_ITEMS = 150, MOST_INNER_ITEMS = 20;
    const int DEEPEST = 4;
    return left > 0 && depth < DEEPEST && written < (depth == 0 ? MOST_ITEMS : MOST_INNER_ITEMS);
}

void gridstep_Writer::item(const void *address, gridstep_Describer describe) {
    json += ',';
    left--, depth++;
    describe(*this, address);
    depth--;
}

void gridstep_log_operand(int number, const void *address, gridstep_Describer describe) {
    if (gridstep_budget > 0) gridstep_log('U', number, described(address, describe, 12));
}

int gridstep_watch(int slot, const void *address, gridstep_Describer describe, bool may_dangle) {
    static int watched_count = 0;
    if (gridstep_budget <= 0) return -1;
    auto known = watched.begin();
    while (known != watched.end() && (known->address != address || describe && known->describe != describe)) known++;
    if (known == watched.end()) {
        if (!describe) return -1;
        watched.push_back({watched_count++, 0, address, describe, may_dangle, described(address, describe, MOST_VALUES)});
        known = watched.end() - 1;
        log_contents(*known);
    }
    known->holders++;
    gridstep_log('H', slot, std::to_string(known->number));
    return known->number;
}

void gridstep_watch_global(int slot, const void *address, gridstep_Describer describe) {
    static std::map<int, bool> is_watched;
    if (!is_watched[slot]) is_watched[slot] = gridstep_watch(slot, address, describe, false) >= 0;
}

void gridstep_unwatch(int slot, int number) {
    if (number < 0) return;
    for (auto known = watched.begin(); known != watched.end(); known++) {
        if (known->number != number) continue;
        if (--known->holders == 0) watched.erase(known);
        return gridstep_log('H', slot, "");
    }
}

void gridstep_changed(int line) {
    if (gridstep_budget <= 0) return;
    bool is_first = true;
    size_t length = 0;
    for (Watched &collection : watched) {
        if (gridstep_budget <= 0 || collection.may_dangle) continue;
        const std::string text = described(collection.address, collection.describe, MOST_VALUES);
        length += text.size();
        if (text == collection.text) continue;
        if (is_first) gridstep_log('M', line, "");
        is_first = false;
        collection.text = text;
        log_contents(collection);
    }
    spend(length / 200);
}
#endif
