import { type Language, nameOf, type Scene, type Seat, type Words } from '../../sdk/index.js';
import { advice } from './advice.js';
import { controls } from './controls.js';
import { hints } from './hints.js';
import { attackOf, GOAL, groupOf, KINDS, parryOf, pointsOf, sorted } from './rules/cards.js';
import { endingOf, totalAfter } from './rules/ending.js';
import { playableCards } from './rules/legal.js';
import { copiesOf, hasLeft, isTable, rivalsOf, seatsOf, targetOf, turnOf } from './rules/seats.js';
import { countPlayed, drawnCard, isRunningOut, standingOf } from './rules/standing.js';
import {
  Action,
  type Group,
  type Move,
  type PastMove,
  type PointsTypes,
  type Refusal,
  type View,
} from './rules/types.js';
import { cardName, emojiOf, endingSentence, labelOf, letterOf, showCard, text, withEnding } from './text.js';

const TRACK_STEP = 50;

/** The last of these moves, as a sentence. */
function tell(played: readonly PastMove[], scene: Scene, show: typeof labelOf): string {
  const last = played.at(-1);
  if (!last) return text(scene.language, 'opening');
  return text(scene.language, `played-${last.action}`, {
    name: nameOf(last.seat, scene),
    rival: nameOf(targetOf(last, last.seat), scene),
    card: show(last.card, scene.language),
    total: standingOf(played, last.seat).total,
  });
}

function lastMove(view: View, scene: Scene): string {
  const lines = [tell(view.played, scene, showCard)];
  const finished = seatsOf(view).some((seat) => standingOf(view.played, seat).total >= GOAL);
  const contested = rivalsOf(view, turnOf(view)).length > 0;
  if (view.over && contested)
    lines.push(finished ? text(scene.language, 'finished') : text(scene.language, 'deck-out'));
  if (isRunningOut(view, scene)) lines.push(text(scene.language, 'countdown', { turns: view.deckSize + 1 }));
  return lines.join('\n');
}

function score(view: View, scene: Scene): string {
  const [a, b] = seatsOf(view).map((seat) => standingOf(view.played, seat).total);
  const entry = (seat: Seat): string =>
    hasLeft(view, seat)
      ? `~~${nameOf(seat, scene)}~~`
      : `${nameOf(seat, scene)} **${standingOf(view.played, seat).total}**`;
  const totals = isTable(view)
    ? seatsOf(view).map(entry).join(' · ')
    : `${nameOf(0, scene)} **${a}** – **${b}** ${nameOf(1, scene)}`;
  return view.over || scene.outcome ? totals : `${totals} · ${text(scene.language, 'deck', { cards: view.deckSize })}`;
}

function hand(view: View, { language, outcome }: Scene): string {
  const cards = sorted(view.hand ?? []).map((card) => (groupOf(card) ? `${emojiOf(card)} ${card}` : card));
  const lines = [`**${text(language, 'your-cards')}** ${cards.join(' · ')}`];
  const drawn = outcome ? undefined : drawnCard(view);
  if (drawn) {
    lines.push(text(language, 'drew', { card: showCard(drawn, language) }));
    lines.push(...hints(view, language));
  }
  return lines.join('\n');
}

function heading(view: View, scene: Scene): string {
  const turn =
    view.over || scene.outcome
      ? text(scene.language, 'over')
      : text(scene.language, 'to-move', { name: nameOf(turnOf(view), scene) });
  return `${turn} ${text(scene.language, 'deck', { cards: view.deckSize })}.`;
}

function standingLine(view: View, seat: Seat, scene: Scene): string {
  const { language } = scene;
  const { total, block } = standingOf(view.played, seat);
  const name = `${nameOf(seat, scene)} (${letterOf(seat)})`;
  if (hasLeft(view, seat)) return text(language, 'standing-left', { name });
  const rank = isTable(view) ? scene.outcome?.ranks[seat] : undefined;
  if (rank) return text(language, 'standing-ranked', { name, total, rank: text(language, 'rank', { rank }) });
  if (!block) return text(language, 'standing', { name, total });
  // Six lines with the cards' full names would not fit in a picture's description.
  if (isTable(view)) return text(language, 'standing-needs', { name, total, parry: parryOf(block) });
  return text(language, 'standing-blocked', { name, total, ...pairOf(block, language, labelOf) });
}

function pairOf(group: Group, language: Language, show: typeof labelOf): { attack: string; parry: string } {
  return { attack: show(attackOf(group), language), parry: show(parryOf(group), language) };
}

