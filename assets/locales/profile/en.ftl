## /profile. Descriptions of the command and its options: at most 100 characters each.

about-profile = See a member’s ratings, record and trophies
about-player = Whose profile; leave it out for your own
about-text = Show it as text instead of a picture
about-share = Post it for everyone in this channel
bot = Bots have no profile. Choose a member, or leave `player` out for your own.
# $command starts a match.
empty-own = Your profile begins with your first finished match on this server; private practice does not count. Challenge someone with { $command }, or see every game with `/help`.
empty-other = { $name } has not finished a match on this server yet. Be their first opponent, with { $command }.

## The profile. What is `.short` is drawn, and has little room.

heading = Profile of { $name }
matches = { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
# Under a number, in about 8 letters.
column-wins = { $count ->
        [one] win
       *[other] wins
    }
column-draws = { $count ->
        [one] draw
       *[other] draws
    }
column-losses = { $count ->
        [one] loss
       *[other] losses
    }
record = { $wins } won, { $draws } drawn, { $losses } lost
    .short = { $wins } W · { $draws } D · { $losses } L
head-to-head = { $name } against { $asker }: { $record }
# Under the wins of each of two members.
face-to-face = Head to head{ $draws ->
        [0] { "" }
        [one] , with { $draws } draw
       *[other] , with { $draws } draws
    }
# $curve is a few past ratings, oldest first.
rating = rated { $points }, best { $best } ({ $curve })
best = best { $best }
against-people = against people: { $record }
    .short = People
against-computer = against the computer: { $record }
    .short = Computer
against-solo = alone: { $record }
    .short = Alone
against-asker = against { $asker }: { $record }
    .short = vs { $asker }
more-games = { $count ->
        [one] and { $count } more game
       *[other] and { $count } more games
    }

## Trophies

trophies = Trophies
firsts = { $count } × winner
seconds = { $count } × runner-up
winner = Winner
runner-up = Runner-up
# For one that has no name, or was held where the reader cannot see.
unnamed = Tournament
# $date is a month and a year.
trophy-details = { $game } · { $count } players · { $date }

## /privacy export, when it is large.

export-part = Part { $part } of your data. More is on its way.
export-last-part = Part { $part } of { $part }. Each part unzips to a JSON file of its own.
export-under-way = Your export is still being made. Wait for its last file before asking again.
