import { accept, refuse } from '../result.js';
import { playerStep, type Seated, type Sitting, type Step } from './sitting.js';
import { type Hand, handOf, tellMatch } from './snapshot.js';

export function pause(sitting: Sitting, { match, seat }: Seated): void {
  match.paused = true;
  tellMatch(sitting, match, 'paused', seat);
}

export function resume(userId: string): Step<Hand> {
  return playerStep(userId, async (sitting, { match, seat }) => {
    if (!match.paused) return refuse({ why: 'not-paused' });
    match.paused = false;
    tellMatch(sitting, match, 'resumed', seat);
    return accept(handOf(sitting.game(match.game), match, seat));
  });
}
