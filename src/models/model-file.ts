import { decode, ExtensionCodec, encode } from "@msgpack/msgpack";

/** These are stored as they lie in memory, so loading one is a copy of its bytes. */
const TYPED_ARRAYS = [Int32Array, Float32Array];

const extensionCodec = new ExtensionCodec();
for (const [type, TypedArray] of TYPED_ARRAYS.entries()) {
  extensionCodec.register({
    type,
    encode: (value) =>
      value instanceof TypedArray ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : null,
    decode: (bytes) => new TypedArray(new Uint8Array(bytes).buffer),
  });
}

/** Model files are MessagePack. They ship with the code that wrote them, so their shape is trusted. */
export const decodeModel = <Model>(bytes: Uint8Array) => decode(bytes, { extensionCodec }) as Model;

export const encodeModel = (model: object): Uint8Array => encode(model, { extensionCodec });
