import { loadText, seatStyle } from 'tourelle/sdk';

export const text = loadText(new URL('locales', import.meta.url));

function lines({ rows }) {
  return rows.map((row) => row.map((seat) => (seat === null ? '.' : seatStyle(seat).letter)).join(' '));
}

/** The board for those who get no picture. The defaults would list the fields of the state. */
export const words = {
  textBoard: (view) => ['```', ...lines(view), '1 2 3 4 5 6 7', '```'].join('\n'),
  altText: (view, { language, names: [a, b] }) =>
    text(language, 'board-in-words', { a, b, rows: lines(view).join('; ') }),
};
