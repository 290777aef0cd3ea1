## The command and its options

about = List past matches, and step through one
about-player = Whose matches (default: yours)
about-game = Only the matches of this game
about-match = A past match: type a game, an opponent, a date such as 2026-03-14, or its id
in-help = `/history` steps through past matches.

## The list

heading-own = 📜 **Your matches**
heading-other = 📜 **Matches of** { $who }
# Not "yet": the host may have removed old matches.
empty-own = Your history on this server is empty. `/help` lists the games.
empty-game = Your history on this server has no match of { $game }. `/history` lists all your matches.
empty-other = There is no finished match here that you may see.
empty-page = There is no older match.
choose = Step through a match
newest = Newest
newer = Newer
older = Older
against = against { $names }
alone = solo
won = Won
lost = Lost
drawn = Drawn
placed = Place { $rank } of { $players }
no-result = No result
kind-daily = daily
kind-practice = practice
kind-private = private
kind-tournament = tournament
kind-unloaded = not installed
unloaded-note = A game marked “not installed” has been taken off this bot. Its matches open again once the host puts it back.

## Refusals

no-such-match = There is no such finished match on this server, or only its players may see it. Pick one of the suggestions, or look in `/history`.
several-matches = Several of your matches fit that. Pick one of the suggestions, or look in `/history`.
unloaded = This match is of **{ $game }**, which is no longer installed on this bot, so only its result can be shown. Ask the bot's host to put the game back.

## The viewer

step = **Step { $step } of { $steps }**
start = The starting position.
own-move = Your move: { $move }
left = { $who } left the match.
taken-back = { $who } took back their last turn.
end-resigned = { $who } resigned.
end-agreed = The players agreed to a draw.
end-claimed = { $who } ran out of time.
end-forfeit = { $who } forfeited the match.
end-withdrew = { $who } withdrew from the tournament.
end-closed = The match was closed.
end-abandoned = The match was abandoned.
end-rules = The match is over.
no-moves = The moves of this match no longer fit the game's rules, so only its last position is shown.
side-own = Your side
side-spectator = As a spectator saw it
match-id = Match { $id }
first = First
previous = Previous
next = Next
last = Last
back = Back { $count }
forward = Forward { $count }
as-text = Show as text
as-picture = Show as picture
replay-public = Post replay
replay-private = Replay
export = Export

## Replay and export

replay-kept-private = Not everyone may see this match, so its replay is not posted here.
moves-file-empty = No move was played.
