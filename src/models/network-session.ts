import { type AssetLoader, RUNTIME_ASSET } from "./assets.ts";

/** Passages padded to one length. Cells run by token, then passage, then column. */
export interface Batch {
  readonly cells: Int32Array | Float32Array;
  readonly shape: readonly [tokens: number, passages: number, columns: number];
  readonly lengths: Int32Array;
  /** The rows of the terms to score, counted as the cells run. Only a network that scores terms takes them. */
  readonly places?: Int32Array;
}

/** The outputs of a graph, by their names. */
export type BatchScores = Readonly<Record<string, Float32Array>>;

/** A loaded network, in this thread or another. */
export type Session = (batches: readonly Batch[]) => Promise<BatchScores[]>;

/** Opens a network. The runtime is loaded for the first one, while its `model` is still on the way. */
export type OpenSession = (model: Promise<Uint8Array>) => Promise<Session>;

let lastWork: Promise<unknown> = Promise.resolve();

/** The runtime keeps the arguments of all its sessions on one stack, which overlapping work would corrupt. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = lastWork.then(work);
  lastWork = result.catch(() => {});
  return result;
}

export async function openSessionHere(model: Uint8Array, runtime: Uint8Array<ArrayBuffer>): Promise<Session> {
  const { env, InferenceSession, Tensor } = await import("onnxruntime-web/wasm");
  const session = await inTurn(() => {
    env.wasm.wasmBinary = runtime;
    // Threads need cross-origin isolation, which a plain static host does not give.
    env.wasm.numThreads = 1;
    // The graph has nothing to fuse, and looking costs half a second.
    return InferenceSession.create(model, { graphOptimizationLevel: "disabled" });
  });
  const score: Session = async (batches) => {
    const scores = [];
    for (const { cells, shape, lengths, places } of batches) {
      const outputs = await session.run({
        grid: new Tensor(cells instanceof Int32Array ? "int32" : "float32", cells, shape),
        lengths: new Tensor(lengths),
        ...(places && { places: new Tensor(places) }),
      });
      scores.push(
        Object.fromEntries(Object.entries(outputs).map(([name, { data }]) => [name, data as Float32Array])),
      );
    }
    return scores;
  };
  return (batches) => inTurn(() => score(batches));
}

/** Opens networks in this thread. */
export function sessionsHere(loadAsset: AssetLoader): OpenSession {
  let runtime: ReturnType<AssetLoader> | undefined;
  return async (model) => {
    runtime ??= loadAsset(RUNTIME_ASSET);
    return openSessionHere(...(await Promise.all([model, runtime])));
  };
}
