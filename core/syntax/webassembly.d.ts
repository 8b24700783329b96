/** Node has this global, but only TypeScript's library for browsers declares it. */
declare namespace WebAssembly {
  class Module {
    constructor(bytes: Uint8Array);
  }
}
