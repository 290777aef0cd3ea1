// Importing this file, or giving it to `node --import`, lets any module import `tourelle/sdk` with no install.
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../package.js';

register(pathToFileURL(packagePath('dist/src/library/hooks.js')));
