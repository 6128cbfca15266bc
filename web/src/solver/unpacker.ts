// Unpacks the library off the page's thread, since that takes a noticeable moment.

import { decompress } from "brotli/decompress";

addEventListener("message", ({ data: text }: MessageEvent<string>) => {
  const encoded = atob(text);
  const packed = new Uint8Array(encoded.length).map((_, index) => encoded.charCodeAt(index));
  postMessage(decompress(packed));
});
