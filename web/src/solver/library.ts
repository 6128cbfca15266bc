// Calls the library. crates/lastmove-wasm/src/boundary.rs is the other side.

import type { Progress, Reply, Request } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  request_buffer(bytes: number): number;
  answer_request(): void;
}

export interface Library {
  answer(request: Request): Reply<unknown>;
  bytesInUse(): number;
}

export async function start(
  module: WebAssembly.Module,
  onProgress: (progress: Progress) => void,
): Promise<Library> {
  let reply = "";
  // Addresses arrive as signed 32-bit numbers.
  const bytesAt = (address: number, length: number): Uint8Array =>
    new Uint8Array(exports.memory.buffer, address >>> 0, length >>> 0);
  const textAt = (address: number, length: number): string =>
    new TextDecoder().decode(bytesAt(address, length));
  const page = {
    reply(address: number, length: number): void {
      reply = textAt(address, length);
    },
    progress(address: number, length: number, fraction: number): void {
      onProgress({ task: textAt(address, length), fraction: fraction < 0 ? null : fraction });
    },
  };
  const exports = (await WebAssembly.instantiate(module, { page })).exports as unknown as Exports;
  return {
    answer(request) {
      const bytes = new TextEncoder().encode(JSON.stringify(request));
      bytesAt(exports.request_buffer(bytes.length), bytes.length).set(bytes);
      exports.answer_request();
      return JSON.parse(reply);
    },
    bytesInUse: () => exports.memory.buffer.byteLength,
  };
}
