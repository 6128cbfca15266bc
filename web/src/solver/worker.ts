// Runs the library off the page's thread.

import { type Library, start } from "./library";
import type { Job, Message, Progress } from "./protocol";

const PROGRESS_INTERVAL_MS = 100;

let library: Library | undefined;
let lastProgress = 0;

const send = (message: Message): void => postMessage(message);

function report(progress: Progress): void {
  if (performance.now() - lastProgress < PROGRESS_INTERVAL_MS) return;
  lastProgress = performance.now();
  send({ progress });
}

addEventListener("message", async ({ data: job }: MessageEvent<Job>) => {
  try {
    library ??= await start(job.module, report);
    send({ reply: library.answer(job.request), memory: library.bytesInUse() });
  } catch (error) {
    send({ crash: String(error) });
  }
});
