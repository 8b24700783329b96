#include <stddef.h>
#define LIB_API __attribute__((visibility("default")))
#define LIB_PUBLIC(type) type
#define LIB_CALL
#define LIB_CONSTEXPR constexpr
#define LIB_STATIC static
#define LIB_PACKED __attribute__((packed))
#define LIB_UNUSED __attribute__((unused))
#define LIB_NOEXCEPT noexcept
#define LIB_BEGIN_NAMESPACE namespace lib {
#define LIB_END_NAMESPACE }
#define GUARDED_BY(lock)
#define ATOMICALLY
#define UNROLL _Pragma("GCC unroll 2")
#define await
#define local static
#define emit
#define Q_EMIT
#define slots
#define signals public
#define Q_OBJECT
#define Q_PROPERTY(text)
#define Q_UNUSED(value) (void)value;
#define forever for (;;)
#define foreach(item, list) for (item : list)
#define repeat(counter, limit) for (int counter = 0; counter < (limit); counter++)
#define each_node(cursor, head) for (cursor = (head); cursor; cursor = cursor->next)
#define when(condition) if (condition)
#define TRY if (1)
#define CATCH(name) else for (int name = 0; name < 1; name++)
#define DECLARE_COUNTER(name) int name = 100;
#define container_of(pointer, type, member) ((type *)((char *)(pointer) - offsetof(type, member)))
#define TEST_F(fixture, name) struct name : fixture { name(); } name##Instance; name::name()
#define HANDLER(name, type, parameter) int name(type parameter)
