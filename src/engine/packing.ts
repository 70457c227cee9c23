// Data as a text that can ride in a link. The stream's own checksum tells a link that was cut or edited.

export async function pack(data: unknown): Promise<string> {
  const packed = new Blob([JSON.stringify(data)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function atMost(limit: number): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > limit) throw new RangeError('Too large for a link');
      output.enqueue(chunk);
    },
  });
}

/** The JSON text that was packed, or nothing if the code is damaged or holds more than so many megabytes. */
export async function unpack(code: string, megabytes: number): Promise<string | undefined> {
  try {
    // A messenger may take the sentence's full stop or bracket into the link.
    const base64 = code
      .replace(/[.,;:!?)]{1,4}$/, '')
      .replaceAll('-', '+')
      .replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    return await new Response(unpacked.pipeThrough(atMost(megabytes * 2 ** 20))).text();
  } catch {
    return undefined;
  }
}
