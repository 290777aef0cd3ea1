import { Rig } from '../load/rig.js';
import type { Row, Run } from '../suite.js';

const SERVERS = 2000;
const CHANNELS_A_SERVER = 20;
const GAMES = 4;
const TURNS_A_GAME = 100;

/** What one more game and one more server cost, for sizing a deployment. */
export default async function* footprint({ seed }: Run): AsyncIterable<Row> {
  const rig = await Rig.open({ servers: 1, channels: GAMES }, seed);
  try {
    const alone = await rig.start();
    const before = await alone.memory();
    await rig.play(GAMES * TURNS_A_GAME, GAMES);
    await alone.stop();
    let bytes = 0;
    for await (const [key, text] of rig.manager.store.entries('')) bytes += Buffer.byteLength(key + text);
    yield {
      measure: 'Stored for a game of Blox',
      value: bytes / GAMES / 1000,
      unit: 'kB',
      detail: `keys and records, after ${TURNS_A_GAME} turns`,
    };

    for (let server = 0; server < SERVERS; server++) {
      const guild = rig.discord.addGuild();
      for (let channel = 0; channel < CHANNELS_A_SERVER; channel++) rig.discord.addChannel(guild);
    }
    const crowded = await rig.start();
    const after = await crowded.memory();
    yield {
      measure: 'Memory for a server',
      value: ((after.liveMb - before.liveMb) * 1000) / SERVERS,
      unit: 'kB',
      detail: `live heap with ${SERVERS} more servers of ${CHANNELS_A_SERVER} channels each, and no roles or emoji`,
    };
  } finally {
    await rig.close();
  }
}
