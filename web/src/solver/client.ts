// Asks the library. Each question has a worker to itself, so a slow one holds up no other, and
// stopping it is ending that worker.

import { byId } from "../ui/dom";
import type { Job, Labels, Message, Progress, Reply } from "./protocol";
import type { Question } from "./questions";

/** The bundled sources of worker.ts and unpacker.ts, which build.js fills in. */
declare const WORKER: string;
declare const UNPACKER: string;

const MOST_IDLE = 8;
/** A worker never gives memory back, so one that has grown past this is not kept. */
const MOST_IDLE_BYTES = 200e6;

const addressOf = (source: string): string =>
  URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

const workerAddress = addressOf(WORKER);
const idle: Worker[] = [];
let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const unpacker = new Worker(addressOf(UNPACKER));
  const unpacked = new Promise<BufferSource>((resolve, reject) => {
    unpacker.onmessage = ({ data }) => resolve(data);
    unpacker.onerror = ({ message }) => reject(message);
    unpacker.postMessage(byId("library").textContent);
  });
  return WebAssembly.compile(await unpacked.finally(() => unpacker.terminate()));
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
