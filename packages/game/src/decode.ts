// Text as editors and shells save it: UTF-8, Latin-1, or UTF-16 as PowerShell's > writes it.

function decoderFor([first, second]: Uint8Array): TextDecoder {
  // Without a byte-order mark, a zero byte beside the first character gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
    return new TextDecoder('utf-16le');
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0))
    return new TextDecoder('utf-16be');
  return new TextDecoder();
}

export function decode(bytes: Uint8Array): string {
  const decoder = decoderFor(bytes);
  const text = decoder.decode(bytes);
  if (decoder.encoding !== 'utf-8' || !text.includes('\ufffd')) return text;
  // Mostly broken UTF-8 is Latin-1, in the form that Windows gives it. One stray byte is not.
  const broken = text.length - text.replaceAll('\ufffd', '').length;
  const beyondAscii = text.replace(/[\0-\x7f]+/g, '').length;
  return 2 * broken > beyondAscii ? new TextDecoder('windows-1252').decode(bytes) : text;
}

export async function* decodeStream(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<string, null> {
  let decoder: TextDecoder | undefined;
  let held: Uint8Array = new Uint8Array(0);
  for await (const chunk of chunks) {
    held = held.length === 0 ? chunk : Uint8Array.from([...held, ...chunk]);
    if (!decoder && held.length < 2) continue;
    decoder ??= decoderFor(held);
    yield decoder.decode(held, { stream: true });
    held = new Uint8Array(0);
  }
  yield (decoder ?? decoderFor(held)).decode(held);
  return null;
}
