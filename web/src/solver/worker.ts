// Runs the library off the page's thread. crates/lastmove-wasm/src/boundary.rs is the other side.

import type { Job, Message } from "./protocol";

interface Library {
  memory: WebAssembly.Memory;
  request_buffer(bytes: number): number;
  answer_request(): void;
}

const PROGRESS_INTERVAL_MS = 100;

let library: Library | undefined;
let lastProgress = 0;

const send = (message: Message): void => postMessage(message);

// Addresses arrive as signed 32-bit numbers.
function bytesAt(address: number, length: number): Uint8Array {
  if (!library) throw new Error("the library has not started");
  return new Uint8Array(library.memory.buffer, address >>> 0, length >>> 0);
}

const textAt = (address: number, length: number): string =>
  new TextDecoder().decode(bytesAt(address, length));

const page = {
  reply(address: number, length: number): void {
    const memory = library?.memory.buffer.byteLength ?? 0;
    send({ reply: JSON.parse(textAt(address, length)), memory });
  },
  progress(address: number, length: number, fraction: number): void {
    if (performance.now() - lastProgress < PROGRESS_INTERVAL_MS) return;
    lastProgress = performance.now();
    send({ progress: { task: textAt(address, length), fraction: fraction < 0 ? null : fraction } });
  },
};

addEventListener("message", async ({ data: job }: MessageEvent<Job>) => {
  try {
    library ??= (await WebAssembly.instantiate(job.module, { page })).exports as unknown as Library;
    const request = new TextEncoder().encode(JSON.stringify(job.request));
    bytesAt(library.request_buffer(request.length), request.length).set(request);
    library.answer_request();
  } catch (error) {
    send({ crash: String(error) });
  }
});
