import type { Language } from '../languages.ts';

export function words(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}

const SHARED = `break case char const continue default do double else enum float for goto if int long return short static
  switch void volatile while true false`;

const C = `${SHARED} alignas alignof asm auto bool constexpr extern inline nullptr register signed sizeof static_assert
  struct thread_local typedef typeof union unsigned`;

export const KEYWORDS: Record<Language, ReadonlySet<string>> = {
  c: words(`${C} restrict typeof_unqual _Alignas _Alignof _Atomic _Bool _Complex _Generic _Noreturn _Static_assert
    _Thread_local`),
  cpp: words(`${C} and and_eq bitand bitor catch char8_t char16_t char32_t class co_await co_return co_yield compl concept
    const_cast consteval constinit decltype delete dynamic_cast explicit export friend mutable namespace new noexcept not
    not_eq operator or or_eq private protected public reinterpret_cast requires static_cast template this throw try typeid
    typename using virtual wchar_t xor xor_eq`),
  java: words(`${SHARED} abstract assert boolean byte catch class extends final finally implements import instanceof
    interface native new null package private protected public strictfp super synchronized this throw throws transient try`),
};
