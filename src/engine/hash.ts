/** Spreads each bit of a 32-bit word over all of them. */
export function scramble(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/**
 * 128 bits from a text, the same in Node and in any browser. Seeds and checksums in stored records depend on it.
 * It is not cryptographic: Web Crypto is asynchronous, and a page served over plain HTTP does not have it.
 */
export function hashText(text: string): [number, number, number, number] {
  let a = 0x6a09e667;
  let b = 0x3c6ef372;
  let c = 0x510e527f;
  let d = 0x1f83d9ab ^ text.length;
  for (let index = 0; index < text.length; index++) {
    const next = scramble(a ^ text.charCodeAt(index)) + d;
    a = b;
    b = c;
    c = d;
    d = next | 0;
  }
  for (let round = 0; round < 2; round++) {
    a = scramble(a + d);
    b = scramble(b ^ a);
    c = scramble(c + b);
    d = scramble(d ^ c);
  }
  return [a, b, c, d];
}
