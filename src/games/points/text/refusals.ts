import { chapter, type Reasons } from '../../../sdk/index.js';
import { attackOf, parryOf } from '../rules/cards.js';
import type { Card, Refusal } from '../rules/types.js';
import { showCard } from './cards.js';

const en = (card: Card): string => showCard(card, 'en');
const fr = (card: Card): string => showCard(card, 'fr');

export const refusalText = chapter<Reasons<Refusal>>(
  {
    over: () => 'This game is over. Start another with `/points challenge`.',
    'not-your-turn': () => 'It is not your turn yet. `/hand` shows your cards meanwhile.',
    unreadable: () =>
      'I don’t know that card. Type `50`, `100`, `A1` to `A3`, `P1` to `P3`, or a name such as `flat tyre`.',
    'not-held': ({ card, hand }) => `You have no ${en(card)} card. You hold ${hand.join(', ')}.`,
    'wrong-action': ({ card }) => `${en(card)} cannot do that.`,
    'nothing-to-parry': ({ card }) => `You are not blocked, so ${en(card)} has nothing to lift.`,
    blocked: ({ block }) =>
      `You cannot score while blocked by ${en(attackOf(block))}, which only ${en(parryOf(block))} lifts.`,
    'already-blocked': ({ block }) =>
      `Your rival is already blocked by ${en(attackOf(block))}, and attacks do not stack.`,
    'wrong-parry': ({ card, block }) =>
      `${en(card)} does not lift ${en(attackOf(block))}: you need ${en(parryOf(block))}.`,
  },
  {
    over: () => 'Cette partie est terminée. Lances-en une autre avec `/points challenge`.',
    'not-your-turn': () => 'Ce n’est pas encore ton tour. En attendant, `/hand` montre tes cartes.',
    unreadable: () =>
      'Je ne connais pas cette carte. Écris `50`, `100`, `A1` à `A3`, `P1` à `P3`, ou un nom comme `crevaison`.',
    'not-held': ({ card, hand }) => `Tu n’as pas de carte ${fr(card)}. Ta main : ${hand.join(', ')}.`,
    'wrong-action': ({ card }) => `La carte ${fr(card)} ne sert pas à cela.`,
    'nothing-to-parry': ({ card }) => `Tu n’es pas à l’arrêt : ${fr(card)} n’a rien à parer.`,
    blocked: ({ block }) =>
      `Impossible de marquer : ${fr(attackOf(block))} te bloque, et il te faut ${fr(parryOf(block))} pour repartir.`,
    'already-blocked': ({ block }) =>
      `${fr(attackOf(block))} bloque déjà ton adversaire, et les attaques ne se cumulent pas.`,
    'wrong-parry': ({ card, block }) =>
      `${fr(card)} ne pare pas ${fr(attackOf(block))} : il te faut ${fr(parryOf(block))}.`,
  },
);
