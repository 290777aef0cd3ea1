import { Keyv, type KeyvStoreAdapter } from 'keyv';

/** A keyv that throws its errors and stores each text as it is, so that the database can compare it. */
export function plainKeyv(adapter: KeyvStoreAdapter): Keyv<string> {
  const keyv = new Keyv<string>({
    store: adapter,
    useKeyPrefix: false,
    throwOnErrors: true,
    emitErrors: false,
    serialize: ({ value }) => value as string,
    deserialize: <Value>(text: string) => ({ value: text as Value }),
  });
  // The Redis adapter would put keyv's default before each key.
  keyv.namespace = undefined;
  // The adapter's errors also reject the call that met them; unheard, the event would end the process.
  keyv.on('error', () => undefined);
  return keyv;
}
