/** Ann types a step that does not end her maze. */
export async function stepInMaze(s) {
  const { rules } = s.manager.games.get('maze');
  const { state } = (await s.table()).match;
  const safe = ({ direction }) => !rules.outcome(rules.play(state, 0, { direction }).value);
  const { direction } = rules.legalMoves(rules.view(state, 0)).find(safe);
  return s.command(s.ann, 'maze go', { direction });
}
