import { accept, type Result, refuse } from '../../../result.js';
import { livePhase, PHASES, QUIET_LIMIT } from './board.js';
import { parseDiagram } from './parse-diagram.js';
import type { Options, Refusal } from './types.js';

interface Asked {
  readonly phases?: number | undefined;
  readonly diagram?: string | undefined;
}

/** A challenge's options. A position whose phase is already finished opens in the next one that is not. */
export function readOptions({ phases: asked, diagram }: Asked): Result<Options, Refusal> {
  if (asked !== undefined && !(Number.isInteger(asked) && asked >= 1 && asked <= PHASES)) {
    return refuse({ why: 'bad-phases' });
  }
  if (diagram === undefined) return accept({ phases: asked ?? PHASES });
  const parsed = parseDiagram(diagram);
  if (!parsed.ok) return parsed;
  const position = parsed.value;
  const phases = asked ?? position.phases;
  const phase = livePhase(position.board, position.phase, PHASES);
  if (phase > PHASES || position.quiet >= QUIET_LIMIT) return refuse({ why: 'already-over' });
  if (phase > phases) return refuse({ why: 'past-last-phase', phase, phases });
  return accept({ phases, position: { ...position, phase, phases } });
}
