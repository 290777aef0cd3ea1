import { type Language, shippedText } from '../../../i18n/text.js';
import type { GameProfile, Profile } from '../../../manager/results/profile.js';
import { countOf, type Results, sumOf } from '../../../manager/results/profile-records.js';
import type { Trophy } from '../../../manager/results/trophies.js';

const text = shippedText('profile');

/** What a profile is drawn or written from. */
export interface Sheet {
  readonly profile: Profile;
  readonly language: Language;
  /** These two suit the medium. */
  readonly name: string;
  readonly askerName: string;
  title(game: string): string;
  /** What may be shown of a tournament's own name, made safe for the medium. */
  nameOf(trophy: Trophy): string | undefined;
}

export function totalOf({ games }: Profile, kind: 'all' | 'againstAsker'): Results {
  return sumOf(games.map((game) => game[kind]));
}

/** The kinds of match that the member has a result in. */
export function recordsOf(game: GameProfile): { kind: 'people' | 'computer' | 'solo' | 'asker'; results: Results }[] {
  const kinds = (['people', 'computer', 'solo'] as const).map((kind) => ({ kind, results: game[kind] }));
  return [...kinds, { kind: 'asker', results: game.againstAsker } as const].filter(
    ({ results }) => countOf(results) > 0,
  );
}

export function trophyName(sheet: Sheet, trophy: Trophy): string {
  return sheet.nameOf(trophy) ?? text(sheet.language, 'unnamed');
}

export function trophyDetails({ language, title }: Sheet, { game, entrants, at }: Trophy): string {
  const locale = language === 'en' ? 'en-GB' : language;
  const date = new Date(at).toLocaleDateString(locale, { month: 'short', year: 'numeric', timeZone: 'UTC' });
  return text(language, 'trophy-details', { game: title(game), count: entrants, date });
}

export function trophyCounts({ language, profile: { trophies } }: Sheet): string {
  const { firsts, seconds } = trophies;
  return [
    firsts && text(language, 'firsts', { count: firsts }),
    seconds && text(language, 'seconds', { count: seconds }),
  ]
    .filter(Boolean)
    .join(' · ');
}
