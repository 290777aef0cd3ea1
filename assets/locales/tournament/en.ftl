### Tournaments. $title is a tournament’s name, $who one or more members, and $when a time that Discord words.

## Its messages.

title = { $game } tournament
title-of-contest = { $game } contest
format-knockout = Knockout
format-round-robin = Round robin
format-swiss = Swiss
starts-at = It starts { $when }.
starts-by-hand = It starts when a manager types `/tournament start`, or else { $when }.
nobody-yet = Nobody has joined yet. Be the first!
entrants = Joined ({ $count }, out of { $most } places): { $names }
small-print = Each match gets a thread, and you are called there. If you miss a deadline, you soon forfeit, even while `/settings away` is on.
count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
under-way = under way
round =
    { $count ->
        [one] Round { $round } of { $rounds }: { $count } match is being played.
       *[other] Round { $round } of { $rounds }: { $count } matches are being played.
    }
won =
    { $count ->
        [one] 🥇 { $who } wins the tournament. Well played, everyone!
       *[other] 🥇 { $who } share the win. Well played, everyone!
    }
won-by-many = 🥇 { $who } and { $more } more share the win. Well played, everyone!
game-missing = It is on hold until the bot’s host brings its game back. No clock runs meanwhile.
no-winner = The tournament is over, and nobody was there to win it.
see-below = 🏆 **{ $title }**: the latest is further down.
cancelled = 🏆 **{ $title }** is cancelled.
cancelled-midway = It is cancelled, with no winner. Matches that had begun go on as ordinary matches.
too-few = 🏆 **{ $title }** is called off: fewer than two members joined.
no-threads = 🏆 **{ $title }**: Discord will not let me open a thread, so matches are played in this channel, one at a time. A moderator can allow me Create Public Threads, or close some threads. I ask again every hour.

## Buttons: at most 80 characters each.

button-join = Join
button-leave = Leave
button-learn = Learn
button-mine = Where do I stand?
button-text = As text
button-withdraw = Withdraw
button-cancel = Cancel the tournament
button-keep = Change nothing

## Private answers.

joined = ✅ You are in. I will call you when your first match starts.
joined-without-pings = ✅ You are in. Your pings are off, so you could miss a match and forfeit it. `/settings pings:True` turns them on.
your-match = Your match: { $where }
left = You have left the tournament.
withdrawn = Done: out of the tournament.
ask-withdraw = Take { $who } out of the tournament? A match under way is lost, and there is no way back in.
ask-cancel = Cancel this tournament? It will have no winner. Matches that have begun go on as ordinary matches.
ask-withdraw-program = Take { $who } out of the contest? All that program’s matches become forfeits, even those already played, and there is no way back in.
ask-cancel-contest = Cancel this contest? It will have no winner, no more matches are played, and nobody gets the entries.
you-started = The tournament has started.
you-cancelled = The tournament is cancelled.
never-started = This tournament was called off before it started, so it has no standings.
exported = Here is the tournament, for a spreadsheet.
managers-only = That takes Manage Server or Manage Events. Nothing was changed.
bad-delay = `starts` takes a delay from 1 minute to { $days } days, such as `45m`, `1h30` or `2d`. Leave it out to start by command.
long-name = That name is too long: the limit is { $limit } characters.
bad-variant = That is not a variant of this game. Choose { LIST($names, type: "disjunction") }.
nothing-to-collect = `collect` is for a contest of programs. People play this game themselves, so leave it out.
no-variants = This game has no variants, so leave `variant` out.

## The words that may be typed for the units of a delay, separated by spaces. Those of every language are understood.

delay-minutes = m min mins minute minutes
delay-hours = h hr hrs hour hours
delay-days = d day days
delay-weeks = w week weeks

## Descriptions of commands and options: at most 100 characters each.

about-tournament = Hold a tournament in this channel
about-create = Open a tournament for members to join; takes Manage Server or Manage Events
about-format = Who plays whom; a knockout by default
about-name = What to call it
about-pace = The time for a turn; 1 day by default
about-starts = A delay, such as 2h or 3d; without it, start by command
about-variant = The terms of its matches; a short game by default
about-collect = In a contest of programs: you get the entries at the end, and the sign-up says so
about-start = Close the sign-up and start now
about-standings = See the standings, and your part in them
about-withdraw = Leave the tournament or, as a manager, take someone out
about-player = Who to take out; yourself by default
about-cancel = Call the tournament off
about-export = Get the standings and results as CSV files
