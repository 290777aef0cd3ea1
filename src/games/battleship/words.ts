import { type Language, nameOf, type Scene, SEATS, type Seat, type Words } from '../../sdk/index.js';
import { advice } from './advice.js';
import { isAiming, ownShots } from './aiming.js';
import { areaName, openArea } from './areas.js';
import { chosenEnd, controls, describeMove } from './controls.js';
import { diagramOf, listSquares, SIGNS } from './diagram.js';
import { afloat, lastShot, seatThatWon, shotsAt, turnOf, visibleShips } from './rules/battle.js';
import { missingLengths } from './rules/fleet.js';
import { winningSquares } from './rules/last-square.js';
import { makeSquare } from './rules/notation.js';
import { endsOf, isFull, MAX_RESTARTS } from './rules/placing.js';
import {
  Action,
  type BattleshipTypes,
  type Move,
  type Options,
  type Refusal,
  type Shot,
  type View,
} from './rules/types.js';
import { answerText, shipList, shipName, text } from './text.js';

const EMOJI = { miss: '🌊', hit: '💥', sunk: '☠️' };

/** A player sees their own waters first, and alone while placing. */
function seatsShown({ viewer, placing, revealed }: View): readonly Seat[] {
  if (viewer === 'spectator') return SEATS;
  return placing && !revealed ? [viewer] : [viewer, 1 - viewer];
}

function lastMove(view: View, scene: Scene): string {
  const { language } = scene;
  const last = lastShot(view);
  if (!last) return view.placing ? text(language, 'placing') : `⚓ ${text(language, 'battle-begins')}`;
  const { seat, shot } = last;
  const fired = text(language, 'fired', {
    name: `**${nameOf(seat, scene)}**`,
    square: `**${makeSquare(shot.at)}**`,
    answer: `**${answerText(shot, language)}**`,
  });
  const left = shot.answer === 'sunk' ? [text(language, 'ships-left', { count: afloat(view, 1 - seat) })] : [];
  return [EMOJI[shot.answer], fired, ...left].join(' ');
}

function score(view: View, scene: Scene): string {
  if (view.placing) return text(scene.language, scene.outcome ? 'no-shot' : 'placing');
  const counts = `${nameOf(0, scene)} **${afloat(view, 0)}** – **${afloat(view, 1)}** ${nameOf(1, scene)}`;
  return `${counts} · ${text(scene.language, 'afloat')}`;
}

function shotValues(shot: Shot, language: Language): Record<'emoji' | 'square' | 'answer', string> {
  return { emoji: EMOJI[shot.answer], square: makeSquare(shot.at), answer: answerText(shot, language) };
}

function hand(view: View, scene: Scene): string {
  const { own, viewer } = view;
  const { language } = scene;
  if (!own || viewer === 'spectator' || scene.outcome) return score(view, scene);
  if (view.placing) {
    if (own.ready) return text(language, 'confirmed');
    if (isFull(own)) return text(language, 'confirm');
    const end = chosenEnd(view, scene);
    const hint =
      end === undefined
        ? text(language, 'how-to-place')
        : text(language, 'choose-other-end', { from: makeSquare(end) });
    return `${text(language, 'to-place', { ships: shipList(missingLengths(own.ships), language) })}\n💡 ${hint}`;
  }
  const [mine, theirs] = [shotsAt(view, 1 - viewer).at(-1), shotsAt(view, viewer).at(-1)];
  return [
    score(view, scene),
    ...(mine ? [text(language, 'your-shot', shotValues(mine, language))] : []),
    ...(theirs ? [text(language, 'their-shot', shotValues(theirs, language))] : []),
    ...(isAiming(view, scene) ? aimingHints(view, scene) : []),
  ].join('\n');
}

function aimingHints(view: View, scene: Scene): string[] {
  const { language } = scene;
  const squares = winningSquares(ownShots(view)).map(makeSquare);
  const area = openArea(scene);
  const step = area ? text(language, 'choose-square', { area: areaName(area) }) : text(language, 'choose-area');
  return [
    ...(squares.length > 0 ? [`🏁 ${text(language, 'one-hit-wins', { squares })}`] : []),
    ...(scene.preview ? [] : [`💡 ${step}`]),
  ];
}

function preview(view: View, move: Move, { language }: Scene): string {
  if (move.action === Action.READY) return text(language, 'preview-ready');
  if (move.action === Action.CLEAR) return text(language, 'preview-clear');
  if (move.action !== Action.FIRE) return `${describeMove(view, move, language)}.`;
  const shot = text(language, 'preview-fire', { square: makeSquare(move.at) });
  const winning = winningSquares(ownShots(view));
  return winning.includes(move.at) ? `${shot} 🏁 ${text(language, 'could-win', { count: winning.length })}` : shot;
}

