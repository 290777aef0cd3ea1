import { explain, type Language, nameOf, type Scene, SEATS, type Seat, type Words } from '../../sdk/index.js';
import { advice } from './advice.js';
import { controls } from './controls.js';
import { attackOf, COPIES, GOAL, groupOf, KINDS, parryOf, pointsOf, sorted } from './rules/cards.js';
import { legalMoves, playableCards } from './rules/legal.js';
import { countPlayed, drawnCard, isRunningOut, standingOf, turnOf } from './rules/standing.js';
import { Action, type Move, type PastMove, type PointsTypes, type View } from './rules/types.js';
import { cardNames, emojiOf, labelOf, showCard } from './text/cards.js';
import { helpText } from './text/help.js';
import { refusalText } from './text/refusals.js';
import { statusText } from './text/status.js';

const TRACK_STEP = 50;

/** The last of these moves, as a sentence. */
function tell(played: readonly PastMove[], scene: Scene, show: typeof labelOf): string {
  const text = statusText[scene.language];
  const last = played.at(-1);
  if (!last) return text.opening;
  return text.played[last.action]({
    name: nameOf(last.seat, scene),
    rival: nameOf(1 - last.seat, scene),
    card: show(last.card, scene.language),
    total: standingOf(played, last.seat).total,
  });
}

function lastMove(view: View, scene: Scene): string {
  const text = statusText[scene.language];
  const lines = [tell(view.played, scene, showCard)];
  if (view.over)
    lines.push(SEATS.some((seat) => standingOf(view.played, seat).total >= GOAL) ? text.finished : text.deckOut);
  if (isRunningOut(view, scene)) lines.push(text.countdown(view.deckSize + 1));
  return lines.join('\n');
}

function score(view: View, scene: Scene): string {
  const [a, b] = SEATS.map((seat) => standingOf(view.played, seat).total);
  const totals = `${nameOf(0, scene)} **${a}** – **${b}** ${nameOf(1, scene)}`;
  return view.over || scene.outcome ? totals : `${totals} · ${statusText[scene.language].deck(view.deckSize)}`;
}

function hand(view: View, { language, outcome }: Scene): string {
  const text = statusText[language];
  const cards = sorted(view.hand ?? []).map((card) => (groupOf(card) ? `${emojiOf(card)} ${card}` : card));
  const lines = [`**${text.yourCards}** ${cards.join(' · ')}`];
  const drawn = outcome ? undefined : drawnCard(view);
  if (drawn) lines.push(text.drew(showCard(drawn, language)), ...hints(view, language).map((hint) => `💡 ${hint}`));
  return lines.join('\n');
}

function hints(view: View, language: Language): string[] {
  const text = statusText[language];
  const { block } = standingOf(view.played, turnOf(view.played));
  const best = legalMoves(view)[0]?.action;
  const lines = block
    ? [(best === Action.PARRY ? text.hintParry : text.hintBlocked)(showCard(parryOf(block), language))]
    : [];
  return best === Action.DISCARD ? [...lines, text.hintDiscard] : lines;
}

function heading(view: View, scene: Scene): string {
  const text = statusText[scene.language];
  const turn = view.over || scene.outcome ? text.over : text.toMove(nameOf(turnOf(view.played), scene));
  return `${turn} ${text.deck(view.deckSize)}.`;
}

function standingLine({ played }: View, seat: Seat, scene: Scene): string {
  const { language } = scene;
  const text = statusText[language];
  const { total, block } = standingOf(played, seat);
  const line = text.total(`${nameOf(seat, scene)} (${'AB'[seat]})`, total);
  return block
    ? `${line}, ${text.blockedBy(labelOf(attackOf(block), language), labelOf(parryOf(block), language))}.`
    : `${line}.`;
}

function seenLine({ played }: View, language: Language): string {
  const counts = KINDS.filter(groupOf).map((card) => `${card} ${countPlayed(played, card)}/${COPIES[card]}`);
  return `${statusText[language].seen} ${counts.join(', ')}.`;
}

function handLines(view: View, { language, outcome }: Scene): string[] {
  if (!view.hand) return [];
  const text = statusText[language];
  const cards = `${text.yourCards} ${sorted(view.hand)
    .map((card) => labelOf(card, language))
    .join(', ')}.`;
  const drawn = outcome ? undefined : drawnCard(view);
  if (!drawn) return [cards];
  const playable = playableCards(view);
  return [
    cards,
    text.drew(labelOf(drawn, language)),
    playable.length > 0 ? text.playable(playable.join(', ')) : text.hintDiscard,
  ];
}

function summary(view: View, scene: Scene): string[] {
  return [
    `${statusText[scene.language].title}. ${heading(view, scene)}`,
    ...SEATS.map((seat) => standingLine(view, seat, scene)),
    ...handLines(view, scene),
    seenLine(view, scene.language),
  ];
}

function textBoard(view: View, scene: Scene): string {
  const lanes = SEATS.map((seat) => {
    const { total, block } = standingOf(view.played, seat);
    const behind = Math.min(total, GOAL) / TRACK_STEP;
    const track = `${'='.repeat(behind)}${block ? 'X' : '>'}${'.'.repeat(GOAL / TRACK_STEP - behind)}`;
    return `${'AB'[seat]} ${track}| ${total}`;
  });
  const standings = SEATS.map((seat) => standingLine(view, seat, scene));
  return [heading(view, scene), '```', ...lanes, '```', ...standings, seenLine(view, scene.language)].join('\n');
}

function exported(view: View, scene: Scene): string {
  const moves = view.played.map((_, index) => `${index + 1}. ${tell(view.played.slice(0, index + 1), scene, labelOf)}`);
  const history = moves.length > 0 ? ['', statusText[scene.language].history, ...moves] : [];
  return [...summary(view, scene), ...history, ''].join('\n');
}

function move({ played }: View, { action, card }: Move, language: Language): string {
  const text = statusText[language];
  if (action !== Action.SCORE) return text[action](cardNames[language][card]);
  return text.score(pointsOf(card), standingOf(played, turnOf(played)).total + pointsOf(card));
}

export const words: Words<PointsTypes> = {
  title: (language) => statusText[language].title,
  help: (language) => helpText[language],
  terms: () => [],
  lastMove,
  score,
  hand,
  altText: (view, scene) => [...summary(view, scene), tell(view.played, scene, labelOf)].join(' '),
  textBoard,
  exported,
  move,
  refusal: (refusal, language) => explain(refusal, refusalText[language]),
  advice,
  controls,
};
