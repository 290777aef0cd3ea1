import { commandsWith } from '../../../commands/index.js';
import type { Config } from '../../config.js';
import { LANGUAGES } from '../../i18n/text.js';
import type { GameFiles } from '../../jobs/types.js';
import { unwrap } from '../../result.js';
import type { Game } from '../../sdk/contract.js';
import { findEntry } from '../find.js';
import { firstLine, loadGame } from '../load.js';
import { limitsPassed } from './limits.js';

const MAX_HELP = 1900;

/** What the setting `GAMES` adds to the shipped games. */
export interface Library {
  readonly games: readonly Game[];
  readonly files: GameFiles;
  /** For each game that is left out, a line that names it and the cause. */
  readonly faults: readonly string[];
}

/** Loads the games in their order. One that cannot be hosted beside those before it is left out. */
export async function openLibrary(setting: Config['games']): Promise<Library> {
  const { specs = [], cwd = '' } = setting ?? {};
  const games: Game[] = [];
  const files = new Map<string, string>();
  const faults: string[] = [];
  for (const spec of specs) {
    const loaded = await loadGame(spec, cwd);
    const fault = loaded.ok ? whyNotHosted(loaded.value, games) : loaded.refusal;
    if (fault) faults.push(`"${spec}" in GAMES is left out. ${fault}`);
    else if (loaded.ok) {
      games.push(loaded.value);
      files.set(loaded.value.id, unwrap(findEntry(spec, cwd)));
    }
  }
  return { games, files, faults };
}

export function whyNotHosted(game: Game, others: readonly Game[]): string | undefined {
  if (commandsWith(others).some(({ name }) => name === game.id))
    return `The name /${game.id} is in use: give the game another id.`;
  try {
    const wordy = LANGUAGES.find((language) => game.words.help(language).length > MAX_HELP);
    if (wordy) return `It passes Discord’s limits: its help in ${wordy} has more than ${MAX_HELP} characters.`;
    // One that throws would take the whole list of games with it.
    for (const language of LANGUAGES) game.words.summary?.(language);
    const [passed] = limitsPassed(commandsWith([...others, game]));
    return passed && `It passes Discord’s limits: ${passed}.`;
  } catch (error) {
    return `Its commands or its help cannot be made (${firstLine(error)}).`;
  }
}
