/** Not `randomUUID`, which plain HTTP lacks. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";
