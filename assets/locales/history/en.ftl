## The command and its options

history-about = List past matches, and step through one
history-about-player = Whose matches (default: yours)
history-about-game = Only the matches of this game
history-about-match = A past match: type a game, an opponent, a date such as 2026-03-14, or its id

## The list

history-heading-own = 📜 **Your matches**
history-heading-other = 📜 **Matches of** { $who }
history-empty-own = You have not finished a match on this server yet. `/help` lists the games.
history-empty-game = You have not finished a match of { $game } on this server yet. `/history` lists all your matches.
history-empty-other = There is no finished match here that you may see.
history-empty-page = There is no older match.
history-choose = Step through a match
history-newest = Newest
history-newer = Newer
history-older = Older
history-against = against { $names }
history-alone = solo
history-won = Won
history-lost = Lost
history-drawn = Drawn
history-placed = Place { $rank } of { $players }
history-no-result = No result
history-kind-daily = daily
history-kind-practice = practice
history-kind-private = private
history-kind-tournament = tournament
history-kind-unloaded = not installed
history-unloaded-note = A game marked “not installed” has been taken off this bot. Its matches open again once the host puts it back.

## Refusals

history-no-such-match = There is no such finished match on this server, or only its players may see it. Pick one of the suggestions, or look in `/history`.
history-several-matches = Several of your matches fit that. Pick one of the suggestions, or look in `/history`.
history-unloaded = This match is of **{ $game }**, which is no longer installed on this bot, so only its result can be shown. Ask the bot's host to put the game back.

## The viewer

history-step = **Step { $step } of { $steps }**
history-start = The starting position.
history-own-move = Your move: { $move }
history-left = { $who } left the match.
history-taken-back = { $who } took back their last turn.
history-end-resigned = { $who } resigned.
history-end-agreed = The players agreed to a draw.
history-end-claimed = { $who } ran out of time.
history-end-forfeit = { $who } forfeited the match.
history-end-withdrew = { $who } withdrew from the tournament.
history-end-closed = The match was closed.
history-end-abandoned = The match was abandoned.
history-end-rules = The match is over.
history-no-moves = The moves of this match no longer fit the game's rules, so only its last position is shown.
history-side-own = Your side
history-side-spectator = As a spectator saw it
history-match-id = Match { $id }
history-first = First
history-previous = Previous
history-next = Next
history-last = Last
history-back = Back { $count }
history-forward = Forward { $count }
history-as-text = Show as text
history-as-picture = Show as picture
history-replay-public = Post replay
history-replay-private = Replay
history-export = Export
history-review = Review

## Replay and export

history-replay-kept-private = Only its players may see this match, so its replay is not posted here.
history-exported = Here is the match: its last position, and its moves.
