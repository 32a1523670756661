// Pyodide exports some 8,500 symbols for the C extensions that it might load, and links every one
// at each start. The engine loads no extension, so it keeps those that Pyodide's own code names.
const EXPORT_SECTION = 7;
const HEADER_BYTES = 8;
/** How Emscripten's script takes the export `name` as `_name`, and declares all of those. */
const BINDING = /([\w$]+)=Module\["\1"\]=wasmExports\["([\w$]+)"\](?:\.value>>>0)?;?/g;
const DECLARATIONS = /(?<=var )[\w$,]{9999,}(?=;)/g;
/** Where it compiles a module for each script function that C has a pointer to: 274 are WebGL's. */
const LINKING = "if(entry.value==-1){";

type Runtime = { loader: Buffer; script: Buffer; wasm: Buffer };

/** Returns the runtime without the exports that nothing uses. No code of the interpreter changes. */
export function trimPyodide({ loader, script, wasm }: Runtime): Runtime {
  const rest = `${loader} ${`${script}`.replace(BINDING, "").replace(DECLARATIONS, "")}`;
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const named = new Set([...rest.split(/[^\w$]+/), ...imports.map(({ name }) => name)]);
  const isUsed = (name: string) => named.has(name) || named.has(`_${name}`);
  const trimmed = `${script}`
    .replace(BINDING, (binding, _, name) => (isUsed(name) ? binding : ""))
    .replace(LINKING, 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){')
    .replace(DECLARATIONS, (list) => {
      const variables = list.split(",");
      return variables.filter((one) => named.has(one) || isUsed(one.slice(1))).join();
    });
  return { loader, script: Buffer.from(trimmed), wasm: withExports(wasm, isUsed) };
}

/** https://webassembly.github.io/spec/core/binary/modules.html#export-section */
function withExports(wasm: Buffer, keeps: (name: string) => boolean): Buffer {
  let at = HEADER_BYTES;
  function readNumber(): number {
    const byte = wasm.readUInt8(at++);
    return byte < 128 ? byte : byte - 128 + 128 * readNumber();
  }
  const take = (length: number) => {
    at += length;
    return wasm.subarray(at - length, at);
  };
  while (wasm.readUInt8(at++) !== EXPORT_SECTION) take(readNumber());
  const before = wasm.subarray(0, at);
  readNumber();
  const kept: Buffer[] = [];
  for (let left = readNumber(); left > 0; left--) {
    const start = at;
    const name = take(readNumber()).toString();
    // Its kind and its index.
    take(1);
    readNumber();
    if (keeps(name)) kept.push(wasm.subarray(start, at));
  }
  const section = Buffer.concat([Buffer.from(leb128(kept.length)), ...kept]);
  return Buffer.concat([before, Buffer.from(leb128(section.length)), section, wasm.subarray(at)]);
}

const leb128 = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...leb128(value >> 7)];
