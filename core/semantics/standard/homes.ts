import type { Language } from '../../languages.ts';
import { words } from '../../syntax/keywords.ts';
import { headersIn, headersWith } from './declarations.ts';
import { EVERYTHING_HEADER, TWINNED_HEADERS } from './headers.ts';
import { lazy } from './lazy.ts';

const CONTAINERS = 'array deque forward_list list map set string unordered_map unordered_set vector';

/** The header that the C++ standard gives each of the names that programs commonly use. */
const CPP_HOMES: Record<string, string> = {
  algorithm: `adjacent_find all_of any_of binary_search clamp copy copy_backward copy_if copy_n count count_if equal
    equal_range fill fill_n find find_end find_first_of find_if find_if_not for_each generate generate_n includes
    inplace_merge is_heap is_partitioned is_permutation is_sorted is_sorted_until iter_swap lexicographical_compare
    lower_bound make_heap max max_element merge min min_element minmax minmax_element mismatch move_backward
    next_permutation none_of nth_element partial_sort partition partition_point pop_heap prev_permutation push_heap
    random_shuffle remove_copy remove_if replace replace_if reverse reverse_copy rotate rotate_copy search search_n
    set_difference set_intersection set_symmetric_difference set_union shuffle sort sort_heap stable_partition
    stable_sort swap_ranges transform unique unique_copy upper_bound`,
  any: 'any any_cast',
  array: 'array',
  atomic: 'atomic atomic_int atomic_bool atomic_flag',
  bitset: 'bitset',
  chrono: 'chrono',
  complex: 'complex arg conj imag norm polar real',
  condition_variable: 'condition_variable',
  deque: 'deque',
  exception: 'exception terminate',
  forward_list: 'forward_list',
  fstream: 'fstream ifstream ofstream filebuf',
  functional: `bind binary_function bit_and bit_or bit_xor cref divides equal_to function greater greater_equal hash less
    less_equal logical_and logical_not logical_or mem_fn minus modulus multiplies negate not_equal_to placeholders plus ref
    reference_wrapper unary_function`,
  future: 'async future promise launch packaged_task',
  initializer_list: 'initializer_list',
  iomanip: 'quoted resetiosflags setbase setfill setiosflags setprecision setw',
  ios: `boolalpha dec defaultfloat fixed hex internal ios ios_base left noboolalpha noshowpoint noskipws oct right scientific
    showbase showpoint showpos skipws streamsize unitbuf uppercase`,
  iostream: 'cerr cin clog cout wcerr wcin wcout',
  istream: 'basic_istream iostream istream ws',
  iterator: `advance back_inserter begin distance end front_inserter inserter istream_iterator istreambuf_iterator iterator
    iterator_traits next ostream_iterator prev reverse_iterator size`,
  limits: 'numeric_limits',
  list: 'list',
  locale: 'locale',
  map: 'map multimap',
  memory: 'allocator enable_shared_from_this make_shared make_unique shared_ptr unique_ptr weak_ptr',
  mutex: 'lock_guard mutex recursive_mutex unique_lock',
  new: 'bad_alloc nothrow',
  numeric: 'accumulate adjacent_difference gcd inner_product iota lcm partial_sum',
  optional: 'nullopt optional',
  ostream: 'basic_ostream endl ends flush ostream',
  queue: 'priority_queue queue',
  random: `bernoulli_distribution default_random_engine mt19937 mt19937_64 normal_distribution random_device
    uniform_int_distribution uniform_real_distribution`,
  regex: 'regex regex_match regex_replace regex_search smatch',
  set: 'multiset set',
  sstream: 'istringstream ostringstream stringstream',
  stack: 'stack',
  stdexcept: 'domain_error invalid_argument length_error logic_error out_of_range overflow_error runtime_error',
  streambuf: 'streambuf',
  string: 'basic_string getline stod stof stoi stol stold stoll stoul stoull string to_string wstring',
  string_view: 'string_view',
  thread: 'this_thread thread',
  tuple: 'get ignore make_tuple tie tuple',
  type_traits: `common_type conditional decay enable_if false_type integral_constant is_floating_point is_integral is_same
    is_signed remove_reference true_type`,
  typeinfo: 'type_info',
  unordered_map: 'unordered_map unordered_multimap',
  unordered_set: 'unordered_multiset unordered_set',
  utility: 'declval exchange forward make_pair move pair swap',
  valarray: 'valarray',
  variant: 'variant visit',
  vector: 'vector',
};

/** GCC's own helpers in `std`, all from `<algorithm>`. The generated tables leave out reserved names. */
export const GCC_HELPERS = words('__gcd __lg');

/** Beyond ISO C, but in these headers wherever they exist. */
const EXTENSIONS: Record<string, string> = {
  'math.h': 'M_E M_LN2 M_LN10 M_PI M_PI_2 M_PI_4 M_SQRT2',
  'stdio.h': 'fileno getc_unlocked getchar_unlocked gets putc_unlocked putchar_unlocked',
  'stdlib.h': 'drand48 random srand48 srandom',
  'string.h': 'strdup strndup strnlen strtok_r',
  'limits.h': 'LONG_LONG_MAX LONG_LONG_MIN ULONG_LONG_MAX',
};

/** What a header cannot do without, so that it comes with it in every implementation. */
const COMES_WITH: Record<string, string> = {
  iostream: 'istream ostream',
  istream: 'ios',
  ostream: 'ios',
  ios: 'streambuf string',
  fstream: 'istream ostream',
  sstream: 'istream ostream',
  queue: 'deque vector',
  stack: 'deque',
  stdexcept: 'exception',
  tuple: 'utility',
  algorithm: 'utility',
  utility: 'initializer_list',
  ...Object.fromEntries([...words(CONTAINERS)].map((header) => [header, 'utility'])),
};

const listed = lazy(() => {
  const entries = Object.entries({ ...CPP_HOMES, ...EXTENSIONS });
  return new Map(entries.flatMap(([header, names]) => [...words(names)].map((name) => [name, header])));
});

/** `<cstdio>` for `<stdio.h>`, and any other header for itself. */
function cppTwinOf(header: string): string {
  return TWINNED_HEADERS.has(header) ? `c${header.slice(0, -2)}` : header;
}

/** The headers, any one of which is sure to declare a name everywhere. Empty if the tables do not say. */
export function homesOf(name: string, language: Language): string[] {
  const home = GCC_HELPERS.has(name) ? 'algorithm' : listed().get(name);
  if (home && language === 'cpp' && !home.endsWith('.h')) return [home];
  const inC = home?.endsWith('.h') ? [home] : headersIn(headersWith(name, 'isoC'));
  return language === 'c'
    ? inC
    : inC.filter((header) => TWINNED_HEADERS.has(header)).flatMap((header) => [cppTwinOf(header), header]);
}

/** The headers whose names a file can count on when it includes these. */
export function guaranteedBy(included: Iterable<string>): (header: string) => boolean {
  const headers = new Set(included);
  for (const header of headers) COMES_WITH[header]?.split(' ').forEach((other) => headers.add(other));
  if (!headers.has(EVERYTHING_HEADER)) return (header) => headers.has(header);
  // Newer versions of it leave out <cassert>, and none has <strstream>.
  return (header) => headers.has(header) || !/[./]|^(cassert|strstream)$/.test(header);
}
