/** What Windows-1252 puts at 0x80-0x9F. Node 20's own decoder reads this encoding as Latin-1. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** A text file as any common editor saves it, with `\n` line ends and no byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return decodeCharacters(bytes)
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n');
}

function decodeCharacters(bytes: Uint8Array): string {
  const wide = utf16Of(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const body = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(body);
  } catch {
    return Buffer.from(body)
      .toString('latin1')
      .replace(/[\u0080-\u009f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
  }
}

function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, Latin text gives itself away: every other byte is zero.
  let lean = 0;
  for (let index = 0; index + 1 < bytes.length; index += 2) {
    lean += Number(bytes[index + 1] === 0) - Number(bytes[index] === 0);
  }
  if (Math.abs(lean) * 8 <= bytes.length) return undefined;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}
