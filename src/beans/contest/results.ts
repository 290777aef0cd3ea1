import { idsOf, isPerson } from '../../manager/members/players.js';
import type { Step } from '../../manager/step.js';
import { standingsOf } from '../../manager/tournament/formats/index.js';
import { end, noteChange, sidesOf, tournamentStep } from '../../manager/tournament/progress.js';
import type { Pairing, Tournament } from '../../manager/tournament/record.js';
import { accept } from '../../result.js';
import type { ContestResult } from '../engine/contract.js';
import { logText } from '../engine/sandbox/log.js';
import { outcomeOf } from '../league/table.js';
import { MAX_LOG_BYTES, shortened } from './logs.js';
import { CONTEST_FILMS, CONTEST_LOGS } from './records.js';

function verdict({ peoples: [first, second], stopped }: ContestResult): Partial<Pairing> {
  const scores: [number, number] = [first?.score ?? 0, second?.score ?? 0];
  const forfeits = [first?.loadError !== undefined, second?.loadError !== undefined] as const;
  const [own, other] = [outcomeOf({ scores, forfeits }, 0), outcomeOf({ scores, forfeits }, 1)];
  const result = own === 'drawn' ? 'draw' : own === 'won' ? 'first' : other === 'won' ? 'second' : 'neither';
  return { result, scores, forfeit: forfeits.includes(true) || undefined, stopped: stopped || undefined };
}

/** Saves a result with its logs, unless that pairing has one. With none, the match could not be played, and both lose. */
export function saveResult(id: string, index: number, played: ContestResult | undefined): Step<undefined> {
  return tournamentStep(id, async ({ transaction, place, now }, tournament) => {
    const { stage, entrants, pairings, language } = tournament;
    const pairing = pairings[index];
    if (stage !== 'running' || !pairing || pairing.result) return accept(undefined);
    Object.assign(pairing, played ? verdict(played) : { result: 'neither' });
    const share = MAX_LOG_BYTES / (2 * (entrants.length - 1));
    for (const [seat, seed] of sidesOf(pairing).entries()) {
      const player = entrants[seed]?.player;
      const lines = logText(played?.peoples[seat]?.entries ?? [], language);
      const text = shortened(lines.join('\n'), share, language);
      if (player && isPerson(player) && text)
        transaction.put(CONTEST_LOGS, [place.guildId, id, player.id, String(index)], { userId: player.id, text });
    }
    noteChange(tournament, now);
    return accept(undefined);
  });
}

/** The index of the pairing to film: of the two between the best two, that with more beans. */
export function pairingToFilm(tournament: Tournament): number | undefined {
  const best = standingsOf(tournament)
    .slice(0, 2)
    .map(({ seed }) => seed);
  const beansIn = ({ scores = [0, 0] }: Pairing): number => scores[0] + scores[1];
  return [...tournament.pairings.entries()]
    .filter(([, pairing]) => pairing.scores && sidesOf(pairing).every((seed) => best.includes(seed)))
    .sort(([, one], [, other]) => beansIn(other) - beansIn(one))[0]?.[0];
}

/** Ends the contest, unless a withdrawal has changed the best two while `filmed` was being drawn. */
export function finish(id: string, filmed: number | undefined, gif: Uint8Array | undefined): Step<undefined> {
  return tournamentStep(id, async (context, tournament) => {
    const { stage, entrants, pairings, place } = tournament;
    if (stage !== 'running' || pairingToFilm(tournament) !== filmed) return accept(undefined);
    const pairing = filmed === undefined ? undefined : pairings[filmed];
    if (gif && pairing && filmed !== undefined) {
      const userIds = idsOf(sidesOf(pairing).map((seed) => entrants[seed]?.player));
      const film = { userIds, pairing: filmed, gif: Buffer.from(gif).toString('base64') };
      context.transaction.put(CONTEST_FILMS, [place.guildId, id], film);
    }
    end(context, tournament, 'won');
    return accept(undefined);
  });
}
