// What the probes in the student's file share with the log, for writing collections.
#include <string>

struct gridstep_Writer;
/// Writes the value at an address, whose type only that function knows.
using gridstep_Describer = void (*)(gridstep_Writer &, const void *);

struct gridstep_Writer {
    std::string json;
    /// How many more values may be written.
    int left;
    int depth;

    void open(const char *kind, size_t size, const char *name = nullptr);
    bool has_room(size_t written) const;
    void item(const void *address, gridstep_Describer describe);
};

void gridstep_log_operand(int number, const void *address, gridstep_Describer describe);
/// Returns the collection's number, or -1. Without `describe`, it only finds one that is watched already.
int gridstep_watch(int slot, const void *address, gridstep_Describer describe, bool may_dangle);
void gridstep_watch_global(int slot, const void *address, gridstep_Describer describe);
void gridstep_unwatch(int slot, int number);
void gridstep_changed(int line);
