// Makes libc++ stop at a bad index, and say so in libstdc++'s words. Its own switch differs from
// release to release, and since 18 it stops in silence, so its macros are taken over instead.
#if __has_include(<__assert>)
#include <__assert>
#elif __has_include(<__debug>)
#include <__debug>
#endif

#ifdef _LIBCPP_VERSION
[[noreturn]] void gridstep_fail_assertion(const char *condition);
#undef _LIBCPP_ASSERT
#define _LIBCPP_ASSERT(condition, message) ((condition) ? (void)0 : ::gridstep_fail_assertion(#condition))
#undef _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS
#define _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(condition, message) ((condition) ? (void)0 : ::gridstep_fail_assertion(#condition))
#endif
