import { gunzipSync } from 'node:zlib';

export const unpack = (packed) => JSON.parse(gunzipSync(Buffer.from(packed, 'base64')).toString());

/** All the data that a page holds. */
export function unpackPage(html) {
  const part = (id) => unpack(new RegExp(`<script id="${id}" type="text/plain">([^<]*)`).exec(html)[1]);
  return { recording: part('recording'), contents: part('contents') };
}
