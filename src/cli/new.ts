import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HostError } from '../host-error.js';
import { packagePath } from '../package.js';
import { capitalised } from '../sdk/wording.js';

/** It must suit a folder, an npm package and a Discord command. */
const NAME = /^[a-z][a-z0-9_-]{0,31}$/;

export async function newCommand(name: string): Promise<void> {
  if (!NAME.test(name)) {
    throw new HostError(
      `${JSON.stringify(name)} cannot name a command: use up to 32 small letters, digits, - or _, with a letter first, such as my-game.`,
    );
  }
  // They load discord.js, which a misspelt name need not wait for.
  const { COMMANDS } = await import('../../commands/index.js');
  if (COMMANDS.some((command) => command.name === name)) {
    throw new HostError(`Tourelle already has a /${name} command: choose another name.`);
  }
  makeFolder(name);
  try {
    writeGame(name);
  } catch (error) {
    rmSync(name, { recursive: true });
    throw new HostError(`./${name} cannot be written (${(error as Error).message}): try in another folder.`);
  }
  console.log(`Wrote a game for two to ./${name}. Its rules and picture are in ${join(name, 'index.js')}.

  Test it:  tourelle check ./${name}
  Play it:  GAMES=./${name} tourelle`);
}

function makeFolder(name: string): void {
  try {
    mkdirSync(name);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST') throw new HostError(`./${name} already exists: choose another name, or move it away.`);
    throw new HostError(`./${name} cannot be made (${message}): try in another folder.`);
  }
}

function writeGame(name: string): void {
  const template = packagePath('assets/template');
  const title = capitalised(name.replace(/[-_]+/g, ' ').trim());
  for (const file of readdirSync(template, { recursive: true, encoding: 'utf8' })) {
    if (!statSync(join(template, file)).isFile()) continue;
    const content = readFileSync(join(template, file), 'utf8');
    mkdirSync(dirname(join(name, file)), { recursive: true });
    writeFileSync(join(name, file), content.replaceAll('GAME_ID', name).replaceAll('GAME_TITLE', title));
  }
  // npm leaves a .gitignore out of a package, so the template cannot hold one.
  writeFileSync(join(name, '.gitignore'), 'node_modules/\n');
  // So that the game's own tests and an editor find the SDK with no install.
  mkdirSync(join(name, 'node_modules'));
  symlinkSync(packagePath(), join(name, 'node_modules/tourelle'), 'junction');
}
