interface ArrayType<Items> {
  new (buffer: SharedArrayBuffer): Items;
  readonly BYTES_PER_ELEMENT: number;
}

/** A typed array that passes between threads without a copy. */
export const sharedArray = <Items>(Type: ArrayType<Items>, length: number): Items =>
  new Type(new SharedArrayBuffer(length * Type.BYTES_PER_ELEMENT));
