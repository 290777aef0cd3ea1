import { acceptChallenge, challenge, dropChallenge, type Proposal } from '../../manager/lobby/challenges.js';
import { findCounterparts } from '../../manager/lobby/find.js';
import { type Commitments, commitmentsOf } from '../../manager/lobby/limits.js';
import { LOBBIES } from '../../manager/lobby/record.js';
import { findRematch } from '../../manager/lobby/rematch.js';
import { addComputer, joinTable, startTable } from '../../manager/lobby/tables.js';
import { KeyedQueues } from '../../queues.js';
import { accept } from '../../result.js';
import type { Components } from './command.js';
import { usualComputer } from './game-commands/table.js';
import { withinPostLimit } from './limits.js';
import { answerLobby, type Outcome, takeLobbyStep, tellOutcome } from './lobby-steps.js';
import type { Request } from './request.js';
import { sayNo } from './steps.js';
import { isSameAudience } from './visibility.js';

/** So that two open challenges made at once, in any channels, find each other. */
const openChallenges = new KeyedQueues();

function commitments({ manager, place, player }: Request, userId = player.id): Promise<Commitments> {
  return commitmentsOf(manager, place.guildId, userId);
}

/** Makes a challenge or a table or, where nobody has to answer, starts the match. */
export async function propose(request: Request, proposal: Proposal): Promise<void> {
  const { manager, place } = request;
  const { game, opponent, table, imported } = proposal;
  const post = (): Promise<Outcome> =>
    takeLobbyStep(request, place, async () =>
      withinPostLimit(request, challenge(proposal, await commitments(request)), true),
    );
  const canPair = !opponent && !table && !imported && manager.games.get(game).rules.seats === 2;
  const outcome = canPair
    ? openChallenges.run(`${place.guildId}/${game}`, async () => (await pair(request, proposal)) ?? post())
    : post();
  return tellOutcome(request, await outcome, imported);
}

/** Takes an open challenge on the same terms, if there is one that can start. */
async function pair(request: Request, proposal: Proposal): Promise<Outcome | undefined> {
  const { manager, place, player } = request;
  for (const lobby of await findCounterparts(manager, place, proposal)) {
    if (!isSameAudience(request, lobby)) continue;
    const outcome = await takeLobbyStep(request, lobby.place, async () => {
      const both = await Promise.all([commitments(request), commitments(request, lobby.challenger.id)]);
      return withinPostLimit(request, acceptChallenge(lobby.id, player, both, proposal), true);
    });
    if (outcome.ok || ['already-done', 'too-many-posts', 'too-many-games'].includes(outcome.refusal.why))
      return outcome;
  }
  return undefined;
}

function drop(kind: 'withdrawn' | 'declined'): Components[string] {
  return (request, [id = '']) =>
    answerLobby(request, id, async () => async (context) => {
      const dropped = await dropChallenge(id, request.player.id, kind)(context);
      return dropped.ok ? accept({}) : dropped;
    });
}

export const LOBBY_COMPONENTS: Components = {
  accept: (request, [id = '']) =>
    answerLobby(request, id, async () => {
      const lobby = await request.manager.store.get(LOBBIES, [request.place.guildId, id]);
      const both = await Promise.all([commitments(request), commitments(request, lobby?.challenger.id)]);
      return acceptChallenge(id, request.player, both);
    }),
  decline: drop('declined'),
  withdraw: drop('withdrawn'),
  'table-join': (request, [id = '']) =>
    answerLobby(request, id, async () =>
      withinPostLimit(request, joinTable(id, request.player, await commitments(request)), true),
    ),
  'table-leave': drop('withdrawn'),
  'table-computer': (request, [id = '']) => answerLobby(request, id, async () => addComputer(id, request.player.id)),
  'table-start': (request, [id = '']) => answerLobby(request, id, async () => startTable(id, request.player.id)),
  async rematch(request, [matchId = '']) {
    const rematch = await findRematch(request.manager, request.place.guildId, matchId, request.player);
    if (!rematch.ok) return sayNo(request, rematch.refusal);
    const { game, table } = rematch.value;
    const computer = table && (table.computer ?? (await usualComputer(request, request.manager.games.get(game))));
    await propose(request, { ...rematch.value, table: table && { ...table, computer } });
  },
};
