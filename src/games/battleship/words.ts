import { explain, type Language, nameOf, type Scene, SEATS, type Seat, type Words } from '../../sdk/index.js';
import { advice } from './advice.js';
import { chosenEnd, controls, describeMove } from './controls.js';
import { diagramOf, listSquares } from './diagram.js';
import { afloat, lastShot, seatThatWon, shotsAt, turnOf, visibleShips } from './rules/battle.js';
import { missingLengths } from './rules/fleet.js';
import { makeSquare } from './rules/notation.js';
import { endsOf, isFull } from './rules/placing.js';
import type { BattleshipTypes, Shot, View } from './rules/types.js';
import { helpText } from './text/help.js';
import { refusalText } from './text/refusals.js';
import { answerText, statusText } from './text/status.js';

const EMOJI = { miss: '🌊', hit: '💥', sunk: '☠️' };

/** A player sees their own waters first, and alone while placing. */
function seatsShown({ viewer, placing, revealed }: View): readonly Seat[] {
  if (viewer === 'spectator') return SEATS;
  return placing && !revealed ? [viewer] : [viewer, 1 - viewer];
}

function lastMove(view: View, scene: Scene): string {
  const text = statusText[scene.language];
  const last = lastShot(view);
  if (!last) return view.placing ? text.placing : `⚓ ${text.battleBegins}`;
  const { seat, shot } = last;
  const answer = `**${answerText(shot, scene.language)}**`;
  const fired = `${EMOJI[shot.answer]} ${text.fired(`**${nameOf(seat, scene)}**`, `**${makeSquare(shot.at)}**`, answer)}`;
  return shot.answer === 'sunk' ? `${fired} ${text.left(afloat(view, 1 - seat))}` : fired;
}

function score(view: View, scene: Scene): string {
  const text = statusText[scene.language];
  if (view.placing) return scene.outcome ? text.noShot : text.placing;
  return `${nameOf(0, scene)} **${afloat(view, 0)}** – **${afloat(view, 1)}** ${nameOf(1, scene)} · ${text.afloat}`;
}

function report(shot: Shot, language: Language): string {
  return `${EMOJI[shot.answer]} **${makeSquare(shot.at)}**, ${answerText(shot, language)}`;
}

function hand(view: View, scene: Scene): string {
  const { own, viewer } = view;
  const text = statusText[scene.language];
  if (!own || viewer === 'spectator' || scene.outcome) return score(view, scene);
  if (view.placing) {
    if (own.ready) return text.confirmed;
    if (isFull(own)) return text.confirm;
    const end = chosenEnd(view, scene);
    const hint = end === undefined ? text.howToPlace : text.chooseOtherEnd(makeSquare(end));
    return `${text.toPlace(missingLengths(own.ships))}\n💡 ${hint}`;
  }
  const [mine, theirs] = [shotsAt(view, 1 - viewer).at(-1), shotsAt(view, viewer).at(-1)];
  return [
    score(view, scene),
    ...(mine ? [`${text.yourShot} ${report(mine, scene.language)}`] : []),
    ...(theirs ? [`${text.theirShot} ${report(theirs, scene.language)}`] : []),
  ].join('\n');
}

function heading(view: View, scene: Scene): string {
  const text = statusText[scene.language];
  if (scene.outcome || seatThatWon(view) !== undefined) return text.over;
  return view.placing ? text.placing : text.toFire(nameOf(turnOf(view), scene));
}

function fleetLine(view: View, seat: Seat, scene: Scene): string {
  const text = statusText[scene.language];
  const name = nameOf(seat, scene);
  if (view.placing) return text.watersOf(name);
  const lost = shotsAt(view, seat).flatMap(({ length }) => length ?? []);
  return text.fleetOf(name, afloat(view, seat), lost);
}

function altText(view: View, scene: Scene): string {
  const text = statusText[scene.language];
  const waters = seatsShown(view).flatMap((seat) => {
    const ships = visibleShips(view, seat).map((ship) => endsOf(ship).map(makeSquare).join('–'));
    if (view.placing && ships.length === 0) return [];
    const marks = (['sunk', 'hit', 'miss'] as const).flatMap((answer) => {
      const squares = shotsAt(view, seat).flatMap((shot) => (shot.answer === answer ? [shot.at] : []));
      return squares.length > 0 ? [`${text.marks[answer]} ${listSquares(squares)}.`] : [];
    });
    return [
      fleetLine(view, seat, scene),
      ...(ships.length > 0 ? [`${text.ships} ${ships.join(', ')}.`] : []),
      ...marks,
    ];
  });
  const shot = lastShot(view)?.shot;
  const last = shot ? [`${text.lastShot} ${makeSquare(shot.at)}, ${answerText(shot, scene.language)}`] : [];
  return [`${text.title}.`, heading(view, scene), ...last, ...waters].join(' ');
}

function diagrams(view: View, scene: Scene, fence: string): string[] {
  return seatsShown(view).flatMap((seat) => [fleetLine(view, seat, scene), fence, ...diagramOf(view, seat), fence]);
}

function textBoard(view: View, scene: Scene): string {
  return [heading(view, scene), ...diagrams(view, scene, '```'), `\`${statusText[scene.language].key}\``].join('\n');
}

function exported(view: View, scene: Scene): string {
  const { language } = scene;
  const text = statusText[language];
  const log = view.shots[0].flatMap((_, round) =>
    SEATS.flatMap((seat) => {
      const shot = view.shots[seat][round];
      if (!shot) return [];
      return [`${round + 1}. ${text.fired(nameOf(seat, scene), makeSquare(shot.at), answerText(shot, language))}`];
    }),
  );
  const top = [text.title, text.terms(view.nameSunk), heading(view, scene), ''];
  return `${[...top, ...diagrams(view, scene, ''), text.key, '', ...log].join('\n').trimEnd()}\n`;
}

export const words: Words<BattleshipTypes> = {
  title: (language) => statusText[language].title,
  help: (language) => helpText[language],
  terms: ({ nameSunk }, language) => [statusText[language].terms(nameSunk)],
  lastMove,
  score,
  hand,
  altText,
  textBoard,
  exported,
  move: describeMove,
  refusal: (refusal, language) => explain(refusal, refusalText[language]),
  advice,
  controls,
};
