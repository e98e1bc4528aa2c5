import { decode, encode } from "@msgpack/msgpack";

/** Model files are MessagePack. They ship with the code that wrote them, so their shape is trusted. */
export const decodeModel = <Model>(bytes: Uint8Array) => decode(bytes) as Model;

export const encodeModel = (model: object): Uint8Array => encode(model);
