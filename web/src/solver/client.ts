// Asks the library. Each question has a worker to itself, so a slow one holds up no other, and
// stopping it is ending that worker.

import { byId } from "../ui/dom";
import type { Job, Labels, Message, Progress, Reply } from "./protocol";
import type { Question } from "./questions";

/** The bundled source of worker.ts, which build.js fills in. */
declare const WORKER: string;

const MOST_IDLE = 8;
/** A worker never gives memory back, so one that has grown past this is not kept. */
const MOST_IDLE_BYTES = 200e6;

const workerAddress = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
const idle: Worker[] = [];
let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const encoded = atob(byId("library").textContent ?? "");
  const packed = new Uint8Array(encoded.length).map((_, index) => encoded.charCodeAt(index));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** The library's reply, or `undefined` if `signal` stopped the work first. It never rejects. */
export async function ask<Answer>(
  question: Question<Answer>,
  labels: Labels,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void = () => {},
): Promise<Reply<Answer> | undefined> {
  try {
    compiled ??= compile();
    const job = { module: await compiled, request: { calls: question.calls, labels } };
    if (signal.aborted) return undefined;
    const reply = await work(job, signal, onProgress);
    return reply && "answer" in reply
      ? { answer: question.read(reply.answer as unknown[]) }
      : reply;
  } catch (error) {
    return { failure: { message: `This browser cannot run the solver (${error}).` } };
  }
}

function work(
  job: Job,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Reply<unknown> | undefined> {
  const worker = idle.pop() ?? new Worker(workerAddress);
  return new Promise((resolve) => {
    const finish = (reply: Reply<unknown> | undefined, reusable: boolean): void => {
      signal.removeEventListener("abort", stop);
      worker.onmessage = worker.onerror = null;
      if (reusable && idle.length < MOST_IDLE) idle.push(worker);
      else worker.terminate();
      resolve(reply);
    };
    const stop = (): void => finish(undefined, false);
    const crash = (cause: string): void => {
      const message = `The solver failed, perhaps for want of memory (${cause}).`;
      finish({ failure: { message } }, false);
    };
    signal.addEventListener("abort", stop);
    worker.onerror = (event) => crash(event.message);
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if ("progress" in data) onProgress(data.progress);
      else if ("crash" in data) crash(data.crash);
      else finish(data.reply, data.memory < MOST_IDLE_BYTES);
    };
    worker.postMessage(job);
  });
}