function heading(view: View, scene: Scene): string {
  const { language } = scene;
  if (scene.outcome || seatThatWon(view) !== undefined) return text(language, 'over');
  return view.placing ? text(language, 'placing') : text(language, 'to-fire', { name: nameOf(turnOf(view), scene) });
}

function fleetLine(view: View, seat: Seat, scene: Scene): string {
  const { language } = scene;
  const name = nameOf(seat, scene);
  if (view.placing) return text(language, 'fleet', { name });
  const count = afloat(view, seat);
  const lost = shotsAt(view, seat).flatMap(({ length }) => length ?? []);
  if (lost.length === 0) return text(language, 'fleet-afloat', { name, count });
  return text(language, 'fleet-lost', { name, count, ships: shipList(lost, language) });
}

function altText(view: View, scene: Scene): string {
  const { language } = scene;
  const waters = seatsShown(view).flatMap((seat) => {
    const ships = visibleShips(view, seat).map((ship) => endsOf(ship).map(makeSquare).join('–'));
    if (view.placing && ships.length === 0) return [];
    const marks = (['sunk', 'hit', 'miss'] as const).flatMap((answer) => {
      const squares = shotsAt(view, seat).flatMap((shot) => (shot.answer === answer ? [shot.at] : []));
      return squares.length > 0 ? [text(language, `marks-${answer}`, { squares: listSquares(squares) })] : [];
    });
    return [
      fleetLine(view, seat, scene),
      ...(ships.length > 0 ? [text(language, 'ships-at', { squares: ships.join(', ') })] : []),
      ...marks,
    ];
  });
  const shot = lastShot(view)?.shot;
  const last = shot ? [text(language, 'last-shot', shotValues(shot, language))] : [];
  return [`${text(language, 'title')}.`, heading(view, scene), ...last, ...waters].join(' ');
}

function diagrams(view: View, scene: Scene, fence: string): string[] {
  return seatsShown(view).flatMap((seat) => [fleetLine(view, seat, scene), fence, ...diagramOf(view, seat), fence]);
}

function textBoard(view: View, scene: Scene): string {
  return [
    heading(view, scene),
    ...diagrams(view, scene, '```'),
    `\`${text(scene.language, 'diagram-key', SIGNS)}\``,
  ].join('\n');
}

function terms({ nameSunk }: Options, language: Language): string[] {
  return [text(language, nameSunk ? 'terms-named' : 'terms-unnamed')];
}

function exported(view: View, scene: Scene): string {
  const { language } = scene;
  const log = view.shots[0].flatMap((_, round) =>
    SEATS.flatMap((seat) => {
      const shot = view.shots[seat][round];
      if (!shot) return [];
      return [`${round + 1}. ${text(language, 'fired', { name: nameOf(seat, scene), ...shotValues(shot, language) })}`];
    }),
  );
  const top = [text(language, 'title'), ...terms(view, language), heading(view, scene), ''];
  return `${[...top, ...diagrams(view, scene, ''), text(language, 'diagram-key', SIGNS), '', ...log].join('\n').trimEnd()}\n`;
}

function refusalValues(refusal: Refusal, language: Language): Record<string, string | number> {
  switch (refusal.why) {
    case 'too-many-restarts':
      return { count: MAX_RESTARTS };
    case 'bad-square':
      return { option: refusal.option };
    case 'not-straight':
      return { from: makeSquare(refusal.from), to: makeSquare(refusal.to) };
    case 'no-such-ship':
    case 'already-placed':
      return { length: refusal.length, ships: shipList(refusal.missing, language) };
    case 'overlap':
      return { ship: shipName(refusal.length, language), square: makeSquare(refusal.at) };
    case 'fleet-incomplete':
      return { ships: shipList(refusal.missing, language) };
    case 'already-fired':
      return shotValues(refusal.shot, language);
    default:
      return {};
  }
}

export const words: Words<BattleshipTypes> = {
  title: (language) => text(language, 'title'),
  help: (language) => text(language, 'help'),
  summary: (language) => text(language, 'summary'),
  terms,
  lastMove,
  score,
  hand,
  altText,
  textBoard,
  exported,
  move: describeMove,
  preview,
  refusal: (refusal, language) => text(language, `refusal-${refusal.why}`, refusalValues(refusal, language)),
  advice,
  controls,
};
