// Calls a student's `solution` for gridstep. Everything is defined before their file is included,
// out of reach of its macros, and system headers stay in serve.cpp, away from its names.
#include "checks.hpp"
#include <string>
#include <type_traits>
#include <vector>
#ifdef GRIDSTEP_TRACED
#include "probes.hpp"
#endif
#ifdef GRIDSTEP_DECISIONS
#include "values.hpp"
#endif

const char *gridstep_next_word();
long long gridstep_next_number();
void gridstep_reply(const char *json);

namespace gridstep_harness {

template <class T> void read(T &number) { number = static_cast<T>(gridstep_next_number()); }
inline void read(std::string &text) { text = gridstep_next_word(); }
template <class T> void read(std::vector<T> &items) {
    items.resize(gridstep_next_number());
    for (T &item : items) read(item);
}

template <class T> std::string json(const T &number) { return std::to_string(number); }
inline std::string json(const std::string &text) {
    std::string quoted = "\"";
    for (unsigned char c : text) {
        const char *hex = "0123456789abcdef";
        if (c >= ' ' && c <= '~' && c != '"' && c != '\\') quoted += static_cast<char>(c);
        else quoted += std::string("\\u00") + hex[c >> 4] + hex[c & 15];
    }
    return quoted + '"';
}
template <class T> std::string json(const std::vector<T> &items) {
    std::string list;
    for (const T &item : items) list += (list.empty() ? "" : ",") + json(item);
    return '[' + list + ']';
}

template <class T> struct Argument {
    typename std::decay<T>::type value;
    Argument() { read(value); }
};

template <class R, class A> void call(R (*solution)(A)) {
    Argument<A> a;
    gridstep_reply(json(solution(a.value)).c_str());
}
template <class R, class A, class B> void call(R (*solution)(A, B)) {
    Argument<A> a;
    Argument<B> b;
    gridstep_reply(json(solution(a.value, b.value)).c_str());
}
template <class R, class A, class B, class C> void call(R (*solution)(A, B, C)) {
    Argument<A> a;
    Argument<B> b;
    Argument<C> c;
    gridstep_reply(json(solution(a.value, b.value, c.value)).c_str());
}

// Overloads have no one type to deduce, so the judge's own types choose among them.
#if GRIDSTEP_OVERLOAD == 1
using Judges = std::vector<int> (*)(std::vector<std::vector<std::string>>);
#elif GRIDSTEP_OVERLOAD == 2
using Judges = std::vector<std::vector<int>> (*)(int, std::vector<std::vector<int>>);
#else
using Judges = std::string (*)(int, int, std::vector<std::string>);
#endif

} // namespace gridstep_harness

template <class F> void gridstep_call(F function) { gridstep_harness::call(function); }
inline void gridstep_call_overload(gridstep_harness::Judges function) { gridstep_harness::call(function); }

#include "own_names.hpp"
#define main gridstep_students_main
#include "solution.cpp"

#if GRIDSTEP_OVERLOAD
void gridstep_call_solution() { gridstep_call_overload([](auto... gridstep_all) { return solution(gridstep_all...); }); }
#else
void gridstep_call_solution() { gridstep_call(solution); }
#endif
