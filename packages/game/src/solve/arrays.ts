type Growable =
  Int8Array | Int32Array | Uint32Array | Uint16Array | Uint8Array | Float32Array | Float64Array;

const GROWTH = 1.5;

/** `array` if it has room for `length` items, and else a longer copy of it. */
export function withRoom<Typed extends Growable>(array: Typed, length: number): Typed {
  if (length <= array.length) return array;
  const Same = array.constructor as new (length: number) => Typed;
  const longer = new Same(Math.max(length, Math.ceil(array.length * GROWTH)));
  longer.set(array);
  return longer;
}
