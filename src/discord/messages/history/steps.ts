import { type Language, shippedText } from '../../../i18n/text.js';
import { versus } from '../../../i18n/versus.js';
import type { Match } from '../../../manager/match/record.js';
import type { MatchStep } from '../../../manager/results/history-steps.js';
import type { Game, Scene } from '../../../sdk/contract.js';
import { lines, type MessageFile } from '../message.js';
import { plainNames } from '../names.js';

const text = shippedText('history');

/** What happened at a step, in the words that the channel had then. `quote` makes plain text fit for where it goes. */
export function tellStep(
  { words }: Game,
  match: Match,
  step: MatchStep,
  scene: Scene,
  quote: (plain: string) => string,
): string {
  const { language } = scene;
  const names = scene.names.map((name) => `**${name}**`);
  switch (step.kind) {
    case 'start':
      return text(language, 'start');
    case 'unknown':
      return text(language, 'no-moves');
    case 'left':
      return text(language, 'left', { who: names[step.seat] ?? '' });
    case 'taken-back':
      return text(language, 'taken-back', { who: names[step.seat] ?? '' });
    case 'end': {
      const who = (match.left.at(-1) ?? []).map((seat) => names[seat]).join(', ');
      const { reason = 'rules' } = match.ending ?? {};
      return text(language, `end-${reason}`, { who });
    }
    case 'move': {
      const { seat, told, own } = step;
      const mine = own && text(language, 'own-move', { move: quote(words.move(own.before(), own.move, language)) });
      if (!told) return lines(mine);
      return lines(words.lastMove(told.view(), { ...scene, last: { seat, move: told.move } }), mine && `-# ${mine}`);
    }
  }
}

/** Private-use characters, which stand for the names while a game's Markdown is removed. */
const STAND_INS = [...'\ue000\ue001\ue002\ue003\ue004\ue005'];

/** A file of its own, so that the position's file stays what a game can import. */
export function movesFile(game: Game, match: Match, steps: readonly MatchStep[], language: Language): MessageFile {
  const names = plainNames(match.players);
  const scene = { language, names: STAND_INS.slice(0, names.length) };
  const told = steps.flatMap((step, index) => {
    if (step.kind === 'start') return [];
    const plain = tellStep(game, match, step, scene, (move) => move)
      .replace(/\*\*|__|`|^-# |^#+ /gm, '')
      .replaceAll('\n', '\n     ')
      .replace(/[\ue000-\ue005]/g, (mark) => names[STAND_INS.indexOf(mark)] ?? '');
    return step.kind === 'unknown' ? plain : `${String(index).padStart(3)}. ${plain}`;
  });
  const heading = lines(
    `${game.words.title(language)}: ${versus(names, language)}`,
    `${text(language, 'match-id', { id: match.id })} · ${new Date(match.ending?.at ?? match.movedAt).toISOString().slice(0, 10)}`,
  );
  const body = lines(...told) || text(language, 'moves-file-empty');
  return { name: `${game.id}-moves.txt`, data: Buffer.from(`${heading}\n\n${body}\n`) };
}
