import chardet from 'chardet';
import iconv from 'iconv-lite';

/** UTF-16 with no byte-order mark comes out with a NUL beside each letter, for the parser to drop. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, chardet.detect(bytes) ?? 'utf8');
}
