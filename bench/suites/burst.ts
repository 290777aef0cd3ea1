import { Background } from '../load/background.js';
import { median } from '../load/median.js';
import { Rig } from '../load/rig.js';
import type { Row, Run } from '../suite.js';

const MOVES = 1000;
const COMPUTERS = 8;

export default async function* burst({ seed }: Run): AsyncIterable<Row> {
  const rig = await Rig.open({ servers: 100, channels: MOVES, keep: Number.POSITIVE_INFINITY }, seed);
  try {
    const background = new Background(rig.discord, rig.discord.addGuild());
    await rig.start();
    const moves = rig.channels.map((channel) => ({ channel, type: channel.prepare() }));
    await background.start(COMPUTERS);

    const start = performance.now();
    const sent = moves.map(({ channel, type }) => ({ channel, exchange: type() }));
    const showing = Promise.allSettled(sent.map(({ channel, exchange }) => channel.shown(exchange)));
    await Promise.all(sent.map(({ exchange }) => exchange.acknowledged));
    if (!background.beansRunning) throw new Error('The Beans match was over before the burst was acknowledged');
    await showing;
    const seconds = (performance.now() - start) / 1000;
    await background.stop();

    const waits = sent.flatMap(({ exchange }) => exchange.ackMs ?? []);
    const played = await Promise.all(
      rig.channels.map((channel) => channel.pictures !== undefined && channel.isSaved()),
    );
    yield {
      measure: `Burst of ${MOVES} moves: acknowledged within 3 s`,
      value: (100 * waits.length) / MOVES,
      unit: '%',
      atLeast: 100,
      detail: waits.length ? `median ${median(waits).toFixed(0)} ms, slowest ${Math.max(...waits).toFixed(0)} ms` : '',
    };
    yield {
      measure: `Burst of ${MOVES} moves: played with no retry`,
      value: (100 * played.filter(Boolean).length) / MOVES,
      unit: '%',
      atLeast: 95,
      detail: `saved and pictured in ${seconds.toFixed(1)} s, beside a Beans match and ${background.computerMoves} moves by ${COMPUTERS} hard computers`,
    };
  } finally {
    await rig.close();
  }
}
