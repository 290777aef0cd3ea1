import { accept, COLOURS, defineGame, drawDisc, drawText, loadText, pictureOf, refuse, seatStyle } from 'tourelle/sdk';

const text = loadText(new URL('locales', import.meta.url));

// A move is a short string. With no `view` in the rules, everyone sees the whole state.
function legalMoves({ stones }) {
  return ['1', '2', '3'].slice(0, stones);
}

// The state is plain JSON. These functions never change it, and take all chance from `random`.
const rules = {
  setup: (_options, random) => ({ stones: 9 + random.below(3), turn: 0 }),
  waitingOn: ({ stones, turn }) => (stones > 0 ? [turn] : []),
  legalMoves,
  play(state, seat, move) {
    const legal = legalMoves(state);
    if (!legal.includes(move)) return refuse({ why: 'cannot-take', most: legal.length });
    return accept({ stones: state.stones - Number(move), turn: 1 - seat });
  },
  outcome({ stones, turn }) {
    if (stones > 0) return undefined;
    // One rank for each seat, and 1 is a win.
    return { ranks: turn === 0 ? [2, 1] : [1, 2] };
  },
};

// A picture is 720 px wide, and a phone shows it at half of that.
function draw({ stones, turn }, { language, names, outcome }) {
  return pictureOf(260, (context) => {
    drawText(context, text(language, 'stones-left', { count: stones }), 360, 50, { size: 44, align: 'centre' });
    for (let stone = 0; stone < stones; stone++) {
      drawDisc(context, 360 + (stone - (stones - 1) / 2) * 62, 130, 26, COLOURS.gold);
    }
    if (outcome) return;
    const style = { size: 34, align: 'centre', colour: seatStyle(turn).light, maxWidth: 680 };
    drawText(context, text(language, 'to-play', { name: names[turn] }), 360, 210, style);
  });
}

export default defineGame({ id: 'GAME_ID', text, rules, draw });
