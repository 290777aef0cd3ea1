import { chapter } from '../../../sdk/index.js';
import { GOAL } from '../rules/cards.js';

interface Turn {
  readonly name: string;
  readonly rival: string;
  readonly card: string;
  readonly total: number;
}

/** Moves, hints and the position in words. Cards arrive already named. */
export const statusText = chapter(
  {
    title: '1000 points',
    opening: `The race is on! First to ${GOAL} wins.`,
    played: {
      score: ({ name, card, total }: Turn) => `${name} scores ${card} and is now on ${total}.`,
      attack: ({ name, rival, card }: Turn) => `${name} blocks ${rival} with ${card}.`,
      parry: ({ name, card }: Turn) => `${name} gets going again with ${card}.`,
      discard: ({ name, card }: Turn) => `${name} discards ${card}.`,
    },
    finished: `🏁 ${GOAL} points reached!`,
    deckOut: '🏁 No card is left to draw: the totals decide.',
    countdown: (turns: number): string =>
      turns === 1
        ? '⏳ The deck is empty: this is the last turn.'
        : `⏳ The deck is running out: ${turns} turns left in all.`,
    deck: (left: number) => `${left} ${left === 1 ? 'card' : 'cards'} left to draw`,
    total: (name: string, total: number) => `${name}: ${total} points`,
    blockedBy: (attack: string, parry: string) => `blocked by ${attack}, needs ${parry}`,
    toMove: (name: string) => `${name} to play.`,
    over: 'The game is over.',
    seen: 'Played or discarded so far:',
    history: 'Moves:',
    yourCards: 'Your cards:',
    drew: (card: string) => `You drew ${card}.`,
    playable: (cards: string) => `Playable now: ${cards}.`,
    hintParry: (parry: string) => `You are blocked, but ${parry} gets you going again.`,
    hintBlocked: (parry: string) => `You cannot score until you draw and play ${parry}.`,
    hintDiscard: 'No card can be played: discard one.',
    score: (points: number, total: number) => `Score ${points}: ${total >= GOAL ? 'you win!' : `you reach ${total}`}`,
    attack: (name: string) => `${name}: block your rival`,
    parry: (name: string) => `${name}: get going again`,
    discard: (name: string) => `Discard ${name}`,
    discardMenu: 'Discard a card…',
    held: (count: number) => `You hold ${count}`,
    spent: 'no attack is left for it to lift',
  },
  {
    title: '1000 points',
    opening: `La course est lancée ! Objectif : ${GOAL} points.`,
    played: {
      score: ({ name, card, total }) => `${name} marque ${card} et passe à ${total}.`,
      attack: ({ name, rival, card }) => `${name} bloque ${rival} avec ${card}.`,
      parry: ({ name, card }) => `${name} repart grâce à ${card}.`,
      discard: ({ name, card }) => `${name} défausse ${card}.`,
    },
    finished: `🏁 Les ${GOAL} points sont atteints !`,
    deckOut: '🏁 Plus rien à piocher : la partie se décide aux points.',
    countdown: (turns) =>
      turns === 1
        ? '⏳ La pioche est vide : c’est le dernier coup.'
        : `⏳ La pioche s’épuise : encore ${turns} coups en tout.`,
    deck: (left) => `${left} ${left > 1 ? 'cartes' : 'carte'} dans la pioche`,
    total: (name, total) => `${name} : ${total} ${total > 1 ? 'points' : 'point'}`,
    blockedBy: (attack, parry) => `à l’arrêt (${attack}), attend ${parry}`,
    toMove: (name) => `${name} doit jouer.`,
    over: 'La partie est terminée.',
    seen: 'Cartes déjà jouées ou défaussées :',
    history: 'Coups :',
    yourCards: 'Tes cartes :',
    drew: (card) => `Tu as pioché ${card}.`,
    playable: (cards) => `Tu peux jouer : ${cards}.`,
    hintParry: (parry) => `Tu es à l’arrêt, mais ${parry} te fait repartir.`,
    hintBlocked: (parry) => `Pour marquer à nouveau, il te faut piocher et jouer ${parry}.`,
    hintDiscard: 'Aucune carte n’est jouable : défausses-en une.',
    score: (points, total) => `Marquer ${points} : ${total >= GOAL ? 'tu gagnes !' : `tu passes à ${total}`}`,
    attack: (name) => `${name} : bloquer ton adversaire`,
    parry: (name) => `${name} : repartir`,
    discard: (name) => `Défausser ${name}`,
    discardMenu: 'Défausser une carte…',
    held: (count) => `Tu en as ${count}`,
    spent: 'plus aucune attaque à parer avec elle',
  },
);
