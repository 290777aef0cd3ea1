// @ts-check
// Runs before `npm start` and `npm test`, when nothing may be installed yet: it imports only Node's own modules.
// With --dev, the development tools are installed even when there is nothing to build.
// With --prepare, npm is installing, linking or packing Tourelle.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {{ version?: string, dev?: boolean, optional?: boolean, devOptional?: boolean }} LockedPackage */

const SOURCE_FOLDERS = ['src', 'commands', 'bench'];
const SQLITE = 'node_modules/sqlite3';
// tsc writes its files even when it fails, so their dates alone would pass a failed build as a good one.
const UNFINISHED_BUILD = 'dist/.unfinished';
const COMMAND = 'dist/src/cli.js';
// Tells `prepare` that the install around it comes from this script, which builds afterwards.
const NESTED = 'TOURELLE_GETTING_READY';
// An npm started by another inherits its settings, such as those of `npm install -g` and `npm pack --dry-run`.
const LOCAL = '--global=false --location=project --dry-run=false';
const INSTALL_ADVICE = 'check the network and that Python, make and a C++ compiler are installed, then try again';

/** @param {string} sentence @returns {never} */
function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}

/** @param {string} command @param {string} failure */
function run(command, failure) {
  const env = { ...process.env, [NESTED]: 'true' };
  // On Windows, npm is a batch file, which only a shell can start.
  if (spawnSync(command, { shell: true, stdio: 'inherit', env }).status !== 0) fail(failure);
}

/** @param {string} folder @returns {string | undefined} */
function installedVersion(folder) {
  try {
    return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).version;
  } catch {
    return undefined;
  }
}

/** @param {boolean} withTools @returns {boolean} */
function matchesLock(withTools) {
  /** @type {Record<string, LockedPackage>} */
  const packages = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;
  return Object.entries(packages).every(([folder, { version, dev, optional, devOptional }]) => {
    if (folder === '' || (dev && !withTools)) return true;
    const installed = installedVersion(folder);
    // An optional package is absent on other platforms, and `canvas` wherever it could not compile.
    return installed === undefined ? optional || devOptional : installed === version;
  });
}

/** @param {string} path @returns {number} */
function modifiedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Number.NEGATIVE_INFINITY;
}

/** @returns {boolean} */
function isBuilt() {
  if (existsSync(UNFINISHED_BUILD)) return false;
  const configuredAt = modifiedAt('tsconfig.json');
  return SOURCE_FOLDERS.filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
    .filter((path) => path.endsWith('.ts') && !path.endsWith('.d.ts'))
    .every((path) => modifiedAt(join('dist', path.replace(/ts$/, 'js'))) >= Math.max(modifiedAt(path), configuredAt));
}

function install() {
  console.log('Installing dependencies. This can take a few minutes where SQLite has to be compiled.');
  // Unlike `npm ci`, this keeps what is already compiled; --no-save leaves the lock as it is.
  run(
    `npm install ${LOCAL} --no-save --include=dev --include=optional --no-audit --no-fund --loglevel=error`,
    `The dependencies did not install: ${INSTALL_ADVICE}.`,
  );
}

function compileSqlite() {
  console.log('Setting up SQLite. This can take a few minutes where it has to be compiled.');
  run(`npm rebuild sqlite3 ${LOCAL} --ignore-scripts=false`, `SQLite did not compile: ${INSTALL_ADVICE}.`);
}

function build() {
  console.log('Building Tourelle.');
  mkdirSync('dist', { recursive: true });
  writeFileSync(UNFINISHED_BUILD, '');
  run(`npm run --silent ${LOCAL} build`, 'The build failed: fix the errors above, then try again.');
  if (existsSync(COMMAND)) chmodSync(COMMAND, 0o755);
  rmSync(UNFINISHED_BUILD, { force: true });
}

/** @param {boolean} withTools */
function getReady(withTools) {
  const built = isBuilt();
  if (!matchesLock(!built || withTools)) install();
  // An install that was interrupted, or that ran no scripts, leaves the package without its binary.
  if (existsSync(SQLITE) && !existsSync(join(SQLITE, 'build/Release/node_sqlite3.node'))) compileSqlite();
  if (!built) build();
}

function prepare() {
  const { _PACOTE_NO_PREPARE_: fromGit, npm_command: command, npm_config_local_prefix: project } = process.env;
  const global = process.env.npm_config_global === 'true' || process.env.npm_config_location === 'global';
  // npm prepares its clone with a second global install, which deletes what the first one is unpacking.
  if (fromGit && global) {
    fail('npm cannot install a git URL globally: run `npm pack URL`, then `npm install -g` the file that it makes.');
  }
  const installingHere = (command === 'install' || command === 'ci') && project === process.cwd() && !global;
  if (!installingHere) getReady(false);
  // Missing tools were left out on purpose, with --omit=dev.
  else if (!isBuilt() && matchesLock(true)) build();
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
// The dependencies leave out Node 21, and the releases of 20 and 22 that cannot `require` an ES module.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  fail(`Tourelle cannot run on Node ${process.versions.node}: install Node 22.12 or later, or 20.19, from nodejs.org.`);
}
process.chdir(fileURLToPath(new URL('..', import.meta.url)));
if (!process.argv.includes('--prepare')) getReady(process.argv.includes('--dev'));
else if (!process.env[NESTED]) prepare();
