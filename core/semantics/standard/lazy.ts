/** Tables are split into names on first use, so that starting up pays for none of them. */
export function lazy<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
