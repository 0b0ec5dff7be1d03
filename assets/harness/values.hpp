// The probes of conditions and collections. Of the student's code they run only the function
// `gridstep_fields`, which the instrumenter adds to each struct.
#include "writer.hpp"

namespace gridstep_probes {

#define GRIDSTEP_HAS(name, ...) \
    template <class T, class = void> constexpr bool name = false; \
    template <class T> constexpr bool name<T, std::void_t<__VA_ARGS__>> = true;
GRIDSTEP_HAS(has_fields, decltype(&T::gridstep_fields))
GRIDSTEP_HAS(is_range, typename T::value_type, decltype(std::declval<const T &>().begin()), decltype(std::declval<const T &>().size()))
GRIDSTEP_HAS(has_mapped_values, typename T::mapped_type)
GRIDSTEP_HAS(has_pop_front, decltype(std::declval<T &>().pop_front()))
GRIDSTEP_HAS(is_adaptor, typename T::container_type, decltype(std::declval<T &>().pop()))
GRIDSTEP_HAS(has_top, decltype(std::declval<const T &>().top()))
GRIDSTEP_HAS(has_comparison, typename T::value_compare)
GRIDSTEP_HAS(is_tuple, decltype(std::tuple_size<T>::value))
GRIDSTEP_HAS(is_bit, decltype(std::declval<T &>().flip()), decltype(static_cast<bool>(std::declval<const T &>())))
#undef GRIDSTEP_HAS

template <class T>
constexpr bool is_collection = std::is_array_v<T> || has_fields<T> || is_adaptor<T> || is_tuple<T> || (is_range<T> && !std::is_same_v<T, std::string>);

template <class T> void describe(gridstep_Writer &writer, const void *address);

template <class T> void item(gridstep_Writer &writer, const T &value) {
    writer.item(const_cast<const std::remove_cv_t<T> *>(__builtin_addressof(value)), describe<std::remove_cv_t<T>>);
}

template <class T> void describe_items(gridstep_Writer &writer, const char *kind, const T &items, size_t size) {
    writer.open(kind, size);
    size_t written = 0;
    for (const auto &value : items) {
        if (!writer.has_room(written++)) break;
        if constexpr (has_mapped_values<T>) item(writer, value.first), item(writer, value.second);
        else item(writer, value);
    }
}

template <class T, size_t... at> void describe_tuple(gridstep_Writer &writer, const T &tuple, std::index_sequence<at...>) {
    using std::get;
    writer.open("tuple", sizeof...(at));
    (item(writer, get<at>(tuple)), ...);
}

/// A queue, a stack and a heap keep their container in a protected member.
template <class T> struct Opened : T {
    static const typename T::container_type &container_of(const T &adaptor) { return adaptor.*&Opened::c; }
};

template <class T> void describe(gridstep_Writer &writer, const void *address) {
    const T &value = *static_cast<const T *>(address);
    // By its byte, since one that was never set may be neither true nor false.
    if constexpr (std::is_same_v<T, bool>) writer.json += *static_cast<const char *>(address) ? "true" : "false";
    else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) writer.json += scalar(value);
    else if constexpr (std::is_enum_v<T>) writer.json += std::to_string(static_cast<long long>(value));
    else if constexpr (is_bit<T>) writer.json += value ? "true" : "false";
    else {
        if constexpr (has_fields<T>) value.gridstep_fields(writer);
        else if constexpr (std::is_array_v<T>) describe_items(writer, "list", value, std::extent_v<T>);
        else if constexpr (is_adaptor<T>) describe_items(writer, has_comparison<T> ? "heap" : has_top<T> ? "stack" : "queue", Opened<T>::container_of(value), value.size());
        else if constexpr (is_range<T>) describe_items(writer, has_mapped_values<T> ? "map" : is_map<T> ? "set" : has_pop_front<T> ? "queue" : "list", value, value.size());
        else if constexpr (is_tuple<T>) describe_tuple(writer, value, std::make_index_sequence<std::tuple_size<T>::value>());
        else writer.open("other", 0, "");
        writer.json += ']';
    }
}

} // namespace gridstep_probes

inline void gridstep_object(gridstep_Writer &writer, const char *name, size_t fields) { writer.open("object", fields, name); }

template <class T> void gridstep_field(gridstep_Writer &writer, const char *name, const T &value) {
    if (!writer.has_room(0)) return;
    writer.json.append(",\"").append(name).append("\"");
    gridstep_probes::item(writer, value);
}

/// Declared just after a variable, so that it lasts just as long.
struct gridstep_Holding {
    int slot, number = -1;
    template <class T> gridstep_Holding(int slot, const T &variable, bool may_dangle = false) : slot(slot) {
        if constexpr (gridstep_probes::is_collection<T>) number = gridstep_watch(slot, __builtin_addressof(variable), gridstep_probes::describe<T>, may_dangle);
        else if constexpr (std::is_convertible_v<T, const void *>) number = gridstep_watch(slot, variable, nullptr, false);
    }
    ~gridstep_Holding() { gridstep_unwatch(slot, number); }
};

template <class T> void gridstep_hold(int slot, const T &global) {
    if constexpr (gridstep_probes::is_collection<T>) gridstep_watch_global(slot, __builtin_addressof(global), gridstep_probes::describe<T>);
}

/// A temporary, which sees what its expression has changed.
struct gridstep_Changing {
    int line;
    ~gridstep_Changing() { gridstep_changed(line); }
};

inline bool gridstep_test(int number, bool result) {
    if (gridstep_budget > 0) gridstep_log('K', number, result ? "true" : "false");
    return result;
}

/// By value, since a bit-field has no address.
template <class T, std::enable_if_t<std::is_scalar_v<T>, int> = 0> T gridstep_operand(int number, T value) {
    gridstep_log_operand(number, &value, gridstep_probes::describe<T>);
    return value;
}

template <class T, std::enable_if_t<!std::is_scalar_v<std::decay_t<T>>, int> = 0> T &&gridstep_operand(int number, T &&value) {
    gridstep_log_operand(number, __builtin_addressof(value), gridstep_probes::describe<std::decay_t<T>>);
    return std::forward<T>(value);
}

template <class A, class T> T &&gridstep_row(int site, const A &, T &&row) {
    if (gridstep_budget > 0) gridstep_log('J', site, gridstep_probes::corner(row, 1));
    return std::forward<T>(row);
}
