import { SEASON_TURNS } from '../../engine/constants.js';
import type { Radio, Recording } from '../../engine/match/recording.js';
import type { Contents } from '../contents.js';
import { Camera } from './camera.js';
import { showCell } from './cell-panel.js';
import { drawChart } from './chart.js';
import { listenToControls } from './controls.js';
import { byId } from './dom.js';
import { listenToGestures } from './gestures.js';
import { drawMap } from './map.js';
import { makeChoosers, showPeople } from './people-panels.js';
import { bytesOf, Replay, Timeline } from './replay.js';
import { Session } from './session.js';
import { showSphere } from './sphere-panel.js';

const TURNS_A_SECOND = 8;
const SEEK_MS = 40;
const LOOK_AHEAD_MS = 8;
/** A tab that comes back from the background goes on where it was. */
const LONGEST_FRAME_MS = 200;

function unpack<Value>(packed: string): Promise<Value> {
  return new Response(new Blob([bytesOf(packed)]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

function showClock(session: Session): void {
  const { turn, playing, timeline } = session;
  const [scrub, field] = [byId<HTMLInputElement>('scrub'), byId<HTMLInputElement>('turn')];
  scrub.value = String(turn);
  scrub.setAttribute('aria-valuetext', session.say('turn-of', { turn, turns: timeline.turns }));
  if (document.activeElement !== field) field.value = String(turn);
  byId('season').textContent = session.say(turn % (2 * SEASON_TURNS) < SEASON_TURNS ? 'rainy' : 'dry');
  byId('play').setAttribute('aria-label', session.say(playing ? 'pause' : 'play'));
  byId('play').classList.toggle('playing', playing);
  for (const [kind, marked] of [
    ['line', session.loggedTurns],
    ['failure', session.failedTurns],
  ] as const) {
    byId(`previous-${kind}`).setAttribute('aria-disabled', String(!marked.some((other) => other < turn)));
    byId(`next-${kind}`).setAttribute('aria-disabled', String(!marked.some((other) => other > turn)));
  }
}

/** Runs `show` only when its key differs from the last one, so that a reader's selection and scroll stay. */
function onChange(show: () => void): (...key: unknown[]) => void {
  let shown: string | undefined;
  return (...key) => {
    if (shown !== key.join()) show();
    shown = key.join();
  };
}

async function open(): Promise<void> {
  const timeline = new Timeline(await unpack<Recording>(byId('recording').textContent ?? ''));
  const contents = await unpack<Contents>(byId('contents').textContent ?? '');
  const radios = await Promise.all(
    contents.peoples.map(({ own }) => (own?.radio ? unpack<Radio>(own.radio) : undefined)),
  );
  let requested = false;
  const session = new Session(timeline, contents, radios, () => {
    if (!requested) requestAnimationFrame(draw);
    requested = true;
  });
  const replay = new Replay(timeline);
  const camera = new Camera(byId('map'), timeline.recording.side);
  const showChoosers = makeChoosers(session);
  const people = onChange(() => showPeople(session));
  const chart = onChange(() => drawChart(byId('chart'), session));
  const sphere = onChange(() => showSphere(session));
  const cell = onChange(() => showCell(session, replay.world));
  let lastFrame: number | undefined;

  function draw(now: number): void {
    requested = false;
    if (session.playing) {
      const seconds = Math.min(LONGEST_FRAME_MS, now - (lastFrame ?? now)) / 1000;
      const speed = TURNS_A_SECOND * Number(byId<HTMLSelectElement>('speed').value);
      session.time = Math.min(timeline.turns, session.time + seconds * speed);
      session.playing = session.time < timeline.turns;
    }
    lastFrame = session.playing ? now : undefined;
    const arrived = replay.seek(session.turn, SEEK_MS);
    const { world } = replay;
    byId('app').setAttribute('aria-busy', String(!arrived));
    showClock(session);
    showChoosers();
    people(session.people);
    chart(session.sphere, byId('chart').clientWidth, devicePixelRatio);
    sphere(session.sphere, session.turn);
    cell(session.cell.x, session.cell.y, world.turn, document.activeElement?.id);
    drawMap(camera, world, session, byId<HTMLInputElement>('follow').checked);
    if (session.playing || !arrived) session.changed();
  }

  document.title = `Beans: ${contents.peoples.map((_, index) => session.nameOf(index)).join(' · ')}`;
  byId('seed').textContent = session.say('seed', { seed: contents.seed });
  byId('turns').textContent = `/ ${timeline.turns}`;
  byId('cannot-open').hidden = true;
  byId('app').hidden = false;
  listenToControls(session, camera);
  listenToGestures(session, camera);
  new ResizeObserver(() => {
    camera.pan(0, 0);
    session.changed();
  }).observe(camera.canvas);

  // A second replay runs ahead, and leaves copies of the world to scrub from.
  const ahead = new Replay(timeline);
  const lookAhead = (): unknown => ahead.seek(timeline.turns, LOOK_AHEAD_MS) || setTimeout(lookAhead);
  setTimeout(lookAhead);
}

void open();