function seenLine(view: View, language: Language): string {
  const counts = KINDS.map(
    (card) =>
      `${groupOf(card) ? card : labelOf(card, language)} ${countPlayed(view.played, card)}/${copiesOf(view, card)}`,
  );
  return text(language, 'seen', { counts: counts.join(', ') });
}

function handLines(view: View, { language, outcome }: Scene): string[] {
  if (!view.hand) return [];
  const labels = sorted(view.hand).map((card) => labelOf(card, language));
  const cards = `${text(language, 'your-cards')} ${labels.join(', ')}.`;
  const drawn = outcome ? undefined : drawnCard(view);
  if (!drawn) return [cards];
  const playable = playableCards(view);
  return [
    cards,
    text(language, 'drew', { card: labelOf(drawn, language) }),
    playable.length > 0 ? text(language, 'playable', { cards: playable.join(', ') }) : text(language, 'hint-discard'),
  ];
}

function summary(view: View, scene: Scene): string[] {
  return [
    `${text(scene.language, 'title')}. ${heading(view, scene)}`,
    ...seatsOf(view).map((seat) => standingLine(view, seat, scene)),
    ...handLines(view, scene),
    seenLine(view, scene.language),
  ];
}

function textBoard(view: View, scene: Scene): string {
  const lanes = seatsOf(view).map((seat) => {
    const { total, block } = standingOf(view.played, seat);
    const behind = Math.min(total, GOAL) / TRACK_STEP;
    const car = hasLeft(view, seat) ? '-' : block ? 'X' : '>';
    const track = `${'='.repeat(behind)}${car}${'.'.repeat(GOAL / TRACK_STEP - behind)}`;
    return `${letterOf(seat)} ${track}| ${total}`;
  });
  const standings = seatsOf(view).map((seat) => standingLine(view, seat, scene));
  return [heading(view, scene), '```', ...lanes, '```', ...standings, seenLine(view, scene.language)].join('\n');
}

function exported(view: View, scene: Scene): string {
  const leaving = (played: number): string[] =>
    (view.left ?? [])
      .filter(({ after }) => after === played)
      .map(({ seat }) => text(scene.language, 'played-left', { name: nameOf(seat, scene) }));
  const moves = [
    ...leaving(0),
    ...view.played.flatMap((_, index) => [
      `${index + 1}. ${tell(view.played.slice(0, index + 1), scene, labelOf)}`,
      ...leaving(index + 1),
    ]),
  ];
  const history = moves.length > 0 ? ['', text(scene.language, 'history'), ...moves] : [];
  return [...summary(view, scene), ...history, ''].join('\n');
}

function describeMove(view: View, move: Move, language: Language): string {
  const { action, card } = move;
  const ending = endingOf(view, move);
  if (ending) {
    const verb = action === Action.DISCARD ? 'offer-discard' : 'offer-play';
    return withEnding(text(language, verb, { card: cardName(card, language) }), ending, language);
  }
  if (action === Action.ATTACK && isTable(view)) {
    const name = cardName(card, language);
    return move.target === undefined
      ? text(language, 'offer-attack-any', { card: name })
      : text(language, 'offer-attack-car', { card: name, letter: letterOf(move.target) });
  }
  if (action !== Action.SCORE) return text(language, `offer-${action}`, { card: cardName(card, language) });
  return text(language, 'offer-score', { points: pointsOf(card), total: totalAfter(view, move) });
}

function preview(view: View, move: Move, scene: Scene): string {
  const { language } = scene;
  const does = text(language, `preview-${move.action}`, {
    card: showCard(move.card, language),
    rival: nameOf(targetOf(move, turnOf(view)), scene),
    total: totalAfter(view, move),
  });
  const ending = endingOf(view, move);
  return ending ? `${does} 🏁 **${endingSentence(ending, language)}**` : does;
}

function refusal(refused: Refusal, language: Language): string {
  return text(language, `refusal-${refused.why}`, {
    ...('card' in refused && { card: showCard(refused.card, language) }),
    ...('hand' in refused && { hand: refused.hand.join(', ') }),
    ...('block' in refused && pairOf(refused.block, language, showCard)),
  });
}

export const words: Words<PointsTypes> = {
  title: (language) => text(language, 'title'),
  help: (language) => text(language, 'help'),
  summary: (language) => text(language, 'summary'),
  level: (level, language) => text(language, `level-${level}`),
  terms: () => [],
  lastMove,
  score,
  hand,
  altText: (view, scene) => [...summary(view, scene), tell(view.played, scene, labelOf)].join(' '),
  textBoard,
  exported,
  move: describeMove,
  preview,
  refusal,
  advice,
  controls,
};
