import { clip } from '../../../i18n/clip.js';
import { type Language, say, shippedText } from '../../../i18n/text.js';
import { versus } from '../../../i18n/versus.js';
import type { Games } from '../../../manager/games.js';
import { matchView } from '../../../manager/match/view.js';
import type { FinishedMatch, PastMatch } from '../../../manager/results/history.js';
import { stepsOf } from '../../../manager/results/history-steps.js';
import { matchTitle } from '../board.js';
import { makeCustomId } from '../custom-id.js';
import { ratingsLine, resultLines } from '../ending.js';
import { button, CONTENT_LIMIT, lines, type Message, type Row, row } from '../message.js';
import { literal, messageNames } from '../names.js';
import { type Audience, position, sceneOf } from '../position.js';
import { reviewButtons } from '../review/button.js';
import { tellStep } from './steps.js';
import { dotted } from './summary.js';

const text = shippedText('history');

const JUMP = 10;

/** Where the viewer stands. A step beyond either end is that end. */
export interface Showing {
  readonly step: number;
  readonly asText: boolean;
  /** Whether the replay button would post in the channel. */
  readonly postsReplay: boolean;
}

export function privateReplayNote(language: Language): string {
  return `-# ${text(language, 'replay-kept-private')}`;
}

export function unloadedMatch(match: FinishedMatch, language: Language): string {
  const game = literal(match.game);
  const hosts = { ...match, view: {}, waiting: [], paused: false };
  return lines(
    say(language, 'game-title', { game, names: versus(messageNames(match.players), language) }),
    resultLines(hosts, language),
    ratingsLine(hosts, language),
    text(language, 'unloaded', { game }),
  );
}

function stepRows(matchId: string, { step, asText }: Showing, last: number, language: Language): Row[] {
  // No two ids of a message may be alike, so each ends with its button's name.
  const id = (to: number, inText: boolean, name: string): string =>
    makeCustomId('past', matchId, to, inText ? 'text' : 'picture', name);
  // With an emoji each, the rows wrap on a phone and push the picture off the screen.
  const go = (name: string, to: number, label: string): Row['components'][number] => {
    const target = Math.max(0, Math.min(last, to));
    const style = name === 'next' ? 'main' : 'plain';
    return { ...button(id(target, asText, name), label, style), disabled: target === step };
  };
  const jumps = [
    go('back', step - JUMP, text(language, 'back', { count: JUMP })),
    go('forward', step + JUMP, text(language, 'forward', { count: JUMP })),
  ];
  return [
    row(
      go('first', 0, text(language, 'first')),
      go('previous', step - 1, text(language, 'previous')),
      go('next', step + 1, text(language, 'next')),
      go('last', last, text(language, 'last')),
    ),
    row(
      ...(last > JUMP ? jumps : []),
      button(id(step, !asText, 'form'), text(language, asText ? 'as-picture' : 'as-text')),
    ),
  ];
}

/** For an ephemeral message only. */
export async function viewerMessage(
  games: Games,
  { match, viewer }: PastMatch,
  showing: Showing,
  { language, log }: Pick<Audience, 'language' | 'log'>,
): Promise<Message> {
  const game = games.of(match);
  const steps = stepsOf(game, match, viewer);
  const last = steps.length - 1;
  const index = Math.max(0, Math.min(last, showing.step));
  const step = steps[index];
  if (!step) throw new Error('A match has no first step');
  const final = index === last ? matchView(games, match, viewer) : undefined;
  const shown = final ?? { view: step.view(), players: match.players, readOnly: true };
  const scene = sceneOf(shown, language, 'message');
  const { files, text: board } = await position(game, shown, { language, log, files: !showing.asText });

  const story = lines(
    matchTitle(game, match, language),
    last > 0 && text(language, 'step', { step: index, steps: last }),
    tellStep(game, match, step, scene, literal),
    final && resultLines(final, language),
    game.words.score(shown.view, scene),
    final && ratingsLine(final, language),
  );
  const side = text(language, viewer === 'spectator' ? 'side-spectator' : 'side-own');
  const date = `<t:${Math.floor(match.ending.at / 1000)}:d>`;
  const rest = lines(board, `-# ${dotted(side, date, text(language, 'match-id', { id: `\`${match.id}\`` }))}`);
  const replay = text(language, showing.postsReplay ? 'replay-public' : 'replay-private');
  const uses = row(
    button(makeCustomId('past-replay', match.id), replay),
    button(makeCustomId('past-export', match.id), text(language, 'export')),
    ...(viewer === 'spectator' ? [] : reviewButtons(game, match, language)),
  );
  return {
    content: lines(clip(story, CONTENT_LIMIT - rest.length - 1), rest),
    files,
    rows: [...stepRows(match.id, { ...showing, step: index }, last, language), uses],
  };
}
