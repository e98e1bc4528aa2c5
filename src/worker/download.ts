/** The `name` of the error, since that survives the way out of a worker. */
export type DownloadFailure = "DownloadFailed" | "DownloadStalled" | "DownloadDamaged";

const failure = (name: DownloadFailure, cause: unknown) => Object.assign(new Error(String(cause)), { name });

const STALLED_AFTER_SECONDS = 30;

/** In milliseconds. */
const REPORT_INTERVAL = 100;

/** Of all downloads together: one may wait long for its turn while the browser fetches the others. */
let chunksReceived = 0;

/**
 * Calls `onStall` when nothing has come for too long, until the returned function is called. It counts
 * ticks and not the clock, so that a busy thread or a sleeping computer does not look like a stall.
 */
function watchForStall(onStall: () => void): () => void {
  let [seen, silence] = [chunksReceived, 0];
  const timer = setInterval(() => {
    silence = seen === chunksReceived ? silence + 1 : 0;
    seen = chunksReceived;
    if (silence >= STALLED_AFTER_SECONDS) onStall();
  }, 1000);
  return () => clearInterval(timer);
}

/** Fetches a file, telling `onProgress` how many bytes have come so far. A slow download is never cut short. */
export async function download(
  url: string,
  cache: RequestCache,
  onProgress: (received: number) => void,
): Promise<Blob> {
  let received = 0;
  let reportedAt = performance.now();
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      received += chunk.length;
      chunksReceived += 1;
      // Each report costs a message to the page, and chunks can come by the hundred in a second.
      if (performance.now() - reportedAt > REPORT_INTERVAL) {
        reportedAt = performance.now();
        onProgress(received);
      }
      controller.enqueue(chunk);
    },
  });
  const stall = new AbortController();
  const stopWatching = watchForStall(() => stall.abort());
  try {
    const { ok, status, body } = await fetch(url, { cache, signal: stall.signal });
    if (!ok || !body) throw new Error(`${status} for ${url}`);
    return await new Response(body.pipeThrough(counter)).blob();
  } catch (cause) {
    throw failure(stall.signal.aborted ? "DownloadStalled" : "DownloadFailed", cause);
  } finally {
    stopWatching();
  }
}

/** Gzip carries a checksum and a length, so this also proves that the file is whole. */
export async function gunzip(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const unzipped = file.stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unzipped).arrayBuffer());
  } catch (cause) {
    throw failure("DownloadDamaged", cause);
  }
}
