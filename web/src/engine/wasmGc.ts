// iOS 18 crashes in WebAssembly's garbage collection (pyodide/pyodide#5428). Pyodide uses that in
// two small helper modules, and has JavaScript to stand in for each where it does not compile.

function refusal(): Error {
  // The browser test counts these, to notice an upgrade that builds the helpers another way.
  performance.mark("wasm-gc-refused");
  return new WebAssembly.CompileError("WebAssembly's garbage collection is not used on iOS.");
}

/** Makes this worker refuse both helpers. Call it before Pyodide is imported. */
export function avoidWasmGc(): void {
  WebAssembly.compile = () => Promise.reject(refusal());
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw refusal();
      return new Module(bytes);
    },
  });
}
