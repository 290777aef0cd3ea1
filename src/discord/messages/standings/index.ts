import { encodePng } from '../../../drawing/encode/png.js';
import { drawableName } from '../../../drawing/names.js';
import { clip } from '../../../i18n/clip.js';
import { shippedText } from '../../../i18n/text.js';
import type { Tournament } from '../../../manager/tournament/record.js';
import type { MessageFile } from '../message.js';
import { ALT_TEXT_LIMIT } from '../message.js';
import { literal, oneLine } from '../names.js';
import type { Audience } from '../position.js';
import { turnToDraw } from '../position.js';
import { bracketBody } from './bracket.js';
import { framed } from './frame.js';
import { namesOf } from './names.js';
import { tableBody } from './table.js';
import { bracketListing, tableListing, written } from './text.js';
import type { Sheet } from './words.js';

export { standingsCsv } from './export.js';

const text = shippedText('standings');

const LIMITS = { text: 1200, altText: ALT_TEXT_LIMIT, title: 100 };

/** The standings as text, and as a picture too where one can be had. `focus` is a seed to mark and keep in view. */
export async function standingsView(
  tournament: Tournament,
  title: string,
  { language, files, log }: Audience,
  focus?: number,
): Promise<{ files: MessageFile[]; text: string }> {
  const players = tournament.entrants.map(({ player }) => player);
  // Before the draw, a knockout has only its entrants to show.
  const hasBracket = tournament.format === 'knockout' && tournament.pairings.length > 0;
  const [bodyOf, listingOf] = hasBracket ? [bracketBody, bracketListing] : [tableBody, tableListing];
  const sheetOf = (title: string, names: string[]): Sheet => ({ tournament, language, focus, title, names });
  const write = (sheet: Sheet, limit: number): string => clip(written(sheet, listingOf(sheet), limit), limit);
  const formatName = text(language, `format-${tournament.format}`);
  const plainTitle = oneLine(clip(title, LIMITS.title)) || formatName;
  const asText = write(sheetOf(`**${literal(plainTitle)}**`, namesOf(players, 'message')), LIMITS.text);
  if (!files) return { files: [], text: asText };
  await turnToDraw();
  try {
    const sheet = sheetOf(drawableName(plainTitle, formatName), namesOf(players, 'picture'));
    const data = await encodePng(framed(sheet, bodyOf(sheet)), 'tournament standings');
    const description = write(sheetOf(plainTitle, namesOf(players, 'plain')), LIMITS.altText);
    return { files: [{ name: 'standings.png', data, description }], text: asText };
  } catch (err) {
    log.error({ err, tournament: tournament.id }, 'The standings could not be drawn');
    return { files: [], text: asText };
  }
}
