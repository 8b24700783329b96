import { words } from '../../syntax/keywords.ts';

/** The headers of ISO C that C++ also offers as `<cname>`. */
export const TWINNED_HEADERS =
  words(`assert.h ctype.h errno.h fenv.h float.h inttypes.h limits.h locale.h math.h setjmp.h
  signal.h stdarg.h stddef.h stdint.h stdio.h stdlib.h string.h time.h uchar.h wchar.h wctype.h`);

export const C_HEADERS = new Set([
  ...TWINNED_HEADERS,
  ...words('complex.h iso646.h stdalign.h stdatomic.h stdbool.h stdnoreturn.h tgmath.h threads.h'),
]);

export const CPP_HEADERS = new Set([
  ...[...TWINNED_HEADERS].map((header) => `c${header.slice(0, -2)}`),
  ...words(`algorithm any array atomic barrier bit bitset ccomplex charconv chrono ciso646 codecvt compare complex concepts
    condition_variable coroutine cstdalign cstdbool ctgmath deque exception expected filesystem forward_list fstream
    functional future initializer_list iomanip ios iosfwd iostream istream iterator latch limits list locale map memory
    memory_resource mutex new numbers numeric optional ostream queue random ranges ratio regex scoped_allocator semaphore set
    shared_mutex source_location span spanstream sstream stack stop_token stdexcept streambuf string string_view strstream
    syncstream system_error thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility valarray variant
    vector version`),
]);

export const POSIX_HEADERS =
  words(`alloca.h arpa/inet.h dirent.h dlfcn.h endian.h err.h fcntl.h fnmatch.h getopt.h glob.h
  grp.h iconv.h langinfo.h libgen.h malloc.h memory.h net/if.h netdb.h netinet/in.h netinet/tcp.h poll.h pthread.h pwd.h
  regex.h sched.h search.h semaphore.h spawn.h strings.h sys/epoll.h sys/file.h sys/ioctl.h sys/ipc.h sys/mman.h sys/msg.h
  sys/param.h sys/resource.h sys/select.h sys/sem.h sys/shm.h sys/socket.h sys/stat.h sys/time.h sys/timeb.h sys/times.h
  sys/types.h sys/uio.h sys/un.h sys/utsname.h sys/wait.h syslog.h termios.h unistd.h utime.h`);

export const EVERYTHING_HEADER = 'bits/stdc++.h';

/** GCC's own C++ headers. */
export const GNU_HEADERS =
  words(`${EVERYTHING_HEADER} bits/extc++.h ext/algorithm ext/functional ext/hash_map ext/hash_set
  ext/numeric ext/rope ext/pb_ds/assoc_container.hpp ext/pb_ds/hash_policy.hpp ext/pb_ds/priority_queue.hpp
  ext/pb_ds/tag_and_trait.hpp ext/pb_ds/tree_policy.hpp ext/pb_ds/trie_policy.hpp ext/pb_ds/detail/standard_policies.hpp`);
