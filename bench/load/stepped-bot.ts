import { startBot } from '../../src/bot.js';
import { loadConfig } from '../../src/config.js';
import { loadBackend } from '../../src/drawing/backend.js';
import { createLog } from '../../src/log.js';

// The whole bot, which can be told to do what is due at once. So all the work of one step is measured, and no waiting.

loadBackend();
const bot = await startBot(loadConfig(process.env, process.cwd()), { log: createLog('error') });
process.on('message', async (question) => {
  if (question !== 'catch-up') return;
  await bot.idle();
  await bot.catchUp();
  process.send?.('done');
});
console.log('The bot is online');
