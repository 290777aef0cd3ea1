import { attackOf, GOAL, GROUPS, parryOf } from '../rules/cards.js';
import { turnOf } from '../rules/seats.js';
import { standingOf } from '../rules/standing.js';
import type { Card, Group, View } from '../rules/types.js';
import { type Estimate, type Guess, sum } from './guess.js';
import type { GroupFeature, RaceFeature } from './weights.js';

// Every feature is scaled to a size of about 1. A change here calls for new weights.

function countHeld({ hand = [] }: View, kind: Card): number {
  return hand.filter((card) => card === kind).length;
}

function inDeck({ unseen, held }: Estimate): number {
  return unseen - held;
}

/** Grows with the time that it takes to draw one of a kind. */
function waitFor(estimate: Estimate): number {
  return 1 / (1 + inDeck(estimate));
}

export function raceFeatures(view: View, { cards, calm, keen }: Guess): Record<RaceFeature, number> {
  const seat = turnOf(view);
  const [own, rival] = [standingOf(view.played, seat), standingOf(view.played, 1 - seat)];
  const [hundreds, fifties] = [countHeld(view, '100'), countHeld(view, '50')];
  const lead = own.total - rival.total;
  const canParry = Boolean(own.block && countHeld(view, parryOf(own.block)));
  const rivalNeeds = rival.block && cards[parryOf(rival.block)];
  const attacks = GROUPS.map(attackOf);
  return {
    constant: 1,
    deck: view.deckSize / 30 - 1,
    deckEnding: 4 / (4 + view.deckSize),
    total: (2 * own.total) / GOAL - 1,
    rivalTotal: (2 * rival.total) / GOAL - 1,
    lead: lead / (150 + Math.abs(lead)),
    rivalFinishing: 100 / (GOAL + 50 - rival.total),
    blocked: own.block ? 1 : 0,
    rivalBlocked: rival.block ? 1 : 0,
    hundreds: hundreds / 2,
    fifties: fifties / 2,
    goalInHand: Number(own.total + 100 * hundreds + 50 * fifties >= GOAL),
    attacks: sum(attacks.map((card) => countHeld(view, card))) / 2,
    rivalCalm: calm,
    rivalKeen: Number(keen),
    rivalArmed: 1 - attacks.reduce((chance, card) => chance * cards[card].lacks, 1),
    unseenAttacks: sum(attacks.map((card) => cards[card].unseen)) / 5,
    rivalPoints: (2 * cards['100'].held + cards['50'].held) / 4,
    wait: own.block && !canParry ? 2 * waitFor(cards[parryOf(own.block)]) : 0,
    rivalWait: rivalNeeds ? 2 * rivalNeeds.lacks * waitFor(rivalNeeds) : 0,
    canParry: Number(canParry),
    rivalGaps: sum(GROUPS.map((group) => cards[parryOf(group)].lacks)) / 2,
  };
}

export function groupFeatures(group: Group, view: View, { cards }: Guess): Record<GroupFeature, number> {
  const parry = cards[parryOf(group)];
  const parries = countHeld(view, parryOf(group));
  const threats = cards[attackOf(group)].unseen;
  return {
    attacks: countHeld(view, attackOf(group)),
    parries: parries / 2,
    lastParry: Number(parries === 1),
    rivalLacksParry: 2 * parry.lacks,
    rivalParries: parry.held,
    deckParries: inDeck(parry) / 3,
    blockLength: 3 * parry.lacks * waitFor(parry),
    threats: threats / 2,
    surplusParry: Number(parries > threats),
    blocksRival: Number(standingOf(view.played, 1 - turnOf(view)).block === group),
  };
}
