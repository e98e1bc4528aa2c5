/** The `name` of the error, since that survives the way out of a worker. */
export type DownloadFailure = "DownloadFailed" | "DownloadDamaged";

const failure = (name: DownloadFailure, cause: unknown) => Object.assign(new Error(String(cause)), { name });

/** Fetches a file, telling `onProgress` how many bytes have come so far. */
export async function download(
  url: string,
  cache: RequestCache,
  onProgress: (received: number) => void,
): Promise<Blob> {
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      received += chunk.length;
      onProgress(received);
      controller.enqueue(chunk);
    },
  });
  try {
    const { ok, status, body } = await fetch(url, { cache });
    if (!ok || !body) throw new Error(`${status} for ${url}`);
    return await new Response(body.pipeThrough(counter)).blob();
  } catch (cause) {
    throw failure("DownloadFailed", cause);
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
