// The module that Emscripten generates. See ../exports.cpp.

export interface WasmModule {
  HEAPU8: Uint8Array;
  lengthBytesUTF8(text: string): number;
  stringToUTF8(text: string, address: number, maxBytes: number): number;
  _riposte_argument(size: number): number;
  _riposte_result(): number;
  _riposte_result_size(): number;
  /** Only in the rules module. */
  _riposte_call(): number;
  _riposte_call_game(slot: number): number;
  /** Only in the search module. */
  _riposte_call_engine(): number;
}

export default function create(settings: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    accept: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
}): Promise<WasmModule>;
