export type TournamentRefusal =
  | {
      readonly why:
        | 'no-tournament'
        | 'tournament-here'
        | 'tournament-over'
        | 'tournament-started'
        | 'tournament-place'
        | 'tournament-threads'
        | 'already-entered'
        | 'not-entered'
        | 'too-few-entrants'
        | 'too-few-programs'
        | 'not-in-tournament';
    }
  | { readonly why: 'tournament-full'; readonly limit: number };
