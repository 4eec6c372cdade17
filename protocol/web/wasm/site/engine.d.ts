// The module that Emscripten generates from exports.cpp.

export interface Engine {
  HEAPU8: Uint8Array;
  /** The `ProgressCallback` of the current request. */
  onProgress: (news: string) => boolean;
  ccall(name: string, result: "string" | null, types: "string"[], values: string[]): string;
  _riposte_input_buffer(size: number): number;
  _riposte_max_request_megabytes(): number;
  _riposte_use_idle_time(): number;
}

export default function createEngine(options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    accept: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
}): Promise<Engine>;
