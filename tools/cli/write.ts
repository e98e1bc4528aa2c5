import { stat, writeFile } from "node:fs/promises";

/** What tells one file from another, whatever path or link leads to it. Undefined if there is no such file. */
const identify = (path: string) =>
  stat(path, { bigint: true }).then(
    ({ dev, ino }) => `${dev} ${ino}`,
    () => undefined,
  );

/** Writes a command's results, by path. If one would overwrite any of its `inputs`, none is written. */
export async function writeOutputs(
  outputs: Readonly<Record<string, Uint8Array>>,
  inputs: readonly string[],
): Promise<void> {
  const identities = await Promise.all(inputs.map(identify));
  for (const path of Object.keys(outputs)) {
    const identity = await identify(path);
    const input = identity && inputs[identities.indexOf(identity)];
    if (input) throw new Error(`${path}: This would overwrite the input ${input}. Give another --out.`);
  }
  for (const [path, bytes] of Object.entries(outputs)) {
    await writeFile(path, bytes).catch((error: Error) => {
      throw new Error(`${path}: ${error.message}`, { cause: error });
    });
  }
}
