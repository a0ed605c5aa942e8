// Decodes bytes as text. The encoding is never guessed: the bytes do not identify a code page.

/** The replacement character, which marks bytes that could not be decoded. */
export const UNDECODED = '\ufffd';

/**
 * Reads UTF-8, or UTF-16 with a byte-order mark, or else the named `encoding`. Throws a RangeError
 * for an unknown encoding. TextDecoder is avoided because in Node 20.20 it misreads Windows-1252.
 */
export async function decode(bytes: Uint8Array, encoding?: string): Promise<string> {
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  return legacyHookDecode(bytes, encoding);
}
