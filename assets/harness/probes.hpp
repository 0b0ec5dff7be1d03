// What an instrumented C++ solution calls. call.cpp includes it before the student's file, and
// each name that their file uses starts with gridstep_, out of reach of its macros.
#include <string>
#include <type_traits>
#include <utility>

extern long gridstep_budget;
extern size_t gridstep_side;
bool gridstep_line(int line);
void gridstep_log(char letter, int number, const std::string &json);
void gridstep_log_array(char letter, int site, const std::string &json);
/// How many rows an array has that is now known only by a pointer. 0 if it was never seen whole.
size_t &gridstep_length_at(const void *start, size_t row_bytes);

namespace gridstep_probes {

inline std::string quoted(const std::string &text) {
    std::string json = "\"";
    for (char letter : text) {
        if (letter == '"' || letter == '\\') json += '\\';
        json += static_cast<unsigned char>(letter) < ' ' ? '?' : letter;
    }
    return json + '"';
}

template <class T> std::string scalar(const T &value) {
    const size_t LONGEST_TEXT = 40;
    if constexpr (std::is_same_v<T, bool>) return value ? "true" : "false";
    else if constexpr (std::is_same_v<T, char>) return value >= ' ' && value <= '~' ? quoted({value}) : std::to_string(value);
    else if constexpr (std::is_arithmetic_v<T>) return std::to_string(value);
    else if constexpr (std::is_same_v<T, std::string>) return quoted(value.size() <= LONGEST_TEXT ? value : value.substr(0, LONGEST_TEXT) + "...");
    else return "";
}

template <class T, class = void> constexpr bool is_map = false;
template <class T> constexpr bool is_map<T, std::void_t<typename T::key_type>> = true;
template <class T, class = void> constexpr bool is_list = false;
template <class T>
constexpr bool is_list<T, std::void_t<typename T::value_type, decltype(std::declval<const T &>()[std::declval<const T &>().size()])>> = !is_map<T>;

/// As much of an array as could lie on the board.
template <class T> std::string corner(const T &value, int depth);

template <class T> std::string items(const T &list, size_t length, int depth) {
    std::string json;
    for (size_t at = 0; at < length && at < gridstep_side; at++) {
        // The copy turns the proxy of a vector<bool> into its value.
        if constexpr (is_list<T>) json += corner<typename T::value_type>(list[at], depth - 1);
        else json += corner(list[at], depth - 1);
        json += ',';
    }
    if (!json.empty()) json.pop_back();
    return '[' + json + ']';
}

template <class T> std::string corner(const T &value, int depth) {
    if constexpr (std::is_same_v<T, std::string>) return quoted(value.substr(0, gridstep_side));
    else if constexpr (std::is_arithmetic_v<T>) return scalar(value);
    else if (depth == 0) return "null";
    else if constexpr (std::is_array_v<T>) return items(value, std::extent_v<T>, depth);
    else if constexpr (is_list<T>) return items(value, value.size(), depth);
    else if constexpr (std::is_pointer_v<T>) return items(value, gridstep_length_at(value, sizeof *value), depth);
    else return "null";
}

template <class T> void log_array(char letter, int site, int depth, const T &array) {
    if (gridstep_budget > 0) gridstep_log_array(letter, site, corner(array, depth));
}

/// A temporary lasts to the end of its expression, and so sees what that has written.
struct Writing {
    void (*log)(const Writing &) = nullptr;
    int site = 0, depth = 0;
    const void *array = nullptr;
    ~Writing() { if (log) log(*this); }
};

template <class T> struct Watch {
    int slot;
    const T &variable;
    std::string before;
    ~Watch() {
        if (gridstep_budget > 0 && scalar(variable) != before) gridstep_log('V', slot, scalar(variable));
    }
};

} // namespace gridstep_probes

struct gridstep_Call {
    explicit gridstep_Call(int function) { gridstep_log('E', function, ""); }
    ~gridstep_Call() { gridstep_log('X', 0, ""); }
};

struct gridstep_Returning {
    int line;
    ~gridstep_Returning() { gridstep_log('R', line, ""); }
};

template <class T> bool gridstep_variable(int slot, const T &value) {
    if (gridstep_budget > 0) gridstep_log('V', slot, gridstep_probes::scalar(value));
    return true;
}

template <class T> gridstep_probes::Watch<T> gridstep_assigning(int slot, const T &variable) { return {slot, variable, ""}; }

/// For an argument, which the function may take by reference.
template <class T> gridstep_probes::Watch<T> gridstep_lending(int slot, const T &variable) {
    if (gridstep_budget <= 0) return {slot, variable, ""};
    if constexpr (std::is_array_v<T>) gridstep_length_at(variable, sizeof *variable) = std::extent_v<T>;
    return {slot, variable, gridstep_probes::scalar(variable)};
}

template <class T> T &&gridstep_array(int site, int depth, T &&array) {
    gridstep_probes::log_array('A', site, depth, array);
    return std::forward<T>(array);
}

template <class T> T &&gridstep_target(int site, int depth, T &&array, gridstep_probes::Writing &&writing = {}) {
    using Array = std::remove_reference_t<T>;
    if constexpr (std::is_lvalue_reference_v<T>) {
        writing.site = site, writing.depth = depth, writing.array = &array;
        writing.log = [](const gridstep_probes::Writing &done) {
            gridstep_probes::log_array('W', done.site, done.depth, *static_cast<const Array *>(done.array));
        };
    }
    return gridstep_array(site, depth, std::forward<T>(array));
}

/// By value, since a bit-field has no address.
template <class T> T gridstep_index(int site, T index) {
    if (gridstep_budget <= 0) return index;
    if constexpr (std::is_integral_v<T>) gridstep_log('I', site, std::to_string(static_cast<long long>(index)));
    else gridstep_log('I', site, "");
    return index;
}

template <class T> T gridstep_returned(int line, T value) {
    if (gridstep_budget > 0) gridstep_log('R', line, gridstep_probes::scalar(value));
    return value;
}
