import type { Language } from '../../i18n/catalogue.js';
import { refusalText } from '../../i18n/refusals.js';
import type { Manager } from '../../manager/manager.js';
import type { Refusal } from '../../manager/refusal.js';
import { StoreError, UnreadableRecord } from '../../store/errors.js';
import { messageName, timestamp } from './names.js';

export function explainRefusal(manager: Manager, refusal: Refusal, language: Language): string {
  const text = refusalText[language];
  if (refusal.why === 'rules') return manager.game(refusal.game).words.refusal(refusal.refusal, language);
  if ('challenge' in refusal) return text[refusal.why](messageName(refusal.challenge.challenger));
  if ('at' in refusal) return text[refusal.why](timestamp(refusal.at));
  if ('player' in refusal) return text[refusal.why](messageName(refusal.player));
  if ('game' in refusal) return text[refusal.why](manager.game(refusal.game).words.title(language), refusal.game);
  return text[refusal.why];
}

export function explainError(error: unknown, language: Language): string {
  const text = refusalText[language];
  if (error instanceof UnreadableRecord) return text[error.why];
  return error instanceof StoreError && !error.uncertain ? text.storeFailed : text.failed;
}
